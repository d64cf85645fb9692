"""Whole deals that look the same as the real one to one seat, and Master's play in them."""

from random import Random

from tressette_core.ai import levels
from tressette_core.ai.four.sampling import Worlds
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two.sampling import HiddenHands, shuffled
from tressette_core.cards import DECK, Cards
from tressette_core.coach.reasons.facts import in_suit
from tressette_core.rules import Move
from tressette_core.table.match import Deal
from tressette_core.view import View

#: Of so many lies that fit, the one that best bears out the signals is taken.
CANDIDATES = 12


def imagine(view: View, rng: Random) -> Thinking[Deal]:
    """A deal that has come to `view`, with the hidden cards drawn by lot."""
    deck = _with_stock(view, rng) if view.variant.has_stock else (yield from _in_hands(view, rng))
    deal = Deal.start(view.rules, view.leader, deck, view.score)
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


def _with_stock(view: View, rng: Random) -> Cards:
    hidden = next(HiddenHands(view).sample(rng))
    stock = shuffled((card for card in view.unseen if card not in hidden), rng)
    dealt = {view.seat: view.dealt, view.opponent: (*view.opponent_dealt, *hidden)}
    return (*dealt[0], *dealt[1], *view.draws, *stock)


def _in_hands(view: View, rng: Random) -> Thinking[Cards]:
    worlds, played = Worlds(view), view.played
    lies: list[list[Cards]] = []
    while len(lies) < (CANDIDATES if any(view.signals) else 1):
        yield
        if worlds.fits_the_talk(world := worlds.draw(rng)):
            hands = view.imagine_hands(list(map(tuple, world))).hands
            lies.append([gone + hand for gone, hand in zip(played, hands, strict=True)])
    return sum(max(lies, key=lambda dealt: _signals_meant(view, dealt)), ())


def _signals_meant(view: View, dealt: list[Cards]) -> int:
    """How many leaders kept one of the two best cards if, and only if, they said *busso*."""
    leaders, count = [*(trick.leader for trick in view.tricks), view.trick_leader], 0
    for number, (seat, signal) in enumerate(zip(leaders, view.signals, strict=False)):
        gone = view.plays[: number * len(dealt) + 1]
        best_two = [card for card in in_suit(DECK, gone[-1]) if card not in gone][-2:]
        count += bool(signal) and (signal == "busso") == any(c in dealt[seat] for c in best_two)
    return count
