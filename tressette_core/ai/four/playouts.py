"""Playing many imagined deals for four to the end at once, a lane each: see `ai.lanes`.

After the first card everyone plays at random, except that *a perdere* whoever can lose the trick
does so, with the Ace of a suit or else its highest card that will.
"""

from collections.abc import Sequence
from functools import reduce
from operator import and_, or_
from random import Random

from tressette_core.ai import lanes
from tressette_core.ai.four.sampling import World
from tressette_core.ai.lanes import THIRDS_BITS, Coin, Hand, Lanes, Play, Ranks
from tressette_core.ai.race.lanes import RaceInLanes
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import ACE, DECK, THREE, TWO, Card
from tressette_core.rules import DEAL_POINTS
from tressette_core.view import View

Planes = list[Lanes]
_FIRST_TO_SHED = (ACE, THREE, TWO, *reversed(range(ACE)))


class Trick:
    """The cards on the table, in every lane."""

    def __init__(self, everywhere: Lanes) -> None:
        self.suits: list[Lanes] = []  # of the lead
        self.ranks: list[Ranks] = []  # of each card
        self.best: Ranks = []
        self.holders = [everywhere]  # for each place in the trick, where it has the best card

    def add(self, play: Play) -> None:
        suits, ranks = play
        self.ranks.append(ranks)
        if not self.best:
            self.suits, self.best = play
            return
        followed = reduce(or_, map(and_, suits, self.suits))
        beats = followed & reduce(or_, map(and_, ranks, lanes.ranks_above(self.best)))
        self.best = [old ^ (old ^ new) & beats for old, new in zip(self.best, ranks, strict=True)]
        self.holders = [*(each & ~beats for each in self.holders), beats]


def mean_points(
    view: View,
    cards: Sequence[Card],
    worlds: Sequence[World],
    repeats: int,
    rng: Random,
    race: RaceInLanes | None = None,
) -> Thinking[list[float]]:
    """The points with which the seat's side ends the deal, on average, after each first card.

    The first cards lie side by side and meet the same luck, so that their differences show.
    A `race` is told of every trick.
    """
    width = len(cards) * repeats * len(worlds)
    everywhere, firsts = _lanes_for(len(cards), repeats * len(worlds))
    coin = lanes.coin_for(width, len(cards), rng)
    by_seat = _deal(view, worlds, len(cards) * repeats)
    # The hands are kept in the order of play, and `leader` has the lanes where each seat leads.
    hands = by_seat[view.trick_leader :] + by_seat[: view.trick_leader]
    leader = [everywhere * (seat == view.trick_leader) for seat in view.variant.seats]
    thirds = [
        [everywhere * (taken >> bit & 1) for bit in range(THIRDS_BITS)] for taken in view.thirds
    ]
    trick = Trick(everywhere)
    for card in view.trick:
        trick.add(lanes.chosen({card: everywhere}))
    first = lanes.chosen(dict(zip(cards, firsts, strict=True)))
    _remove(hands[len(view.trick)], first)
    trick.add(first)

    reply = _reply_to_lose if view.variant.lowest_wins else _reply_to_win
    takers = leader
    for held_cards in range(len(view.hand), 0, -1):
        for hand in hands[len(trick.ranks) :]:
            yield
            play = reply(hand, trick, coin) if trick.ranks else lanes.any_card(hand, coin)
            _remove(hand, play)
            trick.add(play)
        yield
        winner = trick.holders
        leader = _turned(leader, [winner[0], *winner[:0:-1]])
        takers = [reduce(or_, leader[side :: len(thirds)]) for side in range(len(thirds))]
        for planes, won in zip(thirds, takers, strict=True):
            for ranks in trick.ranks:
                lanes.add_worth(planes, ranks, won)
        if race:
            race.take(takers[view.variant.side_of(view.seat)], trick.ranks, held_cards == 1)
        by_card = [
            _turned(held, winner) if any(held) else held for held in zip(*hands, strict=True)
        ]
        hands, trick = [list(hand) for hand in zip(*by_card, strict=True)], Trick(everywhere)
    yield
    totals = _totals(view, thirds, takers, firsts, everywhere)
    return [total / (repeats * len(worlds)) for total in totals]


