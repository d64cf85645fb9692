"""A run of the trainer in a folder: its progress, its checkpoint and its weights."""

import json
import sys
import zipfile
from pathlib import Path

import numpy as np
from tqdm import tqdm

from tressette_core.errors import InputError
from tressette_core.rules import Rules
from tressette_tools.training import model
from tressette_tools.training.four.trainer import TrainerForFour
from tressette_tools.training.loop import Loop, Plan
from tressette_tools.training.plans import usual_plan
from tressette_tools.training.two.duel import duel
from tressette_tools.training.two.trainer import TrainerForTwo
from tressette_tools.training.weights import is_for_two, read_weights, shipped_path

CHECKPOINT, RIVAL, START = "checkpoint.npz", "rival.weights", "start.weights"
STEPS_BETWEEN_CHECKPOINTS = 200
VERDICT_PAIRS = 20_000


def plan_for(
    folder: Path,
    deals: int | None,
    seed: int | None,
    game: str | None,
    tune: bool = False,
    race: bool = False,
) -> Plan:
    """The plan of the run in `folder`, or a new one. A resumed run may be given a new length."""
    path = folder / CHECKPOINT
    if not path.exists():
        usual = usual_plan(game or Rules().game, tune, race)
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
    if (race and not plan.race) or (tune and (plan.race or plan.adapts or not plan.tunes)):
        raise InputError(f"{folder} holds a run of another kind: use another folder")
    return plan._replace(deals=deals or plan.deals)


def train(folder: Path, plan: Plan, against: Path | None, start: Path | None = None) -> None:
    if against and (plan.tunes or not is_for_two(plan.game)):
        raise InputError("--against is only for the game for two, without --tune or --race")
    if plan.tunes and not plan.adapts and not start and not (folder / CHECKPOINT).exists():
        start = shipped_path(plan.game)
    rival = _kept(folder / RIVAL, against, plan.game, "against")
    first = _kept(folder / START, start, plan.game, "begun from") or rival
    if plan.adapts and not first:
        first = read_weights(shipped_path(plan.adapts), plan.adapts)
    if first:
        shape = model.shape_of(first)
        plan = plan._replace(actor=shape, critic=shape if plan.tunes else plan.critic)
    folder.mkdir(parents=True, exist_ok=True)
    trainer = (TrainerForTwo if is_for_two(plan.game) else TrainerForFour)(
        plan, first if plan.race else rival
    )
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
    weights = folder / shipped_path(plan.game, plan.race).name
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
    weights = folder / shipped_path(trainer.plan.game, trainer.plan.race).name
    draft = weights.with_suffix(".draft")
    draft.write_bytes(trainer.packed())
    draft.replace(weights)
