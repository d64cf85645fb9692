"""The streak's opponents: one player, who remembers more and sees further at each rung.

A low rung forgets what has been played, is sure of only the last few tricks, and often plays by
habit, or grabs the trick in front of it with no thought for the next. None plays at random.
"""

from copy import copy
from random import Random
from typing import NamedTuple

from tressette_core.ai.card_sets import mask_of
from tressette_core.ai.network.master import Master
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import beginner, features
from tressette_core.cards import Card, Cards, strength_of
from tressette_core.variants import TWO
from tressette_core.view import View


class Rung(NamedTuple):
    memory: int  # the latest tricks whose cards it remembers
    exact_tricks: int  # the last tricks, which it plays perfectly
    thought: float  # the share of its cards, while there is a stock, that the network chooses
    haste: float  # the share of its other cards that look no further than this trick


RUNGS = (
    Rung(0, 0, 0.0, 0.6),
    Rung(1, 2, 0.0, 0.3),
    Rung(2, 3, 0.0, 0.1),
    Rung(3, 5, 0.0, 0.0),
    Rung(3, 6, 0.15, 0.0),
    Rung(4, 7, 0.45, 0.0),
    Rung(5, 8, 0.6, 0.0),
    Rung(6, 8, 0.85, 0.0),
    Rung(7, 9, 0.9, 0.0),
    Rung(TWO.tricks, 10, 1.0, 0.0),
)
TOP_RUNG = len(RUNGS) - 1


def think(master: Master, rung: int, view: View, rng: Random) -> Thinking[Card]:
    skill = RUNGS[min(rung, TOP_RUNG)]
    if rung >= TOP_RUNG or (not view.stock_count and len(view.hand) <= skill.exact_tricks):
        return (yield from master.think(view, rng)).card
    forgotten = view.plays[: 2 * max(0, len(view.tricks) - skill.memory)]
    if view.stock_count and rng.random() < skill.thought:
        ledger = features.ledger_of(view)
        for entry in (features.PLAYED, features.PLAYED + 1, features.SHOWN, features.SHOWN + 1):
            ledger[entry] &= ~mask_of(forgotten)
        return master.choose((yield from master.judge(view, ledger)).logits, rng).card
    recalled = _forgetting(view, forgotten)
    if rng.random() < skill.haste:
        return _hasty_card(recalled, rng)
    return beginner.normal_card(recalled, rng)


def _forgetting(view: View, forgotten: Cards) -> View:
    """The view of a player who fears that these cards are still to come."""
    recalled = copy(view)
    recalled.unseen = tuple(sorted(view.unseen + forgotten))
    recalled.voids = (frozenset(), frozenset())
    return recalled


def _hasty_card(view: View, rng: Random) -> Card:
    """Its highest card if that may win, whatever the trick is worth; never an Ace in danger."""
    bold = [
        card
        for card in view.legal
        if not beginner.risks_ace(view, card)
        and (not view.trick or beginner.takes_trick(view, card))
    ]
    return max(bold, key=strength_of) if bold else beginner.normal_card(view, rng)
