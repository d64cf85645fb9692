"""Lessons on the real table. All that is said follows from the game, so a reload loses nothing."""

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import parse_cards, parse_suit
from tressette_core.coach.lessons.exercise import Exercise
from tressette_core.coach.lessons.syllabus import LESSON_OF_IDEA, LESSONS
from tressette_core.errors import IllegalPlayError
from tressette_core.rules import Move
from tressette_core.table.match import Deal
from tressette_web.features import home
from tressette_web.features.learning import first_lesson, solving
from tressette_web.flow.host import Panel
from tressette_web.flow.jobs.visit import Guide
from tressette_web.flow.keeping import knowledge
from tressette_web.flow.learning import practising
from tressette_web.flow.registry import action, guide
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables, turns
from tressette_web.model.learning.first_lesson import KEY as CARDS
from tressette_web.model.learning.knowledge import Learning
from tressette_web.model.modes import LESSON
from tressette_web.model.state import Caption, Choice, Heading
from tressette_web.model.table.aims import Aim, Bookmark, Practice, subject_of
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import US, YOU
from tressette_web.screens.learning.lessons import syllabus
from tressette_web.words.lessons import sentence

LEVEL = "normal"
_BY_KEY = {lesson.key: lesson for lesson in LESSONS}


def _learnt(session: Session) -> Learning:
    return knowledge.known(session) or Learning()


@action("lessons")
def open_lessons(session: Session, name: str) -> None:
    """The lesson of that name, or the one that teaches that idea, or else the list."""
    key = LESSON_OF_IDEA.get(name, name)
    if key not in _BY_KEY:
        session.panels.open(Panel("lessons", lambda: syllabus(session.words, _learnt(session))))
    elif not _BY_KEY[key].exercises:
        first_lesson.open_cards(session, "")
    else:
        _mark_way_back(session)
        if _is_on_the_table(session, key):
            tables.open_table(session, LESSON.table)
        else:
            _go(session, key)


def _mark_way_back(session: Session) -> None:
    """A lesson that was taken to understand something else leads back to that."""
    sitting, panels = session.state.sitting, session.panels
    is_from_list = panels and panels.top.name in ("lessons", CARDS)
    if not (is_from_list or sitting.table == LESSON.table or sitting.mode.is_live):
        panels.mark_way_back(LESSON.table)


def _is_on_the_table(session: Session, key: str) -> bool:
    """Was this lesson the last one left, and left midway?"""
    sitting = session.state.tables.get(LESSON.table)
    bookmark = _known(sitting and sitting.aim and sitting.aim.subject)
    if not (
        sitting and bookmark and bookmark.lesson == key and _replayed(_exercise(bookmark), sitting)
    ):
        return False
    return not sitting.has_ended or bookmark.number < len(_BY_KEY[key].exercises)


@home.note("lessons")
def note(session: Session, _: str) -> str:
    done = len(_learnt(session).lessons.intersection(_BY_KEY))
    return session.words("lessons.count" if done else "about.lessons", n=done, all=len(LESSONS))


@action("exercise")
def open_exercise(session: Session, label: str) -> None:
    if bookmark := _known(subject_of(LESSON, label)):
        _go(session, bookmark.lesson, bookmark)


def _known(bookmark: object) -> Bookmark | None:
    """Another release may have other lessons."""
    if isinstance(bookmark, Bookmark) and bookmark.lesson in _BY_KEY:
        return bookmark if 0 < bookmark.number <= len(_BY_KEY[bookmark.lesson].exercises) else None
    return None


def _exercise(bookmark: Bookmark) -> Exercise:
    return _BY_KEY[bookmark.lesson].exercises[bookmark.number - 1]


def _go(session: Session, key: str, wanted: Bookmark | None = None) -> None:
    """With no bookmark `wanted`, to the lesson's first exercise that has not been done."""

    async def make() -> Practice:
        steps = len(_BY_KEY[key].exercises)
        bookmark = wanted or Bookmark(key, (await knowledge.load(session)).next_step(key, steps))
        exercise = _exercise(bookmark)
        deal = exercise.start()
        goal = await session.work.sliced(exercise.goal()) if exercise.is_played_out else 0
        aim = Aim(goal, len(deal.plays), bookmark)
        return Practice(LESSON, deal, LEVEL, 0, aim, exercise.setting.earlier)

    practising.prepare(session, make, is_quick=True)


