"""What one seat can be certain of, in the terms that players use."""

from tressette_core.ai.two.opponent import maybe_hidden, opponent_dealt, opponent_of
from tressette_core.cards import ACE, Card, Cards, strength_of
from tressette_core.coach.reasons.suits import above, ace_of, in_suit
from tressette_core.rules import beats, declarations
from tressette_core.view import View


def _maybe_hidden(view: View) -> Cards:
    """The cards that may be face down: none that would have added to the opponent's accusi."""
    if not view.hidden_count:
        return ()
    declared = view.declared[opponent_of(view)]
    return tuple(
        card
        for card in maybe_hidden(view)
        if declarations({*opponent_dealt(view), card}, view.rules) == declared
    )


class Facts:
    """Questions about the cards of the seat to move."""

    def __init__(self, view: View) -> None:
        self.hand = view.hand
        self.legal = view.legal
        self.led = view.trick[0] if view.trick else None
        hidden = _maybe_hidden(view)
        #: The cards that the opponent may hold now.
        self.possible = view.shown + hidden
        #: The cards that the opponent is known to hold.
        self.certain = self.possible if len(hidden) == view.hidden_count else view.shown
        #: The cards that are neither played nor ours: the opponent's and the stock's.
        self.out = view.shown + view.unseen

    def wins(self, card: Card) -> bool:
        """Is `card` certain to take this trick?"""
        return not above(self.possible, card) if self.led is None else beats(card, self.led)

    def is_top(self, card: Card) -> bool:
        """Can no card that is still out beat it?"""
        return not above(self.out, card)

    def length(self, card: Card) -> int:
        return len(in_suit(self.hand, card))

    def forces_discard(self, card: Card) -> bool:
        return not in_suit(self.possible, card)

    def drops_ace(self, card: Card) -> bool:
        """Must the opponent answer this lead with the Ace, and lose it?"""
        ace = ace_of(card)
        return card > ace and ace in self.certain and in_suit(self.possible, card) == (ace,)

    def can_catch_ace(self, card: Card) -> bool:
        """Is this a 2 or a 3 whose Ace is still out?"""
        return card > ace_of(card) and ace_of(card) in self.out

    def unguarded_by(self, card: Card) -> Card | None:
        """The Ace or 2 that playing `card` leaves with too few guards.

        A high card is guarded while it has one companion to give up to each higher card still out.
        """
        held = in_suit(self.hand, card)
        top = max(held)
        guards = len(held) - 1
        if card != top and strength_of(top) >= ACE and guards == len(above(self.out, top)):
            return top
        return None
