"""Master for four: a network for each game, trained by self-play, with no search."""

import math
from pathlib import Path
from random import Random

from tressette_core.ai.card_sets import cards_in, mask_of
from tressette_core.ai.four import features, manners
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four.features import ADVANTAGE, POLICY, SPEAKING, VALUE
from tressette_core.ai.network.layers import ONE, Outputs, of_card, pooled
from tressette_core.ai.network.master import Judgement, Layout, Ledger, Master
from tressette_core.ai.network.stakes import FOR_POINTS
from tressette_core.ai.race.goals import race_to_go_out, worth_playing
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import SUITS, Card, Suit
from tressette_core.rules import DEAL_POINTS, Move
from tressette_core.variants import Variant
from tressette_core.view import View


class MasterForFour(Master):
    """Its network values cards that are seldom played too kindly. `shunned_cost` makes that up, in
    points for each unit of logit by which the policy shuns a card. Fit it again for new weights.
    """

    def __init__(self, learnt: Variant, shunned_cost: float) -> None:
        layout = Layout(features.feature_count(learnt), features.OUTPUTS, book.STAKES, book.MARGIN)
        super().__init__(learnt, Path(__file__).parent, layout)
        self.shunned_cost = shunned_cost

    def think(self, view: View, rng: Random) -> Thinking[Move]:
        ledger, hand = self.ledger_of(view), mask_of(view.hand)
        cards = worth_playing(view, cards_in(manners.dutiful_cards(ledger, hand)))
        if len(cards) == 1 and not manners.honest_word(ledger, hand, cards[0]):
            return Move(cards[0])
        return (yield from self._move_among(cards, view, ledger, rng))

    def name_trumps(self, view: View) -> Thinking[Suit]:
        """The suit worth most. In a race, that of a marafona, or else the likeliest to win it."""
        goals = race_to_go_out(view)
        if goals is None:
            values = yield from self.trumps_values(view)
            return max(values, key=values.__getitem__)
        ledger, merits = self.ledger_of(view), {}
        for suit in SUITS:
            ledger[book.TRUMPS] = book.suit_mask(10 * suit)
            judgement = yield from self.judge(view, ledger, goals)
            merits[suit] = manners.marafona_worth(mask_of(view.hand), suit), judgement.value
        return max(merits, key=merits.__getitem__)

    def values(self, view: View) -> Thinking[dict[Card, float]]:
        view.check_turn()
        ledger = self.ledger_of(view)
        if len(view.hand) == 1 and len(view.trick) == 3:
            book.record_play(ledger, view.hand[0], book.SILENCE)
            return {view.hand[0]: float(book.final_points(ledger, view.seat))}
        ledger[book.STAKES] = FOR_POINTS
        judgement = yield from self.judge(view, ledger)
        sides, taken = len(view.thirds), view.thirds[view.variant.side_of(view.seat)]
        even = DEAL_POINTS / sides + (taken - sum(view.thirds) / sides) / 3
        sign = -1 if view.variant.lowest_wins else 1
        least, most = _limits(view)
        return {
            card: float(max(least, min(even + sign * (judgement.value + gain) / ONE, most)))
            for card, gain in self._gains(view, ledger, judgement).items()
        }

    def trumps_values(self, view: View) -> Thinking[dict[Suit, float]]:
        if not view.must_name_trumps:
            raise ValueError(f"seat {view.seat} is not to name trumps")
        ledger, values = self.ledger_of(view), {}
        ledger[book.STAKES] = FOR_POINTS
        for suit in SUITS:
            ledger[book.TRUMPS] = book.suit_mask(10 * suit)
            points = DEAL_POINTS / 2 + (yield from self.judge(view, ledger)).value / ONE
            bonus = manners.marafona_worth(mask_of(view.hand), suit)
            values[suit] = max(0.0, min(points, DEAL_POINTS)) + bonus
        return values

    def ledger_of(self, view: View) -> Ledger:
        return book.ledger_of(view)

    def _features(self, view: View, ledger: Ledger) -> tuple[list[int], list[list[int]]]:
        known, found = ledger[book.SHOWN : book.SHOWN + 4], [0] * features.MOST_FEATURES
        known[view.seat] = mask_of(view.hand)
        of_suits = [found[: features.suit_features(ledger, known, suit, found)] for suit in SUITS]
        return found[: features.deal_features(ledger, known, found)], of_suits

    def _judgement(self, view: View, ledger: Ledger, outputs: Outputs) -> Judgement:
        """Each card has a logit in silence, and one with its honest signal if it has one."""
        hand, logits, advantages = mask_of(view.hand), {}, {}
        for card in view.legal:
            row, place = outputs[card // 10], book.place_of(ledger, card)
            advantages[card] = of_card(outputs, ADVANTAGE, card, place)
            logits[Move(card)] = silent = of_card(outputs, POLICY, card, place)
            if word := manners.honest_word(ledger, hand, card):
                spoken = row[SPEAKING + word - 1] + row[SPEAKING + 3 + min(place, 4)]
                logits[Move(card, book.WORDS[word])] = silent + spoken
        return Judgement(logits, advantages, pooled(outputs, VALUE))

    def choose(self, logits: dict[Move, int], rng: Random) -> Move:
        """The likeliest, so that the same view always gets the same move."""
        return max(logits, key=logits.__getitem__)

    def _gains(self, view: View, ledger: Ledger, judgement: Judgement) -> dict[Card, float]:
        dutiful, logits = manners.dutiful_cards(ledger, mask_of(view.hand)), judgement.logits
        moves = [move for move in logits if dutiful >> move.card & 1]
        best = max(moves, key=logits.__getitem__)
        gains = {
            card: gain - self.shunned_cost * max(0, logits[Move(best.card)] - logits[Move(card)])
            for card, gain in judgement.advantages.items()
        }
        odds = [(math.exp((logits[move] - logits[best]) / ONE), move.card) for move in moves]
        usual = sum(share * gains[card] for share, card in odds) / sum(share for share, _ in odds)
        return {card: gain - usual for card, gain in gains.items()}


def _limits(view: View) -> tuple[int, int]:
    """The fewest and the most points with which the mover's side can still end."""
    whole = [thirds // 3 for thirds in view.thirds]
    mine = whole[view.variant.side_of(view.seat)]
    others = sum(whole) - mine
    cappotto_is_on = view.variant.lowest_wins and sum(map(bool, whole)) < 2
    return (0, DEAL_POINTS) if cappotto_is_on else (mine, DEAL_POINTS - others)
