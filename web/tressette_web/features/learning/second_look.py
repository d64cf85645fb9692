"""The panels that open from a review: a mistake played out, and luck apart from skill."""

from functools import reduce

from tressette_core.coach import luck
from tressette_core.coach.judging import examples
from tressette_core.table.match import Deal
from tressette_web.flow.host import Panel
from tressette_web.flow.learning import practising
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks
from tressette_web.model import modes
from tressette_web.model.learning.study import Forks, Study
from tressette_web.model.table.aims import Aim, Practice
from tressette_web.screens import cards
from tressette_web.screens.learning import lines
from tressette_web.screens.learning import luck as luck_screen
from tressette_web.screens.markup import Child, h
from tressette_web.screens.widgets import progress


class Watching:
    """The mistake on show, beside the better card. An estimated one is shown by an example."""

    def __init__(self, session: Session, study: Study) -> None:
        self.session, self.study = session, study
        self.tricks, self.chosen = 1, lines.KINDS[0]
        verdict = study.verdict
        self.forks: Forks | None = None
        if verdict.better and verdict.worse:
            self.forks = Forks(study.before.position, verdict.better, verdict.worse, False)
        self.is_working = self.forks is None

    def open(self) -> None:
        actions = {
            "back": lambda _: self._move(-1),
            "forward": lambda _: self._move(1),
            "fork": self._choose,
            "play-out": lambda _: self._play_out(),
        }
        self.session.panels.open(Panel("lines", self._body, actions))
        if self.is_working:
            self.session.work.for_panel(self._imagine())

    async def _imagine(self) -> None:
        session, study, verdict = self.session, self.study, self.study.verdict
        await networks.wait_for_odds(session, study.deal.variant)
        view = study.before.view(verdict.seat)
        if found := await session.work.sliced(examples.example(view, verdict.card)):
            raced = (found.better, found.worse) if verdict.chances else ()
            winners = {line: reduce(Deal.play, line.cards, found.start).winner for line in raced}
            self.forks = Forks(found.start.position, found.better, found.worse, True, winners)
        self.is_working = False
        session.show()

    def _move(self, step: int) -> None:
        if self.forks:
            self.tricks = min(max(self.tricks + step, 1), self.forks.tricks)
            self.session.show()

    def _choose(self, kind: str) -> None:
        self.chosen = kind
        self.session.show()

    def _play_out(self) -> None:
        verdict = self.study.verdict
        aim = Aim(int(verdict.value(verdict.best)), verdict.play)
        practising.start(self.session, Practice(modes.ENDING, self.study.deal, "master", 0, aim))

    def _body(self) -> Child:
        words = self.session.words.of(self.study.deal.rules.game)
        if self.forks:
            look = cards.look(self.session.state, words)
            return lines.side_by_side(look, self.study, self.forks, self.tricks, self.chosen)
        waiting = progress(words("lines.working"), None)
        return h("div.notes", waiting if self.is_working else h("p", words("lines.none")))


def open_luck(session: Session, study: Study) -> None:
    measured: luck.Luck | None = None

    async def measure() -> None:
        nonlocal measured
        measured = await session.work.sliced(luck.measure(study.deal))
        session.show()

    def body() -> Child:
        words = session.words
        if measured is None:
            return progress(words("review.working"), None)
        return luck_screen.split(words, study, measured)

    session.panels.open(Panel("luck", body))
    session.work.for_panel(measure())
