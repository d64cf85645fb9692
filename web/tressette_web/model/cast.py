"""The characters that the computer plays. Each has a portrait, and entries in the catalogue."""

from functools import cache

from tressette_core.ai.levels import RUNGS, streak_of
from tressette_core.variants import Variant

YOU = 0  # the player's seat, and side
PLAYER = "you"
PARTNER_LEVEL = "master"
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

Cast = tuple[str, ...]  # who sits in each seat


def rung_of(level: str) -> int | None:
    """Counted from 0, for a level of the ladder."""
    streak = streak_of(level)
    return None if streak is None else min(streak, RUNGS - 1)


@cache
def cast_of(variant: Variant, level: str) -> Cast:
    rung = rung_of(level)
    company = COMPANIES[level] if rung is None else (*LADDER[rung::-1], *LADDER[1:])
    partner = COMPANIES[PARTNER_LEVEL][0]
    is_partner = [variant.side_of(seat) == YOU for seat in variant.seats[1:]]
    opponents = (name for name in company if name != partner or not any(is_partner))
    return PLAYER, *(partner if ours else next(opponents) for ours in is_partner)
