"""Deals played between levels, and what one move loses in them against another."""

from collections.abc import Sequence
from random import Random

from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.cards import DECK
from tressette_core.coach.judging.imagining import played_on
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS


def fresh_deal(rng: Random, game: str) -> Deal:
    return Deal.start(Rules(game=game), rng.choice(VARIANTS[game].seats), shuffled_deck(rng))


def play_on(deal: Deal, players: Sequence[str], rng: Random, until: int = len(DECK)) -> Deal:
    """Have each seat's level play until the deal has `until` plays."""
    while len(deal.plays) < until:
        seat = deal.position.turn
        deal = deal.play(*finish(levels.move(players[seat], deal.view(seat), rng)))
    return deal


def loss(deal: Deal, move: Move, better: Move, rng: Random) -> int:
    """The points that `move` loses against `better` when Masters play both out in this deal."""
    seed, side = rng.random(), deal.variant.side_of(deal.position.turn)
    ends = [finish(played_on(deal, each, seed)).position.points[side] for each in (move, better)]
    return ends[0] - ends[1] if deal.variant.lowest_wins else ends[1] - ends[0]
