"""The club's slate: a row a deal, with running totals."""

from tressette_core.table.match import Deal
from tressette_web.model.state import State
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import figures, portrait
from tressette_web.words import narration
from tressette_web.words.catalogue import Words
from tressette_web.words.narration import thirds_figure

LAST_TRICK_MARK = "★"


def slate(state: State, words: Words, is_brief: bool = False) -> Child:
    """The deal in progress has no row until its result has been shown."""
    sitting, scene = state.sitting, state.scene
    deals = sitting.open.deals[: sitting.number - (not scene.is_scored)]
    sides = sitting.variant.sides
    rows: list[list[Child]] = [
        [words("deal.ordinal", n=number), *(_cell(deal, side, words, is_brief) for side in sides)]
        for number, deal in enumerate(deals, 1)
    ]
    rows.append([words("slate.match", n=sitting.rules.target), *map(str, scene.score)])
    head: list[Child] = ["", *narration.side_names(sitting.variant, sitting.cast, words)]
    if len(sides) > 2:  # no room for four names
        head[2:] = [
            (portrait(sitting.cast[side]), h("span.unseen", head[side + 1])) for side in sides[1:]
        ]
    key = words(
        "slate.key.perdere" if sitting.variant.lowest_wins else "slate.key", mark=LAST_TRICK_MARK
    )
    table = figures(head, rows, classes("figures.tally.slate", many=len(sides) > 2))
    return table, bool(deals) and not is_brief and h("p.aside", key)


def _cell(deal: Deal, side: int, words: Words, is_brief: bool) -> Node:
    position = deal.position
    took_last = deal.variant.side_of(position.tricks[-1].winner) == side
    mark = took_last and h(
        "span", " " + LAST_TRICK_MARK, role="img", aria_label=words("last_trick")
    )
    dropped = (
        not is_brief and not (took_last and deal.variant.lowest_wins) and position.thirds[side] % 3
    )
    return h(
        "span.entry",
        h("span.gained", f"+{narration.gains(deal)[side]}", mark),
        h("b", f" {deal.score[side]} "),
        h(
            "small",
            bool(deal.accusi[side]) and h("span", words("slate.accusi", n=deal.accusi[side]) + " "),
            bool(dropped) and h("span", words("slate.rest", figure=thirds_figure(dropped))),
        ),
    )
