"""Lessons on the real table. All that is said follows from the game, so a reload loses nothing."""

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import parse_cards
from tressette_core.coach.lessons import LESSON_OF_IDEA, LESSONS
from tressette_core.rules import Move
from tressette_web.features import home, practice, solving
from tressette_web.flow import filing, learning, turns
from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action, guide
from tressette_web.flow.session import Session
from tressette_web.model.cast import YOU
from tressette_web.model.game import Aim, Game
from tressette_web.model.labels import Place
from tressette_web.model.learning import Learning
from tressette_web.model.modes import LESSON
from tressette_web.model.state import Caption, Choice
from tressette_web.screens.lessons import syllabus
from tressette_web.words.lessons import sentence

LEVEL = "normal"


def _done(session: Session) -> frozenset[str]:
    return (learning.known(session) or Learning()).lessons & {each.key for each in LESSONS}


@action("lessons")
def open_lessons(session: Session, name: str) -> None:
    """The lesson of that name, or the one that teaches that idea, or else the list."""
    key = LESSON_OF_IDEA.get(name, name)
    if lesson := next((each for each in LESSONS if each.key == key), None):
        _go(session, Place(lesson))
    else:
        session.open(Panel("lessons", lambda: syllabus(session.words, _done(session))))


@home.note("lessons")
def standing(session: Session) -> str:
    done = len(_done(session))
    return session.words("lessons.count" if done else "about.lessons", n=done, all=len(LESSONS))


@action("exercise")
def open_exercise(session: Session, label: str) -> None:
    if place := Place.read(label):
        _go(session, place)


def _go(session: Session, place: Place) -> None:
    async def make() -> Game:
        exercise = place.exercise
        deal = exercise.start()
        goal = await session.work(exercise.goal()) if exercise.is_played_out else 0
        aim = Aim(goal, len(deal.plays), str(place))
        return practice.practice_game(session, LESSON, deal, LEVEL, 0, aim)

    turns.prepare(session, make, is_quick=True)


@guide(LESSON.name)
class Teacher:
    def __init__(self, session: Session) -> None:
        self._session = session
        game = session.state.game
        place = Place.read(game.aim.label) if game.aim else None
        # A game saved by another release may be of an exercise that has changed since.
        is_same = place and game.aim and game.deal.rewound(game.aim.start) == place.exercise.start()
        self._place = place if is_same else None

    def reply(self) -> Thinking[Move] | None:
        return self._place and self._place.exercise.reply(self._session.state.game.deal)

    async def before_turn(self) -> bool:
        session, place = self._session, self._place
        if place is None:
            return self._hold(session.words("lessons.changed"), self._the_list())
        game, exercise = session.state.game, place.exercise
        if not game.your_plays:
            return self._ask(place)
        if game.deal.plays[game.your_plays[0]] not in exercise.choices(exercise.start()):
            return self._again(place, session.words("lessons.among"))
        is_right = await self._is_right(place)
        if exercise.is_done(game.deal):
            return await self._praise(place) if is_right else self._correct(place)
        if exercise.is_played_out and not is_right:
            moves = await session.work(solving.best_moves(game.deal))
            session.teach(Caption(session.words("lessons.watch")))
            turns.make(session, *moves)
            return False
        if exercise.is_played_out:
            solving.say(session, Caption(session.words("lessons.go_on")))
        return True

    def _ask(self, place: Place) -> bool:
        words = self._session.words
        if not place.is_asked and (intro := sentence(place, "intro", words)):
            asked = str(place._replace(is_asked=True))
            return self._hold(intro, Choice(words("lessons.continue"), "exercise", asked))
        marked = parse_cards(place.exercise.among)
        solving.say(self._session, Caption(sentence(place, "ask", words), marked=marked))
        return True

    async def _is_right(self, place: Place) -> bool:
        session, game = self._session, self._session.state.game
        index = game.your_plays[-1]
        judging = place.exercise.accepts(game.deal.rewound(index), game.deal.moves[index])
        return await session.work(judging)

    def _correct(self, place: Place) -> bool:
        words, game, exercise = self._session.words, self._session.state.game, place.exercise
        first = game.deal.plays[game.your_plays[0]]
        is_later_slip = exercise.is_played_out and first in parse_cards(exercise.right)
        text = words("lessons.later") if is_later_slip else sentence(place, "wrong", words)
        if exercise.is_played_out and game.aim:
            points = game.deal.position.points[YOU]
            text += " " + words("lessons.short", n=points, goal=game.aim.goal)
        return self._again(place, text)

    async def _praise(self, place: Place) -> bool:
        session, words = self._session, self._session.words
        text = "✓ " + sentence(place, "right", words)
        if not place.is_last:
            following = str(Place(place.lesson, place.number + 1))
            return self._hold(text, Choice(words("lessons.continue"), "exercise", following))
        if session.state.game.ended is None:
            filing.put(session, session.state.game._replace(ended=session.host.now()))
        await learning.finish_lesson(session, place.lesson.key)
        later = LESSONS[LESSONS.index(place.lesson) + 1 :]
        onward = [Choice(words("lessons.next"), "lessons", each.key) for each in later[:1]]
        return self._hold(f"{text} {words('lessons.finished')}", *onward, self._the_list())

    def _again(self, place: Place, text: str) -> bool:
        asked = str(place._replace(is_asked=True))
        return self._hold(text, Choice(self._session.words("lessons.again"), "exercise", asked))

    def _the_list(self) -> Choice:
        return Choice(self._session.words("lessons.all"), "lessons")

    def _hold(self, text: str, *choices: Choice) -> bool:
        solving.say(self._session, Caption(text, choices, holds=True))
        return False
