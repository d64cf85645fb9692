"""Playing an open ending for a goal: a slip is told at once, and can be taken back."""

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.coach.hint import hint
from tressette_core.coach.lines import play_out
from tressette_core.coach.puzzles import within_reach
from tressette_core.rules import Move
from tressette_core.table.match import Deal
from tressette_web.flow import turns
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.cast import YOU
from tressette_web.model.game import Game
from tressette_web.model.state import Caption
from tressette_web.words import reasons


def first_slip(game: Game) -> Thinking[int | None]:
    """Where in the plays stands the player's card that gave the goal away."""
    goal = (game.aim and game.aim.goal) or 0
    if not (yield from within_reach(game.deal, goal)):
        for index in game.your_plays:
            if not (yield from within_reach(game.deal.rewound(index + 1), goal)):
                return index
    return None


def best_moves(deal: Deal) -> Thinking[list[Move]]:
    """The rest of the deal, as the computer would play both hands."""
    if deal.is_over:
        return []
    view, table = deal.view(deal.position.turn), endgame.Table()
    line = yield from play_out(view, (yield from endgame.best_card(view, table)), table)
    return [Move(card) for card in line.cards]


def say(session: Session, caption: Caption) -> None:
    """A screen reader hears it only when it changes."""
    if caption != session.state.caption:
        session.teach(caption)


@action("take-back")
def take_back(session: Session, _: str) -> None:
    async def rewind() -> Game:
        return await _before_the_slip(session, game)

    game = session.state.game
    if "solution" in game.mode.aids:
        turns.prepare(session, rewind, is_quick=True)


@action("solution")
def show_solution(session: Session, _: str) -> None:
    async def show() -> None:
        rewound = await _before_the_slip(session, game)
        moves = await session.work(best_moves(rewound.deal))
        is_ours = rewound.deal.position.turn == YOU
        advice = await session.work(hint(rewound.deal.view(YOU))) if is_ours else None
        turns.sit_down(session, rewound)
        turns.make(session, *moves)
        session.teach(Caption(reasons.advice(advice, session.words)) if advice else None)

    game = session.state.game
    if "solution" in game.mode.aids and not game.deal.is_over:
        session.start_flow(show())


async def _before_the_slip(session: Session, game: Game) -> Game:
    slip = await session.work(first_slip(game))
    deal = game.deal if slip is None else game.deal.rewound(slip)
    return game._replace(match=game.match.with_deal(deal), aided=True, ended=None)
