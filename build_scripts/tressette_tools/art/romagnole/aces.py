"""The four Romagnole Aces."""

from tressette_tools.art.colours import AZURE, CREAM, FOREST, GOLD, GRASS, ICE, RED, WINE, YELLOW
from tressette_tools.art.curves import strip
from tressette_tools.art.ornaments import frond, leaves
from tressette_tools.art.romagnole.cherub import cherub
from tressette_tools.art.romagnole.scenery import tuft
from tressette_tools.art.romagnole.signs import branching, lopped, sawn_face
from tressette_tools.art.svg import (
    beads,
    cord,
    disc,
    dots,
    hatch,
    line,
    mirrored,
    oval,
    place,
    pleats,
    shade,
    shape,
    symmetric,
)


def _bow() -> str:
    """All that the Ace of coins bears: the tax stamp once filled the rest."""
    half = (
        shape(
            "50,-22! 130,-40 196,-84! 186,-48! 200,-40! 176,0! 200,40! 186,48! "
            "196,84! 130,40 50,22!",
            AZURE,
        )
        + line("130,-30 176,-62|130,30 176,62")
        + frond("50,0,0 80,0,50 114,0,70 148,0,62 178,0,38 216,0,0", GRASS)
        + shape(
            "18,-14! 42,-32 64,-34 66,-52! 84,-40 78,-16 62,-10! 88,0! 62,10! 78,16 84,40 66,52! "
            "64,34 42,32 18,14!",
            YELLOW,
            3.4,
        )
        + line("26,-6 46,-18 66,-22|26,6 46,18 66,22")
    )
    return mirrored(half) + disc(0, 0, 25, RED) + dots("-7,-8", 8, CREAM)


def _lid() -> str:
    """Three petals, from the stalk down to the rim on the right."""
    petals = (
        ("36,-224! 104,-180 176,-130 212,-84 206,-52 172,-46 140,-96 84,-164", GRASS),
        ("24,-224! 84,-164 150,-108 178,-62 154,-32 108,-40 78,-110 40,-176", GRASS),
        ("0,-224! 28,-224! 54,-164 98,-96 106,-48 58,-20 10,-44 0,-120", RED),
    )
    return (
        "".join(shape(*petal) for petal in petals)
        + line(
            "110,-164 170,-120 198,-72|78,-150 124,-100 146,-52|98,-104 118,-56|124,-112 160,-68"
        )
        + shape("22,-184! 58,-124 82,-72 56,-42 26,-66 20,-124", WINE, 2.4)
        + beads("54,-64 42,-104 28,-156", 11, 24, YELLOW)
    )


