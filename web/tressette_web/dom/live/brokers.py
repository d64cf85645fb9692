"""A live table's Relay, in a real browser: the site's brokers, by MQTT.js over WebSocket."""

import asyncio
import os
import time
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from pyscript import window
from pyscript.ffi import create_proxy, to_js

from tressette_web.live import contact
from tressette_web.live.pigeonholes import is_pigeonhole, pigeonhole
from tressette_web.live.post import MOST_BYTES, ROOT
from tressette_web.model.friends.lobby import Trouble

_RETRY_SECONDS = 2
_LONGEST_TOPICS = 200
# In MQTT 3.1.1: "bad user name or password" and "not authorized"; a subscription's "failure".
_LOGIN_REFUSALS = (4, 5)
_SUBSCRIPTION_REFUSAL = 0x80
_OPTIONS = {
    "keepalive": 10,
    "connectTimeout": 30_000,
    # A client makes one attempt, so that the pauses between them can grow.
    "reconnectPeriod": 0,
    "queueQoSZero": False,
    # Its other timer is a worker made from a string, which the page's policy forbids.
    "timerVariant": "native",
    # Or its first packet would wait for 65,536 numbers to be written out.
    "writeCache": False,
}


class Brokers:
    def __init__(
        self,
        library: Callable[[], Awaitable[Any]],
        relays: Sequence[Mapping[str, str]],
        topics: str,
        on_message: Callable[[str, bytes], None],
        on_connect: Callable[[], None],
    ) -> None:
        self._brokers: list[Broker] = []
        self._lacks_library = False

        async def load() -> None:
            while not (mqtt := await library()):
                self._lacks_library = True
                await asyncio.sleep(_RETRY_SECONDS)
            self._lacks_library = False
            self._brokers = [Broker(mqtt, each, topics, on_message, on_connect) for each in relays]

        self._loading = asyncio.ensure_future(load())

    @property
    def is_up(self) -> bool:
        return any(each.contact.is_up for each in self._brokers)

    @property
    def trouble(self) -> Trouble | None:
        if self._lacks_library:
            return Trouble.NO_RELAY
        return contact.trouble_of([each.contact for each in self._brokers])

    def publish(self, topic: str, data: bytes) -> None:
        for broker in self._brokers:
            broker.publish(topic, data)

    def reconnect(self) -> None:
        for broker in self._brokers:
            broker.reconnect()

    def close(self) -> None:
        self._loading.cancel()
        for broker in self._brokers:
            broker.close()
        self._brokers = []


class Broker:
    def __init__(
        self,
        mqtt: Any,
        relay: Mapping[str, str],
        topics: str,
        on_message: Callable[[str, bytes], None],
        on_connect: Callable[[], None],
    ) -> None:
        self._mqtt, self._on_message, self._on_connect = mqtt, on_message, on_connect
        self._options: dict[str, object] = {**_OPTIONS, **relay}
        self._address = self._options.pop("address")
        self._echo = f"{ROOT}/echo/{os.urandom(8).hex()}"
        self._topics = [topics, pigeonhole(topics), self._echo]
        is_firefox = "Firefox/" in window.navigator.userAgent
        pauses = contact.PAUSES_IN_FIREFOX if is_firefox else contact.PAUSES
        self.contact = contact.Contact(time.monotonic, pauses)
        self._listeners = {
            "connect": create_proxy(lambda *_: self._client.subscribe(to_js(self._topics))),
            "packetreceive": create_proxy(self._packet),
            "close": create_proxy(self._closed),
        }
        self._client: Any = None
        self._refusal: Trouble | None = None
        self._retry: asyncio.TimerHandle | None = None
        self._dial()

    def publish(self, topic: str, data: bytes) -> None:
        if self.contact.is_up:
            options = to_js({"retain": is_pigeonhole(topic)})
            self._client.publish(topic, to_js(data) if data else "", options)

    def reconnect(self) -> None:
        self._hang_up(at_once=True)
        self.contact.woken()
        self._dial()

    def close(self) -> None:
        self._hang_up(at_once=not self.contact.is_up)

    def _dial(self) -> None:
        self._refusal = None
        self._client = self._mqtt.connect(self._address, to_js(self._options))
        self._client.on("error", window.Boolean)  # "close" follows
        for event, listener in self._listeners.items():
            self._client.on(event, listener)

    def _hang_up(self, at_once: bool) -> None:
        if self._retry:
            self._retry.cancel()
        if client := self._client:
            self._client = None
            for event, listener in self._listeners.items():
                client.removeListener(event, listener)
            client.end(at_once)

    def _closed(self, *_: Any) -> None:
        self._hang_up(at_once=True)
        pause = self.contact.lost(self._refusal)
        self._retry = asyncio.get_event_loop().call_later(pause, self._dial)

    def _packet(self, packet: Any) -> None:
        match packet.cmd:
            case "connack" if packet.returnCode in _LOGIN_REFUSALS:
                self._refusal = Trouble.PASSWORD_REFUSED
            case "suback" if _SUBSCRIPTION_REFUSAL in list(packet.granted):
                self._refusal = Trouble.TOPICS_REFUSED
                self._closed()
            case "suback":
                self.contact.subscribed()
                self.publish(self._echo, b"?")
                self._on_connect()
            case "publish" if packet.topic == self._echo:
                self.contact.echoed()
            case "publish" if packet.length <= MOST_BYTES + _LONGEST_TOPICS:
                # Pyodide refuses the client's own subclass of Uint8Array. A copy is a plain one.
                self._on_message(packet.topic, window.structuredClone(packet).payload.to_bytes())
