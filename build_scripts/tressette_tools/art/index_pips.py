"""Each Italian pack's suits, cut down to outlines and inks that differ at sixteen pixels.

Swords lean left and clubs right, which tells them apart before their colour does.
"""

from tressette_tools.art.colours import (
    AZURE,
    BARK,
    BLUE,
    GOLD,
    GREEN,
    INK,
    RED,
    TAN,
    TEAL,
    YELLOW,
)
from tressette_tools.art.curves import star
from tressette_tools.art.svg import (
    bead_ring,
    disc,
    dots,
    line,
    mirrored,
    oval,
    patch,
    place,
    shape,
    symmetric,
)


def _sword(blade: str, half_width: int, pommel: str) -> str:
    hilt = symmetric("0,14! 29,14! 29,29! 7,29! 7,48! 0,48!")
    outline = symmetric(f"0,-64! {half_width},-42! {half_width},20! 0,20!")
    drawing = shape(outline, blade, 5) + shape(hilt, YELLOW, 5) + disc(0, 50, 10, pommel, 4)
    return place(drawing, turn=-42)


def neapolitan_pips() -> dict[str, str]:
    """A starred coin, an urn with handles, a broad sword and a leafy cudgel."""
    urn = (
        mirrored(line("28,-24 44,-24 44,-6 32,6", 6))
        + shape(symmetric("0,16! 9,16! 9,28 28,36! 28,47! 0,47!"), RED, 5)
        + shape(symmetric("0,-32! 30,-32! 27,-20 33,-6! 0,-6!"), YELLOW, 5)
        + shape(symmetric("0,-8! 33,-8! 26,14 0,23"), GREEN, 5)
        + oval(0, -36, 36, 11, RED, 5)
    )
    cudgel = symmetric("0,-56 18,-49 25,-28 18,4 10,30 12,53! 0,56")
    club = (
        patch(cudgel, GREEN)
        + patch(symmetric("0,-4! 19,0! 10,30 12,53! 0,56"), RED)
        + patch("0,22! -10,-10 0,-42! 10,-10", YELLOW)
        + shape(cudgel, "none", 5)
    )
    coin = disc(0, 0, 45, YELLOW, 5) + disc(0, 0, 35, "none", 3) + patch(star(8, 32, 15), INK)
    return {
        "d": coin + disc(0, 0, 9, YELLOW, 0),
        "c": urn,
        "s": _sword(BLUE, 14, YELLOW),
        "b": place(club, turn=38),
    }


def piacentine_pips() -> dict[str, str]:
    """A beaded coin, a stemmed goblet, a slim sword and a log with stubs."""
    goblet = (
        shape(symmetric("0,10! 7,10! 7,28 27,39! 0,40!"), GREEN, 5)
        + oval(0, 41, 28, 6, GOLD, 4)
        + shape(symmetric("0,-36! 30,-36! 29,-27 35,-12! 0,-12!"), YELLOW, 5)
        + shape(symmetric("0,-13! 35,-13! 27,8 0,18"), GREEN, 5)
        + oval(0, -37, 34, 10, RED, 5)
    )
    trunk = (
        "-21,-40! 21,-40! 17,-6! 29,-15! 34,-5! 14,14! 8,54! -8,54! -11,32! -27,16! -21,8! -14,13!"
    )
    log = (
        shape(trunk, BARK, 5)
        + line("-3,-18 1,2 -1,26", 6, GOLD)
        + oval(0, -40, 22, 14, TAN, 5)
        + patch("-15,-40 0,-49 15,-40 0,-31", RED)
    )
    return {
        "d": disc(0, 0, 45, YELLOW, 5) + bead_ring(33, 12, 8, INK) + disc(0, 0, 21, RED, 4),
        "c": goblet,
        "s": _sword(TEAL, 11, RED),
        "b": place(log, turn=38),
    }


def romagnole_pips() -> dict[str, str]:
    """A star on black, a cup with a blue belly, a blue sword and a smooth red club."""
    cup = (
        shape(symmetric("0,16! 8,16! 9,28 26,37! 26,47! 0,47!"), RED, 5)
        + oval(0, 2, 33, 21, AZURE, 5)
        + shape(symmetric("0,-36! 31,-36! 23,-10! 0,-6"), YELLOW, 5)
        + oval(0, -37, 34, 10, RED, 5)
    )
    club = shape(symmetric("0,-56 17,-49 23,-28 16,6 9,48! 0,48!"), RED, 5) + oval(
        0, 49, 11, 7, YELLOW, 4
    )
    return {
        "d": disc(0, 0, 47, YELLOW)
        + disc(0, 0, 34, INK)
        + patch(star(8, 42, 26), YELLOW)
        + dots("0,0", 28, RED),
        "c": cup,
        "s": _sword(AZURE, 14, RED),
        "b": place(club, turn=38),
    }
