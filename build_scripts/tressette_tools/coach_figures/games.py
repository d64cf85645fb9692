"""Deals played between levels."""

from collections.abc import Sequence
from random import Random

from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.cards import DECK
from tressette_core.rules import Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS


def fresh_deal(rng: Random, accusi: bool = False, game: str = "two") -> Deal:
    leader = rng.choice(VARIANTS[game].seats)
    return Deal.start(Rules(accusi=accusi, game=game), leader, shuffled_deck(rng))


def play_on(deal: Deal, players: Sequence[str], rng: Random, until: int = len(DECK)) -> Deal:
    """Have each seat's level play until the deal has `until` plays."""
    while len(deal.plays) < until:
        seat = deal.position.turn
        deal = deal.play(*finish(levels.move(players[seat], deal.view(seat), rng)))
    return deal
