"""Restoring a backup: first what it would do, then, once the player agrees, what it did."""

from collections.abc import Callable

from tressette_web.flow import restoring
from tressette_web.flow.host import Panel
from tressette_web.flow.session import Session
from tressette_web.saving.backup_format import Backup
from tressette_web.saving.vault import StorageError
from tressette_web.screens import backups, dialogs
from tressette_web.screens.backups import Gains
from tressette_web.screens.widgets import progress


async def propose(
    session: Session, backup: Backup, working: Panel, on_progress: Callable[[float], None]
) -> None:
    """The question takes the place of `working`. Raises InputError."""
    try:
        plan = await restoring.plan(session, backup, on_progress)
    except StorageError:
        if working in session.panels:
            _refuse(session, "restore.unreachable", _under(session, working))
        return

    def gains() -> Gains:
        before, after = restoring.outcome(session, plan)
        return Gains(before, after, plan.added, plan.replaced, plan.learnt)

    def confirm(_: str) -> None:
        session.set_panels(
            Panel("restoring", lambda: progress(session.words("restore.saving"), None))
        )
        session.show()
        session.spawn(carry_out())

    async def carry_out() -> None:
        done = gains()
        try:
            await restoring.carry_out(session, plan, done.before, done.after)
        except StorageError as error:
            _refuse(session, "restore.no_room" if error.fault == "full" else "restore.unreachable")
            return
        if not session.state.is_elsewhere:
            session.open(Panel("restored", lambda: backups.restored(session.words, done, *numbers)))

    # Once its panel is closed, play may have gone on, and the plan no longer holds.
    if working in session.panels:
        expected, numbers = gains(), (backup.part, backup.parts)
        session.set_panels(*_under(session, working))
        session.open(
            Panel(
                "restore",
                lambda: backups.preview(session.words, expected, backup.made, *numbers),
                {"confirm": confirm},
            )
        )


def _under(session: Session, panel: Panel) -> tuple[Panel, ...]:
    return session.panels[: session.panels.index(panel)]


def _refuse(session: Session, key: str, under: tuple[Panel, ...] = ()) -> None:
    session.set_panels(*under)
    session.open(Panel("problem", lambda: dialogs.message(session.words(key))))
