"""The way in to asking about a hand. The rest is imported only then, a step at a time."""

from collections.abc import Awaitable, Callable

from tressette_web.flow import registry
from tressette_web.flow.host import Panel
from tressette_web.flow.session import Session
from tressette_web.saving.links import AskedHand
from tressette_web.screens.markup import h
from tressette_web.screens.widgets import progress

PANEL = "ask"
#: Puts the real panel in place of the one that waits.
asker: registry.Registry[Callable[[Session, AskedHand | None], Awaitable[None]]] = (
    registry.Registry()
)


@registry.action("ask")
def open_last(session: Session, _: str) -> None:
    open_hand(session, None)


def open_hand(session: Session, link: AskedHand | None) -> None:
    async def load() -> None:
        await session.work.sliced(registry.load_features("asking"))
        await asker["asking"](session, link)

    label = session.words("ask.reading")
    session.panels.open(Panel(PANEL, lambda: h("div.notes", progress(label, None))))
    session.work.for_panel(load())
