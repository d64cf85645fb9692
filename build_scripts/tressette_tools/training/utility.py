"""What a deal's points are worth to a side, at each stage of a match."""

import math

from tressette_core.ai.network.stakes import FOR_POINTS, LAST_DEAL
from tressette_tools.training.compiled import kernel

# Points keep some worth beside the match, so that Master plays on sensibly once that is decided.
POINT_WORTH_IN_MATCH, MATCH_WORTH = 0.2, 4.5
DEAL_SPREAD = 2.3  # of the deal still to come; self-play's is 1.5, so this errs toward points


@kernel
def utility(stakes: int, margin: int, points: int) -> float:
    """What `points` are worth to a side that was `margin` ahead; the other side gets minus that."""
    if stakes == FOR_POINTS:
        return points - 5.5
    ahead = margin + 2 * points - 11
    if stakes == LAST_DEAL:
        verdict = 1.0 if ahead > 0 else -1.0 if ahead < 0 else 0.0
    else:
        verdict = math.erf(ahead / (2 * DEAL_SPREAD * math.sqrt(2)))
    return POINT_WORTH_IN_MATCH * (points - 5.5) + MATCH_WORTH * verdict / 2
