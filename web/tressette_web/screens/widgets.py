"""The small parts that screens share."""

from collections.abc import Iterable, Sequence
from typing import Any

from tressette_web.model.table.cast import Who
from tressette_web.model.table.players import initial
from tressette_web.screens.markup import Child, Node, h

_ICONS = {
    "home": "M4 6h16M4 12h16M4 18h16",
    "help": "M8.3 8.6a3.8 3.8 0 1 1 5.6 3.4c-1.3.7-1.9 1.5-1.9 3M12 19.4v.1",
    "close": "M6 6l12 12M18 6L6 18",
    "last-trick": "M2 12q10-13 20 0-10 13-20 0zM12 9.5a2.5 2.5 0 1 0 .01 0",
    "hint": "M9.5 21h5M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z",
    "solution": "M7 4l13 8-13 8z",
    "lessons": "M12 6q-4-3-9-1v14q5-2 9 1 4-3 9-1V5q-5-2-9 1zv14",
    "undo": "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
    "tracker": "M4 4h16v16H4zM4 12h16M12 4v16",
    "say": "M4 5h16v11h-9l-5 4v-4H4z",
    "leave": "M10 5l-7 7 7 7M3 12h18",
    "friends": "M9 4a3.5 3.5 0 1 0 .01 0M2 20q1-6 7-6t7 6M16 4a3 3 0 0 1 0 7M19 15q3 1 3 5",
    "daily": "M4 5h16v15H4zM4 10h16M8 3v4M16 3v4",
    "puzzles": "M12 3a9 9 0 1 0 .01 0M12 8a4 4 0 1 0 .01 0",
    "which-card": "M5 3h14v18H5zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2q-1.2.7-1.2 2M12 17v.1",
    "count-cards": "M6 5v14M10 5v14M14 5v14M18 5v14M3 16l18-8",
    "ask": "M3 4h18v13h-8l-5 4v-4H3zM9.8 9a2.2 2.2 0 1 1 2.2 2.2M12 14v.1",
    "progress": "M3 18l6-7 4 4 8-9M16 6h5v5",
    "learn": "M12 4L2 9l10 5 10-5zM6 11.5V17q6 4 12 0v-5.5M22 9v6",
    "glossary": "M4 4h16v12h-9l-4 4v-4H4zM8 8.5h8M8 12h5",
    "bracket": "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",
    "tournament": "M7 4h10v5a5 5 0 0 1-10 0zM7 6H3q0 5 4.5 5.5M17 6h4q0 5-4.5 5.5M12 14v6M8 20h8",
    "scorekeeper": "M3 4h18v16H3zM12 8v8M7 9v6M16 9v6",
    "settings": "M3 7h10M19 7h2M16 4a3 3 0 1 0 .01 0M3 17h2M11 17h10M8 14a3 3 0 1 0 .01 0",
    "back": "M15 5l-7 7 7 7",
    "forward": "M9 5l7 7-7 7",
}


def icon(name: str) -> Node:
    return h("svg.icon", h("path", d=_ICONS[name]), viewBox="0 0 24 24", aria_hidden=True)


def button(
    action: str, *label: Child, value: object = None, kind: str = "plain", **attributes: object
) -> Node:
    return h(
        f"button.{kind}", *label, type="button", data_action=action, data_value=value, **attributes
    )


def icon_button(action: str, label: str, **attributes: Any) -> Node:
    return button(action, icon(action), kind="round", aria_label=label, title=label, **attributes)


def portrait(who: Who) -> Node:
    """A person who has picked no face has their initial."""
    if not (who.is_computer or who.face):
        return h("span.portrait.person", initial(who.name), aria_hidden=True)
    return h("img.portrait", src=f"portraits/{who.face or who.character}.svg", alt="")


def row(action: str, title: str, note: str = "", *more: Child, **attributes: Any) -> Node:
    """A button as wide as its list, with a line of small print."""
    label = h("span", h("b", title), note and h("small", " " + note))
    return button(action, *more, label, kind="way", **attributes)


def options(
    action: str, choices: Iterable[tuple[object, Child]], chosen: object, **attributes: object
) -> Node:
    """One of several, each a value and its label."""
    each = (
        button(action, label, value=value, kind="option", aria_pressed=value == chosen)
        for value, label in choices
    )
    return h("div.options", each, role="group" if attributes else None, **attributes)


def switch(action: str, value: str, title: str, about: str, is_on: bool) -> Node:
    label = h("span", title, h("small", " " + about))
    return button(action, label, value=value, kind="switch", role="switch", aria_checked=is_on)


def buttons(*children: Child) -> Node:
    return h("div.buttons", *children)


def section(title: str, *children: Child) -> Node:
    return h("section", h("h3", title), *children)


def figures(head: Sequence[Child], rows: Iterable[Sequence[Child]], kind: str = "figures") -> Node:
    """A table whose first column names its rows."""
    return h(
        f"table.{kind}",
        h("thead", h("tr", (h("th", name, scope="col") if name else h("td") for name in head))),
        h(
            "tbody",
            (
                h("tr", h("th", name, scope="row"), (h("td", c) for c in rest))
                for name, *rest in rows
            ),
        ),
    )


def progress(label: str, fraction: float | None) -> Node:
    value = None if fraction is None else round(100 * fraction)
    return h("div.working", h("p", label), h("progress", max=100, value=value, aria_label=label))


def line_chart(
    label: str,
    values: Sequence[float],
    ticks: Sequence[tuple[float, str]],
    marks: Iterable[int] = (),
    cursor: int | None = None,
) -> Node:
    """`values` from left to right, between the first and last of the labelled `ticks`."""
    width, height, left, margin = 320, 110, 26, 9
    low, high = ticks[0][0], ticks[-1][0]

    def x(index: int) -> float:
        return round(left + (width - left - margin) * index / max(len(values) - 1, 1), 1)

    def y(value: float) -> float:
        share = (min(max(value, low), high) - low) / (high - low)
        return round(height - margin - (height - 2 * margin) * share, 1)

    return h(
        "svg.chart",
        h("path.grid", d="".join(f"M{left} {y(value)}H{width - margin}" for value, _ in ticks)),
        (h("text", name, x=left - 5, y=y(value) + 4) for value, name in ticks),
        cursor is not None and h("path.cursor", d=f"M{x(cursor)} 2V{height - 2}"),
        h("polyline", points=" ".join(f"{x(i)},{y(value)}" for i, value in enumerate(values))),
        (h("circle", cx=x(index), cy=y(values[index]), r=4) for index in marks),
        viewBox=f"0 0 {width} {height}",
        role="img",
        aria_label=label,
    )
