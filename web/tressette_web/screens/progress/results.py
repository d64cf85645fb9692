"""One game's results, its luck of the cards, and its matches."""

from collections.abc import Callable, Sequence

from tressette_core.ai.levels import LEVELS
from tressette_core.rules import TOP_RANKS
from tressette_web.model.modes import FREE_PLAY, STREAK
from tressette_web.model.progress import OF_A_RANK, Totals
from tressette_web.model.runs import Streak
from tressette_web.model.summary import Summary
from tressette_web.model.turning import US
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, figures, row, section
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

_COLUMNS = ("won", "lost", "abandoned", "aided")


def games(words: Words, chosen: str) -> Node:
    def option(game: str) -> Node:
        label = words(f"progress.game.{game}")
        return button("game", label, value=game, kind="option", aria_pressed=game == chosen)

    label = words("progress.games")
    return h(
        "div.options", (option(each.name) for each in FREE_PLAY), role="group", aria_label=label
    )


def results(words: Words, totals: Totals, streak: Streak) -> Node:
    rows = [
        [words(f"level.{name}" if name in LEVELS else name), *(str(row[c]) for c in _COLUMNS)]
        for name, row in totals.results.items()
        if row
    ]
    head = ["", *(words(f"progress.column.{column}") for column in _COLUMNS)]
    table = figures(head, rows), h("p.aside", words("progress.columns"))
    tally = words("ladder.tally", current=streak.current, best=streak.best or "—")
    return section(
        words("progress.results"),
        table if rows else h("p", words("progress.no_results")),
        totals.variant == STREAK.variant and h("p", h("b", tally)),
    )


def luck(words: Words, totals: Totals) -> Child:
    if not totals.deals:
        return None
    others = len(totals.variant.seats) - 1
    low, high = totals.by_chance
    rows = (
        [
            words.rank(rank, "many").capitalize(),
            str(had),
            str(round((OF_A_RANK * totals.deals - had) / others)),
            f"{low}–{high}",
        ]
        for rank, had in zip(TOP_RANKS, totals.top_cards, strict=True)
    )
    head = ["", words("name.you"), words("progress.others", n=others), words("progress.expected")]
    note = words("progress.chance", n=totals.deals, count=words.number(totals.deals))
    return section(words("progress.luck"), figures(head, rows), h("p.aside", note))


def match(words: Words, each: Summary, date_of: Callable[[int], str]) -> Node:
    """A button that opens its review."""
    marks = [words.date(each.label or date_of(each.time), "short")]
    if not each.mode.is_free:
        marks.append(words(f"mode.{each.mode.name}"))
    if not each.mode.is_practice:
        marks.append(narration.level_name(each.level, words))
    marks += [words(f"progress.{name}") for name in ("aided", "linked") if getattr(each, name)]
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
        h("p.aside", words("progress.tap_a_match" if total else "progress.no_history")),
        bool(matches) and h("ul.history", matches),
        buttons(
            total > len(matches) and button("more", words("progress.more")),
            button("open-file", words("progress.open_file")),
        ),
    )
