"""Keeping the stored totals up with the history, so that Progress reads little of it."""

from collections.abc import Callable

from tressette_core.ai.thinking import Thinking
from tressette_web.flow.backstage import storage
from tressette_web.flow.keeping import history
from tressette_web.flow.session import Session
from tressette_web.model.keeping.progress import Ledger, no_totals, taken_in
from tressette_web.saving import entries
from tressette_web.saving.totals_format import totals_from_text, totals_to_text
from tressette_web.saving.vault import StorageError


async def ledger(session: Session, on_progress: Callable[[float], None] | None = None) -> Ledger:
    """As the history now stands. Raises StorageError."""
    vault = storage(session).vault
    while True:
        revision = vault.revision
        found, changes = await _brought_up(session, on_progress)
        if vault.revision == revision:
            break
    # Totals of what little a closed store shows must never pass for those of all of it.
    if changes and not vault.closed_because and not session.state.storage_fault:
        vault.stage(changes)
    return found


async def keep_up(session: Session) -> None:
    """Once the history has changed, do ahead of time what Progress would have to."""
    try:
        await ledger(session)
    except StorageError:
        return  # Progress will try again, and say so
    await session.save()


async def _brought_up(
    session: Session, on_progress: Callable[[float], None] | None
) -> tuple[Ledger, entries.Changes]:
    build, found = session.host.version, None
    text = (await history.read(session, entries.TOTALS)).get(entries.TOTALS, "")
    waiting = await history.read(session, entries.RECENT)
    if totals := totals_from_text(text, build):
        recent = await history.summaries_in(session, storage(session).vault, waiting)
        found = Ledger(totals, [each for each in recent if each.mode.is_kept])
    is_rebuilt = not found or not found.is_in_order
    if not found or is_rebuilt:
        everything = await history.summaries(session, on_progress)
        found = Ledger(no_totals(), [each for each in everything if each.mode.is_kept])
    after = await session.work.sliced(taken_in(found))
    if not is_rebuilt and len(after.recent) == len(found.recent):
        return after, {}
    return after, await session.work.sliced(_written(after, waiting, build))


def _written(after: Ledger, waiting: dict[str, str], build: str) -> Thinking[entries.Changes]:
    changes: entries.Changes = dict.fromkeys(waiting)
    for each in after.recent:
        changes |= entries.for_recent(each)
        yield
    news = {key: text for key, text in changes.items() if text != waiting.get(key)}
    return news | {entries.TOTALS: totals_to_text(after.totals, build)}
