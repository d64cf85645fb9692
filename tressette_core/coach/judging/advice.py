"""The coach's opinion of a position, which hints and verdicts share so that they never disagree."""

from typing import NamedTuple

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach.equals import levelled
from tressette_core.coach.games import coaching_of
from tressette_core.coach.grades import BEST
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
        return round(abs(self.expected - self.values[card]), 2)

    def grade(self, card: Card) -> str:
        """By its cost alone."""
        return coaching_of(self.game).bands.grade(self.cost(card))

    @property
    def costs(self) -> dict[Card, float]:
        """Those that a reason may rest on: one within the estimate's error counts as none."""
        return {card: 0 if self.grade(card) == BEST else self.cost(card) for card in self.values}


def advise(view: View, table: endgame.Table | None = None) -> Thinking[Advice]:
    """Weigh each legal card of the seat to move. A shared `table` only saves work."""
    view.check_turn()
    game = view.rules.game
    coaching = coaching_of(game)
    weighed = yield from coaching.method.weigh(view, table or endgame.Table())
    if not weighed.exact:
        top, values = weighed.values[weighed.best], levelled(view, weighed.values)
        values = {card: top + coaching.calibration * (each - top) for card, each in values.items()}
        weighed = weighed._replace(values=values)
    if worth := marafona_worth(view, weighed.best):
        values = {c: each - worth * (c != weighed.best) for c, each in weighed.values.items()}
        return Advice(*weighed._replace(values=values), game)
    if staked := (yield from stakes.for_the_match(view, weighed, coaching.bands.mistake)):
        return Advice(*staked[0], game, staked[1])
    return Advice(*weighed, game)


def marafona_worth(view: View, card: Card) -> float:
    """What leading `card` declares, in card points: of those, the other side loses as many."""
    if view.plays or not view.variant.has_trumps:
        return 0
    declared = view.variant.declared(view.dealt, view.rules, (card,), view.trumps)
    return sum(each.points for each in declared) / 2
