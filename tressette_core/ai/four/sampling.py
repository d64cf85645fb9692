"""Imagining the other three hands."""

from collections.abc import Iterator
from itertools import accumulate, product
from math import factorial, prod
from random import Random

from tressette_core.ai.card_sets import shuffled
from tressette_core.cards import ACE, Card, strength_of, suit_of
from tressette_core.view import View

#: Each seat's face-down cards. The viewer's own entry is empty.
World = list[list[Card]]
Shares = tuple[int, ...]  # how many cards go to each seat


class Worlds:
    """The ways of dealing the unseen cards that fit the hands' sizes and the suits run out."""

    def __init__(self, view: View) -> None:
        self._view = view
        self._played = view.played
        others = [seat for seat in view.variant.seats if seat != view.seat]
        groups: dict[tuple[int, ...], list[Card]] = {}
        for card in view.unseen:
            holders = tuple(seat for seat in others if suit_of(card) not in view.voids[seat])
            groups.setdefault(holders, []).append(card)
        # The group that is freest comes last, where it has only to fill the room that is left.
        self._groups = sorted(groups.items(), key=lambda group: len(group[0]))
        room = [count - len(up) for count, up in zip(view.counts, view.face_up, strict=True)]
        room[view.seat] = 0
        self._splits = list(self._split(0, tuple(room)))
        self._weights = list(accumulate(prod(map(_ways, split)) for split in self._splits))

    def _split(self, first: int, room: Shares) -> Iterator[tuple[Shares, ...]]:
        if first == len(self._groups):
            yield ()
            return
        holders, cards = self._groups[first]
        is_last = first == len(self._groups) - 1
        options = [
            range(free if is_last else 0, free + 1) if seat in holders else range(1)
            for seat, free in enumerate(room)
        ]
        for shares in product(*options):
            if sum(shares) == len(cards):
                left = tuple(free - share for free, share in zip(room, shares, strict=True))
                yield from ((shares, *rest) for rest in self._split(first + 1, left))

    def exist(self) -> bool:
        """False only for a view that no real deal gives."""
        return bool(self._splits)

    def draw(self, rng: Random) -> World:
        """Each is as likely as any other."""
        [split] = rng.choices(self._splits, cum_weights=self._weights)
        world: World = [[], [], [], []]
        for (_, group), shares in zip(self._groups, split, strict=True):
            cards, start = shuffled(group, rng), 0
            for hand, share in zip(world, shares, strict=True):
                hand += cards[start : start + share]
                start += share
        return world

    def fits_the_talk(self, world: World) -> bool:
        """What was not declared was not dealt, and a *busso* or a *liscio* had a card behind it."""
        view = self._view
        for seat, hidden in enumerate(world):
            if hidden and (view.rules.accusi or (view.variant.has_trumps and seat == view.leader)):
                dealt = {*hidden, *view.face_up[seat], *self._played[seat]}
                has_tops = sum(strength_of(card) >= ACE for card in dealt) >= 3
                told = (view.rules, view.plays, view.trumps)
                if has_tops and view.variant.declared(dealt, *told) != view.declared[seat]:
                    return False
        leaders = [*(trick.leader for trick in view.tricks), view.trick_leader]
        for number, (seat, signal) in enumerate(zip(leaders, view.signals, strict=False)):
            if signal in ("busso", "liscio") and seat != view.seat:
                led, *later = (*self._played[seat][number:], *view.face_up[seat], *world[seat])
                if suit_of(led) not in map(suit_of, later):
                    return False
        return True


def _ways(shares: Shares) -> int:
    return factorial(sum(shares)) // prod(map(factorial, shares))
