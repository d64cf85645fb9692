"""Starting, leaving and switching between matches, and changing their level and rules."""

from collections.abc import Callable
from typing import Any

from tressette_core.rules import Rules
from tressette_web.app import narration, turns
from tressette_web.app.game import Game, new_game
from tressette_web.app.screens import dialogs
from tressette_web.app.session import Session
from tressette_web.app.state import Panel


def fresh_game(session: Session, table: str) -> Game:
    settings, host = session.state.settings, session.host
    if table == "streak":
        level = f"streak:{session.state.streak.current}"
        return new_game(table, Rules(), level, host.chance, host.now())
    return new_game(table, settings.rules, settings.level, host.chance, host.now())


def open_table(session: Session, table: str) -> None:
    session.state.panels.clear()
    turns.sit_down(session, session.state.tables.get(table) or fresh_game(session, table))


def open_last_table(session: Session) -> None:
    settings = session.state.settings
    open_table(session, settings.table if settings.table in session.state.tables else settings.home)


def ask_before_abandoning(session: Session, table: str, go_ahead: Callable[[], None]) -> None:
    state = session.state
    current = state.tables.get(table)
    if current and current.in_progress:
        actions = {"confirm": lambda _: go_ahead()}
        session.open(Panel("abandon", lambda: dialogs.abandon(state, table), actions))
    else:
        go_ahead()


def replace(session: Session, table: str, make: Callable[[], Game]) -> None:
    """Put a new game on `table`, after asking if that abandons one in progress."""
    state = session.state

    def go_ahead() -> None:
        old = state.tables.get(table)
        if old and old.in_progress:
            session.retire(old)
        # A change of rules is made from the settings, which stay open for the next change.
        state.panels = [panel for panel in state.panels if panel.name == "settings"]
        turns.sit_down(session, make())

    ask_before_abandoning(session, table, go_ahead)


def new_match(session: Session) -> None:
    """From practice, this goes back to the match that was left, and abandons nothing."""
    state = session.state
    if state.game.practice:
        open_table(session, state.settings.home)
    else:
        replace(session, state.game.table, lambda: fresh_game(session, state.game.table))


def next_deal(session: Session) -> None:
    state = session.state
    if state.phase == "deal-over":
        turns.sit_down(session, state.game.next_deal(session.host.chance))
    elif state.phase == "match-over":
        new_match(session)
        if not state.game.is_touched:
            session.spawn(_update_once_saved(session))


async def _update_once_saved(session: Session) -> None:
    await session.save()
    if not session.state.is_unsaved:  # else a reload would lose what is only in memory
        session.host.apply_update()


def _refuses_changes(session: Session) -> bool:
    mode = session.state.game.mode
    if mode != "free":
        session.tell(session.state.words(f"fixed.{mode}"))
    return mode != "free"


def set_level(session: Session, level: str) -> None:
    if _refuses_changes(session):
        return
    state = session.state
    session.choose(level=level)
    if state.game.ended is None:
        session.put(state.game.at_level(level))
    state.unspoken.append(state.words("level.now", level=narration.level_name(level, state.words)))
    if state.phase in ("waiting", "failed"):
        turns.carry_on(session)
    else:
        session.save()


def set_rule(session: Session, name: str, value: Any) -> None:
    if _refuses_changes(session):
        return
    rules = session.state.game.match.rules
    changed = rules._replace(**{name: value})

    def make() -> Game:
        session.choose(target=changed.target, accusi=changed.accusi, coda=changed.coda)
        return fresh_game(session, "free")

    if changed != rules:
        replace(session, "free", make)
