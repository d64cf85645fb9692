"""A live table's Wire, in a real browser: its libraries, the QR code and the wake lock."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyscript import document, js_import, window
from pyscript.ffi import to_js

from tressette_web.dom import outbox
from tressette_web.dom.bridge import JsException, listen
from tressette_web.dom.brokers import Brokers
from tressette_web.dom.cipher import WebCipher
from tressette_web.live.post import Cipher
from tressette_web.live.wire import Modules


class BrowserWire:
    def __init__(self) -> None:
        self.cipher: Cipher = WebCipher()
        self._plan = json.loads(document.getElementById("live-plan").textContent)
        self._failures = {"mqtt": 0, "qr": 0}
        self._connections: list[Brokers] = []
        self.keep_awake = WakeLock().want
        listen(document, "visibilitychange", self._woken)
        listen(window, "online", self._woken)

    def connect(
        self, topics: str, on_message: Callable[[str, bytes], None], on_connect: Callable[[], None]
    ) -> Brokers:
        relays = self._plan["relays"]
        brokers = Brokers(lambda: self._library("mqtt"), relays, topics, on_message, on_connect)
        self._connections.append(brokers)
        return brokers

    async def qr_code(self, text: str) -> Modules:
        if not (library := await self._library("qr")):
            return ()
        code = library.encode(text, to_js({"ecc": "M", "border": 0}))
        return tuple(map(tuple, code.data.to_py()))

    async def copy(self, text: str) -> bool:
        return await outbox.copy(text)

    async def _library(self, name: str) -> Any:
        """None if it cannot be fetched."""
        # A browser remembers that an address failed to import, so a retry needs another.
        retry = f"?{self._failures[name]}" if self._failures[name] else ""
        try:
            return (await js_import(window.URL.new(self._plan[name] + retry, document.URL).href))[0]
        except JsException:
            self._failures[name] += 1
            return None

    def _woken(self, _: Any) -> None:
        """The sockets of a phone that slept may only look open."""
        if not document.hidden:
            for brokers in self._connections:
                brokers.reconnect()


class WakeLock:
    """A hidden page loses the lock, and Safari grants one only after a tap."""

    def __init__(self) -> None:
        self._is_wanted = False
        self._asking: asyncio.Future[None] | None = None
        self._lock: Any = None
        for event in ("visibilitychange", "click", "keydown"):
            listen(document, event, lambda _: self._settle(), capture=True)

    def want(self, is_wanted: bool) -> None:
        if is_wanted != self._is_wanted:
            self._is_wanted = is_wanted
            self._settle()

    def _settle(self) -> None:
        is_held = bool(self._lock) and not self._lock.released
        if is_held and not self._is_wanted:
            self._lock.release()
            self._lock = None
        elif self._is_wanted and not (is_held or self._asking or document.hidden):
            with suppress(AttributeError):
                # Here and not in a task, which would run when the tap is over.
                request = window.navigator.wakeLock.request("screen")
                self._asking = asyncio.ensure_future(self._take(request))

    async def _take(self, request: Any) -> None:
        with suppress(JsException):
            self._lock = await request
        self._asking = None
        if not self._is_wanted:
            self._settle()
