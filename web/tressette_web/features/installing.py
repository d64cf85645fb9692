"""Keeping the game on the device: installing it, and asking the browser to spare its data."""

from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.screens import dialogs
from tressette_web.screens.markup import Child, h
from tressette_web.screens.widgets import button, buttons
from tressette_web.words.catalogue import Words


@action("install")
def install(session: Session, _: str) -> None:
    way = session.state.device.install_way
    if way == "prompt":
        session.host.install()
    else:
        session.open(Panel("install", lambda: _steps(session.words, way)))


def _steps(words: Words, way: str) -> Child:
    if way != "ios":
        return dialogs.message(words("install.other"))
    return (
        h("ol", (h("li", words(f"install.ios.{step}")) for step in (1, 2, 3))),
        h("p", words("install.ios.storage")),
        buttons(button("backup", words("backup"))),
    )


@action("persist")
def persist(session: Session, _: str) -> None:
    async def ask() -> None:
        answer = "granted" if await session.host.ask_to_persist() else "refused"
        session.open(Panel("persist", lambda: dialogs.message(session.words(f"persist.{answer}"))))

    session.spawn(ask())
