"""What leaves the page: files and links."""

from collections.abc import Callable

from tressette_core.table.match import Match
from tressette_core.table.record import write_record
from tressette_web.flow.host import Delivery, Panel
from tressette_web.flow.keeping import records
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.screens import dialogs
from tressette_web.screens.markup import Child, h
from tressette_web.screens.widgets import button, buttons


def deliver(
    session: Session, name: str, text: str, then: Callable[[Delivery], object] = lambda _: None
) -> None:
    """Give the player a file, asking for a second tap if the browser wants one.

    `then` hears how it went in the end, unless the player turns the second tap down.
    """

    def ask_for_a_tap() -> Child:
        words = session.words
        send = button("confirm", words("deliver.send"), kind="primary", id="confirm")
        return dialogs.message(words("deliver.ready", name=name)), buttons(send)

    def try_again(_: str) -> None:
        session.panels.close()
        session.work.spawn(send(is_tapped=True))

    async def send(is_tapped: bool = False) -> None:
        outcome = await session.host.deliver(name, text)
        if outcome == "lapsed" and not is_tapped:
            session.panels.open(Panel("deliver", ask_for_a_tap, {"confirm": try_again}))
        elif outcome in ("lapsed", "failed"):
            session.panels.open(
                Panel("problem", lambda: dialogs.message(session.words("deliver.failed")))
            )
            then("failed")
        else:
            then(outcome)

    session.work.spawn(send())


def export_match(session: Session, match: Match) -> None:
    """One that came from a file or a link."""
    _export(session, records.Export("tressette-record.json", match))


def _export(session: Session, export: records.Export) -> None:
    """No file is saved that would hold no card, and one that lacks a deal says so."""

    def say(panel: str, key: str) -> None:
        session.panels.open(Panel(panel, lambda: dialogs.message(session.words(key))))

    def note(outcome: Delivery) -> None:
        if export.lacks_a_deal and outcome in ("saved", "shared"):
            say("exported", "export.withheld")

    if any(deal.plays for deal in export.match.deals):
        deliver(session, export.name, write_record(export.match), note)
    else:
        say("not_exported", "export.secret" if export.lacks_a_deal else "export.unplayed")


def export_game(session: Session, game_id: str) -> None:
    async def fetch() -> None:
        if export := await records.exported(session, game_id):
            _export(session, export)
        else:
            text = session.words("storage.match_unreadable")
            session.panels.open(Panel("problem", lambda: dialogs.message(text)))

    session.work.for_panel(fetch())


@action("export")
def export(session: Session, _: str) -> None:
    export_game(session, session.state.sitting.id)


def share(session: Session, sentence: str, fragment: str) -> None:
    text = f"{sentence}\n{session.host.address}#{fragment}"

    async def send() -> None:
        outcome = await session.host.share(text)
        if outcome != "shared":
            note = session.words(f"share.{outcome}")
            session.panels.open(Panel("share", lambda: (dialogs.message(note), h("code", text))))

    session.work.spawn(send())
