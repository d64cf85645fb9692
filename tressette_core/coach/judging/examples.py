"""An estimated cost put to the test: both cards played out in layouts of the hidden cards.

A layout is imagined from the mover's View, and is not the real one. It shows how the points are
typically lost, and proves nothing.
"""

from random import Random
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach.games import coaching_of
from tressette_core.coach.judging.advice import Advice, advise
from tressette_core.coach.judging.imagining import Imagined, imagine, played_on
from tressette_core.coach.judging.solved_layouts import corrected
from tressette_core.coach.odds.estimate import Odds, odds_of
from tressette_core.coach.reasons.lines import Line, Spoils, line_between
from tressette_core.coach.reasons.reason import Reason
from tressette_core.coach.reasons.suits import is_ace
from tressette_core.rules import Move
from tressette_core.view import View

#: After so many layouts any loss will do; after so many more there is no example.
CHOOSY, PATIENT = 12, 48
#: What goes in each of so many layouts that lose is taken to be the cause.
WITNESSES = 3


class Example(NamedTuple):
    start: Imagined  # with the mover to play
    better: Line
    worse: Line
    loss: int  # the points between the two; 0 where they are told apart by who wins the match


class Trials:
    """The cards of one position beside the best. The same position always gets the same layouts."""

    def __init__(self, view: View, advice: Advice) -> None:
        self._view, self._advice = view, advice
        self._rng = Random(f"{view.dealt} {view.plays}")
        self._odds: Odds | None = None
        #: Each layout, the seed of the play in it, and its end after the best card.
        self._layouts: list[tuple[Imagined, float, Imagined]] = []

    def bear_out(self, card: Card) -> Thinking[bool]:
        """Does `card` lose anything in any layout? If so, it has an `example`."""
        for index in range(PATIENT):
            if (yield from self._loss_in(index, card)):
                return True
        return False

    def example(self, card: Card) -> Thinking[Example | None]:
        """A layout in which it loses about its cost, or the match where that is at stake."""
        cost, found = self._advice.cost(card), list[Example]()
        typical = 0 if self._advice.chances else max(1, round(cost))
        for index in range(PATIENT):
            if shown := (yield from self._loss_in(index, card)):
                found.append(shown)
            if found and (index + 1 >= CHOOSY or found[-1].loss == typical):
                break
        return min(found, key=lambda each: abs(each.loss - cost), default=None)

    def cause(self, card: Card) -> Thinking[Reason | None]:
        """The Ace or the last trick that `card` costs, in the first layouts where it loses."""
        lost: list[Spoils] = []
        for index in range(PATIENT):
            if len(lost) < WITNESSES and (shown := (yield from self._loss_in(index, card))):
                lost.append(shown.better.beyond(shown.worse))
        if not lost:
            return None
        best = self._advice.best
        for ace in filter(is_ace, lost[0].cards):
            if all(ace in each.cards for each in lost):
                idea = "save_ace" if ace in self._view.hand else "take_points"
                return Reason("costs_ace", card, best, ace, idea=idea)
        is_last = all(each.last_trick for each in lost)
        return Reason("costs_last_trick", card, best, idea="keep_last") if is_last else None

    def _loss_in(self, index: int, card: Card) -> Thinking[Example | None]:
        view, advice = self._view, self._advice
        if index == len(self._layouts):
            self._odds = self._odds or (yield from odds_of(view))
            start, seed = imagine(self._odds, self._rng), self._rng.random()
            end = yield from played_on(start, Move(advice.best, advice.signal), seed)
            self._layouts.append((start, seed, end))
        start, seed, better = self._layouts[index]
        # A signal is judged apart, so the card goes with a true one.
        signal = coaching_of(view.rules.game).method.true_signal(view, card)
        worse = yield from played_on(start, Move(card, signal), seed)
        lines = [line_between(start.position, end.position) for end in (better, worse)]
        if advice.chances:
            side = view.variant.side_of(view.seat)
            is_lost = _outcome(better, side) > _outcome(worse, side)
            return Example(start, lines[0], lines[1], 0) if is_lost else None
        gap = lines[0].points - lines[1].points
        loss = -gap if view.variant.lowest_wins else gap
        return Example(start, lines[0], lines[1], loss) if loss > 0 else None


def example(view: View, card: Card) -> Thinking[Example | None]:
    advice = yield from corrected(view, (yield from advise(view)))
    return (yield from Trials(view, advice).example(card))


def _outcome(end: Imagined, side: int) -> int:
    return 0 if end.winner is None else 1 if end.winner == side else -1
