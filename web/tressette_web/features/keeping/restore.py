"""Restoring a backup: first what it would do, then, once the player agrees, what it did."""

from collections.abc import Callable, Mapping
from typing import Any

from tressette_web.flow import restoring
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import totals
from tressette_web.flow.session import Session
from tressette_web.saving.vault import StorageError
from tressette_web.screens import dialogs
from tressette_web.screens.keeping import backups
from tressette_web.screens.widgets import progress


async def propose(
    session: Session, fields: Mapping[str, Any], on_progress: Callable[[float], None]
) -> None:
    """The question takes the place of the panel "opening". Raises InputError."""
    try:
        restore = await restoring.prepare(session, fields, on_progress)
    except StorageError:
        _refuse(session, "restore.unreachable", _under(session))
        return

    def confirm(_: str) -> None:
        session.panels.set(
            Panel("restoring", lambda: progress(session.words("restore.saving"), None))
        )
        session.show()
        session.work.spawn(carry_out())

    async def carry_out() -> None:
        done = restore.account()
        try:
            await restore.carry_out()
        except StorageError as error:
            _refuse(session, "restore.no_room" if error.fault == "full" else "restore.unreachable")
            return
        if not session.state.is_elsewhere:
            session.panels.open(Panel("restored", lambda: backups.restored(session.words, done)))
            await totals.keep_up(session)

    expected = restore.account()
    session.panels.set(*_under(session))
    session.panels.open(
        Panel("restore", lambda: backups.preview(session.words, expected), {"confirm": confirm})
    )


def _under(session: Session) -> tuple[Panel, ...]:
    return tuple(session.panels)[: [panel.name for panel in session.panels].index("opening")]


def _refuse(session: Session, key: str, under: tuple[Panel, ...] = ()) -> None:
    session.panels.set(*under)
    session.panels.open(Panel("problem", lambda: dialogs.message(session.words(key))))
