"""A batch of deals, played in step through the ten tricks that have a stock."""

import numpy as np

from tressette_core.ai.card_sets import mask_of
from tressette_core.ai.network.stakes import LAST_DEAL
from tressette_core.ai.two import features as f
from tressette_core.ai.two.features import deal_features, place_of, record_play, suit_features
from tressette_core.cards import THIRDS_BY_STRENGTH
from tressette_core.rules import DEAL_POINTS, Rules, declarations
from tressette_core.variants import TWO
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.luck import STAKES_SHARES, any_rules, shuffled
from tressette_tools.training.model import Model
from tressette_tools.training.race import Race
from tressette_tools.training.two.solver import Solver

PLAYS = 20
# The share of a seat's cards played at random. The coach must value bad cards and the positions
# that they lead to, so every seat explores a little and a few are careless.
EXPLORATION, CARELESS_EXPLORATION, CARELESS_SHARE = 0.025, 0.5, 0.04


@kernel
def _encode(ledgers: Array, hands: Array, peeking: bool, found: Array, counts: Array) -> None:
    for deal in range(len(found)):
        ledger = ledgers[deal]
        me = ledger[f.TURN]
        hand = hands[deal, me]
        peek = hands[deal, 1 - me] & ~ledger[f.SHOWN + 1 - me] if peeking else 0
        for suit in range(4):
            counts[deal, suit] = suit_features(ledger, hand, peek, suit, found[deal, suit])
        counts[deal, 4] = deal_features(ledger, hand, found[deal, 4])


@kernel
def _survey(ledgers: Array, hands: Array, legal: Array, hidden: Array, places: Array) -> None:
    for deal in range(len(ledgers)):
        ledger = ledgers[deal]
        me, led = ledger[f.TURN], ledger[f.LED]
        playable = hands[deal, me]
        if led != f.NO_CARD and playable & 1023 << led // 10 * 10:
            playable &= 1023 << led // 10 * 10
        face_down = hands[deal, 1 - me] & ~ledger[f.SHOWN + 1 - me]
        live = ~(ledger[f.PLAYED] | ledger[f.PLAYED + 1])
        for card in range(40):
            legal[deal, card] = playable >> card & 1
            hidden[deal, card] = face_down >> card & 1
            places[deal, card] = place_of(ledger, card) if live >> card & 1 else 0


@kernel
def _play(ledgers: Array, hands: Array, decks: Array, cards: Array) -> None:
    for deal in range(len(ledgers)):
        ledger = ledgers[deal]
        hands[deal, ledger[f.TURN]] ^= 1 << cards[deal]
        record_play(ledger, cards[deal])
        if ledger[f.LED] == f.NO_CARD:
            for steps in range(2):
                seat, drawn = ledger[f.TURN] ^ steps, decks[deal, 18 + ledger[f.PLAYS] + steps]
                hands[deal, seat] |= 1 << drawn
                ledger[f.SHOWN + seat] |= 1 << drawn


