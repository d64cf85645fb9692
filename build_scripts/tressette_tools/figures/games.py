"""Deals played between levels."""

from collections.abc import Sequence
from random import Random

from tressette_core.ai import levels
from tressette_core.ai.thinking import finish
from tressette_core.cards import DECK, SUITS, Card
from tressette_core.coach.games import coaching_of
from tressette_core.rules import Move, Rules
from tressette_core.table.match import Deal
from tressette_core.table.shuffle import shuffled_deck
from tressette_core.variants import VARIANTS

#: It stands for a level: a seat that plays any legal card, in silence.
RANDOM = "random"


def fresh_deal(rng: Random, game: str) -> Deal:
    return Deal.start(Rules(game=game), rng.choice(VARIANTS[game].seats), shuffled_deck(rng))


def play_on(deal: Deal, players: Sequence[str], rng: Random, until: int = len(DECK)) -> Deal:
    """Have each seat's level name any trumps, and play until the deal has `until` plays."""
    if deal.must_name_trumps:
        level, view = players[deal.leader], deal.view(deal.leader)
        suit = (
            rng.choice(SUITS) if level == RANDOM else finish(levels.name_trumps(level, view, rng))
        )
        deal = deal.name_trumps(suit)
    while len(deal.plays) < until:
        seat = deal.position.turn
        if players[seat] == RANDOM:
            deal = deal.play(rng.choice(deal.legal))
        else:
            deal = deal.play(*finish(levels.move(players[seat], deal.view(seat), rng)))
    return deal


def spoken(deal: Deal, card: Card) -> Move:
    """With the signal that is true of it, so that two cards are compared and not their signals."""
    view = deal.view(deal.position.turn)
    return Move(card, coaching_of(deal.rules.game).method.true_signal(view, card))
