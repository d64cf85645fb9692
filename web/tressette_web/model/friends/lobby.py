"""A live table as its lobby shows it: who sits where, and what stands in the way."""

from enum import StrEnum, auto
from typing import NamedTuple

from tressette_core.rules import Rules
from tressette_web.model.table.cast import Who


class Trouble(StrEnum):
    """Each has a sentence: the catalogue's "live.trouble.<name>"."""

    NO_RELAY = auto()
    PASSWORD_REFUSED = auto()
    TOPICS_REFUSED = auto()
    NOT_OFFERED = auto()
    INSECURE = auto()
    UNANSWERED = auto()
    OTHER_VERSION = auto()
    FULL = auto()
    BEGUN = auto()
    REMOVED = auto()
    CLOSED = auto()


class Place(NamedTuple):
    seat: int  # as the host numbers it
    who: Who
    is_host: bool = False
    is_away: bool = False


class Lobby(NamedTuple):
    is_host: bool
    code: str = ""  # of the invitation
    rules: Rules = Rules()
    level: str = "normal"
    places: tuple[Place, ...] = ()  # from this person's; none until they are seated
    is_dealt: bool = False
    trouble: Trouble | None = None

    @property
    def friends(self) -> list[Place]:
        return [each for each in self.places[1:] if not each.who.is_computer]
