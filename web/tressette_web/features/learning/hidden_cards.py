"""Practice with hidden cards, one position after another. Nothing of it is stored."""

from abc import ABC, abstractmethod
from random import Random
from typing import Generic, TypeVar

from tressette_core.coach.odds.estimate import Odds, odds_of
from tressette_core.coach.puzzles import hidden_cards as practice
from tressette_core.coach.puzzles.hidden_cards import Problem, Question
from tressette_core.variants import VARIANTS
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.flow.table import networks
from tressette_web.screens import cards
from tressette_web.screens.cards import Look
from tressette_web.screens.learning.odds import practice as screen
from tressette_web.screens.markup import Child, h
from tressette_web.screens.widgets import progress

T = TypeVar("T")


@action("which-card")
def choose_cards(session: Session, game: str) -> None:
    WhichCard(session, game).open()


@action("count-cards")
def count_cards(session: Session, game: str) -> None:
    Counting(session, game).open()


class Exercises(ABC, Generic[T]):
    """The next is made ready while the player reads the answer to this one."""

    name: str
    to_reveal: str  # the element to scroll to after an answer

    def __init__(self, session: Session, game: str) -> None:
        self.session, self.game = session, game
        self.posed: T | None = None
        self.chosen: int | None = None
        self.step = self.run = 0
        self._ready: T | None = None

    @abstractmethod
    async def pose(self, rng: Random) -> T: ...

    @abstractmethod
    def is_right(self, posed: T, chosen: int) -> bool: ...

    @abstractmethod
    def draw(self, look: Look, posed: T) -> Child: ...

    def open(self) -> None:
        session = self.session
        if self.game not in VARIANTS:
            games = Panel(f"{self.name}-games", lambda: screen.games(session.words, self.name))
            session.panels.open(games)
            return
        actions = {"answer": self._answer, "another": self._go_on, "forward": self._step}
        session.panels.open(Panel(self.name, self._body, actions))
        session.work.for_panel(self._prepare())

    async def _prepare(self) -> None:
        await networks.wait_for(self.session, VARIANTS[self.game])
        self._ready = await self.pose(Random(self.session.host.chance.getrandbits(48)))
        if self.posed is None:
            self._show_the_next()

    def _show_the_next(self) -> None:
        self.posed, self._ready, self.chosen, self.step = self._ready, None, None, 0
        self.session.show()
        self.session.host.reveal("replay")

    def _go_on(self, _: str) -> None:
        if self.chosen is not None:
            self._show_the_next()

    def _step(self, _: str) -> None:
        self.step += 1
        self.session.show()

    def _answer(self, value: str) -> None:
        if self.posed is not None and self.chosen is None:
            self.chosen = int(value)
            self.run = self.run + 1 if self.is_right(self.posed, self.chosen) else 0
            self.session.show()
            self.session.host.reveal(self.to_reveal)
            self.session.work.for_panel(self._prepare())

    def _body(self) -> Child:
        session = self.session
        words = session.words.of(self.game)
        if self.posed is None:
            return h("div.notes", progress(session.state.notice or words("hidden.working"), None))
        return self.draw(cards.look(session.state, words), self.posed)


class WhichCard(Exercises[tuple[Problem, Odds]]):
    name, to_reveal = "which-card", "replay"

    async def pose(self, rng: Random) -> tuple[Problem, Odds]:
        await networks.wait_for_odds(self.session, VARIANTS[self.game])
        problem = await self.session.work.sliced(practice.pose_problem(self.game, rng))
        return problem, await self.session.work.sliced(odds_of(problem.view))

    def is_right(self, posed: tuple[Problem, Odds], chosen: int) -> bool:
        return not posed[0].verdicts[chosen].blamed

    def draw(self, look: Look, posed: tuple[Problem, Odds]) -> Child:
        return screen.problem(look, *posed, self.chosen, self.run)


class Counting(Exercises[Question]):
    name, to_reveal = "count-cards", "outcome"

    async def pose(self, rng: Random) -> Question:
        return await self.session.work.sliced(practice.pose_question(self.game, rng, self.run))

    def is_right(self, posed: Question, chosen: int) -> bool:
        return chosen == posed.answer

    def draw(self, look: Look, posed: Question) -> Child:
        if self.step < len(posed.view.tricks):
            return screen.trick(look, posed, self.step + 1)
        return screen.question(look, posed, self.chosen, self.run)
