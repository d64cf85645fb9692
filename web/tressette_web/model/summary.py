"""What lists and statistics need of a game, so that they never replay the history."""

from typing import NamedTuple

from tressette_core.cards import strength_of
from tressette_core.rules import TOP_RANKS
from tressette_web.model.game import Game
from tressette_web.model.modes import Mode
from tressette_web.model.sitting import Result
from tressette_web.model.turning import US, YOU, turned_match

RESULTS = tuple(each.value for each in Result)


class Summary(NamedTuple):
    id: str
    mode: Mode
    level: str  # the lowest used
    time: int  # for its date only
    order: int
    run: str
    result: str
    score: list[int]
    aided: bool
    linked: bool
    deals: int  # finished ones
    top_cards: list[int]  # the Aces, 2s and 3s that the player had in them
    costs: list[float]
    label: str  # a daily deal's date
    #: The card points of the player's side less the next side's. Version 1 did not keep it.
    edge: int | None
    missed: list[str]  # the ideas, once for each mistake
    goal: int | None  # of a practice deal

    @property
    def counts(self) -> bool:
        """Does it belong in the statistics?"""
        return not self.mode.is_practice and not self.linked


def summarise(game: Game) -> Summary:
    match = turned_match(game.match, game.seat)
    finished = [deal for deal in match.deals if deal.is_over]
    had = [strength_of(t.played_by(YOU)) for deal in finished for t in deal.position.tricks]
    return Summary(
        game.id,
        game.mode,
        game.level if game.mode.is_ranked else game.lowest_level or game.level,
        game.ended or game.started,
        game.order,
        game.run,
        game.result.value,
        list(match.score),
        game.aided,
        game.linked,
        len(finished),
        [had.count(strength) for strength in TOP_RANKS],
        [cost for cost in game.costs if cost is not None],
        game.day,
        sum(deal.position.points[US] - deal.position.points[US + 1] for deal in finished),
        [idea for ideas in game.missed for idea in ideas],
        game.aim.goal if game.aim else None,
    )
