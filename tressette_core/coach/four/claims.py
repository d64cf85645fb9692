"""What speaks for a card, or against one, at a table of four, as far as one seat's View proves it.

Each function yields every claim that is true, the most telling first.
"""

from collections.abc import Iterator

from tressette_core.cards import Card, thirds_of
from tressette_core.coach.equals import equals
from tressette_core.coach.four.sight import PARTNER, THEM, US, Sight
from tressette_core.coach.reasons.reason import Reason
from tressette_core.coach.reasons.suits import LONG_SUIT, above, in_suit, is_ace


def merits(sight: Sight, card: Card) -> Iterator[Reason]:
    view = sight.view
    if len(view.legal) == 1:
        yield Reason("only_card", card)
    elif equals(view, card) == view.legal:
        yield Reason("all_alike", card)
    yield from (_merits_losing if view.variant.lowest_wins else _merits_in_pairs)(sight, card)


def faults(sight: Sight, card: Card, best: Card) -> Iterator[Reason]:
    view = sight.view
    return (_faults_losing if view.variant.lowest_wins else _faults_in_pairs)(sight, card, best)


def _merits_in_pairs(sight: Sight, card: Card) -> Iterator[Reason]:
    view, taker = sight.view, sight.takers[card]
    if sight.answers_busso(card):
        yield Reason("answers_busso", card)
    if sight.returns_suit(card):
        yield Reason("returns_suit", card)
    if taker == US:
        yield Reason("banks_ace" if is_ace(card) else "beats_opponents", card)
    elif taker == PARTNER:
        yield Reason("loads_partner" if thirds_of(card) else "leaves_to_partner", card)
    elif view.trick and sight.holder(card) == view.seat:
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


def _faults_in_pairs(sight: Sight, card: Card, best: Card) -> Iterator[Reason]:
    view = sight.view
    after_card, after_best = sight.takers[card], sight.takers[best]
    if is_ace(card) and after_card == THEM and not is_ace(best):
        yield Reason("ace_given", card, best)
    if sight.answers_busso(best):
        yield Reason("busso_ignored", card, best)
    if sight.returns_suit(best) and not sight.returns_suit(card):
        yield Reason("suit_not_returned", card, best)
    if after_best == PARTNER and thirds_of(best) > thirds_of(card):
        yield Reason("partner_not_loaded", card, best)
    if after_best == PARTNER and sight.holder(card) == view.seat:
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
    if sight.is_master(card) and after_card == THEM:
        yield Reason("winner_thrown", card, best)


def _merits_losing(sight: Sight, card: Card) -> Iterator[Reason]:
    view = sight.view
    if sight.holder(card) != view.seat:
        yield Reason("sheds_points" if thirds_of(card) else "stays_under", card)
    elif not view.trick:
        out = in_suit(view.shown + view.unseen, card)
        if out and card < min(out):
            yield Reason("leads_lowest", card)
        if len(in_suit(view.hand, card)) == 1 < len(view.hand):
            yield Reason("empties_suit", card)
    elif card > min(view.legal) and all(sight.takers[each] == US for each in view.legal):
        yield Reason("takes_high", card)
    elif card > min(view.legal) and not any(map(thirds_of, view.trick)):
        yield Reason("spent_early", card)
    if sight.holder(card) == view.seat and sight.takers[card] is None:
        yield Reason("may_be_beaten", card)


def _faults_losing(sight: Sight, card: Card, best: Card) -> Iterator[Reason]:
    view = sight.view
    if sight.holder(best) != view.seat:
        if sight.holder(card) == view.seat:
            yield Reason("not_ducked", card, best)
        elif thirds_of(best) > thirds_of(card):
            yield Reason("points_not_shed", card, best)
    if not view.trick and sight.takers[card] == US and sight.takers[best] != US:
        yield Reason("winner_led", card, best)
    if above(view.hand, card).count(best):
        yield Reason("high_card_kept", card, best)
