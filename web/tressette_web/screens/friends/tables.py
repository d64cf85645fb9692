"""This device's live tables, on the screen for friends; and the phrases to choose from."""

from collections.abc import Sequence

from tressette_core.variants import VARIANTS
from tressette_web.model.friends.evening import PHRASES
from tressette_web.model.friends.lobby import Lobby
from tressette_web.screens import at_table
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, buttons, row, section
from tressette_web.words.catalogue import Words


def tables(
    words: Words, dated: Sequence[tuple[Lobby, str]], name_and_face: Child, invitation: Child
) -> Child:
    """The latest comes first, and is shown in full."""
    games = (button("host", words(f"live.game.{name}"), value=name) for name in VARIANTS)
    new = h("div.buttons.games", games, role="group", aria_label=words("live.new"))
    you = _part("you", words("live.you"), name_and_face)
    if not dated:
        return _part("new", words("live.title"), h("p", words("live.about")), new), you
    (table, date), *others = dated
    return (
        _part(
            "latest",
            words("live.yours"),
            _row(words, table, date),
            at_table.tally(words, table.tally),
            invitation,
            table.is_open and buttons(at_table.leave(words, table.is_host, has_hook=True)),
            _delete(words, table),
        ),
        you,
        bool(others) and _part("others", words("live.others"), (_row(words, *e) for e in others)),
        _part("new", words("live.another"), new),
    )


def _delete(words: Words, table: Lobby) -> Node:
    label = words("live.delete" if table.is_host else "live.forget")
    return button("delete", label, kind="link.for-good")


def phrases(words: Words) -> Node:
    return h("div.buttons.phrases", (button("say", words(f"phrase.{p}"), value=p) for p in PHRASES))


def _part(key: str, title: str, *children: Child) -> Node:
    """Keyed, so that the name field stays as it is when the tables have been read."""
    part = section(title, *children)
    return part._replace(attributes={**part.attributes, "data-key": key})


def _row(words: Words, table: Lobby, date: str) -> Node:
    names = words.listed(words.name(each.who) for each in table.friends)
    title = "live.go_back" if table.is_open else "live.reopen" if table.is_host else "live.rejoin"
    notes = names, words(f"live.game.{table.rules.game}"), date and words.date(date, "short")
    return row("live", words(title), " · ".join(filter(None, notes)), value=table.code)