class Deals:
    def __init__(self, decks: Array, leaders: Array, rules: list[Rules]) -> None:
        count = len(decks)
        self.decks = decks
        self.hands = (1 << decks[:, :20].reshape(count, 2, 10)).sum(axis=2)
        self.ledgers = np.zeros((count, f.LEDGER_SIZE), np.int64)
        self.ledgers[:, f.TURN], self.ledgers[:, f.LED] = leaders, f.NO_CARD
        self.ledgers[:, f.ACCUSI] = [each.accusi for each in rules]
        tops = (decks[:, :20].reshape(count, 2, 10) % 10 >= 7).sum(axis=2)
        for deal, seat in np.argwhere((tops >= 3) & (self.ledgers[:, f.ACCUSI, None] > 0)):
            dealt = set(decks[deal, 10 * seat : 10 * seat + 10].tolist())
            for declaration in declarations(dealt, rules[deal]):
                self.ledgers[deal, f.SHOWN + seat] |= mask_of(declaration.cards)
        self.explorations = np.zeros((count, 2))
        # What stood before each play.
        self.movers = np.zeros((PLAYS, count), np.int64)
        self.thirds = np.zeros((PLAYS, count, 2), np.int64)
        self.legal = np.zeros((PLAYS, count, 40), np.bool_)
        self.hidden = np.zeros((PLAYS, count, 40), np.bool_)
        self.places = np.zeros((PLAYS, count, 40), np.uint8)
        self.cards = np.zeros((PLAYS, count), np.int64)
        self.played = 0
        self.race: Race | None = None
        #: How many of each deal's plays came before a side was out.
        self.lengths = np.full(count, PLAYS)
        self._note_position()

    @classmethod
    def for_training(cls, count: int, rng: np.random.Generator) -> "Deals":
        """Deals under every rule, and at every stage of a match."""
        rules = any_rules(TWO.name, count, rng)
        deals = cls(shuffled(count, rng), rng.integers(2, size=count), rules)
        deals.ledgers[:, f.STAKES] = rng.choice(3, count, p=STAKES_SHARES)
        deals.ledgers[:, f.MARGIN] = np.rint(rng.normal(0, 5, count))
        careless = rng.random((count, 2)) < CARELESS_SHARE
        deals.explorations = np.where(careless, CARELESS_EXPLORATION, EXPLORATION)
        return deals

    def make_race(self, rng: np.random.Generator) -> None:
        self.race = Race(len(self.decks), rng)
        self.ledgers[:, f.STAKES], self.ledgers[:, f.MARGIN] = LAST_DEAL, self.race.margins

    def tell_race(self, model: Model, slot: int) -> None:
        """Add to what `show` has put into a slot."""
        if self.race:
            now, led = self.played, self.ledgers[:, f.LED]
            pots = np.where(led == f.NO_CARD, 0, np.take(THIRDS_BY_STRENGTH, led % 10))
            table = self.movers[now], self.thirds[now], pots
            self.race.tell(model, slot, f.FEATURE_COUNT, np.arange(len(led)), table)

    def _note_position(self) -> None:
        now = self.played
        self.movers[now] = self.ledgers[:, f.TURN]
        self.thirds[now] = self.ledgers[:, f.THIRDS : f.THIRDS + 2]
        _survey(self.ledgers, self.hands, self.legal[now], self.hidden[now], self.places[now])

    def show(self, model: Model, slot: int, peeking: bool = False) -> None:
        """Put what each mover knows, or with `peeking` both hands, into a slot of the model."""
        _encode(self.ledgers, self.hands, peeking, model.found[slot], model.counts[slot])

    def play(self, cards: Array) -> None:
        self.cards[self.played] = cards
        _play(self.ledgers, self.hands, self.decks, self.cards[self.played])
        self.played += 1
        if self.race and self.played % 2 == 0:
            self.lengths[self.race.is_on] = self.played
            self.race.note_trick(self.ledgers[:, f.TURN], self.ledgers[:, f.THIRDS : f.THIRDS + 2])
        if self.played < PLAYS:
            self._note_position()

    def points(self, solver: Solver, guess: Array) -> Array:
        """Seat 0's points once the stock is empty and the rest is played perfectly."""
        leaders, rows = self.ledgers[:, f.TURN], np.arange(len(self.decks))
        hands = np.stack([self.hands[rows, leaders], self.hands[rows, 1 - leaders]], axis=1)
        taken = self.ledgers[rows, f.THIRDS + leaders]
        points = solver.points(hands, taken, np.where(leaders, DEAL_POINTS - guess, guess) + 0.5)
        return np.where(leaders, DEAL_POINTS - points, points)

    def finish_race(self, solver: Solver, race: Race) -> None:
        """Settle by perfect play the races that outlast the stock."""
        rows = np.flatnonzero(race.is_on)
        leaders = self.ledgers[rows, f.TURN]
        hands = np.stack([self.hands[rows, leaders], self.hands[rows, 1 - leaders]], axis=1)
        needs = race.goals[rows, leaders] - self.ledgers[rows, f.THIRDS + leaders]
        slacks = 3 * (DEAL_POINTS + 1) - race.goals[rows].sum(axis=1)
        wins = solver.leader_goes_out(hands, needs, slacks)
        race.winners[rows] = np.where(wins, leaders, 1 - leaders)
