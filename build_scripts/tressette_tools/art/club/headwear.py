"""The hats of the trades, drawn to sit on a face from `faces`."""

from tressette_tools.art.colours import (
    CREAM,
    DARK,
    GOLD,
    GREEN,
    INK,
    RED,
    SILVER,
    STEEL,
    WHITE,
    WINE,
    YELLOW,
)
from tressette_tools.art.curves import around, scallops
from tressette_tools.art.svg import (
    cord,
    disc,
    dots,
    hatch,
    line,
    mirrored,
    place,
    shade,
    shape,
    symmetric,
)


def _band(colour: str, low: int = -30, depth: int = 14) -> str:
    half = f"0,{low - depth - 5} 43,{low - depth}! 44,{low}! 0,{low - 5}"
    return shape(symmetric(half), colour, 3)


def toque() -> str:
    return (
        shape(scallops("-40,-42 -50,-72 -20,-86 20,-86 50,-72 40,-42", 0.6), WHITE, 3.4)
        + line("-22,-50 -26,-64 -22,-80|0,-52 0,-74|22,-50 26,-64 22,-80", 1.8)
        + _band(WHITE, -28, 17)
    )


def straw_hat() -> str:
    return (
        shape(symmetric("0,-58 52,-50 86,-26 74,-14 40,-25 0,-31"), YELLOW, 3.4)
        + hatch("-76,-22 -44,-33 0,-39 44,-33 76,-22", 10, 7, GOLD)
        + shape(symmetric("0,-88 28,-80 39,-46! 0,-48"), YELLOW, 3.4)
        + shape(symmetric("0,-62 36,-59! 39,-46! 0,-48"), RED, 2.6)
    )


def paper_hat() -> str:
    return (
        shape("-46,-40! 2,-94! 46,-40!", CREAM, 3.4)
        + line("-8,-72 10,-72|-16,-64 18,-64|-23,-56 -3,-56|5,-56 25,-56", 2.4)
        + shape("-58,-50! 58,-50! 45,-27! 0,-31 -45,-27!", CREAM, 3.4)
        + hatch("-38,-40 40,-40", 6, 6, DARK, 3)
    )


def kerchief(colour: str, spots: str) -> str:
    return shape(symmetric("0,-73 36,-61 53,-28 48,0! 38,-30 20,-44 0,-48"), colour, 3.4) + dots(
        "-43,-30 -32,-49 -12,-61 12,-61 32,-49 43,-30", 6, spots
    )


def knotted_scarf(colour: str) -> str:
    ends = "8,-62! -8,-88 -28,-88! -20,-68|8,-62! 22,-88 44,-86! 34,-66"
    return (
        shape(symmetric("0,-70 36,-58 50,-30 45,-10! 28,-34 0,-42"), colour, 3.4)
        + line("-42,-28 -22,-48 4,-60|42,-28 30,-46 12,-60", 1.8)
        + shape(ends, colour, 3)
        + disc(8, -62, 8, colour, 3)
    )


def loupe() -> str:
    """A watchmaker's glass, pushed up on its wire."""
    return (
        line("-41,-22 0,-35 41,-26", 4)
        + disc(-12, -38, 16, INK, 2)
        + disc(-14, -40, 11, GOLD, 2)
        + disc(-14, -40, 7, STEEL, 1.6)
    )


def fedora(colour: str) -> str:
    return (
        shape(symmetric("0,-82! 20,-89 35,-77 42,-40! 0,-36"), colour, 3.4)
        + shape(symmetric("0,-54 40,-57! 42,-40! 0,-36"), WINE, 2.6)
        + shape("-74,-36! -42,-44 0,-42 44,-46 76,-44! 52,-28 4,-25 -44,-26", colour, 3.4)
        + line("-16,-78 -21,-70 -22,-62", 2)
    )


def head_mirror() -> str:
    return (
        cord("-43,-24 0,-37 43,-24", 7, DARK)
        + disc(12, -48, 21, STEEL, 3)
        + disc(12, -48, 14, WHITE, 1.6)
        + dots("12,-48", 7)
    )


def flat_cap(colour: str) -> str:
    return (
        shape("-46,-22! -60,-42 -38,-68 6,-76 46,-62 58,-42 44,-28!", colour, 3.4)
        + line("2,-74 -22,-60 -32,-38|2,-74 8,-58 8,-42|2,-74 32,-60 40,-42", 1.8)
        + shape("-34,-30! 8,-44 46,-39 66,-24! 14,-28", colour, 3)
        + shade("-34,-30! 8,-44 46,-39 66,-24! 14,-28")
    )


def peaked_cap(colour: str, band: str, height: int) -> str:
    return (
        shape(symmetric(f"0,{-height - 8} 40,{-height - 2} 55,{8 - height} 43,-40! 0,-40"), colour)
        + _band(band, -30, 17)
        + line("-41,-38 0,-43 41,-38", 3, YELLOW)
        + shape("-44,-30! 0,-36 44,-30! 30,-22 4,-20 -26,-22", INK, 2.6)
        + disc(3, -height / 2 - 26, 8, YELLOW, 2.2)
    )


def stocking_cap(colour: str) -> str:
    return (
        shape("44,-34! 36,-66 0,-83 -42,-74 -68,-44 -72,-8 -56,-8 -44,-34!", colour, 3.4)
        + shade("-22,-64! -48,-44 -56,-8! -44,-34!")
        + _band(colour, -26, 16)
        + hatch("-40,-35 0,-39 40,-35", 12, 8)
    )


def flower(petals: str, radius: float = 12, heart: str = YELLOW) -> str:
    return shape(scallops(around(6, radius * 0.8, radius * 0.8), 0.52), petals, 2.2) + disc(
        0, 0, radius / 3, heart, 1.6
    )


def wreath() -> str:
    blooms = ((-44, -32, RED), (44, -32, RED), (-26, -54, SILVER), (26, -54, SILVER), (0, -62, RED))
    return cord("-50,-16 -34,-48 0,-62 34,-48 50,-16", 9, GREEN) + "".join(
        place(flower(colour, 14), x, y) for x, y, colour in blooms
    )


def beret(colour: str) -> str:
    return (
        line("2,-68 5,-78", 5)
        + shape("-44,-26! -52,-42 -32,-64 6,-70 46,-60 66,-36 44,-26! 0,-36", colour, 3.4)
        + shade("-44,-26! -42,-36! 0,-45 42,-38 66,-36! 44,-26! 0,-36", 0.3)
    )


def baseball_cap(colour: str) -> str:
    return (
        shape(symmetric("0,-76 34,-64 47,-28! 0,-36"), colour, 3.4)
        + shape(symmetric("0,-72 18,-62 25,-38! 0,-38"), WHITE, 2.4)
        + shape("-36,-31! 4,-46 48,-42 76,-26! 40,-27 4,-32", colour, 3)
    )


def sunglasses() -> str:
    """Pushed up into the hair."""
    lens = shape("5,-58! 34,-54! 30,-41 18,-38 7,-44", DARK, 3, RED)
    return mirrored(line("0,-55 5,-55|34,-51 44,-38", 3, RED) + lens)


def hairband(colour: str) -> str:
    return cord("-46,-22 -32,-48 0,-58 32,-48 46,-22", 10, colour)
