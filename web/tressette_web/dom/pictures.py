"""Keeping the whole pack loaded, so that no card is ever blank while its picture is fetched."""

from typing import Any

import js
from js import document
from pyodide.ffi import create_proxy

from tressette_web.app.screens.cards import pictures_of


class Pictures:
    def __init__(self) -> None:
        self._holding = ("", False)
        self._waiting: list[str] = []
        self._held: list[Any] = []
        self._on_loaded = create_proxy(self._load_next)

    def hold(self, pack: str) -> None:
        # Chromium does not reuse, under the service worker, what it loaded before that took over.
        holding = pack, js.tressette.offlineReady
        if holding != self._holding:
            self._holding, self._waiting, self._held = holding, pictures_of(pack), []
            self._load_next()

    def _load_next(self, _: object = None) -> None:
        """One at a time, as reading a drawing holds up the page."""
        if self._waiting:
            image = js.Image.new()
            image.onload = image.onerror = self._on_loaded
            image.src = self._waiting.pop()
            self._held.append(image)

    def mend(self) -> None:
        """Ask again for those that did not load: the network or the offline copy may be back."""
        for image in [*document.images, *self._held]:
            if image.complete and not image.naturalWidth:
                image.src = image.src
