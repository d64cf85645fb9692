"""The table in the page, and the copy of it that the loader shows at the next launch."""

from collections.abc import Callable

from pyscript import document

from tressette_core.cards import format_card
from tressette_web.dom.drawing import motion, notes, steps
from tressette_web.dom.drawing.focus import Focus
from tressette_web.dom.drawing.patch import patch
from tressette_web.flow.host import Frame
from tressette_web.model.state import State
from tressette_web.screens.edits import Edit, edits, in_portions
from tressette_web.screens.markup import Node, to_html
from tressette_web.screens.table.flights import flights
from tressette_web.screens.table.layout import table
from tressette_web.words.catalogue import Words

# One of the loader's TABLE_NOTES. Add a name when the styles can no longer draw an earlier one.
NOTE = "table-4"


class Drawing:
    def __init__(self, state: State, words: Words, markup: Node) -> None:
        self.state, self.words, self.markup = state, words, markup


class DrawnTable:
    def __init__(self, focus: Focus, on_error: Callable[[Exception], None]) -> None:
        self._element = document.getElementById("table")
        self._focus = focus
        self._on_error = on_error
        self._shown: Drawing | None = None
        self._noted: Node | None = None

    def draw(self, frame: Frame) -> steps.Steps:
        state, old = frame.state, self._shown
        if old and state is old.state and frame.words is old.words:
            return
        new = Drawing(state, frame.words, table(state, frame.words))
        if not old:
            self._draw_first(to_html(new.markup))
            self._shown = new
            return
        yield steps.later
        changes = list(edits([old.markup], [new.markup]))
        # Just after a frame, the browser is in no hurry for the next, and lets the layout go first.
        yield steps.after_next_frame
        self._focus.keep_in_hand(list(map(format_card, state.scene.hand)))
        moves, glide = motion.is_wanted(), state.settings.pace.glide
        measured = motion.measured(flights(frame.events, state.scene)) if moves else []
        is_dealt = moves and _deal_of(state) != _deal_of(old.state)
        if is_dealt:
            yield from self._put_up_deal(changes)
        else:
            yield from self._patch(changes)
        self._shown = new
        motion.fly(measured, glide)
        if is_dealt:
            steps.run(motion.deal(glide), self._on_error)
        if moves and state.is_at_result and not old.state.is_at_result:
            steps.run(motion.count_up(), self._on_error)

    def _patch(self, changes: list[Edit]) -> steps.Steps:
        yield steps.before_next_frame
        with self._focus.watched():
            patch(self._element, changes)

    def _put_up_deal(self, changes: list[Edit]) -> steps.Steps:
        """Until the last portion, the table is part one deal and part another."""
        self._focus.leave_sheet()
        self._element.setAttribute("aria-busy", "true")
        for some in in_portions(changes):
            yield from self._patch(some)
            motion.hide(motion.IN_HANDS)
        self._element.removeAttribute("aria-busy")

    def _draw_first(self, html: str) -> None:
        """Keep the table that the loader put up, if it is the one about to be drawn."""
        if tapped := self._element.querySelector(".raised"):
            tapped.classList.remove("raised")
        # The note is no guide: another tab may have written it since the loader read it.
        wanted = document.createElement("template")
        wanted.innerHTML = html
        if not wanted.content.firstChild.isEqualNode(self._element.firstChild):
            self._element.innerHTML = html

    def leave_note(self) -> None:
        if self._shown and not self._shown.state.is_elsewhere:
            markup = None if self._shown.state.storage_fault else self._shown.markup
            if markup is None or markup != self._noted:
                self._noted = markup
                notes.write(NOTE, markup and to_html(markup))


def _deal_of(state: State) -> object:
    """After a hand is thrown in, only the cards differ."""
    return state.sitting.id, state.sitting.number, state.sitting.view.dealt
