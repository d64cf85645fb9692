"""The app's Host, in a real browser."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random, SystemRandom

import js
from js import document, location, navigator
from pyodide.ffi import JsException

from tressette_core.cards import Card, format_card
from tressette_web.app.saving.vault import Store
from tressette_web.app.state import State
from tressette_web.dom import page
from tressette_web.dom.bridge import PREFIX, plain
from tressette_web.dom.database import Database
from tressette_web.dom.feedback import Feedback

DOWNLOAD_SECONDS = 60


class Browser:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self.store: Store = Database()
        self.chance: Random = SystemRandom()
        self.languages: list[str] = list(navigator.languages) or [navigator.language]
        self.address: str = location.origin + location.pathname
        self.version: str = js.tressette.version
        self.channel = js.BroadcastChannel.new(PREFIX)
        self._page = page.Page(on_error)
        self._feedback = Feedback()
        self._has_asked_to_persist = False

    def show(self, state: State) -> None:
        self._page.show(state)

    def show_phase(self, phase: str) -> None:
        self._page.show_phase(phase)

    def focus_card(self, card: Card) -> None:
        if slot := document.querySelector(f'#hand [data-card="{format_card(card)}"]'):
            slot.focus()

    def reveal(self, element_id: str) -> None:
        if element := document.getElementById(element_id):
            element.scrollIntoView()

    def announce(self, text: str) -> None:
        page.announce(text)

    def signal(self, event: str, sound: bool, haptic: bool) -> None:
        self._feedback.signal(event, sound, haptic)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def clock(self) -> float:
        return time.monotonic()

    def now(self) -> int:
        return int(js.Date.now())

    def date(self, moment: int) -> str:
        day = js.Date.new(float(moment))
        return f"{day.getFullYear():04}-{day.getMonth() + 1:02}-{day.getDate():02}"

    def tell_other_tabs(self) -> None:
        self.channel.postMessage("opened")

    def ask_to_persist(self) -> None:
        if not self._has_asked_to_persist:
            self._has_asked_to_persist = True
            with suppress(JsException, AttributeError):
                navigator.storage.persist().catch(js.Boolean)

    def download(self, name: str, text: str) -> None:
        link = document.createElement("a")
        blob = js.Blob.new(plain([text]), plain({"type": "application/json"}))
        link.href, link.download = js.URL.createObjectURL(blob), name
        link.click()
        asyncio.get_event_loop().call_later(DOWNLOAD_SECONDS, js.URL.revokeObjectURL, link.href)

    def pick_file(self) -> None:
        document.getElementById("file").click()

    async def share(self, text: str) -> str:
        try:
            await navigator.share(plain({"text": text}))
            return "shared"
        except (JsException, AttributeError) as error:
            if getattr(error, "name", "") == "AbortError":
                return "shared"  # the player closed the share sheet, and wants nothing more
        try:
            await navigator.clipboard.writeText(text)
        except (JsException, AttributeError):
            return "failed"
        return "copied"

    def install(self) -> None:
        if prompt := js.tressette.installPrompt:
            js.tressette.installPrompt = None  # each can be used once
            prompt.prompt().catch(js.Boolean)
            js.dispatchEvent(js.Event.new("tressette-status"))

    def install_way(self) -> str:
        if js.matchMedia("(display-mode: standalone)").matches:
            return ""
        if js.tressette.installPrompt:
            return "prompt"
        # Only Apple's browsers have `standalone`, and only its phones and tablets have touch.
        is_ios = hasattr(navigator, "standalone") and navigator.maxTouchPoints > 0
        return "ios" if is_ios and not navigator.standalone else ""

    def apply_update(self) -> None:
        if js.tressette.updateReady:
            js.tressette.applyUpdate()

    def reload(self) -> None:
        location.reload()
