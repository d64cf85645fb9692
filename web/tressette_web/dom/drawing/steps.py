"""Drawing in short steps, each in a task of its own, so that none holds up the page."""

import asyncio
from collections.abc import Callable, Iterator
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


def run(steps: Steps, on_error: Callable[[Exception], None]) -> None:
    """Take the first step now. Whoever is in a hurry may take the rest from `steps` at once."""
    try:
        if wait := next(steps, None):
            wait(lambda: run(steps, on_error))
    except Exception as error:
        on_error(error)
