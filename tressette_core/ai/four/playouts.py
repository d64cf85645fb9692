"""Playing many imagined deals for four to the end at once, a lane each: see `ai.lanes`.

After the first card everyone plays at random.
"""

from collections.abc import Sequence
from functools import reduce
from operator import and_, or_
from random import Random

from tressette_core.ai import lanes
from tressette_core.ai.four.sampling import World
from tressette_core.ai.lanes import THIRDS_BITS, Coin, Hand, Lanes, Play
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import DECK, Card
from tressette_core.rules import DEAL_POINTS
from tressette_core.view import View

Planes = list[Lanes]


def mean_points(
    view: View, cards: Sequence[Card], worlds: Sequence[World], repeats: int, rng: Random
) -> Thinking[list[float]]:
    """The points with which the seat's side ends the deal, on average, after each first card.

    The first cards lie side by side and meet the same luck, so that their differences show.
    """
    width = len(cards) * repeats * len(worlds)
    everywhere = (1 << width) - 1
    firsts = [everywhere // ((1 << len(cards)) - 1) << index for index in range(len(cards))]
    coin = lanes.coin_for(width, len(cards), rng)
    by_seat = _deal(view, worlds, len(cards) * repeats)
    # The hands are kept in the order of play, and `leader` has the lanes where each seat leads.
    hands = by_seat[view.trick_leader :] + by_seat[: view.trick_leader]
    leader = [everywhere * (seat == view.trick_leader) for seat in view.variant.seats]
    thirds = [
        [everywhere * (taken >> bit & 1) for bit in range(THIRDS_BITS)] for taken in view.thirds
    ]
    trick = [lanes.chosen({card: everywhere}) for card in view.trick]
    trick.append(lanes.chosen(dict(zip(cards, firsts, strict=True))))
    _remove(hands[len(view.trick)], trick[-1])

    takers = leader
    for _ in view.hand:
        for hand in hands[len(trick) :]:
            yield
            trick.append(_reply(hand, trick, coin) if trick else lanes.any_card(hand, coin))
            _remove(hand, trick[-1])
        yield
        winner = _holders(trick, everywhere)
        leader = _turned(leader, [winner[0], *winner[:0:-1]])
        takers = [reduce(or_, leader[side :: len(thirds)]) for side in range(len(thirds))]
        for planes, won in zip(thirds, takers, strict=True):
            for _, ranks in trick:
                lanes.add_worth(planes, ranks, won)
        by_card = [
            _turned(held, winner) if any(held) else held for held in zip(*hands, strict=True)
        ]
        hands, trick = [list(hand) for hand in zip(*by_card, strict=True)], []
    yield
    totals = _totals(view, thirds, takers, firsts, everywhere)
    return [total / (repeats * len(worlds)) for total in totals]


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


def _reply(hand: Hand, trick: list[Play], coin: Coin) -> Play:
    held = lanes.suits_held(hand)
    following = list(map(and_, held, trick[0][0]))
    follows = reduce(or_, following)
    discards = lanes.any_one(held, coin)
    suits = [a | b ^ b & follows for a, b in zip(following, discards, strict=True)]
    return suits, lanes.any_one(lanes.ranks_in(hand, suits), coin)


def _holders(trick: list[Play], everywhere: Lanes) -> list[Lanes]:
    """For each place in the trick, the lanes where it has the best card."""
    (led_suits, best), holders = trick[0], [everywhere]
    for suits, ranks in trick[1:]:
        followed = reduce(or_, map(and_, suits, led_suits))
        beats = followed & reduce(or_, map(and_, ranks, lanes.ranks_above(best)))
        best = [old ^ (old ^ new) & beats for old, new in zip(best, ranks, strict=True)]
        holders = [*(each ^ each & beats for each in holders), beats]
    return holders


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
