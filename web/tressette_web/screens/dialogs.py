"""The frame of every panel, and the panels that only ask or tell."""

from tressette_web.model.state import Waiting
from tressette_web.screens import at_table
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, icon
from tressette_web.words.catalogue import Words


def frame(words: Words, name: str, body: Child, depth: int, reminder: Waiting | None) -> Node:
    """A panel that covers another goes back to it; the first one closes."""
    way = "back" if depth > 1 else "close"
    return h(
        f"div.panel.{words.pack}.is-{name}",
        h(
            "div.head",
            h("h2", words(f"panel.{name}"), id="panel-title"),
            button("close", icon(way), h("span.word", words(way)), kind="tool"),
        ),
        at_table.reminder(reminder),
        h("div.body", body, tabindex=0, role="group", aria_labelledby="panel-title"),
        data_key=f"{name}-{depth}",
    )


def question(words: Words, name: str, *paragraphs: str) -> Child:
    return (
        message(*paragraphs),
        buttons(
            button("close", words(f"{name}.no"), value="no", autofocus=""),
            button("confirm", words(f"{name}.yes"), kind="primary", id="confirm"),
        ),
    )


def message(*paragraphs: str) -> Child:
    return h("div", (h("p", each) for each in paragraphs), id="panel-question")
