"""Shoulders, and what is worn on them."""

from tressette_tools.art.colours import INK, WHITE, YELLOW
from tressette_tools.art.svg import (
    beads,
    cord,
    disc,
    dots,
    hatch,
    line,
    mirrored,
    shade,
    shape,
    symmetric,
)


def shoulders(colour: str, neckline: int = 78) -> str:
    return shape(
        symmetric(f"0,{neckline} 16,{neckline - 5} 24,62! 62,76 86,98 98,140! 0,140!"), colour
    ) + shade("-62,76! -62,104 -60,140! -98,140! -86,98", 0.14)


def collar(colour: str = WHITE) -> str:
    return mirrored(shape("0,78! 22,58! 32,68! 18,93!", colour, 2.6))


def round_collar(colour: str = WHITE) -> str:
    return mirrored(shape("0,78! 23,61! 37,72 30,90 12,92", colour, 2.6))


def waistcoat(colour: str) -> str:
    return mirrored(shape("0,122! 30,65! 56,74! 56,106 66,140! 0,140!", colour, 3))


def jacket(colour: str, shirt: str = WHITE) -> str:
    return (
        shoulders(colour)
        + shape(symmetric("0,78 23,62! 0,134!"), shirt, 2.6)
        + mirrored(shape("24,61! 44,80! 35,90! 43,98! 0,140! 16,98", colour, 2.6))
    )


def straps(colour: str) -> str:
    return mirrored(shape("32,66! 44,70! 38,140! 26,140!", colour, 2.6))


def apron(colour: str) -> str:
    return straps(colour) + shape(symmetric("0,100 41,98! 46,140! 0,140!"), colour, 3)


def stripes(colour: str) -> str:
    return line("-58,81 0,90 58,81|-81,98 0,105 81,98|-88,116 0,121 88,116", 7, colour)


def neckerchief(colour: str) -> str:
    return (
        shape(symmetric("0,72 22,58! 29,69! 0,86"), colour, 2.6)
        + shape("0,84! -18,96 -20,112! -4,102|0,84! 18,94 22,110! 6,102", colour, 2.6)
        + disc(0, 84, 7, colour, 2.6)
    )


def bow_tie(colour: str) -> str:
    return shape("0,82! 22,71! 22,94! -22,71! -22,94!", colour, 2.6) + disc(0, 82, 5, colour, 2.4)


def necktie(colour: str) -> str:
    return shape(symmetric("0,77! 8,80! 4,90! 9,112! 0,132!"), colour, 2.4)


def scarf(colour: str) -> str:
    return shape("-40,76! -14,86! -18,140! -46,140!", colour, 3) + shape(
        symmetric("0,68 26,54! 42,70 30,90 0,98"), colour, 3
    )


def necklace(colour: str) -> str:
    course = "-23,68 -15,86 0,92 15,86 23,68"
    return beads(course, 11, 8.4, INK) + beads(course, 7, 8.4, colour)


def buttons(colour: str = YELLOW) -> str:
    return dots("0,102 0,120", 11) + dots("0,102 0,120", 7, colour)


def tape_measure() -> str:
    course = "25,64 32,90 28,138"
    return mirrored(cord(course, 12, YELLOW) + hatch(course, 7, 7))


def shawl(colour: str) -> str:
    return (
        mirrored(shape("0,100! 25,60! 64,73 88,97 98,140! 0,140!", colour, 3))
        + mirrored(beads("14,104 26,86 36,73", 4, 8, WHITE))
        + disc(0, 96, 8, YELLOW, 2.4)
    )


def roll_neck(colour: str) -> str:
    return shape(symmetric("0,67 24,56! 28,74! 0,86"), colour, 3)
