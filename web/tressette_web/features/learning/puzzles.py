"""Rated puzzles, the player's own mistakes as drills, and endings from a review."""

from hashlib import sha256
from random import Random
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.games import COACHING, coaching_of
from tressette_core.coach.puzzles import composing
from tressette_core.rules import Move
from tressette_core.variants import TWO
from tressette_web.features import home
from tressette_web.features.learning import solving
from tressette_web.flow.host import Panel
from tressette_web.flow.jobs.visit import Guide
from tressette_web.flow.keeping import knowledge
from tressette_web.flow.learning import practising
from tressette_web.flow.registry import action, guide
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.model.learning.knowledge import Drill, Learning
from tressette_web.model.modes import DRILL, ENDING, PUZZLE, Mode
from tressette_web.model.state import Caption, Choice
from tressette_web.model.table.aims import Aim, OwnMistake, Practice, PuzzleTry
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import US
from tressette_web.screens.learning.puzzles import choice
from tressette_web.screens.markup import Child
from tressette_web.words import narration

LEVEL = "master"


class Wish(NamedTuple):
    """What the player asks of the puzzles' table. What is left out may be anything."""

    game: str = ""
    theme: str = ""
    mode: Mode | None = None  # a rated puzzle, or a drill

    def fits(self, mode: Mode, game: str, idea: str) -> bool:
        return self.mode in (None, mode) and self.game in ("", game) and self.theme in ("", idea)


@action("puzzles")
def open_choice(session: Session, _: str) -> None:
    def body() -> Child:
        known = knowledge.known(session) or Learning()
        return choice(session.words, known, _games(), len(_due(session)))

    session.panels.open(Panel("puzzles", body))


@home.note("puzzles")
def note(session: Session, _: str) -> str:
    due = len(_due(session))
    return session.words("puzzle.due", n=due) if due else session.words("about.puzzle")


@action("puzzle")
def open_puzzle(session: Session, theme: str) -> None:
    """The puzzle in progress; otherwise a drill that is due, or a new one.

    Games share ideas, so a `theme` may name its game: "IDEA@GAME".
    """
    sitting, (idea, _, game) = session.state.sitting, theme.partition("@")
    game = game or next((name for name in _games() if idea in coaching_of(name).ideas), "")
    if game:
        _grant(session, Wish(game, idea))
    elif sitting.table == PUZZLE.table and sitting.has_ended and not session.panels:
        _grant(session, _more_of(session, sitting))
    else:
        _grant(session, Wish())


@action("rated-puzzle")
def open_rated(session: Session, game: str) -> None:
    _grant(session, Wish(game, mode=PUZZLE))


@action("drill")
def open_drill(session: Session, _: str) -> None:
    _grant(session, Wish(mode=DRILL))


def _games() -> list[str]:
    return [name for name, coaching in COACHING.items() if coaching.themes]


def _due(session: Session) -> list[Drill]:
    return (knowledge.known(session) or Learning()).due_drills(knowledge.today(session))


def _more_of(session: Session, sitting: Sitting) -> Wish:
    """What follows a puzzle or a drill: the same game, and the same theme if that was asked for."""
    subject = sitting.aim and sitting.aim.subject
    if isinstance(subject, PuzzleTry | OwnMistake) and subject.keeps_theme:
        return Wish(sitting.rules.game, _idea(session, sitting))
    return Wish(mode=DRILL) if sitting.mode == DRILL and _due(session) else Wish(sitting.rules.game)


def _grant(session: Session, wish: Wish) -> None:
    def go_ahead() -> None:
        practising.prepare(session, lambda: _next(session, wish))

    held = session.state.tables.get(PUZZLE.table)
    if held and not held.has_ended and wish.fits(held.mode, held.rules.game, _idea(session, held)):
        tables.open_table(session, PUZZLE.table)
    else:
        tables.ask_before_abandoning(session, PUZZLE.table, go_ahead, "practice")


async def _next(session: Session, wish: Wish) -> Practice:
    # The table may have been left before a slip or a hint was counted.
    held = session.state.tables.get(PUZZLE.table)
    if held and not held.has_ended:
        slip = await session.work.sliced(solving.first_slip(held))
        if held.aided or slip is not None:
            await _record(session, held, solved=False)
    known = await knowledge.load(session)
    seed = session.host.chance.getrandbits(48)
    for drill in known.due_drills(knowledge.today(session)):
        if wish.fits(DRILL, drill.deal.rules.game, drill.idea):
            aim = Aim(drill.goal, len(drill.deal.plays), OwnMistake(drill.id, bool(wish.theme)))
            return Practice(DRILL, drill.deal, LEVEL, seed, aim)
    game = wish.game or TWO.name
    theme = wish.theme if wish.theme in coaching_of(game).themes else None
    posed = await session.work.sliced(
        composing.pose(Random(seed), known.rating_in(game).value, theme, game)
    )
    deal, goal, _ = posed.puzzle
    rated = PuzzleTry(posed.rating, posed.theme or "", keeps_theme=bool(theme))
    return Practice(PUZZLE, deal, LEVEL, seed, Aim(goal, len(deal.plays), rated))