def _lanes_for(card_count: int, playouts_a_card: int) -> tuple[Lanes, list[Lanes]]:
    """All the lanes, and those of each first card."""
    everywhere = (1 << card_count * playouts_a_card) - 1
    return everywhere, [everywhere // ((1 << card_count) - 1) << each for each in range(card_count)]


def _deal(view: View, worlds: Sequence[World], world_width: int) -> list[Hand]:
    everywhere = (1 << world_width * len(worlds)) - 1
    known = [view.hand if seat == view.seat else up for seat, up in enumerate(view.face_up)]
    hands = [[everywhere if card in cards else 0 for card in DECK] for cards in known]
    of_world = (1 << world_width) - 1
    for world in worlds:
        for hand, hidden in zip(hands, world, strict=True):
            for card in hidden:
                hand[card] |= of_world
        of_world <<= world_width
    return hands


def _remove(hand: Hand, play: Play) -> None:
    suits, ranks = play
    for card, held in enumerate(hand):
        if held:
            hand[card] = held ^ suits[card // 10] & ranks[card % 10]


def _any_suit(hand: Hand, trick: Trick, coin: Coin) -> tuple[list[Lanes], Ranks, Lanes]:
    """The suit led, or else any: its lanes, the cards held in it, and the lanes that follow."""
    held = lanes.suits_held(hand)
    following = list(map(and_, held, trick.suits))
    follows = reduce(or_, following)
    suits = [a | b & ~follows for a, b in zip(following, lanes.any_one(held, coin), strict=True)]
    return suits, lanes.ranks_in(hand, suits), follows


def _reply_to_win(hand: Hand, trick: Trick, coin: Coin) -> Play:
    suits, ranks, _ = _any_suit(hand, trick, coin)
    return suits, lanes.any_one(ranks, coin)


def _reply_to_lose(hand: Hand, trick: Trick, coin: Coin) -> Play:
    suits, ranks, follows = _any_suit(hand, trick, coin)
    above = lanes.ranks_above(trick.best)
    losing = [held & ~(follows & higher) for held, higher in zip(ranks, above, strict=True)]
    ranks, settled = lanes.any_one(ranks, coin), 0
    ducks = reduce(or_, losing)
    for strength in _FIRST_TO_SHED:
        ranks[strength] = ranks[strength] & ~ducks | losing[strength] & ~settled
        settled |= losing[strength]
    return suits, ranks


def _turned(four: Sequence[Lanes], steps: list[Lanes]) -> list[Lanes]:
    """In the lanes of `steps[n]`, each entry becomes the one that was `n` places after it."""
    a, b, c, d = four
    none, one, two, three = steps
    return [
        a & none | b & one | c & two | d & three,
        b & none | c & one | d & two | a & three,
        c & none | d & one | a & two | b & three,
        d & none | a & one | b & two | c & three,
    ]


def _totals(
    view: View, thirds: list[Planes], last: list[Lanes], firsts: list[Lanes], everywhere: Lanes
) -> list[int]:
    """The side's points, summed over the lanes of each first card.

    In both games whoever takes the last trick scores 11 less the others' whole points.
    """
    points = [lanes.divided_by_three(planes, everywhere) for planes in thirds]
    side = view.variant.side_of(view.seat)
    cappotto = everywhere if view.variant.lowest_wins else 0
    for planes, took_last in zip(points, last, strict=True):
        cappotto &= took_last | ~reduce(or_, planes)
    totals = []
    for first in firsts:
        ours = first & last[side]
        total = DEAL_POINTS * (ours ^ first & cappotto).bit_count()
        for each, planes in enumerate(points):
            total += _sum(planes, first ^ ours) if each == side else -_sum(planes, ours)
        totals.append(total)
    return totals


def _sum(planes: Planes, where: Lanes) -> int:
    return sum((plane & where).bit_count() << bit for bit, plane in enumerate(planes))
