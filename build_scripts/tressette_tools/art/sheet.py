"""Contact sheets, for judging the drawings by eye."""

from collections.abc import Sequence

import resvg_py

from tressette_tools.art import club, draw
from tressette_tools.art.club.moods import overlay
from tressette_tools.art.club.portrait import SIDE
from tressette_tools.art.colours import TABLE
from tressette_tools.art.pack import document
from tressette_tools.art.svg import disc, element, inked, place

_FACES = tuple(f"{rank}{suit}" for suit in "dcsb" for rank in "A234567JNK")
_EVERYTHING = (*_FACES, "back", "pip-d", "pip-c", "pip-s", "pip-b")
_GAP = 20


def contact_sheet(
    pack: str, card_width: int = 150, names: Sequence[str] = _EVERYTHING, columns: int = 10
) -> bytes:
    """A PNG of a pack's pictures on the table's green, each `card_width` pixels wide."""
    drawn = draw(pack)
    pips = {f"pip-{suit}": place(pip, scale=drawn.width / 100) for suit, pip in drawn.pips.items()}
    drawings = drawn.cards() | pips
    cells = [drawings[name] for name in names]
    return _sheet(cells, drawn.width, drawn.height, columns, card_width)


def portrait_sheet(side: int = 120, columns: int = 7, mood: str = "") -> bytes:
    """A PNG of the portraits as the page crops them, each `side` pixels across."""
    circle = element("clipPath", disc(0, 0, SIDE / 2, TABLE), id="circle")
    drawings = (
        each.drawing() + (mood and overlay(each, mood)) for each in club.everyone().values()
    )
    cells = [element("g", drawing, clip_path="url(#circle)") for drawing in drawings]
    return _sheet([circle + cells[0], *cells[1:]], SIDE, SIDE, columns, side)


def _sheet(cells: Sequence[str], width: int, height: int, columns: int, pixels: int) -> bytes:
    across, down = width + _GAP, height + _GAP
    placed = "".join(
        place(cell, across * (index % columns + 0.5), down * (index // columns + 0.5))
        for index, cell in enumerate(cells)
    )
    rows = -(-len(cells) // columns)
    wide, high = across * columns + _GAP, down * rows + _GAP
    svg = document(inked(placed), viewBox=f"{-_GAP / 2} {-_GAP / 2} {wide} {high}")
    png = resvg_py.svg_to_bytes(
        svg_string=svg, width=round(wide * pixels / width), background=TABLE
    )
    return bytes(png)
