"""The four French Aces: one large pip, with scrollwork above and below."""

from tressette_tools.art.colours import GOLD, PAPER
from tressette_tools.art.curves import star
from tressette_tools.art.francesi.signs import SUIT_COLOURS, pip, pip_outline
from tressette_tools.art.pack import sign
from tressette_tools.art.svg import both_ends, dots, line, mirrored, patch, place, symmetric

_SCALE = 3.3


def _flourish(colour: str) -> str:
    scroll = line("0,0 30,-34 78,-40 100,-10 80,12 62,-4 74,-16", 7, GOLD) + patch(
        "10,-34! 22,-66 56,-78! 44,-50|104,-2! 126,6 138,30! 112,24", GOLD
    )
    return (
        mirrored(scroll)
        + patch(symmetric("0,-112! 15,-72 0,-26!"), colour)
        + dots("0,20", 16, colour)
    )


def _ace(suit: str) -> str:
    inlay = place(line(pip_outline(suit), 1.3, PAPER), 0, -1 if suit == "c" else 0, _SCALE * 0.84)
    rosette = patch(star(8, 50, 17, soft=True), PAPER) + dots("0,0", 22, GOLD)
    return (
        both_ends(place(_flourish(SUIT_COLOURS[suit]), 0, -256, 0.78))
        + sign(pip(suit), 0, 0, _SCALE)
        + (inlay if suit in "dc" else "")
        + place(rosette, 0, -12 if suit == "c" else 0)
    )


def aces() -> dict[str, str]:
    return {f"A{suit}": _ace(suit) for suit in SUIT_COLOURS}
