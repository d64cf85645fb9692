"""The browser's events, handed to the app. One listener a kind, for the life of the page."""

from collections.abc import Callable
from typing import Any

import js
from js import document, location
from pyodide.ffi import JsException

from tressette_core.cards import Card, parse_card
from tressette_core.table.reading import MEGABYTE
from tressette_web.app import startup, turns
from tressette_web.app.actions import act
from tressette_web.app.handling import Gesture, Key, press_key
from tressette_web.app.session import Session
from tressette_web.dom import notes
from tressette_web.dom.bridge import listen
from tressette_web.dom.browser import Browser

CLICK_AFTER_RELEASE_MS = 600


def _card_at(element: Any) -> Card | None:
    slot = element.closest("#hand [data-card]") if element and hasattr(element, "closest") else None
    return parse_card(slot.dataset.card) if slot else None


def _card_under(event: Any) -> Card | None:
    return _card_at(document.elementFromPoint(event.clientX, event.clientY))


def clear_fragment(followed: str) -> None:
    """Take a link out of the address, unless another has come since and is waiting its turn."""
    if location.hash[1:] == followed:
        js.history.replaceState(None, "", location.pathname + location.search)


class Events:
    def __init__(self, session: Session, browser: Browser) -> None:
        self._session, self._browser = session, browser
        self._gesture = Gesture(session)
        self._released_at = -CLICK_AFTER_RELEASE_MS

    def attach(self) -> None:
        dialog = document.getElementById("panel")
        for target, event, handler in (
            (document, "pointerdown", self._pointer_down),
            (document, "pointermove", self._pointer_move),
            (document, "pointerup", self._pointer_up),
            (document, "pointercancel", lambda _: self._gesture.release(None)),
            (document, "contextmenu", self._context_menu),
            (document, "click", self._click),
            (document, "keydown", self._key_down),
            (document, "visibilitychange", self._visibility),
            (dialog, "input", self._slide),
            (dialog, "close", self._dialog_closed),
            (document.getElementById("file"), "change", self._file_picked),
            (js.window, "hashchange", self._link),
            (js.window, "tressette-status", self._status),
            (self._browser.channel, "message", lambda _: startup.yield_to_other_tab(self._session)),
        ):
            listen(target, event, self._guarded(handler))
        self._status(None)

    def _guarded(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        def run(event: Any) -> None:
            try:
                handler(event)
            except Exception as error:
                self._session.on_crash(self._session, error)

        return run

    def _pointer_down(self, event: Any) -> None:
        if (
            event.isPrimary
            and event.button == 0
            and not event.target.closest("dialog, [data-action]")
        ):
            self._gesture.press(_card_at(event.target))

    def _pointer_move(self, event: Any) -> None:
        if event.buttons and event.isPrimary and self._gesture.is_active:
            self._gesture.slide(_card_under(event))

    def _pointer_up(self, event: Any) -> None:
        if event.isPrimary:
            self._released_at = event.timeStamp
            self._gesture.release(_card_under(event))

    def _context_menu(self, event: Any) -> None:
        if self._gesture.is_active:  # a slow press is still a press
            event.preventDefault()

    def _click(self, event: Any) -> None:
        card = _card_at(event.target)
        if card is not None:
            # Keys and screen readers click with no pointer; a pointer's own click is already done.
            if not event.detail or event.timeStamp - self._released_at > CLICK_AFTER_RELEASE_MS:
                turns.play(self._session, card)
        elif control := event.target.closest("button[data-action]"):
            if control.id == "next":
                self._session.tapped()  # a second tap would land on the new hand
            act(self._session, control.dataset.action, control.getAttribute("data-value") or "")
        elif link := event.target.closest('dialog a[href^="#"]'):
            event.preventDefault()  # the address's fragment is for tables
            self._browser.reveal(link.getAttribute("href")[1:])

    def _key_down(self, event: Any) -> None:
        modified = event.ctrlKey or event.metaKey or event.altKey
        key = Key(event.key, event.code, event.shiftKey, modified, event.repeat)
        if press_key(self._session, key, _card_at(document.activeElement)):
            event.preventDefault()

    def _dialog_closed(self, event: Any) -> None:
        """The browser closed it, as Android's Back does."""
        if not event.target.open and event.target.firstElementChild:
            self._session.close(everything=True)

    def _slide(self, event: Any) -> None:
        act(self._session, event.target.dataset.action, event.target.value)

    def _visibility(self, _: Any) -> None:
        if not document.hidden and self._session.state.is_elsewhere:
            startup.take_over(self._session)

    def _link(self, event: Any) -> None:
        if fragment := event.newURL.partition("#")[2]:
            self._session.spawn(self._follow(fragment))

    async def _follow(self, fragment: str) -> None:
        startup.follow_link(self._session, fragment)
        await self._session.save()
        clear_fragment(fragment)

    def _status(self, _: Any) -> None:
        state = self._session.state
        state.install_way = self._browser.install_way()
        if js.tressette.offlineReady and not notes.read("offline-told"):
            notes.write("offline-told", "yes")
            state.is_newly_offline = True
            state.unspoken.append(state.words("offline_ready"))
        self._session.show()

    def _file_picked(self, event: Any) -> None:
        if event.target.files.length:
            self._session.spawn(self._read_file(event.target))

    async def _read_file(self, picker: Any) -> None:
        from tressette_web.app.restoring import open_file
        from tressette_web.app.saving.backup import MAX_MEGABYTES

        # One byte past the limit is enough to refuse a file, however large.
        start = picker.files.item(0).slice(0, MAX_MEGABYTES * MEGABYTE + 1)
        try:
            data = (await start.arrayBuffer()).to_bytes()
        except JsException:
            data = b""
        picker.value = ""
        await open_file(self._session, data)
