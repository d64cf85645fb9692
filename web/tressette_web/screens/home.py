"""The Menu: the games in progress, then a game and the way to play it."""

from collections.abc import Iterable
from typing import NamedTuple

from tressette_core.cards import Cards, parse_cards
from tressette_core.variants import Variant
from tressette_web.model.modes import FREE_PLAY, STREAK
from tressette_web.model.state import State
from tressette_web.model.table.cast import cast_against, rival_at
from tressette_web.model.table.sitting import Sitting
from tressette_web.model.table.turning import US
from tressette_web.screens import cards
from tressette_web.screens.markup import Child, Node, h
from tressette_web.screens.widgets import button, icon, portrait, row
from tressette_web.words import house_rules, narration
from tressette_web.words.catalogue import Words

#: The lines that games in progress may take, so that the rest of the Menu stays on a phone.
MOST_LINES = 3
_EMBLEM = parse_cards("Ab 2s 3c Ad")
_MARAFONA = parse_cards("Ac 2c 3c")
_ENTRIES = ("learn", "friends")
_TOOLS = ("scorekeeper", "progress", "settings")


class MenuLine(NamedTuple):
    """A line of a list. Its title is the catalogue's "home.<action>"."""

    action: str
    note: str
    value: str = ""


def home(state: State, words: Words, shelf: Child) -> Child:
    is_ready = state.device.is_offline_ready
    return (
        _first_in_progress(state, words, shelf),
        h("div.tiles", (_tile(state, words, variant) for variant in FREE_PLAY)),
        listed(words, (MenuLine(name, words(f"home.{name}.about")) for name in _ENTRIES)),
        h("div.tools", (button(n, icon(n), words(f"home.{n}"), kind="tool") for n in _TOOLS)),
        h(
            "p.ready",
            ("✓ " if is_ready else "")
            + words("offline_ready" if is_ready else "offline_not_ready"),
        ),
    )


def listed(words: Words, entries: Iterable[MenuLine]) -> Node:
    return h("div.entries", (_line(words, entry) for entry in entries))


def _line(words: Words, entry: MenuLine) -> Node:
    name, note, value = entry
    return row(name, words(f"home.{name}"), note, icon(name), value=value or None)


def in_progress(state: State, words: Words, shelf: Child) -> Child:
    return _lines_to_go_on(words, _waiting(state)), shelf


def _first_in_progress(state: State, words: Words, shelf: Child) -> Child:
    waiting = _waiting(state)
    # The shelf has a heading, which takes about a line.
    if len(waiting) + len(state.shelf) + bool(state.shelf) <= MOST_LINES:
        return in_progress(state, words, shelf)
    first = waiting[: MOST_LINES - 1]
    others = words("home.in-progress", n=len(waiting) + len(state.shelf))
    return _lines_to_go_on(words, first, row("in-progress", others))


def _waiting(state: State) -> list[Sitting]:
    """That on show comes first."""
    sittings = sorted(state.tables.values(), key=lambda sitting: sitting is not state.sitting)
    return [sitting for sitting in sittings if not sitting.has_ended and sitting.is_touched]


def _lines_to_go_on(words: Words, sittings: list[Sitting], *more: Node) -> Child:
    def line(sitting: Sitting) -> Node:
        title = words("home.go_on", what=words(f"mode.{sitting.mode.name}"))
        return row("table", title, _how_it_stands(sitting, words), value=sitting.table)

    return bool(sittings or more) and h("div.waiting", map(line, sittings), more)


def _how_it_stands(sitting: Sitting, words: Words) -> str:
    if sitting.aim:
        return words.date(sitting.day) if sitting.day else narration.aim(sitting, words)
    return narration.score(sitting, sitting.score, words).rstrip(".")


def _tile(state: State, words: Words, variant: Variant) -> Node:
    name = FREE_PLAY[variant].name
    return button(
        "game",
        cards.spread(words.pack, _emblem(variant)),
        h("b", words(f"mode.{name}")),
        h("small", " " + words(f"about.{name}")),
        value=variant.name,
        kind="tile",
        aria_current=state.sitting.variant is variant or None,
    )


def _emblem(variant: Variant) -> Cards:
    """A card for each player; the Ace that nobody wants; or the three best trumps."""
    if variant.has_trumps:
        return _MARAFONA
    return _EMBLEM[:1] if variant.lowest_wins else _EMBLEM[-len(variant.seats) :]


def ways_to_play(state: State, words: Words, variant: Variant, others: Iterable[MenuLine]) -> Child:
    return (
        h("div.way-to-play.first", _free_play(state, words, variant)),
        variant is STREAK.variant and h("div.way-to-play", _streak(state, words)),
        (h("div.way-to-play", _line(words, entry)) for entry in others),
    )


def _free_play(state: State, words: Words, variant: Variant) -> Child:
    table, words = FREE_PLAY[variant].table, words.of(variant.name)
    sitting = state.tables.get(table)
    rules, level, _ = state.settings.terms_of(variant)
    title, score = words("home.play"), ""
    if sitting and not sitting.has_ended:
        rules, level = sitting.rules, sitting.level
        if sitting.is_touched:
            title, score = words("home.play_on"), _how_it_stands(sitting, words)
    cast = cast_against(variant, level)
    rival = next(who for seat, who in enumerate(cast) if variant.side_of(seat) != US)
    note = f"{narration.level_name(level, words)} · {score or house_rules.summary(rules, words)}"
    return (
        row("table", title, note, portrait(rival), value=table),
        button("new-match", words("home.new-match"), value=variant.name, kind="under"),
    )


def _streak(state: State, words: Words) -> Child:
    streak = state.shown_streak
    rival = rival_at(streak.current)
    title = f"{words('mode.streak')} {streak.current or ''}".strip()
    key = "home.streak" if streak.best else "home.no_streak"
    note = words(key, best=streak.best, who=words.the(rival))
    return (
        row("table", title, note, portrait(rival), value=STREAK.table),
        button("ladder", words("home.ladder"), kind="under"),
    )
