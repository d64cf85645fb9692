"""The choice of trumps: a hint before it, and a verdict after, from the leader's ten cards."""

from random import Random
from typing import NamedTuple

from tressette_core.ai import levels
from tressette_core.ai.games import master_of
from tressette_core.ai.race.goals import is_race
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import ACE, SUITS, Cards, Suit, make_card, strength_of, suit_of
from tressette_core.coach.games import coaching_of
from tressette_core.coach.grades import BEST, BLAMED, FAIR
from tressette_core.coach.reasons.reason import Reason
from tressette_core.rules import TOP_RANKS
from tressette_core.view import View


class TrumpsHint(NamedTuple):
    suit: Suit
    reason: Reason  # in which an Ace stands for its suit


class TrumpsVerdict(NamedTuple):
    seat: int
    suit: Suit
    best: Suit  # `suit` itself when nothing is better
    cost: float
    grade: str
    #: By suit: the points that the side may expect, with a marafona as the card points it equals.
    values: tuple[float, ...]
    grades: tuple[str, ...]
    reason: Reason  # for a suit graded best, and against any other

    @property
    def blamed(self) -> bool:
        return self.grade in BLAMED


def trumps_hint(view: View) -> Thinking[TrumpsHint]:
    """The suit that Master would name, where `view.must_name_trumps`."""
    best = yield from levels.name_trumps("master", view, Random(0))
    return TrumpsHint(best, _merit(view.hand, best))


def judge_trumps(view: View, suit: Suit) -> Thinking[TrumpsVerdict]:
    by_suit = yield from master_of(view).trumps_values(view)
    values, bands = [by_suit[each] for each in SUITS], coaching_of(view.rules.game).bands
    costs = [round(max(values) - each, 2) for each in values]
    grades = tuple(map(bands.grade, costs))
    best = max(SUITS, key=values.__getitem__) if costs[suit] else suit
    if is_race(view):  # where points are no guide, and nothing measures the chance that is lost
        best, costs = (yield from trumps_hint(view)).suit, [0.0] * len(SUITS)
        grades = tuple(BEST if each == best else FAIR for each in SUITS)
    reason = _merit(view.hand, suit) if grades[suit] == BEST else _fault(view.hand, suit, best)
    shown = tuple(round(max(values) - cost, 2) for cost in costs)
    return TrumpsVerdict(view.seat, suit, best, costs[suit], grades[suit], shown, grades, reason)


def _length(hand: Cards, suit: Suit) -> int:
    return sum(suit_of(card) == suit for card in hand)


def _tops(hand: Cards, suit: Suit) -> list[int]:
    """Its 3, 2 and Ace, best first."""
    held = (strength_of(card) for card in reversed(hand) if suit_of(card) == suit)
    return [each for each in held if each in TOP_RANKS]


def _merit(hand: Cards, suit: Suit) -> Reason:
    length, tops = _length(hand, suit), _tops(hand, suit)
    others = [each for each in SUITS if each != suit]
    rivals = [each for each in others if _length(hand, each) >= length]
    if len(tops) == len(TOP_RANKS):
        kind = "marafona"
    elif not rivals:
        kind = "longest"
    elif all(tops > _tops(hand, each) for each in rivals):
        kind = (
            "strongest" if _length(hand, suit) >= max(_length(hand, s) for s in SUITS) else "high"
        )
    else:
        kind = "estimate"
    return Reason(f"trumps.{kind}", make_card(suit, ACE), number=length)


def _fault(hand: Cards, suit: Suit, best: Suit) -> Reason:
    if len(_tops(hand, best)) == len(TOP_RANKS) > len(_tops(hand, suit)):
        kind = "marafona_missed"
    elif _length(hand, best) > _length(hand, suit):
        kind = "shorter"
    else:
        kind = "weaker" if _tops(hand, best) > _tops(hand, suit) else "worse_estimate"
    named, better = make_card(suit, ACE), make_card(best, ACE)
    return Reason(f"trumps.{kind}", named, better, number=_length(hand, best))
