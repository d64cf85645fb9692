"""Faces and hair. A head looks right, with its eyes at the origin and its chin 50 units below."""

from typing import Literal

from tressette_tools.art.colours import BLUSH, BROWN, LIP, SKIN, WHITE
from tressette_tools.art.curves import scallops
from tressette_tools.art.svg import dots, line, patch, place, shade, shape, shared

Cut = Literal["bob", "curls", "long", "tresses"]
Whiskers = Literal["none", "moustache", "goatee", "beard"]


def _smooth() -> str:
    """The softer face of a lady or a child."""
    return shared(
        shape("-30,-30 0,-44 28,-34 35,-13 35,10 29,30 18,44 8,48 -10,40 -27,22 -34,0", SKIN, 3)
        + patch("-19,15 -10,9 -1,15 -4,25 -14,24|25,13 31,10 31,20 26,23", BLUSH)
        + shape("-16,-1! -7,-7 3,0! -6,4|17,0! 24,-7 32,-2! 25,4", WHITE, 1.2)
        + dots("-5,-2 25,-2", 8.5)
        + line("-20,-4 -15,-2 -7,-7 3,-1|17,-1 24,-7 31,-3 34,-5", 2.8)
        + line("-18,-13 -8,-18 3,-15|17,-15 25,-18 32,-15|14,4 18,15 15,18 9,18", 1.8)
        + patch("2,29! 9,24 13,26! 17,24 22,28! 17,35 8,35", LIP)
        + line("2,29 12,30 22,28", 1.4)
    )


def _three_quarter() -> str:
    return shared(
        shape(
            "-30,-30 0,-44 28,-34 35,-13 34,0 36,13 31,33 21,48 8,52 -12,43 -28,24 -34,0", SKIN, 3
        )
        + patch("-19,14 -10,9 -1,15 -4,25 -15,24|26,12 32,10 32,20 27,23", BLUSH)
        + shape("-16,-1! -7,-7 3,-1! -6,3|18,-1! 25,-7 32,-2! 25,3", WHITE, 1.3)
        + dots("-5,-2.5 26,-2.5", 8)
        + line("-17,-1 -7,-7 3,-2|18,-2 25,-7 32,-3", 2.8)
        + line("-19,-11 -8,-17 4,-14|17,-14 25,-17 33,-13", 3)
        + line("13,-9 15,3 22,16 18,20 12,21|7,15 5,19 9,21|9,43 14,44 18,43", 2.2)
        + patch("2,31! 10,28 14,29 18,28 23,30! 18,36 9,37", LIP)
        + line("1,30 8,32 15,32 23,30", 1.9)
    )


def _profile() -> str:
    return shared(
        shape(
            "-28,-32 4,-44 26,-33 32,-13 31,-4 37,7 44,18 34,22! 36,29 31,32! 34,36 31,41 32,49 "
            "21,54 0,46 -20,28 -30,0",
            SKIN,
            3,
        )
        + patch("2,15 11,10 20,16 17,26 6,25", BLUSH)
        + shape("9,-1! 18,-6 25,-5! 24,3!", WHITE, 1.3)
        + dots("21,-2", 7.5)
        + line("8,-1 17,-6 26,-6|6,-11 17,-16 29,-13", 3)
        + patch("23,32! 34,27! 32,32! 33,37!", LIP)
        + line("30,14 27,18 31,21|22,31 26,32 32,32")
    )


