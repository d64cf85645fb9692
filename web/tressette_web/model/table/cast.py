"""The faces at the table. Each character has a portrait, and entries in the catalogue."""

from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from tressette_core.ai.levels import RUNGS, streak_of
from tressette_core.variants import Variant
from tressette_web.model.table.players import Lineup, Player, Role, players_of
from tressette_web.model.table.turning import US, YOU

#: A level's first character plays it for two; the others fill a table of four.
COMPANIES = {
    "easy": ("oste", "cuoca", "contadino"),
    "normal": ("sarta", "falegname", "lattaia"),
    "hard": ("barbiere", "libraia", "orologiaio"),
    "master": ("maestro", "professoressa", "dottore"),
}
LADDER = (
    *("garzone", "fornaia", "postino", "pescatore", "fioraia"),
    *("calzolaio", "farmacista", "capostazione", "notaia", "maestro"),
)
CHARACTERS = (*chain(*COMPANIES.values()), *LADDER[:-1])


class Who(NamedTuple):
    character: str  # one of the computer's, or "you", or "guest"
    name: str = ""  # a guest's own, which stands in place of the catalogue's
    is_partner: bool = False  # the computer at this person's side goes by that, not by a name
    face: str = ""  # that a person has picked

    @property
    def is_computer(self) -> bool:
        return self.character not in ("you", "guest")


Cast = tuple[Who, ...]  # by seat


def rung_of(level: str) -> int | None:
    """Counted from 0, for a level of the ladder."""
    streak = streak_of(level)
    return None if streak is None else min(streak, RUNGS - 1)


def rival_at(wins: int) -> Who:
    """The streak's opponent after so many wins."""
    return Who(LADDER[min(wins, RUNGS - 1)])


@lru_cache(16)
def cast_of(variant: Variant, players: Lineup) -> Cast:
    """Of a table that is turned. The partner has the first pick of its level's characters."""
    cast: dict[int, Who] = {}
    for seat in sorted(variant.seats, key=variant.side_of):
        cast[seat] = _who(players[seat], set(cast.values()))
    return tuple(
        cast[seat]._replace(is_partner=cast[seat].is_computer and variant.side_of(seat) == US)
        for seat in variant.seats
    )


def cast_against(variant: Variant, level: str) -> Cast:
    """Of a table where the computer plays all the other seats."""
    return cast_of(variant, players_of(variant, level, YOU, {}))


def _who(player: Player, taken: set[Who]) -> Who:
    if player.role is not Role.COMPUTER:
        return Who("you" if player.role is Role.HERE else "guest", player.name, face=player.face)
    if player.character:
        return Who(player.character)
    rung = rung_of(player.level)
    company = COMPANIES[player.level] if rung is None else (LADDER[rung],)
    return next(who for who in map(Who, company) if who not in taken)
