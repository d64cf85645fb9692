"""Every button and shortcut, by name. What a launch does not need is imported on first use."""

from collections.abc import Callable

from tressette_web.app import aids, tables, turns
from tressette_web.app.markup import Child
from tressette_web.app.screens import dialogs
from tressette_web.app.session import Session
from tressette_web.app.settings import LEVELS, PACKS, following
from tressette_web.app.state import Panel, State


def act(session: Session, name: str, value: str = "") -> None:
    state = session.state
    if state.is_elsewhere:
        from tressette_web.app.startup import take_over

        take_over(session)
    elif state.panels and name in state.panels[-1].actions:
        state.panels[-1].actions[name](value)
    elif name.startswith("set-"):
        _set(session, name.removeprefix("set-"), value)
    elif not (_play(session, name, value) or _panel(session, name, value)):
        _extra(session, name, value)


def _play(session: Session, name: str, value: str) -> bool:
    state = session.state
    game = state.game
    match name:
        case "new":
            tables.new_match(session)
        case "next" if not (game.practice and game.practice.kind == "puzzle"):
            tables.next_deal(session)
        case "level":
            tables.set_level(session, following(state.level, LEVELS))
        case "accusi":
            tables.set_rule(session, "accusi", not game.match.rules.accusi)
        case "pack":
            _set(session, "pack", following(state.settings.pack, PACKS))
            session.host.announce(state.words(f"pack.{state.settings.pack}"))
        case "table" if value == state.settings.table != "daily":
            session.close(everything=True)
        case "table" if value != "daily":
            tables.open_table(session, value)
        case "claim":
            turns.claim(session)
        case "hint":
            aids.hint(session)
        case "undo":
            aids.undo(session)
        case _:
            return False
    return True


def _panel(session: Session, name: str, value: str) -> bool:
    state = session.state
    simple: dict[str, Callable[[State], Child]] = {
        "modes": dialogs.modes,
        "help": dialogs.help_pages,
        "tracker": dialogs.tracker,
        "last-trick": dialogs.last_trick,
        "install": dialogs.install,
    }
    match name:
        case "close" if value == "notice":
            state.notice = ""
            session.show()
        case "close" if value in ("tips", "offer"):
            _choose(session, "tips" if value == "tips" else "offer_install", False)
        case "close":
            session.close()
        case "switch":
            _choose(session, value, not getattr(state.settings, value))
        case "last-trick" if not state.game.deal.position.tricks:
            session.tell(state.words("no_trick_yet"))
        case "install" if state.install_way == "prompt":
            session.host.install()
        case "settings":
            from tressette_web.app.screens.preferences import preferences

            session.open(Panel(name, lambda: preferences(state, session.host.version)))
        case "statistics":
            from tressette_web.app.browsing import Browsing

            Browsing(session).open()
        case "review":
            from tressette_web.app.reviewing import Reviewing

            Reviewing(session, state.game.match, state.game).open()
        case _ if name in simple:
            session.open(Panel(name, lambda: simple[name](state)))
        case _:
            return False
    return True


def _extra(session: Session, name: str, value: str) -> None:
    from tressette_web.app import files, practice

    game = session.state.game
    match name:
        case "table":
            practice.open_daily(session)
        case "puzzle":
            practice.open_puzzle(session, int(value))
        case "next" if game.practice and session.state.is_deal_shown_over:
            practice.open_puzzle(session, int(game.practice.label))
        case "again":
            practice.try_again(session)
        case "swap":
            practice.swap_seats(session)
        case "fairness":
            files.show_fairness(session, game)
        case "share-daily":
            files.share_daily(session)
        case "export":
            files.export_record(session, game)
        case "backup":
            session.spawn(files.export_backup(session))
        case "open-file":
            session.host.pick_file()


def _set(session: Session, name: str, value: str) -> None:
    if name == "level":
        tables.set_level(session, value)
    elif name in ("target", "coda"):
        tables.set_rule(session, name, int(value) if name == "target" else value)
    else:
        _choose(session, name, value)


def _choose(session: Session, name: str, value: object) -> None:
    session.choose(**{name: value})
    session.state.remark = ""  # it may name a card in another pack or language
    session.show()
    session.save()
