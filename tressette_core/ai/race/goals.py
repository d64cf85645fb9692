"""What `out` and `cappotto` make of a deal: a race of two sides, each to its own count of thirds.

Going out changes who wins only where both sides can reach the target in one deal. Elsewhere it
stops a deal that playing for points would have won all the same.
"""

from collections.abc import Sequence
from typing import NamedTuple

from tressette_core.cards import Card, Cards, suit_of, thirds_of
from tressette_core.rules import DEAL_POINTS, beats, declarations, trick_thirds
from tressette_core.view import View

#: What making or escaping a cappotto is worth beside the deal's points.
CAPPOTTO_WORTH = 8.0


class Goals(NamedTuple):
    """The whole points of this deal with which the viewer's side, and the other, wins a race."""

    ours: int
    theirs: int

    def needs(self, view: View) -> tuple[int, int]:
        """The thirds that each still lacks. At none, it needs only a trick."""
        ours, theirs = by_side(view, view.thirds)
        return max(0, 3 * self.ours - ours), max(0, 3 * self.theirs - theirs)


SAVING_A_POINT, TAKING_ALL = Goals(1, DEAL_POINTS), Goals(DEAL_POINTS, 1)


def by_side(view: View, figures: Sequence[int]) -> tuple[int, int]:
    """The figure of the viewer's side, and the other's."""
    side = view.variant.side_of(view.seat)
    return figures[side], figures[1 - side]


def _to_go(view: View) -> Goals:
    banked = map(sum, zip(view.score, view.accusi, strict=True))
    return Goals(*by_side(view, [max(0, view.rules.target - each) for each in banked]))


def race_to_go_out(view: View) -> Goals | None:
    """The goals, if the match goes to whichever side is first to its own."""
    if view.rules.out and sum(goals := _to_go(view)) <= DEAL_POINTS:
        return goals
    return None


def is_race(view: View) -> bool:
    return race_to_go_out(view) is not None


def race_for_cappotto(view: View) -> Goals | None:
    """The goals, once a side is still without a point when the other has two."""
    if not view.rules.cappotto or is_race(view):
        return None
    ours, theirs = by_side(view, view.thirds)
    if min(ours, theirs) >= 3 or max(ours, theirs) < 6:
        return None
    return SAVING_A_POINT if ours < theirs else TAKING_ALL


def sure_results(view: View) -> dict[Card, float]:
    """1 for each card with which this trick surely takes our side out, and 0 for the other's."""
    if not view.rules.out:
        return {}
    goals = _to_go(view)
    if not view.variant.has_declared(len(view.plays)):
        own = sum(each.points for each in declarations(view.dealt, view.rules))
        goals = goals._replace(ours=goals.ours - own)
    needs = goals.needs(view)
    seat_count, side_of = len(view.variant.seats), view.variant.side_of
    later = [view.variant.next_seat(view.seat, n) for n in range(1, seat_count - len(view.trick))]
    is_last = len(view.tricks) + 1 == view.variant.tricks
    results = {}
    for card in view.legal:
        trick = (*view.trick, card)
        holder = view.holder_after(card)
        best = trick[(holder - view.trick_leader) % seat_count]
        replies = {seat: _may_play(view, seat, suit_of(trick[0])) for seat in later}
        rivals = [
            each for seat in later if side_of(seat) != side_of(holder) for each in replies[seat]
        ]
        pot = trick_thirds(trick, is_last) + sum(min(map(thirds_of, r)) for r in replies.values())
        is_ours = side_of(holder) == side_of(view.seat)
        is_beaten = any(beats(each, best, view.trumps) for each in rivals)
        if pot >= needs[not is_ours] and not is_beaten:
            results[card] = float(is_ours)
    return results


def _may_play(view: View, seat: int, suit: int) -> Cards:
    """Every card that another seat might add to a trick in `suit`."""
    cards = shown = view.face_up[seat]
    if view.counts[seat] > len(shown):
        cards += tuple(card for card in view.unseen if suit_of(card) not in view.voids[seat])
    if suit in map(suit_of, shown):
        return tuple(card for card in cards if suit_of(card) == suit)
    return cards


def worth_playing(view: View, cards: Sequence[Card]) -> list[Card]:
    """Of `cards`, those that go out, or else those that do not let the other side out.

    Where only other legal cards will do that, it gives those: the match comes before manners.
    """
    sure = sure_results(view)
    best = max(sure.get(card, 0.5) for card in view.legal)
    as_good = [card for card in view.legal if sure.get(card, 0.5) == best]
    return [card for card in cards if card in as_good] or as_good
