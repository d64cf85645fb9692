"""The best line beside the one played, a trick at a time."""

from tressette_core.coach.lines import Line
from tressette_web.model.study import Study, after_tricks
from tressette_web.model.turning import YOU
from tressette_web.screens import boards
from tressette_web.screens.cards import Look
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.review import seat_names
from tressette_web.screens.widgets import button, icon_button
from tressette_web.words.narration import thirds_figure


def side_by_side(look: Look, study: Study, tricks: int) -> Child:
    """Both lines once so many of their tricks are over, with the last of those on the table."""
    words, verdict = look.words, study.verdict
    assert verdict.better and verdict.worse
    number = study.trick_of(verdict) + tricks - 1
    return (
        h(
            "div.forks",
            _line(look, study, verdict.better, tricks, "best"),
            _line(look, study, verdict.worse, tricks, "played"),
        ),
        h(
            "div.controls",
            icon_button("back", words("lines.back"), aria_disabled=tricks == 1),
            h(
                "b",
                words("review.trick.short", n=number),
                aria_live="polite",
            ),
            icon_button(
                "forward",
                words("lines.forward"),
                aria_disabled=tricks == len(verdict.better.tricks),
            ),
            verdict.seat == YOU and button("play-out", words("lines.play"), kind="primary"),
        ),
    )


def _line(look: Look, study: Study, line: Line, tricks: int, kind: str) -> Node:
    words, names = look.words, seat_names(study, look.words)
    position = after_tricks(study.before.position, line.cards, tricks)
    trick = position.tricks[-1]
    labels = {trick.played_by(seat): name for seat, name in enumerate(names)}
    so_far = thirds_figure(position.thirds[line.seat])
    note = words("lines.taken", winner=names[trick.winner], name=names[line.seat], figure=so_far)
    title = words(f"lines.{kind}", card=words.card(line.cards[0], "name"), n=line.thirds // 3)
    return h(
        f"div.fork.{kind}",
        h("h3", title),
        boards.board(look, position, names, boards.on_table(look, trick.cards, labels, note)),
    )
