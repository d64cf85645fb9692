"""Opening the page: the saved tables, then the link in the address, if there is one."""

import asyncio
import traceback
from collections.abc import Awaitable

from tressette_web.flow import history, registry, rejoining, tables
from tressette_web.flow.saver import RETRY_SECONDS
from tressette_web.flow.session import Session
from tressette_web.flow.stored_state import Stored, read_state
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.state import Phase
from tressette_web.saving import entries
from tressette_web.saving.archive import Archive
from tressette_web.saving.vault import LostError, SlowError, StorageError, Vault

CLAIM_ATTEMPTS = 3
_LOOK_SECONDS = 0.1


async def launch(session: Session, fragment: str = "") -> None:
    """Returns once the table is saved and shown."""
    session.begin_launch()
    session.host.tell_other_tabs()
    session.saver.when_stale(lambda: find_stale(session))
    # An older tab may slip in a last write between our read and our own first write.
    for _ in range(CLAIM_ATTEMPTS):
        await _load(session)
        if session.state.settings.table == LIVE_TABLE or session.state.settings.in_lobby:
            await registry.reopener["live"](session)
        else:
            tables.open_last_table(session)
        if fragment:
            registry.act(session, "link", fragment)
        await session.save()
        if not session.state.is_elsewhere:
            break
    if not fragment and _is_at_rest(session):
        await session.settled()
    session.end_launch()
    await session.save()


def _is_at_rest(session: Session) -> bool:
    """Does the table need the player, with nothing to be shown or heard of first?"""
    game = session.games.get(session.state.settings.table)
    if not game or session.state.settings.in_lobby:
        return False
    deal = game.deal
    has_something_to_show = (
        game.mode.is_guided or deal.may_throw_in or (any(deal.accusi) and not deal.plays)
    )
    return (deal.is_over or deal.position.turn == game.seat) and not has_something_to_show


async def _load(session: Session) -> None:
    """If the store cannot be read now, it is left alone, and play goes on without it."""
    draft = session.vault.draft()
    reading = asyncio.ensure_future(read_state(session, draft))
    fault = SlowError.fault
    if await history.is_answered(session, draft, reading):
        try:
            _start_from(session, reading.result(), draft)
            return
        except StorageError as error:
            fault = error.fault if isinstance(error, LostError) else "denied"
    closed = session.vault.draft()
    closed.close(fault)
    _start_from(session, Stored(), closed)
    session.spawn(_join_when_read(session, reading, draft))


def _start_from(session: Session, found: Stored, draft: Vault, keeps_facts: bool = False) -> None:
    vault = session.vault
    vault.adopt(draft, entries.is_fact if keeps_facts else None)
    session.saver.resume()
    session.set_games(found.tables)
    session.become(
        session.state._replace(
            settings=found.settings,
            streak=found.streak,
            shelf=found.shelf,
            last_order=found.last_order,
            learning=None,  # another tab may have added to it
            is_elsewhere=False,
            storage_fault="",
            notice="",
        )
    )
    if vault.closed_because:
        session.report_storage(vault.closed_because)
    elif notice := "storage.set_aside" if vault.has_set_aside else found.notice:
        session.notify(session.words(notice))
    if found.owes_costs:
        session.spawn(_measure_owed(session))


async def _measure_owed(session: Session) -> None:
    await _launched(session)
    await session.work(registry.load_features())
    registry.action["measure"](session, "")


def find_stale(session: Session) -> None:
    """Another tab has written. It keeps the game, unless cards played here are still unsaved."""
    fault = session.state.storage_fault
    if not fault or session.is_launching:
        session.stand_down()
    elif not session.vault.closed_because:
        session.vault.close(fault)
        draft = session.vault.draft()
        session.spawn(_join_when_read(session, read_state(session, draft), draft))


async def _join_when_read(session: Session, reading: Awaitable[Stored], draft: Vault) -> None:
    """Once the store answers, go back to what it holds, and keep what was played meanwhile."""
    while True:
        try:
            found = await reading
            archive = Archive(draft, await draft.read(entries.MATCH))
            break
        except StorageError as error:
            if isinstance(error, LostError):
                session.report_storage(error.fault)  # it will not catch up after all
            await session.host.sleep(RETRY_SECONDS)
            draft = session.vault.draft()
            reading = read_state(session, draft)
    await _launched(session)
    joined, changes = rejoining.joined(session, found, archive)
    session.stop_flow()
    session.begin_launch()
    session.host.tell_other_tabs()
    _start_from(session, joined, draft, keeps_facts=True)
    session.saver.stage(changes)
    tables.open_last_table(session)
    session.end_launch()


async def _launched(session: Session) -> None:
    while session.is_launching:
        await session.host.sleep(_LOOK_SECONDS)


async def bring_here(session: Session) -> None:
    """Returns once this tab has the game."""
    take_over(session, "")
    await _launched(session)


@registry.action("take-over")
def take_over(session: Session, fragment: str = "") -> None:
    """Bring the game back from another tab, as that tab left it."""
    if session.state.is_elsewhere and not session.is_launching:
        session.begin_launch()
        session.spawn(launch(session, fragment))


def yield_to_other_tab(session: Session) -> None:
    # Plays that live only in this tab's memory would be lost by standing down.
    if not session.state.storage_fault:
        session.stand_down()


def crash(session: Session, error: BaseException) -> None:
    """Something unforeseen went wrong. The last saved position is safe: say so."""
    session.stop_flow()
    session.end_launch()
    session.become(session.state._replace(phase=Phase.FAILED))
    session.set_panels()
    registry.action["crash"](session, "".join(traceback.format_exception(error)))
    session.show(even_unsaved=True)
