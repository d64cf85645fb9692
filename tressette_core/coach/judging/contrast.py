"""What a good card has over the bad one that a beginner would most likely play."""

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import beginner
from tressette_core.cards import Card
from tressette_core.coach.judging.advice import Advice
from tressette_core.coach.reasons.ideas import prove
from tressette_core.coach.reasons.lines import play_out
from tressette_core.coach.reasons.reason import Proof
from tressette_core.view import View

MOST_COMPARED = 3


def temptations(view: View, advice: Advice) -> list[Card]:
    """The cards that cost something, the most natural first."""
    costly = filter(advice.cost, view.legal)
    return sorted(costly, key=lambda card: beginner.preference(view, card))


def is_instinctive(view: View, card: Card) -> bool:
    """Could a beginner's rules pick this card?"""
    if not view.variant.has_stock:
        from tressette_core.ai.four.beginner import natural_cards
        from tressette_core.ai.four.ledger import ledger_of
        from tressette_core.ai.two.features import mask_of

        return bool(natural_cards(ledger_of(view), mask_of(view.hand)) >> card & 1)
    ranks = {each: beginner.preference(view, each) for each in view.legal}
    return ranks[card] == min(ranks.values())


def idea_behind(view: View, advice: Advice, table: endgame.Table) -> Thinking[Proof | None]:
    """The idea that the best card of an ending has, and a tempting one misses."""
    if tempting := temptations(view, advice)[:MOST_COMPARED]:
        better = yield from play_out(view, advice.best, table)
        for card in tempting:
            if proof := prove(view, better, (yield from play_out(view, card, table))):
                return proof
    return None
