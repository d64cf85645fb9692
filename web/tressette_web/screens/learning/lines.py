"""The better line beside the one played, a trick at a time."""

from tressette_core.coach.reasons.lines import Line
from tressette_web.model.learning.study import Forks, Study
from tressette_web.model.table.turning import YOU
from tressette_web.screens.cards import Look
from tressette_web.screens.learning import boards
from tressette_web.screens.learning.review import seat_names, side_name
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import button, icon_button
from tressette_web.words.catalogue import Words
from tressette_web.words.figures import in_points
from tressette_web.words.narration import thirds_figure

KINDS = ("best", "played")


def side_by_side(look: Look, study: Study, forks: Forks, tricks: int, chosen: str) -> Child:
    """Both lines once so many of their tricks are over, with the last of those on the table.

    A narrow screen has room for one table of four: the one of the kind `chosen`.
    """
    words, verdict = look.words, study.verdict
    lines = dict(zip(KINDS, (forks.better, forks.worse), strict=True))
    is_crowded = len(study.deal.variant.seats) > 2
    tabs = (
        button(
            "fork",
            _title(words, forks, line, kind),
            value=kind,
            kind="option",
            aria_pressed=kind == chosen,
        )
        for kind, line in lines.items()
    )
    number = study.trick_of(verdict) + tricks - 1
    can_be_played = verdict.seat == YOU and not forks.is_example
    return (
        forks.is_example
        and h("p.example", h("b", words("lines.example")), " ", words("lines.imagined")),
        is_crowded and h("div.options.tabs", tabs),
        h(
            classes(f"div.forks.shows-{chosen}", tabbed=is_crowded),
            (_line(look, study, forks, line, tricks, kind) for kind, line in lines.items()),
        ),
        h(
            "div.controls",
            icon_button("back", words("lines.back"), aria_disabled=tricks == 1),
            h("b", words("review.trick.short", n=number), aria_live="polite"),
            icon_button("forward", words("lines.forward"), aria_disabled=tricks == forks.tricks),
            can_be_played and button("play-out", words("lines.play"), kind="primary"),
        ),
    )


def _title(words: Words, forks: Forks, line: Line, kind: str) -> str:
    result = in_points(line.points, words)
    if forks.winners:
        winner, side = forks.winners[line], forks.start.variant.side_of(line.seat)
        way = "open" if winner is None else "won" if winner == side else "lost"
        result = words(f"lines.match.{way}")
    return words(f"lines.{kind}", card=words.card(line.cards[0], "name"), result=result)


def _line(look: Look, study: Study, forks: Forks, line: Line, tricks: int, kind: str) -> Node:
    words, position = look.words, forks.after(line, tricks)
    trick, names = position.tricks[-1], seat_names(study, words, is_short=True)
    so_far = thirds_figure(position.thirds[position.variant.side_of(line.seat)])
    name = side_name(study, line.seat, words)
    laid = boards.Laid(trick.cards, trick.leader, winner=trick.winner)
    return h(
        f"div.fork.{kind}",
        h("h3", _title(words, forks, line, kind)),
        boards.board(look, position, names, laid),
        h("p.taken", words("lines.taken", winner=names[trick.winner], name=name, figure=so_far)),
    )
