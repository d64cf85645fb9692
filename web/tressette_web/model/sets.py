"""A set: a few deals that friends each play from the same seat, against the same computer."""

from hashlib import sha256
from typing import NamedTuple

from tressette_core.cards import DECK, Cards, format_card
from tressette_core.rules import TARGETS, Rules
from tressette_core.table.match import Match
from tressette_core.variants import VARIANTS, Variant

LENGTHS = (3, 5)
SEED_LENGTHS = range(4, 33)


class CardSet(NamedTuple):
    """All of it comes from SHA-256 alone, so no release or Python version changes it."""

    seed: str
    game: str = "two"
    deals: int = 3
    level: str = "master"

    def __str__(self) -> str:
        return "-".join(map(str, self))

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def game_id(self) -> str:
        return "set-" + sha256(str(self).encode()).hexdigest()[:32]

    @property
    def computer_seed(self) -> int:
        return int.from_bytes(self._digest("replies")[:6], "big")

    def deck(self, index: int) -> Cards:
        return tuple(sorted(DECK, key=lambda card: self._digest(f"{index} {format_card(card)}")))

    def dealt(self) -> Match:
        """Its first deal, in a match whose target is out of reach until the last one is over."""
        leader = self._digest("leader")[0] % len(self.variant.seats)
        return Match(Rules(max(TARGETS), game=self.game)).start_deal(self.deck(0), leader)

    def is_played_out(self, match: Match) -> bool:
        return len(match.deals) == self.deals and match.deal.is_over

    def _digest(self, part: str) -> bytes:
        return sha256(f"tressette-set {self.seed} {part}".encode()).digest()
