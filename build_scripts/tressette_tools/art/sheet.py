"""Contact sheets, for judging the drawings by eye."""

from collections.abc import Sequence

import resvg_py

from tressette_tools.art import draw
from tressette_tools.art.colours import TABLE
from tressette_tools.art.pack import document
from tressette_tools.art.svg import inked, place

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
    across, down = drawn.width + _GAP, drawn.height + _GAP
    cells = "".join(
        place(drawings[name], across * (index % columns + 0.5), down * (index // columns + 0.5))
        for index, name in enumerate(names)
    )
    rows = -(-len(names) // columns)
    width, height = across * columns + _GAP, down * rows + _GAP
    svg = document(inked(cells), viewBox=f"{-_GAP / 2} {-_GAP / 2} {width} {height}")
    pixels = round(width * card_width / drawn.width)
    return bytes(resvg_py.svg_to_bytes(svg_string=svg, width=pixels, background=TABLE))
