"""Keeping the whole pack loaded, so that no card is ever blank while its picture is fetched."""

import asyncio
from typing import Any

from pyscript import document, window
from pyscript.ffi import create_proxy

from tressette_web.dom.bridge import listen
from tressette_web.screens.cards import pictures_of

FIRST_RETRY_SECONDS, LAST_RETRY_SECONDS = 1, 16


class Pictures:
    def __init__(self) -> None:
        self._holding = ("", False)
        self._waiting: list[str] = []
        self._held: list[Any] = []
        self._on_loaded = create_proxy(self._load_next)
        self._is_retry_due = False
        self._retry_seconds = FIRST_RETRY_SECONDS
        # An image's error does not bubble, but it can be caught on its way down.
        listen(document, "error", self._retry_soon, capture=True)

    def hold(self, pack: str) -> None:
        # Chromium does not reuse, under the service worker, what it loaded before that took over.
        holding = pack, window.tressette.offlineReady
        if holding != self._holding:
            self._holding, self._waiting, self._held = holding, pictures_of(pack), []
            self._load_next()

    def _load_next(self, _: object = None) -> None:
        """One at a time, as reading a drawing holds up the page."""
        if self._waiting:
            image = window.Image.new()
            image.onload = image.onerror = self._on_loaded
            image.src = self._waiting.pop()
            self._held.append(image)
        else:
            self._retry_soon()

    def _retry_soon(self, _: object = None) -> None:
        if not self._is_retry_due:
            self._is_retry_due = True
            asyncio.get_event_loop().call_later(self._retry_seconds, self._retry)

    def _retry(self) -> None:
        """A weak network comes back without any event to say so."""
        self._is_retry_due = False
        images = [*document.images, *self._held]
        failed = [image for image in images if image.complete and not image.naturalWidth]
        for image in failed:
            image.src = image.src
        slower = min(2 * self._retry_seconds, LAST_RETRY_SECONDS)
        self._retry_seconds = slower if failed else FIRST_RETRY_SECONDS
