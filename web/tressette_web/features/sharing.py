"""What leaves the page: files and links."""

from collections.abc import Callable

from tressette_core.table.match import Match
from tressette_core.table.record import write_record
from tressette_web.flow.host import Delivery, Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.game import Game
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
        session.close()
        session.spawn(send(is_tapped=True))

    async def send(is_tapped: bool = False) -> None:
        outcome = await session.host.deliver(name, text)
        if outcome == "lapsed" and not is_tapped:
            session.open(Panel("deliver", ask_for_a_tap, {"confirm": try_again}))
        elif outcome in ("lapsed", "failed"):
            session.open(Panel("problem", lambda: dialogs.message(session.words("deliver.failed"))))
            then("failed")
        else:
            then(outcome)

    session.spawn(send())


def export_record(session: Session, source: Game | Match) -> None:
    """The file is named for the day of its match, where that is known."""
    if isinstance(source, Match):
        deliver(session, "tressette-record.json", write_record(source))
        return
    is_dated = source.aim and source.mode.is_kept
    day = (
        source.aim.label
        if source.aim and is_dated
        else session.host.date(source.ended or source.started)
    )
    shareable = source.exportable()
    match = shareable.match if shareable else Match(source.match.rules)
    deliver(session, f"tressette-record-{day}.json", write_record(match))


@action("export")
def export(session: Session, _: str) -> None:
    export_record(session, session.state.game)


def share(session: Session, sentence: str, fragment: str) -> None:
    text = f"{sentence}\n{session.host.address}#{fragment}"

    async def send() -> None:
        outcome = await session.host.share(text)
        if outcome != "shared":
            note = session.words(f"share.{outcome}")
            session.open(Panel("share", lambda: (dialogs.message(note), h("code", text))))

    session.spawn(send())
