"""Imagining the opponent's face-down cards."""

from collections.abc import Iterable, Iterator
from itertools import combinations
from random import Random

from tressette_core.ai.card_sets import shuffled
from tressette_core.ai.two.opponent import maybe_hidden, opponent_dealt, opponent_of
from tressette_core.cards import SUITS, Card, make_card
from tressette_core.rules import CODAS, TOP_RANKS
from tressette_core.view import View


class HiddenHands:
    """The face-down hands that fit one seat's view. What was not declared was not dealt."""

    def __init__(self, view: View) -> None:
        self._size = view.hidden_count
        known = frozenset(opponent_dealt(view))
        possible = frozenset(maybe_hidden(view))
        missing = {cards - known for cards in _undeclared(view)}
        possible -= {card for cards in missing if len(cards) == 1 for card in cards}
        #: The hand holds none of these sets whole, or it would have declared more.
        self._barred = [cards for cards in missing if cards <= possible]
        self._possible = sorted(possible)

    def exist(self) -> bool:
        """False only for a view that no real deal gives."""
        bound = {card for cards in self._barred for card in cards}
        needed = max(0, self._size - (len(self._possible) - len(bound)))
        return any(map(self._fits, combinations(bound, needed)))

    def sample(self, rng: Random) -> Iterator[list[Card]]:
        """Hands without end, each that fits as likely as any other.

        One shuffle is cut into as many hands as it holds, which is quicker than a shuffle for
        each and spreads the cards more evenly.
        """
        if not self.exist():
            raise ValueError("no hidden hand fits this view")
        size = self._size
        while True:
            cards = shuffled(self._possible, rng)
            for start in range(0, len(cards) - size + 1, size or len(cards) + 1):
                hand = cards[start : start + size]
                if not self._barred or self._fits(hand):
                    yield hand

    def _fits(self, hand: Iterable[Card]) -> bool:
        return not any(map(set(hand).issuperset, self._barred))


def _undeclared(view: View) -> Iterator[frozenset[Card]]:
    """The smallest sets of cards that would have added to the opponent's accusi."""
    if not view.rules.accusi:
        return
    declared = [frozenset(each.cards) for each in view.declared[opponent_of(view)]]
    order = TOP_RANKS + CODAS[view.rules.coda]
    for suit in SUITS:
        for length in range(len(TOP_RANKS), len(order) + 1):
            run = frozenset(make_card(suit, strength) for strength in order[:length])
            if not any(run <= cards for cards in declared):
                yield run
                break
    for strength in TOP_RANKS:
        for suits in combinations(SUITS, 3):
            three = frozenset(make_card(suit, strength) for suit in suits)
            if not any(three <= cards for cards in declared):
                yield three
