"""Endgame puzzles: take so many points, with one right first card, against perfect defence."""

from collections.abc import Iterator
from math import log10, prod
from random import Random
from typing import NamedTuple

from tressette_core.ai import levels
from tressette_core.ai.thinking import Thinking, finish
from tressette_core.cards import Card
from tressette_core.claim import can_claim
from tressette_core.coach.four.maxims import choices
from tressette_core.coach.four.method import MethodForFour
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.games import coaching_of
from tressette_core.coach.puzzles.solver import OPEN_TRICKS, Solver
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS

MIN_CHOICES = 3
#: The rating of a player who picks half of its cards by a beginner's rules and half at random.
NOVICE = 1000
#: A puzzle is near enough to the rating asked for within this, which widens with each one seen.
NEAR, WIDENING, WIDENING_IN_THEME = 60, 10, 200


class Puzzle(NamedTuple):
    deal: Deal  # the stock is empty and seat 0 is to move
    goal: int  # side 0's card points at the end, those already taken included
    solution: Card


class RatedPuzzle(NamedTuple):
    puzzle: Puzzle
    theme: str | None  # the idea of the first card
    rating: int


class Decision(NamedTuple):
    """One of the solver's choices on the way to the goal."""

    legal: int
    right: int
    by_instinct: float  # the share of the cards that a beginner's rules pick which are right


def pose(
    rng: Random, rating: float = NOVICE, theme: str | None = None, game: str = "two"
) -> Thinking[RatedPuzzle]:
    """A puzzle with a proven idea, `theme` if one is given, and as near `rating` as comes soon.

    Some themes are rare, and turn on cards that are each other's equals, so a puzzle with a theme
    may have several right first cards. At least half of the legal ones always fail.
    """
    themes = coaching_of(game).themes
    if not themes:
        raise ValueError(f"the game {game!r} has no puzzles")
    if theme is not None and theme not in themes:
        raise ValueError(f"no puzzle has the theme {theme!r}")
    found: list[RatedPuzzle] = []
    widening = WIDENING_IN_THEME if theme else WIDENING
    most = 7 if theme else 5 if rating < 1200 else 6 if rating < 1600 else 8
    most = OPEN_TRICKS if VARIANTS[game].has_partners else most
    for deal, solver in _endings(range(MIN_CHOICES, most + 1), rng, game):
        yield
        if deal and theme and not _may_arise(theme, deal):
            continue
        if puzzle := deal and (yield from _posed(deal, solver, only_one=theme is None)):
            idea = (yield from solver.hint(puzzle.deal)).idea
            if idea and theme in (None, idea):
                found.append(RatedPuzzle(puzzle, idea, (yield from _rating(puzzle, solver))))
                nearest = min(found, key=lambda each: abs(each.rating - rating))
                if abs(nearest.rating - rating) <= NEAR + widening * len(found):
                    return nearest
    raise AssertionError("deals never run out")


def within_reach(deal: Deal, goal: int) -> Thinking[bool]:
    """Can side 0 still end the deal with `goal` points? If not, its last card gave them away."""
    return (yield from Solver().points(deal)) >= goal


def _endings(cards: range, rng: Random, game: str) -> Iterator[tuple[Deal | None, Solver]]:
    """Each position of beginners' deals in which the mover holds so many cards; else None."""
    while True:
        deal = Deal.start(Rules(game=game), rng.choice(VARIANTS[game].seats), shuffled_deck(rng))
        if deal.must_name_trumps:
            deal = deal.name_trumps(
                finish(levels.name_trumps("normal", deal.view(deal.leader), rng))
            )
        solver = Solver()
        while (held := len(deal.position.hands[deal.position.turn])) >= cards.start:
            yield deal if held in cards else None, solver
            deal = deal.play(finish(levels.think("normal", deal.view(deal.position.turn), rng)))


def _may_arise(theme: str, deal: Deal) -> bool:
    """A maxim is far quicker to look for than an ending is to solve."""
    method = coaching_of(deal.rules.game).method
    if not isinstance(method, MethodForFour):
        return True
    maxims = [each for each in method.maxims if each.idea == theme]
    view, hands = deal.view(deal.position.turn), deal.position.hands
    return any(choices(maxims, Sight(view, hands)))


def _posed(deal: Deal, solver: Solver, only_one: bool) -> Thinking[Puzzle | None]:
    """The puzzle that the seat to move faces, if few cards are right and it cannot claim."""
    if len(deal.position.legal) < MIN_CHOICES or can_claim(deal.view(deal.position.turn)):
        return None
    values = yield from solver.values(deal)
    solution, *others = _best_of(values)
    if 1 + len(others) > (1 if only_one else len(values) // 2):
        return None
    while deal.position.turn:
        deal = deal.swapped()
    return Puzzle(deal, values[solution], solution)


def _rating(puzzle: Puzzle, solver: Solver) -> Thinking[int]:
    """By Elo's formula, from the chance that a novice finds a right card at every turn."""
    turns = yield from _turns(puzzle, solver)
    chance = prod((turn.right / turn.legal + turn.by_instinct) / 2 for turn in turns)
    return int(round(NOVICE + 400 * log10(1 / chance - 1), -1))


def _turns(puzzle: Puzzle, solver: Solver) -> Thinking[list[Decision]]:
    """Seat 0's choices as the computer plays every hand."""
    deal, turns = puzzle.deal, []
    method = coaching_of(deal.rules.game).method
    while not deal.is_over:
        view = deal.view(deal.position.turn)
        if view.seat == 0 and len(view.legal) > 1:
            right = _best_of((yield from solver.values(deal)))
            natural = [card in right for card in method.natural_cards(view)]
            turns.append(Decision(len(view.legal), len(right), sum(natural) / len(natural)))
        deal = deal.play((yield from solver.best_card(deal)))
        yield
    return turns


def _best_of(values: dict[Card, int]) -> list[Card]:
    most = max(values.values())
    return [card for card, points in values.items() if points == most]
