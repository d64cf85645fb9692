"""What speaks for a card, as far as this trick and this hand show it."""

from collections.abc import Iterator

from tressette_core.cards import Card, thirds_of
from tressette_core.coach.reasons.reason import Reason
from tressette_core.coach.reasons.suits import LONG_SUIT, above, ace_of, is_ace
from tressette_core.coach.two.facts import Facts
from tressette_core.view import View


def merits(view: View, card: Card) -> Iterator[Reason]:
    """Every claim that is true of `card`, the most telling first."""
    facts = Facts(view)
    if len(facts.legal) == 1:
        yield Reason("only_card", card)
    if is_ace(card) and facts.wins(card):
        yield Reason("banks_ace", card)
    if facts.led is None:
        yield from _of_lead(facts, card)
    elif facts.wins(card):
        yield from _of_taking(facts, facts.led, card)
    else:
        yield from _of_yielding(facts, facts.led, card)


def _of_lead(facts: Facts, card: Card) -> Iterator[Reason]:
    ace = ace_of(card)
    if facts.drops_ace(card):
        yield Reason("drops_ace", card, other=ace)
    if facts.forces_discard(card):
        yield Reason("forces_discard", card)
    if facts.wins(card):
        yield Reason("sure_winner", card)
    length = facts.length(card)
    if length >= LONG_SUIT and length == max(map(facts.length, facts.hand)):
        yield Reason("long_suit", card, number=length)
    if not thirds_of(card):
        yield Reason("cheap_lead", card)
    if card < ace and ace not in facts.possible:
        yield Reason("no_ace_to_fear", card, other=ace)


def _of_taking(facts: Facts, led: Card, card: Card) -> Iterator[Reason]:
    if is_ace(led):
        yield Reason("catches_ace", card, other=led)
    winners = above(facts.legal, led)
    if len(winners) > 1 and card == winners[0]:
        yield Reason("takes_cheaply", card)
    if thirds := thirds_of(led) + thirds_of(card):
        yield Reason("takes_thirds", card, number=thirds)
    yield Reason("takes_lead", card)


def _of_yielding(facts: Facts, led: Card, card: Card) -> Iterator[Reason]:
    if winners := above(facts.legal, led):
        yield Reason("holds_up", card, other=winners[0])
        return
    if not thirds_of(card):
        yield Reason("gives_nothing", card)
    elif thirds_of(card) == min(map(thirds_of, facts.legal)):
        yield Reason("gives_least", card)
    for cheaper in facts.legal:
        guarded = facts.unguarded_by(cheaper)
        if guarded is not None and ace_of(guarded) != ace_of(card):
            yield Reason("keeps_guard", card, other=guarded)
