"""The choice of game, and the matches won and lost against each level."""

from tressette_core.ai.levels import LEVELS
from tressette_core.variants import Variant
from tressette_web.model.keeping.progress import ROWS, Totals
from tressette_web.model.keeping.runs import Streak
from tressette_web.model.modes import FREE_PLAY, STREAK
from tressette_web.model.table.cast import Who, rival_at
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.progress.rating import rival
from tressette_web.screens.widgets import button, portrait, section
from tressette_web.words.catalogue import Words

_RESULTS = ("won", "lost", "abandoned")


def games(words: Words, chosen: str) -> Node:
    def option(variant: Variant) -> Node:
        game, label = variant.name, words(f"mode.{FREE_PLAY[variant].name}")
        return button("game", label, value=game, kind="option", aria_pressed=game == chosen)

    label = words("progress.games")
    return h("div.options", map(option, FREE_PLAY), role="group", aria_label=label)


def results(words: Words, totals: Totals, streak: Streak) -> Child:
    def item(name: str) -> Node:
        counts = totals.results[name]
        if name in LEVELS:
            return _row(words, rival(totals, name), words(f"level.{name}"), counts)
        if name == STREAK.name:
            tally = words("progress.streak", current=streak.current, best=streak.best or "—")
            return _row(words, rival_at(streak.current), tally, counts)
        return _row(words, rival_at(0), words("progress.rungs"), counts)

    rows = [item(name) for name in ROWS if name in totals.results]
    if not rows:
        return not totals.scale and h("p", words("progress.no_results"))
    return section(words("progress.results"), h("ul.scores", rows))


def _row(words: Words, who: Who, title: str, counts: dict[str, int]) -> Node:
    said = " · ".join(
        words(f"progress.count.{name}", n=counts[name], count=words.number(counts[name]))
        for name in _RESULTS
        if name in counts
    )
    played, start, parts = sum(counts.get(name, 0) for name in _RESULTS), 0.0, []
    if aided := counts.get("aided"):
        key = "progress.count.all_aided" if aided == played else "progress.count.aided"
        said = words(key, counts=said, count=words.number(aided))
    for name in _RESULTS:
        share = counts.get(name, 0) / played
        parts.append(h(f"rect.{name}", x=f"{start:.1%}", width=f"{share:.1%}", height="100%"))
        start += share
    bar = h("svg.shares", parts, aria_hidden=True)
    return h("li", portrait(who), h("div", h("b", title), bar, h("small", " " + said)))
