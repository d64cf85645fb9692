"""The ways of putting a value on each legal card."""

from typing import NamedTuple

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.view import View


class Weighed(NamedTuple):
    best: Card
    values: dict[Card, float]
    exact: bool
    signal: str = ""


def for_two(view: View, table: endgame.Table) -> Thinking[Weighed]:
    """Master's values while there is a stock, and the solver's after that."""
    if view.stock_count:
        from tressette_core.ai.two import master

        values = (yield from master.assess(view)).values
        return Weighed(max(values, key=values.__getitem__), values, exact=False)
    points = yield from endgame.solve(view.deduce(), table)
    return Weighed((yield from endgame.best_card(view, table)), dict(points), exact=True)


def for_four(view: View, _: endgame.Table) -> Thinking[Weighed]:
    """Master's own move, which keeps a partner's manners. No card is rated above it."""
    from tressette_core.ai.four import master

    best, signal = yield from master.think(view)
    values = yield from master.assess(view)
    no_better = max if view.variant.lowest_wins else min
    values = {card: no_better(value, values[best]) for card, value in values.items()}
    return Weighed(best, values, False, signal if view.has_signals else "")