def _rated(sitting: Sitting) -> PuzzleTry | None:
    """A later release may have themes that this one cannot name."""
    subject, ideas = sitting.aim and sitting.aim.subject, coaching_of(sitting.rules.game).ideas
    return subject if isinstance(subject, PuzzleTry) and subject.theme in ideas else None


def _drill_id(sitting: Sitting) -> str:
    subject = sitting.aim and sitting.aim.subject
    return subject.drill if isinstance(subject, OwnMistake) else ""


def _idea(session: Session, sitting: Sitting) -> str:
    """Of a puzzle or a drill, where it is known."""
    if rated := _rated(sitting):
        return rated.theme
    drill = (knowledge.known(session) or Learning()).drills.get(_drill_id(sitting))
    return drill.idea if drill and drill.idea in coaching_of(sitting.rules.game).ideas else ""


@guide(PUZZLE.name)
@guide(DRILL.name)
@guide(ENDING.name)
class Umpire(Guide):
    """Says how the goal stands. Play goes on after a slip, so that its cost can be seen."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def reply(self) -> Thinking[Move]:
        return solving.best_reply(self._session.state.sitting.deal)

    async def before_turn(self) -> bool:
        session, sitting = self._session, self._session.state.sitting
        slip = await session.work.sliced(solving.first_slip(sitting))
        if slip is not None or sitting.aided or sitting.is_deal_over:
            await _record(session, sitting, solved=slip is None and not sitting.aided)
        if sitting.is_deal_over:
            caption = await self._closing(sitting)
        elif slip is not None:
            words = session.words
            text = words.sentence("puzzle.slip", card=words.card(sitting.deal.plays[slip]))
            caption = Caption(text, (Choice(words("puzzle.take_back"), "take-back"),))
        else:
            caption = Caption(self._task(sitting))
        solving.say(session, caption)
        return True

    def _task(self, sitting: Sitting) -> str:
        words = self._session.words
        so_far = narration.thirds_figure(sitting.deal.position.thirds[US])
        opening = "puzzle.right" if sitting.your_plays else f"opening.{sitting.mode.name}"
        rated = _rated(sitting)
        parts = [
            words(opening),
            narration.aim(sitting, words),
            words("puzzle.so_far", figure=so_far),
        ]
        if rated and not sitting.your_plays:
            parts[0] = words("puzzle.difficulty", n=rated.rating)
        return " ".join(part for part in parts if part)

    async def _closing(self, sitting: Sitting) -> Caption:
        words, rated = self._session.words, _rated(sitting)
        known = await knowledge.load(self._session)
        if not (idea := _idea(self._session, sitting)):
            return Caption("")
        parts = [words("puzzle.theme", idea=words(f"idea.{idea}"))]
        if rated and rated.is_repeat:
            parts.append(words("puzzle.repeat"))
        elif rated and (attempt := known.attempts.get(_name(sitting))):
            before, now = (round(each.value) for each in known.ratings_around(attempt))
            parts.append(words("puzzle.rated", n=now, change=words.number(now - before, True)))
        return Caption(" ".join(parts), (Choice(words("review.lesson"), "lessons", idea),))


@action("helped")
def count_as_helped(session: Session, _: str) -> None:
    """A hint or the solution settles a puzzle at once, so that leaving it then undoes nothing."""
    session.work.spawn(_record(session, session.state.sitting, solved=False))


async def _record(session: Session, sitting: Sitting, solved: bool) -> None:
    if rated := _rated(sitting):
        result = rated.rating, rated.theme, solved, sitting.rules.game
        await knowledge.record_puzzle(session, _name(sitting), *result)
    else:
        due = (await knowledge.load(session)).due_drills(knowledge.today(session))
        if any(drill.id == _drill_id(sitting) for drill in due):
            await knowledge.record_drill(session, _drill_id(sitting), solved)


def _name(sitting: Sitting) -> str:
    """The same for every try at one puzzle, of which only the first is rated."""
    return sha256(bytes(sitting.deal.deck)).hexdigest()[:32]
