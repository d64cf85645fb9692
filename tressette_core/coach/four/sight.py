"""What the seat to move can be sure of, at a table of four."""

from collections.abc import Callable, Sequence

from tressette_core.cards import Card, Cards, suit_of, thirds_of
from tressette_core.coach.reasons.suits import above, in_suit
from tressette_core.view import View

US, PARTNER, THEM = "us", "partner", "them"


class Sight:
    """In a puzzle it is given all the `hands`."""

    def __init__(self, view: View, hands: Sequence[Cards] = ()) -> None:
        self.view, variant = view, view.variant
        self.hand, self.legal, self.trick = view.hand, view.legal, view.trick
        self.partner = variant.next_seat(view.seat, 2) if variant.has_partners else None
        to_come = range(1, len(variant.seats) - len(view.trick))
        self.later = [variant.next_seat(view.seat, steps) for steps in to_come]
        #: The cards that each other seat may hold.
        self.possible = hands or [
            (*up, *(card for card in view.unseen if suit_of(card) not in voids))
            for up, voids in zip(view.face_up, view.voids, strict=True)
        ]
        #: The cards in the other three hands.
        self.out = view.shown + view.unseen
        self.pot = sum(map(thirds_of, view.trick))
        self.is_discarding = bool(view.trick) and not in_suit(view.hand, view.trick[0])
        #: Who is certain to take the trick after each card, unless our partner overtakes us.
        self.takers = {card: self._taker(card) for card in self.legal}

    def holder(self, card: Card) -> int:
        """The seat that holds the trick once `card` is on it."""
        return self.view.holder_after(card)

    def _taker(self, card: Card) -> str | None:
        view, holder = self.view, self.holder(card)
        top = (*view.trick, card)[(holder - view.trick_leader) % len(view.variant.seats)]
        ours = holder in (view.seat, self.partner)
        for seat in self.later:
            if (seat == self.partner) != ours and above(self.possible[seat], top):
                return None
        return US if holder == view.seat else PARTNER if ours else THEM

    def answers_busso(self, card: Card) -> bool:
        """Is this our highest card in the suit that our partner has just called for?"""
        view = self.view
        called = (
            view.trick and view.trick_leader == self.partner and view.signals[-1:] == ("busso",)
        )
        return bool(called) and in_suit(view.hand, view.trick[0])[-1:] == (card,)

    def returns_suit(self, card: Card) -> bool:
        """Is this a lead in the suit of our partner's latest *busso*?"""
        view = self.view
        said = zip(view.tricks, view.signals, strict=False)
        calls = [t.cards[0] for t, word in said if word == "busso" and t.leader == self.partner]
        return not view.trick and bool(in_suit(tuple(calls[-1:]), card))

    def threats(self, card: Card) -> Cards:
        """The cards above `card` that an opponent yet to play may hold, weakest first."""
        seats = (seat for seat in self.later if seat != self.partner)
        return above(tuple({each for seat in seats for each in self.possible[seat]}), card)

    def goes_ahead(self, card: Card) -> bool:
        return self.holder(card) == self.view.seat

    def wins(self, card: Card) -> bool:
        """Is it sure that no opponent takes the trick from this card?"""
        return self.takers[card] == US

    def is_top(self, card: Card) -> bool:
        return not above(self.out, card)

    def suit(self, card: Card) -> Cards:
        return in_suit(self.hand, card)

    def cards(self, test: Callable[[Card], object]) -> Cards:
        return tuple(filter(test, self.legal))

    def but(self, *cards: Card) -> Cards:
        return tuple(card for card in self.legal if card not in cards)
