"""Faces seen almost from the front: eyes level with the origin, ears 42 units to each side."""

from typing import Literal, NamedTuple

from tressette_tools.art.colours import CHESTNUT, INK, LIP, RED, SKIN, WHITE, WINE, YELLOW
from tressette_tools.art.svg import (
    disc,
    dots,
    element,
    line,
    mirrored,
    patch,
    place,
    shade,
    shape,
    symmetric,
)

Jaw = Literal["round", "oval", "square", "long", "heart"]
Nose = Literal["small", "straight", "broad"]
Mouth = Literal["smile", "laugh", "lips", "beam"]

# Features sit this far right of the head's axis, which turns the face a little.
TURN = 4
BROW = "8,-14 18,-18 29,-13"

_JAWS = {
    "round": "42,-6 44,20 31,47 0,59",
    "oval": "41,-6 39,22 26,47 0,58",
    "square": "41,-6 41,24 34,48 17,58 0,60",
    "long": "40,-6 37,26 24,54 0,64",
    "heart": "41,-6 38,20 22,45 0,55",
}
_NOSES = {
    "small": "4,7 8,17 5,21 -2,21",
    "straight": "3,-4 5,7 10,19 5,23 -3,22",
    "broad": "4,0 7,10 12,18 8,24 0,25 -8,23 -9,17",
}
_MOUTHS = {
    "smile": line("-14,33 0,39 14,33", 2.6) + line("-5,45 0,46 5,45", 2.4, LIP),
    "laugh": shape("-15,32! 0,34 15,32! 9,43 0,46 -9,43", WINE, 2.2)
    + patch("-12,33.5! 0,35 12,33.5! 9,38 0,39.5 -9,38", WHITE),
    "lips": patch("-13,32! -5,29.5 0,31! 5,29.5 13,32! 7,39 0,41 -7,39", RED)
    + line("-14,31 0,35 14,31", 1.8),
    "beam": shape("-14,30! 0,31 14,30! 8,40 0,42 -8,40", WHITE, 3.4, RED),
}


def _eye(lashes: bool) -> str:
    return (
        patch("8,2! 17,-6 27,1! 18,4.5", WHITE)
        + dots("17,-1", 9.5)
        + line("8,2 17,-6 27,1" + ("|25,-1 28,-1 31,-4" if lashes else ""), 2.8)
    )


class Face(NamedTuple):
    jaw: Jaw
    nose: Nose
    mouth: Mouth
    brows: str
    skin: str = SKIN
    old: bool = False
    wears: str = ""  # whiskers and spectacles

    @property
    def is_painted(self) -> bool:
        """Painted lips bring lashes and finer brows with them."""
        return self.mouth in ("lips", "beam")

    def brow(self, course: str) -> str:
        return line(course, 2.8 if self.is_painted else 5, self.brows)

    def drawing(self) -> str:
        cheek = element("circle", cx=25, cy=19, r=9, fill=RED, fill_opacity=0.2, stroke="none")
        wrinkles = line("12,8 19,9.5 26,7|14,21 19,27 21,34|30,3 34,6", 1.3) if self.old else ""
        features = (
            mirrored(cheek + _eye(self.is_painted) + self.brow(BROW) + wrinkles)
            + dots("-15.5,-2.5 18.5,-2.5", 2.6, WHITE)
            + line(_NOSES[self.nose])
            + _MOUTHS[self.mouth]
        )
        return (
            mirrored(shape("38,-4 46,-8 50,2 46,16 38,18", self.skin, 3))
            + shape(symmetric(f"0,-58 30,-45 {_JAWS[self.jaw]}"), self.skin, 3.4)
            + place(features, TURN)
            + self.wears
        )


def throat(skin: str = SKIN) -> str:
    return shape(symmetric("0,30! 19,30! 20,62 40,78! 0,112"), skin, 3) + shade(
        "-19,40! 19,40! 20,60! 0,68 -20,62!", 0.16
    )


def moustache(colour: str, cut: Literal["full", "waxed", "trim"] = "full") -> str:
    half = {
        "full": "0,25! 10,22 22,27 32,38! 16,38 0,32!",
        "waxed": "0,26! 9,24 20,28 30,26 34,16! 37,28 26,36 12,34 0,30!",
        "trim": "0,25! 10,25 19,33! 0,31!",
    }
    return place(shape(symmetric(half[cut]), colour, 2.2), TURN)


def beard(colour: str, length: int = 74) -> str:
    half = f"0,43 14,41 24,30 35,22 41,2! 45,28 36,{length - 18} 18,{length - 4} 0,{length}"
    locks = f"-22,48 -19,56 -14,{length - 12}|3,52 3,{length - 8}|25,48 22,56 18,{length - 12}"
    return shape(symmetric(half), colour, 3) + line(locks, 1.6)


def goatee(colour: str) -> str:
    return place(shape(symmetric("0,45 13,44! 13,60 0,76!"), colour, 2.4), TURN)


def spectacles(cut: Literal["round", "winged", "half", "square"], rims: str = INK) -> str:
    lens = {
        "round": "4,0 18,-13 32,0 18,14",
        "winged": "5,-5 18,-10 37,-13! 30,7 16,12 7,7",
        "square": "5,-10! 34,-10! 32,8 26,12 12,12 6,8",
        "half": "6,5! 31,5! 27,15 18,18 9,15",
    }[cut]
    glass = shape(lens, "none", 3, rims)
    bridge = "0,3 6,6|31,5 38,-2" if cut == "half" else "0,-3 5,-1|32,-2 38,-4"
    return place(mirrored(glass + line(bridge, 2.6, rims)), TURN)


def earrings(colour: str = YELLOW) -> str:
    return mirrored(disc(45, 23, 5.5, colour, 2))


def freckles() -> str:
    return dots("-24,14 -17,18 -25,21 31,14 25,18 32,21", 2.4, CHESTNUT)
