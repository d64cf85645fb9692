"""Training for two: self-play through the ten tricks that have a stock."""

from functools import cached_property

import numpy as np

from tressette_core.ai import features
from tressette_core.ai.network import ADVANTAGE, OUTPUTS, VALUE
from tressette_tools.training import learning, loner
from tressette_tools.training.compiled import Array
from tressette_tools.training.deals import PLAYS, Deals
from tressette_tools.training.duel import as_shipped
from tressette_tools.training.loop import Lesson, Loop, Plan
from tressette_tools.training.model import FOR_TWO, Model, Weights, initial_weights
from tressette_tools.training.solver import Solver

#: From this far into the run, a loner has seat 1 in this share of the deals.
LONER_JOINS_AT, LONER_SHARE = 0.55, 1 / 3
MOST_STUDY_STEPS = 500


class Trainer(Loop):
    """Self-play and a loner; or, given a `rival`, a best response in seat 0 to that network."""

    def __init__(self, plan: Plan, rival: Weights | None = None) -> None:
        rng = np.random.default_rng([plan.seed, 0])
        actor = Model(initial_weights(*plan.actor, rng), plan.batch, PLAYS)
        critic = Model(initial_weights(*plan.critic, rng), plan.batch, PLAYS)
        super().__init__(plan, actor, critic, FOR_TWO)
        self._rival = Model(rival, plan.batch, 1) if rival else None
        self._solver = Solver()

    @cached_property
    def _loner(self) -> Model:
        """It follows from the plan alone, so a checkpoint need not hold it."""
        batch, rng = self.plan.batch, np.random.default_rng([self.plan.seed, 0, 3])
        steps = loner.study_steps(self.plan, MOST_STUDY_STEPS)
        return Model(loner.study(batch, steps, rng), self._deals_with_stranger, 1)

    @property
    def _deals_with_stranger(self) -> int:
        """In so many of the batch's first deals, seat 1 is not the learner."""
        if self._rival:
            return self.plan.batch
        has_joined = self.deals_done > LONER_JOINS_AT * self.plan.deals
        return int(LONER_SHARE * self.plan.batch) if has_joined else 0

    def lesson(self, rng: np.random.Generator, trace: float, temperature: float) -> Lesson:
        deals = Deals.for_training(self.plan.batch, rng)
        policies = self._play(deals, rng)
        points = deals.points(self._solver, self._guess(deals))
        outputs = self.actor.outputs, self.critic.outputs
        lesson = learning.loss_slopes(deals, policies, points, outputs, trace, temperature)
        met = self._deals_with_stranger
        slopes = lesson[0][:, :met]
        slopes[deals.movers[:, :met] == 1] = 0
        # Points are forecast between equals: what it wins from a stranger would flatter it.
        slopes[..., ADVANTAGE:OUTPUTS] = 0
        return lesson

    def _play(self, deals: Deals, rng: np.random.Generator) -> Array:
        policies = np.zeros((PLAYS, self.plan.batch, 40), np.float32)
        cards = np.zeros(self.plan.batch, np.int64)
        for play, policy in enumerate(policies):
            legal, movers = deals.legal[play], deals.movers[play]
            deals.show(self.actor, play)
            self.actor.forward(play)
            learning.softmax_policy(self.actor.outputs[play], legal, deals.places[play], policy)
            deals.show(self.critic, play, peeking=True)
            if met := self._deals_with_stranger:
                rival, theirs = self._rival, np.flatnonzero(movers[:met])
                chances = as_shipped(rival, deals) if rival else loner.chances(self._loner, deals)
                policy[theirs] = chances[theirs]
                counts = self.critic.counts[play, :met, 4]
                self.critic.found[play, :met, 4, counts[0]] = features.FEATURE_COUNT + movers[:met]
                counts += 1
            self.critic.forward(play)
            at_random = deals.explorations[np.arange(len(cards)), movers]
            learning.sample(policy, legal, at_random, rng.random(len(cards)), cards)
            deals.play(cards)
        return policies

    def _guess(self, deals: Deals) -> Array:
        """Roughly seat 0's points, by the critic's last word."""
        to_gain = self.critic.outputs[-1, :, :, VALUE].mean(axis=1) * (1 - 2 * deals.movers[-1])
        banked = (deals.thirds[-1, :, 0] - deals.thirds[-1, :, 1]) / 6
        return np.asarray(5.5 + banked + to_gain)
