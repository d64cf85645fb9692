"""Exact play in pairs with every card face up, by yes/no searches. It suits the last five tricks.

A set of cards is a bitmask, and the sides are the even seats and the odd ones.
"""

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import DECK, Card, Suit, thirds_of
from tressette_core.position import Position
from tressette_core.rules import DEAL_POINTS, LAST_TRICK_THIRDS, beats

#: How many new results a search stores before it lets the page draw a frame.
RESULTS_A_SLICE = 25

_SEATS = 4
_NO_CARD = -1
_WORTH = [thirds_of(card) for card in DECK]
_SUIT = [1023 << card // 10 * 10 for card in DECK]


class _PauseError(Exception):
    """The slice is used up. The search starts again, and finds what it has proved in the table."""


class OpenHands:
    """What searches have proved. One may serve any number of positions and deals."""

    def __init__(self) -> None:
        #: By the four hands, their leader and the trumps: the least and most thirds for side 0.
        self._bounds: dict[tuple[int | None, ...], tuple[int, int]] = {}
        self._hands: list[int] = []
        self._trumps: Suit | None = None
        self._allowance = 0

    def solve(self, position: Position) -> Thinking[dict[Card, int]]:
        """The whole points with which each legal card ends the deal for the mover's side."""
        values, guess = {}, DEAL_POINTS // 2
        for card in position.legal:
            guess = yield from self.points(position.play(card), guess)
            values[card] = DEAL_POINTS - guess if position.turn % 2 else guess
        return values

    def points(self, position: Position, guess: int = DEAL_POINTS // 2) -> Thinking[int]:
        """The whole points with which side 0 ends the deal. A close `guess` saves work."""
        if (yield from self.reaches(position, guess)):
            while (yield from self.reaches(position, guess + 1)):
                guess += 1
            return guess
        while not (yield from self.reaches(position, guess - 1)):
            guess -= 1
        return guess - 1

    def reaches(self, position: Position, points: int) -> Thinking[bool]:
        """Can side 0 make sure of ending the deal with so many points?"""
        if not position.variant.has_partners or position.stock:
            raise ValueError("only a game in pairs without a stock is solved with open hands")
        need, trick = 3 * points - position.thirds[0], position.trick
        if position.is_over:
            return need <= 0
        cards = [*trick, *(card for hand in position.hands for card in hand)]
        live, left = sum(1 << card for card in cards), sum(_WORTH[card] for card in cards)
        holder = position.variant.trick_winner(trick, position.leader, position.trumps)
        best = trick[(holder - position.leader) % _SEATS] if trick else _NO_CARD
        table = (
            len(trick),
            _SUIT[trick[0]] if trick else 0,
            best,
            holder,
            sum(_WORTH[card] for card in trick),
        )
        while True:
            yield
            self._hands = [sum(1 << card for card in hand) for hand in position.hands]
            self._trumps, self._allowance = position.trumps, RESULTS_A_SLICE
            try:
                return self._some_card(position.turn, live, need, left + LAST_TRICK_THIRDS, *table)
            except _PauseError:
                continue

    def _from_lead(self, leader: int, need: int, left: int) -> bool:
        """Can side 0 take `need` of the `left` thirds, the last trick's included?"""
        hands = self._hands
        if not hands[leader]:
            return need <= (0 if leader % 2 else left)
        if need <= 0 or need > left:
            return need <= 0
        live = hands[0] | hands[1] | hands[2] | hands[3]
        if not hands[leader] & (hands[leader] - 1):
            trumps = 0 if self._trumps is None else live & _SUIT[10 * self._trumps]
            taker = 1 << (trumps or live & _SUIT[hands[leader].bit_length() - 1]).bit_length() - 1
            return taker in (hands[0], hands[2])
        key = (*hands, leader, self._trumps)
        least, most = self._bounds.get(key, (0, left))
        if least >= need or most < need:
            return least >= need
        reached = self._some_card(leader, live, need, left, 0, 0, _NO_CARD, leader, 0)
        self._bounds[key] = (need, most) if reached else (least, need - 1)
        self._allowance -= 1
        if not self._allowance:
            raise _PauseError
        return reached

    def _some_card(
        self,
        seat: int,
        live: int,
        need: int,
        left: int,
        laid: int,
        led: int,
        best: int,
        holder: int,
        pot: int,
    ) -> bool:
        """The same within a trick of `laid` cards of the suit `led`, held by `holder`'s `best`."""
        hands, wanted = self._hands, seat % 2 == 0
        hand = hands[seat]
        rest = hand & led or hand
        above = _NO_CARD
        while rest:
            card = rest.bit_length() - 1
            rest ^= 1 << card
            # Neighbours of one worth, with no live card between them, play alike.
            neighbour, above = above, card
            alike = neighbour // 10 == card // 10 and _WORTH[neighbour] == _WORTH[card]
            if alike and not live & (1 << neighbour) - (2 << card):
                continue
            is_ahead = not laid or beats(card, best, self._trumps)
            top, taker = (card, seat) if is_ahead else (best, holder)
            worth = pot + _WORTH[card]
            hands[seat] = hand ^ 1 << card
            if laid < _SEATS - 1:
                trick = (laid + 1, led or _SUIT[card], top, taker, worth)
                reached = self._some_card((seat + 1) % _SEATS, live, need, left, *trick)
            else:
                reached = self._from_lead(taker, need if taker % 2 else need - worth, left - worth)
            hands[seat] = hand
            if reached == wanted:
                return wanted
        return not wanted
