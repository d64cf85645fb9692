"""Training for two: self-play through the ten tricks that have a stock."""

from functools import cached_property

import numpy as np

from tressette_core.ai.two.features import ADVANTAGE, OUTPUTS, VALUE
from tressette_tools.training.compiled import Array
from tressette_tools.training.loop import Feedback, Loop, Plan, study_steps
from tressette_tools.training.model import Model, Weights, initial_weights
from tressette_tools.training.race import for_race
from tressette_tools.training.two import learning, naive
from tressette_tools.training.two.deals import PLAYS, Deals
from tressette_tools.training.two.duel import as_shipped
from tressette_tools.training.two.solver import Solver

#: From this far into the run, a naive player has seat 1 in this share of the deals.
NAIVE_JOINS_AT, NAIVE_SHARE = 0.55, 1 / 3
MOST_STUDY_STEPS = 500


class TrainerForTwo(Loop):
    """Self-play and a naive player; or, given a `rival`, a best response in seat 0 to that network.

    In a race the rival takes the naive player's place, and is not told of the rule.
    """

    def __init__(self, plan: Plan, rival: Weights | None = None) -> None:
        rng = np.random.default_rng([plan.seed, 0])
        ends = for_race(learning.ENDS) if plan.race else learning.ENDS
        actor = Model(initial_weights(*plan.actor, rng, ends), plan.batch, PLAYS)
        critic = Model(initial_weights(*plan.critic, rng, ends), plan.batch, PLAYS)
        super().__init__(plan, actor, critic, ends)
        rows = int(NAIVE_SHARE * plan.batch) if plan.race else plan.batch
        self._rival = Model(rival, rows, 1) if rival else None
        self._solver = Solver()

    @cached_property
    def _naive(self) -> Model:
        """It follows from the plan alone, so a checkpoint need not hold it."""
        batch, rng = self.plan.batch, np.random.default_rng([self.plan.seed, 0, 3])
        steps = study_steps(self.plan, MOST_STUDY_STEPS)
        return Model(naive.study(batch, steps, rng), self._deals_with_stranger, 1)

    @property
    def _deals_with_stranger(self) -> int:
        """In so many of the batch's first deals, seat 1 is not the learner."""
        if self._rival:
            return int(self._rival.rows[0])
        has_joined = self.deals_done > NAIVE_JOINS_AT * self.plan.deals
        return int(NAIVE_SHARE * self.plan.batch) if has_joined else 0

    def feedback(self, rng: np.random.Generator, trace: float, temperature: float) -> Feedback:
        deals = Deals.for_training(self.plan.batch, rng)
        if self.plan.race:
            deals.make_race(rng)
        policies = self._play(deals, rng)
        if deals.race:
            deals.finish_race(self._solver, deals.race)
            points = np.zeros(self.plan.batch, np.int64)
        else:
            points = deals.points(self._solver, self._guess(deals))
        outputs = self.actor.outputs, self.critic.outputs
        feedback = learning.loss_gradients(deals, policies, points, outputs, trace, temperature)
        met = self._deals_with_stranger
        gradients = feedback[0][:, :met]
        gradients[deals.movers[:, :met] == 1] = 0
        # Points are forecast between equals: what it wins from a stranger would flatter it.
        gradients[..., ADVANTAGE:OUTPUTS] = 0
        return feedback

    def _play(self, deals: Deals, rng: np.random.Generator) -> Array:
        policies = np.zeros((PLAYS, self.plan.batch, 40), np.float32)
        cards = np.zeros(self.plan.batch, np.int64)
        for play, policy in enumerate(policies):
            legal, movers = deals.legal[play], deals.movers[play]
            deals.show(self.actor, play)
            deals.tell_race(self.actor, play)
            self.actor.forward(play)
            learning.softmax_policy(self.actor.outputs[play], legal, deals.places[play], policy)
            deals.show(self.critic, play, peeking=True)
            deals.tell_race(self.critic, play)
            if met := self._deals_with_stranger:
                rival, theirs = self._rival, np.flatnonzero(movers[:met])
                chances = as_shipped(rival, deals) if rival else naive.chances(self._naive, deals)
                policy[theirs] = chances[theirs]
                counts = self.critic.counts[play, :met, 4]
                self.critic.found[play, :met, 4, counts[0]] = self._ends.features + movers[:met]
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
