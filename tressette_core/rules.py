"""What may be played, what wins, and what scores."""

from collections.abc import Collection
from typing import NamedTuple

from tressette_core import cards as c
from tressette_core.cards import Card, Cards, Suit, make_card, suit_of, thirds_of

HAND_SIZE = 10
LAST_TRICK_THIRDS = 3
DEAL_POINTS = 11
TARGETS = (11, 21, 31, 41, 51)
CODAS = {
    "number": (c.FOUR, c.FIVE, c.SIX, c.SEVEN, c.JACK, c.KNIGHT, c.KING),
    "rank": (c.KING, c.KNIGHT, c.JACK, c.SEVEN, c.SIX, c.FIVE, c.FOUR),
    "none": (),
}
TOP_RANKS = (c.ACE, c.TWO, c.THREE)
SIGNALS = ("busso", "liscio", "volo")
#: The fields of `Rules` that only some games have. Each is off at its default.
HOUSE_RULES = ("out", "cappotto", "monte", "first", "silent")
FIRSTS = ("lots", "four")
FOUR_OF_COINS = make_card(c.COINS, c.FOUR)

Score = tuple[int, ...]  # one figure a side


class Rules(NamedTuple):
    target: int = 21
    accusi: bool = False
    coda: str = "number"
    game: str = "two"
    out: bool = False  # a side wins as soon as it takes a trick that brings it to the target
    cappotto: bool = False  # a side that takes all 11 card points of a deal wins the match
    monte: bool = False  # a hand worth less than a point may be thrown in
    first: str = "lots"  # who leads the first deal: "four" is the holder of the 4 of coins
    silent: bool = False  # there are no signals

    @property
    def house_rules(self) -> tuple[str, ...]:
        """The names of the house rules that are on."""
        return tuple([n for n in HOUSE_RULES if getattr(self, n) != self._field_defaults[n]])


class Move(NamedTuple):
    """A card, and what its leader says with it: one of `SIGNALS`, or nothing."""

    card: Card
    signal: str = ""


class Declaration(NamedTuple):
    """A napoletana, a buongioco or a marafona. Each scores a point a card."""

    kind: str
    cards: Cards

    @property
    def points(self) -> int:
        return len(self.cards)


def legal_cards(hand: Cards, trick: Cards) -> Cards:
    """The cards of `hand` that may be added to `trick`."""
    if not trick:
        return hand
    led = suit_of(trick[0])
    return tuple([card for card in hand if suit_of(card) == led]) or hand


def allowed_signals(hand: Cards, card: Card) -> tuple[str, ...]:
    """What the holder of `hand` may say on leading `card`, in a game that has signals.

    >>> hand = c.parse_cards("3d 4d Kc")
    >>> allowed_signals(hand, hand[0]), allowed_signals(hand, hand[2])
    (('busso', 'liscio'), ('volo',))
    """
    has_another = any(other != card and suit_of(other) == suit_of(card) for other in hand)
    return ("busso", "liscio") if has_another else ("volo",)


def beats(card: Card, best: Card, trumps: Suit | None = None) -> bool:
    """Does `card` take a trick that `best` holds? The only statement of that rule."""
    suit = card // 10
    return card > best if suit == best // 10 else suit == trumps


def trick_thirds(trick: Cards, last: bool) -> int:
    return sum(map(thirds_of, trick)) + (LAST_TRICK_THIRDS if last else 0)


def declarations(dealt: Collection[Card], rules: Rules) -> tuple[Declaration, ...]:
    """The accusi in ten dealt cards: napoletane by suit, then buongiochi from Aces to 3s.

    >>> hand = c.parse_cards("Ac 2c 3c 2d 2s")
    >>> [(each.kind, each.points) for each in declarations(hand, Rules(accusi=True))]
    [('napoletana', 3), ('buongioco', 3)]
    """
    if not rules.accusi:
        return ()
    found = []
    for suit in c.SUITS:
        run = []
        for strength in TOP_RANKS + CODAS[rules.coda]:
            if make_card(suit, strength) not in dealt:
                break
            run.append(make_card(suit, strength))
        if len(run) >= len(TOP_RANKS):
            found.append(Declaration("napoletana", tuple(run)))
    for strength in TOP_RANKS:
        held = tuple(card for suit in c.SUITS if (card := make_card(suit, strength)) in dealt)
        if len(held) >= 3:
            found.append(Declaration("buongioco", held))
    return tuple(found)


def is_worth_under_a_point(hand: Cards) -> bool:
    return sum(map(thirds_of, hand)) < 3
