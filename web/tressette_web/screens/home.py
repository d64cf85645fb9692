"""Home: every way to play, and the matches that are waiting."""

from collections.abc import Iterable
from typing import NamedTuple

from tressette_core.cards import Cards, parse_cards
from tressette_core.variants import Variant
from tressette_web.model.modes import MATCH_TABLES, MODES
from tressette_web.model.state import State
from tressette_web.model.table.cast import rival_at
from tressette_web.model.table.sitting import Sitting
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, icon, portrait, row
from tressette_web.words import narration
from tressette_web.words.catalogue import Words

_EMBLEM = parse_cards("Ab 2s 3c Ad")
_TOOLS = ("new-match", "ladder", "help", "settings")


class Entry(NamedTuple):
    """A line of the list. Its title is the catalogue's "home.<action>"."""

    action: str
    note: str = ""


def home(state: State, words: Words, entries: Iterable[Entry], shelf: Child) -> Child:
    sittings = sorted(state.tables.values(), key=lambda sitting: sitting is not state.sitting)
    waiting = [sitting for sitting in sittings if not sitting.has_ended and sitting.is_touched]
    is_ready = state.device.is_offline_ready
    return (
        bool(waiting) and h("div.waiting", (_go_on(sitting, words) for sitting in waiting)),
        h("div.tiles", (_tile(state, words, table) for table in MATCH_TABLES)),
        h("div.tools", (button(n, icon(n), words(f"home.{n}"), kind="tool") for n in _TOOLS)),
        h("div.entries", (row(n, words(f"home.{n}"), note, icon(n)) for n, note in entries)),
        shelf,
        h(
            "p.ready",
            ("✓ " if is_ready else "")
            + words("offline_ready" if is_ready else "offline_not_ready"),
        ),
    )


def _go_on(sitting: Sitting, words: Words) -> Node:
    if sitting.aim:
        note = words.date(sitting.day) if sitting.day else narration.aim(sitting, words)
    else:
        note = narration.score(sitting, sitting.score, words).rstrip(".")
    title = words("home.go_on", what=words(f"mode.{sitting.mode.name}"))
    return row("table", title, note, value=sitting.table)


def _tile(state: State, words: Words, table: str) -> Node:
    mode, streak = MODES[table], state.shown_streak
    title = words(f"mode.{table}")
    if mode.is_ranked:
        rival = rival_at(streak.current)
        picture, title = portrait(rival), f"{title} {streak.current}"
        key = "home.streak" if streak.best else "home.no_streak"
        note = words(key, best=streak.best, who=words.the(rival))
    else:
        picture = cards.spread(words.pack, _emblem(mode.variant))
        note = words(f"about.{table}")
    label = h("b", title), h("small", " " + note)
    is_current = state.settings.table == table
    return button(
        "table", picture, label, value=table, kind="tile", aria_current=is_current or None
    )


def _emblem(variant: Variant) -> Cards:
    """A card for each player, or where points are bad, the Ace that nobody wants."""
    return _EMBLEM[:1] if variant.lowest_wins else _EMBLEM[-len(variant.seats) :]
