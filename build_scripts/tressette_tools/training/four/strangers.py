"""The other players whom the network meets, so that it does not count on a copy of itself.

The *naive* player says nothing, keeps no manners and reads nothing into anyone's play. It is a
small network that has learnt what each card is worth if the rest of the deal is played at random.
"""

from typing import Any

import numpy as np

from tressette_core.ai.card_sets import count_cards
from tressette_core.ai.four import features, manners
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four.beginner import natural_cards
from tressette_core.ai.four.ledger import final_points, legal_cards, record_play, suit_mask
from tressette_core.variants import VARIANTS
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.four import choices as c
from tressette_tools.training.four.choices import Chooser, add_to_card, of_card
from tressette_tools.training.four.deals import A_WORD, Deals
from tressette_tools.training.loop import study_rate
from tressette_tools.training.luck import next_luck, one_of
from tressette_tools.training.model import Ends, Weights
from tressette_tools.training.optimiser import Optimiser

# Who sits in a seat. QUIET is the learner without its signals. CARELESS is Normal with half its
# cards played at random, and with any signal that the rules allow.
LEARNER, QUIET, NAIVE, NORMAL, CARELESS, KINDS = range(6)
_MIXED = -1
_L, _Q, _V, _N = LEARNER, QUIET, NAIVE, NORMAL
#: The share of the deals that each table gets; then the kinds in a mixed seat.
TABLES_WITH_PARTNERS = {
    (_L, _L, _L, _L): 0.29,
    (_Q, _Q, _Q, _Q): 0.07,
    (_L, _V, _L, _V): 0.15,
    (_L, _V, _V, _V): 0.14,
    (_L, _L, _V, _L): 0.05,
    (_L, _N, _L, _N): 0.03,
    (_L, _N, _N, _N): 0.08,
    (_L, _MIXED, _MIXED, _MIXED): 0.19,
}
#: Two Masters that already understand each other have most to learn from opponents who do not talk.
TABLES_FOR_TUNING = {
    (_L, _L, _L, _L): 0.2,
    (_Q, _Q, _Q, _Q): 0.05,
    (_L, _V, _L, _V): 0.45,
    (_L, _V, _V, _V): 0.14,
    (_L, _N, _N, _N): 0.05,
    (_L, _MIXED, _MIXED, _MIXED): 0.11,
}
#: With trumps, Master is weakest beside a partner who does not know its ways.
TABLES_WITH_TRUMPS = TABLES_FOR_TUNING | {(_L, _V, _L, _V): 0.27, (_L, _V, _V, _V): 0.32}
TABLES_WITHOUT_PARTNERS = {
    (_L, _L, _L, _L): 0.33,
    (_L, _V, _V, _V): 0.27,
    (_L, _V, _L, _V): 0.15,
    (_L, _MIXED, _MIXED, _MIXED): 0.25,
}
MIXTURE = (0.35, 0.2, 0.15, 0.17, 0.13)
NAIVE_SIZE = (48, 2)
#: In pairs, random play is a poor guide to the last five tricks, so NAIVE plays them as QUIET.
NAIVE_PLAYS_IN_PAIRS = 20
PLAYOUTS_A_CARD = 3


def naive_ends(game: str) -> Ends:
    count = features.feature_count(VARIANTS[game])
    return Ends(count, features.ADVANTAGE, count, 32)


def seat_players(game: str, count: int, rng: np.random.Generator, tunes: bool = False) -> Array:
    for_tuning = TABLES_WITH_TRUMPS if VARIANTS[game].has_trumps else TABLES_FOR_TUNING
    with_partners = for_tuning if tunes else TABLES_WITH_PARTNERS
    tables = with_partners if VARIANTS[game].has_partners else TABLES_WITHOUT_PARTNERS
    kinds = np.array(list(tables))[rng.choice(len(tables), count, p=list(tables.values()))]
    return np.where(kinds == _MIXED, rng.choice(KINDS, kinds.shape, p=MIXTURE), kinds)


