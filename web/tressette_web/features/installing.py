"""Keeping the game on the device: installing it, and asking the browser to spare its data."""

from tressette_web.flow.host import Panel
from tressette_web.flow.registry import action
from tressette_web.flow.session import Session
from tressette_web.model.state import Device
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
        session.panels.open(Panel("install", lambda: _steps(session.words, way)))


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
        is_granted, device = await session.host.ask_to_persist(), session.state.device
        session.panels.open(Panel("persist", lambda: _answer(session.words, is_granted, device)))

    session.work.spawn(ask())


def _answer(words: Words, is_granted: bool, device: Device) -> Child:
    if is_granted or not device.is_apple_tab:
        return dialogs.message(words("persist.granted" if is_granted else "persist.refused"))
    if device.install_way == "ios":
        return dialogs.message(words("persist.apps_only")), _steps(words, "ios")
    return dialogs.message(words("persist.apps_only"), words("persist.dock"))
