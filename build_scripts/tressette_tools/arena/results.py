"""Pairs of games, summed up as an edge and its interval."""

from collections.abc import Sequence
from typing import NamedTuple

from tressette_core.variants import Variant
from tressette_tools.arena.manners import Tally, kept_of, manners_of
from tressette_tools.intervals import Estimate, ratio


class Pair(NamedTuple):
    """The games on one set of decks, with A on each side in turn: two, or four *a perdere*.

    They share their luck, so the pair is the unit of every interval.
    """

    lead: float  # the card points by which A did better than B
    deals: int
    wins: int  # of the games, if they are matches
    games: int = 2
    manners: Tally | None = None  # A's, where it has a partner


def edge(pairs: Sequence[Pair]) -> Estimate:
    return ratio([(pair.lead, pair.deals) for pair in pairs])


def match_rate(pairs: Sequence[Pair]) -> Estimate:
    return ratio([(pair.wins, pair.games) for pair in pairs])


def manners(pairs: Sequence[Pair], variant: Variant) -> dict[str, tuple[int, int]]:
    """How often A kept each manner, and how often it arose."""
    tally = sum((pair.manners for pair in pairs if pair.manners), Tally())
    return {manner: kept_of(tally, manner) for manner in manners_of(variant)}