@kernel
def play_by_rules(ledgers: Array, hands: Array, kinds: Array, dice: Array, moves: Array) -> None:
    """Choose for the movers that are NORMAL or CARELESS, with three dice a deal."""
    for deal in range(len(ledgers)):
        if kinds[deal] < NORMAL:
            continue
        ledger = ledgers[deal]
        hand, careless = hands[deal, ledger[book.TURN]], kinds[deal] == CARELESS
        at_random = careless and dice[deal, 0] < 0.5
        cards = legal_cards(ledger, hand) if at_random else natural_cards(ledger, hand)
        card = one_of(cards, dice[deal, 1])
        word = manners.honest_word(ledger, hand, card)
        if careless and word:
            has_more = count_cards(hand & suit_mask(card)) > 1
            said = book.BUSSO if dice[deal, 2] < 0.25 else book.LISCIO
            word = book.SILENCE if dice[deal, 2] > 0.5 else said if has_more else book.VOLO
        moves[deal] = card + A_WORD * word


@kernel
def _random_ending(ledger: Array, hands: Array, card: int, luck: int, spare: Any) -> int:
    """The mover's points if it plays `card`, and all the rest is played at random."""
    line, held = spare[: book.LEDGER_SIZE], spare[book.LEDGER_SIZE :]
    for index in range(len(line)):
        line[index] = ledger[index]
    for seat in range(4):
        held[seat] = hands[seat]
    while True:
        held[line[book.TURN]] ^= 1 << card
        record_play(line, card, book.SILENCE)
        if line[book.PLAYS] == book.ALL_PLAYS:
            return final_points(line, ledger[book.TURN])
        luck = next_luck(luck)
        card = one_of(legal_cards(line, held[line[book.TURN]]), luck / 2**32)


@kernel
def _teach_naive(
    table: tuple[Array, ...], outputs: Array, gradients: Array, errors: Array, spare: Array
) -> None:
    ledgers, hands, positions, moves, lucks = table
    for row in range(len(positions)):
        deal, count = positions[row, c.DEAL], positions[row, c.MOVE_COUNT]
        sign, mean = 1 if ledgers[deal, book.IN_PAIRS] else -1, 0.0
        for index in range(count):
            move = moves[row, index]
            errors[index] = of_card(outputs[row], features.POLICY, move)
            for luck in lucks[row]:
                points = _random_ending(ledgers[deal], hands[deal], int(move[c.MOVE]), luck, spare)
                errors[index] -= sign * points / PLAYOUTS_A_CARD
            mean += errors[index] / count
        for index in range(count):
            add_to_card(gradients[row], features.POLICY, moves[row, index], errors[index] - mean)


def study(weights: Weights, game: str, batch: int, steps: int, rng: np.random.Generator) -> None:
    """Train the naive player, on deals in which it makes two moves in three."""
    naive, optimiser = Chooser(weights, batch, book.ALL_PLAYS), Optimiser(weights)
    silent, counts = np.zeros(batch, np.bool_), np.zeros(batch, np.int64)
    errors, spare = np.zeros(c.MOST_MOVES), np.zeros(book.LEDGER_SIZE + 4, np.int64)
    for step in range(steps):
        deals = Deals.for_training(game, batch, rng)
        gradients = np.zeros_like(naive.model.outputs)
        for play in range(book.ALL_PLAYS):
            c.count_legal(deals.ledgers, deals.hands, counts, deals.moves)
            asked = np.flatnonzero(counts > 1)
            policies = naive.weigh(deals, asked, silent, play, mannerly=False)
            lucks = rng.integers(2**32, size=(len(asked), PLAYOUTS_A_CARD))
            rows = naive.positions[play, : len(asked)], naive.moves[play]
            table = (deals.ledgers, deals.hands, *rows, lucks)
            _teach_naive(table, naive.model.outputs[play], gradients[play], errors, spare)
            naive.make(deals, policies.argmax(axis=1), play)
            kinds = np.where(rng.random(batch) < 1 / 3, CARELESS, NAIVE)
            play_by_rules(deals.ledgers, deals.hands, kinds, rng.random((batch, 3)), deals.moves)
            deals.play()
        optimiser.step(naive.model.backward(gradients), study_rate(step, steps), step + 1)
