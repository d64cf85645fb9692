"""Bringing the page in step with the state."""

from collections.abc import Callable

import js
from js import document

from tressette_web.app.state import State
from tressette_web.dom import notes, steps
from tressette_web.dom.focus import Focus
from tressette_web.dom.panel import Dialog
from tressette_web.dom.pictures import Pictures
from tressette_web.dom.table import Scene, Table

KEPT_ANNOUNCEMENTS = 6


class Page:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._focus = Focus()
        self._table, self._dialog = Table(self._focus, on_error), Dialog()
        self._pictures = Pictures()
        self._language = ("", "")
        self._wanted: Scene | None = None
        self._drawing: steps.Steps | None = None
        self._phase = self._phase_shown = "loading"
        self._was_elsewhere = False

    def show(self, state: State) -> None:
        """At once if the player is to act. While they wait, in steps, and the phase comes last."""
        self._speak(state)
        self._wanted = Scene.of(state)
        self._focus.needs_placing |= state.is_deal_shown_over and state.phase != self._phase
        self._focus.needs_placing |= state.is_elsewhere and not self._was_elsewhere
        self._was_elsewhere, self._phase = state.is_elsewhere, state.phase
        with self._focus.watched():
            self._dialog.show(state)
        if self._phase_shown != "waiting" or state.phase == "failed":
            for _ in self._drawing or self._draw(state):
                pass
        elif not self._drawing:
            self._drawing = self._draw(state)
            steps.run(self._drawing, self._on_error)

    def show_phase(self, phase: str) -> None:
        if self._phase_shown != "loading":
            self._phase = self._phase_shown = document.body.dataset.phase = phase

    def _draw(self, state: State) -> steps.Steps:
        table = self._table
        try:
            while (scene := self._wanted) and scene != table.shown:
                # Just after a frame, the browser is in no hurry for the next.
                yield steps.after_next_frame
                yield from table.draw(scene)
                if self._drawing:
                    yield steps.before_next_frame
                    table.element.getBoundingClientRect()  # so that the frame only has to paint
        finally:
            self._drawing = None
        if self._focus.needs_placing:
            self._refocus(state)
        self._phase_shown = document.body.dataset.phase = self._phase
        steps.run(self._tidy_up(state), self._on_error)

    def _tidy_up(self, state: State) -> steps.Steps:
        yield steps.later
        self._table.leave_note(state)
        self._pictures.hold(state.settings.pack)

    def _speak(self, state: State) -> None:
        language = state.words.language, state.settings.language
        if language != self._language:
            self._language = language
            document.documentElement.lang = state.words.language
            js.tressette.setLanguage(state.words.language)
            notes.write("language", None if state.settings.language == "auto" else language[0])

    def _refocus(self, state: State) -> None:
        self._focus.needs_placing = False
        if state.panels:
            self._dialog.hold_focus()
        else:
            self._focus.place_on_table()


def announce(text: str) -> None:
    log = document.getElementById("announcer")
    line = document.createElement("p")
    line.textContent = text
    log.append(line)
    if log.childElementCount > KEPT_ANNOUNCEMENTS:
        log.firstElementChild.remove()
