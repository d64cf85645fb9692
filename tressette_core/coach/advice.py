"""The coach's opinion of a position, which hints and verdicts share so that they never disagree."""

from typing import NamedTuple

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.view import View

#: What a card loses in play for each point that the network predicts. It must be fitted again
#: with new weights: see docs/coach.md.
CALIBRATION = 1.0
CALIBRATIONS = {"two": CALIBRATION, "pairs": 1.0, "perdere": 1.0}


class Advice(NamedTuple):
    best: Card
    values: dict[Card, float]  # the card points that the mover's side ends with, after each card
    exact: bool
    signal: str = ""  # to say with `best`
    game: str = "two"

    @property
    def expected(self) -> float:
        return self.values[self.best]

    def cost(self, card: Card) -> float:
        gap = abs(self.expected - self.values[card])
        return gap if self.exact else CALIBRATIONS[self.game] * gap


def advise(view: View, table: endgame.Table | None = None) -> Thinking[Advice]:
    """Weigh each legal card of the seat to move. A shared `table` only saves work."""
    if not view.legal:
        raise ValueError("it is not this seat's turn")
    if not view.variant.has_stock:
        return (yield from _advise_four(view))
    if view.stock_count:
        from tressette_core.ai import master  # a puzzle's hint needs no network

        values = (yield from master.assess(view)).values
        return Advice(max(values, key=values.__getitem__), values, exact=False)
    table = table or endgame.Table()
    points = yield from endgame.solve(view.deduce(), table)
    return Advice((yield from endgame.best_card(view, table)), dict(points), exact=True)


def _advise_four(view: View) -> Thinking[Advice]:
    """Master's own move, which keeps a partner's manners. No card is rated above it."""
    from tressette_core.ai.four import master

    best, signal = yield from master.think(view)
    values = yield from master.assess(view)
    no_better = max if view.variant.lowest_wins else min
    values = {card: no_better(value, values[best]) for card, value in values.items()}
    return Advice(best, values, False, signal, view.variant.name)
