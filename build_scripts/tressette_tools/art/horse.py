"""A horse that faces right, with its saddle at the origin and its hooves 345 units below."""

from typing import Literal

from tressette_tools.art.colours import DARK, INK, WHITE, YELLOW
from tressette_tools.art.curves import points, strip
from tressette_tools.art.ornaments import braid
from tressette_tools.art.svg import (
    beads,
    cord,
    disc,
    dots,
    fused,
    hatch,
    line,
    patch,
    place,
    shade,
    shape,
    shared,
)

#: A rearing horse is drawn level, for its caller to tilt.
Gait = Literal["standing", "prancing", "rearing"]

_TRUNK = (
    "132,-148 92,-138 56,-94 30,-38 0,-10 -50,-2 -115,-14 -162,6 -180,56 -166,106 -100,120 "
    "-40,138 40,140 100,130 133,94 141,46 132,-8 128,-58 142,-100"
)
_NEAR_HIND = (
    "-126,50,104 -126,108,96 -140,162,56 -162,204,36 -166,216,38 -164,240,24 -161,290,20 "
    "-159,308,28 -151,325,23"
)
_FAR_HIND = (
    "-96,90,70 -88,148,56 -106,200,33 -108,212,35 -101,236,23 -88,286,19 -83,303,26 -74,319,22"
)
_NEAR_FORE = (
    "88,70,74 86,134,56 86,182,38 87,218,27 88,235,32 86,256,21 86,293,20 87,309,28 95,325,23"
)
_FAR_FORE = "50,100,60 44,170,40 38,214,26 37,230,30 34,250,20 30,288,19 30,303,26 37,319,22"
_RAISED_FORE = (
    "100,92,64 142,120,46 180,142,30 196,158,31 192,182,21 177,214,19 170,229,26 155,240,22"
)
_TUCKED_FORE = (
    "84,76,74 112,132,54 142,176,33 154,196,32 142,216,22 120,242,20 110,254,27 92,262,23"
)


def _hoof(leg: str, turn: float = 0) -> str:
    foot = points(leg)[-1]
    return place(shape("-14,-1! 12,-6! 24,19! -15,19!", DARK, 3), foot.real, foot.imag, turn=turn)


def _head(coat: str, mane: str, tack: str) -> str:
    """With its poll at the origin."""
    skull = (
        "-6,-4 18,0 39,22 53,54 71,90 84,112 84,130 70,142 58,139! 47,141 37,129 28,108 8,94 "
        "-17,77 -27,46 -22,16"
    )
    return shared(
        shape("8,4! 9,-20 23,-38! 28,-14 24,10!", coat, 3)
        + shape(skull, coat)
        + shade("-26,40! -8,66 16,76 30,96 44,126! 47,141! 37,129 28,108 8,94 -17,77", 0.18)
        + patch("38,30! 50,54 68,92 72,104! 60,90 44,58", WHITE)
        + shape("-14,10! -19,-16 -10,-42! 5,-20 7,6!", coat, 3)
        + shape("4,-4! 26,-2 42,14 47,40! 34,24! 30,32! 20,16! 12,18!", mane, 2.4)
        + shape("17,41! 27,37 37,49! 25,50", INK, 2)
        + dots("26,42", 3.4, WHITE)
        + line("-8,-24 -5,0|14,34 26,30 37,38|16,60 22,78 14,95|60,139 54,128 46,120")
        + line("68,108 74,114 72,124", 5.5)
        + cord("-12,10 4,62 44,116|66,84 48,98 29,108|-10,16 12,22 36,20", 5, tack)
        + disc(45, 117, 7, YELLOW, 2.6)
        + disc(-9, 16, 7, YELLOW, 2.6)
    )


