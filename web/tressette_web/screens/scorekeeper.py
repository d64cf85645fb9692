"""The scorekeeper: the slate, the pad that fills in a line, and the form for an evening."""

from collections.abc import Iterator, Mapping

from tressette_core.rules import DEAL_POINTS, TARGETS, Score
from tressette_web.model.scorekeeping import ACCUSO, GAMES, ChalkedDeal, Slate
from tressette_web.model.table.players import LONGEST_NAME, isolated
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.table.results.slate import chalkboard
from tressette_web.screens.widgets import button, buttons, icon, options
from tressette_web.words.catalogue import Words

_NOTHING = "–"


def scorekeeper(words: Words, evening: Slate, side: int, storage_fault: str) -> Child:
    winner, names = evening.winner, _names(words, evening)
    said, minor = [_by_name(names, evening.score)], []
    if winner is None:
        below: Child = (
            _pad(words, evening, evening.draft, side),
            _write(evening.draft, words("keeper.write")),
        )
        if (sweeper := evening.draft.sweeper(evening.variant)) is not None:
            claim = h("span", words("keeper.cappotto"))
            minor.append(button("go-out", claim, value=sweeper, kind="quiet"))
        elif evening.may_go_out(side):
            cry = h("span", words("keeper.go_out", name=names[side]))
            minor.append(button("go-out", cry, value=side, kind="quiet"))
    else:
        said.append(words("keeper.won", name=names[winner]))
        below = h("p.final", said[-1]), button("another", words("keeper.another"), kind="primary")
    set_up = button("set-up", h("span", words("keeper.set_up")), kind="quiet")
    return (
        _slate(words, evening),
        h(
            "div.pad",
            below,
            h("div.by-side", set_up, minor),
            storage_fault and h("p.refusal", words("keeper.unsaved")),
        ),
        h("p.unseen", ". ".join(said), role="status"),
    )


def _usual_names(words: Words, evening: Slate) -> list[str]:
    if evening.variant.has_partners:
        return [words("side.us"), words("side.them")]
    return [words(f"keeper.seat.{side}") for side in evening.variant.sides]


def _names(words: Words, evening: Slate) -> list[str]:
    both = zip(evening.names, _usual_names(words, evening), strict=True)
    return [isolated(name) or usual for name, usual in both]


def _by_name(names: list[str], figures: Score) -> str:
    return ", ".join(f"{name} {figure}" for name, figure in zip(names, figures, strict=True))


def _slate(words: Words, evening: Slate) -> Node:
    variant, names = evening.variant, _names(words, evening)

    def row(index: int, line: ChalkedDeal, totals: Score) -> Iterator[Node]:
        for side, points in enumerate(line.scored(variant)):
            gain = [f"+{points}"] if line.went_out is None else []
            gain += [words("slate.accusi", n=line.accusi[side])] if line.accusi[side] else []
            if variant.lowest_wins and line.points and line.points[side] == DEAL_POINTS:
                gain = [words("sum.cappotto")]
            total = words("cry.out") if side == line.went_out else str(totals[side])
            if side == line.went_out == line.sweeper(variant):
                gain, total = [words("sum.cappotto")], f"{DEAL_POINTS}–0"
            yield button(
                "correct",
                h("span.unseen", words("keeper.correct_line", n=index + 1, name=names[side]) + " "),
                h("small", " ".join(gain) + " "),
                h("span", total),
                value=f"{index} {side}",
                kind="chalk",
            )

    lines = enumerate(zip(evening.lines, evening.totals(), strict=True))
    rows: list[list[Child]] = [[*row(index, *each)] for index, each in lines]
    caption = [words("terms", n=evening.target)]
    if any(evening.tally):
        caption.append(words("keeper.tally", wins=_by_name(names, evening.tally)))
    if rows:
        caption.append(words("keeper.tap_to_correct"))
    shown = rows or [[*map(str, evening.score)]]
    return chalkboard(words, names, shown, (h("div", each) for each in caption))


def _pad(words: Words, evening: Slate, line: ChalkedDeal, chosen: int) -> Child:
    names, points = _names(words, evening), line.points or line.given

    def box(side: int) -> Node:
        figure = points[side]
        return button(
            "side",
            h("span", names[side] + " "),
            h("b", _NOTHING if figure is None else str(figure)),
            value=side,
            kind="side-box",
            aria_pressed=side == chosen,
        )

    def key(figure: int) -> Node:
        return button(
            "points",
            str(figure),
            value=figure,
            kind="option",
            aria_pressed=figure == points[chosen],
            aria_disabled=figure > line.room_for(chosen) or None,
        )

    sides, whose = evening.variant.sides, words("keeper.points_of", name=names[chosen])
    return (
        h(classes("div.by-side", many=len(sides) > 2), map(box, sides)),
        h("div.keypad", map(key, range(DEAL_POINTS + 1)), role="group", aria_label=whose),
        not evening.variant.lowest_wins
        and h("div.by-side", (_accusi(words, evening, line, side) for side in sides)),
    )


def _accusi(words: Words, evening: Slate, line: ChalkedDeal, side: int) -> Node:
    held, first = line.accusi[side], words("slate.accusi", n=ACCUSO)

    def key(more: int, *label: Child, **attributes: object) -> Node:
        return button("accusi", *label, value=f"{side} {more}", kind="option", **attributes)

    if evening.variant.has_trumps:
        keys = [key(ACCUSO, first, aria_pressed=bool(held))]
    elif held:
        figure = h("span", f"{held} ", icon("close"))
        rub_out = h("span.unseen", " " + words("keeper.rub_out_accusi"))
        keys = [key(0, h("small", words("keeper.accusi") + " "), figure, rub_out, data_held="")]
        keys += [key(more, f"+{more}") for more in (ACCUSO, 1)]
    else:
        keys = [key(ACCUSO, first)]
    return h("div.accusi-keys", keys, role="group", aria_label=_names(words, evening)[side])


def _write(line: ChalkedDeal, label: str) -> Node:
    return button("write", label, kind="primary", aria_disabled=not line.is_whole or None)


def correction(words: Words, evening: Slate, index: int, line: ChalkedDeal, side: int) -> Node:
    return h(
        "div.pad",
        h("p.final", words("keeper.deal", n=index + 1)),
        _pad(words, evening, line, side),
        _write(line, words("keeper.correct")),
        button("rub-out", words("keeper.rub_out")),
    )


def form(words: Words, evening: Slate, typed: Mapping[int, str]) -> Child:
    def name(side: int, usual: str) -> Node:
        return h(
            "input",
            type="text",
            value=typed.get(side, ""),
            maxlength=LONGEST_NAME,
            autocomplete="off",
            placeholder=usual,
            aria_label=usual,
            data_action=f"name-{side}",
        )

    def part(key: str, choices: Node) -> Node:
        return h("fieldset", h("legend", words(key)), choices, data_key=key)

    games = ((game, words(f"keeper.game.{game}")) for game in GAMES)
    names = (name(*each) for each in enumerate(_usual_names(words, evening)))
    targets = ((each, str(each)) for each in TARGETS)
    return (
        h("p", words("keeper.about")),
        part("rules.game", options("game", games, evening.variant.name)),
        part("keeper.names", h("div.field", names)),
        part("keeper.target", options("target", targets, evening.target)),
    )


def begin(words: Words) -> Node:
    return buttons(button("done", words("keeper.begin"), kind="primary"))


def finish(words: Words, may_wipe: bool) -> Node:
    return buttons(
        may_wipe and button("wipe", words("keeper.wipe")),
        button("done", words("keeper.done"), kind="primary"),
    )
