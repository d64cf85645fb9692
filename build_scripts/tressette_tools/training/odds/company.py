"""Deals played among varied players, so that the odds do not count on one player's habits.

The yardsticks are not among them, and so can measure the odds among strangers.
"""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from tressette_core.ai.card_sets import count_cards
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four.ledger import above, legal_cards, suit_mask
from tressette_core.ai.two import features as for_two
from tressette_core.cards import ACE, THIRDS_BY_STRENGTH
from tressette_core.rules import FOUR_OF_COINS
from tressette_core.variants import VARIANTS
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.four import strangers
from tressette_tools.training.four.choices import Chooser, count_legal
from tressette_tools.training.four.deals import A_WORD, Deals
from tressette_tools.training.luck import one_of
from tressette_tools.training.model import Model, initial_weights
from tressette_tools.training.two import deals as deals_for_two
from tressette_tools.training.two import naive
from tressette_tools.training.two.duel import as_shipped
from tressette_tools.training.two.learning import sample
from tressette_tools.training.weights import read_weights, shipped_path

# Who sits in a seat. LOOSE is a Master that strays from its favourite card, and NAIVE values cards
# by random playouts. Either may signal or not, and has a habit of its own among equal cards.
MASTER, LOOSE, NAIVE, NORMAL, CARELESS = range(5)
MIXTURE = (0.27, 0.15, 0.28, 0.2, 0.1)
#: The share of the deals in which all the seats are alike, the partners are, and none are.
TABLES = (0.5, 0.25, 0.25)
LOWEST, HIGHEST, ANY, AS_IT_COMES = range(4)
HABITS = (0.3, 0.1, 0.45, 0.15)
TALKING_SHARE, SILENT_SHARE, FOUR_LEADS_SHARE = 0.3, 0.08, 0.5
STUDY_STEPS, STUDY_BATCH = 120, 128


class Played(NamedTuple):
    """A batch of deals. `hands` and `shown` are by play, deal and seat, as before that play."""

    leaders: Array
    moves: Array  # by play and deal
    hands: Array
    shown: Array
    trumps: Array
    is_silent: Array
    has_accusi: Array


def _seated(shares: tuple[float, ...], tables: Array, rng: np.random.Generator) -> Array:
    """A lot for each deal and seat, which seats that are alike share."""
    lots = rng.choice(len(shares), (len(tables), 4), p=shares)
    return np.take_along_axis(lots, np.arange(4) % 2 ** tables[:, None], axis=1)


