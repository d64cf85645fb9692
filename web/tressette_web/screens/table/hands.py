"""The player's hand."""

from collections.abc import Sequence
from functools import lru_cache

from tressette_core.cards import Card, format_card, suit_of
from tressette_core.rules import legal_cards
from tressette_web.model.state import Phase, State
from tressette_web.model.table.turning import YOU
from tressette_web.screens import cards
from tressette_web.screens.markup import Node, classes, h
from tressette_web.words.catalogue import Words

#: So many cards lie side by side. One more fits if they overlap a little.
ROW = 5


def upper_row(held: Sequence[Card]) -> int:
    """How many cards go in the upper of two rows: as near half as keeps each suit together."""
    size = len(held)
    if size <= ROW:
        return 0
    fitting = range(max(size - ROW - 1, 1), min(ROW + 2, size))
    breaks = [at for at in fitting if suit_of(held[at - 1]) != suit_of(held[at])]
    return min(breaks, key=lambda at: abs(2 * at - size), default=size // 2)


def just_drawn(state: State) -> list[Card]:
    """The purist table shows the draws only until somebody is to play."""
    scene = state.scene
    is_past = scene.is_trick_full or (state.is_purist and (scene.turn, scene.trick) != (None, ()))
    return [] if is_past else [card for _, card in scene.drawn]


def hand(state: State, words: Words) -> Node:
    scene, look, fresh = state.scene, cards.look(state, words), just_drawn(state)
    held, trick = scene.hand, tuple(card for _, card in scene.trick)
    # The cards light up with the turn, a moment before a tap is accepted.
    is_lit = scene.turn == YOU and not (state.is_held or scene.awaits_trumps)
    legal = legal_cards(scene.known[YOU], trick) if is_lit else ()
    marked = state.caption.marked if state.caption else ()
    if is_lit and (made := state.sitting.scoring_lead(scene.trumps)):
        marked = made.cards[:1]
    trumps = state.raised_suit if scene.awaits_trumps else scene.trumps
    upper = upper_row(held)

    def slot(index: int, card: Card) -> Node:
        start, size = (0, upper) if index < upper else (upper, len(held) - upper)
        selector = classes(
            "button.slot",
            upper=index < upper,
            tight=size > ROW,
            playable=card in legal,
            barred=legal and card not in legal,
            drawn=card in fresh,
            marked=card in marked,
            trump=suit_of(card) == trumps,
            raised=card == state.raised,
        )
        is_accepted = card in legal and state.phase is Phase.YOUR_TURN
        column = 2 * (index - start) - size + 1  # in half cards from the middle
        note = "just_drawn" if card in fresh else "a_trump" * (suit_of(card) == scene.trumps)
        return _slot(look, card, selector, column, note, is_accepted)

    slots = [slot(index, card) for index, card in enumerate(held)]
    return cards.fan(slots, id="hand", aria_label=words("hand.you"), data_count=len(slots))


@lru_cache(cards.RECENT_SLOTS)
def _slot(
    look: cards.Look, card: Card, selector: str, column: int, note: str, is_accepted: bool
) -> Node:
    name = look.words.card(card, "name")
    return h(
        selector,
        cards.face(look, card),
        type="button",
        data_card=format_card(card),
        data_column=column,
        aria_label=look.words(note, card=name) if note else name,
        aria_disabled=not is_accepted,
    )
