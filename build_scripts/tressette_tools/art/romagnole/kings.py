"""The Romagnole Kings, who face us in long open robes."""

from itertools import cycle

from tressette_tools.art.colours import (
    AZURE,
    FOREST,
    GOLD,
    GRASS,
    INK,
    MOUSE,
    RED,
    WHITE,
    YELLOW,
)
from tressette_tools.art.dress import arm, belt, breeches, doublet, fist, hand, skirt
from tressette_tools.art.heads import head, neck, wearing
from tressette_tools.art.ornaments import braid, leaves
from tressette_tools.art.romagnole.costume import (
    axe,
    crown,
    hanging_sleeve,
    legs,
    square_collar,
    standing,
)
from tressette_tools.art.romagnole.scenery import lawn, paving
from tressette_tools.art.romagnole.signs import coin, cudgel, cup, sword
from tressette_tools.art.svg import (
    beads,
    cord,
    hatch,
    limb,
    line,
    mirrored,
    place,
    pleats,
    shade,
    shape,
    symmetric,
)

_LEFT, _RIGHT = "-28,290 -34,436 -36,578", "28,290 36,436 40,578"
_OPENING = "46,78 54,200 60,350 84,490 140,590"


def _lining(colour: str) -> str:
    return (
        shape(symmetric("0,100! 70,90! 110,330 156,590! 90,574 40,582 0,572"), colour)
        + shade(symmetric("0,300! 60,300! 70,450 0,480"), 0.3)
        + line("0,420 0,570|76,500 92,572|-76,500 -92,572")
    )


def _robe(colour: str, edging: str = "") -> str:
    """Both of its fronts."""
    return mirrored(
        shape("36,68! 78,84 104,140 120,300 146,470 178,594! 140,598! 84,490 60,350 54,200", colour)
        + shade("104,330! 124,330! 146,470 178,594! 160,596! 122,480", 0.2)
        + line("92,380 112,480 152,580|120,420 134,490")
        + edging
    )


def _sleeve_with_hand(colour: str, lining: str) -> str:
    """The hand rests on the belt."""
    return (
        hanging_sleeve(colour, lining)
        + limb("142,232,16 132,236,38 110,246,36 88,254,28", RED)
        + hand("132,236 88,254", 0, flip=True)
    )


def _king_of_coins() -> str:
    lowered, raised = "-84,128 -122,214 -92,290", "76,116 134,214 140,150"
    edging = cord(_OPENING, 28, WHITE) + cord(_OPENING, 14, AZURE) + beads(_OPENING, 9, 15, INK)
    return (
        _lining(GRASS)
        + legs(YELLOW, RED, _LEFT, _RIGHT)
        + cord("-50,424 -34,430 -16,424|18,424 36,430 52,424", 12, RED)
        + neck()
        + skirt(YELLOW, YELLOW, 112)
        + doublet(RED)
        + pleats("0,110,90 0,170,84 0,230,76", 4)
        + braid("-54,238 0,244 54,238", 22, YELLOW, YELLOW)
        + square_collar()
        + arm(raised, GRASS, RED, cuff=YELLOW)
        + _robe(GRASS, edging)
        + arm(lowered, GRASS, RED, cuff=RED)
        + hand(lowered, -6)
        + wearing(head(MOUSE, whiskers="moustache"), crown(), True)
        + place(axe(250, AZURE), 146, -10, turn=1.5)
        + place(fist(), 142, 126, 0.9, -50)
    )


