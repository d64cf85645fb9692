"""The flow's Host, in a real browser."""

import asyncio
import importlib
import time
from collections.abc import Callable
from contextlib import suppress
from random import Random, SystemRandom
from typing import TYPE_CHECKING

from pyscript import document, window

from tressette_core.cards import SUIT_LETTERS, Card, Suit, format_card
from tressette_web.dom import outbox
from tressette_web.dom.bridge import PREFIX, JsException
from tressette_web.dom.database import Database
from tressette_web.dom.drawing import page
from tressette_web.dom.drawing.title import Title
from tressette_web.dom.feedback import Feedback
from tressette_web.dom.intl import Intl
from tressette_web.flow.host import Delivery, Frame
from tressette_web.saving.vault import Store
from tressette_web.words.locale import Locale

if TYPE_CHECKING:
    from tressette_web.live.wire import Wire

_RELOADED = PREFIX + "reloaded"


class Browser:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        navigator, location = window.navigator, window.location
        self.store: Store = Database()
        self.chance: Random = SystemRandom()
        self.languages: list[str] = list(navigator.languages) or [navigator.language]
        self.address: str = location.origin + location.pathname
        self.version: str = window.tressette.version
        self.channel = window.BroadcastChannel.new(PREFIX)
        self.page = page.Page(on_error)
        self._feedback = Feedback()
        self._title = Title(self.cue)
        self._wire: Wire | None = None
        self.has_relay: bool = window.isSecureContext and bool(document.getElementById("live-plan"))

    def show(self, frame: Frame) -> None:
        self.page.show(frame)
        self._title.show(frame)

    def show_phase(self, phase: str) -> None:
        self.page.show_phase(phase)

    def focus_card(self, card: Card) -> None:
        if slot := document.querySelector(f'#hand [data-card="{format_card(card)}"]'):
            slot.focus()

    def focus_suit(self, suit: Suit) -> None:
        if option := document.querySelector(f'#name-trumps [data-suit="{SUIT_LETTERS[suit]}"]'):
            option.focus()

    def reveal(self, element_id: str) -> None:
        self.page.dialog.reveal(element_id)

    def announce(self, text: str) -> None:
        page.announce(text)

    def cue(self, name: str, sound: bool, haptic: bool) -> None:
        self._feedback.cue(name, sound, haptic)

    def locale(self, language: str) -> Locale:
        return Intl(language)

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)

    def clock(self) -> float:
        return time.monotonic()

    def now(self) -> int:
        return int(window.Date.now())

    def date(self, moment: int) -> str:
        day = window.Date.new(float(moment))
        return f"{day.getFullYear():04}-{day.getMonth() + 1:02}-{day.getDate():02}"

    async def load_network(self, game: str) -> bool:
        try:
            await window.tressette.loadNetwork(game)
        except JsException:
            return False
        return True

    def wire(self) -> "Wire":
        # `loading` lies below `dom`, so it cannot put this off for us.
        self._wire = (
            self._wire or importlib.import_module("tressette_web.dom.live.wire").BrowserWire()
        )
        return self._wire

    def keep_awake(self, is_wanted: bool) -> None:
        importlib.import_module("tressette_web.dom.wake_lock").want_for_a_panel(is_wanted)

    def tell_other_tabs(self) -> None:
        self.channel.postMessage("opened")

    async def ask_to_persist(self) -> bool:
        with suppress(JsException, AttributeError):
            return bool(await window.navigator.storage.persist())
        return False

    async def deliver(self, name: str, text: str) -> Delivery:
        return await outbox.deliver(name, text)

    def pick_file(self) -> None:
        document.getElementById("file").click()

    async def share(self, text: str) -> str:
        return await outbox.share(text)

    def install(self) -> None:
        if prompt := window.tressette.installPrompt:
            window.tressette.installPrompt = None  # each can be used once
            prompt.prompt().catch(window.Boolean)
            window.dispatchEvent(window.Event.new("tressette-status"))

    def apply_update(self) -> None:
        if window.tressette.updateReady:
            window.tressette.applyUpdate()

    def reload(self) -> None:
        window.location.reload()

    def reload_once(self) -> bool:
        # Where the mark cannot be left, a reload could repeat for ever.
        with suppress(JsException, AttributeError):
            if not window.sessionStorage.getItem(_RELOADED):
                window.sessionStorage.setItem(_RELOADED, "yes")
                self.reload()
                return True
        return False

    def allow_reload(self) -> None:
        with suppress(JsException, AttributeError):
            window.sessionStorage.removeItem(_RELOADED)