def _hair(cut: Cut, colour: str) -> tuple[str, str, str]:
    """The hair on the far side of the face, on the near side, and the lines of its locks."""
    if cut == "curls":
        near = (
            "-42,-26 -28,-44 -6,-52 18,-48 33,-32 16,-27 "
            "-4,-26 -20,-16 -23,4 -24,24 -42,28 -49,10 -49,-9"
        )
        return (
            shape(scallops("20,-42 38,-26 42,-8 41,10 30,20"), colour, 3),
            shape(scallops(near), colour, 3),
            "-40,-14 -33,-18 -29,-11|-42,2 -35,-1 -31,6|-41,17 -35,14 -31,20",
        )
    if cut == "tresses":
        near = (
            "-40,-28 -12,-50 24,-44 12,-34! -8,-24 -23,-4 -26,24 "
            "-24,50 -34,74 -30,100! -52,88 -56,62 -50,34 -49,2"
        )
        return (
            shape("12,-46 38,-30 45,4 44,34 50,60 44,84 28,94! 30,70 20,44", colour, 3),
            shape(f"{near}|10,-35! 24,-44 38,-26 37,-4! 28,-22", colour, 3),
            "-10,-36 -30,-12 -35,24 -35,52 -44,76",
        )
    if cut == "long":
        near = (
            "-40,-28 -12,-50 24,-44 35,-20! 12,-33! -12,-22 -24,0 "
            "-24,28 -18,56 -26,84 -46,98 -66,86 -58,56 -54,30 -48,4"
        )
        return (
            shape("20,-46 40,-26 45,6 48,36 58,64 50,88 26,84 0,40", colour, 3),
            shape(near, colour, 3),
            "-8,-36 -28,-16 -34,20 -30,56 -38,84|-38,-16 -44,24 -44,54 -54,82",
        )
    near = (
        "-39,-28 -10,-49 24,-43 35,-22! 12,-28 -13,-23 "
        "-23,-4 -24,18 -20,38 -31,54 -50,51 -56,34 -47,8"
    )
    return (
        shape("20,-44 39,-26 43,4 50,28 43,45 24,46 0,30", colour, 3),
        shape(near, colour, 3),
        "-22,-24 -32,-2 -32,22 -30,38 -38,45|-38,-12 -40,12 -47,32 -44,40",
    )


def _whiskers(whiskers: Whiskers, colour: str, profile: bool) -> str:
    if whiskers == "none":
        return ""
    if profile:
        moustache = "35,22! 24,23 14,31 5,28! 12,38 25,33 37,29!"
        goatee = "22,42! 32,40! 37,54 36,70! 22,60"
        beard = "-22,4! -8,22 10,34 22,39 33,39! 40,54 36,78! 12,70 -12,52 -24,30"
    else:
        moustache = "14,23! 3,23 -6,29 -15,25! -8,35 4,33 14,28! 23,32 33,33 39,23! 31,27 23,22"
        goatee = "4,42! 13,40 22,41! 23,55 16,72! 6,58"
        beard = "-26,6! -15,24 -2,36 12,40 26,35 35,16! 37,40 30,62 16,80! -4,68 -22,48 -29,28"
    chin = {"moustache": "", "goatee": shape(goatee, colour, 2.4)}.get(
        whiskers,
        shape(beard, colour, 2.8)
        + line("-12,38 -6,50 2,60|12,48 13,58 16,68|27,44 26,52 24,59", 1.7),
    )
    return chin + shape(moustache, colour, 2)


def head(
    hair: str = BROWN,
    cut: Cut = "bob",
    whiskers: Whiskers = "none",
    profile: bool = False,
    smooth: bool = False,
) -> str:
    far, near, locks = _hair(cut, hair)
    face = _profile() if profile else far + (_smooth() if smooth else _three_quarter())
    return face + _whiskers(whiskers, hair, profile) + near + line(locks, 2)


def neck() -> str:
    outline = "-22,20! 18,30! 19,60 28,80! 0,96 -32,78! -23,58"
    return shared(shape(outline, SKIN, 3) + shade("-22,30! 18,40! 19,62! -4,58", 0.16))


def tilted(drawing: str, turn: float, flip: bool = False) -> str:
    """A head turned clockwise about the top of its neck."""
    return place(place(drawing, 0, -44), 0, 44, turn=turn, flip=flip)


def wearing(face: str, hat: str, flip: bool = False, turn: float = 0) -> str:
    """A head in its hat, a little over life size so that it reads on a full-length figure."""
    return tilted(place(face + hat, scale=1.1), turn, flip)
