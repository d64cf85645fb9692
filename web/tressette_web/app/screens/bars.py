"""The bars around the cards: navigation, scores and the controls of the match."""

from functools import cache, lru_cache

from tressette_core.rules import trick_thirds
from tressette_core.view import View
from tressette_web.app import narration
from tressette_web.app.game import COMPUTER, RUNGS, YOU, streak_of
from tressette_web.app.markup import Child, Node, classes, h
from tressette_web.app.narration import WHO
from tressette_web.app.screens.widgets import button, icon, icon_button
from tressette_web.app.state import State
from tressette_web.app.words import Words


def navigation(state: State) -> Node:
    game = state.game
    return _navigation(state.words, game.practice.kind if game.practice else game.mode)


@cache
def _navigation(words: Words, mode: str) -> Node:
    name = words(f"mode.{mode}")
    return h(
        "nav.bar",
        button("modes", h("span", name), icon("modes"), kind="mode", aria_haspopup="dialog"),
        (icon_button(each, words(f"panel.{each}")) for each in ("statistics", "help", "settings")),
    )


def scoreboard(state: State, view: View) -> Node:
    game, words = state.game, state.words
    # Card points go on the score when the sheet is shown, not while the last trick still is.
    declared = [before + accusi for before, accusi in zip(view.score, view.accusi, strict=True)]
    totals = game.match.score if state.is_deal_shown_over else declared
    runs = (state.settings.running_points or game.practice) and not state.is_deal_shown_over
    thirds = list(view.thirds)
    if state.holding_trick:
        thirds[view.tricks[-1].winner] -= trick_thirds(view.tricks[-1].cards, not view.hand)

    def side(seat: int) -> Node:
        return h(
            "p.side",
            h("small", words(WHO[seat])),
            h("b", str(totals[seat]), id=f"score-{WHO[seat]}"),
            bool(runs) and h("span.running", "+" + narration.thirds_figure(thirds[seat])),
        )

    target = "" if game.practice else words("target", n=view.rules.target)
    return h(
        "section.scores",
        h("div.match", side(YOU), h("small.target", target), side(COMPUTER)),
        _streak(words, state.streak.current, state.streak.best, game.mode == "streak"),
        _footnotes(state),
        aria_label=words("scores"),
    )


@lru_cache(1)
def _streak(words: Words, current: int, best: int, is_at_stake: bool) -> Node:
    def tally(name: str, figure: str) -> Node:
        return h("span.side", h("small", words(name)), h("b", figure, id=name))

    tallies = tally("streak", str(current)), tally("best", str(best or "—"))
    return button("table", tallies, value="streak", kind=classes("streak", current=is_at_stake))


def _footnotes(state: State) -> Child:
    notes: list[Node] = []
    if state.settings.show_seal:
        from tressette_core.table.seal import seal

        digest = seal(state.game.deal.deck, state.game.salts[-1])
        notes.append(button("fairness", state.words("seal", text=digest[:12]), kind="link"))
    if state.is_newly_offline:
        notes.append(h("p", "✓ " + state.words("offline_ready")))
    if state.is_unsaved:
        notes.append(button("settings", state.words("storage.unsaved"), kind="link"))
    return h("div.footnotes", notes) if notes else None


def controls(state: State) -> Node:
    game = state.game
    accusi = game.match.rules.accusi
    return _controls(state.words, game.mode, state.level, accusi, state.settings.pack)


@lru_cache(1)
def _controls(words: Words, mode: str, level: str, accusi: bool, pack: str) -> Node:
    is_fixed = mode != "free"
    streak = streak_of(level)

    def control(action: str, name: str, value: str, disabled: bool = False) -> Node:
        label = h("small", name + " "), h("span", value)
        return button(action, label, kind="control", aria_disabled=disabled or None)

    leave = "leave" if mode == "practice" else "new"
    return h(
        "section.controls",
        control("new", words(f"control.{leave}.name"), words(f"control.{leave}.value")),
        control("level", words("setting.level"), narration.level_name(level, words), is_fixed)
        if streak is None or streak + 1 >= RUNGS
        else control("level", words("rung"), words("rung.of", n=streak + 1, top=RUNGS), is_fixed),
        control("accusi", words("setting.accusi"), words("on" if accusi else "off"), is_fixed),
        control("pack", words("setting.pack"), words(f"pack.{pack}")),
        aria_label=words("controls"),
    )
