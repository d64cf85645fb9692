"""The table in the page, and the copy of it that the loader shows at the next launch."""

from collections.abc import Callable
from typing import NamedTuple

from js import document

from tressette_web.app.edits import edits
from tressette_web.app.markup import Node, to_html
from tressette_web.app.screens.table import table
from tressette_web.app.state import State
from tressette_web.dom import motion, notes, steps
from tressette_web.dom.focus import Focus
from tressette_web.dom.patch import patch

# The loader reads it. Change the name when the styles can no longer draw an earlier release's.
NOTE = "table"


class Scene(NamedTuple):
    markup: Node
    deal: tuple[str, int]
    glide: float

    @classmethod
    def of(cls, state: State) -> "Scene":
        game = state.game
        return cls(table(state), (game.id, len(game.match.deals)), state.settings.pace.glide)


class Table:
    def __init__(self, focus: Focus, on_error: Callable[[Exception], None]) -> None:
        self.element = document.getElementById("table")
        self.shown: Scene | None = None
        self._focus = focus
        self._on_error = on_error
        self._noted: Scene | None = None

    def draw(self, scene: Scene) -> steps.Steps:
        if not self.shown:
            self._draw_first(to_html(scene.markup))
            self.shown = scene
            return
        old, new = self.shown.markup, scene.markup
        is_new_deal = scene.deal != self.shown.deal
        changes = list(edits([old], [new]))
        yield steps.before_next_frame
        before, after = motion.places(old), motion.places(new)
        self._focus.keep_in_hand([card for card in after if after[card].zone == "hand"])
        moves = motion.is_wanted()
        flights = motion.flights(before, after) if moves and not is_new_deal else {}
        yield steps.before_next_frame
        with self._focus.watched():
            patch(self.element, changes)
        self.shown = scene
        motion.fly(flights, scene.glide)
        if moves and is_new_deal:
            steps.run(motion.deal(scene.glide), self._on_error)

    def _draw_first(self, html: str) -> None:
        """Keep the table that the loader put up, if it is the one about to be drawn."""
        if tapped := self.element.querySelector(".raised"):
            tapped.classList.remove("raised")
        # The note is no guide: another tab may have written it since the loader read it.
        wanted = document.createElement("template")
        wanted.innerHTML = html
        if not wanted.content.firstChild.isEqualNode(self.element.firstChild):
            self.element.innerHTML = html

    def leave_note(self, state: State) -> None:
        scene = None if state.is_unsaved else self.shown
        if not state.is_elsewhere and (scene is None or scene != self._noted):
            self._noted = scene
            notes.write(NOTE, scene and to_html(scene.markup))
