"""The four levels, for either game of four."""

from random import Random

from tressette_core.ai.four import beginner, hard, master
from tressette_core.ai.four.ledger import WORDS, cards_in, ledger_of
from tressette_core.ai.four.manners import honest_word
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two.beginner import EASY_RANDOM_SHARE
from tressette_core.ai.two.features import mask_of
from tressette_core.rules import Move
from tressette_core.view import View


def move(level: str, view: View, rng: Random) -> Thinking[Move]:
    """Easy never signals, Normal and Hard do whenever they may, and Master chooses when."""
    if level not in ("easy", "normal", "hard", "master"):
        raise ValueError(f"the games of four have no level {level!r}")
    if not view.legal:
        raise ValueError(f"seat {view.seat} has no card to play")
    if level == "master":
        return (yield from master.think(view))
    if level == "easy" and rng.random() < EASY_RANDOM_SHARE:
        return Move(rng.choice(view.legal))
    ledger, hand = ledger_of(view), mask_of(view.hand)
    if level == "hard":
        card = yield from hard.think(view, ledger, rng)
    else:
        card = rng.choice(cards_in(beginner.natural_cards(ledger, hand)))
    return Move(card, "" if level == "easy" else WORDS[honest_word(ledger, hand, card)])
