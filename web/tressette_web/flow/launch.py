"""Opening the page: the saved tables, then the link in the address, if there is one."""

import asyncio
import traceback
from collections.abc import Awaitable

from tressette_web.flow import filing, history, registry, tables
from tressette_web.flow.saver import RETRY_SECONDS
from tressette_web.flow.session import Session
from tressette_web.flow.stored_state import Stored, read_state
from tressette_web.model import merging
from tressette_web.model.merging import Holdings
from tressette_web.model.state import Phase
from tressette_web.model.summary import summarise
from tressette_web.saving import entries
from tressette_web.saving.vault import LostError, SlowError, StorageError, Vault

CLAIM_ATTEMPTS = 3
_LOOK_SECONDS = 0.1


async def launch(session: Session, fragment: str = "") -> None:
    """Returns once the table is saved and shown."""
    session.begin_launch()
    session.host.tell_other_tabs()
    # An older tab may slip in a last write between our read and our own first write.
    for _ in range(CLAIM_ATTEMPTS):
        await _load(session)
        tables.open_last_table(session)
        if fragment:
            registry.act(session, "link", fragment)
        await session.save()
        if not session.state.is_elsewhere:
            break
    game = session.game
    deal = game.deal
    has_something_to_show = game.mode.is_guided or (any(deal.accusi) and not deal.plays)
    if (deal.is_over or deal.position.turn == game.seat) and not (
        fragment or has_something_to_show
    ):
        await session.settled()
    session.end_launch()
    await session.save()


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


def _start_from(session: Session, found: Stored, draft: Vault, keeps_history: bool = False) -> None:
    vault = session.vault
    vault.adopt(draft, keeps_history)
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


async def _join_when_read(session: Session, reading: Awaitable[Stored], draft: Vault) -> None:
    """Once the store answers, go back to what it holds, and keep what was played meanwhile."""
    while True:
        try:
            found = await reading
            break
        except StorageError as error:
            if isinstance(error, LostError):
                session.report_storage(error.fault)  # it will not catch up after all
            await session.host.sleep(RETRY_SECONDS)
            draft = session.vault.draft()
            reading = read_state(session, draft)
    await _launched(session)
    meanwhile = session.state
    game = session.game
    # What was only dealt gives way to what is stored, unless the player asked for it.
    is_wanted = game.is_touched or game.linked or game.mode.is_practice
    begun = {n: g for n, g in session.games.items() if g.is_touched or (is_wanted and g is game)}
    here = Holdings(meanwhile.settings, begun, (), meanwhile.streak)
    there = Holdings(found.settings, found.tables, (), found.streak)
    after = merging.merged(here, there, {}, in_use=game.id)
    place = meanwhile.settings if is_wanted or game.mode.is_ranked else found.settings
    after = after._replace(settings=after.settings.changed(table=place.table, home=place.home))
    shelf = {s.id: s for s in (*found.shelf, *meanwhile.shelf, *map(summarise, after.shelved))}
    joined = Stored(
        after.settings,
        after.tables,
        after.streak,
        tuple(
            each for each in shelf.values() if all(g.id != each.id for g in after.tables.values())
        ),
        max(found.last_order, meanwhile.last_order),
        notice="shelf.swapped" if after.shelved else found.notice,
    )
    session.stop_flow()
    session.begin_launch()
    _start_from(session, joined, draft, keeps_history=True)
    session.saver.stage(entries.for_holdings(there, after))
    filing.stage_tallies(session)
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
