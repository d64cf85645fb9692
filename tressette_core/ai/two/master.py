"""Master for two: a network trained by self-play while there is a stock, and exact after that."""

import math
from pathlib import Path
from random import Random

from tressette_core.ai import endgame
from tressette_core.ai.card_sets import mask_of
from tressette_core.ai.network.layers import ONE, Outputs, of_card, pooled
from tressette_core.ai.network.master import Judgement, Layout, Ledger, Master
from tressette_core.ai.network.stakes import FOR_POINTS
from tressette_core.ai.race.goals import Goals, by_side, worth_playing
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import ending, features
from tressette_core.ai.two.features import ADVANTAGE, POLICY, VALUE
from tressette_core.ai.two.opponent import deduce
from tressette_core.cards import SUITS, Card
from tressette_core.rules import DEAL_POINTS, Move
from tressette_core.variants import Variant
from tressette_core.view import View

#: A card whose logit is this far below the best is never played.
NEAR_EQUAL = 3 * ONE // 2
_LAYOUT = Layout(features.FEATURE_COUNT, features.OUTPUTS, features.STAKES, features.MARGIN)


class MasterForTwo(Master):
    def __init__(self, learnt: Variant) -> None:
        super().__init__(learnt, Path(__file__).parent, _LAYOUT)

    def think(self, view: View, rng: Random) -> Thinking[Move]:
        if not view.stock_count:
            return Move((yield from ending.card_for_match(view)))
        cards = worth_playing(view, view.legal)
        return (yield from self._move_among(cards, view, self.ledger_of(view), rng))

    def values(self, view: View) -> Thinking[dict[Card, float]]:
        view.check_turn()
        if not view.stock_count:
            points = yield from endgame.solve(deduce(view))
            return {card: float(points[card]) for card in view.legal}
        ledger = self.ledger_of(view)
        ledger[features.STAKES] = FOR_POINTS
        judgement = yield from self.judge(view, ledger)
        mine, theirs = by_side(view, view.thirds)
        mean = DEAL_POINTS / 2 + (mine - theirs) / 6 + judgement.value / ONE
        return {
            card: float(max(mine // 3, min(mean + gain / ONE, DEAL_POINTS - theirs // 3)))
            for card, gain in self._gains(view, ledger, judgement).items()
        }

    def race_chances(self, view: View, goals: Goals) -> Thinking[dict[Card, float]]:
        if view.stock_count:
            return (yield from super().race_chances(view, goals))
        winners = yield from ending.race_winners(view, goals)
        return {card: float(card in winners) for card in view.legal}

    def ledger_of(self, view: View) -> Ledger:
        return features.ledger_of(view)

    def _features(self, view: View, ledger: Ledger) -> tuple[list[int], list[list[int]]]:
        hand, found = mask_of(view.hand), [0] * features.MOST_FEATURES
        of_suits = [found[: features.suit_features(ledger, hand, 0, suit, found)] for suit in SUITS]
        return found[: features.deal_features(ledger, hand, found)], of_suits

    def _judgement(self, view: View, ledger: Ledger, outputs: Outputs) -> Judgement:
        places = [(card, features.place_of(ledger, card)) for card in view.legal]
        return Judgement(
            {Move(card): of_card(outputs, POLICY, card, place) for card, place in places},
            {card: of_card(outputs, ADVANTAGE, card, place) for card, place in places},
            pooled(outputs, VALUE),
        )

    def choose(self, logits: dict[Move, int], rng: Random) -> Move:
        """Draw among the near-equal cards. One seed gives the same card on every platform."""
        odds = odds_of(logits)
        left = int(rng.random() * sum(odds.values()))
        for move, share in odds.items():
            left -= share
            if left < 0:
                return move
        return max(odds, key=odds.__getitem__)

    def _gains(self, view: View, ledger: Ledger, judgement: Judgement) -> dict[Card, float]:
        odds, advantages = odds_of(judgement.logits), judgement.advantages
        total = sum(odds.values())
        usual = math.fsum(share / total * advantages[move.card] for move, share in odds.items())
        return {card: gain - usual for card, gain in advantages.items()}


def odds_of(logits: dict[Move, int]) -> dict[Move, int]:
    """Master makes each move in proportion to these."""
    floor = max(logits.values()) - NEAR_EQUAL
    return {move: max(logit - floor, 0) ** 2 for move, logit in logits.items()}
