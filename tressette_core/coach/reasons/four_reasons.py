"""What speaks for a card, or against one, at a table of four, as far as one seat's View proves it.

Each function yields every claim that is true, the most telling first.
"""

from collections.abc import Iterator

from tressette_core.cards import Card, Cards, suit_of, thirds_of
from tressette_core.coach.reasons.facts import above, in_suit, is_ace
from tressette_core.coach.reasons.merits import LONG_SUIT
from tressette_core.coach.reasons.reason import Reason
from tressette_core.rules import trick_winner
from tressette_core.view import View

US, PARTNER, THEM = "us", "partner", "them"


class Outlook:
    """Questions about the trick that the seat to move plays to."""

    def __init__(self, view: View) -> None:
        self.view = view
        variant = view.variant
        self.partner = variant.next_seat(view.seat, 2) if variant.has_partners else None
        to_come = range(1, len(variant.seats) - len(view.trick))
        self.later = [variant.next_seat(view.seat, steps) for steps in to_come]

    def _may_hold(self, seat: int) -> Cards:
        view = self.view
        hidden = (card for card in view.unseen if suit_of(card) not in view.voids[seat])
        return (*view.face_up[seat], *hidden)

    def holder(self, card: Card) -> int:
        """The seat that holds the trick once `card` is on it."""
        view = self.view
        return trick_winner((*view.trick, card), view.trick_leader, len(view.variant.seats))

    def taker(self, card: Card) -> str | None:
        """Who is certain to take the trick after `card`, unless our partner overtakes us."""
        view, holder = self.view, self.holder(card)
        top = (*view.trick, card)[(holder - view.trick_leader) % len(view.variant.seats)]
        ours = holder in (view.seat, self.partner)
        for seat in self.later:
            if (seat == self.partner) != ours and above(self._may_hold(seat), top):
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


def merits(view: View, card: Card) -> Iterator[Reason]:
    outlook = Outlook(view)
    if len(view.legal) == 1:
        yield Reason("only_card", card)
    elif _are_alike(view):
        yield Reason("all_alike", card)
    yield from (_merits_losing if view.variant.lowest_wins else _merits_in_pairs)(outlook, card)


def faults(view: View, card: Card, best: Card) -> Iterator[Reason]:
    outlook = Outlook(view)
    return (_faults_losing if view.variant.lowest_wins else _faults_in_pairs)(outlook, card, best)


def _are_alike(view: View) -> bool:
    """Are the legal cards of one suit and worth, with no card of another between them?"""
    low, high = view.legal[0], view.legal[-1]
    between = (low < card < high for card in (*view.shown, *view.unseen, *view.trick))
    is_one_kind = suit_of(low) == suit_of(high) and len(set(map(thirds_of, view.legal))) == 1
    return is_one_kind and not any(between)


def _merits_in_pairs(outlook: Outlook, card: Card) -> Iterator[Reason]:
    view, taker = outlook.view, outlook.taker(card)
    if outlook.answers_busso(card):
        yield Reason("answers_busso", card)
    if outlook.returns_suit(card):
        yield Reason("returns_suit", card)
    if taker == US:
        yield Reason("banks_ace" if is_ace(card) else "beats_opponents", card)
    elif taker == PARTNER:
        yield Reason("loads_partner" if thirds_of(card) else "leaves_to_partner", card)
    elif view.trick and outlook.holder(card) == view.seat:
        yield Reason("goes_ahead", card)
    length = len(in_suit(view.hand, card))
    longest = max(len(in_suit(view.hand, each)) for each in view.hand)
    if not view.trick and length == longest >= LONG_SUIT:
        yield Reason("long_suit", card, number=length)
    if not thirds_of(card):
        yield Reason("risks_nothing" if view.trick else "cheap_lead", card)
    elif view.trick and card == min(view.legal, key=lambda each: (thirds_of(each), each % 10)):
        yield Reason("cheapest", card)
    if not view.trick and (higher := above(view.hand, card)):
        yield Reason("leads_under", card, other=higher[-1])


def _faults_in_pairs(outlook: Outlook, card: Card, best: Card) -> Iterator[Reason]:
    view = outlook.view
    after_card, after_best = outlook.taker(card), outlook.taker(best)
    if is_ace(card) and after_card == THEM and not is_ace(best):
        yield Reason("ace_given", card, best)
    if outlook.answers_busso(best):
        yield Reason("busso_ignored", card, best)
    if outlook.returns_suit(best) and not outlook.returns_suit(card):
        yield Reason("suit_not_returned", card, best)
    if after_best == PARTNER and thirds_of(best) > thirds_of(card):
        yield Reason("partner_not_loaded", card, best)
    if after_best == PARTNER and outlook.holder(card) == view.seat:
        yield Reason("partner_overtaken", card, best)
    if after_best == US and is_ace(best):
        yield Reason("ace_not_banked", card, best)
    if is_ace(card) and after_card is None and not is_ace(best):
        yield Reason("ace_risked", card, best)
    if after_best == US and after_card in (THEM, None):
        yield Reason("trick_left_open", card, best)
    if after_card == THEM and thirds_of(card) == 1 and not thirds_of(best):
        yield Reason("third_given", card, best)
    if above(view.hand, best).count(card):
        yield Reason("higher_card_spent", card, best)
    if not above(view.shown + view.unseen, card) and after_card == THEM:
        yield Reason("winner_thrown", card, best)


def _merits_losing(outlook: Outlook, card: Card) -> Iterator[Reason]:
    view = outlook.view
    if outlook.holder(card) != view.seat:
        yield Reason("sheds_points" if thirds_of(card) else "stays_under", card)
    elif not view.trick:
        out = in_suit(view.shown + view.unseen, card)
        if out and card < min(out):
            yield Reason("leads_lowest", card)
        if len(in_suit(view.hand, card)) == 1 < len(view.hand):
            yield Reason("empties_suit", card)
    elif card > min(view.legal) and all(outlook.taker(each) == US for each in view.legal):
        yield Reason("takes_high", card)
    elif card > min(view.legal) and not any(map(thirds_of, view.trick)):
        yield Reason("spent_early", card)
    if outlook.holder(card) == view.seat and outlook.taker(card) is None:
        yield Reason("may_be_beaten", card)


def _faults_losing(outlook: Outlook, card: Card, best: Card) -> Iterator[Reason]:
    view = outlook.view
    if outlook.holder(best) != view.seat:
        if outlook.holder(card) == view.seat:
            yield Reason("not_ducked", card, best)
        elif thirds_of(best) > thirds_of(card):
            yield Reason("points_not_shed", card, best)
    if not view.trick and outlook.taker(card) == US and outlook.taker(best) != US:
        yield Reason("winner_led", card, best)
    if above(view.hand, card).count(best):
        yield Reason("high_card_kept", card, best)
