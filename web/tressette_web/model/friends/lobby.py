"""A live table as its lobby shows it: who sits where, and what stands in the way."""

from enum import StrEnum, auto
from typing import NamedTuple

from tressette_core.rules import Rules, Score
from tressette_web.model.friends.evening import Presence, TallyLine
from tressette_web.model.table.cast import Who


class Trouble(StrEnum):
    """Each has a sentence: the catalogue's "live.trouble.<name>"."""

    NO_RELAY = auto()
    PASSWORD_REFUSED = auto()
    TOPICS_REFUSED = auto()
    NOT_OFFERED = auto()
    INSECURE = auto()
    UNREAD = auto()  # the store, which may hold this table's keys
    UNSAVED = auto()
    HOST_UNSAVED = auto()
    TAKEN_BACK = auto()
    UNANSWERED = auto()
    OTHER_VERSION = auto()
    FULL = auto()
    BEGUN = auto()
    ASKED = auto()
    REMOVED = auto()
    ENDED = auto()
    DELETED = auto()


class Chair(NamedTuple):
    seat: int  # as the host numbers it
    who: Who
    is_host: bool = False
    presence: Presence = Presence.HERE


class Knock(NamedTuple):
    """Someone who asks the host for a seat."""

    key: str
    who: Who


class Lobby(NamedTuple):
    is_host: bool
    code: str = ""  # of the invitation
    is_open: bool = False  # this person has neither left nor ended the evening
    trouble: Trouble | None = None
    rules: Rules = Rules()
    level: str = "normal"
    chairs: tuple[Chair, ...] = ()  # from this person's; none until they are seated
    is_playing: bool = False
    adjourned: Score | None = None  # of a match that waits to be played on, this side's first
    tally: tuple[TallyLine, ...] = ()
    knocks: tuple[Knock, ...] = ()

    @property
    def friends(self) -> list[Chair]:
        return [each for each in self.chairs[1:] if not each.who.is_computer]

    @property
    def company(self) -> list[Chair]:
        """The friends who have come, and not left."""
        return [each for each in self.friends if each.presence is not Presence.LEFT]
