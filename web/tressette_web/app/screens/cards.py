"""Cards as markup."""

from collections.abc import Iterable
from functools import cache, lru_cache
from typing import NamedTuple

from tressette_core.cards import DECK, SUIT_LETTERS, Card, format_card, strength_of, suit_of
from tressette_web.app.markup import Child, Node, classes, h
from tressette_web.app.state import State
from tressette_web.app.words import FRENCH_PACK, Words

# Markup that is reused costs nothing to build, nor to compare with what is on the page.
RECENT_SLOTS = 64


def in_hand_order(cards: Iterable[Card]) -> list[Card]:
    """By suit, strongest first."""
    return sorted(cards, key=lambda card: (suit_of(card), -strength_of(card)))


def pip(pack: str, suit: int) -> Node:
    return h("svg.pip", h("use", href=f"#pip-{pack}-{SUIT_LETTERS[suit]}"), aria_hidden=True)


class Look(NamedTuple):
    """All that a card's markup depends on, besides the card."""

    pack: str
    words: Words
    corner_index: bool


def look(state: State) -> Look:
    return Look(state.settings.pack, state.words, state.settings.corner_index)


@cache
def back(pack: str) -> Node:
    return h("span.card", _picture(pack, "back"))


@cache
def face(look: Look, card: Card) -> Node:
    pack, words, corner_index = look
    rank = words.rank(strength_of(card), "index")
    # The French drawings have indices of their own.
    has_index = corner_index and pack != FRENCH_PACK
    index = has_index and h("span.index", pip(pack, suit_of(card)), data_rank=rank)
    return h("span.card", _picture(pack, format_card(card)), index, aria_hidden=True)


def pictures_of(pack: str) -> list[str]:
    return [_address(pack, name) for name in (*map(format_card, DECK), "back")]


def _address(pack: str, name: str) -> str:
    return f"packs/{pack}/{name}.svg"


def _picture(pack: str, name: str) -> Node:
    return h("img.art", src=_address(pack, name), alt="")


def shown(state: State, card: Card, label: str = "", **flags: object) -> Node:
    """A face-up card that is not a button."""
    return _shown(look(state), card, label, classes("span.slot", **flags))


@lru_cache(RECENT_SLOTS)
def _shown(look: Look, card: Card, label: str, selector: str) -> Node:
    name = label or look.words.card(card, "name")
    return h(selector, face(look, card), role="img", aria_label=name, data_card=format_card(card))


def fan(*slots: Child, **attributes: object) -> Node:
    return h("div.fan", *slots, role="group", **attributes)
