"""Rated puzzles, the player's own mistakes as drills, and endings from a review."""

from hashlib import sha256
from random import Random

from tressette_core.coach import puzzles
from tressette_core.coach.ideas import IDEAS
from tressette_web.features import home, practice, solving
from tressette_web.flow import learning, tables, turns
from tressette_web.flow.registry import action, guide
from tressette_web.flow.session import Session
from tressette_web.model.cast import YOU
from tressette_web.model.game import Aim, Game
from tressette_web.model.labels import PuzzleLabel
from tressette_web.model.learning import Learning
from tressette_web.model.modes import DRILL, ENDING, PUZZLE
from tressette_web.model.state import Caption, Choice
from tressette_web.words import narration

LEVEL = "master"


@action("puzzle")
def open_puzzle(session: Session, theme: str) -> None:
    """The puzzle in progress; otherwise a drill that is due, or a new one. `theme` is an idea."""
    theme = theme if theme in IDEAS else ""
    game = session.state.tables.get(PUZZLE.table)
    label = _label(game) if game else None
    if game and game.ended is None and theme in ("", label and label.theme):
        tables.open_table(session, PUZZLE.table)
        return
    if label and label.keeps_theme and game is session.state.game and not session.panels:
        theme = theme or label.theme

    def go_ahead() -> None:
        turns.prepare(session, lambda: _next(session, theme))

    tables.ask_before_abandoning(session, PUZZLE.table, go_ahead, "practice")


async def _next(session: Session, theme: str) -> Game:
    known = await learning.load(session)
    seed = session.host.chance.getrandbits(48)
    for drill in known.due_drills(learning.today(session)):
        if theme in ("", drill.idea):
            aim = Aim(drill.goal, len(drill.deal.plays), drill.id)
            return practice.practice_game(session, DRILL, drill.deal, LEVEL, seed, aim)
    posed = await session.work(puzzles.pose(Random(seed), known.rating.value, theme or None))
    deal, goal, _ = posed.puzzle
    label = PuzzleLabel(posed.rating, posed.theme or "", keeps_theme=bool(theme))
    aim = Aim(goal, len(deal.plays), str(label))
    return practice.practice_game(session, PUZZLE, deal, LEVEL, seed, aim)


@home.note("puzzle")
def standing(session: Session) -> str:
    known, words = learning.known(session) or Learning(), session.words
    rating = words("puzzle.rating", n=round(known.rating.value))
    parts = [rating if known.attempts else words("about.puzzle")]
    if due := known.due_drills(learning.today(session)):
        parts.append(words("puzzle.due", n=len(due)))
    return " · ".join(parts)


def _label(game: Game) -> PuzzleLabel | None:
    return PuzzleLabel.read(game.aim.label) if game.aim else None


@guide(PUZZLE.name)
@guide(DRILL.name)
@guide(ENDING.name)
class Umpire:
    """Says how the goal stands. Play goes on after a slip, so that its cost can be seen."""

    def __init__(self, session: Session) -> None:
        self._session = session

    def reply(self) -> None:
        return None

    async def before_turn(self) -> bool:
        session, game = self._session, self._session.state.game
        slip = await session.work(solving.first_slip(game))
        if slip is not None or game.aided or game.deal.is_over:
            await self._record(game, solved=slip is None and not game.aided)
        if game.deal.is_over:
            caption = await self._closing(game)
        elif slip is not None:
            words = session.words
            text = words.sentence("puzzle.slip", card=words.card(game.deal.plays[slip]))
            caption = Caption(text, (Choice(words("puzzle.take_back"), "take-back"),))
        else:
            caption = Caption(self._task(game))
        solving.say(session, caption)
        return True

    def _task(self, game: Game) -> str:
        words = self._session.words
        so_far = narration.thirds_figure(game.deal.position.thirds[YOU])
        opening = "puzzle.right" if game.your_plays else f"opening.{game.mode.name}"
        label = _label(game)
        parts = [words(opening), narration.aim(game, words), words("puzzle.so_far", figure=so_far)]
        if label and not game.your_plays:
            parts[0] = words("puzzle.difficulty", n=label.rating)
        return " ".join(part for part in parts if part)

    async def _record(self, game: Game, solved: bool) -> None:
        session, label = self._session, _label(game)
        if label:
            await learning.record_puzzle(session, _name(game), label.rating, label.theme, solved)
        elif game.aim:
            due = (await learning.load(session)).due_drills(learning.today(session))
            if any(drill.id == game.aim.label for drill in due):
                await learning.record_drill(session, game.aim.label, solved)

    async def _closing(self, game: Game) -> Caption:
        words, label = self._session.words, _label(game)
        known = await learning.load(self._session)
        drill = known.drills.get(game.aim.label) if game.aim else None
        idea = label.theme if label else drill.idea if drill else ""
        if not idea:
            return Caption("")
        parts = [words("puzzle.theme", idea=words(f"idea.{idea}"))]
        if label:
            others = {name: each for name, each in known.attempts.items() if name != _name(game)}
            now, before = (round(k.rating.value) for k in (known, Learning(attempts=others)))
            parts.append(words("puzzle.rated", n=now, change=words.number(now - before, True)))
        return Caption(" ".join(parts), (Choice(words("review.lesson"), "lessons", idea),))


def _name(game: Game) -> str:
    """The same for every try at one puzzle, of which only the first is rated."""
    return sha256(bytes(game.deal.deck)).hexdigest()[:32]
