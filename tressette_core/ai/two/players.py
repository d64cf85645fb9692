"""The levels for two. Each is imported on its first use: Normal must not wait for Master."""

from random import Random

from tressette_core.ai.levels import streak_of
from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.view import View


def card(level: str, view: View, rng: Random) -> Thinking[Card]:
    if (streak := streak_of(level)) is not None:
        from tressette_core.ai.two import ladder

        return (yield from ladder.think(streak, view, rng))
    if level == "master":
        from tressette_core.ai.two import master

        return (yield from master.think(view, rng))
    if level == "hard":
        from tressette_core.ai.two import hard

        return (yield from hard.think(view, rng))
    from tressette_core.ai.two import beginner

    return (beginner.easy_card if level == "easy" else beginner.normal_card)(view, rng)
