"""What lasts while the player sits at one table."""

import asyncio
from collections.abc import Callable, Mapping, Sequence
from typing import Protocol

from tressette_core.ai.thinking import Thinking
from tressette_core.rules import Move
from tressette_core.table.dealer import Act
from tressette_web.model.state import Heading
from tressette_web.model.table.events import Event, Taken, ThrownIn
from tressette_web.model.table.sitting import Sitting


class Guide:
    """A feature's say in a guided mode. One is made each time the player sits down."""

    heading: Heading | None = None

    async def before_turn(self) -> bool:
        """Called whenever the table has caught up with the game. False leaves it waiting."""
        return True

    def reply(self) -> Thinking[Move] | None:
        """The computer's next move, or None to leave it to the game's level."""
        return None

    def keeps_trick(self) -> bool:
        """Is the game's latest trick to stay on the table, so that it can be spoken of?"""
        return False


class Remote(Protocol):
    """The way to a dealer that is not in `flow`, at a table which therefore has only a Sitting."""

    #: They take the place of the registry's.
    actions: Mapping[str, Callable[[str], object]]

    def send(self, act: Act) -> None: ...


class Visit:
    """What lasts from sitting down at a table until sitting down again."""

    def __init__(self, guide: Guide | None = None, remote: Remote | None = None) -> None:
        self.guide, self.remote = guide, remote
        #: The sitting as it was last followed, and its story.
        self.followed: Sitting | None = None
        self.told: tuple[Event, ...] = ()
        #: The events that are still to be shown.
        self.pending: list[Event] = []
        #: Set when more are added.
        self.has_news = asyncio.Event()
        #: A hand to be shown before the cards that have been dealt in its place.
        self.thrown: ThrownIn | None = None
        #: This person has claimed the rest, which is then shown at once.
        self.is_claiming = False

    def showable(self, events: Sequence[Event]) -> int:
        """How many of these, the game's latest events, the guide lets be shown."""
        if self.guide and self.guide.keeps_trick():
            taken = (index for index, event in enumerate(events) if isinstance(event, Taken))
            return max(taken, default=len(events))
        return len(events)

    def add(self, *events: Event) -> None:
        self.pending += events
        self.has_news.set()
