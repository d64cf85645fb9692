"""Bringing the page in step with the latest Frame."""

from collections.abc import Callable

from pyscript import document, window

from tressette_web.dom.drawing import notes, steps
from tressette_web.dom.drawing.focus import Focus
from tressette_web.dom.drawing.panel import Dialog
from tressette_web.dom.drawing.pictures import Pictures
from tressette_web.dom.drawing.table import DrawnTable
from tressette_web.flow.host import Frame

KEPT_ANNOUNCEMENTS = 6


class Page:
    def __init__(self, on_error: Callable[[Exception], None]) -> None:
        self._on_error = on_error
        self._focus = Focus()
        self._table, self.dialog = DrawnTable(self._focus, on_error), Dialog(on_error)
        self._pictures = Pictures()
        self.on_panels_shown: Callable[[], None] = lambda: None
        self._language = ("", "")
        self._undrawn: Frame | None = None
        self._drawing = steps.Job(self._draw, on_error)
        self._phase = self._phase_shown = "loading"
        self._was_elsewhere = False

    def show(self, frame: Frame) -> None:
        """At once if the player is to act. While they wait, in steps, and the phase comes last."""
        state = frame.state
        self._speak(frame)
        skipped = self._undrawn.events if self._undrawn else ()
        self._undrawn = frame._replace(events=skipped + frame.events)
        self._focus.needs_placing |= state.is_at_result and state.phase != self._phase
        self._focus.needs_placing |= state.is_elsewhere and not self._was_elsewhere
        self._focus.needs_placing |= state.is_held
        self._was_elsewhere, self._phase = state.is_elsewhere, state.phase
        with self._focus.watched():
            self.dialog.show(frame)
        self.on_panels_shown()
        if self._phase_shown != "waiting" or state.phase == "failed":
            self._drawing.do_at_once()
        else:
            self._drawing.start()

    def show_phase(self, phase: str) -> None:
        if self._phase_shown != "loading":
            self._phase = self._phase_shown = document.body.dataset.phase = phase

    def _draw(self) -> steps.Steps:
        while self._undrawn:
            yield steps.later
            frame, self._undrawn = self._undrawn, None
            yield from self._table.draw(frame)
            if self._drawing.is_under_way:
                yield from steps.lay_out()
        if self._focus.needs_placing:
            self._refocus()
        self._phase_shown = document.body.dataset.phase = self._phase
        steps.run(self._tidy_up(frame), self._on_error)

    def _tidy_up(self, frame: Frame) -> steps.Steps:
        yield steps.later
        self._table.leave_note()
        self._pictures.hold(frame.words.pack)

    def _speak(self, frame: Frame) -> None:
        spoken, chosen = frame.words.language, frame.state.settings.language
        if (spoken, chosen) != self._language:
            self._language = spoken, chosen
            document.documentElement.lang = spoken
            window.tressette.setLanguage(spoken)
            notes.write("language", None if chosen == "auto" else spoken)

    def _refocus(self) -> None:
        self._focus.needs_placing = False
        if self.dialog.is_wanted:
            self.dialog.hold_focus()
        else:
            self._focus.place_on_table()


def announce(text: str) -> None:
    log = document.getElementById("announcer")
    line = document.createElement("p")
    line.textContent = text
    log.append(line)
    if log.childElementCount > KEPT_ANNOUNCEMENTS:
        log.firstElementChild.remove()
