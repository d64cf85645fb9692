"""The state from what is stored, with whatever is missing or from an earlier release made good."""

from collections.abc import Callable
from typing import TypeVar

from tressette_web.flow import history, ledger
from tressette_web.flow.session import Session
from tressette_web.model import runs
from tressette_web.model.settings import Settings
from tressette_web.model.summary import summarise
from tressette_web.saving import entries
from tressette_web.saving.game_format import game_from_json
from tressette_web.saving.migration import VERSION
from tressette_web.saving.state_format import (
    order_from_json,
    settings_from_json,
    shelf_from_json,
    streak_from_json,
    tally_of_version_1,
)
from tressette_web.saving.vault import StorageError
from tressette_web.saving.wrapping import version_of

T = TypeVar("T")


async def load(session: Session, stored: dict[str, str]) -> None:
    vault = session.vault

    def entry(key: str, read: Callable[[object], T]) -> T | None:
        return vault.parse(key, stored[key], read) if key in stored else None

    settings = entry(entries.SETTINGS, settings_from_json) or Settings()
    session.update(settings=settings, tables={}, is_elsewhere=False, storage_fault="", notice="")
    session.update(learning=None)  # another tab may have added to it
    session.saver.is_stopped = False
    for key in stored:
        if key.startswith(entries.TABLE) and (game := entry(key, game_from_json)):
            session.update(tables={**session.state.tables, game.table: game})
            # A mode may have been given a table of its own.
            if (was_at := key.removeprefix(entries.TABLE)) != game.table:
                session.saver.stage({key: None} | entries.for_table(game))
                if settings.table == was_at:
                    session.choose(table=game.table)

    is_current = version_of(stored.get(entries.STREAK, "")) in (VERSION, None)
    streak = entry(entries.STREAK, streak_from_json) if is_current else None
    shelf, order = entry(entries.SHELF, shelf_from_json), entry(entries.ORDER, order_from_json)
    if streak is None or shelf is None or order is None:
        await _recount(session, streak, stored.get(entries.STREAK) if not is_current else None)
    else:
        session.update(streak=streak, shelf=shelf, last_order=order)

    if vault.closed_because:
        session.report_storage(vault.closed_because)
    elif vault.has_set_aside:
        session.notify(session.words("storage.set_aside"))


async def _recount(session: Session, streak: runs.Streak | None, earlier: str | None) -> None:
    """Work the tallies out from the history. `earlier` is the streak as version 1 kept it."""
    try:
        summaries = await history.summaries(session)
    except StorageError as error:
        session.vault.close(error.fault)  # or tallies of nothing would be written
        return
    seated = {game.id: summarise(game) for game in session.state.tables.values()}
    known = {each.id: each for each in summaries} | seated
    named = runs.with_runs(known.values())
    for each in named:
        if not known[each.id].run and (game := await history.find(session, each.id)):
            ledger.amend(session, game._replace(run=each.run))
    if streak is None:
        streak = runs.recounted(named)
        if earlier and (kept := session.vault.parse(entries.STREAK, earlier, tally_of_version_1)):
            streak = runs.continued(streak, *kept, named)
    session.update(
        streak=streak,
        shelf=tuple(s for s in summaries if s.result == "unfinished" and s.id not in seated),
        last_order=max((each.order for each in summaries), default=0),
    )
    ledger.stage_tallies(session)
