"""A lesson's sentences, with cards, ranks and suits named as the player's pack names them."""

from tressette_core.cards import DECK, KNIGHT, SUIT_LETTERS, SUITS, format_card
from tressette_web.model.table.aims import Bookmark
from tressette_web.words.catalogue import Words, catalogue


def sentence(bookmark: Bookmark, part: str, words: Words) -> str:
    """`part` is "intro", "ask", "right" or "wrong". An exercise may have no introduction."""
    key = f"lesson.{bookmark.lesson}.{bookmark.number}.{part}"
    if key not in catalogue(words.language):
        return ""
    names = {format_card(card): words.card(card) for card in DECK}
    names |= {SUIT_LETTERS[suit]: words.suit(suit) for suit in SUITS}
    return words.sentence(key, N=words.rank(KNIGHT), **names)
