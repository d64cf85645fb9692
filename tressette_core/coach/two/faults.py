"""What is wrong with a card, beside a better one, as far as this trick and this hand show it.

Each function yields every claim that is true of the pair, the most telling first.
"""

from collections.abc import Iterator

from tressette_core.cards import Card, suit_of, thirds_of
from tressette_core.coach.reasons.reason import Reason
from tressette_core.coach.reasons.suits import above, ace_of, is_ace
from tressette_core.coach.two.facts import Facts
from tressette_core.view import View


def faults(view: View, card: Card, best: Card) -> Iterator[Reason]:
    facts = Facts(view)
    if facts.led is None:
        yield from _of_lead(facts, card, best)
    elif facts.wins(card):
        yield from _of_taking(facts, card, best)
    else:
        yield from _of_yielding(facts, facts.led, card, best)


def _of_lead(facts: Facts, card: Card, best: Card) -> Iterator[Reason]:
    ace = ace_of(card)
    other_suit = suit_of(card) != suit_of(best)
    if is_ace(card) and not facts.wins(card):
        if takers := above(facts.certain, card):
            yield Reason("ace_led_to_known", card, best, takers[0])
        yield Reason("ace_led_at_risk", card, best, above(facts.possible, card)[0])
    if facts.drops_ace(best) and not facts.drops_ace(card):
        yield Reason("ace_not_dropped", card, best, ace_of(best))
    if card < ace and ace in facts.certain and (other_suit or best > ace):
        yield Reason("lets_ace_home", card, best, ace)
    yield from _spent_catcher(facts, card, best)
    yield from _unguarding(facts, card, best)
    if is_ace(best) and facts.wins(best) and not is_ace(card):
        yield Reason("ace_not_banked", card, best)
    if facts.wins(best) and not facts.wins(card):
        yield Reason("winner_not_cashed", card, best)
    if card < ace and ace in facts.possible and other_suit and ace_of(best) not in facts.possible:
        yield Reason("may_let_ace_home", card, best, ace)
    if facts.forces_discard(best) and not facts.forces_discard(card):
        yield Reason("discard_not_forced", card, best)
    if facts.is_top(card) and not facts.is_top(best):
        yield Reason("winner_spent", card, best)
    if not facts.wins(card) and thirds_of(card) == 1 and not thirds_of(best):
        yield Reason("third_at_risk", card, best, above(facts.possible, card)[0])
    if facts.length(best) > facts.length(card):
        yield Reason("shorter_suit_led", card, best, number=facts.length(best))
    if other_suit and card < ace and ace in facts.hand and not facts.is_top(ace):
        yield Reason("led_from_ace", card, best, ace)
    if not other_suit and card > best:
        yield Reason("higher_card_spent", card, best)
    if (takers := above(facts.certain, card)) and not above(facts.certain, best):
        yield Reason("led_to_known", card, best, takers[0])
    if facts.wins(card) and not facts.wins(best):
        yield Reason("lead_kept", card, best)


def _of_taking(facts: Facts, card: Card, best: Card) -> Iterator[Reason]:
    if is_ace(best) and facts.wins(best):
        yield Reason("ace_not_banked", card, best)
    yield from _spent_catcher(facts, card, best)
    if not facts.wins(best):
        yield Reason("lead_taken", card, best)
    elif card > best:
        yield Reason("overtaken", card, best)
    else:
        yield from _unguarding(facts, card, best)
        if thirds_of(best) == thirds_of(card) + 1:
            yield Reason("third_not_banked", card, best)


def _of_yielding(facts: Facts, led: Card, card: Card, best: Card) -> Iterator[Reason]:
    if is_ace(card) and not is_ace(best):
        yield Reason("ace_given", card, best)
    if facts.wins(best):
        if is_ace(led):
            yield Reason("ace_not_caught", card, best, led)
        if is_ace(best):
            yield Reason("ace_not_banked", card, best)
        yield Reason("trick_not_taken", card, best)
        return
    yield from _spent_catcher(facts, card, best)
    yield from _unguarding(facts, card, best)
    if facts.is_top(card) and not facts.is_top(best):
        yield Reason("winner_thrown", card, best)
    if thirds_of(card) == 1 and not thirds_of(best):
        yield Reason("third_given", card, best)
    if suit_of(card) == suit_of(best) and card > best:
        yield Reason("higher_card_spent", card, best)
    if facts.length(card) > facts.length(best):
        yield Reason("long_suit_cut", card, best, number=facts.length(card))


def _spent_catcher(facts: Facts, card: Card, best: Card) -> Iterator[Reason]:
    if facts.can_catch_ace(card) and not facts.can_catch_ace(best):
        yield Reason("catcher_spent", card, best, ace_of(card))


def _unguarding(facts: Facts, card: Card, best: Card) -> Iterator[Reason]:
    exposed = facts.unguarded_by(card)
    if exposed is not None and suit_of(best) != suit_of(card):
        yield Reason("unguards", card, best, exposed)
