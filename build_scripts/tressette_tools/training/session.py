"""A run of the trainer in a folder: its progress, its checkpoint and its weights."""

import json
import sys
import zipfile
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tressette_core.errors import InputError
from tressette_tools.training import model
from tressette_tools.training.duel import duel
from tressette_tools.training.four.trainer import PLANS, TrainerForFour
from tressette_tools.training.loop import Loop, Plan
from tressette_tools.training.trainer import Trainer
from tressette_tools.training.weights import read_weights, shipped_path

CHECKPOINT, RIVAL, START = "checkpoint.npz", "rival.weights", "start.weights"
_TWO = Plan(6_000_000, 1, 256, rate=(2e-3, 1e-5), temperature=(0.03, 0.006), trace=(0.7, 0.88))
USUAL_PLANS = {"two": _TWO, **PLANS}
STEPS_BETWEEN_CHECKPOINTS = 200
VERDICT_PAIRS = 20_000


def plan_for(folder: Path, deals: int | None, seed: int | None, game: str | None) -> Plan:
    """The plan of the run in `folder`, or a new one. A resumed run may be given a new length."""
    path = folder / CHECKPOINT
    if not path.exists():
        usual = USUAL_PLANS[game or "two"]
        return usual._replace(deals=deals or usual.deals, seed=seed or usual.seed)
    try:
        with np.load(path) as saved:
            plan = Plan(*json.loads(str(saved["plan"])))
    except (ValueError, KeyError, TypeError, EOFError, zipfile.BadZipFile):
        raise InputError(f"{path} is not a checkpoint of this trainer") from None
    if seed not in (None, plan.seed):
        raise InputError(f"{folder} holds a run with seed {plan.seed}: use another folder")
    if game not in (None, plan.game):
        raise InputError(f"{folder} holds a run of the game {plan.game}: use another folder")
    return plan._replace(deals=deals or plan.deals)


def train(folder: Path, plan: Plan, against: Path | None, start: Path | None = None) -> None:
    if against and plan.game != "two":
        raise InputError("--against is only for the game for two")
    rival = _kept(folder / RIVAL, against, plan.game, "against")
    first = _kept(folder / START, start, plan.game, "begun from") or rival
    if first:
        plan = plan._replace(actor=model.shape_of(first))
    folder.mkdir(parents=True, exist_ok=True)
    trainer = Trainer(plan, rival) if plan.game == "two" else TrainerForFour(plan)
    if (folder / CHECKPOINT).exists():
        trainer.restore(folder / CHECKPOINT)
    elif first:
        trainer.begin_from(first)
    interval = 0.2 if sys.stderr.isatty() else 60
    with tqdm(
        total=plan.deals,
        initial=trainer.deals_done,
        unit="deal",
        unit_scale=True,
        mininterval=interval,
        maxinterval=interval,
    ) as progress:
        while trainer.deals_done < plan.deals:
            progress.set_postfix_str(f"critic's error {trainer.step():.3f}", refresh=False)
            progress.update(min(plan.batch, plan.deals - progress.n))
            if trainer.steps % STEPS_BETWEEN_CHECKPOINTS == 0:
                _save(folder, trainer)
    _save(folder, trainer)
    weights = folder / shipped_path(plan.game).name
    print(f"{trainer.deals_done} deals played; the weights are in {weights}")
    if rival:
        edge = duel(trainer.average, rival, VERDICT_PAIRS, plan.seed)
        print(f"gain over its rival in {VERDICT_PAIRS} pairs: {edge:+.3f}")


def _kept(copy: Path, given: Path | None, game: str, relation: str) -> model.Weights | None:
    """A run keeps a copy of the weights that it was given, so that it resumes with the same."""
    resuming = copy.with_name(CHECKPOINT).exists()
    if given is None:
        if not resuming:
            copy.unlink(missing_ok=True)
        return read_weights(copy, game) if copy.exists() else None
    weights, data = read_weights(given, game), given.read_bytes()
    if not resuming:
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_bytes(data)
    elif not copy.exists() or copy.read_bytes() != data:
        raise InputError(f"{copy.parent} holds a run that was not {relation} {given}")
    return weights


def _save(folder: Path, trainer: Loop) -> None:
    trainer.save(folder / CHECKPOINT)
    weights = folder / shipped_path(trainer.plan.game).name
    draft = weights.with_suffix(".draft")
    draft.write_bytes(trainer.packed())
    draft.replace(weights)
