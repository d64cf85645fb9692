"""Cards as markup."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from tressette_core.cards import DECK, SUIT_LETTERS, Card, format_card, strength_of, suit_of
from tressette_web.model.state import State
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.words.catalogue import FRENCH_PACK, Words

# Markup that is reused costs nothing to build, nor to compare with what is on the page.
RECENT_SLOTS = 64


class Look(NamedTuple):
    """All that a card's markup depends on, besides the card."""

    words: Words
    corner_index: bool
    is_small: bool = False  # too small to be read without our index, in any pack

    @property
    def pack(self) -> str:
        return self.words.pack


def look(state: State, words: Words) -> Look:
    return Look(words, state.settings.corner_index)


def pip(pack: str, suit: int) -> Node:
    return h("svg.pip", h("use", href=f"#pip-{pack}-{SUIT_LETTERS[suit]}"), aria_hidden=True)


@cache
def back(pack: str) -> Node:
    return h("span.card", _picture(pack, "back"))


@cache
def plain_face(pack: str, card: Card) -> Node:
    """For ornament, and where cards are too small for an index."""
    return h("span.card", _picture(pack, format_card(card)), aria_hidden=True)


@cache
def face(look: Look, card: Card) -> Node:
    # The French drawings have indices of their own.
    if not look.is_small and (not look.corner_index or look.pack == FRENCH_PACK):
        return plain_face(look.pack, card)
    rank = look.words.rank(strength_of(card), "index")
    index = h("span.index", pip(look.pack, suit_of(card)), data_rank=rank)
    return h("span.card.indexed", _picture(look.pack, format_card(card)), index, aria_hidden=True)


def pictures_of(pack: str) -> list[str]:
    return [_address(pack, name) for name in (*map(format_card, DECK), "back")]


def _address(pack: str, name: str) -> str:
    return f"packs/{pack}/{name}.svg"


def _picture(pack: str, name: str) -> Node:
    return h("img.art", src=_address(pack, name), alt="")


def shown(look: Look, card: Card, label: str = "", tag: str = "", **flags: object) -> Node:
    """A face-up card that is not a button. `tag` is a word to pin on it."""
    return _shown(look, card, label, tag, classes("span.slot", **flags))


@lru_cache(RECENT_SLOTS)
def _shown(look: Look, card: Card, label: str, tag: str, selector: str) -> Node:
    return h(
        selector,
        face(look, card),
        tag and h("span.tag", tag),
        role="img",
        aria_label=label or look.words.card(card, "name"),
        data_card=format_card(card),
    )


def fan(*slots: Child, **attributes: object) -> Node:
    return h("div.fan", *slots, role="group", **attributes)


def spread(pack: str, cards: Iterable[Card]) -> Node:
    """A few cards as an ornament."""
    return h("span.spread", (plain_face(pack, card) for card in cards))
