"""The club's slate: a row a deal, with running totals in chalk."""

from collections.abc import Iterable, Sequence

from tressette_core.table.match import Deal
from tressette_web.model.state import State
from tressette_web.screens.markup import Child, Node, classes, h
from tressette_web.screens.widgets import portrait
from tressette_web.words import narration
from tressette_web.words.catalogue import Words


def slate(state: State, words: Words, shows_gains: bool = False) -> Node:
    """The deal in progress has no row until its result has been shown, but for its accusi."""
    sitting, scene = state.sitting, state.scene
    sides = sitting.variant.sides
    names = narration.side_names(sitting.variant, sitting.cast, words)
    deals = sitting.open.deals[: sitting.number - (not scene.is_scored)]
    rows: list[list[Child]] = [
        [(shows_gains and _gain(deal, side, words), str(deal.score[side])) for side in sides]
        for deal in deals
    ]
    if not deals or deals[-1].score != scene.score:
        rows.append(list(map(str, scene.score)))

    def head(side: int) -> Child:
        if side and len(sides) > 2:  # no room for four names
            return portrait(sitting.cast[side]), h("span.unseen", names[side])
        return names[side]

    return chalkboard(words, [*map(head, sides)], rows, narration.terms(sitting, words))


def chalkboard(
    words: Words, heads: Sequence[Child], rows: Iterable[Iterable[Child]], caption: Child
) -> Node:
    board = h(
        classes("table.slate", many=len(heads) > 2),
        h("caption", caption),
        h("thead", h("tr", (h("th", head, scope="col") for head in heads))),
        h("tbody", (h("tr", (h("td", cell) for cell in row)) for row in rows)),
    )
    return h(
        "div.chalkboard", h("div", board), tabindex=0, role="group", aria_label=words("panel.slate")
    )


def _gain(deal: Deal, side: int, words: Words) -> Node:
    accusi = deal.accusi[side]
    return h(
        "small",
        f"+{narration.gains(deal)[side] - accusi} ",
        bool(accusi) and words("slate.accusi", n=accusi) + " ",
    )
