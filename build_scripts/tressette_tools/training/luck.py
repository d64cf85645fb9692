"""The chance in a batch of deals: its decks, its rules, and its cards played at random."""

import numpy as np

from tressette_core.ai.card_sets import count_cards
from tressette_core.rules import CODAS, Rules
from tressette_core.variants import VARIANTS
from tressette_tools.training.compiled import Array, kernel

ACCUSI_SHARE = 0.3
STAKES_SHARES = (0.76, 0.12, 0.12)


def shuffled(count: int, rng: np.random.Generator) -> Array:
    return rng.permuted(np.tile(np.arange(40), (count, 1)), axis=1)


def any_rules(game: str, count: int, rng: np.random.Generator) -> list[Rules]:
    if not VARIANTS[game].has_accusi:
        return [Rules(game=game)] * count
    choices = [Rules(game=game), *(Rules(accusi=True, coda=coda, game=game) for coda in CODAS)]
    shares = [1 - ACCUSI_SHARE] + [ACCUSI_SHARE / len(CODAS)] * len(CODAS)
    return [choices[each] for each in rng.choice(len(choices), count, p=shares)]


@kernel
def next_luck(luck: int) -> int:
    """32 bits of chance that cost a playout next to nothing."""
    return (1664525 * luck + 1013904223) & 0xFFFFFFFF


@kernel
def one_of(cards: int, die: float) -> int:
    for _ in range(int(die * count_cards(cards))):
        cards &= cards - 1
    return count_cards((cards & -cards) - 1)
