"""What the computer does with its turn. The dealer hands out a View, and never asks a player."""

from random import Random

from tressette_core.ai import levels
from tressette_core.ai.thinking import Thinking
from tressette_core.table.dealer import Act, Call, ComputersTurn, NameTrumps


def computers_act(turn: ComputersTurn, level: str) -> Thinking[Act]:
    if turn.throws_in:
        return Call.THROW_IN
    rng = Random(turn.seed)
    if turn.view.must_name_trumps:
        return NameTrumps((yield from levels.name_trumps(level, turn.view, rng)))
    return (yield from levels.move(level, turn.view, rng))