def _replayed(exercise: Exercise, sitting: Sitting) -> Deal | None:
    """The exercise as far as it has been played. None if it has changed since it was saved."""
    deal, view = exercise.start(), sitting.view
    seats = len(view.variant.seats)
    try:
        if deal.must_name_trumps and view.trumps is not None:
            deal = deal.name_trumps(view.trumps)
        for index in range(len(deal.plays), len(view.plays)):
            signal = view.signals[index // seats] if view.signals and not index % seats else ""
            deal = deal.play(view.plays[index], signal)
    except IllegalPlayError:
        return None
    return deal if deal.view(YOU) == view else None


@guide(LESSON.name)
class Teacher(Guide):
    def __init__(self, session: Session) -> None:
        self._session = session
        sitting = session.state.sitting
        bookmark = _known(sitting.aim and sitting.aim.subject)
        self._bookmark = bookmark if bookmark and _replayed(_exercise(bookmark), sitting) else None
        if bookmark:
            exercise, steps = _exercise(bookmark), len(_BY_KEY[bookmark.lesson].exercises)
            scores = bool(exercise.setting.earlier), exercise.is_counted
            self.heading = Heading(f"lesson.{bookmark.lesson}", bookmark.number, steps, *scores)

    @property
    def _deal(self) -> Deal:
        assert self._bookmark
        deal = _replayed(_exercise(self._bookmark), self._session.state.sitting)
        assert deal
        return deal

    def reply(self) -> Thinking[Move] | None:
        return self._bookmark and _exercise(self._bookmark).reply(self._deal)

    def keeps_trick(self) -> bool:
        """Unless what is to be explained comes after it: the draws, or the final count."""
        if not self._bookmark:
            return False
        exercise = _exercise(self._bookmark)
        is_later = exercise.is_about_draws or (exercise.is_counted and exercise.is_played_out)
        return not is_later and exercise.is_done(self._deal)

    async def before_turn(self) -> bool:
        session, bookmark = self._session, self._bookmark
        if bookmark is None:
            return self._hold(session.words("lessons.changed"), self._the_list())
        sitting, exercise = session.state.sitting, _exercise(bookmark)
        if exercise.is_naming and (named := sitting.view.trumps) is not None:
            if named == parse_suit(exercise.right):
                return await self._praise(bookmark)
            return self._again(bookmark, sentence(bookmark, "wrong", session.words))
        if not sitting.your_plays:
            return self._ask(bookmark)
        if self._deal.plays[sitting.your_plays[0]] not in exercise.choices(exercise.start()):
            return self._again(bookmark, session.words("lessons.among"))
        is_right = await self._is_right(bookmark)
        if exercise.is_done(self._deal):
            return await self._praise(bookmark) if is_right else self._correct(bookmark)
        if exercise.is_played_out and not is_right:
            moves = await session.work.sliced(solving.best_moves(self._deal))
            session.speech.teach(Caption(session.words("lessons.watch")))
            turns.make(session, *moves)
            return False
        if exercise.is_played_out:
            solving.say(session, Caption(session.words("lessons.go_on")))
        return True

    def _ask(self, bookmark: Bookmark) -> bool:
        words = self._session.words
        if not bookmark.is_asked and (intro := sentence(bookmark, "intro", words)):
            asked = str(bookmark._replace(is_asked=True))
            return self._hold(intro, Choice(words("lessons.continue"), "exercise", asked))
        marked = parse_cards(_exercise(bookmark).among)
        solving.say(self._session, Caption(sentence(bookmark, "ask", words), marked=marked))
        return True

    async def _is_right(self, bookmark: Bookmark) -> bool:
        session, sitting = self._session, self._session.state.sitting
        index = sitting.your_plays[-1]
        judging = _exercise(bookmark).accepts(self._deal.rewound(index), self._deal.moves[index])
        return await session.work.sliced(judging)

    def _correct(self, bookmark: Bookmark) -> bool:
        words, sitting, exercise = (
            self._session.words,
            self._session.state.sitting,
            _exercise(bookmark),
        )
        first = self._deal.plays[sitting.your_plays[0]]
        is_later_slip = exercise.is_played_out and first in parse_cards(exercise.right)
        text = words("lessons.later") if is_later_slip else sentence(bookmark, "wrong", words)
        if exercise.is_played_out and sitting.aim and sitting.aim.goal:
            points = self._deal.position.points[US]
            text += " " + words("lessons.short", n=sitting.aim.goal - points)
        return self._again(bookmark, text)

    async def _praise(self, bookmark: Bookmark) -> bool:
        session, words = self._session, self._session.words
        text = "✓ " + sentence(bookmark, "right", words)
        steps = len(_BY_KEY[bookmark.lesson].exercises)
        if bookmark.number == steps:
            practising.leave_off(session)
        await knowledge.finish_step(session, bookmark.lesson, bookmark.number, steps)
        if bookmark.number < steps:
            following = str(Bookmark(bookmark.lesson, bookmark.number + 1))
            return self._hold(text, Choice(words("lessons.continue"), "exercise", following))
        later = LESSONS[LESSONS.index(_BY_KEY[bookmark.lesson]) + 1 :]
        onward = [Choice(words("lessons.next"), "lessons", each.key) for each in later[:1]]
        return self._hold(f"{text} {words('lessons.finished')}", *onward, self._the_list())

    def _again(self, bookmark: Bookmark, text: str) -> bool:
        asked = str(bookmark._replace(is_asked=True))
        return self._hold(text, Choice(self._session.words("lessons.again"), "exercise", asked))

    def _the_list(self) -> Choice:
        return Choice(self._session.words("lessons.all"), "lessons")

    def _hold(self, text: str, *choices: Choice) -> bool:
        solving.say(self._session, Caption(text, choices, holds=True))
        return False
