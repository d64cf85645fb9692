"""The unfinished games that have lost their table, each told apart from the others."""

from collections.abc import Callable, Sequence

from tressette_web.model.keeping.summary import Summary, is_spare
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, icon, row, section
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def shelf(words: Words, games: Sequence[Summary], date_of: Callable[[int], str]) -> Child:
    def item(game: Summary) -> Node:
        name, note = title(words, game), " · ".join(_marks(words, game, date_of))
        label = f"{words('discard.yes')}: {name}, {note}"
        discard = button("discard", icon("close"), value=game.id, kind="round", aria_label=label)
        return h("li", row("resume", name, note, value=game.id), discard)

    return bool(games) and section(words("shelf"), h("ul.shelf", map(item, reversed(games))))


def title(words: Words, game: Summary) -> str:
    mode = words(f"mode.{game.mode.name}")
    if game.mode.is_practice or not any(game.score):
        return mode
    return f"{mode} {'–'.join(map(str, game.score))}"


def _marks(words: Words, game: Summary, date_of: Callable[[int], str]) -> list[str]:
    marks = [words.date(game.label or date_of(game.time), "short")]
    if not game.mode.is_practice:
        marks.append(narration.level_name(game.level, words))
    if game.trick:
        marks.append(words("shelf.trick", n=game.trick))
    return marks + [words("progress.spare")] * is_spare(game.id)
