"""An estimated mistake made visible: both cards played out in one layout of the hidden cards.

The layout is imagined from the mover's View, and is not the real one. It shows how the points
are typically lost, and proves nothing.
"""

from random import Random
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.judging.advice import advise
from tressette_core.coach.judging.imagining import imagine, played_on
from tressette_core.coach.judging.verdict import Verdict
from tressette_core.coach.reasons.lines import Line, line_between
from tressette_core.rules import Move
from tressette_core.table.match import Deal
from tressette_core.view import View

#: After so many layouts any loss will do; after so many more there is no example.
CHOOSY, PATIENT = 12, 48


class Example(NamedTuple):
    start: Deal  # imagined, with the mover to play
    better: Line
    worse: Line
    loss: int  # the points between the two; 0 where they are told apart by who wins the match


def example(view: View, verdict: Verdict, signal: str = "") -> Thinking[Example | None]:
    """For a mistake made from `view`, with `signal`: a layout in which it loses about its cost.

    Where it was judged by the chance of the match, that is a layout in which it costs the match.

    The same play always gets the same example.
    """
    if not verdict.mistake:
        raise ValueError("only a mistake has an example")
    advice = yield from advise(view)
    rng, typical = Random(f"{view.dealt} {view.plays}"), max(1, round(verdict.cost))
    found: list[Example] = []
    for tried in range(1, PATIENT + 1):
        start, seed = (yield from imagine(view, rng)), rng.random()
        better = yield from played_on(start, Move(verdict.best, advice.signal), seed)
        worse = yield from played_on(start, Move(verdict.card, signal), seed)
        lines = [line_between(start.position, end.position) for end in (better, worse)]
        side = view.variant.side_of(view.seat)
        if verdict.chances:
            if _outcome(better, side) > _outcome(worse, side):
                return Example(start, lines[0], lines[1], 0)
            continue
        gap = lines[0].points - lines[1].points
        if (loss := -gap if view.variant.lowest_wins else gap) > 0:
            found.append(Example(start, lines[0], lines[1], loss))
        if found and (tried >= CHOOSY or found[-1].loss == typical):
            break
    return min(found, key=lambda each: abs(each.loss - verdict.cost), default=None)


def _outcome(end: Deal, side: int) -> int:
    return 0 if end.winner is None else 1 if end.winner == side else -1
