"""A player's own mistakes as puzzles, which come back after longer and longer gaps.

Days are whole numbers from any origin: the core has no clock.
"""

from collections.abc import Iterable

from tressette_core.ai.thinking import Thinking
from tressette_core.claim import can_claim
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.moments import moments
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.puzzles.composing import MIN_CHOICES, Puzzle
from tressette_core.coach.puzzles.solver import hindsight
from tressette_core.rules import Rules
from tressette_core.table.match import Deal

#: The days before a drill comes back, by how many times running it has been solved.
GAPS = (1, 3, 7, 21)
#: An ending with more cards in hand than this is a calculation, not a pattern to remember.
MOST_CARDS = 7


def find_drill(deal: Deal, verdicts: Iterable[Verdict]) -> Thinking[tuple[Puzzle, str] | None]:
    """Seat 0's most instructive mistake that can be solved, as a puzzle, with its idea.

    An estimated mistake must lose a point with the cards open too, and the coach's card none.
    """
    for verdict in moments(verdicts) if coaching_of(deal.rules.game).themes else ():
        if not (verdict.mistake and verdict.idea):
            continue
        before = _plainly(deal, verdict.play)
        held = len(before.position.hands[0])
        if verdict.exact and held <= MOST_CARDS and not can_claim(before.view(0)):
            return Puzzle(before, int(verdict.value(verdict.best)), verdict.best), verdict.idea
        values = (yield from hindsight(before)) if held >= MIN_CHOICES else None
        if values and values[verdict.card] < values[verdict.best] == max(values.values()):
            return Puzzle(before, values[verdict.best], verdict.best), verdict.idea
    return None


def _plainly(deal: Deal, play_count: int) -> Deal:
    """The deal after so many plays, without the house rules that no puzzle has."""
    target, accusi, coda, game, *_ = deal.rules
    return deal._replace(rules=Rules(target, accusi, coda, game)).rewound(play_count)


def due(made: int, tries: Iterable[tuple[int, bool]]) -> int | None:
    """The day on which a drill is next due, after each `(day, solved)`; None once it is learnt.

    The tries may come in any order, as from two devices. A success counts only once it is due.

    >>> due(10, []), due(10, [(11, True)]), due(10, [(11, True), (14, False)])
    (11, 14, 15)
    """
    running, day_due = 0, made + GAPS[0]
    for day, solved in sorted(tries):
        if not solved or day >= day_due:
            running = running + 1 if solved else 0
            if running == len(GAPS):
                return None
            day_due = day + GAPS[running]
    return day_due
