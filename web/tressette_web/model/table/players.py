"""Who plays each seat: this person, the computer at some level, or someone elsewhere."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple

from tressette_core.variants import Variant

PARTNER_LEVEL = "master"
LONGEST_NAME = 20


class Role(Enum):
    HERE = auto()
    COMPUTER = auto()
    ELSEWHERE = auto()


class Player(NamedTuple):
    role: Role
    level: str = ""  # the computer's
    name: str = ""  # of someone elsewhere, who need not give one


Players = tuple[Player, ...]  # by seat


def players_of(variant: Variant, level: str, seat: int, friends: Mapping[int, str]) -> Players:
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


def tidy_name(text: str) -> str:
    """One short line, with nothing in it that does not show.

    >>> tidy_name(" Zia\\n Pina\\u202e ")
    'Zia Pina'
    """
    shown = "".join(letter for letter in " ".join(text.split()) if letter.isprintable())
    return shown[:LONGEST_NAME].strip()
