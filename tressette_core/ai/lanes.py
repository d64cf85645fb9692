"""Many playouts at once: each is one bit, a lane, of Python's long integers.

A hand is forty integers, one a card, with a bit set in every lane where the hand holds that card;
so one `&` acts on all the playouts. A number is a list of *planes*, one integer for each bit of it.
"""

from collections.abc import Callable
from functools import reduce
from operator import or_
from random import Random

from tressette_core.cards import ACE, JACK, SUITS, Card, strength_of, suit_of

Lanes = int
Hand = list[Lanes]  # by card
Ranks = list[Lanes]  # by strength
Play = tuple[list[Lanes], Ranks]  # the lanes of each suit, and of each strength
Coin = Callable[[], Lanes]

THIRDS_BITS = 6
_COIN_OFFSETS = 1024
_STRENGTHS = range(10)


def coin_for(width: int, group: int, rng: Random) -> Coin:
    """Tosses that fall alike within each `group` of lanes. Bits past the last lane may be set."""
    random = rng.random
    width += group * _COIN_OFFSETS
    firsts = rng.getrandbits(width) & ((1 << width) - 1) // ((1 << group) - 1)
    pool = (firsts << group) - firsts
    return lambda: pool >> group * int(random() * _COIN_OFFSETS)


def chosen(lanes_by_card: dict[Card, Lanes]) -> Play:
    suits, ranks = [0] * len(SUITS), [0] * len(_STRENGTHS)
    for card, lanes in lanes_by_card.items():
        suits[suit_of(card)] |= lanes
        ranks[strength_of(card)] |= lanes
    return suits, ranks


def any_card(hand: Hand, coin: Coin) -> Play:
    suits = any_one(suits_held(hand), coin)
    return suits, any_one(ranks_in(hand, suits), coin)


def suits_held(hand: Hand) -> list[Lanes]:
    return [reduce(or_, hand[10 * suit : 10 * suit + 10]) for suit in SUITS]


def ranks_in(hand: Hand, suits: list[Lanes]) -> Ranks:
    a, b, c, d = suits
    return [
        hand[n] & a | hand[n + 10] & b | hand[n + 20] & c | hand[n + 30] & d for n in _STRENGTHS
    ]


def ranks_above(ranks: Ranks) -> Ranks:
    """For each strength, the lanes where it is higher than the one card in `ranks`."""
    above = [0]
    for lanes in ranks[:-1]:
        above.append(above[-1] | lanes)
    return above


def any_one(options: list[Lanes], coin: Coin) -> list[Lanes]:
    """In each lane keep one option at random, by a knock-out between halves of the list."""
    if len(options) == 1:
        return options
    half = len(options) // 2
    low, high = any_one(options[:half], coin), any_one(options[half:], coin)
    has_low, has_high = reduce(or_, low), reduce(or_, high)
    both = has_low & has_high
    low_wins = both & coin()
    keep_low, keep_high = has_low ^ both ^ low_wins, has_high ^ low_wins
    return [lanes & keep_low for lanes in low] + [lanes & keep_high for lanes in high]


def add_worth(thirds: list[Lanes], played: Ranks, won: Lanes) -> None:
    add(thirds, reduce(or_, played[JACK:]) & won, 0)
    add(thirds, played[ACE] & won, 1)


def add(planes: list[Lanes], lanes: Lanes, bit: int) -> None:
    """Add `2 ** bit` in `lanes` to a number held as one integer for each of its bits."""
    while lanes:
        planes[bit], lanes = planes[bit] ^ lanes, planes[bit] & lanes
        bit += 1


def divided_by_three(planes: list[Lanes], everywhere: Lanes) -> list[Lanes]:
    """Long division from the top bit, with the lanes whose remainder is one, and two."""
    quotient, one, two = [], 0, 0
    for digit in reversed(planes):
        zero, blank = everywhere ^ one ^ two, everywhere ^ digit
        quotient.append(two | one & digit)
        one, two = zero & digit | two & blank, one & blank | two & digit
    return quotient[::-1]
