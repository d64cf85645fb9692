"""Playing an open ending for a goal: a slip is told at once, and can be taken back."""

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.puzzles.composing import within_reach
from tressette_core.coach.puzzles.solver import Solver
from tressette_core.rules import Move
from tressette_core.table.match import Deal
from tressette_web.flow.learning import practising
from tressette_web.flow.registry import act, action
from tressette_web.flow.session import Session
from tressette_web.flow.table import turns
from tressette_web.model.state import Caption
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import YOU
from tressette_web.words import reasons


def first_slip(sitting: Sitting) -> Thinking[int | None]:
    """Where in the plays stands the player's card that gave the goal away."""
    goal = (sitting.aim and sitting.aim.goal) or 0
    if not (yield from within_reach(sitting.deal, goal)):
        for index in sitting.your_plays:
            if not (yield from within_reach(sitting.deal.rewound(index + 1), goal)):
                return index
    return None


def best_moves(deal: Deal) -> Thinking[list[Move]]:
    """The rest of the deal, with no error from any hand."""
    if deal.is_over:
        return []
    line = yield from Solver().line(deal)
    return [Move(card) for card in line.cards]


def best_reply(deal: Deal) -> Thinking[Move]:
    """With the cards open, every seat of the computer's plays by all of them."""
    return Move((yield from Solver().best_card(deal)))


def say(session: Session, caption: Caption) -> None:
    """A screen reader hears it only when it changes."""
    if caption != session.state.caption:
        session.speech.teach(caption)


@action("take-back")
def take_back(session: Session, _: str) -> None:
    async def rewind() -> None:
        practising.rewind(session, await _before_the_slip(session, sitting))

    sitting = session.state.sitting
    if "solution" in sitting.mode.aids:
        turns.take_over_with(session, rewind())


@action("solution")
def show_solution(session: Session, _: str) -> None:
    async def show() -> None:
        play_count = await _before_the_slip(session, sitting)
        deal = sitting.deal.rewound(play_count)
        moves = await session.work.sliced(best_moves(deal))
        advice = (
            await session.work.sliced(Solver().hint(deal)) if deal.position.turn == YOU else None
        )
        practising.play_solution(session, play_count, moves)
        session.speech.teach(Caption(reasons.advice(advice, session.words)) if advice else None)

    sitting = session.state.sitting
    if "solution" in sitting.mode.aids and not sitting.is_deal_over:
        act(session, "helped")
        turns.take_over_with(session, show())


async def _before_the_slip(session: Session, sitting: Sitting) -> int:
    slip = await session.work.sliced(first_slip(sitting))
    return len(sitting.view.plays) if slip is None else slip
