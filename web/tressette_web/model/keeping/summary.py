"""What lists and statistics need of a game, so that they never replay the history."""

from typing import NamedTuple

from tressette_core.cards import strength_of
from tressette_core.rules import DEAL_POINTS, TOP_RANKS
from tressette_core.table.match import Deal
from tressette_web.model.modes import Mode
from tressette_web.model.table.game import Game
from tressette_web.model.table.sitting import Result
from tressette_web.model.table.turning import US, YOU, turned_match

RESULTS = tuple(each.value for each in Result)
#: In the id of a copy that went another way than the one that counts, after the id of the match.
SPARE = "-copy-"
#: A deal abandoned with so many tricks played is rated as if the other side took the rest.
FORFEIT_TRICKS = 5


class Summary(NamedTuple):
    id: str
    mode: Mode
    level: str  # the lowest used
    time: int  # for its date only
    order: int
    run: str
    result: str
    score: list[int]  # of a daily deal that is over, the card points: its goal has no accusi
    aided: bool
    linked: bool
    deals: int  # those that are over, and in which every card was dealt or drawn
    top_cards: list[int]  # the Aces, 2s and 3s that the player had in them
    costs: list[float]  # of the unaided deals
    label: str  # a daily deal's date
    #: Card points less the next side's, in the `rated` deals. Version 1 did not keep it.
    edge: int | None
    missed: list[str]  # the ideas, once for each mistake
    goal: int | None  # of a practice deal
    rated: int  # the unaided deals that were played to the last card, or forfeited
    trick: int = 0  # of a deal left unfinished, the one that it had reached

    @property
    def counts(self) -> bool:
        """Does it belong in the statistics?"""
        is_apart = self.mode.is_practice or self.mode.is_live or self.mode.is_set
        return not (is_apart or self.linked or is_spare(self.id))


def is_spare(game_id: str) -> bool:
    return SPARE in game_id


def match_of(game_id: str) -> str:
    """The id that all copies of a match go back to."""
    return game_id.partition(SPARE)[0]


def summarise(game: Game) -> Summary:
    match = turned_match(game.match, game.seat)
    dealt = [deal for deal in match.deals if deal.is_over and not deal.position.stock]
    had = [strength_of(card) for deal in dealt for card in _cards_had(deal)]
    unaided = {index: deal for index, deal in enumerate(match.deals) if index not in game.aided}
    # A deal stopped by going out says too little of either side.
    whole = (deal.position.points for deal in unaided.values() if deal.position.is_over)
    edges = [points[US] - points[US + 1] for points in whole]
    last = match.deal.position
    tricks = len(last.tricks)
    is_left = game.result is Result.ABANDONED and not match.deal.is_over
    if is_left and tricks >= FORFEIT_TRICKS and len(match.deals) - 1 in unaided:
        edges.append(2 * last.points[US] - DEAL_POINTS)
    return Summary(
        game.id,
        game.mode,
        game.level if game.mode.is_ranked else game.lowest_level or game.level,
        game.ended or game.started,
        game.order,
        game.run,
        game.result.value,
        list((game.day and match.deal.points) or match.score),
        bool(game.aided),
        game.linked,
        len(dealt),
        [had.count(strength) for strength in TOP_RANKS],
        [cost for index, cost in enumerate(game.costs) if cost is not None and index in unaided],
        game.day,
        sum(edges),
        [idea for ideas in game.missed for idea in ideas],
        game.aim.goal if game.aim else None,
        len(edges),
        0 if match.deal.is_over else tricks + 1,
    )


def _cards_had(deal: Deal) -> tuple[int, ...]:
    position = deal.position
    return *position.hands[YOU], *(trick.played_by(YOU) for trick in position.tricks)
