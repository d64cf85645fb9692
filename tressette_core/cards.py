"""The forty cards and their notation.

A card is the number `10 * suit + strength`, so that within a suit the higher number wins.
"""

from collections.abc import Iterable

from tressette_core.errors import InputError, quoted

Card = int
Cards = tuple[Card, ...]
Suit = int

SUIT_LETTERS = "dcsb"
RANK_LETTERS = "4567JNKA23"
SUITS = COINS, CUPS, SWORDS, CLUBS = range(4)
FOUR, FIVE, SIX, SEVEN, JACK, KNIGHT, KING, ACE, TWO, THREE = range(10)
THIRDS_BY_STRENGTH = (0, 0, 0, 0, 1, 1, 1, 3, 1, 1)
DECK: Cards = tuple(range(40))


def make_card(suit: int, strength: int) -> Card:
    return 10 * suit + strength


def suit_of(card: Card) -> int:
    return card // 10


def strength_of(card: Card) -> int:
    return card % 10


def thirds_of(card: Card) -> int:
    return THIRDS_BY_STRENGTH[card % 10]


_NAMES = {card: RANK_LETTERS[card % 10] + SUIT_LETTERS[card // 10] for card in DECK}


def format_card(card: Card) -> str:
    try:
        return _NAMES[card]
    except (KeyError, TypeError):
        message = f"unknown card {quoted(card)}: a card is a number from 0 to 39"
        raise InputError(message, "unknown_card", text=quoted(card)) from None


def format_cards(cards: Iterable[Card]) -> str:
    return " ".join(map(format_card, cards))


_BY_NAME = {format_card(card).lower(): card for card in DECK}
_BY_NAME |= {f"q{letter}": make_card(suit, KNIGHT) for suit, letter in enumerate(SUIT_LETTERS)}


def parse_cards(text: str) -> Cards:
    """Read distinct cards in any letter case and spacing, with or without commas.

    >>> format_cards(parse_cards("3D, ac  qb7s"))
    '3d Ac Nb 7s'
    """
    if not isinstance(text, str):
        raise InputError(
            f"cards must be text, not {quoted(text)}", "unknown_card", text=quoted(text)
        )
    words = text.replace(",", " ").split()
    letters = "".join(words)
    cards: list[Card] = []
    for start in range(0, len(letters), 2):
        card = _BY_NAME.get(letters[start : start + 2].lower())
        if card is None:
            word = quoted(_word_at(words, start))
            error = InputError(f"unknown card {word}", "unknown_card", text=word)
            raise error.at("card", len(cards) + 1)
        if card in cards:
            name = format_card(card)
            error = InputError(f"repeated card {name}", "repeated_card", text=name)
            raise error.at("card", len(cards) + 1)
        cards.append(card)
    return tuple(cards)


def _word_at(words: list[str], offset: int) -> str:
    """What was typed at `offset` of the joined words: a short word whole, or two letters."""
    for word in words:
        if offset < len(word):
            return word if len(word) <= 8 else word[offset : offset + 2]
        offset -= len(word)
    return ""


def parse_card(text: str) -> Card:
    cards = parse_cards(text)
    if len(cards) != 1:
        raise InputError(f"unknown card {quoted(text)}", "unknown_card", text=quoted(text))
    return cards[0]


def parse_deck(text: str) -> Cards:
    """Read all forty cards, each once."""
    return checked_deck(parse_cards(text))


def checked_deck(cards: Iterable[Card]) -> Cards:
    """These cards, if they are the forty."""
    if not isinstance(cards, Iterable):
        raise InputError(f"a deck must be cards, not {quoted(cards)}")
    deck = tuple(cards)
    if len(deck) != len(DECK) or _NAMES.keys() != set(deck):
        parse_cards(format_cards(deck))  # names a card that is unknown or repeated
        missing = format_cards(card for card in DECK if card not in deck)
        raise InputError(f"missing from the 40 cards: {missing}", "missing_card", text=missing)
    return deck


def format_suit(suit: Suit) -> str:
    return SUIT_LETTERS[suit]


_SUIT_NAMES = (
    SUIT_LETTERS,
    ("denari", "coppe", "spade", "bastoni"),
    ("coins", "cups", "swords", "clubs"),
)


def parse_suit(text: str) -> Suit:
    """Read a suit's letter, or its Italian or English name, in any letter case.

    >>> [format_suit(parse_suit(text)) for text in ("C", "Bastoni", "coins")]
    ['c', 'b', 'd']
    """
    for suit, names in enumerate(zip(*_SUIT_NAMES, strict=True)):
        if isinstance(text, str) and text.strip().lower() in names:
            return suit
    message = f"unknown suit {quoted(text)}: use one of {', '.join(SUIT_LETTERS)}"
    raise InputError(message, "unknown_suit", text=quoted(text))
