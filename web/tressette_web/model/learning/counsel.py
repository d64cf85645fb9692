"""What the coach has worked out about a hand that is asked about. It fills in bit by bit."""

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, parse_suit
from tressette_core.coach.asking.recollection import Entry, Recollection, Step
from tressette_core.coach.hint import Hint, hint
from tressette_core.coach.judging.verdict import Verdict, judge, judge_all
from tressette_core.coach.odds.estimate import Odds, odds_of
from tressette_core.coach.trumps import TrumpsHint, TrumpsVerdict, judge_trumps, trumps_hint
from tressette_core.view import View


class Counsel:
    """All of it is kept by View, so taking an entry back costs no more thought."""

    def __init__(self) -> None:
        self.hints: dict[View, Hint] = {}
        self.verdicts: dict[View, dict[Card, Verdict]] = {}
        self.odds: dict[View, Odds] = {}
        self.trumps: dict[View, tuple[TrumpsHint, TrumpsVerdict]] = {}
        self._judged: dict[object, Verdict | TrumpsVerdict] = {}

    def on_choice(self, told: Recollection, index: int) -> Verdict | TrumpsVerdict | None:
        """On the entry at `index`, which is one of `told.choices`."""
        return self._judged.get(_up_to(told, index))

    def work_on(self, told: Recollection) -> list[Thinking[None]]:
        """The most wanted first. Each leaves something new to show."""
        due: list[Thinking[None]] = []
        if told.is_to_choose:
            view = told.view
            if told.step is Step.TRUMPS:
                due += [self._choose_trumps(view)] * (view not in self.trumps)
            else:
                due += [self._advise(view)] * (view not in self.hints)
                due += [self._grade(view)] * (view not in self.verdicts)
                due += [self._locate(view)] * (view not in self.odds)
        unjudged = (index for index in told.choices if not self.on_choice(told, index))
        return due + [self._judge(told, index) for index in unjudged]

    def _choose_trumps(self, view: View) -> Thinking[None]:
        advised = yield from trumps_hint(view)
        self.trumps[view] = advised, (yield from judge_trumps(view, advised.suit))

    def _advise(self, view: View) -> Thinking[None]:
        self.hints[view] = yield from hint(view)

    def _grade(self, view: View) -> Thinking[None]:
        self.verdicts[view] = yield from judge_all(view)

    def _locate(self, view: View) -> Thinking[None]:
        self.odds[view] = yield from odds_of(view)

    def _judge(self, told: Recollection, index: int) -> Thinking[None]:
        self._judged[_up_to(told, index)] = yield from _verdict(
            told.before(index).view, told.entries[index]
        )


def _verdict(view: View, entry: Entry) -> Thinking[Verdict | TrumpsVerdict]:
    if entry.step is Step.TRUMPS:
        return (yield from judge_trumps(view, parse_suit(entry.word)))
    return (yield from judge(view, entry.cards[0], signal=entry.word))


def _up_to(told: Recollection, index: int) -> object:
    return told.rules, told.score, told.entries[: index + 1]
