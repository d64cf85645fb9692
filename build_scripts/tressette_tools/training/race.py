"""Training for the race to call out: a batch's goals, who has reached theirs, and what it pays."""

import numpy as np

from tressette_core.ai.race.features import RACE_FEATURE_COUNT, RACE_WORTH, add_race_features
from tressette_core.rules import DEAL_POINTS
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.model import Ends, Model

NOBODY = -1
#: The share of races in which accusi have brought a side to the target: it needs only a trick.
AT_TARGET_SHARE = 0.04
#: The share that are for a cappotto: one side needs a point, and the other all eleven.
CAPPOTTO_SHARE = 0.1


def for_race(ends: Ends) -> Ends:
    more = RACE_FEATURE_COUNT
    return ends._replace(features=ends.features + more, all_features=ends.all_features + more)


@kernel
def _tell(needs: Array, pots: Array, first: int, found: Array, counts: Array) -> None:
    for row in range(len(pots)):
        ours, theirs = needs[row, 0], needs[row, 1]
        count = counts[row, 4]
        counts[row, 4] = add_race_features(ours, theirs, pots[row], first, found[row, 4], count)


class Race:
    """Deals in which the sides need so few points between them that one is sure to get its own."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        total = rng.integers(2, DEAL_POINTS + 1, count)
        first = 1 + rng.binomial(total - 2, rng.beta(2, 2, count))
        to_go = np.stack([first, total - first], axis=1)
        to_go[rng.random((count, 2)) < AT_TARGET_SHARE / 2] = 0
        for_cappotto = rng.random(count) < CAPPOTTO_SHARE
        to_go[for_cappotto] = rng.permuted(np.tile([1, DEAL_POINTS], (count, 1)), axis=1)[
            for_cappotto
        ]
        self.margins = to_go[:, 1] - to_go[:, 0]
        #: By deal and side, the thirds that go out.
        self.goals = 3 * to_go
        self.winners = np.full(count, NOBODY)

    @property
    def is_on(self) -> Array:
        return np.asarray(self.winners == NOBODY)

    def note_trick(self, sides: Array, thirds: Array) -> None:
        """`sides` took the latest tricks, and `thirds` is by deal and side."""
        rows = np.arange(len(sides))
        is_out = self.is_on & (thirds >= self.goals)[rows, sides]
        self.winners[is_out] = sides[is_out]

    def tell(
        self, model: Model, slot: int, first: int, deals: Array, table: tuple[Array, Array, Array]
    ) -> None:
        """Add to a slot that holds `deals`. `table` has each deal's moving side, thirds and pot."""
        sides, thirds, pots = (each[deals] for each in table)
        needs = self.goals[deals] - thirds
        needs = np.where(sides[:, None], needs[:, ::-1], needs)
        _tell(needs, pots, first, model.found[slot], model.counts[slot])

    @property
    def returns(self) -> Array:
        """For side 0; the other gets minus that."""
        return np.asarray(RACE_WORTH * (0.5 - self.winners))
