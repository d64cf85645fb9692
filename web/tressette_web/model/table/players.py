"""Who plays each seat: this person, the computer at some level, or someone elsewhere."""

from collections.abc import Mapping
from enum import Enum, auto
from functools import lru_cache
from itertools import accumulate, dropwhile
from typing import NamedTuple
from unicodedata import bidirectional, normalize

from tressette_core.variants import Variant
from tressette_web.model.table.graphemes import extends, graphemes

PARTNER_LEVEL = "master"
LONGEST_NAME = 20  # in code points, which bounds the length of a link
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


class Role(Enum):
    HERE = auto()
    COMPUTER = auto()
    ELSEWHERE = auto()


class Player(NamedTuple):
    role: Role
    level: str = ""  # the computer's
    name: str = ""  # of someone elsewhere, who need not give one
    face: str = ""  # that a person has picked

    character: str = ""  # the computer's, where it is not its level's own


Lineup = tuple[Player, ...]  # by seat


def players_of(variant: Variant, level: str, seat: int, friends: Mapping[int, str]) -> Lineup:
    """The computer takes the seats that are left: at `level`, or as Master beside a person.

    >>> from tressette_core.variants import PAIRS
    >>> [each.level or each.role.name for each in players_of(PAIRS, "easy", 1, {})]
    ['easy', 'HERE', 'easy', 'master']
    """
    sides_with_people = {variant.side_of(each) for each in (seat, *friends)}

    def player(number: int) -> Player:
        if number == seat:
            return Player(Role.HERE)
        if number in friends:
            return Player(Role.ELSEWHERE, name=friends[number])
        is_partner = variant.side_of(number) in sides_with_people
        return Player(Role.COMPUTER, PARTNER_LEVEL if is_partner else level)

    return tuple(map(player, variant.seats))


def tidy_name(text: str, longest: int = LONGEST_NAME) -> str:
    """One short line of whole characters, with nothing in it that neither shows nor joins.

    >>> tidy_name(" Zia\\n Pina\\u202e ")
    'Zia Pina'
    """
    line = normalize("NFC", " ".join(text.split())[: 8 * LONGEST_NAME])
    shown = " ".join("".join(filter(_may_show, line)).split())
    whole = graphemes("".join(dropwhile(lambda point: point == " " or extends(point), shown)))
    starts = (each for each in accumulate(whole) if len(each) <= longest)
    return max(starts, key=len, default="").strip()


def _may_show(point: str) -> bool:
    is_emoji = "\U0001f000" <= point <= "\U0001faff"  # perhaps newer than this Python
    return (point.isprintable() and point not in _BLANK_LETTERS) or is_emoji or extends(point)


def initial(name: str) -> str:
    """Its first character, as a capital.

    >>> initial("élia"), initial("🇮🇹 Gino"), initial("")
    ('É', '🇮🇹', '')
    """
    first = next(iter(graphemes(tidy_name(name))), "")
    return first.upper() if len(first.upper()) == len(first) else first


@lru_cache(64)
def isolated(name: str) -> str:
    """For a place in other text. Written right to left, it would drag the figures beside it."""
    name = tidy_name(name)
    turns = any(bidirectional(point) in ("R", "AL", "AN") for point in name)
    return f"\u2068{name}\u2069" if turns else name
