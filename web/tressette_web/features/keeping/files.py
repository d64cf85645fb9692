"""Opening a file that the player brings: a backup to restore, or a record to review."""

from collections.abc import Callable
from typing import Any

from tressette_core.errors import InputError
from tressette_core.table.reading import MEGABYTE, check_size, decode, expect
from tressette_core.table.record import FORMAT as RECORD
from tressette_core.table.record import match_from_json
from tressette_web.features.keeping import restore
from tressette_web.features.learning.review import open_review
from tressette_web.flow import launch, registry
from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import records
from tressette_web.flow.session import Session
from tressette_web.flow.table import tables
from tressette_web.saving.backups import backup_format
from tressette_web.saving.backups.backup_format import MAX_MEGABYTES
from tressette_web.screens import dialogs
from tressette_web.screens.markup import Child
from tressette_web.screens.widgets import button, buttons, progress

#: Each kind's format and most megabytes. A backup holds records, so it comes first.
_KINDS = {"backup": (backup_format.FORMAT, MAX_MEGABYTES), "record": (RECORD, 1)}
#: What an earlier file left open.
_OWN_PANELS = ("opening", "restore", "restored", "wrong_file", "report", "in_play")


@registry.action("open-file")
def pick_file(session: Session, _: str) -> None:
    session.host.pick_file()


@registry.opener("file")
async def open_file(session: Session, name: str, read: registry.Reader) -> None:
    data = await read(MAX_MEGABYTES * MEGABYTE + 1)
    await launch.bring_here(session)
    if session.is_frozen or session.state.is_elsewhere:
        return
    done: float | None = None

    def body() -> Child:
        words = session.words
        return progress(words("file.working"), done), buttons(button("close", words("restore.no")))

    def on_progress(fraction: float) -> None:
        nonlocal done
        if fraction - (done or 0) >= 0.01:
            done = fraction
            session.show()

    _close_own_panels(session)
    session.panels.open(Panel("opening", body))
    session.work.for_panel(_check(session, name, data, on_progress))


async def _check(
    session: Session, name: str, data: bytes, on_progress: Callable[[float], None]
) -> None:
    await session.host.sleep(0)
    text = kind = ""
    try:
        text = decode(data)
        # By name alone, so that a damaged file of ours is still called what it is.
        kind = next((kind for kind, (ours, _) in _KINDS.items() if f'"{ours}"' in text), "")
        if not kind:
            raise InputError("not a match or a backup", "wrong_format" if data else "empty")
        check_size(len(data), _KINDS[kind][1])
        fields = expect(await session.work.sliced(backup_format.parse(text)), dict, "file")
        if fields.get("format") == backup_format.FORMAT:
            await restore.propose(session, fields, on_progress)
        else:
            await _open_record(session, name, fields)
    except InputError as error:
        _refuse(session, name, *_explained(session, kind, error, text))


def _explained(session: Session, kind: str, error: InputError, text: str) -> tuple[str, ...]:
    words = session.words
    if not kind or (error.cause == "wrong_format" and not error.place):
        key = "file.is.empty" if error.cause == "empty" else "file.is.other"
        return words(key), words("file.wanted")
    if error.cause == "newer_version":
        return (words("file.newer"),)
    if error.cause == "broken_json" and text.count("{") > text.count("}"):
        return (words(f"file.cut.{kind}"),)
    return (words(f"file.damaged.{kind}", cause=words.error(error)),)


async def _open_record(session: Session, name: str, fields: dict[str, Any]) -> None:
    words = session.words
    match = match_from_json(fields)
    shown = await records.without_secrets(session, match)

    def review() -> None:
        _close_own_panels(session)
        open_review(session, shown)

    if "error" in fields and "program" in fields:
        _close_own_panels(session)
        if shown.deals:
            tables.ask(session, "report", f"{words('file.is.report')} {words('report')}", review)
        else:
            _refuse(session, name, words("file.is.report"), words("file.wanted"))
    elif not any(deal.plays for deal in match.deals):
        _refuse(session, name, words("file.no_cards"), words("file.wanted"))
    elif not shown.deals:
        _refuse(session, name, words("file.unplayed"), words("file.wanted"))
    elif any(deal.plays for deal in match.deals[len(shown.deals) :]):
        _close_own_panels(session)
        tables.ask(session, "in_play", words("in_play", deal=len(shown.deals) + 1), review)
    else:
        review()


def _refuse(session: Session, name: str, *paragraphs: str) -> None:
    words = session.words
    text = dialogs.message(words("file.name", name=name), *paragraphs, words("file.unchanged"))
    again = buttons(button("open-file", words("file.another")))
    _close_own_panels(session)
    session.panels.open(Panel("wrong_file", lambda: (text, again)))


def _close_own_panels(session: Session) -> None:
    session.panels.set(*(each for each in session.panels if each.name not in _OWN_PANELS))
