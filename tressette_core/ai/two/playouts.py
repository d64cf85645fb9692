"""Playing thousands of imagined deals to the end at once.

Each playout is a lane: see `lanes`. After the first card both sides play at random, except that
they take a led Ace when they can.
"""

from collections.abc import Sequence
from functools import reduce
from operator import or_
from random import Random

from tressette_core.ai.lanes import (
    THIRDS_BITS,
    Coin,
    Hand,
    Lanes,
    Play,
    Ranks,
    add,
    add_worth,
    any_card,
    any_one,
    chosen,
    coin_for,
    divided_by_three,
    ranks_above,
    ranks_in,
    suits_held,
)
from tressette_core.ai.race.lanes import RaceInLanes
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import ACE, DECK, THREE, TWO, Card
from tressette_core.view import View

#: The opponent's face-down cards, and the stock from the top.
World = tuple[Sequence[Card], Sequence[Card]]


class Batch:
    """Lanes for every cut of the stock, of every world, `repeats` times, for every first card.

    The first cards lie side by side and meet the same luck, so that their differences show.
    """

    def __init__(self, view: View, cards: Sequence[Card], worlds: Sequence[World], repeats: int):
        self.view = view
        self.cards = cards
        self.worlds = worlds
        self._world_width = len(cards) * repeats
        self._cut_width = self._world_width * len(worlds)
        self.width = self._cut_width * view.stock_count
        self.all = (1 << self.width) - 1
        self._first = self.all // ((1 << len(cards)) - 1)  # the lanes of the first card

    def lanes_of(self, index: int) -> Lanes:
        return self._first << index

    def deal(self) -> Thinking[tuple[Hand, Hand, dict[Card, Lanes]]]:
        """Our hand, theirs, and for each unseen card the lanes where it tops the stock.

        Those last are laid twice end to end, so that a shift gives any later draw: see `draw`.
        """
        view = self.view
        hidden = dict.fromkeys(view.unseen, 0)
        depths = {card: [0] * view.stock_count for card in view.unseen}
        lanes = (1 << self._world_width) - 1
        for hand, stock in self.worlds:
            for card in hand:
                hidden[card] |= lanes
            for depth, card in enumerate(stock):
                depths[card][depth] |= lanes
            lanes <<= self._world_width
        ours = [self.all if card in view.hand else 0 for card in DECK]
        theirs = [self.all if card in view.shown else 0 for card in DECK]
        tops = {}
        yield
        for card in view.unseen:
            top = held = 0
            for at_depth in reversed(depths[card]):
                top = top << self._cut_width | at_depth
                held = held << self._cut_width | hidden[card]
            theirs[card], tops[card] = held, top << self.width | top
        return ours, theirs, tops

    def draw(self, hand: Hand, tops: dict[Card, Lanes], depth: int) -> None:
        shift, lanes = depth * self._cut_width, self.all
        for card, top in tops.items():
            hand[card] |= top >> shift & lanes

    def coin(self, rng: Random) -> Coin:
        """Tosses that differ from world to world."""
        return coin_for(self.width, len(self.cards), rng)


def mean_points(
    batch: Batch, rng: Random, race: RaceInLanes | None = None
) -> Thinking[list[float]]:
    """The whole points with which the seat ends the deal, on average, after each first card.

    A `race` is told of every trick.
    """
    view, everywhere = batch.view, batch.all
    ours, theirs, tops = yield from batch.deal()
    coin = batch.coin(rng)
    first = chosen({card: batch.lanes_of(index) for index, card in enumerate(batch.cards)})
    lead: Play | None
    reply: Play | None
    if view.trick:
        theirs[view.trick[0]] = everywhere
        leader, follower, we_lead = theirs, ours, 0
        lead, reply = chosen({view.trick[0]: everywhere}), first
    else:
        leader, follower, we_lead = ours, theirs, everywhere
        lead, reply = first, None
    taken = view.thirds[view.seat]
    thirds = [everywhere * (taken >> bit & 1) for bit in range(THIRDS_BITS)]

    tricks_left = view.variant.tricks - len(view.tricks)
    for number in range(tricks_left):
        yield
        led_suits, led = lead or any_card(leader, coin)
        reply_suits, replied = reply or _reply(follower, led_suits, led, coin, everywhere)
        lead = reply = None
        followed = reduce(or_, [a & b for a, b in zip(led_suits, reply_suits, strict=True)])
        lost = followed & reduce(
            or_, [a & b for a, b in zip(replied, ranks_above(led), strict=True)]
        )
        we_lead ^= lost
        add_worth(thirds, led, we_lead)
        add_worth(thirds, replied, we_lead)
        if race:
            race.take(
                we_lead,
                (led, replied),
                is_last=number + 1 == tricks_left,
            )
        yield
        for card in DECK:
            one, other = leader[card], follower[card]
            if one or other:
                suit, strength = divmod(card, 10)
                one ^= led_suits[suit] & led[strength]
                other ^= reply_suits[suit] & replied[strength]
                swap = (one ^ other) & lost
                leader[card], follower[card] = one ^ swap, other ^ swap
        if 2 * number < view.stock_count:
            batch.draw(leader, tops, 2 * number)
            batch.draw(follower, tops, 2 * number + 1)
    yield
    add(thirds, we_lead, 0)
    add(thirds, we_lead, 1)
    points = divided_by_three(thirds, everywhere)
    count = batch.width // len(batch.cards)
    return [
        sum((plane & batch.lanes_of(index)).bit_count() << bit for bit, plane in enumerate(points))
        / count
        for index in range(len(batch.cards))
    ]


def _reply(hand: Hand, led_suits: list[Lanes], led: Ranks, coin: Coin, everywhere: Lanes) -> Play:
    held = suits_held(hand)
    following = [a & b for a, b in zip(held, led_suits, strict=True)]
    follows = reduce(or_, following)
    void = everywhere ^ follows
    suits = [a | b & void for a, b in zip(following, any_one(held, coin), strict=True)]
    ranks = ranks_in(hand, suits)
    # Without this much sense in the replies, leading a bare Ace would look safe.
    takes_ace = led[ACE] & follows & (ranks[TWO] | ranks[THREE])
    ranks[:ACE] = [lanes ^ lanes & takes_ace for lanes in ranks[:ACE]]
    return suits, any_one(ranks, coin)
