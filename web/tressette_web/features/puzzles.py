"""Rated puzzles, the player's own mistakes as drills, and endings from a review."""

from hashlib import sha256
from random import Random

from tressette_core.coach import puzzles
from tressette_core.coach.ideas import IDEAS
from tressette_web.features import home, solving
from tressette_web.flow import learning, practising, tables
from tressette_web.flow.registry import action, guide
from tressette_web.flow.session import Guide, Session
from tressette_web.model.aims import Aim, OwnMistake, Practice, RatedPuzzle
from tressette_web.model.learning import Learning
from tressette_web.model.modes import DRILL, ENDING, PUZZLE
from tressette_web.model.sitting import Sitting
from tressette_web.model.state import Caption, Choice
from tressette_web.model.turning import US
from tressette_web.words import narration

LEVEL = "master"


@action("puzzle")
def open_puzzle(session: Session, theme: str) -> None:
    """The puzzle in progress; otherwise a drill that is due, or a new one. `theme` is an idea."""
    theme = theme if theme in IDEAS else ""
    sitting = session.state.tables.get(PUZZLE.table)
    rated = _rated(sitting) if sitting else None
    if sitting and not sitting.has_ended and theme in ("", rated and rated.theme):
        tables.open_table(session, PUZZLE.table)
        return
    if rated and rated.keeps_theme and sitting is session.state.sitting and not session.panels:
        theme = theme or rated.theme

    def go_ahead() -> None:
        practising.prepare(session, lambda: _next(session, theme))

    tables.ask_before_abandoning(session, PUZZLE.table, go_ahead, "practice")


async def _next(session: Session, theme: str) -> Practice:
    known = await learning.load(session)
    seed = session.host.chance.getrandbits(48)
    for drill in known.due_drills(learning.today(session)):
        if theme in ("", drill.idea):
            aim = Aim(drill.goal, len(drill.deal.plays), OwnMistake(drill.id))
            return Practice(DRILL, drill.deal, LEVEL, seed, aim)
    posed = await session.work(puzzles.pose(Random(seed), known.rating.value, theme or None))
    deal, goal, _ = posed.puzzle
    rated = RatedPuzzle(posed.rating, posed.theme or "", keeps_theme=bool(theme))
    aim = Aim(goal, len(deal.plays), rated)
    return Practice(PUZZLE, deal, LEVEL, seed, aim)


@home.note("puzzle")
def standing(session: Session) -> str:
    known, words = learning.known(session) or Learning(), session.words
    rating = words("puzzle.rating", n=round(known.rating.value))
    parts = [rating if known.attempts else words("about.puzzle")]
    if due := known.due_drills(learning.today(session)):
        parts.append(words("puzzle.due", n=len(due)))
    return " · ".join(parts)


def _rated(sitting: Sitting) -> RatedPuzzle | None:
    """A later release may have themes that this one cannot name."""
    subject = sitting.aim and sitting.aim.subject
    return subject if isinstance(subject, RatedPuzzle) and subject.theme in IDEAS else None


def _drill_id(sitting: Sitting) -> str:
    subject = sitting.aim and sitting.aim.subject
    return subject.drill if isinstance(subject, OwnMistake) else ""


@guide(PUZZLE.name)
@guide(DRILL.name)
@guide(ENDING.name)
class Umpire(Guide):
    """Says how the goal stands. Play goes on after a slip, so that its cost can be seen."""

    def __init__(self, session: Session) -> None:
        self._session = session

    async def before_turn(self) -> bool:
        session, sitting = self._session, self._session.state.sitting
        slip = await session.work(solving.first_slip(sitting))
        if slip is not None or sitting.aided or sitting.is_deal_over:
            await self._record(sitting, solved=slip is None and not sitting.aided)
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

    async def _record(self, sitting: Sitting, solved: bool) -> None:
        session, rated = self._session, _rated(sitting)
        if rated:
            await learning.record_puzzle(session, _name(sitting), rated.rating, rated.theme, solved)
        else:
            due = (await learning.load(session)).due_drills(learning.today(session))
            if any(drill.id == _drill_id(sitting) for drill in due):
                await learning.record_drill(session, _drill_id(sitting), solved)

    async def _closing(self, sitting: Sitting) -> Caption:
        words, rated = self._session.words, _rated(sitting)
        known = await learning.load(self._session)
        drill = known.drills.get(_drill_id(sitting))
        idea = rated.theme if rated else drill.idea if drill else ""
        if not idea:
            return Caption("")
        parts = [words("puzzle.theme", idea=words(f"idea.{idea}"))]
        if rated:
            others = {name: each for name, each in known.attempts.items() if name != _name(sitting)}
            now, before = (round(k.rating.value) for k in (known, Learning(attempts=others)))
            parts.append(words("puzzle.rated", n=now, change=words.number(now - before, True)))
        return Caption(" ".join(parts), (Choice(words("review.lesson"), "lessons", idea),))


def _name(sitting: Sitting) -> str:
    """The same for every try at one puzzle, of which only the first is rated."""
    return sha256(bytes(sitting.deal.deck)).hexdigest()[:32]
