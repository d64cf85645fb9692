"""Training for four: self-play, with strangers in some of the seats."""

import numpy as np

from tressette_core.ai.four import ledger as book
from tressette_core.variants import VARIANTS
from tressette_tools.training.compiled import Array, kernel
from tressette_tools.training.four import choices, learning, strangers
from tressette_tools.training.four.choices import Chooser
from tressette_tools.training.four.deals import Deals
from tressette_tools.training.four.learning import actor_ends, critic_ends
from tressette_tools.training.four.strangers import KINDS, LEARNER, NAIVE, QUIET
from tressette_tools.training.loop import Feedback, Loop, Plan, study_steps
from tressette_tools.training.model import Model, Weights, initial_weights
from tressette_tools.training.race import for_race

#: The share of the learner's moves made at random, manners or not: the coach must value those too.
EXPLORATION = 0.025
#: The share of the positions with one legal card that are shown all the same, to be given a value.
FORCED_SHARE = 0.05
MOST_STUDY_STEPS = 300


@kernel
def _draw(policies: Array, positions: Array, dice: Array, taken: Array, chances: Array) -> None:
    for row in range(len(policies)):
        count, left = positions[row, choices.MOVE_COUNT], dice[row]
        for index in range(count):
            if left >= 0:
                taken[row] = index
                chances[row] = EXPLORATION / count + (1 - EXPLORATION) * policies[row, index]
                left -= chances[row]


@kernel
def _tell_seats(positions: Array, kinds: Array, first: int, found: Array, counts: Array) -> None:
    for row in range(len(positions)):
        for steps in range(4):
            kind = kinds[positions[row, choices.DEAL], (positions[row, choices.MOVER] + steps) % 4]
            found[row, 4, counts[row, 4]] = first + KINDS * steps + kind
            counts[row, 4] += 1


class TrainerForFour(Loop):
    """In a race the `rival` takes the naive player's place, and is not told of the rule."""

    def __init__(self, plan: Plan, rival: Weights | None = None) -> None:
        rng = np.random.default_rng([plan.seed, 0])
        ends = [actor_ends(plan.game), critic_ends(plan.game)]
        ends = [for_race(each) if plan.race else each for each in ends]
        start = initial_weights(*plan.actor, rng, ends[0])
        self._learner = Chooser(start, plan.batch, book.ALL_PLAYS, plan.race)
        start = initial_weights(*plan.critic, rng, ends[1])
        critic = Model(start, plan.batch, book.ALL_PLAYS)
        start = initial_weights(*strangers.NAIVE_SIZE, rng, strangers.naive_ends(plan.game))
        self.naive = Chooser(rival or start, plan.batch)
        super().__init__(plan, self._learner.model, critic, ends[0])

    def feedback(self, rng: np.random.Generator, trace: float, temperature: float) -> Feedback:
        game, batch = self.plan.game, self.plan.batch
        if self.steps == 1 and not self.plan.race:
            steps = study_steps(self.plan, MOST_STUDY_STEPS)
            strangers.study(self.naive.model.weights, game, batch, steps, rng)
        deals = Deals.for_training(game, batch, rng)
        if self.plan.race:
            deals.make_race(rng)
        kinds = strangers.seat_players(game, batch, rng, self.plan.tunes and not self.plan.race)
        chances = np.zeros((book.ALL_PLAYS, batch))
        for play in range(book.ALL_PLAYS):
            self._choose(deals, kinds, chances[play], rng)
            deals.play()
        outputs, settings = self.critic.outputs, (trace, temperature)
        return learning.feedback_from(deals, kinds, self._learner, outputs, chances, settings)

    def _choose(self, deals: Deals, kinds: Array, chances: Array, rng: np.random.Generator) -> None:
        play, movers = deals.played, deals.of_movers(kinds)
        if (
            VARIANTS[self.plan.game].has_partners
            and not deals.race
            and play >= strangers.NAIVE_PLAYS_IN_PAIRS
        ):
            movers[movers == NAIVE] = QUIET
        if deals.race:
            movers[~deals.race.is_on] = strangers.NORMAL  # nothing is learnt once a side is out
        counts, dice = np.zeros_like(movers), rng.random((len(movers), 3))
        choices.count_legal(deals.ledgers, deals.hands, counts, deals.moves)
        strangers.play_by_rules(deals.ledgers, deals.hands, movers, dice, deals.moves)
        naive_movers = np.flatnonzero((movers == NAIVE) & (counts > 1))
        if len(naive_movers):
            self.naive.make_best(deals, naive_movers, mannerly=self.plan.race)

        asked = np.flatnonzero((movers <= QUIET) & ((counts > 1) | (dice[:, 0] < FORCED_SHARE)))
        policies = self._learner.weigh(deals, asked, movers == LEARNER, play)
        positions, taken = self._learner.positions[play, : len(asked)], np.zeros_like(asked)
        _draw(policies, positions, dice[asked, 1], taken, chances)
        self._learner.make(deals, taken, play)
        choices.show(self.critic, deals, asked, play, peeking=True)
        deals.tell_race(self.critic, asked, play)
        found, counts = self.critic.found[play], self.critic.counts[play]
        _tell_seats(positions, kinds, self._ends.features, found, counts)
        self.critic.forward(play)

    def _arrays(self) -> list[Array]:
        return super()._arrays() + self.naive.model.weights
