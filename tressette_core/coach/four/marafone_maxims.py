"""The maxims of Marafone: its own, and those of pairs that hold with trumps."""

from collections.abc import Callable, Iterator

from tressette_core.coach.four import pairs_maxims
from tressette_core.coach.four.maxims import Choice, Maxim
from tressette_core.coach.four.pairs_maxims import LAST_CARDS
from tressette_core.coach.four.sight import PARTNER, Sight
from tressette_core.coach.reasons.suits import is_ace


def _marafona(sight: Sight) -> Iterator[Choice]:
    view = sight.view
    for ace in () if view.plays else filter(is_ace, sight.trumps):
        if view.variant.declared(view.dealt, view.rules, (ace,), view.trumps):
            yield Choice("marafona", (ace,), sight.but(ace))


def _draw_trumps(sight: Sight) -> Iterator[Choice]:
    if not sight.trick and sight.their_trumps and sight.we_named_trumps:
        yield Choice("trumps_drawn", tuple(filter(sight.is_top, sight.trumps)), sight.plain)


def _trump_points(sight: Sight) -> Iterator[Choice]:
    if sight.is_discarding and sight.pot and sight.view.holder_after() != sight.partner:
        yield Choice("trumped", tuple(filter(sight.goes_ahead, sight.trumps)), sight.plain)


def _spare_partner(sight: Sight) -> Iterator[Choice]:
    if sight.is_discarding:
        sure = tuple(card for card in sight.plain if sight.takers[card] == PARTNER)
        yield Choice("partner_trumped", sure, tuple(c for c in sight.trumps if not is_ace(c)))


def _last_trump(sight: Sight) -> Iterator[Choice]:
    if len(sight.hand) <= LAST_CARDS and len(sight.trumps) == 1 and not sight.pot:
        yield Choice("last_trump", sight.plain, sight.trumps, sight.trumps[0])


def _of_pairs(idea: str, cases: Callable[[Sight, Choice], bool]) -> Maxim:
    [find] = (each.find for each in pairs_maxims.MAXIMS if each.idea == idea)
    return Maxim(idea, lambda sight: (each for each in find(sight) if cases(sight, each)))


def _always(sight: Sight, choice: Choice) -> bool:
    return True


#: The most telling first.
MAXIMS = (
    Maxim("marafona", _marafona),
    _of_pairs("save_ace", _always),
    Maxim("trump_points", _trump_points),
    Maxim("spare_partner", _spare_partner),
    Maxim("draw_trumps", _draw_trumps),
    Maxim("last_trump", _last_trump),
    _of_pairs("take_points", _always),
)