def _urn() -> str:
    teeth = " ".join(
        f"{x},{(34 if index % 2 else 0) - 8 - x * x // 1900}!"
        for index, x in enumerate(range(-208, 209, 26))
    )
    gadroons = (
        "0,108,0 0,122,34 0,160,32 0,206,8",
        "56,102,0 55,116,34 46,156,30 22,204,6",
        "110,88,0 107,102,32 88,144,28 44,198,6",
        "160,62,0 154,76,26 126,124,24 68,188,5",
    )
    half = "".join(shape(strip(spine), GRASS, 3) for spine in gadroons) + shape(
        "52,34! 61,54! 52,76! 43,54!|156,16! 162,34! 152,54! 146,34!", YELLOW, 2.4
    )
    return (
        shape(symmetric("0,336! 150,306! 214,330! 130,410! 0,410!"), AZURE)
        + mirrored(line("196,322 118,388|176,314 112,368"))
        + shape(symmetric("0,350! 112,350! 130,410! 0,410!"), RED)
        + hatch("-116,396 120,396", 20, 10)
        + line("-117,368 117,368")
        + shape(symmetric("0,250! 58,250! 96,290 166,308! 112,352! 0,352!"), YELLOW)
        + leaves("0,270,180 30,270,158 -30,270,202 52,268,130 -52,268,230", 78, GOLD, 0.2)
        + shape(symmetric("0,200! 50,200! 38,226 44,250! 0,254"), RED)
        + cord("-62,254 0,262 62,254", 20, AZURE)
        + shape(symmetric("0,-60! 214,-48! 202,50 140,150 56,206! 0,214"), YELLOW)
        + shape(
            symmetric("0,-20! 213,-36! 202,50! 176,44 146,62! 116,68 84,88! 56,84 28,100! 0,90"),
            GRASS,
            3,
        )
        + shape(f"{teeth} 212,-46! -212,-46!", YELLOW, 3)
        + mirrored(half)
        + shade("170,-24! 213,-36! 202,50 140,150 56,206! 130,120 166,40", 0.2)
        + shape(symmetric("0,-220! 40,-220! 190,-100! 214,-48! 0,-20"), FOREST)
        + cord("-212,-46 -110,-26 0,-20 110,-26 212,-46", 15, YELLOW)
        + mirrored(_lid())
        + shape(symmetric("0,-322! 28,-322! 40,-294 42,-230! 0,-226"), RED)
        + pleats("0,-306,66 0,-270,82 0,-232,84", 4)
        + cord("-48,-226 0,-220 48,-226", 18, AZURE)
        + shape(
            symmetric("0,-410! 14,-388! 32,-404! 42,-380! 78,-390! 58,-350 32,-320! 0,-316"), YELLOW
        )
        + line("0,-326 0,-380|16,-328 26,-374|28,-330 52,-368|-16,-328 -26,-374|-28,-330 -52,-368")
    )


def _trunk() -> str:
    trunk = (
        "-110,-404 -30,-384 16,-320 44,-240 40,-150 66,-60 68,20 98,120 106,220 140,300 176,376! "
        "56,330! 10,250 -8,180 -50,110 -66,30 -112,-50 -128,-130 -172,-220 -186,-320 -164,-384"
    )
    shadow = (
        "-30,-384! 16,-320 44,-240 36,-150 62,-60 64,20 94,120 102,220 140,300 176,376! "
        "98,280 56,140 22,-10 0,-160 -6,-290"
    )
    grain = (
        "-120,-230 -76,-130 -50,-50|-60,-240 -36,-150|-30,-90 -6,10 10,70|-34,30 0,120 30,200|"
        "40,150 60,220 84,280"
    )
    stubs = (
        *("0,-40,100 74,-130,60 106,-206,46", "30,100,96 106,12,58 138,-64,46"),
        *("70,270,84 146,186,54 174,118,44", "-40,20,100 -128,-52,60 -178,-112,46"),
        *("10,166,96 -84,102,58 -140,50,46", "60,292,80 -30,238,54 -82,190,44"),
    )
    return (
        shape("-226,408! -226,300! -110,290 20,298 130,286 226,296! 226,408!", GRASS, 3.4)
        + shape(
            "-226,340! -130,332 0,344 130,326 226,334! 226,364! 120,358 0,374 -120,360 -226,370!",
            AZURE,
            2.4,
        )
        + hatch("-214,316 0,320 216,310|-214,390 0,394 216,388", 16, 15, FOREST, 4)
        + place(tuft(), -140, 318, 1.4)
        + place(tuft(), -50, 392, 1.1)
        + branching(trunk, AZURE, *stubs)
        + shade(shadow, 0.2)
        + hatch("8,-280 18,-210|36,-70 40,-30|70,110 78,160", 22, 11)
        + line("-160,-240 -126,-170 -104,-110", 9, ICE)
        + line(grain, 2.8)
        + place(oval(0, 0, 12, 22, "none", 2.6) + line("0,-8 0,8", 4), -16, -30, turn=-18)
        + place(sawn_face(), -108, -326, turn=10)
        + place(lopped(), 112, 346, 1.8, 118)
    )


def aces() -> dict[str, str]:
    return {"Ad": _bow(), "Ac": _urn(), "As": cherub(), "Ab": _trunk()}
