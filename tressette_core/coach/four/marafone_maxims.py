"""The maxims of Marafone: its own, and those of pairs that play-outs bear out with trumps."""

from collections.abc import Iterator

from tressette_core.cards import Cards, thirds_of
from tressette_core.coach.four import pairs_maxims
from tressette_core.coach.four.maxims import Maxim, MaximCase
from tressette_core.coach.four.pairs_maxims import EARLY
from tressette_core.coach.four.sight import PARTNER, Sight
from tressette_core.coach.reasons.suits import above, ace_of, in_suit, is_ace, is_low

ACE_THIRDS = 3


def _marafona(sight: Sight) -> Iterator[MaximCase]:
    view = sight.view
    for ace in () if view.plays else filter(is_ace, sight.trumps):
        if view.variant.declared(view.dealt, view.rules, (ace,), view.trumps):
            yield MaximCase("marafona", (ace,), sight.but(ace))


def _is_long_in_trumps(sight: Sight) -> bool:
    """Has it more than each opponent would, if they shared all that they may hold?"""
    return len(sight.trumps) > max(1, len(sight.their_trumps) / 2)


def _draw_trumps(sight: Sight) -> Iterator[MaximCase]:
    if (
        not sight.trick
        and sight.their_trumps
        and sight.we_named_trumps
        and _is_long_in_trumps(sight)
    ):
        safe = tuple(card for card in sight.trumps if sight.is_top(card) or not is_ace(card))
        yield MaximCase("trumps_drawn", safe, sight.plain)


def _keep_trumps(sight: Sight) -> Iterator[MaximCase]:
    if not sight.trick:
        if not sight.their_trumps:
            yield MaximCase("none_to_draw", sight.plain, sight.trumps)
        elif not _is_long_in_trumps(sight) and sight.view.leader != sight.partner:
            yield MaximCase("few_trumps", sight.plain, sight.trumps)
    elif sight.is_discarding:
        ahead = tuple(filter(sight.goes_ahead, sight.trumps))
        yield MaximCase(
            "under_trump", sight.plain, tuple(c for c in sight.trumps if c not in ahead)
        )
        high = tuple(card for card in ahead if card > ace_of(card) or sight.is_top(card))
        yield MaximCase("low_trump", tuple(c for c in ahead if is_low(c) and c not in high), high)
        for ace in filter(is_ace, ahead):
            if sight.pot < ACE_THIRDS and len(sight.trumps) > len(above(sight.out, ace)):
                yield MaximCase("guarded_ace", sight.but(ace), (ace,), ace)
        if not sight.pot:
            blank = tuple(card for card in sight.plain if not thirds_of(card))
            yield MaximCase("empty_trick", blank, tuple(c for c in ahead if not is_ace(c)))


def _trump_points(sight: Sight) -> Iterator[MaximCase]:
    """One third is worth a trump only while more may be added to it."""
    is_rich = sight.pot > (0 if sight.later else 1)
    if sight.is_discarding and is_rich and sight.view.holder_after() != sight.partner:
        yield MaximCase("trumped", tuple(filter(sight.goes_ahead, sight.trumps)), sight.plain)


def _wait_for_the_ace(sight: Sight) -> Iterator[MaximCase]:
    """When they draw trumps, the best one waits for the Ace that they may hold."""
    if sight.trick and sight.is_trump(sight.trick[0]) and sight.view.trick_leader != sight.partner:
        for ace in filter(is_ace, sight.their_trumps):
            tops = tuple(filter(sight.is_top, sight.trumps))
            yield MaximCase("ace_awaited", tuple(c for c in sight.trumps if c < ace), tops, ace)


def _ace_first(sight: Sight) -> Iterator[MaximCase]:
    """A suit's first round is the least likely to be trumped."""
    for ace in sight.cards(is_ace) if sight.trick and not sight.is_discarding else ():
        is_first_round = len(in_suit(sight.view.plays, ace)) == len(in_suit(sight.trick, ace))
        if is_first_round and sight.their_trumps and sight.goes_ahead(ace) and ace in sight.plain:
            yield MaximCase("ace_first", (ace,), above(sight.plain, ace), ace)


def _spare_partner(sight: Sight) -> Iterator[MaximCase]:
    if sight.is_discarding and sight.view.holder_after() == sight.partner:
        case = "partner_trumped" if PARTNER in sight.takers.values() else "partner_ahead"
        yield MaximCase(case, sight.plain, tuple(c for c in sight.trumps if not is_ace(c)))


def _last_trump(sight: Sight) -> Iterator[MaximCase]:
    if len(sight.hand) < EARLY and len(sight.trumps) == 1:
        [trump] = sight.trumps
        if not above(sight.their_trumps, trump):
            yield MaximCase("last_trump", sight.plain, sight.trumps, trump)


def _make_void(sight: Sight) -> Iterator[MaximCase]:
    if sight.is_discarding and sight.trumps:
        last = tuple(card for card in sight.plain if len(sight.suit(card)) == 1)
        idle = tuple(card for card in last if is_low(card) and not sight.is_top(card))
        yield MaximCase("void_made", idle, tuple(card for card in sight.plain if card not in last))


def _take_with_the_best(sight: Sight) -> Iterator[MaximCase]:
    """It may be trumped, but that is no reason to leave them the trick."""
    if sight.pot and not sight.is_discarding and sight.view.holder_after() != sight.partner:
        ahead = sight.cards(sight.goes_ahead)
        yield MaximCase("best_played", tuple(filter(sight.is_top, ahead)), sight.but(*ahead))


def _of_pairs(idea: str, *cases: str, is_plain: bool = False) -> Maxim:
    """With only these `cases`, if any are given. One that `is_plain` says nothing of trumps."""
    [find] = (each.find for each in pairs_maxims.MAXIMS if each.idea == idea)

    def adapted(sight: Sight) -> Iterator[MaximCase]:
        def among(cards: Cards) -> Cards:
            return tuple(card for card in cards if not (is_plain and sight.is_trump(card)))

        for each in find(sight):
            if not cases or each.case in cases:
                yield each._replace(keeps=among(each.keeps), breaks=among(each.breaks))

    return Maxim(idea, adapted)


#: The most telling first.
MAXIMS = (
    Maxim("marafona", _marafona),
    _of_pairs("save_ace"),
    _of_pairs("ace_in_danger"),
    Maxim("last_trump", _last_trump),
    Maxim("spare_partner", _spare_partner),
    Maxim("trump_points", _trump_points),
    Maxim("keep_trumps", _wait_for_the_ace),
    Maxim("keep_trumps", _keep_trumps),
    Maxim("draw_trumps", _draw_trumps),
    _of_pairs("third_hand_high", "busso_answered", "third_high", is_plain=True),
    _of_pairs("take_points"),
    Maxim("take_points", _take_with_the_best),
    _of_pairs("load_partner"),
    _of_pairs("keep_last"),
    _of_pairs("spare_tops"),
    _of_pairs("ace_guard", is_plain=True),
    _of_pairs("keep_good", "high_thrown"),
    _of_pairs("keep_good", "master_ace", "good_suit", is_plain=True),
    _of_pairs("give_nothing"),
    Maxim("make_void", _make_void),
    Maxim("save_ace", _ace_first),
)
