"""What each trade holds: upright, about 100 units tall, with the origin at its middle."""

from tressette_tools.art.club.headwear import flower
from tressette_tools.art.colours import (
    BLUE,
    BROWN,
    CHESTNUT,
    CREAM,
    DARK,
    FOREST,
    GOLD,
    GREEN,
    INK,
    PAPER,
    RED,
    SILVER,
    SKY,
    STEEL,
    TAN,
    WHITE,
    WINE,
    YELLOW,
)
from tressette_tools.art.svg import (
    bead_ring,
    box,
    cord,
    disc,
    dots,
    line,
    mirrored,
    oval,
    patch,
    place,
    scatter,
    shade,
    shape,
    symmetric,
)


def flask() -> str:
    return (
        place(box(10, 12, TAN, 2, stroke_width=2.4), 0, -52)
        + shape(symmetric("0,-48! 7,-48! 7,-22 21,-2 26,16! 0,16!"), WINE, 3)
        + line("-3,-22 -7,-12 -13,-4", 3, WHITE)
        + shape(symmetric("0,8 25,5! 28,26 18,48! 0,50"), YELLOW, 3)
        + line("-14,8 -16,28 -10,48|0,9 0,49|14,8 16,28 10,48", 1.8)
        + cord("-25,7 0,11 25,7", 4, RED)
    )


def spoon() -> str:
    return (
        cord("0,-10 0,70", 8, TAN)
        + oval(0, -28, 16, 23, TAN, 3)
        + shade("0,-44 9,-28 0,-12 -9,-28")
    )


def wheat() -> str:
    grains = mirrored(shape("0,0! 11,-5 14,-19! 3,-13", YELLOW, 2))
    return (
        cord("0,10 0,70", 3, YELLOW)
        + shape("0,-26! 6,-38 0,-52! -6,-38", YELLOW, 2)
        + scatter(grains, "0,-22 0,-9 0,4 0,17")
    )


def scissors() -> str:
    half = shape("-7,14! -4,-8 20,-52! 6,2", SILVER, 2.6) + cord(
        "-3,10 -9,18 -22,24 -20,39 -7,36 -7,18", 4, YELLOW
    )
    return mirrored(half) + dots("0,-2", 5)


def saw() -> str:
    teeth = " ".join(f"{15 + y / 8:g},{y}! {9 + y / 8:g},{y + 4}!" for y in range(-56, 20, 9))
    return (
        shape(f"-10,-56! {teeth} 18,24! -14,24!", SILVER, 2.6)
        + shape("-16,18! 0,14 20,20! 20,50 2,58 -16,52", RED, 3)
        + oval(2, 38, 9, 6, DARK, 2)
    )


def churn() -> str:
    return (
        mirrored(line("16,-20 29,-20 25,0", 4))
        + shape(symmetric("0,-30! 13,-30! 13,-18! 24,-2! 24,48! 0,50"), SILVER, 3)
        + shape(symmetric("0,-42 13,-39 18,-29! 0,-29!"), STEEL, 3)
        + shape("-24,8! 24,8! 24,22! -24,22!", BLUE, 2.4)
    )


def barber_pole() -> str:
    def turn_of(y: int, colour: str) -> str:
        return patch(f"-14,{y}! 14,{y - 14}! 14,{y - 3}! -14,{y + 11}!", colour)

    return (
        disc(0, -52, 10, YELLOW, 3)
        + box(28, 84, WHITE, stroke="none")
        + "".join(turn_of(y, ink) for y, ink in ((-27, RED), (-7, BLUE), (13, RED), (33, BLUE)))
        + box(28, 84, "none", stroke_width=3)
        + scatter(box(36, 9, YELLOW, 4, stroke_width=3), "0,-42 0,44")
    )


def book() -> str:
    return (
        place(box(46, 64, WHITE, 3, stroke_width=3), 5, -5)
        + box(48, 64, BLUE, 3, stroke_width=3)
        + line("-16,-31 -16,31", 2)
        + place(box(24, 16, YELLOW, stroke_width=2), 4, -10)
        + line("-6,10 14,10|-2,18 10,18", 2.6, YELLOW)
    )


def pocket_watch() -> str:
    return (
        cord("0,-32 -8,-41 0,-49 8,-41 0,-32", 2.5, YELLOW)
        + disc(0, 0, 31, YELLOW, 3)
        + disc(0, 0, 24, WHITE, 2)
        + bead_ring(19, 12, 3, INK)
        + line("-9,-8 0,0! 12,-12", 3.4)
    )


