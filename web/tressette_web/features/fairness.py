"""Showing that each deck was fixed before its first card."""

from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.sitting import Sitting
from tressette_web.screens.seals import fairness


@action("fairness")
def open_fairness(session: Session, _: str) -> None:
    show(session, session.state.sitting)


def show(session: Session, sitting: Sitting) -> None:
    session.open(Panel("fairness", lambda: fairness(sitting, session.words)))
