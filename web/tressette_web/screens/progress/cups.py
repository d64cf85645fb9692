"""The cups that have been won, in every game."""

from collections.abc import Callable, Iterable

from tressette_web.model.keeping.progress import Totals
from tressette_web.model.modes import FREE_PLAY
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.table.results.bracket import cup
from tressette_web.screens.widgets import section
from tressette_web.words.catalogue import Words


def cups(words: Words, games: Iterable[Totals], date_of: Callable[[int], str]) -> Child:
    def item(time: int, game: Totals) -> Node:
        title = words(f"mode.{FREE_PLAY[game.variant].name}")
        day = h("small", " " + words.date(date_of(time), "short"))
        return h("li", cup(), h("b", title), day, data_game=game.game)

    won = sorted(
        ((time, game) for game in games for time in game.cups.values()), key=lambda e: -e[0]
    )
    shelf = h("ul.cups", (item(*each) for each in won), id="cups")
    return bool(won) and section(words("progress.cups"), shelf)
