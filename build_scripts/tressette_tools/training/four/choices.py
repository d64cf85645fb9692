"""A network at the table: the moves open to it at each play, and how likely it is to make them."""

import math
from typing import Any

import numpy as np

from tressette_core.ai.card_sets import count_cards
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four import manners
from tressette_core.ai.four.features import POLICY, SPEAKING, deal_features, suit_features
from tressette_core.ai.four.ledger import legal_cards, place_of, side_thirds
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.four.deals import A_WORD, Deals
from tressette_tools.training.model import Model, Weights

MOST_MOVES = 20
# The columns of a move, and those of a position. The last two have an entry a seat from the mover.
MOVE, PLACE, DUTIFUL, COURTESY = range(4)
DEAL, MOVER, MOVE_COUNT, TAKEN, THIRDS, HANDS, POSITION_SIZE = 0, 1, 2, 3, 4, 8, 12
#: What a signal is paid, in hundredths of a point, as the courtesies are.
SPOKEN = 2


@kernel
def of_card(outputs: Array, first: int, move: Array) -> float:
    card = move[MOVE] % A_WORD
    return float(
        outputs[card // 10, first + card % 10] + outputs[card // 10, first + 10 + move[PLACE]]
    )


@kernel
def add_to_card(gradients: Array, first: int, move: Array, gradient: float) -> None:
    card = move[MOVE] % A_WORD
    gradients[card // 10, first + card % 10] += gradient
    gradients[card // 10, first + 10 + move[PLACE]] += gradient


@kernel
def of_move(outputs: Array, move: Array) -> float:
    total, word, suit = (
        of_card(outputs, POLICY, move),
        move[MOVE] // A_WORD,
        move[MOVE] % A_WORD // 10,
    )
    if word:
        total += (
            outputs[suit, SPEAKING + word - 1] + outputs[suit, SPEAKING + 3 + min(move[PLACE], 4)]
        )
    return total


@kernel
def add_to_move(gradients: Array, move: Array, gradient: float) -> None:
    add_to_card(gradients, POLICY, move, gradient)
    word, suit = move[MOVE] // A_WORD, move[MOVE] % A_WORD // 10
    if word:
        gradients[suit, SPEAKING + word - 1] += gradient
        gradients[suit, SPEAKING + 3 + min(move[PLACE], 4)] += gradient


@kernel
def count_legal(ledgers: Array, hands: Array, counts: Array, moves: Array) -> None:
    """Count each mover's legal cards, and make the lowest its move until it chooses."""
    for deal in range(len(ledgers)):
        legal = legal_cards(ledgers[deal], hands[deal, ledgers[deal, book.TURN]])
        counts[deal], moves[deal] = count_cards(legal), count_cards((legal & -legal) - 1)


@kernel
def encode(
    ledgers: Array,
    hands: Array,
    asked: Array,
    peeking: bool,
    known: Any,
    found: Array,
    counts: Array,
) -> None:
    for row in range(len(asked)):
        ledger, held = ledgers[asked[row]], hands[asked[row]]
        me = ledger[book.TURN]
        for seat in range(4):
            known[seat] = held[seat] if peeking or seat == me else ledger[book.SHOWN + seat]
        for suit in range(4):
            counts[row, suit] = suit_features(ledger, known, suit, found[row, suit])
        counts[row, 4] = deal_features(ledger, known, found[row, 4])


@kernel
def _list_moves(
    ledgers: Array, hands: Array, asked: Array, speaks: Array, positions: Array, moves: Array
) -> None:
    for row in range(len(asked)):
        deal = asked[row]
        ledger, position = ledgers[deal], positions[row]
        me = ledger[book.TURN]
        hand = hands[deal, me]
        legal, dutiful = legal_cards(ledger, hand), manners.dutiful_cards(ledger, hand)
        generous, readable = (
            manners.generous_cards(ledger, hand),
            manners.readable_cards(ledger, hand),
        )
        count = 0
        while legal:
            card = count_cards((legal & -legal) - 1)
            legal &= legal - 1
            word = manners.honest_word(ledger, hand, card) if speaks[deal] else book.SILENCE
            courtesy = manners.courtesy(generous, readable, card)
            for spoken in range(2 if word else 1):
                move = moves[row, count]
                move[MOVE], move[PLACE] = card + A_WORD * word * spoken, place_of(ledger, card)
                move[DUTIFUL], move[COURTESY] = dutiful >> card & 1, courtesy + SPOKEN * spoken
                count += 1
        position[DEAL], position[MOVER], position[MOVE_COUNT] = deal, me, count
        for steps in range(4):
            position[THIRDS + steps] = side_thirds(ledger, (me + steps) % 4)
            position[HANDS + steps] = hands[deal, (me + steps) % 4]


@kernel
def _softmax(
    outputs: Array, positions: Array, moves: Array, mannerly: bool, policies: Array
) -> None:
    for row in range(len(positions)):
        policy, count = policies[row], positions[row, MOVE_COUNT]
        best, total = -1e9, 0.0
        for index in range(count):
            allowed = moves[row, index, DUTIFUL] or not mannerly
            policy[index] = of_move(outputs[row], moves[row, index]) if allowed else -1e9
            best = max(best, policy[index])
        for index in range(count):
            allowed = policy[index] > -1e8
            policy[index] = math.exp(max(policy[index] - best, -25.0)) if allowed else 0.0
            total += policy[index]
        for index in range(MOST_MOVES):
            policy[index] = policy[index] / total if index < count else 0.0


class Chooser:
    """Keeps a row for each position that it is shown, in a slot for each play."""

    def __init__(self, weights: Weights, deals: int, slots: int = 1, races: bool = False) -> None:
        self._races = races
        self.model = Model(weights, deals, slots)
        self.positions = np.zeros((slots, deals, POSITION_SIZE), np.int64)
        self.moves = np.zeros((slots, deals, MOST_MOVES, 4), np.int16)
        self.policies = np.zeros((slots, deals, MOST_MOVES), np.float32)

    def weigh(
        self, deals: Deals, asked: Array, speaks: Array, slot: int, mannerly: bool = True
    ) -> Array:
        """The chance of each move, in the deals that are listed in `asked`."""
        show(self.model, deals, asked, slot, peeking=False)
        if self._races:
            deals.tell_race(self.model, asked, slot)
        self.model.forward(slot)
        positions, moves = self.positions[slot, : len(asked)], self.moves[slot]
        _list_moves(deals.ledgers, deals.hands, asked, speaks, positions, moves)
        _softmax(self.model.outputs[slot], positions, moves, mannerly, self.policies[slot])
        return self.policies[slot, : len(asked)]

    def make(self, deals: Deals, taken: Array, slot: int) -> None:
        """Settle on one of the moves of each row."""
        rows = np.arange(len(taken))
        self.positions[slot, rows, TAKEN] = taken
        deals.moves[self.positions[slot, rows, DEAL]] = self.moves[slot, rows, taken, MOVE]

    def make_best(self, deals: Deals, asked: Array, mannerly: bool = True) -> None:
        """Move as Master does, or else in silence and with no duties."""
        speaks = np.full(len(deals.moves), mannerly)
        self.make(deals, self.weigh(deals, asked, speaks, 0, mannerly).argmax(axis=1), 0)


def show(model: Model, deals: Deals, asked: Array, slot: int, peeking: bool) -> None:
    """Put what each mover knows, or with `peeking` all four hands, into a slot of the model."""
    model.rows[slot] = len(asked)
    known = np.zeros(4, np.int64)
    encode(deals.ledgers, deals.hands, asked, peeking, known, model.found[slot], model.counts[slot])
