"""The list of one game's matches."""

from collections.abc import Callable, Sequence

from tressette_web.model.keeping.summary import Summary, is_spare
from tressette_web.model.table.turning import US
from tressette_web.screens.markup import Node, h
from tressette_web.screens.widgets import button, buttons, row, section
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def match(words: Words, each: Summary, date_of: Callable[[int], str]) -> Node:
    """A button that opens its review."""
    marks = [words.date(each.label or date_of(each.time), "short")]
    if not each.mode.is_free:
        marks.append(words(f"mode.{each.mode.name}"))
    if each.mode.is_free or each.mode.is_ranked:
        marks.append(narration.level_name(each.level, words))
    if each.mode.is_tournament:
        marks.append(words(f"round.{each.level}"))
    flags = {"aided": each.aided, "linked": each.linked, "spare": is_spare(each.id)}
    marks += [words(f"progress.{name}") for name, is_so in flags.items() if is_so]
    yours, others = each.score[US], each.score[US + 1 :]
    score = f"{yours}–{others[0]}"
    if len(others) > 1:
        score = words("progress.against", n=yours, others=words.listed(map(str, others)))
    title = f"{words(f'progress.result.{each.result}')} {score}"
    return h(
        f"li.match-{each.result}",
        row("match", title, " · ".join(marks), value=each.id),
        each.result == "unfinished" and button("resume", words("progress.resume"), value=each.id),
    )


def history(words: Words, matches: Sequence[Node], total: int) -> Node:
    return section(
        words("progress.history", count=words.number(total)),
        bool(matches) and h("ul.history", matches),
        buttons(
            total > len(matches) and button("more", words("progress.more")),
            button("open-file", words("progress.open_file")),
        ),
    )
