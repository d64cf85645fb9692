"""What only the Romagnole courts wear and carry, to the scale of `dress`."""

from tressette_tools.art import hats
from tressette_tools.art.colours import AZURE, INK, RED, SKIN, WHITE, YELLOW
from tressette_tools.art.curves import points, xy
from tressette_tools.art.dress import leg
from tressette_tools.art.svg import (
    beads,
    cord,
    disc,
    dots,
    limb,
    line,
    place,
    pleats,
    shade,
    shape,
    symmetric,
)


def standing(figure: str, x: float = 0, flip: bool = False) -> str:
    """A figure as tall as the card."""
    return place(figure, x, -290, 1.1, flip=flip, stretch=1.06)


def legs(hose: str, shoes: str, left: str, right: str) -> str:
    """With the toes turned out."""
    return leg(right, hose, shoes, toe_down=6) + leg(left, hose, shoes, True, 6)


def trouser(joints: str, colour: str) -> str:
    """One baggy leg, gathered above the ankle."""
    hip, knee, ankle = points(joints)
    calf = knee + (ankle - knee) * 0.6
    spine = (
        f"{xy(hip - 50j)},56 {xy(hip + 20j)},78 {xy(knee)},68 {xy(calf)},62 {xy(ankle - 22j)},36"
    )
    return limb(spine, colour) + pleats(spine.split(" ", 2)[2], 2)


def hanging_sleeve(colour: str, lining: str, hem: str = YELLOW) -> str:
    """From the shoulder at the right. The hand comes out of it at 130, 236."""
    opening = "128,206! 152,244 152,326 130,398! 110,326 108,244"
    return (
        shape("62,78! 106,98 136,164 164,250 162,340 130,412! 100,340 88,240 74,160", colour)
        + shade("74,160! 100,200 100,340! 88,240")
        + line("92,112 106,150 108,190|116,140 130,176 146,214|86,150 94,190")
        + shape(opening, lining)
        + shade("128,206! 152,244 150,290! 128,270 109,290! 108,244", 0.3)
        + cord(f"{opening} 128,206!", 5, hem)
    )


def square_collar(colour: str = YELLOW) -> str:
    return shape("-28,66! 28,66! 34,100! -32,100!", SKIN, 0) + cord(
        "-34,70 -34,102! 36,102! 36,70", 11, colour
    )


def lace_collar() -> str:
    course = "-56,84 -32,106 2,114 34,106 58,82"
    return (
        cord(course, 24, WHITE)
        + beads(course, 6, 13, INK)
        + cord("-40,72 -22,90 2,96 24,90 40,70", 5, AZURE)
    )


def cap(colour: str, band: str = YELLOW, *feathers: str) -> str:
    """Flat and soft, with ostrich feathers that curl out behind."""
    places = (-36, -36, 1.14, -6), (-34, -22, 0.9, -36)
    plumes = [place(hats.plume(ink), *at) for at, ink in zip(places, feathers, strict=False)]
    return "".join(reversed(plumes)) + hats.soft_cap(colour, band)


def crown() -> str:
    """Low and wide, with a pearl on every point."""
    tips = "-60,-68 -32,-80 0,-85 32,-80 58,-69"
    rim = "0,-80! 9,-64 16,-56! 24,-62 32,-76! 36,-60 42,-54! 58,-66! 50,-48 42,-32! 0,-34"
    return (
        shape(symmetric(rim), YELLOW, 3)
        + dots(tips, 14)
        + dots(tips, 9, YELLOW)
        + dots("-28,-52 0,-56 28,-52", 7)
        + shape("-43,-19! -2,-26 40,-21! 43,-38! -2,-44 -45,-36!", YELLOW, 3)
        + dots("-29,-30 -1,-35 27,-31", 9, RED)
    )


def pike(length: float) -> str:
    """Its head is at the origin."""
    return (
        cord(f"0,0 0,{length}", 8, YELLOW)
        + shape("0,-84! 17,-26! 0,0! -17,-26!", AZURE, 3)
        + line("0,-70 0,-8", 2)
        + disc(0, 4, 9, RED, 3)
    )


def axe(length: float, colour: str) -> str:
    blade = "0,16! -22,14 -42,-8! -58,26 -44,66! -22,42 0,40!"
    return (
        shape(f"{blade}|0,20! 18,16! 34,28! 18,40! 0,36!", colour, 3)
        + line("-42,6 -49,26 -42,52", 2)
        + cord(f"0,0 0,{length}", 9, YELLOW)
        + shape("0,-56! 12,-18! 0,2! -12,-18!", AZURE, 3)
        + disc(0, 28, 8, RED, 2.6)
    )
