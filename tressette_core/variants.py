"""The games that we play, each as one value: its seats, its sides and how it is scored."""

from typing import NamedTuple

from tressette_core.cards import DECK, Cards
from tressette_core.errors import InputError
from tressette_core.rules import (
    DEAL_POINTS,
    HAND_SIZE,
    HOUSE_RULES,
    SEATS,
    Declaration,
    Rules,
    Score,
    match_winner,
)


class Variant(NamedTuple):
    """Seats play in the order of their numbers, and belong to the sides in turn.

    >>> pairs = VARIANTS["pairs"]
    >>> [pairs.side_of(seat) for seat in pairs.seats], pairs.next_seat(3), pairs.tricks
    ([0, 1, 0, 1], 0, 10)
    """

    name: str
    seats: tuple[int, ...]
    sides: tuple[int, ...]
    has_signals: bool = False
    has_accusi: bool = True
    tricks_before_accusi: int = 0
    lowest_wins: bool = False
    house_rules: tuple[str, ...] = ()  # those of `HOUSE_RULES` that it has

    @property
    def tricks(self) -> int:
        return len(DECK) // len(self.seats)

    @property
    def stock_size(self) -> int:
        return len(DECK) - HAND_SIZE * len(self.seats)

    @property
    def has_stock(self) -> bool:
        return self.stock_size > 0

    @property
    def has_partners(self) -> bool:
        return len(self.sides) < len(self.seats)

    @property
    def no_score(self) -> Score:
        return (0,) * len(self.sides)

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def next_seat(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.seats)

    def dealt(self, deck: Cards, seat: int) -> Cards:
        return deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]

    def tricks_begun(self, play_count: int) -> int:
        return -(-play_count // len(self.seats))

    def accusi_are_known(self, tricks_played: int) -> bool:
        return self.has_accusi and tricks_played >= self.tricks_before_accusi

    def accusi(self, declared: tuple[tuple[Declaration, ...], ...]) -> Score:
        """Each side's points for what each seat declared."""
        points = list(self.no_score)
        for seat, made in enumerate(declared):
            for each in made:
                points[self.side_of(seat)] += each.points
        return tuple(points)

    def points(self, thirds: Score, last_taker: int) -> Score:
        """The card points of a finished deal, whose last trick went to the seat `last_taker`.

        >>> PERDERE.points((8, 8, 8, 11), 3), PERDERE.points((2, 33, 0, 0), 1)
        ((2, 2, 2, 5), (11, 0, 11, 11))
        """
        points = [each // 3 for each in thirds]
        if self.lowest_wins:
            points[last_taker] += DEAL_POINTS - sum(points)
            if DEAL_POINTS in points:  # a cappotto
                return tuple(DEAL_POINTS - each for each in points)
        return tuple(points)

    def winner(self, score: Score, target: int) -> int | None:
        """The side that has won at the end of a deal. A tie for the best score plays on."""
        if not self.lowest_wins:
            return match_winner(score, target)
        best = min(score)
        return score.index(best) if max(score) >= target and score.count(best) == 1 else None

    def check(self, rules: Rules) -> None:
        """Refuse a house rule that this game lacks."""
        for name in rules.house_rules:
            if name not in self.house_rules:
                message = f"the game {self.name} has no rule {name}"
                raise InputError(message, "lacks_rule", name=name)

    def __repr__(self) -> str:
        return f"VARIANTS[{self.name!r}]"


_FOUR = (0, 1, 2, 3)
TWO = Variant("two", SEATS, SEATS, house_rules=("out", "cappotto", "monte"))
PAIRS = Variant(
    "pairs", _FOUR, (0, 1), has_signals=True, tricks_before_accusi=1, house_rules=HOUSE_RULES
)
PERDERE = Variant(
    "perdere", _FOUR, _FOUR, has_accusi=False, lowest_wins=True, house_rules=("first",)
)
VARIANTS: dict[str, Variant] = {}


def register(variant: Variant) -> None:
    """Add a game, or raise a ValueError that says why the engine cannot play it."""
    has_two_sides = variant.sides == SEATS
    house = set(variant.house_rules)
    musts = {
        "its name must be new, and in lower case": variant.name not in VARIANTS
        and variant.name.islower(),
        "it must have two seats or four": variant.seats in (SEATS, _FOUR),
        "it must have two sides, or four where the lowest score wins": variant.sides
        == (_FOUR if variant.lowest_wins else SEATS)
        and len(variant.sides) <= len(variant.seats),
        "signals need partners": variant.has_partners or not variant.has_signals,
        "accusi need two sides": has_two_sides or not variant.has_accusi,
        "accusi must be announced by the end of the first trick, and before it with a stock": 0
        <= variant.tricks_before_accusi
        <= (not variant.has_stock),
        "its house rules must be among " + ", ".join(HOUSE_RULES): house <= set(HOUSE_RULES),
        "out and cappotto need two sides": has_two_sides or not house & {"out", "cappotto"},
        "the 4 of coins cannot lead from the stock": not (variant.has_stock and "first" in house),
    }
    for must, holds in musts.items():
        if not holds:
            raise ValueError(f"cannot add the game {variant.name}: {must}")
    VARIANTS[variant.name] = variant


register(TWO)
register(PAIRS)
register(PERDERE)


def variant_of(rules: Rules) -> Variant:
    return VARIANTS[rules.game]
