"""The one reason that is given for a card, or against it: a maxim, or else a plainer claim."""

from tressette_core.cards import Card
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.advice import Advice
from tressette_core.coach.reasons import maxims, pairs_maxims
from tressette_core.coach.reasons.reason import Reason
from tressette_core.view import View


def merit(view: View, advice: Advice, card: Card, signal: str = "") -> Reason:
    """Why `card`, which is no mistake, is worth playing."""
    coaching = coaching_of(view.rules.game)
    if advice.exact and len(view.legal) > 1:
        return secured(advice.values, card)
    unexplained = Reason("sound_estimate" if advice.cost(card) else "best_estimate", card)
    reason = next(coaching.merits(view, card), unexplained)
    staked = None
    if advice.chances:
        from tressette_core.coach.judging import stakes

        staked = stakes.merit(view, advice.chances, card)
    if not coaching.maxims:
        return staked or reason
    sight, costs = maxims.Sight(view), {each: advice.cost(each) for each in view.legal}
    reason = staked or maxims.kept(coaching.maxims, sight, card, costs) or reason
    return reason._replace(signal=signal, tells=pairs_maxims.told(sight, card, signal))


def secured(values: dict[Card, float] | dict[Card, int], card: Card) -> Reason:
    """What a best card of a solved ending makes sure of."""
    equals = sum(each == values[card] for each in values.values())
    kind = "all_equal" if equals == len(values) else "only_way" if equals == 1 else "secures"
    return Reason(kind, card, number=int(values[card]))


def fault(view: View, advice: Advice, card: Card, best: Card) -> Reason:
    """Why `card` is estimated to do worse than `best`."""
    if advice.chances:
        from tressette_core.coach.judging import stakes

        return stakes.fault(view, card, best)
    coaching = coaching_of(view.rules.game)
    if coaching.maxims and (
        reason := maxims.broken(coaching.maxims, maxims.Sight(view), card, best)
    ):
        return reason
    kind = "heavier_estimate" if view.variant.lowest_wins else "worse_estimate"
    return next(coaching.faults(view, card, best), Reason(kind, card, best))
