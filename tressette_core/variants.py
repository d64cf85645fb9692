"""The games that we play. Each answers the questions on which games differ."""

from collections.abc import Collection

from tressette_core.cards import ACE, DECK, Card, Cards, Suit, make_card
from tressette_core.errors import InputError, one_of
from tressette_core.rules import (
    CODAS,
    DEAL_POINTS,
    FIRSTS,
    HAND_SIZE,
    HOUSE_RULES,
    TARGETS,
    TOP_RANKS,
    Declaration,
    Rules,
    Score,
    beats,
    declarations,
)

_SIMPLE = Rules()
_CLUB = Rules(41, accusi=True, coda="none", out=True, monte=True, first="four")


class Variant:
    """What the games have in common. A game overrides only what differs.

    Seats play in the order of their numbers, and belong to the sides in turn.

    >>> pairs = VARIANTS["pairs"]
    >>> [pairs.side_of(seat) for seat in pairs.seats], pairs.next_seat(3), pairs.tricks
    ([0, 1, 0, 1], 0, 10)
    """

    name: str
    seats: tuple[int, ...] = (0, 1, 2, 3)
    sides: tuple[int, ...] = (0, 1)
    has_signals = False
    has_trumps = False  # which the deal's leader names before the first card
    has_accusi = True  # as a rule that may be chosen
    lowest_wins = False
    #: What is declared is announced, and scored, once this many cards have been played.
    plays_before_declaring = 0
    house_rules: tuple[str, ...] = ()  # those of `HOUSE_RULES` that it has
    #: Its named sets, the default first. Each loses the rules that the game lacks.
    sets: tuple[tuple[str, Rules], ...] = (("simple", _SIMPLE), ("club", _CLUB))

    def __init__(self) -> None:
        self.tricks = len(DECK) // len(self.seats)
        self.stock_size = len(DECK) - HAND_SIZE * len(self.seats)
        self.has_stock = self.stock_size > 0
        self.has_partners = len(self.sides) < len(self.seats)
        self.no_score: Score = (0,) * len(self.sides)

    def side_of(self, seat: int) -> int:
        return seat % len(self.sides)

    def next_seat(self, seat: int, steps: int = 1) -> int:
        return (seat + steps) % len(self.seats)

    def dealt(self, deck: Cards, seat: int) -> Cards:
        return deck[seat * HAND_SIZE : (seat + 1) * HAND_SIZE]

    def tricks_begun(self, play_count: int) -> int:
        return -(-play_count // len(self.seats))

    def trick_winner(self, trick: Cards, leader: int, trumps: Suit | None) -> int:
        """The seat that takes the trick, or holds it so far."""
        best = 0
        for index in range(1, len(trick)):
            if beats(trick[index], trick[best], trumps):
                best = index
        return (leader + best) % len(self.seats)

    def has_declared(self, play_count: int) -> bool:
        """Has the moment for declaring come, so that what is not declared never will be?"""
        return play_count >= self.plays_before_declaring

    def declared(
        self, dealt: Collection[Card], rules: Rules, plays: Cards, trumps: Suit | None
    ) -> tuple[Declaration, ...]:
        """What the seat that was dealt these cards has declared, after `plays`."""
        return declarations(dealt, rules) if self.has_declared(len(plays)) else ()

    def accusi(self, declared: tuple[tuple[Declaration, ...], ...]) -> Score:
        """Each side's points for what each seat declared."""
        points = list(self.no_score)
        for seat, made in enumerate(declared):
            for each in made:
                points[self.side_of(seat)] += each.points
        return tuple(points)

    def points(self, thirds: Score, last_taker: int) -> Score:
        """The card points of a finished deal, whose last trick went to the seat `last_taker`."""
        return tuple([each // 3 for each in thirds])

    def winner(self, score: Score, target: int) -> int | None:
        """The side that has won at the end of a deal. A tie for the best score plays on."""
        best = min(score) if self.lowest_wins else max(score)
        return score.index(best) if max(score) >= target and score.count(best) == 1 else None

    def check(self, rules: Rules) -> None:
        """Refuse a value that no rule has, and a rule that this game lacks."""
        one_of(rules.target, TARGETS, "target")
        one_of(rules.coda, CODAS, "coda")
        one_of(rules.first, FIRSTS, "first")
        for name in ("accusi", "out", "cappotto", "monte", "silent"):
            one_of(getattr(rules, name), (False, True), name)
        for name in rules.house_rules:
            if name not in self.house_rules:
                message = f"the game {self.name} has no rule {name}"
                raise InputError(message, "lacks_rule", name=name)
        if rules.accusi and not self.has_accusi:
            raise InputError(f"there are no accusi in the game {self.name}", "no_accusi")

    def __repr__(self) -> str:
        return f"VARIANTS[{self.name!r}]"

    def __reduce__(self) -> tuple[object, tuple[str]]:
        """A game is one object, also in a copy of a deal or in another process."""
        return variant_named, (self.name,)


class Two(Variant):
    name = "two"
    seats = (0, 1)
    house_rules = ("out", "cappotto", "monte")


class Pairs(Variant):
    name = "pairs"
    has_signals = True
    plays_before_declaring = 4
    house_rules: tuple[str, ...] = HOUSE_RULES
    sets = (*Variant.sets, ("silent", Rules(31, silent=True)))


class Perdere(Variant):
    name = "perdere"
    sides = (0, 1, 2, 3)
    has_accusi = False
    lowest_wins = True
    house_rules = ("first",)

    def points(self, thirds: Score, last_taker: int) -> Score:
        """The last trick takes every fraction, and all 11 points go to the others instead.

        >>> PERDERE.points((8, 8, 8, 11), 3), PERDERE.points((2, 33, 0, 0), 1)
        ((2, 2, 2, 5), (11, 0, 11, 11))
        """
        points = list(super().points(thirds, last_taker))
        points[last_taker] += DEAL_POINTS - sum(points)
        is_cappotto = DEAL_POINTS in points
        return tuple([DEAL_POINTS - each for each in points] if is_cappotto else points)


class Marafone(Pairs):
    name = "marafone"
    has_trumps = True
    has_accusi = False
    plays_before_declaring = 1
    house_rules = ("out", "first", "silent")
    sets = (("classic", Rules(41, first="four")), ("short", Rules(31, first="four")))

    def declared(
        self, dealt: Collection[Card], rules: Rules, plays: Cards, trumps: Suit | None
    ) -> tuple[Declaration, ...]:
        """A marafona: the Ace, 2 and 3 of trumps in the hand that opens the deal with that Ace."""
        if trumps is None or plays[:1] != (make_card(trumps, ACE),):
            return ()
        cards = tuple([make_card(trumps, strength) for strength in TOP_RANKS])
        return (Declaration("marafona", cards),) if all(card in dealt for card in cards) else ()


VARIANTS: dict[str, Variant] = {}


def register(variant: Variant) -> Variant:
    """Add a game, or raise a ValueError that says why the engine cannot play it."""
    two, four = (0, 1), (0, 1, 2, 3)
    has_two_sides, house = variant.sides == two, set(variant.house_rules)
    latest = 0 if variant.has_stock else len(variant.seats)
    musts = {
        "its name must be new, and in lower case": variant.name not in VARIANTS
        and variant.name.islower(),
        "it must have two seats or four": variant.seats in (two, four),
        "it must have two sides, or four where the lowest score wins": variant.sides
        == (four if variant.lowest_wins else two)
        and len(variant.sides) <= len(variant.seats),
        "signals need partners": variant.has_partners or not variant.has_signals,
        "trumps need partners": variant.has_partners or not variant.has_trumps,
        "accusi need two sides": has_two_sides or not variant.has_accusi,
        "accusi must be announced by the end of the first trick, and before it with a stock": 0
        <= variant.plays_before_declaring
        <= latest,
        "its house rules must be among " + ", ".join(HOUSE_RULES): house <= set(HOUSE_RULES),
        "out and cappotto need two sides": has_two_sides or not house & {"out", "cappotto"},
        "the 4 of coins cannot lead from the stock": not (variant.has_stock and "first" in house),
    }
    for must, holds in musts.items():
        if not holds:
            raise ValueError(f"cannot add the game {variant.name}: {must}")
    VARIANTS[variant.name] = variant
    return variant


TWO = register(Two())
PAIRS = register(Pairs())
PERDERE = register(Perdere())
MARAFONE = register(Marafone())


def variant_named(game: str) -> Variant:
    return VARIANTS[one_of(game, VARIANTS, "game")]


def variant_of(rules: Rules) -> Variant:
    return variant_named(rules.game)
