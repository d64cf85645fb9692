"""Showing that each deck was fixed before its first card."""

from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.game import Game
from tressette_web.screens.seals import fairness


@action("fairness")
def open_fairness(session: Session, _: str) -> None:
    show(session, session.state.game)


def show(session: Session, game: Game) -> None:
    session.open(Panel("fairness", lambda: fairness(game, session.words)))
