"""Reviewing each finished deal in the background, and keeping what the player's mistakes cost."""

from collections.abc import Callable
from weakref import WeakKeyDictionary

from tressette_core.coach.drills import drill_from
from tressette_core.coach.review import DealReview, review_deal
from tressette_core.table.match import Deal
from tressette_web.flow import filing, history, learning, networks
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.game import Game
from tressette_web.model.turning import YOU

_latest: WeakKeyDictionary[Session, tuple[tuple[Deal, int], DealReview]] = WeakKeyDictionary()


async def reviewed(
    session: Session, deal: Deal, on_progress: Callable[[float], None] | None = None, start: int = 0
) -> DealReview:
    """With `on_progress` the player is waiting for it, and is told of any delay."""
    if session not in _latest or _latest[session][0] != (deal, start):
        await networks.wait_for(session, deal.variant, says_so=bool(on_progress))
        _latest[session] = (deal, start), await session.work(review_deal(deal, start), on_progress)
    return _latest[session][1]


@action("measure")
def measure_last_deal(session: Session, game_id: str) -> None:
    for game in session.games.values():
        if game.id == game_id:
            index = len(game.match.deals) - (1 if game.deal.is_over else 2)
            is_known = len(game.costs) > index and game.costs[index] is not None
            if index >= 0 and not is_known:
                session.spawn(_measure(session, game, index))


async def _measure(session: Session, game: Game, index: int) -> None:
    await session.host.sleep(session.state.settings.pace.glide)
    deal = game.sitting.open.deals[index]
    review = await reviewed(session, deal)
    mistakes = (each for each in review.verdicts if each.seat == YOU and each.mistake)
    missed = tuple(each.idea for each in mistakes if each.idea)
    # The game may have moved on, or off its table, while the coach was at work.
    if latest := await history.find(session, game.id):
        filing.amend(session, latest.with_cost(index, review.costs[YOU], missed))
        await session.save()
    if drill := drill_from(deal, review.verdicts):
        await learning.add_drill(session, *drill)
