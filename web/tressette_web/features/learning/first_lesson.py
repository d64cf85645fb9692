"""The lesson on the cards themselves, and the glossary. Neither needs the table."""

from tressette_core.cards import parse_card
from tressette_core.coach.lessons.syllabus import LESSONS
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import knowledge
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.learning.first_lesson import KEY, STEPS, LessonPage
from tressette_web.screens.learning import first_lesson
from tressette_web.screens.learning.glossary import glossary


@action("glossary")
def open_glossary(session: Session, _: str) -> None:
    session.panels.open(Panel("glossary", lambda: glossary(session.words)))


@action("cards")
def open_cards(session: Session, _: str) -> None:
    session.work.for_panel(Primer(session).open())


class Primer:
    def __init__(self, session: Session) -> None:
        self.session, self.page = session, LessonPage()

    async def open(self) -> None:
        session = self.session
        self.page = LessonPage((await knowledge.load(session)).next_step(KEY, STEPS))
        actions = {"back": self._back, "forward": self._forward, "pick": self._pick}
        following = LESSONS[1].key
        session.panels.open(
            Panel(KEY, lambda: first_lesson.page(session.words, self.page, following), actions)
        )

    def _back(self, _: str) -> None:
        self._turn_to(LessonPage(max(self.page.number - 1, 1)))

    def _forward(self, _: str) -> None:
        number = self.page.number
        if self.page.is_passed and number < STEPS:
            self.session.work.spawn(self._note(number))
            self._turn_to(LessonPage(number + 1))

    def _pick(self, name: str) -> None:
        if not self.page.is_passed:
            self._turn_to(self.page._replace(picked=parse_card(name)))
            if self.page.is_passed:
                self.session.work.spawn(self._note(self.page.number))

    def _turn_to(self, page: LessonPage) -> None:
        self.page = page
        self.session.show()

    async def _note(self, number: int) -> None:
        await knowledge.finish_step(self.session, KEY, number, STEPS)
