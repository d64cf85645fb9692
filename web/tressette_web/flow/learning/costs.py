"""Reviewing each finished deal in the background, and keeping what the player's mistakes cost."""

import asyncio
from collections.abc import Callable
from weakref import WeakKeyDictionary

from tressette_core.coach.puzzles.drills import find_drill
from tressette_core.coach.review import DealReview, review_deal
from tressette_core.table.match import Deal
from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.keeping import history, knowledge, placing, totals
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks
from tressette_web.model.table.turning import YOU
from tressette_web.saving import entries
from tressette_web.saving.vault import StorageError

_latest: WeakKeyDictionary[Session, tuple[tuple[Deal, int], DealReview]] = WeakKeyDictionary()
_begun: WeakKeyDictionary[Session, set[str]] = WeakKeyDictionary()
_amending: WeakKeyDictionary[Session, asyncio.Lock] = WeakKeyDictionary()


async def reviewed(
    session: Session, deal: Deal, on_progress: Callable[[float], None] | None = None, start: int = 0
) -> DealReview:
    """With `on_progress` the player is waiting for it, and is told of any delay."""
    if session not in _latest or _latest[session][0] != (deal, start):
        if not deal.variant.has_stock:  # for two, no verdict imagines a deal
            await networks.wait_for_odds(session, deal.variant, says_so=bool(on_progress))
        _latest[session] = (
            (deal, start),
            await session.work.sliced(review_deal(deal, start), on_progress),
        )
    return _latest[session][1]


@action("measure")
def measure_owed(session: Session, game_id: str) -> None:
    """Each deal is noted as owed with its last card, so that a page which closes owes it still."""
    for game in owner(session).games.values():
        if game.id == game_id:
            storage(session).vault.stage(entries.for_owed(game))  # an earlier release noted none
    session.work.spawn(_measure(session))


async def _measure(session: Session) -> None:
    await session.host.sleep(session.state.settings.pace.glide)
    try:
        owed = await history.read(session, entries.OWED)
    except StorageError:
        owed = storage(session).vault.with_unwritten(entries.OWED, {})
    begun = _begun.setdefault(session, set())
    # Side by side, as one may be waiting for its network.
    for key in owed.keys() - begun:
        begun.add(key)
        session.work.spawn(_pay(session, key, begun))


async def _pay(session: Session, key: str, begun: set[str]) -> None:
    game_id, index = entries.owed_deal(key)
    try:
        game = await history.look_up(session, game_id)
        if game and (deals := game.sitting.open.deals[index : index + 1]) and deals[0].is_over:
            await _keep_cost(session, game_id, index, deals[0])
        storage(session).vault.stage({key: None})
        await session.save()
        if game and game.ended is not None:
            await totals.keep_up(session)
    except StorageError:
        pass  # it is still owed
    finally:
        begun.discard(key)


async def _keep_cost(session: Session, game_id: str, index: int, deal: Deal) -> None:
    review = await reviewed(session, deal)
    mistakes = (each for each in review.verdicts if each.seat == YOU and each.mistake)
    missed = tuple(each.idea for each in mistakes if each.idea)
    # The game may have moved on, or off its table, while the coach was at work.
    async with _amending.setdefault(session, asyncio.Lock()):
        latest = await history.look_up(session, game_id)
        if latest and latest.sitting.open.deals[index : index + 1] == (deal,):
            placing.amend(session, latest.with_cost(index, review.lost[YOU], missed))
            await session.save()
    if drill := await session.work.sliced(find_drill(deal, review.verdicts)):
        await knowledge.add_drill(session, *drill)
