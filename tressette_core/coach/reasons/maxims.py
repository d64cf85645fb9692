"""A maxim is a rule of thumb at a table of four, which sorts some of the legal cards in two.

That it arises, and which cards keep or break it, is proven by the mover's View. That breaking it
loses points is true on average, and `python -m tressette_tools.figures ideas` measures by how much.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

from tressette_core.cards import Card, Cards, thirds_of
from tressette_core.coach.reasons.facts import above, in_suit
from tressette_core.coach.reasons.four_reasons import US, Outlook
from tressette_core.coach.reasons.reason import Reason
from tressette_core.view import View


class Sight(Outlook):
    """What the seat to move can be sure of. In a puzzle it is given all the `hands`."""

    def __init__(self, view: View, hands: Sequence[Cards] = ()) -> None:
        super().__init__(view)
        self._hands = hands
        self.hand, self.legal, self.trick = view.hand, view.legal, view.trick
        #: The cards in the other three hands.
        self.out = view.shown + view.unseen
        self.pot = sum(map(thirds_of, view.trick))
        self.is_discarding = bool(view.trick) and not in_suit(view.hand, view.trick[0])
        self.takers = {card: self.taker(card) for card in self.legal}

    def _may_hold(self, seat: int) -> Cards:
        return self._hands[seat] if self._hands else super()._may_hold(seat)

    def threats(self, card: Card) -> Cards:
        """The cards above `card` that an opponent yet to play may hold, weakest first."""
        seats = (seat for seat in self.later if seat != self.partner)
        return above(tuple({each for seat in seats for each in self._may_hold(seat)}), card)

    def goes_ahead(self, card: Card) -> bool:
        return self.holder(card) == self.view.seat

    def wins(self, card: Card) -> bool:
        """Is it sure that no opponent takes the trick from this card?"""
        return self.takers[card] == US

    def is_top(self, card: Card) -> bool:
        return not above(self.out, card)

    def suit(self, card: Card) -> Cards:
        return in_suit(self.hand, card)

    def cards(self, test: Callable[[Card], object]) -> Cards:
        return tuple(filter(test, self.legal))

    def but(self, *cards: Card) -> Cards:
        return tuple(card for card in self.legal if card not in cards)


class Choice(NamedTuple):
    """One case of a maxim. Its sentences are `reason.CASE.kept` and `reason.CASE.broken`."""

    case: str
    keeps: Cards
    breaks: Cards
    key: Card | None = None  # a third card that the sentences name


class Maxim(NamedTuple):
    idea: str
    find: Callable[[Sight], Iterator[Choice]]


def choices(maxims: Iterable[Maxim], sight: Sight) -> Iterator[tuple[str, Choice]]:
    """Each idea that is at stake now, in the order of `maxims`."""
    for idea, find in maxims:
        yield from ((idea, each) for each in find(sight) if each.keeps and each.breaks)


def broken(maxims: Iterable[Maxim], sight: Sight, card: Card, best: Card) -> Reason | None:
    """The first maxim that `best` keeps and `card` breaks."""
    for idea, choice in choices(maxims, sight):
        if card in choice.breaks and best in choice.keeps:
            return Reason(f"{choice.case}.broken", card, best, choice.key, idea=idea)
    return None


def kept(
    maxims: Iterable[Maxim], sight: Sight, card: Card, costs: Mapping[Card, float]
) -> Reason | None:
    """The maxim that comes nearest to naming `card`, of those that only worse cards break."""
    found = [
        (idea, choice)
        for idea, choice in choices(maxims, sight)
        if card in choice.keeps and all(costs[each] > costs[card] for each in choice.breaks)
    ]
    if not found:
        return None
    idea, choice = min(found, key=lambda each: len(each[1].keeps))
    return Reason(f"{choice.case}.kept", card, other=choice.key, idea=idea)
