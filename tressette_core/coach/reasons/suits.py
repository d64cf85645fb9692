"""Cards within their suits, in the terms that players use."""

from tressette_core.cards import ACE, Card, Cards, make_card, strength_of, suit_of

LONG_SUIT = 3


def is_ace(card: Card) -> bool:
    return strength_of(card) == ACE


def is_low(card: Card) -> bool:
    """Is it below the Ace?"""
    return strength_of(card) < ACE


def ace_of(card: Card) -> Card:
    """The Ace of this card's suit."""
    return make_card(suit_of(card), ACE)


def in_suit(cards: Cards, card: Card) -> Cards:
    return tuple(each for each in cards if suit_of(each) == suit_of(card))


def above(cards: Cards, card: Card) -> Cards:
    """Those of `cards` that outrank `card` in its suit, weakest first."""
    return tuple(sorted(each for each in in_suit(cards, card) if each > card))
