"""A maxim is a rule of thumb at a table of four, which sorts some of the legal cards in two.

That it arises, and which cards keep or break it, is proven by the mover's View. That breaking it
loses points is true on average, and `python -m tressette_tools.figures ideas` measures by how much.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import NamedTuple

from tressette_core.cards import DECK, Card, Cards
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.reasons.reason import Reason
from tressette_core.coach.reasons.suits import in_suit


class MaximCase(NamedTuple):
    """One case of a maxim. Its sentences are `reason.CASE.kept` and `reason.CASE.broken`."""

    case: str
    keeps: Cards
    breaks: Cards
    key: Card | None = None  # a third card that the sentences name


class Maxim(NamedTuple):
    idea: str
    find: Callable[[Sight], Iterator[MaximCase]]


def choices(maxims: Iterable[Maxim], sight: Sight) -> Iterator[tuple[str, MaximCase]]:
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
    maxims: Iterable[Maxim],
    sight: Sight,
    card: Card,
    costs: Mapping[Card, float],
    is_about_card: bool = False,
) -> Reason | None:
    """The maxim that comes nearest to naming `card`, of those that only worse cards break.

    With `is_about_card`, it is no reason for a lead that another suit is best left alone.
    """
    found = [
        (idea, choice)
        for idea, choice in choices(maxims, sight)
        if card in choice.keeps and all(costs[each] > costs[card] for each in choice.breaks)
    ]
    if is_about_card and not sight.trick:
        found = [each for each in found if each[1].key in (None, *in_suit(DECK, card))]
    if not found:
        return None
    idea, choice = min(found, key=lambda each: len(each[1].keeps))
    return Reason(f"{choice.case}.kept", card, other=choice.key, idea=idea)
