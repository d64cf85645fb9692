"""Drawing in short steps, each in a task of its own, so that none holds up the page."""

import asyncio
from collections.abc import Callable, Generator, Iterator
from typing import TypeAlias

from pyscript import document, window
from pyscript.ffi import to_js

from tressette_web.dom.bridge import create_once_callable

#: One of the three ways to wait below.
Wait: TypeAlias = Callable[[Callable[[], None]], None]
#: Work that yields one between its steps.
Steps: TypeAlias = Iterator[Wait]

_SCHEDULER = getattr(window, "scheduler", None)
_URGENT = to_js({"priority": "user-blocking"})


def later(callback: Callable[[], None]) -> None:
    asyncio.get_event_loop().call_soon(callback)


def before_next_frame(callback: Callable[[], None]) -> None:
    """As far as the browser lets a page say so."""
    if _SCHEDULER:
        _SCHEDULER.postTask(create_once_callable(callback), _URGENT)
    else:
        later(callback)


def after_next_frame(callback: Callable[[], None]) -> None:
    if document.hidden:  # there will be no frame
        later(callback)
    else:
        window.requestAnimationFrame(create_once_callable(lambda _: before_next_frame(callback)))


def lay_out() -> Steps:
    """After a change, so that the frame only has to paint."""
    yield before_next_frame
    document.getAnimations()  # works out the styles, and no more
    yield before_next_frame
    document.body.getBoundingClientRect()


def run(steps: Steps, on_error: Callable[[Exception], None]) -> None:
    """Take the first step now. Whoever is in a hurry may take the rest from `steps` at once."""
    try:
        if wait := next(steps, None):
            wait(lambda: run(steps, on_error))
    except Exception as error:
        on_error(error)


class Job:
    """Work in steps that is under way at most once at a time."""

    def __init__(self, work: Callable[[], Steps], on_error: Callable[[Exception], None]) -> None:
        self._work, self._on_error = work, on_error
        self._steps: Generator[Wait, None, None] | None = None

    @property
    def is_under_way(self) -> bool:
        return self._steps is not None

    def start(self) -> None:
        if not self._steps:
            self._steps = self._to_the_end()
            run(self._steps, self._on_error)

    def do_at_once(self) -> None:
        """What is left of it, or all of it."""
        for _ in self._steps or self._work():
            pass

    def stop(self) -> None:
        if self._steps:
            self._steps.close()

    def _to_the_end(self) -> Generator[Wait, None, None]:
        try:
            yield from self._work()
        finally:
            self._steps = None
