"""The seats of people elsewhere: each is given its View, and answers with a move."""

from tressette_core.errors import IllegalPlayError
from tressette_core.rules import Move
from tressette_core.view import View
from tressette_web.flow import turns
from tressette_web.flow.session import Session


def view_from(session: Session, table: str, seat: int) -> View:
    game = session.games[table]
    if seat not in game.friends:
        raise LookupError(f"nobody elsewhere has seat {seat}")
    return game.deal.view(seat)


def play_from(session: Session, table: str, seat: int, move: Move) -> None:
    """Raises IllegalPlayError, and then nothing has changed."""
    if not view_from(session, table, seat).legal:
        raise IllegalPlayError(f"it is not the turn of seat {seat}")
    turns.lay(session, session.games[table], move)
    session.save()
