"""Endings for two, played out perfectly: where a mistake loses, and what a good card has."""

from collections.abc import Iterable
from typing import NamedTuple

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import beginner
from tressette_core.ai.two.ending import best_card
from tressette_core.ai.two.opponent import deduce, opponent_dealt, opponent_of
from tressette_core.cards import Card
from tressette_core.coach.reasons.lines import Line
from tressette_core.coach.reasons.reason import Proof, Reason
from tressette_core.coach.reasons.suits import is_ace
from tressette_core.coach.two.faults import faults
from tressette_core.coach.two.ideas import prove
from tressette_core.view import View

MOST_COMPARED = 3
# Faults that lose an Ace, or the chance of one, in this very trick.
_ACE_FAULTS = {
    "ace_given",
    "ace_led_to_known",
    "ace_not_banked",
    "ace_not_caught",
    "ace_not_dropped",
    "lets_ace_home",
}


class Haul(NamedTuple):
    """What one seat takes in a line."""

    aces: frozenset[Card]
    last_trick: bool
    figures: int  # cards worth a third
    takers: frozenset[Card]  # its own cards that took a trick


def play_out(view: View, card: Card, table: endgame.Table) -> Thinking[Line]:
    """Play `card`, then both hands as the computer would. The stock must be empty.

    They play for points, and to the last trick, whatever the house rules.
    """
    position = deduce(view).play(card)
    dealt = {view.seat: view.dealt, opponent_of(view): opponent_dealt(view) + view.unseen}
    plays, rules = (*view.plays, card), view.rules._replace(out=False, cappotto=False)
    while not position.is_over:
        seat, reply = position.turn, position.legal[0]
        if len(position.legal) > 1:
            start = (rules, seat, view.leader, view.score, dealt[seat], view.declared)
            reply = yield from best_card(View(*start, plays, view.draws), table)
        plays += (reply,)
        position = position.play(reply)
        yield
    tricks = position.tricks[len(view.tricks) :]
    return Line(view.seat, plays[len(view.plays) :], tricks, position.thirds[view.seat])


def fault_between(view: View, after_best: Line, after_card: Line) -> Reason:
    """The plainest difference between two lines. It need not be the whole of the cost."""
    best, card = after_best.cards[0], after_card.cards[0]
    better, worse = _haul(after_best), _haul(after_card)
    if len(better.aces) > len(worse.aces):
        lost = better.aces - worse.aces
        for reason in faults(view, card, best):
            if reason.kind in _ACE_FAULTS and lost.intersection((card, best, reason.other)):
                return reason
        return Reason("finish_ace", card, best, min(lost))
    if better.last_trick and not worse.last_trick:
        return Reason("finish_last_trick", card, best)
    if card in better.takers - worse.takers:
        return Reason("finish_winner", card, best)
    return Reason("finish_thirds", card, best, number=better.figures - worse.figures)


def _haul(line: Line) -> Haul:
    taken = line.spoils(line.won)
    takers = frozenset(trick.played_by(line.seat) for trick in line.won)
    return Haul(frozenset(filter(is_ace, taken.cards)), taken.last_trick, taken.figures, takers)


def by_temptation(view: View, cards: Iterable[Card]) -> list[Card]:
    """The most natural to a beginner first."""
    return sorted(cards, key=lambda card: beginner.preference(view, card))


def idea_behind(
    view: View, best: Card, costly: Iterable[Card], table: endgame.Table
) -> Thinking[Proof | None]:
    """The idea that the best card has, and a tempting one of the `costly` misses."""
    if tempting := by_temptation(view, costly)[:MOST_COMPARED]:
        better = yield from play_out(view, best, table)
        for card in tempting:
            if proof := prove(view, better, (yield from play_out(view, card, table))):
                return proof
    return None
