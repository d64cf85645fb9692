"""Saving a backup, and saying what went into it."""

from collections.abc import Iterator

from tressette_web.features import sharing
from tressette_web.flow.host import Delivery, Panel
from tressette_web.flow.keeping.backing_up import Gathered, gather
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.screens import dialogs
from tressette_web.screens.keeping import backups
from tressette_web.screens.markup import Child
from tressette_web.screens.widgets import progress
from tressette_web.words.catalogue import Words


@action("backup")
def save_backup(session: Session, _: str) -> None:
    working = Panel("backup", lambda: progress(session.words("backup.working"), None))

    async def prepare() -> None:
        gathered = await gather(session)
        if gathered.parts:
            _offer(session, working, gathered)
        else:
            _decline(session, working, gathered)

    session.panels.open(working)
    session.work.for_panel(prepare())


def _decline(session: Session, working: Panel, gathered: Gathered) -> None:
    key = "backup.lacks_a_deal" if gathered.lacks_a_deal else "backup.empty"
    text = session.words("backup.unreachable" if gathered.lacks_history else key)
    session.panels.set(*(each for each in session.panels if each is not working))
    session.panels.open(Panel("no_backup", lambda: dialogs.message(text)))


def _offer(session: Session, working: Panel, gathered: Gathered) -> None:
    parts, stem = gathered.parts, f"tressette-backup-{session.host.date(session.host.now())}"
    names = [f"{stem}-part-{n}-of-{len(parts)}.json" for n in range(1, len(parts) + 1)]
    if len(parts) == 1:
        names = [f"{stem}.json"]
    outcomes = ["waiting"] * len(parts)

    def send(value: str) -> None:
        index = int(value)

        def note(outcome: Delivery) -> None:
            if outcome in ("saved", "shared"):
                outcomes[index] = outcome
                session.host.announce(session.words(f"backup.{outcome}", name=names[index]))
            session.show()

        sharing.deliver(session, names[index], parts[index], note)

    def body() -> Child:
        return backups.backup(session.words, names, outcomes, list(_notes(session.words, gathered)))

    panel = Panel("backup", body, {"send": send})
    session.panels.set(*(panel if each is working else each for each in session.panels))
    # A browser lets a page save one file unasked, and no more.
    if len(parts) == 1:
        send("0")
    else:
        session.show()


def _notes(words: Words, gathered: Gathered) -> Iterator[str]:
    if gathered.lacks_history:
        yield words("backup.lacks_history")
    for name, count in (("finished", gathered.finished), ("in_progress", gathered.in_progress)):
        if count:
            yield words(f"backup.{name}", n=count, figure=words.number(count))
    if not gathered.lacks_history:
        yield words("backup.rest")
    if gathered.lacks_a_deal:
        yield words("backup.lacks_a_deal")