def _mane(colour: str) -> str:
    outline = (
        "130,-156! 88,-150 50,-108 24,-52 0,-14! 26,-18! 30,-8! 42,-40! 52,-32! 54,-66! 68,-56! "
        "68,-90! 84,-78! 84,-112! 100,-98! 102,-126! 118,-116!"
    )
    return shape(outline, colour, 3) + line(
        "100,-144 90,-130 88,-112|74,-128 66,-110 66,-92|54,-98 48,-80 52,-66|36,-62 34,-48 30,-30",
        1.8,
    )


def _tail(colour: str) -> str:
    outline = (
        "-152,-2! -186,-4 -212,30 -216,100 -222,160 -214,222! -206,196! -196,240! -190,196! "
        "-180,208! -182,150 -186,80 -176,34!"
    )
    return shape(outline, colour, 3) + line(
        "-186,12 -202,60 -204,130 -206,190|-192,90 -193,140 -190,190", 1.8
    )


def _forehand(coat: str, mane: str, tack: str, nod: float) -> str:
    return (
        shade("142,-100! 128,-58 132,-8 141,46! 116,10 106,-50 112,-96", 0.16)
        + hatch("122,-62 121,-20 128,24", 16, 9)
        + _mane(mane)
        + place(_head(coat, mane, tack), 134, -146, turn=nod)
    )


def _breast_strap(tack: str) -> str:
    strap = "24,22 84,62 139,60"
    return (
        cord(strap, 13, tack)
        + beads(strap, 6, 17, INK if tack == YELLOW else YELLOW)
        + disc(112, 68, 14, YELLOW, 3)
        + dots("112,68", 10)
    )


def half_horse(coat: str, mane: str, tack: str, nod: float = 0) -> str:
    """A horse with no legs, for a card that cuts it off at the chest."""
    saddle = "-150,2 -110,-8 -50,4 0,-4 30,-10 70,14 132,18"
    return (
        shape(_TRUNK, coat)
        + _forehand(coat, mane, tack, nod)
        + shape(f"{saddle}! 132,60! -150,60!", tack)
        + braid(saddle, 13, YELLOW, tack)
    )


def horse(coat: str, mane: str, tack: str, gait: Gait, nod: float = 0) -> str:
    far_fore, far_turn = (_FAR_FORE, 0) if gait == "standing" else (_RAISED_FORE, 62)
    near_fore, near_turn = (_TUCKED_FORE, 72) if gait == "rearing" else (_NEAR_FORE, 0)
    far_legs = f"{strip(_FAR_HIND)}|{strip(far_fore)}"
    muscles = (
        "-92,40 -80,84 -86,124|58,96 56,120 58,142|"
        "116,96 114,116 113,130|-158,196 -160,210 -166,220|-150,20 -128,10 -106,14"
    ) + ("" if gait == "rearing" else "|82,230 88,238 94,232")
    shadows = (
        "-84,100! -30,118 58,116! 58,139! -40,138 -84,124!|"
        f"{strip(_NEAR_HIND, 0.45, 1)}|{strip(near_fore.split(' ', 1)[1], 0.4, 1)}"
    )
    return (
        _tail(mane)
        + shape(far_legs, coat)
        + shade(far_legs, 0.2)
        + _hoof(_FAR_HIND)
        + _hoof(far_fore, far_turn)
        + fused([_TRUNK, strip(_NEAR_HIND), strip(near_fore)], coat)
        + shade(shadows, 0.16)
        + hatch("-78,116 -30,128 52,130", 17, 9)
        + hatch("-168,50 -162,104 -158,150", 16, 9)
        + line(muscles)
        + _hoof(_NEAR_HIND)
        + _hoof(near_fore, near_turn)
        + _breast_strap(tack)
        + _forehand(coat, mane, tack, nod)
    )


def saddle_cloth(colour: str, border: str, rounded: bool = False) -> str:
    hem = "-100,-8 -94,56 -36,92 22,64 30,-22" if rounded else "-100,-8! -108,88! 28,92! 28,-22!"
    return shape(f"{hem} -30,-8", colour) + cord(hem, 12, border) + beads(hem, 5, 14, INK)
