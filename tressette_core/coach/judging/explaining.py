"""The one reason that is given for a card, or against it: a maxim, or else a plainer claim."""

from tressette_core.cards import Card
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging import stakes
from tressette_core.coach.judging.advice import Advice
from tressette_core.coach.reasons.reason import Reason
from tressette_core.view import View


def merit(view: View, advice: Advice, card: Card, signal: str = "") -> Reason:
    """Why `card`, which is not blamed, is worth playing."""
    method = coaching_of(view.rules.game).method
    if advice.exact and len(view.legal) > 1:
        return secured(advice.values, card)
    reason = (
        (stakes.merit(view, advice.chances, card) if advice.chances else None)
        or method.merit(view, card, advice.costs)
        or Reason("sound_estimate" if advice.costs[card] else "best_estimate", card)
    )
    return reason._replace(signal=signal, tells=method.tells(view, card, signal))


def secured(values: dict[Card, float] | dict[Card, int], card: Card) -> Reason:
    """What a best card of a solved ending makes sure of."""
    equals = sum(each == values[card] for each in values.values())
    kind = "all_equal" if equals == len(values) else "only_way" if equals == 1 else "secures"
    return Reason(kind, card, number=int(values[card]))


def fault(view: View, advice: Advice, card: Card, best: Card) -> Reason:
    """Why `card` is estimated to do worse than `best`."""
    if advice.chances:
        return stakes.fault(view, card, best)
    kind = "heavier_estimate" if view.variant.lowest_wins else "worse_estimate"
    reason = coaching_of(view.rules.game).method.fault(view, card, best, advice.costs)
    return reason or Reason(kind, card, best)
