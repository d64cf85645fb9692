"""A stranger for the game for two, so that the network does not count on a copy of itself.

It is a small network that has learnt what each card is worth if the rest is played at random.
"""

import numpy as np

from tressette_core.ai.two import features as f
from tressette_core.ai.two.features import ADVANTAGE, POLICY
from tressette_core.cards import THIRDS_BY_STRENGTH
from tressette_core.rules import LAST_TRICK_THIRDS
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.loop import study_rate
from tressette_tools.training.luck import next_luck, one_of
from tressette_tools.training.model import Ends, Model, Weights, initial_weights
from tressette_tools.training.optimiser import Optimiser
from tressette_tools.training.two.deals import PLAYS, Deals
from tressette_tools.training.two.learning import add_to_card, of_card, sample, softmax_policy

SIZE = (48, 2)
ENDS = Ends(f.FEATURE_COUNT, ADVANTAGE, f.FEATURE_COUNT, ADVANTAGE)
PLAYOUTS_A_CARD = 4
#: The gap in points that makes a card e times less likely: for a steady player, and a loose one.
LOOSENESS = (0.005, 0.005, 0.06)


@kernel
def _random_ending(ledger: Array, hands: Array, stock: Array, card: int, luck: int) -> float:
    """The points that the mover still takes if it plays `card`, and the rest is at random."""
    me, led = ledger[f.TURN], ledger[f.LED]
    hand, other, seat, thirds, drawn = hands[me], hands[1 - me], me, 0, 0
    while True:
        hand ^= 1 << card
        if led == f.NO_CARD:
            led, hand, other, seat = card, other, hand, 1 - seat
        else:
            if card // 10 != led // 10 or card < led:
                hand, other, seat = other, hand, 1 - seat
            if drawn < len(stock):
                hand, other = hand | 1 << stock[drawn], other | 1 << stock[drawn + 1]
                drawn += 2
            if seat == me:
                thirds += THIRDS_BY_STRENGTH[card % 10] + THIRDS_BY_STRENGTH[led % 10]
            if not hand:
                return (thirds + (LAST_TRICK_THIRDS if seat == me else 0)) / 3
            led = f.NO_CARD
        following = 0 if led == f.NO_CARD else hand & 1023 << led // 10 * 10
        luck = next_luck(luck)
        card = one_of(following or hand, luck / 2**32)


@kernel
def _teach(table: tuple[Array, ...], outputs: Array, gradients: Array, errors: Array) -> None:
    ledgers, hands, legal, places, stocks, lucks = table
    for deal in range(len(ledgers)):
        total, count = 0.0, 0
        for card in range(40):
            if legal[deal, card]:
                errors[card] = of_card(outputs[deal], POLICY, places[deal], card)
                for each in range(PLAYOUTS_A_CARD):
                    stock, luck = stocks[deal, each], lucks[deal, each]
                    points = _random_ending(ledgers[deal], hands[deal], stock, card, luck)
                    errors[card] -= points / PLAYOUTS_A_CARD
                total, count = total + errors[card], count + 1
        for card in range(40):
            if legal[deal, card]:
                add_to_card(
                    gradients[deal], POLICY, places[deal], card, errors[card] - total / count
                )


def chances(naive: Model, deals: Deals, slot: int = 0) -> Array:
    """The chance of each card now, in as many of the first deals as the model has rows."""
    now, count = deals.played, naive.rows[slot]
    deals.show(naive, slot)
    naive.forward(slot)
    logits = naive.outputs[slot] / np.resize(np.array(LOOSENESS, "f4"), count)[:, None, None]
    policy = np.zeros((count, 40), np.float32)
    softmax_policy(logits, deals.legal[now], deals.places[now], policy)
    return policy


def study(batch: int, steps: int, rng: np.random.Generator) -> Weights:
    """Train a naive player, on deals in which it makes two plays in three."""
    weights = initial_weights(*SIZE, rng, ENDS)
    naive, optimiser = Model(weights, batch, PLAYS), Optimiser(weights)
    cards, errors, at_random = np.zeros(batch, np.int64), np.zeros(40), np.full(batch, 1 / 3)
    for step in range(steps):
        deals, gradients = Deals.for_training(batch, rng), np.zeros_like(naive.outputs)
        for play, legal in enumerate(deals.legal):
            sample(chances(naive, deals, play), legal, at_random, rng.random(batch), cards)
            stocks = deals.decks[:, None, 20 + play - play % 2 :].repeat(PLAYOUTS_A_CARD, axis=1)
            luck = rng.permuted(stocks, axis=2), rng.integers(2**32, size=stocks.shape[:2])
            table = (deals.ledgers, deals.hands, legal, deals.places[play], *luck)
            _teach(table, naive.outputs[play], gradients[play], errors)
            deals.play(cards)
        optimiser.step(naive.backward(gradients), study_rate(step, steps), step + 1)
    return weights
