"""The dialog, which shows the topmost panel."""

from collections.abc import Callable
from typing import Any

from pyscript import document

from tressette_web.dom.drawing import steps
from tressette_web.dom.drawing.patch import patch
from tressette_web.flow.host import Frame, Panel
from tressette_web.screens import dialogs
from tressette_web.screens.edits import edits
from tressette_web.screens.markup import Node, to_html

_NAMING = ("data-action", "data-value", "href")
#: What is slow to lay out or to paint, and how many go up in a frame. The styles hide the others.
_A_FRAME = {"img": 10, ".help > section": 2}


class Dialog:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._is_painting = False
        self._dialog = document.getElementById("panel")
        self._table = document.getElementById("table")
        #: The panel on screen, which may be a moment behind the session's.
        self.panel: Panel | None = None
        self._shown: list[Node] = []
        #: For each panel under the open one: where its focus and its scroll were.
        self._covered: list[tuple[str, float]] = []

    def show(self, frame: Frame) -> None:
        dialog = self._dialog
        self.panel = frame.panels[-1] if frame.panels else None
        if not self.panel:
            if self._shown:
                self._table.inert = False
                dialog.close()
                dialog.innerHTML = ""
                self._shown, self._covered = [], []
            return
        name, body, reminder = self.panel.name, self.panel.body(), frame.state.reminder
        markup = [dialogs.frame(frame.words, name, body, len(frame.panels), reminder)]
        if markup == self._shown:
            return
        keys = [each.attributes["data-key"] for each in self._shown + markup]
        is_new = len(keys) == 1 or keys[0] != keys[1]
        depth = len(frame.panels) - 1
        if is_new and self._shown and depth > len(self._covered):
            self._covered.append((_selector(document.activeElement), self._body().scrollTop))
        if is_new:
            dialog.dataset.panel = self.panel.name
            dialog.innerHTML = to_html(*markup)
        else:
            patch(dialog, edits(self._shown, markup))
        wanted, scroll = (self._covered[depth:] or [("[autofocus]", 0)])[0]
        while is_new and scroll and self._put_up_some():  # or there is no place to go back to
            pass
        if not self._is_painting:
            steps.run(self._put_up_the_rest(), self._on_error)
        # The browser may have closed it, and be about to say so: only another panel opens it.
        if is_new and not dialog.open:
            dialog.showModal()
        self._shown = markup
        if is_new:
            del self._covered[depth:]
            (dialog.querySelector(wanted) or self._body()).focus()
            if scroll:  # after the focus, which scrolls too
                self._body().scrollTop = scroll
        self._table.inert = True  # only now, so that the dialog knows where the focus was

    def _put_up_the_rest(self) -> steps.Steps:
        self._is_painting = True
        while self._put_up_some():
            yield steps.after_next_frame
        self._is_painting = False

    def _put_up_some(self) -> bool:
        """Is there more?"""
        has_more = False
        for selector, count in _A_FRAME.items():
            due = list(self._dialog.querySelectorAll(f"{selector}:not([data-painted])"))
            for element in due[:count]:
                element.setAttribute("data-painted", "")
            has_more |= len(due) > count
        return has_more

    def is_beside(self, event: Any) -> bool:
        """Is this pointer on the backdrop? Its events come from the dialog itself."""
        if event.target != self._dialog:
            return False
        box = self._dialog.getBoundingClientRect()
        return not (box.left <= event.x <= box.right and box.top <= event.y <= box.bottom)

    def hold_focus(self) -> None:
        if not self._dialog.contains(document.activeElement):
            self._body().focus()

    def _body(self) -> Any:
        return self._dialog.querySelector(".body")


def _selector(element: Any) -> str:
    """Finds a button again after its panel was redrawn."""
    named = ((name, element.getAttribute(name)) for name in _NAMING)
    return "".join(f'[{name}="{value}"]' for name, value in named if value) or ".body"
