"""Keeping the screen awake. A launch does without it."""

import asyncio
from contextlib import suppress
from typing import Any

from pyscript import document, window

from tressette_web.dom.bridge import JsException, listen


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


want_for_a_panel = WakeLock().want
