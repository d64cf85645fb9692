"""What `tressette bot --explain` adds to a reply."""

from collections.abc import Iterator

from tressette_core.ai.thinking import finish
from tressette_core.cards import SUIT_LETTERS, format_card
from tressette_core.coach.grades import BEST
from tressette_core.coach.judging.verdict import judge_all
from tressette_core.coach.odds.estimate import odds_of
from tressette_core.coach.trumps import judge_trumps
from tressette_core.view import View

DIGITS = 4


def explanation(view: View) -> dict[str, object]:
    choices, chances = list(_choices(view)), finish(odds_of(view)).chances
    return {
        "values": {name: value for name, value, _ in choices},
        "grades": {name: grade for name, _, grade in choices},
        "odds": {format_card(card): list(map(_rounded, each)) for card, each in chances.items()},
    }


def _choices(view: View) -> Iterator[tuple[str, float, str]]:
    """Each legal card, or each suit where trumps are to be named, with its value and its grade."""
    if view.must_name_trumps:
        named = finish(judge_trumps(view, 0))
        yield from zip(SUIT_LETTERS, named.values, named.grades, strict=True)
    else:
        for card, verdict in finish(judge_all(view)).items():
            yield format_card(card), verdict.expected, verdict.grade or BEST


def _rounded(chance: float) -> float:
    """Only what is settled reads 0 or 1."""
    least = 10**-DIGITS
    return int(chance) if chance in (0, 1) else round(min(max(chance, least), 1 - least), DIGITS)
