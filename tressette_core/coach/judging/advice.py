"""The coach's opinion of a position, which hints and verdicts share so that they never disagree."""

from typing import NamedTuple

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging import stakes
from tressette_core.view import View


class Advice(NamedTuple):
    best: Card
    values: dict[Card, float]  # the card points that the mover's side ends with, after each card
    exact: bool
    signal: str = ""  # to say with `best`
    game: str = "two"
    #: Each card's chance of the match, where that and not the points sets the `values` apart.
    chances: dict[Card, float] | None = None

    @property
    def expected(self) -> float:
        return self.values[self.best]

    def cost(self, card: Card) -> float:
        gap = abs(self.expected - self.values[card])
        return gap if self.exact else coaching_of(self.game).calibration * gap

    @property
    def costs(self) -> dict[Card, float]:
        return {card: self.cost(card) for card in self.values}


def advise(view: View, table: endgame.Table | None = None) -> Thinking[Advice]:
    """Weigh each legal card of the seat to move. A shared `table` only saves work."""
    view.check_turn()
    game = view.rules.game
    coaching = coaching_of(game)
    weighed = yield from coaching.method.weigh(view, table or endgame.Table())
    if staked := (yield from stakes.for_the_match(view, weighed, coaching.threshold)):
        return Advice(*staked[0], game, staked[1])
    return Advice(*weighed, game)
