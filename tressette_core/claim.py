"""Claiming the rest of the tricks."""

from tressette_core.cards import SUITS, Cards, suit_of
from tressette_core.view import View


def can_claim(view: View) -> bool:
    """Is this seat on lead, and sure of every trick left if it leads in `claim_order`?

    It takes every card that it does not hold to be against it, a partner's too. Nobody claims
    tricks in a game where they are bad.
    """
    if view.variant.lowest_wins or view.stock_count or view.trick or len(view.legal) < 2:
        return False
    for suit in SUITS:
        mine = [card for card in reversed(view.hand) if suit_of(card) == suit]
        theirs = [card for card in view.shown + view.unseen if suit_of(card) == suit]
        # They can hold their best card back for as many rounds as they have cards.
        if any(card < max(theirs) for card in mine[: len(theirs)]):
            return False
        if suit == view.trumps and len(mine) < min(len(theirs), len(view.hand)):
            return False  # a trump may be left for its other cards
    return True


def claim_order(view: View) -> Cards:
    """This seat's cards as a claim leads them: trumps first, and each suit from the top."""
    return tuple(sorted(view.hand, key=lambda card: (suit_of(card) != view.trumps, -card)))
