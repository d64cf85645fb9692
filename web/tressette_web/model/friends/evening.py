"""The people at a live table, as the table's own screen shows them."""

from enum import StrEnum, auto
from typing import NamedTuple

from tressette_web.model.table.cast import Who

#: Each is the catalogue's "phrase.<key>". They are sent as keys, so all read their own language.
PHRASES = ("well_played", "bad_luck", "my_fault", "one_moment", "one_more", "good_night")
#: All that can be said during a deal.
YOUR_TURN = "your_turn"


class Presence(StrEnum):
    HERE = auto()
    ELSEWHERE = auto()  # in the game, but at another table
    OFFLINE = auto()
    LEFT = auto()


class Badge(NamedTuple):
    """What a portrait wears."""

    presence: Presence = Presence.HERE
    is_ready: bool = False
    phrase: str = ""


class TallyLine(NamedTuple):
    who: tuple[Who, ...]  # a person or a pair
    played: int
    wins: int


class Evening(NamedTuple):
    is_host: bool
    is_playing: bool  # not while the seats are being arranged, nor once it has ended
    is_over: bool
    badges: tuple[Badge, ...]  # by seat, turned
    tally: tuple[TallyLine, ...] = ()
    is_in_panel: bool = False  # a panel shows the tally and the way out, so the table need not
