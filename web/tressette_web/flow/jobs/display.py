"""Handing frames to the browser, and holding them back while they must not be seen."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from tressette_web.flow.host import Frame, Host
from tressette_web.flow.jobs.state_owner import StateOwner
from tressette_web.model.table.events import Event


class Display:
    def __init__(self, host: Host, owner: StateOwner, is_unsaved: Callable[[], bool]) -> None:
        self._host, self._owner, self._is_unsaved = host, owner, is_unsaved
        self._undrawn: list[Event] = []
        #: What a screen reader hears when the table is next shown.
        self.unspoken: list[str] = []
        #: Nothing is drawn meanwhile, so that a launch goes straight to the finished table.
        self.is_launching = False
        self.is_frozen = False

    def show(self, even_unsaved: bool = False) -> None:
        """Nothing is shown before it is saved; each save shows when it ends."""
        if (self.is_launching or self._is_unsaved()) and not even_unsaved:
            return
        owner = self._owner
        events, self._undrawn = tuple(self._undrawn), []
        self._host.show(Frame(owner.state, owner.words, owner.panels, events))
        if self.unspoken and not owner.panels:
            self._host.announce(" ".join(self.unspoken))
            self.unspoken.clear()

    def advance(self, event: Event) -> None:
        self._owner.become(self._owner.state.after(event))
        self._undrawn.append(event)

    def begin_launch(self) -> None:
        self.is_launching = True

    def end_launch(self) -> None:
        self.is_launching = False

    @contextmanager
    def frozen(self) -> Iterator[None]:
        """Buttons, keys and links do nothing meanwhile."""
        self.is_frozen = True
        try:
            yield
        finally:
            self.is_frozen = False
