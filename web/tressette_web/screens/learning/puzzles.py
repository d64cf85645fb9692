"""The choice of a puzzle: by its game, or among the player's own mistakes."""

from collections.abc import Iterable

from tressette_core.variants import VARIANTS
from tressette_web.model.learning.knowledge import Learning
from tressette_web.model.modes import FREE_PLAY
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import row
from tressette_web.words.catalogue import Words


def choice(words: Words, known: Learning, games: Iterable[str], due: int) -> Child:
    def rated(game: str) -> Node:
        rating = words("puzzle.rating", n=round(known.rating_in(game).value))
        note = rating if known.attempts_in(game) else words("puzzle.untried")
        title = words(f"mode.{FREE_PLAY[VARIANTS[game]].name}")
        return row("rated-puzzle", title, note, value=game)

    drills = bool(due) and row("drill", words("puzzle.drills"), words("puzzle.due", n=due))
    return h("p", words("puzzle.about")), h("div.syllabus", drills, map(rated, games))
