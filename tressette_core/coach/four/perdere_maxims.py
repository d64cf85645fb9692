"""The maxims of four *a perdere*."""

from collections.abc import Iterator

from tressette_core.cards import JACK, Card, strength_of, thirds_of
from tressette_core.coach.four.maxims import Maxim, MaximCase
from tressette_core.coach.four.sight import Sight
from tressette_core.coach.reasons.suits import above, in_suit, is_ace

SHORT = 2


def _lower_out(sight: Sight, card: Card) -> int:
    """How many cards in other hands could stay under this one."""
    return sum(each < card for each in in_suit(sight.out, card))


def _duck(sight: Sight) -> Iterator[MaximCase]:
    if not sight.trick:
        winners = sight.cards(sight.wins)
        yield MaximCase("winner_unled", sight.but(*winners), winners)
    elif sight.pot:
        ahead = sight.cards(sight.goes_ahead)
        yield MaximCase("ducked", sight.but(*ahead), ahead)


def _shed_high(sight: Sight) -> Iterator[MaximCase]:
    under = sight.cards(lambda card: not sight.goes_ahead(card))
    for ace in filter(is_ace, under):
        yield MaximCase("ace_shed", (ace,), sight.cards(lambda card: not is_ace(card)))
    if sight.is_discarding:
        most = max(_lower_out(sight, card) for card in under)
        worst = sight.cards(lambda card: _lower_out(sight, card) == most and thirds_of(card))
        yield MaximCase("danger_shed", worst, sight.cards(lambda c: _lower_out(sight, c) < most))
    else:
        yield MaximCase("high_under", under[-1:], under[:-1])


def _empty_suit(sight: Sight) -> Iterator[MaximCase]:
    live = sight.cards(lambda card: in_suit(sight.out, card))
    if live and (sight.is_discarding or not sight.trick):
        fewest = min(len(sight.suit(card)) for card in live)
        short = tuple(card for card in live if len(sight.suit(card)) == fewest <= SHORT)
        longer = sight.cards(lambda card: len(sight.suit(card)) > fewest)
        if sight.trick:
            tops = (card for card in short if not above(sight.hand, card))
            yield MaximCase("short_shed", tuple(c for c in tops if _lower_out(sight, c)), longer)
        else:
            yield MaximCase("short_led", short, longer)


def _keep_exit(sight: Sight) -> Iterator[MaximCase]:
    """The low card of a suit is the way to stay under, for as long as a high one is held."""
    if sight.trick and not sight.is_discarding:
        return

    def is_exit(card: Card) -> bool:
        suit = sight.suit(card)
        shelters = card == suit[0] != suit[-1] and strength_of(suit[-1]) >= JACK
        return shelters and _lower_out(sight, card) <= 1 and bool(above(sight.out, card))

    exits = sight.cards(is_exit)
    others = sight.cards(lambda card: card not in exits and not sight.wins(card))
    for card in exits:
        yield MaximCase("exit", others, (card,), card)


#: The most telling first.
MAXIMS = (
    Maxim("duck", _duck),
    Maxim("keep_exit", _keep_exit),
    Maxim("empty_suit", _empty_suit),
    Maxim("shed_high", _shed_high),
)
