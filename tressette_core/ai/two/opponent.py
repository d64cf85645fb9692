"""What a View of the game for two tells of the one opponent."""

from tressette_core.cards import Cards, suit_of
from tressette_core.position import Position
from tressette_core.view import View


def opponent_of(view: View) -> int:
    return 1 - view.seat


def opponent_dealt(view: View) -> Cards:
    """The part of the opponent's first ten that has come to light."""
    return tuple(sorted({*view.shown, *view.plays}.difference(view.dealt, view.draws)))


def maybe_hidden(view: View) -> Cards:
    """The unseen cards that no failure to follow rules out of the opponent's hand."""
    voids = view.voids[opponent_of(view)]
    return tuple(card for card in view.unseen if suit_of(card) not in voids)


def deduce(view: View) -> Position:
    """The true position, which is known once the stock is empty."""
    if view.stock_count:
        raise ValueError("the hands cannot be deduced while there is a stock")
    return view.imagine_hands((view.unseen, view.unseen))