def three_cards() -> str:
    """The napoletana in coins."""

    def card(coins: str, size: int, turn: int) -> str:
        drawing = box(34, 56, PAPER, 4, stroke_width=2.6) + dots(coins, size + 4)
        return place(place(drawing + dots(coins, size, YELLOW), 0, -44), 0, 44, turn=turn)

    return card("0,0", 14, -22) + card("0,-12 0,12", 12, 0) + card("0,-17 0,0 0,17", 10, 22)


def globe() -> str:
    land = "-18,-14 -4,-19 2,-9 -6,-1 -2,12 -9,17 -13,2|9,-15 20,-9 22,4 14,14 9,2"
    return (
        cord("0,32 0,50|-14,52 14,52|12,-30 31,-8 24,22 0,33 -14,29", 4, YELLOW)
        + disc(0, 0, 26, SKY, 3)
        + shape(land, GREEN, 1.6)
    )


def stethoscope() -> str:
    """Worn round the neck, so drawn where it hangs."""
    return (
        line("-25,64 -40,84 -40,104|25,64 38,80 38,94|28,122 27,104 38,94 49,104 48,122", 5.5)
        + disc(-40, 106, 11, STEEL, 3)
        + dots("-40,106", 7)
    )


def broom() -> str:
    return (
        cord("0,0 0,74", 6, CHESTNUT)
        + shape("-7,6! -17,-14 -23,-48! 0,-52 23,-48! 17,-14 7,6!", YELLOW, 3)
        + line("-7,-18 -12,-47|0,-18 0,-50|7,-18 12,-47", 1.6)
        + cord("-15,-12 15,-12", 4, RED)
    )


def loaf() -> str:
    cuts = "-9,-24 9,-34|-11,-3 11,-15|-11,18 11,6|-9,37 9,27"
    return shape(symmetric("0,-56 15,-40 20,0 15,44 0,58"), GOLD, 3) + cord(cuts, 4, CREAM)


def letter() -> str:
    return (
        box(64, 44, WHITE, 2, stroke_width=3)
        + line("-31,-21 0,5! 31,-21|-31,21 -9,-2|31,21 9,-2")
        + disc(0, 4, 7, RED, 2)
    )


def fish() -> str:
    return (
        shape("14,-12! 29,10! 14,18!|0,26! 19,56! 0,49! -19,56!", BLUE, 2.6)
        + shape(symmetric("0,-54! 15,-34 19,-6 5,34! 0,34!"), SILVER, 3)
        + shade("0,-54! 15,-34 19,-6 5,34! 7,-8")
        + line("-16,-26 0,-20 16,-26|-9,-6 -4,-2 1,-6|-6,8 -1,12 4,8", 2)
        + dots("2,-35", 7)
    )


def bouquet() -> str:
    blooms = ((-14, -8, WHITE), (16, -6, RED), (2, -32, YELLOW))
    return (
        mirrored(shape("0,20! 24,14 34,-6! 12,0", GREEN, 2.4))
        + shape("-22,6! 22,6! 0,66!", CREAM, 3)
        + "".join(place(flower(petals, 18, BROWN), x, y) for x, y, petals in blooms)
    )


def boot() -> str:
    return (
        shape("-24,-38! 4,-38! 5,-6 16,6 32,12 34,26! -26,26! -23,-4", RED, 3)
        + shape("-26,26! 35,26! 33,33! 0,31! -8,30! -8,38! -25,38!", DARK, 2.6)
        + line("-6,-28 4,-28|-6,-18 4,-18|-4,-7 5,-9|1,3 9,-2", 2.6, CREAM)
    )


def green_cross() -> str:
    half = "0,-27! 10,-27! 10,-10! 27,-10! 27,10! 10,10! 10,27! 0,27!"
    return shape(symmetric(half), WHITE, 9, WHITE) + shape(symmetric(half), GREEN, 2.6, FOREST)


def signal_baton() -> str:
    return cord("0,0 0,70", 6, DARK) + disc(0, -20, 26, WHITE, 3) + disc(0, -20, 18, GREEN, 2)


def quill_and_deed() -> str:
    return (
        shape("-4,6! -8,-26 4,-54 22,-70! 20,-42 14,-34! 17,-30! 8,-10", WHITE, 2.6)
        + line("-4,8 4,-28 18,-62", 1.8)
        + place(box(44, 52, CREAM, 3, stroke_width=3), 0, 26)
        + line("-14,10 14,10|-14,18 14,18", 2)
        + shape("-4,34! -9,56! 0,50! 9,56! 4,34!", RED, 2)
        + disc(0, 34, 9, RED, 2)
    )