def _king_of_cups() -> str:
    edging = cord(_OPENING, 20, YELLOW) + beads(_OPENING, 7, 14, INK)
    return (
        _lining(AZURE)
        + legs(YELLOW, RED, _LEFT, _RIGHT)
        + breeches(_LEFT, GRASS, RED)
        + breeches(_RIGHT, GRASS, RED)
        + neck()
        + skirt(RED, RED, 100)
        + doublet(GRASS)
        + cord("-50,124 50,124", 16, AZURE)
        + belt()
        + square_collar(WHITE)
        + _robe(RED, edging)
        + mirrored(hanging_sleeve(RED, GRASS))
        + limb("138,248,16 130,240,38 104,216,34 84,198,28", AZURE)
        + hand("130,240 84,198", 0, flip=True)
        + limb("-134,256,16 -130,244,38 -118,220,34 -110,204,28", AZURE)
        + wearing(head(MOUSE, whiskers="goatee"), crown(), turn=2)
        + place(axe(290, YELLOW), -140, -30, turn=-10)
        + place(fist(), -102, 186, 0.9, -30)
    )


def _king_of_swords() -> str:
    return (
        _lining(AZURE)
        + place(_robe(YELLOW), stretch=1.06)
        + legs(GRASS, RED, _LEFT, _RIGHT)
        + breeches(_LEFT, RED, RED)
        + breeches(_RIGHT, RED, RED)
        + neck()
        + shape("0,78! -26,66! -72,84 -70,180 -72,296! 0,304!", RED)
        + shape("0,78! 26,66! 72,84 70,180 72,296! 0,304!", AZURE)
        + hatch("-58,130 -58,200 -60,280|58,130 58,200 60,280", 18, 9)
        + cord("0,110 0,296", 10, YELLOW)
        + cord("-42,76 -26,102 0,110 26,102 42,76", 30, YELLOW)
        + cord("-42,76 -26,102 0,110 26,102 42,76", 14, GRASS)
        + braid("-68,292 0,302 68,292", 24, YELLOW, GRASS)
        + _sleeve_with_hand(YELLOW, GRASS)
        + place(hanging_sleeve(YELLOW, GRASS), flip=True)
        + limb("-138,252,16 -130,244,38 -108,224,34 -92,208,28", RED)
        + wearing(head(MOUSE, whiskers="beard"), crown(), True)
        + place(sword(370, grip=YELLOW), -112, 92, turn=-20, stretch=0.9)
        + place(fist(), -74, 194, 0.9, -28)
    )


def _king_of_clubs() -> str:
    sprigs = " ".join(f"46,{y},{side * 30}" for y, side in zip(range(130, 470, 28), cycle((1, -1))))
    stole = (
        shape("28,70! 66,80! 72,480! 24,480!", GRASS, 9)
        + shape("28,70! 66,80! 72,480! 24,480!", GRASS, 4, YELLOW)
        + leaves(sprigs, 30, FOREST, 0.26)
    )
    return (
        _lining(GOLD)
        + legs(RED, AZURE, _LEFT, _RIGHT)
        + shape(symmetric("0,240! 80,240! 96,566! 0,572"), RED)
        + shape("-14,470! 14,470! 16,572! -16,572!", AZURE, 3)
        + pleats("0,260,50 0,460,50", 3)
        + neck()
        + doublet(YELLOW)
        + leaves("0,160,0 0,160,-40 0,160,40 0,206,0 0,206,-40 0,206,40", 30, INK, 0.24)
        + cord("-30,238 30,238", 30, AZURE)
        + square_collar(GOLD)
        + _robe(YELLOW)
        + mirrored(stole)
        + _sleeve_with_hand(YELLOW, RED)
        + place(hanging_sleeve(YELLOW, RED), flip=True)
        + wearing(head(MOUSE, whiskers="beard"), crown(), turn=-2)
        + place(cudgel(), -136, 104, 0.96, -4)
        + place(fist(), -127, 232, 0.9, -8)
    )


def kings() -> dict[str, str]:
    return {
        "Kd": paving() + standing(_king_of_coins(), 12) + place(coin(), -158, -332, 0.76),
        "Kc": lawn("-150,392 -110,398 0,392 116,396 160,390")
        + standing(_king_of_cups())
        + place(cup(), 164, -318, 0.94),
        "Ks": paving() + standing(_king_of_swords(), 4),
        "Kb": paving() + standing(_king_of_clubs(), 6),
    }
