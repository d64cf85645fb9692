"""The levels for any game of four."""

from random import Random

from tressette_core.ai.card_sets import cards_in, mask_of
from tressette_core.ai.four import beginner, hard
from tressette_core.ai.four.ledger import WORDS, ledger_of
from tressette_core.ai.four.manners import honest_word
from tressette_core.ai.four.master import MasterForFour
from tressette_core.ai.players import EASY_RANDOM_SHARE, Players
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Suit, suit_of
from tressette_core.rules import Move
from tressette_core.variants import Variant
from tressette_core.view import View


class ForFour(Players):
    """Hard imagines `worlds` deals for a card. `MasterForFour` explains `shunned_cost`."""

    master: MasterForFour

    def __init__(self, learnt: Variant, worlds: int, shunned_cost: float) -> None:
        super().__init__(MasterForFour(learnt, shunned_cost))
        self.worlds = worlds

    def move(self, level: str, view: View, rng: Random) -> Thinking[Move]:
        """Easy never signals, Normal and Hard do whenever they may, and Master chooses when."""
        if level == "master":
            return (yield from self.master.think(view, rng))
        if level == "easy" and rng.random() < EASY_RANDOM_SHARE:
            return Move(rng.choice(view.legal))
        ledger, hand = ledger_of(view), mask_of(view.hand)
        if level == "hard":
            card = yield from hard.think(view, ledger, self.worlds, rng)
        else:
            card = rng.choice(cards_in(beginner.natural_cards(ledger, hand)))
        return Move(card, "" if level == "easy" else WORDS[honest_word(ledger, hand, card)])

    def name_trumps(self, level: str, view: View, rng: Random) -> Thinking[Suit]:
        if level == "master":
            return (yield from self.master.name_trumps(view))
        if level == "hard":
            values = yield from hard.trumps_values(view, self.worlds, rng)
            return max(values, key=values.__getitem__)
        if level == "easy" and rng.random() < EASY_RANDOM_SHARE:
            return suit_of(rng.choice(view.hand))
        return beginner.natural_trumps(mask_of(view.hand))
