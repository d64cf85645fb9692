"""Showing that each deck was fixed before its first card."""

from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.table.sitting import Sitting
from tressette_web.screens.table.seals import fairness


@action("fairness")
def open_fairness(session: Session, _: str) -> None:
    show(session, session.state.sitting)


def show(session: Session, sitting: Sitting) -> None:
    session.panels.open(Panel("fairness", lambda: fairness(sitting, session.words)))
