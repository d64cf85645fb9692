"""Where features put their actions and guides, and where the flow finds them by name."""

from collections.abc import Awaitable, Callable, Iterator
from typing import Generic, TypeVar

from tressette_core.ai.thinking import Thinking
from tressette_core.view import View
from tressette_web.flow.backstage import table_task
from tressette_web.flow.host import Panel
from tressette_web.flow.jobs.visit import Guide
from tressette_web.flow.session import Session

T = TypeVar("T")
Action = Callable[[Session, str], object]
Reader = Callable[[int], Awaitable[bytes]]

#: The features that are still to be imported, a step each. `loading` puts them here.
late: list[Iterator[None]] = []
#: Likewise, those that wait until their name is asked for.
on_demand: dict[str, Iterator[None]] = {}


class UnknownNameError(LookupError):
    """No feature has registered this name."""


class Registry(Generic[T]):
    def __init__(self) -> None:
        self._entries: dict[str, T] = {}

    def __call__(self, name: str) -> Callable[[T], T]:
        """A decorator that registers its function under `name`."""

        def register(entry: T) -> T:
            if name in self._entries:
                raise ValueError(f"{name!r} is registered twice")
            self._entries[name] = entry
            return entry

        return register

    def __contains__(self, name: str) -> bool:
        """Imports as many features as it takes to tell."""
        for _ in on_demand.get(name, ()):
            pass
        steps = load_features()
        return name in self._entries or any(name in self._entries for _ in steps)

    def __getitem__(self, name: str) -> T:
        if name not in self:
            raise UnknownNameError(name)
        return self._entries[name]


def load_features(*wanted: str) -> Thinking[None]:
    """The late ones, then those that wait for these names."""
    for steps in (*late, *(on_demand[name] for name in wanted)):
        # Not `yield from`: a caller that stops early would close `steps` for everyone.
        for _ in steps:
            yield
        yield  # after the last step too, or what it registers would be looked for too soon


action: Registry[Action] = Registry()
guide: Registry[Callable[[Session], Guide]] = Registry()
#: Under "file": takes a picked file's name, and a function that reads up to so many of its bytes.
opener: Registry[Callable[[Session, str, Reader], Awaitable[None]]] = Registry()
#: Under "live": takes a launch back to the live table or its lobby, or else to the last table.
reopener: Registry[Callable[[Session], Awaitable[None]]] = Registry()
#: Under "live": after a launch, connects to a table that is open, whichever is on screen.
listener: Registry[Callable[[Session], Awaitable[None]]] = Registry()
#: Under "live": this person's View of each unfinished deal at the device's live tables.
views_in_play: Registry[Callable[[Session], Awaitable[list[View]]]] = Registry()
#: Under "live" and "sets": a part of the screen for friends, with the actions of its buttons.
way_to_meet: Registry[Callable[[Session], Panel]] = Registry()


def act(session: Session, name: str, value: str = "") -> None:
    """Do what a button, a key or a link asks for."""
    if session.is_frozen:
        return
    if session.state.is_elsewhere:
        action["take-over"](session, value if name == "link" else "")
    elif session.panels and name in session.panels.top.actions:
        session.panels.top.actions[name](value)
    elif (remote := table_task(session).visit.remote) and name in remote.actions:
        remote.actions[name](value)
    else:
        action[name](session, value)
