"""What the player's mistakes cost over time, and the ideas behind them."""

from collections.abc import Callable
from math import ceil

from tressette_core.coach.lessons import LESSON_OF_IDEA, LESSONS
from tressette_web.model.learning import Learning
from tressette_web.model.progress import Totals, mean
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.progress.rating import rounded
from tressette_web.screens.widgets import button, buttons, line_chart, row, section
from tressette_web.words.catalogue import Words

IDEAS_SHOWN = 3


def costs(words: Words, totals: Totals, date_of: Callable[[int], str]) -> Node:
    title, each = words("progress.costs"), totals.costs
    if not each:
        return section(title, h("p", words("progress.no_costs")))
    if count := totals.compared:
        first, last = (words.number(mean(part)) for part in (each[:count], each[-count:]))
        text = words("progress.cost_change", n=count, first=first, last=last)
    else:
        text = words("progress.cost", n=len(each), mean=words.number(mean(each)))
    return section(
        title,
        len(each) > 1 and _chart(words, totals, date_of),
        h("p", text),
        h("p.aside", words("progress.costs_note")),
    )


def _chart(words: Words, totals: Totals, date_of: Callable[[int], str]) -> Node:
    means, times = totals.plot, totals.cost_times
    top = max(2, 2 * ceil(max(means) / 2))
    ticks = [(value, str(value)) for value in (0, top // 2, top)]
    ends = dict.fromkeys(words.date(date_of(time), "short") for time in (times[0], times[-1]))
    return h(
        "figure.trend",
        line_chart(words("progress.costs"), means, ticks, marks=[len(means) - 1]),
        h("figcaption", (h("small", each + " ") for each in ends)),
    )


def ideas(words: Words, totals: Totals, learning: Learning) -> Node:
    # A backup from a later release may name ideas that this one cannot teach.
    missed = [each for each in totals.missed if each[0] in LESSON_OF_IDEA][:IDEAS_SHOWN]

    def item(idea: str, times: int) -> Node:
        name = words(f"idea.{idea}")

        def way(action: str, label: str) -> Node:
            return button(action, label, value=idea, aria_label=f"{label}: {name}")

        return h(
            "li",
            h("p", h("b", name), h("small", " " + words("progress.missed", n=times))),
            buttons(
                way("lessons", words("progress.lesson")), way("puzzle", words("progress.puzzles"))
            ),
        )

    return section(
        words("progress.ideas"),
        h("ol.missed", (item(*each) for each in missed))
        if missed
        else h("p", words("progress.no_ideas")),
        _studies(words, learning),
    )


def _studies(words: Words, learning: Learning) -> Child:
    done = sum(lesson.key in learning.lessons for lesson in LESSONS)
    tried, rating = learning.attempts.values(), learning.rating
    solving = words("progress.no_puzzles")
    if tried:
        figure = f"{rounded(rating.value)} ± {rounded(rating.margin)}"
        solved = sum(each.solved for each in tried)
        solving = words("progress.solving", rating=figure, n=solved, tried=len(tried))
    return (
        row("lessons", words("home.lessons"), words("progress.lessons", n=done, all=len(LESSONS))),
        row("puzzle", words("home.puzzle"), solving),
    )
