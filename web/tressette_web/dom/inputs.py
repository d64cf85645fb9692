"""The browser's events, handed on as intents. One listener a kind, for the life of the page."""

from collections.abc import Callable
from math import dist
from typing import Any

from pyscript import document, window

from tressette_core.cards import Card, parse_card
from tressette_web.dom import device
from tressette_web.dom.bridge import JsException, listen
from tressette_web.dom.browser import Browser
from tressette_web.dom.drawing import notes
from tressette_web.dom.trail import Trail, clear_fragment
from tressette_web.features.table import touch_and_keys
from tressette_web.flow import launch, registry
from tressette_web.flow.jobs.pacing import QUIET_SECONDS
from tressette_web.flow.session import Session
from tressette_web.flow.table import turns

CLICK_AFTER_RELEASE_MS = 600
SAME_SPOT_PIXELS = 30
TEXT_FIELD = 'input[type="text"]'


def _card_at(element: Any) -> Card | None:
    slot = element.closest("#hand [data-card]") if element and hasattr(element, "closest") else None
    return parse_card(slot.dataset.card) if slot else None


def _card_under(event: Any) -> Card | None:
    return _card_at(document.elementFromPoint(event.clientX, event.clientY))


class Inputs:
    def __init__(self, session: Session, browser: Browser) -> None:
        self._session, self._browser = session, browser
        self._gesture = touch_and_keys.Gesture(session)
        self._typing = touch_and_keys.Typing(browser.clock)
        self._released_at = -CLICK_AFTER_RELEASE_MS
        self._last_pressed: Any = None
        self._last_spot, self._clicked_at = (0.0, 0.0), 0.0
        self._is_press_beside_panel = self._has_typed = False
        self._trail = Trail(session, lambda fragment: session.work.spawn(self._follow(fragment)))

    def attach(self) -> None:
        session, gesture = self._session, self._gesture
        panel, file = map(document.getElementById, ("panel", "file"))
        for target, event, handler in (
            (document, "pointerdown", self._pointer_down),
            (document, "pointermove", self._pointer_move),
            (document, "pointerup", self._pointer_up),
            (document, "pointercancel", lambda event: gesture.release(None, event.pointerId)),
            (document, "contextmenu", self._context_menu),
            (document, "click", self._click),
            (document, "focusin", self._focus_in),
            (document, "keydown", self._key_down),
            (document, "keyup", self._key_up),
            (document, "visibilitychange", self._visibility),
            (panel, "input", self._slide),
            (panel, "close", self._dialog_closed),
            (file, "change", self._file_picked),
            (window, "popstate", self._trail.moved),
            (window, "tressette-status", self._status),
            (device.WIDE, "change", self._status),
            (device.MOUSE, "change", self._status),
            (self._browser.channel, "message", lambda _: launch.yield_to_other_tab(session)),
        ):
            listen(target, event, self._guarded(handler))
        self._browser.page.on_panels_shown = self._trail.keep_up
        session.pacer.page_is_shown(not document.hidden)
        self._status(None)
        if file.files.length:  # picked while Python was starting
            session.work.spawn(self._read_file())

    def _guarded(self, handler: Callable[[Any], object]) -> Callable[[Any], None]:
        def run(event: Any) -> None:
            try:
                handler(event)
            except Exception as error:
                self._session.crash(error)

        return run

    def _focus_in(self, event: Any) -> None:
        self._typing.focus_moved(event.target.matches(TEXT_FIELD))

    def _pointer_down(self, event: Any) -> None:
        if not event.target.matches(TEXT_FIELD):
            self._typing.stop()
        self._is_press_beside_panel = self._browser.page.dialog.is_beside(event)
        if event.button == 0 and not event.target.closest("dialog, [data-action]"):
            self._gesture.press(_card_at(event.target), event.pointerId)

    def _pointer_move(self, event: Any) -> None:
        if event.buttons and self._gesture.follows(event.pointerId):
            self._gesture.slide(_card_under(event), event.pointerId)

    def _pointer_up(self, event: Any) -> None:
        self._released_at = event.timeStamp
        self._gesture.release(_card_under(event), event.pointerId)

    def _context_menu(self, event: Any) -> None:
        if self._gesture.is_active:  # a slow press is still a press
            event.preventDefault()

    def _click(self, event: Any) -> None:
        target, session = event.target, self._session
        control = target.closest("button[data-action]")
        # The second click of two, on a button that the first one put there.
        is_stray = event.detail > 1 and control != self._last_pressed
        self._last_pressed = control
        is_echo = self._is_echo(event)
        if (card := _card_at(target)) is not None:
            # Keys and screen readers click with no pointer; a pointer's own click is already done.
            if not event.detail or event.timeStamp - self._released_at > CLICK_AFTER_RELEASE_MS:
                turns.play(session, card)
        elif link := target.closest('dialog a[href*="#"]'):
            event.preventDefault()  # the address's fragment is for links from outside
            fragment = link.hash[1:]
            if "=" in fragment:
                touch_and_keys.tap_button(session, "go", fragment)
            else:
                self._browser.reveal(fragment)
        elif control and not is_stray and self._is_current(control):
            value = control.getAttribute("data-value") or ""
            touch_and_keys.tap_button(session, control.dataset.action, value)
        elif self._is_press_beside_panel and not is_echo and self._is_current(target):
            self._is_press_beside_panel = False
            touch_and_keys.tap_button(session, "close")

    def _is_echo(self, click: Any) -> bool:
        """The second tap of two, which lands beside the panel that the first one opened."""
        spot, moment = (click.x, click.y), click.timeStamp / 1000
        is_soon = moment - self._clicked_at < QUIET_SECONDS
        is_near = dist(spot, self._last_spot) < SAME_SPOT_PIXELS
        self._last_spot, self._clicked_at = spot, moment
        return bool(click.detail > 1 or (is_soon and is_near))

    def _is_current(self, control: Any) -> bool:
        """While a save is under way, the dialog may still show a panel that has been closed."""
        panels = self._session.panels
        shown = self._browser.page.dialog.panel
        return (panels.top if panels else None) is shown and control.isConnected

    def _key_down(self, event: Any) -> None:
        # A phone's own keyboard types only into fields.
        if not self._has_typed and not event.target.matches("input, textarea"):
            self._has_typed = True
            self._status(None)
        if event.key == "Enter" and event.target.matches("input[data-enter]"):
            registry.act(self._session, event.target.dataset.enter)
            return
        modified = event.ctrlKey or event.metaKey or event.altKey
        key = touch_and_keys.Key(event.key, event.code, event.shiftKey, modified, event.repeat)
        is_in_field = event.target.matches(TEXT_FIELD)
        self._typing.focus_moved(is_in_field)
        if self._typing.takes(key):
            event.preventDefault()
        elif is_in_field and key.key != "Escape":
            return
        elif touch_and_keys.press_key(self._session, key, _card_at(document.activeElement)):
            event.preventDefault()

    def _key_up(self, event: Any) -> None:
        if event.key == "Tab" and not self._session.panels:
            touch_and_keys.choose(self._session, _card_at(document.activeElement))

    def _dialog_closed(self, event: Any) -> None:
        """The browser closed it, as Android's Back does."""
        self._browser.page.dialog.catch_up()
        if not event.target.open and event.target.firstElementChild:
            self._session.panels.close()

    def _slide(self, event: Any) -> None:
        if self._is_current(event.target):
            registry.act(self._session, event.target.dataset.action, event.target.value)

    def _visibility(self, _: Any) -> None:
        self._session.pacer.page_is_shown(not document.hidden)
        if not document.hidden:
            launch.take_over(self._session, "")

    async def _follow(self, fragment: str) -> None:
        registry.act(self._session, "link", fragment)
        await self._session.save()
        clear_fragment(fragment)
        self._trail.keep_up()

    def _status(self, _: Any) -> None:
        described = device.describe(self._has_typed)
        is_news = described.is_offline_ready and not notes.read("offline-told")
        if is_news:
            notes.write("offline-told", "yes")
        self._session.learn_of(described, is_news)

    def _file_picked(self, event: Any) -> None:
        if event.target.files.length:
            self._session.work.spawn(self._read_file())

    async def _read_file(self) -> None:
        picker = document.getElementById("file")
        file = picker.files.item(0)

        async def read(most_bytes: int) -> bytes:
            try:
                return bytes((await file.slice(0, most_bytes).arrayBuffer()).to_bytes())
            except JsException:
                return b""
            finally:
                picker.value = ""

        await registry.opener["file"](self._session, file.name, read)
