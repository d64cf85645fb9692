"""The levels for two. They alone have the streak's ladder."""

from random import Random

from tressette_core.ai.players import Players
from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import beginner, hard
from tressette_core.ai.two.master import MasterForTwo
from tressette_core.rules import Move
from tressette_core.variants import Variant
from tressette_core.view import View


class ForTwo(Players):
    def __init__(self, learnt: Variant) -> None:
        super().__init__(MasterForTwo(learnt))

    def move(self, level: str, view: View, rng: Random) -> Thinking[Move]:
        if level == "master":
            return (yield from self.master.think(view, rng))
        if level == "hard":
            return Move((yield from hard.think(view, rng)))
        return Move((beginner.easy_card if level == "easy" else beginner.normal_card)(view, rng))
