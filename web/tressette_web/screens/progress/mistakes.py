"""What the player's mistakes cost over time, and the ideas behind them."""

from collections.abc import Callable
from math import ceil

from tressette_core.coach.games import coaching_of
from tressette_core.coach.lessons.syllabus import LESSON_OF_IDEA, LESSONS
from tressette_web.model.keeping.progress import Totals
from tressette_web.model.keeping.trend import Trend
from tressette_web.model.learning.knowledge import Learning
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.progress.rating import rounded
from tressette_web.screens.widgets import button, buttons, line_chart, row, section
from tressette_web.words.catalogue import Words

IDEAS_SHOWN = 3


def costs(words: Words, trend: Trend, date_of: Callable[[int], str]) -> Child:
    if not trend.count:
        return None
    figure, note = trend.mean, words("progress.cost", n=trend.count)
    if trend.change:
        count, first, figure = trend.change
        note = words("progress.cost_change", n=count, first=words.number(first))
    return section(
        words("progress.costs"),
        h("p.figure", h("b", words.number(figure)), h("small", " " + note)),
        trend.count > 1 and _chart(words, trend, date_of),
    )


def _chart(words: Words, trend: Trend, date_of: Callable[[int], str]) -> Node:
    means = trend.plot
    top = max(2, 2 * ceil(max(means) / 2))
    ticks = [(value, str(value)) for value in (0, top // 2, top)]
    ends = dict.fromkeys(words.date(date_of(time), "short") for time in (trend.since, trend.until))
    return h(
        "figure.trend",
        line_chart(words("progress.costs"), means, ticks, marks=[len(means) - 1]),
        h("figcaption", (h("small", each + " ") for each in ends)),
    )


def ideas(words: Words, totals: Totals, learning: Learning) -> Node:
    coaching = coaching_of(totals.game)
    # A backup from a later release may name ideas that this one cannot teach.
    missed = [each for each in totals.missed if each[0] in coaching.ideas][:IDEAS_SHOWN]

    def item(idea: str, times: int) -> Node:
        name = words(f"idea.{idea}")

        theme = idea if totals.variant.has_stock else f"{idea}@{totals.game}"

        def way(action: str, label: str, value: str) -> Node:
            return button(action, label, value=value, aria_label=f"{label}: {name}")

        return h(
            "li",
            h("p", h("b", name), h("small", " " + words("progress.missed", n=times))),
            buttons(
                idea in LESSON_OF_IDEA and way("lessons", words("progress.lesson"), idea),
                idea in coaching.themes and way("puzzle", words("progress.puzzles"), theme),
            ),
        )

    done = sum(lesson.key in learning.lessons for lesson in LESSONS)
    return section(
        words("progress.ideas"),
        bool(missed) and h("ol.missed", (item(*each) for each in missed)),
        row("lessons", words("home.lessons"), words("progress.lessons", n=done, all=len(LESSONS))),
        bool(coaching.themes) and _puzzles(words, learning, totals.game),
    )


def _puzzles(words: Words, learning: Learning, game: str) -> Node:
    note = words("progress.no_puzzles")
    if tried := learning.attempts_in(game):
        rating = learning.rating_in(game)
        figure = f"{rounded(rating.value)} ± {rounded(rating.margin)}"
        solved = sum(each.solved for each in tried)
        note = words("progress.solving", rating=figure, n=solved, tried=len(tried))
    return row("puzzles", words("progress.puzzles"), note)
