"""Where calling out or a cappotto is about to settle the match, cards are judged by its chance."""

from tressette_core.ai import match_chances
from tressette_core.ai.race import goals
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach.equals import levelled
from tressette_core.coach.method import Weighed
from tressette_core.coach.reasons.reason import Reason
from tressette_core.view import View

#: The points that stand for the whole match, so that a chance lost can be a cost like any other.
MATCH_WORTH = 3.0


def for_the_match(
    view: View, by_points: Weighed, threshold: float
) -> Thinking[tuple[Weighed, dict[Card, float]] | None]:
    """The cards weighed again, with each one's chance. None while points are the better guide."""
    chances = (yield from match_chances.match_chances(view, by_points.values)) or {}
    if not chances:
        return None
    chances = levelled(view, chances)
    sure, usual = goals.sure_results(view), by_points.best
    most = max(chances.values())
    is_settled = most in (0, 1) and view.rules.out
    risky = [card for card in chances if _cost(most, chances[card], threshold) >= threshold]
    if not (sure or is_settled or risky or goals.is_race(view)):
        return None
    # At a table of four the usual card is Master's, which runs the race and keeps its manners.
    best = usual
    if is_settled or usual in risky or (goals.is_race(view) and view.variant.has_stock):
        best = max(chances, key=lambda card: (sure.get(card) == 1, chances[card], card == usual))
    chances = {card: min(chance, chances[best]) for card, chance in chances.items()}
    top = by_points.values[best]
    values = {card: top - _cost(chances[best], each, threshold) for card, each in chances.items()}
    return Weighed(best, values, False, by_points.signal if best == usual else ""), chances


def _cost(most: float, chance: float, threshold: float) -> float:
    """To give up the last hope is a mistake, however slight the hope was."""
    cost = MATCH_WORTH * (most - chance)
    return max(cost, threshold) if chance == 0 < most else cost


def merit(view: View, chances: dict[Card, float], card: Card) -> Reason | None:
    """None where every card has the same chance, or this one is not the best."""
    if goals.sure_results(view).get(card) == 1:
        return Reason("goes_out", card)
    if not min(chances.values()) < chances[card] == max(chances.values()):
        return None
    return Reason(
        "wins_match" if match_chances.is_exact(view) and chances[card] == 1 else "best_chance", card
    )


def fault(view: View, card: Card, best: Card) -> Reason:
    sure = goals.sure_results(view)
    if sure.get(best) == 1:
        return Reason("out_missed", card, best)
    return Reason("lets_them_out" if sure.get(card) == 0 else "chance_lost", card, best)
