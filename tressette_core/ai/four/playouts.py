"""Playing many imagined deals for four to the end at once, a lane each: see `ai.lanes`.

After the first card everyone plays at random, except that *a perdere* whoever can lose the trick
does so, with the Ace of a suit or else its highest card that will. With trumps, a seat that cannot
follow trumps any trick but its partner's.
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
from tressette_core.cards import ACE, DECK, SUITS, THREE, TWO, Card
from tressette_core.rules import DEAL_POINTS
from tressette_core.view import View

Planes = list[Lanes]
_FIRST_TO_SHED = (ACE, THREE, TWO, *reversed(range(ACE)))


class TrickInLanes:
    """The cards on the table, in every lane. `trumps` has the lanes of each suit, if any is."""

    def __init__(self, everywhere: Lanes, trumps: list[Lanes]) -> None:
        self.trumps = trumps
        self.suits: list[Lanes] = []  # of the lead
        self.ranks: list[Ranks] = []  # of each card
        self.best_suits: list[Lanes] = []
        self.best: Ranks = []
        self.holders = [everywhere]  # for each place in the trick, where it has the best card

    def add(self, play: Play) -> None:
        suits, ranks = play
        self.ranks.append(ranks)
        if not self.best:
            self.suits, self.best_suits, self.best = suits, suits, ranks
            return
        alike = _meeting(suits, self.best_suits)
        beats = alike & _meeting(ranks, lanes.ranks_above(self.best))
        if self.trumps:
            beats |= _meeting(suits, self.trumps) & ~alike
            self.best_suits = _replaced(self.best_suits, suits, beats)
        self.best = _replaced(self.best, ranks, beats)
        self.holders = [*(each & ~beats for each in self.holders), beats]


def _meeting(some: list[Lanes], others: list[Lanes]) -> Lanes:
    both: Lanes = reduce(or_, map(and_, some, others))
    return both


def _replaced(old: list[Lanes], new: list[Lanes], where: Lanes) -> list[Lanes]:
    return [a ^ (a ^ b) & where for a, b in zip(old, new, strict=True)]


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
    everywhere, firsts = lanes_for(len(cards), repeats * len(worlds))
    trumps = [] if view.trumps is None else [everywhere * (suit == view.trumps) for suit in SUITS]
    trick, hands = TrickInLanes(everywhere, trumps), _deal(view, worlds, len(cards) * repeats)
    for card in view.trick:
        trick.add(lanes.chosen({card: everywhere}))
    first = lanes.chosen(dict(zip(cards, firsts, strict=True)))
    _remove(hands[len(view.trick)], first)
    trick.add(first)
    return _play_out(view, hands, trick, firsts, rng, race)


def mean_points_by_trumps(
    view: View, worlds: Sequence[World], repeats: int, rng: Random
) -> Thinking[list[float]]:
    """Likewise before the first card, with each suit as trumps."""
    everywhere, trumps = lanes_for(len(SUITS), repeats * len(worlds))
    hands = _deal(view, worlds, len(SUITS) * repeats)
    return _play_out(view, hands, TrickInLanes(everywhere, trumps), trumps, rng, None)


def _play_out(
    view: View,
    hands: list[Hand],
    trick: TrickInLanes,
    choices: list[Lanes],
    rng: Random,
    race: RaceInLanes | None,
) -> Thinking[list[float]]:
    """The hands are kept in the order of play. Gives the mean in the lanes of each choice."""
    everywhere = reduce(or_, choices)
    coin = lanes.coin_for(everywhere.bit_length(), len(choices), rng)
    leader = [everywhere * (seat == view.trick_leader) for seat in view.variant.seats]
    thirds = [
        [everywhere * (taken >> bit & 1) for bit in range(THIRDS_BITS)] for taken in view.thirds
    ]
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
        hands = [list(hand) for hand in zip(*by_card, strict=True)]
        trick = TrickInLanes(everywhere, trick.trumps)
    yield
    totals = _totals(view, thirds, takers, choices, everywhere)
    return [total / choices[0].bit_count() for total in totals]


def lanes_for(card_count: int, playouts_a_card: int) -> tuple[Lanes, list[Lanes]]:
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
    return hands[view.trick_leader :] + hands[: view.trick_leader]


def _remove(hand: Hand, play: Play) -> None:
    suits, ranks = play
    for card, held in enumerate(hand):
        if held:
            hand[card] = held ^ suits[card // 10] & ranks[card % 10]


def _any_suit(hand: Hand, trick: TrickInLanes, coin: Coin) -> tuple[list[Lanes], Ranks, Lanes]:
    """The suit led, or else any: its lanes, the cards held in it, and the lanes that follow."""
    held = lanes.suits_held(hand)
    following = list(map(and_, held, trick.suits))
    follows = reduce(or_, following)
    if trick.trumps:
        held = _trumping_opponents(held, trick)
    suits = [a | b & ~follows for a, b in zip(following, lanes.any_one(held, coin), strict=True)]
    return suits, lanes.ranks_in(hand, suits), follows


def _trumping_opponents(held: list[Lanes], trick: TrickInLanes) -> list[Lanes]:
    """Of the suits held, trumps where the trick is the opponents', and the others where not."""
    trumps = list(map(and_, held, trick.trumps))
    plain = [a ^ b for a, b in zip(held, trumps, strict=True)]
    partners = trick.holders[-2] if len(trick.holders) > 1 else 0
    return _replaced(plain, trumps, reduce(or_, trumps) & ~(partners & reduce(or_, plain)))


def _reply_to_win(hand: Hand, trick: TrickInLanes, coin: Coin) -> Play:
    suits, ranks, _ = _any_suit(hand, trick, coin)
    return suits, lanes.any_one(ranks, coin)


def _reply_to_lose(hand: Hand, trick: TrickInLanes, coin: Coin) -> Play:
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

    In every game whoever takes the last trick scores 11 less the others' whole points.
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
