"""How the game for two is coached."""

from tressette_core.ai import endgame
from tressette_core.ai.games import master_of
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import beginner
from tressette_core.ai.two.ending import best_card
from tressette_core.ai.two.opponent import deduce
from tressette_core.cards import Card, Cards
from tressette_core.coach.method import Costs, Weighed
from tressette_core.coach.reasons.reason import Reason
from tressette_core.coach.two.faults import faults
from tressette_core.coach.two.ideas import IDEAS
from tressette_core.coach.two.merits import merits
from tressette_core.view import View

#: Faults that settle an Ace in this very trick, so that no line is needed to prove their idea.
ACE_IDEAS = {
    "ace_given": "guard_ace",
    "ace_led_to_known": "guard_ace",
    "ace_not_caught": "catch_ace",
    "ace_not_dropped": "catch_ace",
}
#: An Ace is one point, and explains no estimate that is clearly more.
MOST_FOR_AN_ACE = 1.4


class MethodForTwo:
    ideas = IDEAS

    def weigh(self, view: View, table: endgame.Table) -> Thinking[Weighed]:
        """Master's values while there is a stock, and the solver's after that."""
        if view.stock_count:
            values = yield from master_of(view).values(view)
            return Weighed(max(values, key=values.__getitem__), values, exact=False)
        points = yield from endgame.solve(deduce(view), table)
        return Weighed((yield from best_card(view, table)), dict(points), exact=True)

    def natural_cards(self, view: View) -> Cards:
        ranks = {card: beginner.preference(view, card) for card in view.legal}
        return tuple(card for card, rank in ranks.items() if rank == min(ranks.values()))

    def merit(self, view: View, card: Card, costs: Costs) -> Reason | None:
        return next(merits(view, card), None)

    def fault(self, view: View, card: Card, best: Card, costs: Costs) -> Reason | None:
        reason = next(faults(view, card, best), None)
        if reason and costs[card] <= MOST_FOR_AN_ACE:
            return reason._replace(idea=ACE_IDEAS.get(reason.kind))
        return reason

    def true_signal(self, view: View, card: Card) -> str:
        return ""

    def tells(self, view: View, card: Card, signal: str) -> str:
        return ""
