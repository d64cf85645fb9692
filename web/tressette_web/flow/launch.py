"""Opening the page: the saved tables, then the link in the address, if there is one."""

import asyncio
import traceback

from tressette_web.flow import ledger, registry, tables
from tressette_web.flow.recall import load
from tressette_web.flow.saver import PATIENCE_SECONDS, RETRY_SECONDS
from tressette_web.flow.session import Session
from tressette_web.model.cast import YOU
from tressette_web.model.game import Game
from tressette_web.saving.vault import LostError, SlowError, StorageError

CLAIM_ATTEMPTS = 3


async def launch(session: Session, fragment: str = "") -> None:
    """Returns once the table is saved and shown."""
    session.is_launching = True
    session.host.tell_other_tabs()
    # An older tab may slip in a last write between our read and our own first write.
    for _ in range(CLAIM_ATTEMPTS):
        await load(session, await _read_state(session))
        tables.open_last_table(session)
        if fragment:
            registry.act(session, "link", fragment)
        await session.save()
        if not session.state.is_elsewhere:
            break
    game = session.state.game
    deal = game.deal
    has_something_to_show = game.mode.is_guided or (any(deal.accusi) and not deal.plays)
    if (deal.is_over or deal.position.turn == YOU) and not (fragment or has_something_to_show):
        await session.settled()
    session.is_launching = False
    await session.save()


async def _read_state(session: Session) -> dict[str, str]:
    """Nothing if the store cannot be read now. It is then closed, and play goes on without it."""
    reading = asyncio.ensure_future(session.vault.read_state())
    if not await session.tasks.ends_within(PATIENCE_SECONDS, reading):
        session.vault.close(SlowError.fault)
        session.spawn(_join_when_read(session, reading))
    elif error := reading.exception():
        if not isinstance(error, StorageError):
            raise error
        session.vault.close(error.fault if isinstance(error, LostError) else "denied")
    else:
        return session.vault.open(reading.result())
    return {}


async def _join_when_read(session: Session, reading: "asyncio.Future[dict[str, str]]") -> None:
    """Once a slow store answers, go back to what it holds, and keep what was played meanwhile."""
    while True:
        try:
            stored = await reading
            break
        except StorageError:
            await session.host.sleep(RETRY_SECONDS)
            reading = asyncio.ensure_future(session.vault.read_state())
    while session.is_launching:
        await session.host.sleep(PATIENCE_SECONDS / 10)
    meanwhile = session.state
    session.stop_flow()
    session.is_launching = True
    await load(session, session.vault.open(stored))
    session.update(shelf=(*session.state.shelf, *meanwhile.shelf))
    if not session.state.streak.live:
        session.update(streak=session.state.streak.merged(meanwhile.streak, ()))
    ledger.stage_tallies(session)
    for game in meanwhile.tables.values():
        _keep(session, game, is_in_use=game is meanwhile.game)
    tables.open_last_table(session)
    session.is_launching = False


def _keep(session: Session, game: Game, is_in_use: bool) -> None:
    """Find a place for a game that was dealt while the store did not answer."""
    state = session.state
    stored = state.tables.get(game.table)
    is_wanted = game.is_touched or game.linked
    if game.ended is not None or (stored and not is_wanted):
        return
    takes_seat = not (game.mode.is_ranked and (stored or state.streak.live))
    displaced = stored if takes_seat else game
    if displaced and displaced.ended is None and displaced.is_touched:
        ledger.shelve(session, displaced)
        session.notify(session.words("shelf.swapped"))
    if takes_seat:
        ledger.put(session, game)
        if is_in_use and is_wanted:
            session.choose(table=game.table)


@registry.action("take-over")
def take_over(session: Session, fragment: str = "") -> None:
    """Bring the game back from another tab, as that tab left it."""
    if session.state.is_elsewhere and not session.is_launching:
        session.is_launching = True
        session.spawn(launch(session, fragment))


def yield_to_other_tab(session: Session) -> None:
    # Plays that live only in this tab's memory would be lost by standing down.
    if not session.state.storage_fault:
        session.stand_down()


def crash(session: Session, error: BaseException) -> None:
    """Something unforeseen went wrong. The last saved position is safe: say so."""
    session.stop_flow()
    session.is_launching = False
    session.update(phase="failed")
    session.set_panels()
    registry.action["crash"](session, "".join(traceback.format_exception(error)))
    session.show(even_unsaved=True)
