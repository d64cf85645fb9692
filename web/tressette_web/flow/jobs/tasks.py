"""Running things side by side in one interpreter, without holding up the page."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from typing import Any, TypeVar

from tressette_web.flow.host import Host
from tressette_web.flow.jobs.state_owner import StateOwner

T = TypeVar("T")
Y = TypeVar("Y")
Job = Coroutine[Any, Any, None]
SLICE_SECONDS = 0.008


class Work:
    def __init__(
        self, host: Host, owner: StateOwner, on_error: Callable[[BaseException], None]
    ) -> None:
        self._host, self._owner, self._on_error = host, owner, on_error
        #: Tasks that are each for a position or a panel, and end when it goes.
        self._purposes: dict[asyncio.Task[None], object] = {}
        owner.watch(self._drop_the_purposeless)
        self._running: set[asyncio.Task[None]] = set()

    def spawn(self, job: Job) -> "asyncio.Task[None]":
        task = asyncio.ensure_future(job)
        self._running.add(task)
        task.add_done_callback(self._reap)
        return task

    def _reap(self, task: "asyncio.Task[None]") -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._on_error(error)

    async def sliced(
        self, steps: Generator[Y, None, T], on_slice: Callable[[Y], None] | None = None
    ) -> T:
        """Run long work in slices, so that the page keeps drawing."""
        clock = self._host.clock
        while True:
            deadline = clock() + SLICE_SECONDS
            try:
                step = next(steps)
                while clock() < deadline:
                    step = next(steps)
            except StopIteration as done:
                result: T = done.value
                if deadline - clock() < SLICE_SECONDS / 2:  # showing it is a task's work too
                    await self._host.sleep(0)
                return result
            if on_slice:
                on_slice(step)
            await self._host.sleep(0)

    async def ends_within(self, seconds: float, task: "asyncio.Future[Any]") -> bool:
        """Wait for `task`, but no longer than this. It goes on either way."""
        deadline = self._host.clock() + seconds
        while not task.done() and (left := deadline - self._host.clock()) > 0:
            timer = asyncio.ensure_future(self._host.sleep(left))
            try:
                await asyncio.wait([task, timer], return_when=asyncio.FIRST_COMPLETED)
            finally:
                timer.cancel()
        return task.done()

    def for_position(self, job: Job) -> None:
        """The next card, or leaving the table, drops it."""
        self._spawn_for(self._position(), job)

    def for_panel(self, job: Job) -> "asyncio.Task[None]":
        """Closing the panel that is now on top drops it. With none open, it is the position's."""
        panels = self._owner.panels
        return self._spawn_for(panels[-1] if panels else self._position(), job)

    def _spawn_for(self, purpose: object, job: Job) -> "asyncio.Task[None]":
        task = self.spawn(job)
        self._purposes[task] = purpose
        task.add_done_callback(self._purposes.pop)
        return task

    def _position(self) -> object:
        state = self._owner.state
        sitting = state.tables.get(state.settings.table)
        return sitting and (sitting.id, sitting.number, sitting.view.trumps, sitting.view.plays)

    def _drop_the_purposeless(self) -> None:
        for task, purpose in self._purposes.items():
            if purpose not in (self._position(), *self._owner.panels):
                task.cancel()
