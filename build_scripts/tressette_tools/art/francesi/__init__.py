"""The French pack, with the Queen in the Knight's place."""

from tressette_tools.art.backs import back
from tressette_tools.art.colours import BLUE, CREAM, NAVY, SKY, TAN
from tressette_tools.art.curves import points
from tressette_tools.art.francesi.aces import aces
from tressette_tools.art.francesi.courts import courts
from tressette_tools.art.francesi.signs import SUIT_COLOURS, indices, pip
from tressette_tools.art.pack import Pack, sign
from tressette_tools.art.svg import box

WIDTH, HEIGHT = 570, 880

_CORNERS = "-57,-250 57,-250 -57,250 57,250"
_LAYOUTS = {
    "2": "0,-240 0,240",
    "3": "0,-240 0,0 0,240",
    "4": _CORNERS,
    "5": f"{_CORNERS} 0,0",
    "6": f"{_CORNERS} -57,0 57,0",
    "7": f"{_CORNERS} -57,0 57,0 0,-125",
}


def _number(rank: str, suit: str) -> str:
    scale = 1.85 if rank in "23" else 1.12
    # The tinted field keeps the index's own pip out of the count.
    return box(240, 720, CREAM, 14, stroke=TAN, stroke_width=3) + "".join(
        sign(pip(suit), at.real, at.imag, scale, 180 if at.imag > 0 else 0)
        for at in points(_LAYOUTS[rank])
    )


def draw() -> Pack:
    numbers = {rank + suit: _number(rank, suit) for suit in SUIT_COLOURS for rank in _LAYOUTS}
    faces = {name: face + indices(*name) for name, face in (aces() | numbers | courts()).items()}
    pips = {suit: pip(suit) for suit in SUIT_COLOURS}
    return Pack(WIDTH, HEIGHT, faces, back(WIDTH, HEIGHT, NAVY, BLUE, SKY, 12), pips)
