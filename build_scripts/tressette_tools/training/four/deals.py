"""A batch of deals for four, played in step."""

import numpy as np

from tressette_core.ai.card_sets import mask_of
from tressette_core.ai.four import features
from tressette_core.ai.four import ledger as book
from tressette_core.ai.four.ledger import final_points, record_play
from tressette_core.ai.network.stakes import LAST_DEAL
from tressette_core.cards import ACE
from tressette_core.rules import TOP_RANKS, Rules, declarations
from tressette_core.variants import VARIANTS, variant_of
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.luck import STAKES_SHARES, any_rules, shuffled
from tressette_tools.training.model import Model
from tressette_tools.training.race import Race

#: A move is a card, plus this times the word said with it.
A_WORD = 40
NEAR_THE_END_SHARE = 0.2  # a perdere
#: What each card adds to its suit's claim to be trumps. Master learns what every suit is worth, so
#: the claims are blurred, and in a few deals the suit is any at all.
CLAIMS = np.array([1, 1, 1, 1, 1.05, 1.1, 1.15, 1.4, 1.55, 1.8])
CLAIM_BLUR, ANY_TRUMPS_SHARE = 0.3, 0.06


@kernel
def _play(ledgers: Array, hands: Array, moves: Array) -> None:
    for deal in range(len(ledgers)):
        card = moves[deal] % A_WORD
        hands[deal, ledgers[deal, book.TURN]] ^= 1 << card
        record_play(ledgers[deal], card, moves[deal] // A_WORD)


@kernel
def _score(ledgers: Array, points: Array) -> None:
    for deal in range(len(ledgers)):
        for seat in range(4):
            points[deal, seat] = final_points(ledgers[deal], seat)


class Deals:
    def __init__(self, decks: Array, leaders: Array, rules: list[Rules]) -> None:
        count = len(decks)
        dealt = decks.reshape(count, 4, 10)
        self.hands = (1 << dealt).sum(axis=2)
        self.ledgers = np.zeros((count, book.LEDGER_SIZE), np.int64)
        self.ledgers[:, book.TURN] = self.ledgers[:, book.NAMER] = leaders
        self.ledgers[:, book.IN_PAIRS] = [variant_of(each).has_partners for each in rules]
        self.ledgers[:, book.ACCUSI] = [each.accusi for each in rules]
        self._declared = np.zeros((count, 4), np.int64)
        self._declared_margin = np.zeros(count, np.int64)
        tops = self.hands[..., None, None] >> np.arange(40).reshape(4, 10)[:, ACE:] & 1
        declares = (tops.sum(axis=2) >= 3).any(axis=2) | tops.all(axis=3).any(axis=2)
        for deal, seat in np.argwhere(declares & (self.ledgers[:, book.ACCUSI, None] > 0)):
            for declaration in declarations(set(dealt[deal, seat].tolist()), rules[deal]):
                self._declared[deal, seat] |= mask_of(declaration.cards)
                self._declared_margin[deal] += declaration.points * (1 - 2 * (seat % 2))
        #: The move that each deal is about to get.
        self.moves = np.zeros(count, np.int64)
        self.played = 0
        self.race: Race | None = None
        self._variant = variant_of(rules[0])
        if self._variant.has_trumps:
            self.name_trumps(self._claims().argmax(axis=1))

    def _claims(self) -> Array:
        held = self.of_movers(self.hands)[:, None, None] >> np.arange(40).reshape(4, 10) & 1
        return np.asarray(held @ CLAIMS + held[..., ACE:].all(axis=2))

    def name_trumps(self, suits: Array) -> None:
        self.ledgers[:, book.TRUMPS] = 1023 << 10 * suits

    @classmethod
    def for_training(cls, game: str, count: int, rng: np.random.Generator) -> "Deals":
        """Deals under every rule, and at every stage of a match."""
        rules = any_rules(game, count, rng)
        deals = cls(shuffled(count, rng), rng.integers(4, size=count), rules)
        if VARIANTS[game].has_trumps:
            claims = deals._claims() * (rng.random((count, 1)) > ANY_TRUMPS_SHARE)
            deals.name_trumps((claims + rng.gumbel(0, CLAIM_BLUR, claims.shape)).argmax(axis=1))
        if VARIANTS[game].has_partners:
            deals.ledgers[:, book.STAKES] = rng.choice(3, count, p=STAKES_SHARES)
            deals.ledgers[:, book.MARGIN] = np.rint(rng.normal(0, 7, count))
        else:
            deals.ledgers[:, book.STAKES] = rng.random(count) < NEAR_THE_END_SHARE
            scores = np.rint(rng.normal(0, 4.5, (count, 4)))
            least = rng.integers(1, book.NEAR_THE_END + 1, (count, 1))
            to_go = least + scores.max(axis=1, keepdims=True) - scores
            deals.ledgers[:, book.TO_GO : book.TO_GO + 4] = to_go
        return deals

    def make_race(self, rng: np.random.Generator) -> None:
        """The goals count the accusi from the start, so these no longer move the score."""
        self.race = Race(len(self.moves), rng)
        self.ledgers[:, book.STAKES], self.ledgers[:, book.MARGIN] = LAST_DEAL, self.race.margins
        self._declared_margin[:] = 0

    def tell_race(self, model: Model, asked: Array, slot: int) -> None:
        if self.race:
            table = self.ledgers[:, book.TURN] % 2, self._side_thirds(), self.ledgers[:, book.POT]
            self.race.tell(model, slot, features.feature_count(self._variant), asked, table)

    def _side_thirds(self) -> Array:
        by_seat = self.ledgers[:, book.THIRDS : book.THIRDS + 4]
        return np.asarray(by_seat[:, :2] + by_seat[:, 2:])

    def of_movers(self, by_seat: Array) -> Array:
        """From an entry a deal and seat, those of the seats to move."""
        return np.asarray(by_seat[np.arange(len(by_seat)), self.ledgers[:, book.TURN]])

    def play(self) -> None:
        if not self.played and self._variant.has_trumps:
            self._show_marafone()
        _play(self.ledgers, self.hands, self.moves)
        self.played += 1
        if self.race and self.played % 4 == 0:
            self.race.note_trick(self.ledgers[:, book.TURN] % 2, self._side_thirds())
        if self.played == 4:
            self.ledgers[:, book.SHOWN : book.SHOWN + 4] |= self._declared
            self.ledgers[:, book.MARGIN] += self._declared_margin

    def _show_marafone(self) -> None:
        ace, leaders = self.ledgers[:, book.TRUMPS] & book.ACES, self.ledgers[:, book.TURN]
        holds = self.of_movers(self.hands) & 7 * ace == 7 * ace
        made = np.flatnonzero(holds & (1 << self.moves % A_WORD == ace))
        self.ledgers[made, book.SHOWN + leaders[made]] = 7 * ace[made]
        if not self.race:
            self.ledgers[made, book.MARGIN] += len(TOP_RANKS) * (1 - 2 * (leaders[made] % 2))

    def points(self) -> Array:
        """For each finished deal and seat, the card points of its side."""
        points = np.zeros(self.hands.shape, np.int64)
        _score(self.ledgers, points)
        return points
