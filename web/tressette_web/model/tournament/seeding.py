"""Who enters a tournament, and how the computer's matches with itself end.

All of it comes from the tournament's id by SHA-256, so every device shows the same draw.
"""

from hashlib import sha256
from itertools import combinations, count

from tressette_core.ai.levels import LEVELS
from tressette_core.variants import Variant
from tressette_web.model.keeping.tournaments import Tournament, round_of
from tressette_web.model.modes import ROUNDS
from tressette_web.model.table.cast import COMPANIES, Who, cast_against
from tressette_web.model.table.players import PARTNER_LEVEL
from tressette_web.model.table.turning import US
from tressette_web.model.tournament.bracket import Bracket, Entrant

#: The eight places of the draw. The first is this person's.
FIELD = ("", "normal", "hard", "hard", "master", "hard", "easy", "master")
#: Eight pairs need more characters than a level has, so the ladder lends those nearest to it.
_GUESTS = {"hard": ("fioraia", "calzolaio", "farmacista"), "master": ("capostazione", "notaia")}
_MEETINGS = tuple(combinations(LEVELS, 2))
#: The matches in 100 that the stronger level wins: Easy against Normal, Hard and Master; Normal
#: against Hard and Master; Hard against Master. docs/club.md says how they were found. They are
#: written out because a new figure would change the draw of a tournament in progress.
ODDS = {
    "two": (89, 99, 99, 94, 98, 73),
    "pairs": (83, 88, 95, 61, 82, 74),
    "marafone": (90, 97, 99, 76, 92, 77),
}


def bracket_of(tournament: Tournament, variant: Variant) -> Bracket:
    """Once this person is out, the rest is played to the cup."""
    name, lost_in = tournament.id, tournament.lost_in
    attempt = next(each for each in count() if _climbs(_played(f"{name} {each}", variant, None)))
    places = _played(f"{name} {attempt}", variant, lost_in)
    shown = places if tournament.is_over else places[: tournament.wins + 1]
    entrants = _entrants(name, variant)
    ended = (each for each in tournament.matches if each.result in ("won", "lost"))
    scores = {round_of(each): tuple(each.score) for each in ended}
    played = range(tournament.wins + (lost_in is not None))
    return Bracket(
        tuple(tuple(entrants[place] for place in each) for each in shown),
        tuple(scores.get(number, ()) for number in played),
    )


def chance(game: str, level: str, other: str) -> float:
    """That `level` wins a match against `other`."""
    if level == other:
        return 0.5
    if (level, other) in _MEETINGS:
        return 1 - chance(game, other, level)
    return ODDS[game][_MEETINGS.index((other, level))] / 100


def _played(seed: str, variant: Variant, lost_in: int | None) -> list[list[int]]:
    """The places that are in each round."""

    def winner(number: int, first: int, second: int) -> int:
        if not FIELD[first]:
            return second if number == lost_in else first
        odds = chance(variant.name, FIELD[first], FIELD[second])
        return first if _lot(f"{seed} {first} {second}") < odds else second

    rounds = [list(range(len(FIELD)))]
    for number in range(len(ROUNDS)):
        left = rounds[-1]
        rounds.append([winner(number, *pair) for pair in zip(left[::2], left[1::2], strict=True)])
    return rounds


def _climbs(rounds: list[list[int]]) -> bool:
    """Are the opponents those that the rules promise? If not, the results are drawn again."""
    return tuple(FIELD[each[1]] for each in rounds[:-1]) == ROUNDS


def _entrants(name: str, variant: Variant) -> list[Entrant]:
    cast = cast_against(variant, PARTNER_LEVEL)
    own = tuple(who for seat, who in enumerate(cast) if variant.side_of(seat) == US)
    guests = _GUESTS if variant.has_partners else {}
    taken = {who.character for who in own}
    waiting = {
        level: sorted({*company, *guests.get(level, ())} - taken, key=lambda c: _lot(f"{name} {c}"))
        for level, company in COMPANIES.items()
    }
    return [own, *(tuple(Who(waiting[level].pop()) for _ in own) for level in FIELD[1:])]


def _lot(text: str) -> float:
    """From 0 to 1."""
    return int.from_bytes(sha256(f"tressette-draw {text}".encode()).digest()[:6], "big") / 2**48
