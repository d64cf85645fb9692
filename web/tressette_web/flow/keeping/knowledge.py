"""Keeping what the teacher knows. It is read when first wanted, and written a fact at a time."""

from datetime import date

from tressette_core.ai.thinking import Thinking
from tressette_core.coach.puzzles.composing import Puzzle
from tressette_core.variants import TWO
from tressette_web.flow.backstage import owner, storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.learning.knowledge import Attempt, Drill, Learning, step_name
from tressette_web.saving.entries import LEARNT
from tressette_web.saving.learning_format import READERS, for_learning, gathered
from tressette_web.saving.vault import StorageError


async def read(session: Session) -> Learning:
    """All of it, from the store. Raises StorageError."""
    stored = await history.read(session, LEARNT)

    def parse() -> Thinking[Learning]:
        facts = []
        for key, text in stored.items():
            reader = READERS.get(key.split("/")[1])
            if reader and (fact := storage(session).vault.parse(key, text, reader)):
                facts.append(fact)
            yield
        return (yield from gathered(facts))

    return await session.work.sliced(parse())


async def load(session: Session) -> Learning:
    """All of it, read only the first time. Nothing while the store cannot be read."""
    if session.state.learning is None:
        try:
            stored = await read(session)
        except StorageError:
            return Learning()
        owner(session).become(
            session.state.knowing(stored.merged(session.state.learning or Learning()))
        )
    return session.state.learning or Learning()


def known(session: Session) -> Learning | None:
    """For a screen, which cannot wait: None until it is read, and then the page is shown again."""

    async def fetch() -> None:
        await load(session)
        if session.state.learning is not None:
            session.show()

    if session.state.learning is None:
        session.work.spawn(fetch())
    return session.state.learning


def forget(session: Session) -> None:
    """After a restore has written to the store."""
    owner(session).become(session.state.knowing(None))


def today(session: Session) -> int:
    return date.fromisoformat(session.host.date(session.host.now())).toordinal()


async def finish_lesson(session: Session, key: str) -> Learning:
    return await _keep(session, Learning(lessons=frozenset({key})))


async def finish_step(session: Session, lesson: str, number: int, steps: int) -> Learning:
    """The last of a lesson's `steps` finishes it."""
    if number == steps:
        return await finish_lesson(session, lesson)
    return await _keep(session, Learning(steps=frozenset({step_name(lesson, number)})))


async def record_puzzle(
    session: Session, game_id: str, rating: int, theme: str, solved: bool, game: str = TWO.name
) -> Learning:
    """Only the first result of a puzzle counts."""
    learning = await load(session)
    if game_id in learning.attempts:
        return learning
    attempt = Attempt(learning.next_order, game_id, solved, rating, theme, game)
    return await _keep(session, Learning(attempts={game_id: attempt}))


async def add_drill(session: Session, puzzle: Puzzle, idea: str) -> Learning:
    learning, drill = (
        await load(session),
        Drill(puzzle.deal.alone(), *puzzle[1:], idea, today(session)),
    )
    if not learning.has_room_for_a_drill:
        return learning
    return await _keep(session, Learning(drills={drill.id: drill}))


async def record_drill(session: Session, drill_id: str, solved: bool) -> Learning:
    learning = await load(session)
    if drill_id not in learning.drills:
        return learning
    tried = learning.drills[drill_id]._replace(tries=frozenset({(today(session), solved)}))
    return await _keep(session, Learning(drills={drill_id: tried}))


async def _keep(session: Session, news: Learning) -> Learning:
    before = await load(session)
    after = before.merged(news)
    if session.state.learning is not None:
        owner(session).become(session.state.knowing(after))
    for changes in for_learning(after.beyond(before)):
        storage(session).stage(changes)
    await session.save()
    return after
