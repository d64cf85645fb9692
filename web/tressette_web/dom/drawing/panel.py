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
#: Painting a drawing takes a slow phone some 3 ms, and a panel may hold forty.
_PICTURES_A_FRAME = 10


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
        # The browser may have closed it, and be about to say so: only another panel opens it.
        if is_new and not dialog.open:
            dialog.showModal()
        self._shown = markup
        if not self._is_painting:
            steps.run(self._paint_pictures(), self._on_error)
        self._table.inert = True  # only now, so that the dialog knows where the focus was
        if is_new:
            wanted, scroll = (self._covered[depth:] or [("[autofocus]", 0)])[0]
            del self._covered[depth:]
            (dialog.querySelector(wanted) or self._body()).focus()
            if scroll:  # after the focus, which scrolls too
                self._body().scrollTop = scroll

    def _paint_pictures(self) -> steps.Steps:
        """The styles hide a picture until it is marked."""
        self._is_painting = True
        while due := list(self._dialog.querySelectorAll("img:not([data-painted])")):
            for picture in due[:_PICTURES_A_FRAME]:
                picture.setAttribute("data-painted", "")
            if len(due) > _PICTURES_A_FRAME:
                yield steps.after_next_frame
        self._is_painting = False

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
