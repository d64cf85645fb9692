"""Master, in any game: one network for points, and a second that learnt to be first in a race."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from tressette_core.ai.network import layers
from tressette_core.ai.network.layers import ONE, Outputs
from tressette_core.ai.network.stakes import LAST_DEAL
from tressette_core.ai.race.features import RACE_FEATURE_COUNT, RACE_WORTH, add_race_features
from tressette_core.ai.race.goals import CAPPOTTO_WORTH, Goals, race_for_cappotto, race_to_go_out
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card, Suit, thirds_of
from tressette_core.rules import Move
from tressette_core.variants import Variant
from tressette_core.view import View

Ledger = list[int]  # all that is public, in a game's own order

#: A forecast never claims to be sure.
_LEAST_CHANCE = 0.01
#: For a cappotto, Master leaves its usual card only for a gain above the forecasts' noise.
_CLEAR_GAIN = 0.25


class Layout(NamedTuple):
    """How a game's network is laid out, and where its ledger has the state of the match."""

    features: int
    outputs: int
    stakes: int
    margin: int


class Judgement(NamedTuple):
    """A network's word on the seat to move, in units of `ONE`."""

    logits: dict[Move, int]
    advantages: dict[Card, int]
    value: int  # the lead over an even share that is still to be gained, in points


class Master(ABC):
    def __init__(self, learnt: Variant, folder: Path, layout: Layout) -> None:
        self.learnt, self._folder, self.layout = learnt, folder, layout

    @abstractmethod
    def think(self, view: View, rng: Random) -> Thinking[Move]: ...

    @abstractmethod
    def values(self, view: View) -> Thinking[dict[Card, float]]:
        """For each legal card, the card points with which the mover's side may expect to end.

        It supposes Masters who play the whole deal for points, and leaves out what is declared.
        """

    def trumps_values(self, view: View) -> Thinking[dict[Suit, float]]:
        """Likewise for each suit as trumps, with a marafona as the card points that it equals."""
        raise ValueError(f"the game {self.learnt.name} has no trumps")

    @abstractmethod
    def ledger_of(self, view: View) -> Ledger: ...

    @abstractmethod
    def _features(self, view: View, ledger: Ledger) -> tuple[list[int], list[list[int]]]:
        """Those of the deal, and those of each suit."""

    @abstractmethod
    def _judgement(self, view: View, ledger: Ledger, outputs: Outputs) -> Judgement: ...

    @abstractmethod
    def choose(self, logits: dict[Move, int], rng: Random) -> Move: ...

    @abstractmethod
    def _gains(self, view: View, ledger: Ledger, judgement: Judgement) -> dict[Card, float]:
        """What each legal card gains over the network's usual play."""

    def weights_path(self, race: bool = False) -> Path:
        return self._folder / f"{self.learnt.name}{'_race' * race}.weights"

    def judge(self, view: View, ledger: Ledger, goals: Goals | None = None) -> Thinking[Judgement]:
        """By the network for points, or given `goals`, by the one for a race."""
        count, found = self.layout.features, []
        if goals:
            ledger, side = ledger.copy(), view.variant.side_of(view.seat)
            ledger[self.layout.stakes] = LAST_DEAL
            ledger[self.layout.margin] = (goals.theirs - goals.ours) * (1 - 2 * side)
            found, pot = [0] * RACE_FEATURE_COUNT, sum(map(thirds_of, view.trick))
            del found[add_race_features(*goals.needs(view), pot, count, found, 0) :]
            count += RACE_FEATURE_COUNT
        network = yield from layers.read(self.weights_path(bool(goals)), count, self.layout.outputs)
        of_deal, of_suits = self._features(view, ledger)
        return self._judgement(view, ledger, (yield from network.run(of_deal + found, of_suits)))

    def race_chances(self, view: View, goals: Goals) -> Thinking[dict[Card, float]]:
        """For each legal card, the chance that the mover's side is first to its goal."""
        ledger, chances = self.ledger_of(view), {}
        judgement = yield from self.judge(view, ledger, goals)
        for card, gain in self._gains(view, ledger, judgement).items():
            chance = 0.5 + (judgement.value + gain) / ONE / RACE_WORTH
            chances[card] = max(_LEAST_CHANCE, min(chance, 1 - _LEAST_CHANCE))
        return chances

    def _move_among(
        self, cards: Sequence[Card], view: View, ledger: Ledger, rng: Random
    ) -> Thinking[Move]:
        judgement = yield from self.judge(view, ledger, race_to_go_out(view))
        logits = {move: logit for move, logit in judgement.logits.items() if move.card in cards}
        usual = self.choose(logits, rng)
        if goals := race_for_cappotto(view):
            chances = yield from self.race_chances(view, goals)
            points = judgement.advantages
            merits = {card: points[card] / ONE + CAPPOTTO_WORTH * chances[card] for card in cards}
            best = max(merits, key=merits.__getitem__)
            if merits[best] > merits[usual.card] + _CLEAR_GAIN:
                return max((move for move in logits if move.card == best), key=logits.__getitem__)
        return usual
