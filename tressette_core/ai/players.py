"""What the computer offers in any game. `two` and `four` each fill it in."""

from abc import ABC, abstractmethod
from random import Random

from tressette_core.ai.network.master import Master
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Suit
from tressette_core.rules import Move
from tressette_core.variants import Variant
from tressette_core.view import View

EASY_RANDOM_SHARE = 0.6


class Players(ABC):
    def __init__(self, master: Master) -> None:
        self.master = master
        #: The name under which the site sends Master's networks.
        self.weights = master.learnt.name

    def suits(self, variant: Variant) -> bool:
        """Is it, in all that they are told, the game that Master's networks learnt?"""
        learnt = self.master.learnt
        return set(variant.house_rules) <= set(learnt.house_rules) and all(
            getattr(variant, name) == getattr(learnt, name)
            for name in ("seats", "sides", "has_trumps")
        )

    @abstractmethod
    def move(self, level: str, view: View, rng: Random) -> Thinking[Move]: ...

    def name_trumps(self, level: str, view: View, rng: Random) -> Thinking[Suit]:
        raise ValueError(f"the game {view.rules.game} has no trumps")
