"""Opening the page: the saved tables, then the link in the address, if there is one."""

import asyncio
import traceback
from collections.abc import Awaitable, Callable

from tressette_web.flow import registry
from tressette_web.flow.backstage import Backstage, display, owner, storage, table_task
from tressette_web.flow.host import Host
from tressette_web.flow.jobs.saver import RETRY_SECONDS
from tressette_web.flow.keeping import history, unsaved_play
from tressette_web.flow.keeping.stored_state import Stored, read_state
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.saving import entries
from tressette_web.saving.backups.archive import Archive
from tressette_web.saving.vault import LostError, SlowError, StorageError, Vault

CLAIM_ATTEMPTS = 3
_LOOK_SECONDS = 0.1


def new_session(host: Host, on_crash: Callable[[Session, BaseException], None]) -> Session:
    """It draws nothing until it has been launched."""
    session = Backstage(host, on_crash)
    session.display.begin_launch()
    return session


async def launch(session: Session, fragment: str = "") -> None:
    """Returns once the table is saved and shown."""
    display(session).begin_launch()
    session.host.tell_other_tabs()
    storage(session).saver.when_stale(lambda: find_stale(session))
    # An older tab may slip in a last write between our read and our own first write.
    for _ in range(CLAIM_ATTEMPTS):
        await _load(session)
        await _go_back(session)
        for screen in ("slate", "ask"):  # which a reload comes back to
            if getattr(session.state.settings, f"at_{screen}"):
                session.choose(session.state.settings.changed(**{f"at_{screen}": False}))
                fragment = fragment or f"open={screen}"
        if fragment:
            registry.act(session, "link", fragment)
        await session.save()
        if not session.state.is_elsewhere:
            break
    if not fragment and _is_at_rest(session):
        await table_task(session).settled()
    display(session).end_launch()
    await session.save()


async def _go_back(session: Session) -> None:
    """To where the player was. A live table that is open elsewhere holds up no launch."""
    settings = session.state.settings
    if settings.table == LIVE_TABLE or settings.in_lobby:
        await registry.reopener["live"](session)
    else:
        tables.open_last_table(session)
    if settings.at_live_table and session.host.has_relay:
        session.work.spawn(_listen(session))


async def _listen(session: Session) -> None:
    await _launched(session)
    await session.work.sliced(registry.load_features("live"))
    await registry.listener["live"](session)


def _is_at_rest(session: Session) -> bool:
    """Does the table need the player, with nothing to be shown or heard of first?"""
    game = owner(session).games.get(session.state.settings.table)
    if not game or session.state.settings.in_lobby:
        return False
    deal = game.deal
    has_something_to_show = (
        game.mode.is_guided or deal.may_throw_in or (any(deal.accusi) and not deal.plays)
    )
    return (deal.is_over or deal.position.turn == game.seat) and not has_something_to_show


async def _load(session: Session) -> None:
    """If the store cannot be read now, it is left alone, and play goes on without it."""
    draft = storage(session).vault.draft()
    reading = asyncio.ensure_future(read_state(session, draft))
    fault = SlowError.fault
    if await history.is_answered(session, draft, reading):
        try:
            _start_from(session, reading.result(), draft)
            return
        except StorageError as error:
            fault = error.fault if isinstance(error, LostError) else "denied"
    closed = storage(session).vault.draft()
    closed.close(fault)
    _start_from(session, Stored(), closed)
    session.work.spawn(_join_when_read(session, reading, draft))


def _start_from(session: Session, found: Stored, draft: Vault, keeps_facts: bool = False) -> None:
    vault = storage(session).vault
    vault.adopt(draft, entries.is_fact if keeps_facts else None)
    storage(session).saver.resume()
    owner(session).set_games(found.tables)
    owner(session).become(
        session.state.opened_on(found.settings, found.streak, found.shelf, found.last_order)
    )
    if vault.closed_because:
        storage(session).report(vault.closed_because)
    elif notice := "storage.set_aside" if vault.has_set_aside else found.notice:
        session.speech.notify(session.words(notice))
    if found.owes_costs:
        session.work.spawn(_measure_owed(session))


async def _measure_owed(session: Session) -> None:
    await _launched(session)
    await session.work.sliced(registry.load_features())
    registry.action["measure"](session, "")


def find_stale(session: Session) -> None:
    """Another tab has written. It keeps the game, unless cards played here are still unsaved."""
    fault = session.state.storage_fault
    if not fault or display(session).is_launching:
        storage(session).stand_down()
    elif not storage(session).vault.closed_because:
        storage(session).vault.close(fault)
        draft = storage(session).vault.draft()
        session.work.spawn(_join_when_read(session, read_state(session, draft), draft))


async def _join_when_read(session: Session, reading: Awaitable[Stored], draft: Vault) -> None:
    """Once the store answers, go back to what it holds, and keep what was played meanwhile."""
    while True:
        try:
            found = await reading
            archive = Archive(draft, await draft.read(entries.MATCH))
            break
        except StorageError as error:
            if isinstance(error, LostError):
                storage(session).report(error.fault)  # it will not catch up after all
            await session.host.sleep(RETRY_SECONDS)
            draft = storage(session).vault.draft()
            reading = read_state(session, draft)
    await _launched(session)
    joined, changes = unsaved_play.joined(session, found, archive)
    table_task(session).stop()
    display(session).begin_launch()
    session.host.tell_other_tabs()
    _start_from(session, joined, draft, keeps_facts=True)
    storage(session).stage(changes)
    await _go_back(session)
    display(session).end_launch()


async def _launched(session: Session) -> None:
    while display(session).is_launching:
        await session.host.sleep(_LOOK_SECONDS)


async def bring_here(session: Session) -> None:
    """Returns once this tab has the game."""
    take_over(session, "")
    await _launched(session)


@registry.action("take-over")
def take_over(session: Session, fragment: str = "") -> None:
    """Bring the game back from another tab, as that tab left it."""
    if session.state.is_elsewhere and not display(session).is_launching:
        display(session).begin_launch()
        session.work.spawn(launch(session, fragment))


def yield_to_other_tab(session: Session) -> None:
    # Plays that live only in this tab's memory would be lost by standing down.
    if not session.state.storage_fault:
        storage(session).stand_down()


def crash(session: Session, error: BaseException) -> None:
    """Something unforeseen went wrong. The last saved position is safe: say so."""
    table_task(session).stop()
    display(session).end_launch()
    owner(session).become(session.state.failed())
    session.panels.clear()
    registry.action["crash"](session, "".join(traceback.format_exception(error)))
    session.show(even_unsaved=True)
