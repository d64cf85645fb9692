"""Sets of cards as bitmasks, which the trainer can compile, and in a random order."""

from collections.abc import Iterable, MutableSequence
from random import Random

from tressette_core.cards import DECK, Card

#: A list here, and an array in the trainer.
Ints = MutableSequence[int]


def mask_of(cards: Iterable[Card]) -> int:
    return sum(1 << card for card in cards)


def cards_in(mask: int) -> list[Card]:
    return [card for card in DECK if mask >> card & 1]


def count_cards(mask: int) -> int:
    count = 0
    while mask:
        mask &= mask - 1
        count += 1
    return count


def shuffled(cards: Iterable[Card], rng: Random) -> list[Card]:
    """Several times quicker than `rng.shuffle`."""
    random = rng.random
    return sorted(cards, key=lambda _: random())
