"""Where the points of an endgame mistake go: both cards are played out perfectly and compared."""

from typing import NamedTuple

from tressette_core.ai import endgame
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.coach.reasons.facts import is_ace
from tressette_core.coach.reasons.faults import faults
from tressette_core.coach.reasons.lines import Line, play_out
from tressette_core.coach.reasons.reason import Reason
from tressette_core.view import View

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


def endgame_fault(view: View, card: Card, best: Card, table: endgame.Table) -> Thinking[Reason]:
    """Why `card` makes fewer points than `best`, with the stock empty."""
    worse = yield from play_out(view, card, table)
    return fault_between(view, (yield from play_out(view, best, table)), worse)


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
