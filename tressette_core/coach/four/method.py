"""How a game of four is coached."""

from random import Random
from typing import NamedTuple

from tressette_core.ai.card_sets import cards_in, mask_of
from tressette_core.ai.endgame import Table
from tressette_core.ai.four import beginner, manners
from tressette_core.ai.four.ledger import WORDS, ledger_of
from tressette_core.ai.games import master_of
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, Cards
from tressette_core.coach.four import claims, signals
from tressette_core.coach.four.maxims import Maxim, broken, kept
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.method import Costs, Weighed
from tressette_core.coach.reasons.reason import Reason
from tressette_core.view import View


class MethodForFour(NamedTuple):
    maxims: tuple[Maxim, ...]  # the most telling first

    @property
    def ideas(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(maxim.idea for maxim in self.maxims))

    def weigh(self, view: View, table: Table) -> Thinking[Weighed]:
        """Master's own move, which keeps a partner's manners. No card is rated above it."""
        master = master_of(view)
        best, signal = yield from master.think(view, Random(0))
        values = yield from master.values(view)
        no_better = max if view.variant.lowest_wins else min
        values = {card: no_better(value, values[best]) for card, value in values.items()}
        return Weighed(best, values, False, signal if view.has_signals else "")

    def natural_cards(self, view: View) -> Cards:
        return tuple(cards_in(beginner.natural_cards(ledger_of(view), mask_of(view.hand))))

    def merit(self, view: View, card: Card, costs: Costs) -> Reason | None:
        sight = Sight(view)
        maxim = kept(self.maxims, sight, card, costs, is_about_card=True)
        return maxim or next(claims.merits(sight, card), None)

    def fault(self, view: View, card: Card, best: Card, costs: Costs) -> Reason | None:
        sight = Sight(view)
        maxim = broken(self.maxims, sight, card, best)
        return maxim or next(claims.faults(sight, card, best), None)

    def true_signal(self, view: View, card: Card) -> str:
        return WORDS[manners.honest_word(ledger_of(view), mask_of(view.hand), card)]

    def tells(self, view: View, card: Card, signal: str) -> str:
        return signals.told(Sight(view), card, signal)
