"""What the player sees when something unforeseen goes wrong, and the report to send."""

from tressette_web.flow.host import Panel
from tressette_web.flow.keeping import records
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.saving.game_format import compact
from tressette_web.screens import dialogs
from tressette_web.screens.markup import Child, h
from tressette_web.screens.widgets import button, buttons
from tressette_web.words.catalogue import Words


@action("crash")
def show_crash(session: Session, trace: str) -> None:
    host = session.host
    report = records.for_a_report(session) | {"error": trace, "program": host.version}

    text = "crash.text.live" if session.state.settings.table == LIVE_TABLE else "crash.text"

    async def deliver() -> None:
        await host.deliver(f"tressette-report-{host.date(host.now())}.json", compact(report))

    actions = {"report": lambda _: session.work.spawn(deliver()), "reload": lambda _: host.reload()}
    session.panels.open(Panel("crash", lambda: _screen(session.words, trace, text), actions))


def _screen(words: Words, trace: str, text: str) -> Child:
    return (
        dialogs.message(words(text)),
        buttons(button("report", words("crash.report")), button("reload", words("crash.reload"))),
        h("details", h("summary", words("crash.details")), h("code", trace)),
    )
