"""A run of the trainer in a folder: its progress, its checkpoint and its weights."""

import json
import sys
import zipfile
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tressette_core.ai import network
from tressette_core.ai.thinking import finish
from tressette_core.errors import InputError
from tressette_tools.training import model
from tressette_tools.training.duel import duel
from tressette_tools.training.four.trainer import PLANS, TrainerForFour
from tressette_tools.training.loop import Loop, Plan
from tressette_tools.training.trainer import Trainer

CHECKPOINT, RIVAL = "checkpoint.npz", "rival.weights"
USUAL_PLANS = {"two": Plan(1_800_000, 1), **PLANS}
STEPS_BETWEEN_CHECKPOINTS = 200
VERDICT_PAIRS = 20_000


def weights_name(game: str) -> str:
    """The name under which the game reads them."""
    return "master.weights" if game == "two" else f"{game}.weights"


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


def train(folder: Path, plan: Plan, against: Path | None) -> None:
    if against and plan.game != "two":
        raise InputError("--against is only for the game for two")
    resuming = (folder / CHECKPOINT).exists()
    rival = _rival(folder, against, resuming)
    trainer = Trainer(plan, rival) if plan.game == "two" else TrainerForFour(plan)
    if resuming:
        trainer.restore(folder / CHECKPOINT)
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
    weights = folder / weights_name(plan.game)
    print(f"{trainer.deals_done} deals played; the weights are in {weights}")
    if rival:
        edge = duel(trainer.average, rival, VERDICT_PAIRS, plan.seed)
        print(f"gain over its rival in {VERDICT_PAIRS} pairs: {edge:+.3f}")


def _rival(folder: Path, against: Path | None, resuming: bool) -> model.Weights | None:
    """A best-response run keeps a copy of its rival, so that it resumes against the same one."""
    kept = folder / RIVAL
    data = kept.read_bytes() if resuming and kept.exists() else None
    if against:
        given = against.read_bytes()
        if resuming and given != data:
            raise InputError(f"{folder} holds a run that was not against {against}")
        data = given
    if data is not None:
        try:
            finish(network.unpack(data))
        except InputError as error:
            raise InputError(f"{against or kept}: {error}") from None
    folder.mkdir(parents=True, exist_ok=True)
    if data is None:
        kept.unlink(missing_ok=True)
        return None
    if not resuming:
        kept.write_bytes(data)
    return model.unpack(data)


def _save(folder: Path, trainer: Loop) -> None:
    trainer.save(folder / CHECKPOINT)
    weights = folder / weights_name(trainer.plan.game)
    draft = weights.with_suffix(".draft")
    draft.write_bytes(trainer.packed())
    draft.replace(weights)
