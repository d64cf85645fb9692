"""Running things side by side in one interpreter, without holding up the page."""

import asyncio
from collections.abc import Callable, Coroutine, Generator
from typing import Any, TypeVar

from tressette_web.flow.host import Host

T = TypeVar("T")
Y = TypeVar("Y")
Job = Coroutine[Any, Any, None]
SLICE_SECONDS = 0.008


class Tasks:
    def __init__(self, host: Host, on_error: Callable[[BaseException], None]) -> None:
        self._host = host
        self._on_error = on_error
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

    async def work(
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


class Errands:
    """Tasks that are each for something, such as a position or a panel, and end when it goes."""

    def __init__(self, tasks: Tasks) -> None:
        self._tasks = tasks
        self._running: dict[asyncio.Task[None], object] = {}

    def run(self, purpose: object, job: Job) -> "asyncio.Task[None]":
        task = self._tasks.spawn(job)
        self._running[task] = purpose
        task.add_done_callback(self._running.pop)
        return task

    def end_all_but(self, *purposes: object) -> None:
        for task, purpose in self._running.items():
            if purpose not in purposes:
                task.cancel()
