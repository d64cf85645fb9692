"""All that the coach needs for a game, as one value. docs/coach.md says how each is fitted."""

from typing import NamedTuple

from tressette_core.coach import rating
from tressette_core.coach.four import marafone_maxims, pairs_maxims, perdere_maxims
from tressette_core.coach.four.method import MethodForFour
from tressette_core.coach.grades import Bands
from tressette_core.coach.method import Method
from tressette_core.coach.two.method import MethodForTwo
from tressette_core.variants import VARIANTS


class Coaching(NamedTuple):
    method: Method
    #: The ideas that a puzzle can be asked for by: none in a game without puzzles.
    themes: tuple[str, ...]
    bands: Bands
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
        return self.method.ideas


COACHING: dict[str, Coaching] = {}


def register(game: str, coaching: Coaching) -> None:
    """Refuse now whatever would otherwise fail in the middle of a hint or a review."""
    if game not in VARIANTS:
        raise ValueError(f"the game {game!r} is not among the variants")
    variant = VARIANTS[game]
    has_two_sides = len(variant.sides) == 2
    needs = {
        "ideas": coaching.ideas,
        "rising bands": 0
        < coaching.bands.fair
        <= coaching.bands.inaccurate
        < coaching.bands.mistake,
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
    method=MethodForTwo(),
    themes=MethodForTwo.ideas,
    bands=Bands(0.1, 0.2, 0.4),
    calibration=1.0,
    doubt=(1.12, 0.52),
    stretch=(1.4, 1.0),
    spread=None,
    scale=rating.FOR_TWO,
)
IN_PAIRS = Coaching(
    method=MethodForFour(pairs_maxims.MAXIMS),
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
    bands=Bands(0.07, 0.14, 0.5),
    calibration=0.9,
    doubt=(2.05, 0.65),
    stretch=(2.25, 1.3),
    spread=2.6,
    scale=rating.IN_PAIRS,
)
A_PERDERE = Coaching(
    method=MethodForFour(perdere_maxims.MAXIMS),
    themes=(),
    bands=Bands(0.12, 0.3, 0.6),
    calibration=0.85,
    doubt=(2.5, 1.6),
    stretch=None,
    spread=2.65,
    scale=None,
)
WITH_TRUMPS = Coaching(
    method=MethodForFour(marafone_maxims.MAXIMS),
    themes=(
        "save_ace",
        "last_trump",
        "spare_partner",
        "trump_points",
        "keep_trumps",
        "draw_trumps",
        "take_points",
        "keep_good",
        "give_nothing",
    ),
    bands=Bands(0.07, 0.14, 0.5),
    calibration=0.9,
    doubt=(1.7, 0.45),
    stretch=(1.2, 1.25),
    spread=2.6,
    scale=rating.WITH_TRUMPS,
)
register("two", FOR_TWO)
register("pairs", IN_PAIRS)
register("perdere", A_PERDERE)
register("marafone", WITH_TRUMPS)
