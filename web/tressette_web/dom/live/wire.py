"""A live table's Wire, in a real browser: its libraries, the QR code and the wake lock."""

import asyncio
import json
from collections.abc import Callable
from typing import Any

from pyscript import document, js_import, window
from pyscript.ffi import to_js

from tressette_web.dom import outbox
from tressette_web.dom.bridge import JsException, listen
from tressette_web.dom.live.brokers import Brokers
from tressette_web.dom.live.cipher import WebCipher
from tressette_web.dom.wake_lock import WakeLock
from tressette_web.live.post import Cipher
from tressette_web.model.friends.addresses import QrCode

# Trying all eight masks takes ten times as long. Any is valid, and a link's key is random already.
_QR_OPTIONS = {"ecc": "M", "border": 0, "maskPattern": 0}


class BrowserWire:
    def __init__(self) -> None:
        self.cipher: Cipher = WebCipher()
        self._plan = json.loads(document.getElementById("live-plan").textContent)
        self._failures = {"mqtt": 0, "qr": 0}
        self._imports: dict[str, asyncio.Future[Any]] = {}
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

    async def qr_code(self, text: str) -> QrCode:
        if not (library := await self._library("qr")):
            return ()
        await asyncio.sleep(0)  # loading, encoding and drawing are a task each
        code = library.encode(text, to_js(_QR_OPTIONS))
        await asyncio.sleep(0)
        return tuple(map(tuple, json.loads(window.JSON.stringify(code.data))))

    async def copy(self, text: str) -> bool:
        return await outbox.copy(text)

    async def _library(self, name: str) -> Any:
        """None if it cannot be fetched."""
        # One import serves all: Safari would give a second one a module that has not yet started.
        if name not in self._imports:
            self._imports[name] = asyncio.ensure_future(self._import(name))
        return await asyncio.shield(self._imports[name])

    async def _import(self, name: str) -> Any:
        # A browser remembers that an address failed to import, so a retry needs another.
        retry = f"?{self._failures[name]}" if self._failures[name] else ""
        try:
            return (await js_import(window.URL.new(self._plan[name] + retry, document.URL).href))[0]
        except JsException:
            self._failures[name] += 1
            del self._imports[name]
            return None

    def _woken(self, _: Any) -> None:
        """The sockets of a phone that slept may only look open."""
        if not document.hidden:
            for brokers in self._connections:
                brokers.reconnect()
