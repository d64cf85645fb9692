"""Whole deals that look the same as the real one to one seat, and Master's play in them."""

from random import Random

from tressette_core.ai import levels
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import DECK
from tressette_core.coach.odds.estimate import Odds
from tressette_core.rules import Move
from tressette_core.table.match import Deal

#: A deal whose hidden cards are drawn by lot: the only kind that a verdict ever holds.
Imagined = Deal


def imagine(odds: Odds, rng: Random) -> Imagined:
    """A deal that has come to the view of `odds`, with the hidden cards drawn by them."""
    view, deck = odds.view, odds.draw_deck(rng)
    deal = Deal.start(view.rules, view.leader, deck, view.score)
    if view.trumps is not None:
        deal = deal.name_trumps(view.trumps)
    words = dict(zip(range(0, len(DECK), len(view.variant.seats)), view.signals, strict=False))
    for index, card in enumerate(view.plays):
        deal = deal.play(card, words.get(index, ""))
    return deal


def played_on(deal: Deal, move: Move, seed: float) -> Thinking[Deal]:
    """The deal at its end, after `move`, with Master in every seat."""
    deal, rng = deal.play(*move), Random(seed)
    while not deal.is_over:
        yield
        move = Move(deal.position.legal[0])
        if len(deal.position.legal) > 1:
            move = yield from levels.move("master", deal.view(deal.position.turn), rng)
        deal = deal.play(*move)
    return deal
