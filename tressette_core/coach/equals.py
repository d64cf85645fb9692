"""Cards that play alike, as the 3 and the 2 of one hand do."""

from collections.abc import Mapping

from tressette_core.cards import Card, Cards, thirds_of
from tressette_core.coach.reasons.suits import in_suit
from tressette_core.view import View


def equals(view: View, card: Card) -> Cards:
    """The legal cards of its suit and worth with no rival between them, itself included."""
    rivals = in_suit(view.shown + view.unseen, card)
    if view.trick:
        rivals += (view.trick[(view.holder_after() - view.trick_leader) % len(view.variant.seats)],)
    return tuple(
        each
        for each in in_suit(view.legal, card)
        if thirds_of(each) == thirds_of(card)
        and not any(min(each, card) < rival < max(each, card) for rival in rivals)
    )


def levelled(view: View, figures: Mapping[Card, float]) -> dict[Card, float]:
    """Each card with the best figure among its equals: only the estimate's error parts them."""
    best_of = min if view.variant.lowest_wins else max
    return {card: best_of(figures[each] for each in equals(view, card)) for card in figures}
