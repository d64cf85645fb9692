"""Setting up single deals that are played for their own sake, and what may be done to them."""

from collections.abc import Awaitable, Callable, Sequence

from tressette_core.rules import Move
from tressette_web.flow.backstage import owner
from tressette_web.flow.keeping import placing
from tressette_web.flow.learning import days
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables, turns
from tressette_web.model.modes import Mode
from tressette_web.model.table.aims import Practice
from tressette_web.model.table.game import Game, practice_game

Maker = Callable[[], Awaitable[Practice]]


def start(session: Session, practice: Practice) -> None:
    """After asking, if that abandons one in progress."""
    tables.replace(session, practice.mode.table, lambda: _game(session, practice), "practice")


def prepare(session: Session, make: Maker, is_quick: bool = False) -> None:
    """For one that takes a while to make. Leaving for another table drops it."""

    async def game() -> Game:
        return _game(session, await make())

    turns.prepare(session, game, is_quick)


def open_day(session: Session, mode: Mode, day: str, make: Maker) -> None:
    """That day's deal as it was left, or else a new one. Another day's goes on the shelf."""

    async def game() -> Game:
        return _game(session, await make())

    name = days.game_id(mode, day)
    tables.open_once_only(session, mode.table, name, lambda each: each.day == day, game)


def rewind(session: Session, play_count: int) -> None:
    """Take the deal on the table back to just after so many plays."""
    turns.sit_down(session, owner(session).game.rewound(play_count))


def play_solution(session: Session, play_count: int, moves: Sequence[Move]) -> None:
    """Go back to just after so many plays, and finish the deal with moves that are nobody's own."""
    game = owner(session).game.rewound(play_count)
    assert game.aim
    turns.sit_down(session, game._replace(aim=game.aim._replace(solution_from=play_count)))
    turns.make(session, *moves)


def leave_off(session: Session) -> None:
    """The deal on the table has served its purpose, played out or not."""
    if owner(session).game.ended is None:
        placing.put(session, owner(session).game._replace(ended=session.host.now()))


def _game(session: Session, practice: Practice) -> Game:
    return practice_game(practice, session.host.chance, session.host.now())
