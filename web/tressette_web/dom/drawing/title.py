"""Calling a player back to a live table while its page is hidden."""

from collections.abc import Callable

from pyscript import document

from tressette_web.dom.bridge import listen
from tressette_web.flow.host import Frame
from tressette_web.model.modes import LIVE_TABLE
from tressette_web.model.table.sitting import Sitting


def _is_awaited(sitting: Sitting) -> bool:
    """Not by the phase, which stands still until the cards played meanwhile have been seen."""
    return sitting.is_to_act or (sitting.is_asked and not sitting.sent)


class Title:
    def __init__(self, cue: Callable[[str, bool, bool], None]) -> None:
        self._cue = cue
        self._plain = document.title
        self._call = ""
        listen(document, "visibilitychange", lambda _: self._write())

    def show(self, frame: Frame) -> None:
        settings = frame.state.settings
        sitting = frame.state.tables.get(LIVE_TABLE)
        call = frame.words("turn.you").rstrip(".") if sitting and _is_awaited(sitting) else ""
        if call != self._call:
            self._call = call
            self._write()
            if call and document.hidden:
                self._cue("turn", settings.sounds, False)

    def _write(self) -> None:
        is_calling = self._call and document.hidden
        document.title = f"● {self._call} · {self._plain}" if is_calling else self._plain
