"""Trumps at the table: the choice of them, and the suit once it is named."""

from functools import lru_cache

from tressette_core.cards import SUIT_LETTERS, SUITS, Suit
from tressette_web.model.state import Phase, State
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button
from tressette_web.words.catalogue import Words


def choice(state: State, words: Words) -> Child:
    """It lies where the trick will, so the whole hand stays in sight."""
    if not state.is_to_name_trumps or state.is_held:
        return None
    has_keys = state.settings.shortcuts and state.device.has_keyboard

    def option(suit: Suit) -> Node:
        scores = None if state.is_purist else state.sitting.scoring_lead(suit)
        return button(
            "name-trumps",
            has_keys and h("kbd", str(suit + 1), aria_hidden=True),
            cards.pip(words.pack, suit),
            h("b", words.suit(suit)),
            scores and h("small", " " + words(f"scores.{scores.kind}")),
            value=SUIT_LETTERS[suit],
            kind=classes("suit", raised=suit == state.raised_suit),
            data_suit=SUIT_LETTERS[suit],
            aria_disabled=state.phase is not Phase.NAME_TRUMPS,
            aria_keyshortcuts=suit + 1 if has_keys else None,
        )

    label = words("trumps.choose")
    return h("div.naming", map(option, SUITS), id="name-trumps", role="group", aria_label=label)


@lru_cache(1)
def badge(words: Words, suit: Suit, hook: str | None = None) -> Node:
    return h(
        "div.trumps",
        token(words, suit),
        h("small", words("trumps")),
        id=hook,
        role="img",
        aria_label=words("trumps.are", suit=words.suit(suit)),
        data_suit=SUIT_LETTERS[suit],
    )


def token(words: Words, suit: Suit) -> Node:
    return h("span.token", cards.pip(words.pack, suit))
