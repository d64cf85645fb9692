"""All that the coach needs for a game, as one value. docs/coach.md says how each is fitted."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from tressette_core.ai.endgame import Table
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach import rating, weighing
from tressette_core.coach.reasons import four_reasons, pairs_maxims, perdere_maxims
from tressette_core.coach.reasons.faults import faults
from tressette_core.coach.reasons.ideas import IDEAS
from tressette_core.coach.reasons.maxims import Maxim
from tressette_core.coach.reasons.merits import merits
from tressette_core.coach.reasons.reason import Reason
from tressette_core.variants import VARIANTS
from tressette_core.view import View


class Coaching(NamedTuple):
    weigh: Callable[[View, Table], Thinking[weighing.Weighed]]
    #: The plain claims for a card, and against one beside a better.
    merits: Callable[[View, Card], Iterator[Reason]]
    faults: Callable[[View, Card, Card], Iterator[Reason]]
    maxims: tuple[Maxim, ...]
    ending_ideas: tuple[str, ...]  # those that exact lines prove
    #: The ideas that a puzzle can be asked for by: none in a game without puzzles.
    themes: tuple[str, ...]
    #: An estimated cost below this may be the estimate's own error.
    threshold: float
    #: What a card loses in play for each point that the network predicts.
    calibration: float
    #: How far a side's points end from those expected, at the first trick and at the tenth.
    doubt: tuple[float, float]
    #: With two sides, what the mean of the seats' outlooks is stretched by, at those two tricks.
    stretch: tuple[float, float] | None
    #: Without a stock, how far a side's points in a deal yet to be dealt are from an even share.
    spread: float | None
    scale: rating.Scale | None  # None in a game that is not rated

    @property
    def ideas(self) -> tuple[str, ...]:
        return (*self.ending_ideas, *(maxim.idea for maxim in self.maxims))


COACHING: dict[str, Coaching] = {}


def register(game: str, coaching: Coaching) -> None:
    """Refuse now whatever would otherwise fail in the middle of a hint or a review."""
    if game not in VARIANTS:
        raise ValueError(f"the game {game!r} is not among the variants")
    variant = VARIANTS[game]
    has_two_sides = len(variant.sides) == 2
    needs = {
        "a way to weigh cards": callable(coaching.weigh),
        "reasons": callable(coaching.merits) and callable(coaching.faults),
        "ideas": coaching.ideas,
        "a threshold": coaching.threshold,
        "a calibration": coaching.calibration,
        "a doubt": coaching.doubt,
        "a stretch": coaching.stretch or not has_two_sides,
        "a spread": coaching.spread or variant.has_stock,
        "an idea for each theme": set(coaching.themes) <= set(coaching.ideas),
        "the two sides that puzzles need": has_two_sides or not coaching.themes,
    }
    if missing := [need for need, is_met in needs.items() if not is_met]:
        raise ValueError(f"the coach for {game!r} lacks {', '.join(missing)}")
    COACHING[game] = coaching


def coaching_of(game: str) -> Coaching:
    if game not in COACHING:
        raise ValueError(f"no coach is registered for the game {game!r}")
    return COACHING[game]


FOR_TWO = Coaching(
    weigh=weighing.for_two,
    merits=merits,
    faults=faults,
    maxims=(),
    ending_ideas=IDEAS,
    themes=IDEAS,
    threshold=0.4,
    calibration=1.0,
    doubt=(1.12, 0.52),
    stretch=(1.4, 1.0),
    spread=None,
    scale=rating.FOR_TWO,
)
IN_PAIRS = Coaching(
    weigh=weighing.for_four,
    merits=four_reasons.merits,
    faults=four_reasons.faults,
    maxims=pairs_maxims.MAXIMS,
    ending_ideas=(),
    themes=(
        "save_ace",
        "ace_in_danger",
        "third_hand_high",
        "take_points",
        "load_partner",
        "keep_last",
        "spare_tops",
        "keep_good",
        "give_nothing",
        "cash_in_time",
        "choose_suit",
    ),
    threshold=0.45,
    calibration=0.75,
    doubt=(2.05, 0.65),
    stretch=(2.25, 1.3),
    spread=2.6,
    scale=rating.IN_PAIRS,
)
A_PERDERE = Coaching(
    weigh=weighing.for_four,
    merits=four_reasons.merits,
    faults=four_reasons.faults,
    maxims=perdere_maxims.MAXIMS,
    ending_ideas=(),
    themes=(),
    threshold=0.6,
    calibration=0.85,
    doubt=(2.5, 1.6),
    stretch=None,
    spread=2.65,
    scale=None,
)
register("two", FOR_TWO)
register("pairs", IN_PAIRS)
register("perdere", A_PERDERE)
