"""The dialog, which shows the topmost panel."""

from collections.abc import Callable, Generator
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
_A_FRAME = {".help > section": 2, ".is-ask .notes > section": 1, "img": 10}


class Dialog:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._is_painting = False
        self._dialog = document.getElementById("panel")
        self._table = document.getElementById("table")
        #: The panel on screen, which may be a moment behind the session's.
        self.panel: Panel | None = None
        self._shown: list[Node] = []
        self._undrawn: tuple[Panel, Node, int] | None = None  # and how many panels lie under it
        self._drawing: Generator[steps.Wait, None, None] | None = None
        #: For each panel under the open one: where its focus and its scroll were.
        self._covered: list[tuple[str, float]] = []

    def show(self, frame: Frame) -> None:
        """Making a panel's markup, writing it and laying it out are a task each."""
        if not frame.panels:
            self._close()
            return
        panel, count = frame.panels[-1], len(frame.panels)
        markup = dialogs.frame(frame.words, panel.name, panel.body(), count, frame.state.reminder)
        if not self._drawing and [markup] == self._shown:
            self.panel = panel
            return
        self._undrawn = panel, markup, count - 1
        if not self._drawing:
            self._drawing = self._draw()
            steps.run(self._drawing, self._on_error)

    def catch_up(self) -> None:
        for _ in self._drawing or ():
            pass

    def reveal(self, element_id: str) -> None:
        def once_drawn() -> steps.Steps:
            while self._drawing:
                yield steps.before_next_frame
            if element := document.getElementById(element_id):
                element.scrollIntoView()

        steps.run(once_drawn(), self._on_error)

    def _close(self) -> None:
        if self._drawing:
            self._drawing.close()
        self.panel = self._undrawn = None
        if self._shown:
            self._table.inert = False
            self._dialog.close()
            self._dialog.innerHTML = ""
            self._shown, self._covered = [], []

    def _draw(self) -> Generator[steps.Wait, None, None]:
        try:
            while self._undrawn:
                yield steps.before_next_frame
                (self.panel, markup, depth), self._undrawn = self._undrawn, None
                if self._shown and _key(self._shown[0]) == _key(markup):
                    yield from self._change(markup)
                else:
                    yield from self._replace(self.panel, markup, depth)
        finally:
            self._drawing = None

    def _change(self, markup: Node) -> steps.Steps:
        focused = document.activeElement
        patch(self._dialog, edits(self._shown, [markup]))
        self._shown = [markup]
        self._paint()
        if focused and not focused.isConnected:
            yield steps.before_next_frame
            self._body().focus()

    def _replace(self, panel: Panel, markup: Node, depth: int) -> steps.Steps:
        dialog = self._dialog
        if self._shown and depth > len(self._covered):
            self._covered.append((_selector(document.activeElement), self._body().scrollTop))
        wanted, scroll = (self._covered[depth:] or [("[autofocus]", 0)])[0]
        del self._covered[depth:]
        dialog.dataset.panel, dialog.innerHTML, self._shown = panel.name, to_html(markup), [markup]
        while scroll and self._put_up_some():  # or there is no place to go back to
            pass
        self._paint()
        yield steps.before_next_frame
        # The browser may have closed it, and be about to say so: only another panel opens it.
        if not dialog.open:
            dialog.showModal()
        (dialog.querySelector(wanted) or self._body()).focus()
        if scroll:  # after the focus, which scrolls too
            self._body().scrollTop = scroll
        self._table.inert = True  # only now, so that the dialog knows where the focus was

    def _paint(self) -> None:
        if not self._is_painting:
            steps.run(self._put_up_the_rest(), self._on_error)

    def _put_up_the_rest(self) -> steps.Steps:
        self._is_painting = True
        while self._put_up_some():
            yield steps.after_next_frame
        self._is_painting = False

    def _put_up_some(self) -> bool:
        """Of the first kind that has any to put up. False if none has."""
        for selector, count in _A_FRAME.items():
            if due := list(self._dialog.querySelectorAll(f"{selector}:not([data-painted])")):
                for element in due[:count]:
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
        if not self._drawing and not self._dialog.contains(document.activeElement):
            self._body().focus()

    def _body(self) -> Any:
        return self._dialog.querySelector(".body")


def _key(markup: Node) -> str:
    return markup.attributes["data-key"]


def _selector(element: Any) -> str:
    """Finds a button again after its panel was redrawn."""
    named = ((name, element.getAttribute(name)) for name in _NAMING)
    return "".join(f'[{name}="{value}"]' for name, value in named if value) or ".body"
