"""The daily deal. It comes from SHA-256 alone, so no release or Python version changes it."""

from hashlib import sha256
from typing import NamedTuple

from tressette_core.cards import DECK, Cards, format_card
from tressette_core.variants import TWO, Variant


class Daily(NamedTuple):
    deck: Cards
    leader: int
    seed: int


def daily_deal(date: str, variant: Variant = TWO) -> Daily:
    """A game's deal of a calendar date, written as 2027-01-31. Each game has other cards."""
    name = date if variant == TWO else f"{date} {variant.name}"

    def digest(part: str) -> bytes:
        return sha256(f"tressette-daily {name} {part}".encode()).digest()

    deck = tuple(sorted(DECK, key=lambda card: digest(format_card(card))))
    leader = digest("leader")[0] % len(variant.seats)
    return Daily(deck, leader, int.from_bytes(digest("seed")[:6], "big"))
