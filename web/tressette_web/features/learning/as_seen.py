"""The review's switch "As I saw it"."""

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.odds.estimate import Odds, odds_of
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks
from tressette_web.model.learning.study import Study


async def odds_at_each_choice(session: Session, study: Study) -> dict[int, Odds]:
    """All at once, so that stepping never waits."""
    await networks.wait_for_odds(session, study.deal.variant)
    return await session.work.sliced(_at_each_choice(study))


def _at_each_choice(study: Study) -> Thinking[dict[int, Odds]]:
    found = {}
    for step in study.own_stops:
        yield
        found[step] = yield from odds_of(study._replace(step=step).own_view)
    return found
