"""The actions of any table: tables, matches, levels, rules and signals."""

from tressette_core.ai.levels import LEVELS
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables, turns
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.settings import PACKS, following
from tressette_web.model.state import Phase
from tressette_web.words import remarks


@action("table")
def open_table(session: Session, table: str) -> None:
    if table == LIVE_TABLE:
        act(session, "live")
    else:
        tables.open_to_play(session, table)


@action("new")
def new_match(session: Session, _: str) -> None:
    tables.new_match(session)


@action("leave")
def leave(session: Session, _: str) -> None:
    """Back to where the player came from."""
    if way_back := session.panels.way_back:
        tables.open_table(session, way_back.table)
        session.panels.set(*way_back.panels)
        session.show()
    else:
        tables.new_match(session)


@action("next")
def go_on(session: Session, _: str) -> None:
    sitting, phase = session.state.sitting, session.state.phase
    if phase is Phase.DEAL_OVER:
        turns.next_deal(session)
    elif phase is Phase.MATCH_OVER:
        act(session, sitting.mode.sequel)
        if not sitting.mode.is_practice:
            session.work.spawn(_update_once_saved(session))


async def _update_once_saved(session: Session) -> None:
    await session.save()
    if not session.state.storage_fault:  # else a reload would lose what is only in memory
        session.host.apply_update()


@action("claim")
def claim(session: Session, _: str) -> None:
    turns.claim(session)


@action("signal")
def toggle_signal(session: Session, signal: str) -> None:
    state = session.state
    if state.may_signal:
        turns.choose_signal(session, "" if signal == state.signal else signal)


@action("explain-signal")
def explain_signal(session: Session, _: str) -> None:
    """A second tap puts the explanation away."""
    state = session.state
    if state.scene.signal:
        text = remarks.signal_explained(state.scene, state.sitting.cast, session.words)
        session.speech.tell("" if text == state.remark else text)


@action("sound-on")
def turn_sound_on(session: Session, _: str) -> None:
    session.speech.dismiss_offer()
    _choose(session, sounds=True)
    session.speech.cue("accuso")


@action("undo")
def undo(session: Session, _: str) -> None:
    turns.undo(session)


@action("close")
def close(session: Session, what: str) -> None:
    if what == "notice":
        session.speech.notify("")
    elif what == "offer":
        _choose(session, offer_install=False)
    elif what == "pack":
        _choose(session, offer_pack=False)
    elif what == "sound":
        session.speech.dismiss_offer()
    elif session.panels:
        session.panels.close()


@action("level")
def next_level(session: Session, _: str) -> None:
    settings, sitting = session.state.settings, session.state.sitting
    level = settings.terms_of(sitting.variant).level if sitting.has_ended else sitting.level
    tables.set_level(session, following(level, LEVELS))


@action("pack")
def next_pack(session: Session, _: str) -> None:
    _choose(session, pack=following(session.state.settings.pack, PACKS))
    state, words = session.state, session.words
    text = words("pack.now", pack=words(f"pack.{state.settings.pack}"))
    # In play the cards themselves show it.
    (session.speech.tell if state.is_at_result else session.host.announce)(text)


@action("switch")
def switch(session: Session, name: str) -> None:
    _choose(session, **{name: not getattr(session.state.settings, name)})


def _choose(session: Session, **settings: object) -> None:
    words = session.words
    session.choose(session.state.settings.changed(**settings))
    if session.words is not words:
        turns.say_again(session)
        if (caption := session.state.caption) and caption.again:
            act(session, *caption.again)
    session.save()


action("set-level")(tables.set_level)
action("set-pack")(lambda session, pack: _choose(session, pack=pack))
action("take-pack")(lambda session, pack: _choose(session, pack=pack, offer_pack=False))
action("set-speed")(lambda session, speed: _choose(session, speed=speed))
action("set-language")(lambda session, language: _choose(session, language=language))
