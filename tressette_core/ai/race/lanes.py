"""Following a race in many playouts at once: see `lanes`."""

from collections.abc import Iterable, Sequence

from tressette_core.ai.lanes import THIRDS_BITS, Lanes, Ranks, add, add_worth
from tressette_core.ai.race.features import RACE_WORTH
from tressette_core.ai.race.goals import CAPPOTTO_WORTH, race_for_cappotto, race_to_go_out
from tressette_core.view import View

#: Beside a race to go out, points only choose between cards that are otherwise alike.
_POINT_WORTH_IN_RACE = 0.05


class RaceInLanes:
    def __init__(self, needs: tuple[int, int], everywhere: Lanes) -> None:
        # Each count starts so high that its top bit is set just when the side reaches its goal.
        starts = [(1 << THIRDS_BITS) - need for need in needs]
        bits = range(THIRDS_BITS + 1)
        self._counts = [[everywhere * (start >> bit & 1) for bit in bits] for start in starts]
        self._open = everywhere
        #: The lanes where the viewer's side was first.
        self.won: Lanes = 0

    def take(self, ours: Lanes, cards: Iterable[Ranks], is_last: bool) -> None:
        """Count a trick that went to the viewer's side in the lanes `ours`."""
        if not self._open:
            return
        takers = self._open & ours, self._open & ~ours
        for ranks in cards:
            for count, lanes in zip(self._counts, takers, strict=True):
                add_worth(count, ranks, lanes)
        for count, lanes in zip(self._counts, takers, strict=True):
            if is_last:
                add(count, lanes, 0)
                add(count, lanes, 1)
            self._open ^= lanes & count[-1]
        self.won |= takers[0] & self._counts[0][-1]


def race_in(view: View, everywhere: Lanes) -> RaceInLanes | None:
    goals = race_to_go_out(view) or race_for_cappotto(view)
    return RaceInLanes(goals.needs(view), everywhere) if goals else None


def merits(
    view: View, points: list[float], race: RaceInLanes | None, firsts: Sequence[Lanes]
) -> list[float]:
    """Each first card's mean `points`, with what the race that it leads to is worth."""
    if race is None:
        return points
    a_point, worth = (
        (_POINT_WORTH_IN_RACE, RACE_WORTH) if race_to_go_out(view) else (1, CAPPOTTO_WORTH)
    )
    chances = [(race.won & lanes).bit_count() / lanes.bit_count() for lanes in firsts]
    return [a_point * mean + worth * chance for mean, chance in zip(points, chances, strict=True)]
