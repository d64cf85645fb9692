"""The training loop of every game: its schedule, its steps and its checkpoints."""

import json
from abc import ABC, abstractmethod
from pathlib import Path
from typing import NamedTuple

import numpy as np

from tressette_core.rules import Rules
from tressette_tools.training.compiled import Array
from tressette_tools.training.model import Ends, Model, Weights, pack
from tressette_tools.training.optimiser import Optimiser


class Plan(NamedTuple):
    """Each pair is a setting's value at the start and at the end of the run."""

    deals: int
    seed: int
    batch: int = 192
    actor: tuple[int, int] = (96, 3)  # width and layers
    critic: tuple[int, int] = (64, 3)
    rate: tuple[float, float] = (2.5e-3, 1e-5)
    temperature: tuple[float, float] = (0.04, 0.008)
    trace: tuple[float, float] = (0.65, 0.85)
    game: str = Rules().game
    #: Does it learn the race to call out, in place of whole deals?
    race: bool = False
    actor_share: float = 1.0  # of the rate
    #: A trained actor stands still for this share of the run, until the critic can teach it.
    waiting: float = 0.08
    #: A game whose shipped weights the run begins from, and whose features this one's extend.
    adapts: str = ""

    @property
    def tunes(self) -> bool:
        """Does it begin from trained weights, which must not be shaken?"""
        return self.actor_share < 1


#: A race's weights are rounded to multiples of this, which halves what they add to the site.
RACE_GRAIN = 16
#: A naive player studies before it plays, for this share of the run.
STUDY_SHARE, STUDY_RATE = 0.1, 4e-3
WARM_UP_STEPS = 30
AVERAGED_STEPS = 200

#: The gradients at the actor's and the critic's outputs, and the critic's mean squared error.
Feedback = tuple[Array, Array, float]


def study_steps(plan: Plan, most: int) -> int:
    return min(int(STUDY_SHARE * plan.deals / plan.batch), most)


def study_rate(step: int, steps: int) -> float:
    return STUDY_RATE * min((step + 1) / 10, 1 - step / steps)


def _fill(weights: Weights, given: Weights) -> None:
    """Features that the given weights lack start at nothing."""
    for weight, start in zip(weights, given, strict=True):
        weight[:] = 0
        weight[: len(start)] = start


class Loop(ABC):
    def __init__(self, plan: Plan, actor: Model, critic: Model, ends: Ends) -> None:
        self.plan, self.actor, self.critic, self._ends = plan, actor, critic, ends
        self.steps = 0
        #: A running mean of the actor's weights, which is what ships.
        self.average = [each.copy() for each in actor.weights]
        self._optimisers = Optimiser(actor.weights), Optimiser(critic.weights)

    @abstractmethod
    def feedback(self, rng: np.random.Generator, trace: float, temperature: float) -> Feedback:
        """Play one batch of deals."""

    @property
    def deals_done(self) -> int:
        return self.steps * self.plan.batch

    def step(self) -> float:
        """Learn from one batch, and return the critic's mean squared error."""
        progress = min(1.0, self.deals_done / self.plan.deals)
        rate, temperature, trace = (
            first + progress * (last - first)
            for first, last in (self.plan.rate, self.plan.temperature, self.plan.trace)
        )
        self.steps += 1
        rate *= min(1.0, self.steps / WARM_UP_STEPS)
        # A generator for each step lets a resumed run repeat an unbroken one exactly.
        rng = np.random.default_rng([self.plan.seed, self.steps])
        *gradients, error = self.feedback(rng, trace, temperature)
        actor_rate = rate * self.plan.actor_share
        if self.plan.tunes:
            actor_rate *= min(1.0, max(0.0, progress / self.plan.waiting - 1))
        learners = (self.actor, actor_rate), (self.critic, rate)
        for (model, pace), optimiser, gradient in zip(
            learners, self._optimisers, gradients, strict=True
        ):
            optimiser.step(model.backward(gradient), pace, self.steps)
        share = max(1 / AVERAGED_STEPS, 10 / (9 + self.steps))
        for mean, weight in zip(self.average, self.actor.weights, strict=True):
            mean += share * (weight - mean)
        return error

    def begin_from(self, given: Weights) -> None:
        """Give the actor these weights. In tuning the critic gets them too, all but the head."""
        for weights in (self.actor.weights, self.average):
            _fill(weights, given)
        if self.plan.tunes:
            _fill(self.critic.weights[:-1], given[:-1])

    def packed(self) -> bytes:
        """The weights file as it would ship now."""
        return pack(self.average, self._ends, RACE_GRAIN if self.plan.race else 1)

    def _arrays(self) -> list[Array]:
        states = [array for each in self._optimisers for state in each.state for array in state]
        return [*self.actor.weights, *self.critic.weights, *self.average, *states]

    def save(self, path: Path) -> None:
        """Write a checkpoint, whole or not at all."""
        draft = path.with_suffix(".draft.npz")
        np.savez(draft, *self._arrays(), steps=self.steps, plan=json.dumps(self.plan))
        draft.replace(path)

    def restore(self, path: Path) -> None:
        with np.load(path) as saved:
            self.steps = int(saved["steps"])
            for index, array in enumerate(self._arrays()):
                array[:] = saved[f"arr_{index}"]
