"""The stack of open panels. Only the last is shown."""

from collections.abc import Iterator
from typing import NamedTuple

from tressette_web.flow.host import Panel
from tressette_web.flow.jobs.display import Display
from tressette_web.flow.jobs.pacing import Pacer
from tressette_web.flow.jobs.state_owner import StateOwner
from tressette_web.flow.jobs.table_task import TableTask


class WayBack(NamedTuple):
    """A table and the panels over it, which the player left for a visit to another table."""

    table: str
    panels: tuple[Panel, ...]


class Panels:
    def __init__(self, owner: StateOwner, display: Display, pacer: Pacer, table: TableTask) -> None:
        self._owner, self._display, self._pacer, self._table = owner, display, pacer, table
        self._way_back: WayBack | None = None
        self._visited, self._has_arrived = "", False
        owner.watch(self._follow_the_visit)

    def __iter__(self) -> Iterator[Panel]:
        return iter(self._owner.panels)

    def __len__(self) -> int:
        return len(self._owner.panels)

    @property
    def top(self) -> Panel:
        return self._owner.panels[-1]

    def open(self, panel: Panel) -> None:
        self.set(*self, panel)
        self._display.show()

    def close(self, everything: bool = False) -> None:
        self.set(*() if everything else self._owner.panels[:-1])
        if not self and self._owner.state.awaits_player and self._pacer.noise_left:
            self._table.start(self._resume_turn())
        self._display.show()

    def set(self, *panels: Panel) -> None:
        """Without showing it yet."""
        self._owner.set_panels(panels)
        self._pacer.table_is_covered(bool(panels))

    def clear(self) -> None:
        self.set()

    def mark_way_back(self, visited: str) -> None:
        """Before going to that table. The way back holds until the player sits at another."""
        self._way_back = WayBack(self._owner.state.settings.table, self._owner.panels)
        self._visited, self._has_arrived = visited, False

    @property
    def way_back(self) -> WayBack | None:
        way_back = self._way_back if self._has_arrived else None
        return way_back if way_back and way_back.table in self._owner.games else None

    def _follow_the_visit(self) -> None:
        is_there = self._owner.state.settings.table == self._visited
        if self._has_arrived and not is_there:
            self._way_back = None
        self._has_arrived = is_there

    async def _resume_turn(self) -> None:
        """The second tap on a panel's button would land on the hand."""
        await self._pacer.quiet()
        self._owner.become(self._owner.state.awaiting_player())
        self._display.show()
