"""The Romagnole Jacks."""

from tressette_tools.art import dress
from tressette_tools.art.colours import AZURE, GOLD, GRASS, MOUSE, RED, SKIN, TAN, WHITE, YELLOW
from tressette_tools.art.dress import arm, belt, breeches, doublet, fist, hand, leg, placket, skirt
from tressette_tools.art.heads import head, neck, wearing
from tressette_tools.art.ornaments import braid, rose
from tressette_tools.art.romagnole.costume import (
    cap,
    hanging_sleeve,
    lace_collar,
    legs,
    pike,
    square_collar,
    standing,
    trouser,
)
from tressette_tools.art.romagnole.scenery import lawn, meadow, shore
from tressette_tools.art.romagnole.signs import coin, cudgel, cup, sword
from tressette_tools.art.svg import (
    cord,
    disc,
    hatch,
    limb,
    mirrored,
    place,
    scatter,
    shape,
)


def _jack_of_coins() -> str:
    raised, left, right = (
        "66,106 128,180 140,104",
        "-30,290 -36,436 -34,578",
        "30,290 38,436 40,578",
    )
    front = "4,104 6,240 6,384"
    return (
        shape("60,84! 100,130 124,250 134,388! 98,366 60,366!", GRASS)
        + shape("104,200! 124,250 134,388! 110,372! 108,280", RED, 3)
        + legs(RED, RED, left, right)
        + trouser(left, GRASS)
        + trouser(right, GRASS)
        + arm(raised, GRASS, YELLOW)
        + neck()
        + skirt(AZURE, AZURE, 146)
        + doublet(AZURE)
        + cord(front, 38, RED)
        + hatch(front, 38, 12)
        + cord(front, 6, YELLOW)
        + belt()
        + place(hanging_sleeve(GRASS, RED, RED), flip=True)
        + limb("-124,232,26 -112,222,40 -90,206,36 -68,190,28", RED)
        + hand("-128,232 -68,190", 8)
        + place(dress.ruff(), 0, -4, 1.14)
        + wearing(head(MOUSE), cap(AZURE, YELLOW, YELLOW), turn=-3)
        + place(coin(), 136, -6, 0.66, stretch=0.94)
        + hand(raised, -4)
    )


def _jack_of_cups() -> str:
    akimbo, raised = "-66,108 -146,186 -92,238", "66,106 146,170 146,96"
    left, right = "-26,290 -56,436 -74,578", "32,290 44,436 42,578"
    return (
        limb("64,250,20 92,330,36 96,420,32 104,470,6", RED)
        + legs(SKIN, SKIN, left, right)
        + trouser(right, GRASS)
        + trouser(left, RED)
        + arm(raised, AZURE, cuff=YELLOW)
        + neck()
        + skirt(AZURE, YELLOW, 52)
        + doublet(AZURE)
        + placket(YELLOW, width=19)
        + belt()
        + place(rose(), 62, 232, 0.72)
        + arm(akimbo, AZURE, cuff=YELLOW)
        + hand(akimbo, -14)
        + dress.flat_collar()
        + wearing(head(MOUSE), cap(GRASS), True, -13)
        + place(pike(620), 128, -20, turn=-1.5)
        + place(fist(), 132, 72, 0.9, 56, True)
    )


def _jack_of_swords() -> str:
    left, right = "-30,290 -30,436 -12,572", "30,290 48,436 72,578"
    front = "4,116 6,240 6,366"
    hat = cap(RED, RED, TAN, AZURE) + shape(
        "-70,4! -52,-30 0,-46 56,-52 80,-40 52,-24 0,-20 -40,-6", RED
    )
    return (
        leg(right, GRASS, RED, toe_down=10)
        + leg(left, GRASS, RED, True, 8)
        + scatter(disc(0, 0, 9, YELLOW, 2.6), "-22,566 -3,566 61,572 80,570")
        + neck()
        + skirt(RED, RED, 128)
        + doublet(RED)
        + cord(front, 40, YELLOW)
        + braid(front, 14, WHITE, AZURE)
        + belt(AZURE)
        + mirrored(hanging_sleeve(GRASS, AZURE, GRASS))
        + limb("144,224,20 134,228,38 112,234,36 90,238,28", RED)
        + hand("136,226 90,238", 4, flip=True)
        + limb("-122,238,38 -136,218,34 -146,200,28", RED)
        + lace_collar()
        + wearing(head(MOUSE, profile=True), hat, True, 4)
        + place(sword(340, grip=YELLOW), -156, 76, stretch=0.8)
        + place(fist(), -155, 178, 0.9, 24, True)
    )


def _jack_of_clubs() -> str:
    left, right = "-30,290 -36,436 -32,578", "30,290 36,436 42,578"
    upper, lower = "-66,108 -134,184 -76,178", "66,108 122,196 34,230"
    return (
        legs(RED, AZURE, left, right)
        + breeches(left, YELLOW, WHITE)
        + breeches(right, YELLOW, WHITE)
        + neck()
        + place(skirt(GRASS, WHITE, 144), stretch=1.12)
        + doublet(YELLOW)
        + placket(GOLD, width=10)
        + belt(AZURE)
        + square_collar(GOLD)
        + wearing(head(MOUSE), cap(GRASS), turn=2)
        + arm(upper, RED, cuff=YELLOW)
        + arm(lower, RED, cuff=YELLOW)
        + place(cudgel(), -72, 118, 1.02, -26)
        + place(fist(), -46, 174, 0.9, -18)
        + place(fist(), 6, 242, 0.9, -24, True)
    )


def jacks() -> dict[str, str]:
    return {
        "Jd": meadow() + standing(_jack_of_coins(), -4),
        "Jc": shore() + standing(_jack_of_cups(), 14) + place(cup(), -162, -318, 0.94),
        "Js": meadow("-170,372") + standing(_jack_of_swords(), 10),
        "Jb": lawn("-120,392 120,380 150,396 176,384 4,394") + standing(_jack_of_clubs(), 16),
    }
