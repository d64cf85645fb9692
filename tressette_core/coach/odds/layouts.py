"""Every way in which the hidden cards can lie, counted exactly, and each as likely as its weight.

The cards are placed one at a time. A state is one integer: the room left in each place, and above
that a bit for each ban that the cards so far have done nothing to keep.
"""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import ACE, Card, Cards, strength_of, suit_of
from tressette_core.coach.odds.facts import promises, undeclared
from tressette_core.view import View

#: The places are the seats, and then the stock.
ByPlace = Sequence[float]
_BITS_A_PLACE = 5
_FULL = (1 << _BITS_A_PLACE) - 1


class _Ban(NamedTuple):
    """These cards do not all lie in these places."""

    cards: frozenset[Card]
    places: frozenset[int]


class _Choice(NamedTuple):
    """A place for a card."""

    place: int
    weight: float
    one: int  # one card, in the state's count of the place's room
    keeps: int  # the state's bits, without those of the bans that this choice keeps
    breaks: int  # the bans that end with this card


class Layouts:
    """Those that fit the hands' sizes, the voids, the signals and what was not declared."""

    def __init__(self, view: View, weights: Mapping[Card, ByPlace] = {}) -> None:
        """A layout's weight is the product of its cards' `weights`. Without them, all are alike."""
        rooms = [count - len(up) for count, up in zip(view.counts, view.face_up, strict=True)]
        rooms[view.seat] = 0
        rooms.append(view.stock_count)
        self._places = len(rooms)
        # A ban on a buongioco is soon over if its rank comes together, which keeps the states few.
        self._cards = sorted(view.unseen, key=lambda card: -max(strength_of(card), ACE - 1))
        first_bit = _BITS_A_PLACE * len(rooms)
        bans = {1 << bit: ban for bit, ban in enumerate(_bans(view), first_bit)}
        self._start = sum(bans) + sum(r << _BITS_A_PLACE * at for at, r in enumerate(rooms))
        self._choices: list[list[_Choice]] = []
        for index, card in enumerate(self._cards):
            own = {bit: ban for bit, ban in bans.items() if card in ban.cards}
            later = self._cards[index + 1 :]
            breaks = sum(bit for bit, ban in own.items() if ban.cards.isdisjoint(later))
            self._choices.append(
                [
                    _Choice(
                        place,
                        weights[card][place] if weights else 1.0,
                        1 << _BITS_A_PLACE * place,
                        ~sum(bit for bit, ban in own.items() if place not in ban.places),
                        breaks,
                    )
                    for place, voids in enumerate((*view.voids, frozenset()))
                    if rooms[place] and suit_of(card) not in voids
                ]
            )
        #: After each card, the weight of all the ways to go on from each state.
        self._endings: list[dict[int, float]] = []

    def chances(self) -> Thinking[dict[Card, ByPlace]]:
        """Each card's chance of each place. What the facts settle is exactly 0 or 1."""
        reached = [{self._start: 1.0}]
        for choices in self._choices:
            yield
            after: dict[int, float] = {}
            for choice in choices:
                for _, state, weight in _steps(reached[-1], choice):
                    after[state] = after.get(state, 0.0) + weight * choice.weight
            reached.append(after)
        if 0 not in reached[-1]:
            raise ValueError("no real deal gives this view")
        endings, found = {0: 1.0}, dict[Card, ByPlace]()
        for index in reversed(range(len(self._cards))):
            yield
            self._endings.insert(0, endings)
            earlier: dict[int, float] = {}
            shares = [0.0] * self._places
            for choice in self._choices[index]:
                for before, state, weight in _steps(reached[index], choice):
                    if state in endings:
                        ending = choice.weight * endings[state]
                        earlier[before] = earlier.get(before, 0.0) + ending
                        shares[choice.place] += weight * ending
            endings = earlier
            found[self._cards[index]] = [share / sum(shares) for share in shares]
        return dict(sorted(found.items()))

    def draw(self, rng: Random) -> list[Cards]:
        """The hidden cards of each place in one layout. `chances` must have run."""
        hidden: list[Cards] = [() for _ in range(self._places)]
        now = self._start
        for card, choices, endings in zip(self._cards, self._choices, self._endings, strict=True):
            steps = [(each, s) for each in choices for _, s, _ in _steps({now: 1.0}, each)]
            weights = [each.weight * endings.get(state, 0.0) for each, state in steps]
            [(choice, now)] = rng.choices(steps, weights)
            hidden[choice.place] += (card,)
        return hidden


def _steps(states: Mapping[int, float], choice: _Choice) -> list[tuple[int, int, float]]:
    """Each state that allows the choice, the state after it, and the weight of the first."""
    _, _, one, keeps, breaks = choice
    room, broken = _FULL * one, breaks & keeps
    return [
        (state, state - one & keeps, weight)
        for state, weight in states.items()
        if state & room and not state & broken
    ]


def _bans(view: View) -> Iterator[_Ban]:
    everywhere = frozenset(range(len(view.variant.seats) + 1))
    for seat, cards in undeclared(view):
        yield _Ban(cards, frozenset([seat]))
    for seat, suit in promises(view):
        yield _Ban(frozenset(c for c in view.unseen if suit_of(c) == suit), everywhere - {seat})
