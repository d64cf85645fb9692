"""The dialog, which shows the topmost panel."""

from collections.abc import Callable
from itertools import islice
from typing import Any

from pyscript import document

from tressette_web.dom.drawing import steps
from tressette_web.dom.drawing.patch import patch
from tressette_web.flow.host import Frame, Panel
from tressette_web.screens import dialogs
from tressette_web.screens.edits import edits
from tressette_web.screens.markup import Node

_NAMING = ("data-action", "data-value", "href")
# What is slow to lay out or to paint, and how many go up in a frame. The styles hide the others.
_SECTIONS = {".help > section": 1, ".is-ask .odds tbody > tr": 1, ".is-ask .notes > section": 1}
_PICTURES = {"img": 5}


class Dialog:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._dialog = document.getElementById("panel")
        self._table = document.getElementById("table")
        #: The panel on screen, which may be a moment behind the session's.
        self.panel: Panel | None = None
        self._shown: list[Node] = []
        self._undrawn: tuple[Panel, Node, int] | None = None  # and how many panels lie under it
        self._drawing = steps.Job(self._draw, on_error)
        self._painting = steps.Job(self._put_up_the_rest, on_error)
        #: For each panel under the open one: where its focus and its scroll were.
        self._covered: list[tuple[str, float]] = []

    def show(self, frame: Frame) -> None:
        """A panel's markup is made, compared, written, styled and laid out in a task each."""
        if not frame.panels:
            self._close()
            return
        panel, count = frame.panels[-1], len(frame.panels)
        markup = dialogs.frame(frame.words, panel.name, panel.body(), count, frame.state.reminder)
        if not self._drawing.is_under_way and [markup] == self._shown:
            self.panel = panel
            return
        self._undrawn = panel, markup, count - 1
        self._drawing.start()

    def catch_up(self) -> None:
        self._drawing.do_at_once()

    def reveal(self, element_id: str) -> None:
        def once_drawn() -> steps.Steps:
            while self._drawing.is_under_way:
                yield steps.after_next_frame
            if element := document.getElementById(element_id):
                element.scrollIntoView()

        steps.run(once_drawn(), self._on_error)

    def _close(self) -> None:
        self._drawing.stop()
        self.panel = self._undrawn = None
        if self._shown:
            self._table.inert = False
            self._dialog.close()
            self._dialog.innerHTML = ""
            self._shown, self._covered = [], []

    def _draw(self) -> steps.Steps:
        while self._undrawn:
            planned = None
            for wait in steps.before_next_frame, steps.after_next_frame, steps.before_next_frame:
                yield wait
                panel, markup, depth = self._undrawn
                if markup is not planned:  # a stale one would undo what was typed meanwhile
                    planned, changes = markup, list(edits(self._shown, [markup]))
            self.panel, self._undrawn = panel, None
            is_same_panel = bool(self._shown) and _key(self._shown[0]) == _key(markup)
            if not is_same_panel:
                self._note_place(depth)
                self._dialog.dataset.panel = panel.name
            focused = document.activeElement
            patch(self._dialog, changes)
            self._shown = [markup]
            yield from self._settle_change(focused) if is_same_panel else self._settle_panel(depth)
            self._painting.start()

    def _note_place(self, depth: int) -> None:
        if self._shown and depth > len(self._covered):
            self._covered.append((_selector(document.activeElement), self._body().scrollTop))

    def _settle_change(self, focused: Any) -> steps.Steps:
        self._put_up_some()
        yield from steps.lay_out()
        if focused and not focused.isConnected:
            self._body().focus()

    def _settle_panel(self, depth: int) -> steps.Steps:
        dialog = self._dialog
        wanted, scroll = (self._covered[depth:] or [("[autofocus]", 0)])[0]
        del self._covered[depth:]
        while self._put_up_some(_SECTIONS) and scroll:  # or there is no place to go back to
            pass
        yield from steps.lay_out()
        # The browser may have closed it, and be about to say so: only another panel opens it.
        if not dialog.open:
            yield from self._open()
        (dialog.querySelector(wanted) or self._body()).focus()
        if scroll:  # after the focus, which scrolls too
            self._body().scrollTop = scroll

    def _open(self) -> steps.Steps:
        """Opening restyles the whole table, so the panel is hidden until the next task."""
        self._dialog.classList.add("opening")
        try:
            self._dialog.showModal()
            self._table.inert = True  # only now, so that the dialog knows where the focus was
            yield from steps.lay_out()
            yield steps.before_next_frame
        finally:
            self._dialog.classList.remove("opening")

    def _put_up_the_rest(self) -> steps.Steps:
        yield steps.after_next_frame
        # A drawing has the frame to itself, and starts this again.
        while not self._drawing.is_under_way and self._put_up_some():
            yield from steps.lay_out()
            yield steps.after_next_frame

    def _put_up_some(self, a_frame: dict[str, int] = _SECTIONS | _PICTURES) -> bool:
        """Of the first kind that has any to put up. False if none has."""
        for selector, count in a_frame.items():
            due = self._dialog.querySelectorAll(f"{selector}:not([data-painted])")
            if due.length:
                for element in islice(due, count):
                    element.setAttribute("data-painted", "")
                return True
        return False

    @property
    def is_wanted(self) -> bool:
        return bool(self.panel or self._undrawn)

    def is_beside(self, event: Any) -> bool:
        """Is this pointer on the backdrop? Its events come from the dialog itself."""
        if event.target != self._dialog:
            return False
        box = self._dialog.getBoundingClientRect()
        return not (box.left <= event.x <= box.right and box.top <= event.y <= box.bottom)

    def hold_focus(self) -> None:
        if not self._drawing.is_under_way and not self._dialog.contains(document.activeElement):
            self._body().focus()

    def _body(self) -> Any:
        return self._dialog.querySelector(".body")


def _key(markup: Node) -> str:
    return markup.attributes["data-key"]


def _selector(element: Any) -> str:
    """Finds a button again after its panel was redrawn."""
    named = ((name, element.getAttribute(name)) for name in _NAMING)
    return "".join(f'[{name}="{value}"]' for name, value in named if value) or ".body"
