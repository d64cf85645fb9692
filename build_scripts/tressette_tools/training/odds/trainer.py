"""A run that learns a game's odds. It takes a few minutes, and so keeps no checkpoint."""

import sys
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tressette_core.coach.odds.estimate import weights_path
from tressette_core.variants import PAIRS, VARIANTS, Variant
from tressette_tools.training.model import Model, Weights, initial_weights, pack, unpack
from tressette_tools.training.odds import company, learning
from tressette_tools.training.odds.learning import ENDS, MOVER_SHARE
from tressette_tools.training.optimiser import Optimiser

SIZE = (64, 3)  # width and layers
BATCH, MOMENTS_A_DEAL = 192, 12
RATE, WARM_UP_STEPS = 4e-3, 20
#: The weights are rounded to multiples of this, so that they compress.
GRAIN = 16
#: The deals that the shipped odds learnt from. A game of four begins from the odds for pairs.
USUAL_DEALS = {"two": 200_000, "pairs": 360_000, "perdere": 600_000, "marafone": 400_000}
USUAL_SEED = 1


def _first_weights(variant: Variant, rng: np.random.Generator) -> Weights:
    if not variant.has_stock and variant is not PAIRS:
        return unpack(weights_path(PAIRS.name).read_bytes(), ENDS)
    embedding, *rest = initial_weights(*SIZE, rng, ENDS)
    return [embedding / 2, *rest]


def learn(game: str, deals: int, seed: int) -> Weights:
    variant, rng = VARIANTS[game], np.random.default_rng([seed, 0, 3])
    steps = -(-deals // BATCH)
    gather = company.CompanyOfTwo if variant.has_stock else company.CompanyOfFour
    players = gather(game, BATCH, rng, min(steps, company.STUDY_STEPS))
    model = Model(_first_weights(variant, rng), BATCH, MOMENTS_A_DEAL)
    optimiser, is_used = Optimiser(model.weights), np.zeros(ENDS.all_features, np.bool_)
    span = (variant.stock_size or 37) / MOMENTS_A_DEAL  # later, nothing is left to guess
    shape, loss = (MOMENTS_A_DEAL, BATCH), 0.0
    interval = 0.2 if sys.stderr.isatty() else 30
    progress = tqdm(range(steps), unit="deal", unit_scale=BATCH, mininterval=interval)
    for step in progress:
        moments = (span * (np.arange(MOMENTS_A_DEAL)[:, None] + rng.random(shape))).astype(int)
        viewers = np.where(rng.random(shape) < MOVER_SHARE, -1, rng.choice(variant.seats, shape))
        played = players.play(rng)
        of_outputs, now = learning.feedback(model, played, variant.has_partners, moments, viewers)
        gradients = model.backward(of_outputs)
        is_used |= gradients[0].any(axis=1)
        rate = RATE * min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
        optimiser.step(gradients, rate, step + 1)
        loss += (now - loss) / min(step + 1, 50)
        progress.set_postfix_str(f"log-loss {loss:.4f}", refresh=False)
    model.weights[0][~is_used] = 0
    return model.weights


def train(folder: Path, game: str, deals: int | None, seed: int | None) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    path, deals = folder / weights_path(game).name, deals or USUAL_DEALS[game]
    path.write_bytes(pack(learn(game, deals, seed or USUAL_SEED), ENDS, GRAIN))
    print(f"{deals} deals played; the weights are in {path}")
