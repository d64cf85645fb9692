"""A live table's Wire, in a real browser: MQTT over WebSocket, the QR code and the wake lock."""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from pyscript import document, js_import, window
from pyscript.ffi import create_proxy, to_js

from tressette_web.dom.bridge import JsException, listen
from tressette_web.dom.cipher import WebCipher
from tressette_web.live.post import MOST_BYTES, Cipher
from tressette_web.live.wire import Modules

_RETRY_SECONDS = 2
_LONGEST_TOPIC = 100
_OPTIONS = {
    "keepalive": 10,
    "connectTimeout": 5000,
    "reconnectPeriod": 1000,
    "reconnectOnConnackError": True,
    # Each connection starts afresh, and says the present state.
    "resubscribe": False,
    "queueQoSZero": False,
    # Its other timer is a worker made from a string, which the page's policy forbids.
    "timerVariant": "native",
}


class BrowserWire:
    def __init__(self) -> None:
        plan = json.loads(document.getElementById("live-plan").textContent)
        self.cipher: Cipher = WebCipher()
        self.relays: list[str] = plan["relays"]
        self._plan = plan
        self._failures = {"mqtt": 0, "qr": 0}
        self._brokers: Brokers | None = None
        self._wants_light = False
        self._lock: Any = None
        self._locking: asyncio.Future[None] | None = None
        listen(document, "visibilitychange", self._woken)
        listen(window, "online", self._woken)

    def connect(
        self, topics: str, on_message: Callable[[str, bytes], None], on_connect: Callable[[], None]
    ) -> "Brokers":
        self._brokers = Brokers(self, topics, on_message, on_connect)
        return self._brokers

    async def qr_code(self, text: str) -> Modules:
        if not (library := await self.library("qr")):
            return ()
        code = library.encode(text, to_js({"ecc": "M", "border": 0}))
        return tuple(map(tuple, code.data.to_py()))

    async def library(self, name: str) -> Any:
        """None if it cannot be fetched."""
        # A browser remembers that an address failed to import, so a retry needs another.
        retry = f"?{self._failures[name]}" if self._failures[name] else ""
        try:
            return (await js_import(window.URL.new(self._plan[name] + retry, document.URL).href))[0]
        except JsException:
            self._failures[name] += 1
            return None

    def keep_awake(self, is_wanted: bool) -> None:
        if is_wanted != self._wants_light:
            self._wants_light = is_wanted
            self._renew_lock()

    def _woken(self, _: Any) -> None:
        """A phone that slept has lost its wake lock, and its sockets may only look open."""
        if not document.hidden:
            self._renew_lock()
            if self._brokers:
                self._brokers.reconnect()

    def _renew_lock(self) -> None:
        async def renew(before: asyncio.Future[None] | None) -> None:
            if before:
                await before
            with suppress(JsException, AttributeError):
                if lock := self._lock:
                    self._lock = None
                    await lock.release()
                if self._wants_light:
                    self._lock = await window.navigator.wakeLock.request("screen")

        self._locking = asyncio.ensure_future(renew(self._locking))


class Brokers:
    def __init__(
        self,
        wire: BrowserWire,
        topics: str,
        on_message: Callable[[str, bytes], None],
        on_connect: Callable[[], None],
    ) -> None:
        self._wire, self._topics = wire, topics
        self._on_message, self._on_connect = on_message, on_connect
        self._mqtt: Any = None
        self._clients: list[Any] = []
        self._handlers = create_proxy(self._connected), create_proxy(self._packet)
        self._loading = asyncio.ensure_future(self._load())

    @property
    def is_up(self) -> bool:
        return any(client.connected for client in self._clients)

    def publish(self, topic: str, data: bytes) -> None:
        for client in self._clients:
            if client.connected:
                client.publish(topic, to_js(data) if data else "", to_js({"retain": True}))

    def reconnect(self) -> None:
        if self._mqtt:
            self._disconnect(at_once=True)
            self._clients = list(map(self._client, self._wire.relays))

    def close(self) -> None:
        self._loading.cancel()
        self._mqtt = None
        self._disconnect(at_once=False)

    async def _load(self) -> None:
        while not (mqtt := await self._wire.library("mqtt")):
            await asyncio.sleep(_RETRY_SECONDS)
        self._mqtt = mqtt
        self.reconnect()

    def _client(self, address: str) -> Any:
        client = self._mqtt.connect(address, to_js(_OPTIONS))
        client.on("connect", self._handlers[0])
        client.on("packetreceive", self._handlers[1])
        client.on("error", window.Boolean)  # it tries again, and `is_up` tells the player
        return client

    def _disconnect(self, at_once: bool) -> None:
        for client in self._clients:
            client.end(at_once or not client.connected)
        self._clients = []

    def _connected(self, *_: Any) -> None:
        for client in self._clients:
            if client.connected:
                client.subscribe(self._topics)
        self._on_connect()

    def _packet(self, packet: Any) -> None:
        if packet.cmd == "publish" and packet.length <= MOST_BYTES + _LONGEST_TOPIC:
            # Pyodide refuses the client's own subclass of Uint8Array, and a copy is a plain one.
            self._on_message(packet.topic, window.structuredClone(packet).payload.to_bytes())
