"""The bars around the cards: the menu, the score, the streak and the aids."""

from functools import cache, lru_cache

from tressette_web.model.modes import MATCH_TABLES
from tressette_web.model.state import State
from tressette_web.model.table.turning import US
from tressette_web.screens import at_table
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table.seals import has_seal, short_seal
from tressette_web.screens.widgets import button, icon, portrait
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def top(state: State, words: Words) -> Node:
    return h(
        "nav.bar",
        _tool(words, "home", hook="menu"),
        _score(state, words),
        _tool(words, "help"),
        aria_label=words("panel.home"),
    )


def _score(state: State, words: Words) -> Node:
    """Where a deal is played for its own sake, its title stands in the place of the score."""
    sitting, totals, heading = state.sitting, state.scene.score, state.heading
    names = narration.side_names(sitting.variant, sitting.cast, words)
    is_crowded = len(totals) > 2
    is_hidden = not heading.shows_score if heading else bool(sitting.aim)

    def side(number: int) -> Node:
        hook = "you" if number == US else number if is_crowded else "computer"
        has_face = is_crowded and number != US
        name = words.short_name(sitting.cast[number]) if len(sitting.cast) == 2 else names[number]
        return h(
            classes("span.side", unseen=is_hidden),
            has_face and portrait(sitting.cast[number]),
            h("small.unseen" if has_face else "small", name + " "),
            h("b", str(totals[number]), id=f"score-{hook}"),
        )

    first, *others = map(side, sitting.variant.sides)
    if is_hidden:
        title, note = _title(state, words)
        parts: Child = h("b.title", title + " "), h("small.target", note + " "), first, others
    elif is_crowded:
        terms = (narration.target if sitting.aided else narration.terms)(sitting, words)
        parts = first, others, h("small.target", " ", _mark(state, words), terms)
    else:
        mark = _mark(state, words)
        parts = first, h("small.target", " ", mark, narration.target(sitting, words), " "), others
    kind = classes("match", crowded=is_crowded and not is_hidden, practice=is_hidden)
    return button("slate", parts, kind=kind, aria_haspopup="dialog")


def _mark(state: State, words: Words) -> Child:
    """What sets this match apart: a lesson's step, a tournament's round, or help."""
    sitting = state.sitting
    if state.heading:
        return h("span.step-of", _title(state, words)[1] + " ")
    if sitting.mode.is_tournament:
        return h("span.step-of", words(f"round.{sitting.level}") + " ")
    return bool(sitting.aided) and h("span.step-of", words("aided") + " ", id="aided")


def _title(state: State, words: Words) -> tuple[str, str]:
    if heading := state.heading:
        return words(heading.key), words("lessons.step", n=heading.step, last=heading.steps)
    return words(f"mode.{state.sitting.mode.wording}"), narration.brief_aim(state.sitting, words)


def streak(state: State, words: Words) -> Node:
    sitting, shown = state.sitting, state.shown_streak
    is_shown = sitting.table in MATCH_TABLES and len(sitting.cast) == 2
    return _streak(words, shown.current, shown.best, sitting.mode.is_ranked, is_shown)


@lru_cache(1)
def _streak(words: Words, current: int, best: int, is_at_stake: bool, is_shown: bool) -> Node:
    def tally(name: str, figure: str) -> Node:
        return h("span", words(name) + " ", h("b", figure, id=name), " ")

    return button(
        "ladder" if is_at_stake else "table",
        tally("streak", str(current)),
        tally("best", str(best or "—")),
        value=None if is_at_stake else "streak",
        kind=classes("streak", current=is_at_stake),
        hidden=None if is_shown else "",
    )


def footnote(state: State, words: Words) -> Child:
    """The one small fact that matters most just now."""
    if state.storage_fault:
        return button("settings", words("storage.unsaved"), kind="footnote.link")
    if state.settings.show_seal and has_seal(state.sitting):
        return button(
            "fairness", words("seal", text=short_seal(state.sitting)), kind="footnote.link"
        )
    return None


def aids(state: State, words: Words) -> Node:
    sitting, scene = state.sitting, state.scene
    usable = {
        "last-trick": bool(scene.last),
        "hint": state.is_to_play or state.is_to_name_trumps,
        "undo": sitting.has_acts_to_undo,
    }
    names = ["last-trick", *["tracker"] * state.has_tracker, *sitting.mode.aids]
    names += ["leave"] * sitting.mode.is_practice
    # A lesson would take a person away from friends who are waiting for their card.
    is_new_here = state.settings.tips and not state.is_purist
    names += ["lessons"] * (is_new_here and not (sitting.mode.is_practice or sitting.mode.is_live))
    tools = (_tool(words, name, usable.get(name, True)) for name in names)
    return h("div.aids", tools, at_table.tools(state, words))


@cache
def _tool(words: Words, action: str, is_usable: bool = True, hook: str | None = None) -> Node:
    label = h("span.word", words(f"tool.{action}"))
    is_off = not is_usable or None
    return button(action, icon(action), label, kind="tool", id=hook, aria_disabled=is_off)