@kernel
def _among_equals(moves: Array, legal: Array, live: Array, habits: Array, dice: Array) -> None:
    """Change each card for one that wins and scores alike, as its player's habit has it."""
    for deal in range(len(moves)):
        card, equals = moves[deal] % A_WORD, 0
        if habits[deal] == AS_IT_COMES:
            continue
        for other in range(card // 10 * 10, card // 10 * 10 + 10):
            between = (above(card) ^ above(other)) & live[deal] & ~legal[deal]
            if not between and THIRDS_BY_STRENGTH[other % 10] == THIRDS_BY_STRENGTH[card % 10]:
                equals |= legal[deal] & 1 << other
        die = 0.0 if habits[deal] == LOWEST else 0.99 if habits[deal] == HIGHEST else dice[deal]
        moves[deal] += one_of(equals, die) - card


@kernel
def _survey(ledgers: Array, hands: Array, legal: Array, live: Array) -> None:
    for deal in range(len(ledgers)):
        ledger = ledgers[deal]
        legal[deal] = legal_cards(ledger, hands[deal, ledger[book.TURN]])
        live[deal] = ~ledger[book.GONE] | ledger[book.TABLE]


class CompanyOfFour:
    def __init__(self, game: str, batch: int, rng: np.random.Generator, study_steps: int) -> None:
        self._game, self._batch = game, batch
        self._master = Chooser(read_weights(shipped_path(game), game), batch)
        weights = initial_weights(*strangers.NAIVE_SIZE, rng, strangers.naive_ends(game))
        strangers.study(weights, game, STUDY_BATCH, study_steps, rng)
        self._naive = Chooser(weights, batch)

    def play(self, rng: np.random.Generator) -> Played:
        batch = self._batch
        deals, tables = Deals.for_training(self._game, batch, rng), rng.choice(3, batch, p=TABLES)
        ledgers, leaders = deals.ledgers, deals.ledgers[:, book.TURN].copy()
        ledgers[:, book.IS_SILENT] = ledgers[:, book.IN_PAIRS] & (rng.random(batch) < SILENT_SHARE)
        kinds, habits = _seated(MIXTURE, tables, rng), _seated(HABITS, tables, rng)
        talks = _seated((1 - TALKING_SHARE, TALKING_SHARE), tables, rng) | (kinds == MASTER)
        habits[(kinds != LOOSE) & (kinds != NAIVE)] = AS_IT_COMES
        four = deals.hands & 1 << FOUR_OF_COINS & -(np.arange(4) == leaders[:, None]).astype(int)
        four *= rng.random((batch, 1)) < FOUR_LEADS_SHARE
        moves, hands, shown = [], [], []
        for _ in range(book.ALL_PLAYS):
            hands.append(deals.hands.copy())
            shown.append(ledgers[:, book.SHOWN : book.SHOWN + 4] | four)
            self._choose(deals, map(deals.of_movers, (kinds, talks, habits)), rng)
            moves.append(deals.moves.copy())
            deals.play()
        settings = (ledgers[:, each].copy() for each in (book.TRUMPS, book.IS_SILENT, book.ACCUSI))
        return Played(leaders, np.array(moves), np.array(hands), np.array(shown), *settings)

    def _choose(self, deals: Deals, movers: Iterable[Array], rng: np.random.Generator) -> None:
        kinds, talks, habits = movers
        ledgers, counts = deals.ledgers, np.zeros_like(kinds)
        if VARIANTS[self._game].has_partners and deals.played >= strangers.NAIVE_PLAYS_IN_PAIRS:
            kinds = np.where((kinds == NAIVE) & (rng.random(len(kinds)) < 0.5), LOOSE, kinds)
        count_legal(ledgers, deals.hands, counts, deals.moves)
        by_rules = np.where(kinds == CARELESS, strangers.CARELESS, strangers.NORMAL)
        by_rules[kinds < NORMAL] = strangers.LEARNER
        dice = rng.random((len(kinds), 4))
        strangers.play_by_rules(ledgers, deals.hands, by_rules, dice, deals.moves)
        for chooser, kind, looseness in (
            (self._master, MASTER, 0.0),
            (self._master, LOOSE, 1.5),
            (self._naive, NAIVE, 0.02),
        ):
            asked = np.flatnonzero((kinds == kind) & (counts > 1))
            policies = chooser.weigh(deals, asked, talks > 0, 0, mannerly=kind == MASTER)
            merits = np.log(np.where(policies > 0, policies, 1e-38))
            if looseness:
                merits += looseness * rng.gumbel(size=merits.shape)
            chooser.make(deals, merits.argmax(axis=1), 0)
        legal, live = np.zeros_like(kinds), np.zeros_like(kinds)
        _survey(ledgers, deals.hands, legal, live)
        _among_equals(deals.moves, legal, live, habits, dice[:, 3].copy())


@kernel
def natural_for_two(ledger: Array, hand: int) -> int:
    """The cards among which Normal draws lots, while there is a stock."""
    them, led = 1 - ledger[for_two.TURN], ledger[for_two.LED]
    threats = ~(hand | ledger[for_two.PLAYED] | ledger[for_two.PLAYED + 1])
    face_up = ledger[for_two.SHOWN + them] & threats
    for suit in range(4):
        if ledger[for_two.VOIDS + them] >> suit & 1 or count_cards(face_up) == 10:
            threats &= face_up | ~suit_mask(10 * suit)
    following = 0 if led == for_two.NO_CARD else hand & suit_mask(led)
    best, cards = 1000, 0
    for card in range(40):
        if (following if following else hand) >> card & 1:
            strength, worth = card % 10, THIRDS_BY_STRENGTH[card % 10]
            order = 100 + 10 * worth + strength
            if led == for_two.NO_CARD:
                order = order if above(card) & threats else strength - 10 * worth
            elif above(led) >> card & 1 and (
                THIRDS_BY_STRENGTH[led % 10] or (worth and strength <= ACE)
            ):
                order = 0 if strength == ACE else 10 + strength
            if order <= best:
                best, cards = order, (cards if order == best else 0) | 1 << card
    return cards


@kernel
def _play_as_normal(ledgers: Array, hands: Array, asked: Array, dice: Array, cards: Array) -> None:
    for deal in asked:
        natural = natural_for_two(ledgers[deal], hands[deal, ledgers[deal, for_two.TURN]])
        cards[deal] = one_of(natural, dice[deal])


class CompanyOfTwo:
    def __init__(self, game: str, batch: int, rng: np.random.Generator, study_steps: int) -> None:
        self._batch = batch
        self._master = Model(read_weights(shipped_path(game), game), batch, 1)
        self._naive = Model(naive.study(STUDY_BATCH, study_steps, rng), batch, 1)

    def play(self, rng: np.random.Generator) -> Played:
        batch = self._batch
        deals = deals_for_two.Deals.for_training(batch, rng)
        tables, rows = rng.choice(3, batch, p=TABLES), np.arange(batch)
        kinds, habits = _seated(MIXTURE, tables, rng), _seated(HABITS, tables, rng)
        habits[(kinds != LOOSE) & (kinds != NAIVE)] = AS_IT_COMES
        hands, shown = [], []
        for movers in deals.movers:
            hands.append(deals.hands.copy())
            shown.append(deals.ledgers[:, for_two.SHOWN : for_two.SHOWN + 2].copy())
            deals.play(self._choose(deals, kinds[rows, movers], habits[rows, movers], rng))
        nothing, accusi = np.zeros(batch, np.int64), deals.ledgers[:, for_two.ACCUSI].copy()
        told = deals.movers[0], deals.cards, np.array(hands), np.array(shown)
        return Played(*told, nothing, nothing, accusi)

    def _choose(
        self, deals: deals_for_two.Deals, kinds: Array, habits: Array, rng: np.random.Generator
    ) -> Array:
        ledgers, legal, cards = deals.ledgers, deals.legal[deals.played], np.zeros_like(kinds)
        dice = rng.random((4, len(kinds)))
        skilled = as_shipped(self._master, deals)
        policy = np.where(kinds[:, None] == NAIVE, naive.chances(self._naive, deals), skilled)
        at_random = np.array([0, 0.15, 0, 0, 1])[kinds]
        sample(policy, legal, at_random, dice[0], cards)
        by_rules = np.flatnonzero((kinds == NORMAL) | ((kinds == CARELESS) & (dice[1] < 0.5)))
        _play_as_normal(ledgers, deals.hands, by_rules, dice[2], cards)
        led = ledgers[:, for_two.LED]
        live = ~(ledgers[:, for_two.PLAYED] | ledgers[:, for_two.PLAYED + 1])
        live |= np.where(led == for_two.NO_CARD, 0, 1 << np.maximum(led, 0))
        _among_equals(cards, legal @ (1 << np.arange(40)), live, habits, dice[3])
        return cards
