"""The four Romagnole Aces."""

from tressette_tools.art import dress
from tressette_tools.art.colours import AZURE, CREAM, FOREST, GOLD, GRASS, INK, RED, SKIN, YELLOW
from tressette_tools.art.curves import points, scallops, strip, xy
from tressette_tools.art.dress import fist
from tressette_tools.art.heads import head
from tressette_tools.art.ornaments import frond, leaves
from tressette_tools.art.romagnole.scenery import tuft
from tressette_tools.art.romagnole.signs import bough, hilt, lopped, sawn_face
from tressette_tools.art.svg import (
    bead_ring,
    beads,
    cord,
    disc,
    dots,
    fused,
    hatch,
    limb,
    line,
    mirrored,
    oval,
    patch,
    place,
    pleats,
    scatter,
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


def _petal(spine: str, colour: str) -> str:
    """One of those that make up the urn's lid, rounded at its lower end."""
    inner = " ".join(
        f"{xy(point)},{width}"
        for point, width in zip(points(spine), (0, 18, 30, 22, 0), strict=True)
    )
    return shape(strip(spine), colour, 3.4) + frond(inner, colour)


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
    lid = (
        _petal("36,-222,20 92,-168,46 156,-128,56 196,-88,44 208,-64,8", GRASS)
        + _petal("26,-222,20 62,-164,42 112,-112,62 146,-72,54 158,-52,12", GRASS)
        + _petal("10,-222,24 26,-160,46 52,-98,74 68,-56,62 72,-38,14", RED)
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
        + shape(symmetric("0,-220! 40,-220! 190,-100! 214,-48! 0,-20"), GOLD)
        + mirrored(lid)
        + cord("-212,-46 -110,-26 0,-20 110,-26 212,-46", 13, YELLOW)
        + shape(symmetric("0,-322! 28,-322! 40,-294 42,-230! 0,-226"), RED)
        + pleats("0,-306,66 0,-270,82 0,-232,84", 4)
        + cord("-48,-226 0,-220 48,-226", 18, AZURE)
        + shape(
            symmetric("0,-410! 14,-388! 32,-404! 42,-380! 78,-390! 58,-350 32,-320! 0,-316"), YELLOW
        )
        + line("0,-326 0,-380|16,-328 26,-374|28,-330 52,-368|-16,-328 -26,-374|-28,-330 -52,-368")
    )


def _cherub() -> str:
    """He holds up a scimitar taller than himself, inside the curve of its belt."""
    blade = (
        "-160,236! -166,20 -148,-160 -94,-306 4,-408! -14,-340 -10,-290 "
        "8,-262! -56,-186 -94,-40 -104,236!"
    )
    boss = (
        disc(0, 0, 40, YELLOW)
        + disc(0, 0, 30, INK)
        + bead_ring(21, 6, 13, YELLOW)
        + disc(0, 0, 11, RED, 2)
    )
    body = [
        "8,-104 70,-120 120,-92 118,-30 104,30 106,96 92,160 20,170 -46,120 -52,44 -22,-30",
        strip("48,110,90 46,186,88 16,250,60 -4,300,58 -22,356,28 -24,368,28"),
        "-38,356! -10,360! -8,384 -18,406 -46,406 -46,386",
    ]
    behind = [
        strip("-4,110,84 -6,190,82 24,250,60 58,292,56 94,336,28 100,346,28"),
        "86,336! 106,322 122,340 118,378 106,402 82,398 90,370",
        strip("10,-70,54 -52,-10,50 -104,40,42 -140,56,28"),
    ]
    reaching = strip("108,-62,30 88,-68,58 30,-78,52 -10,-104,46 -34,-154,38 -42,-186,26")
    return (
        limb(
            "166,-316,26 90,-366,38 -20,-364,52 -130,-300,66 -188,-180,70 -180,-60,68 -120,30,66",
            RED,
        )
        + leaves("176,-334,-22 176,-334,22 176,-340,0", 66, GRASS)
        + leaves("196,-70,168 178,-66,172 160,-66,177 142,-70,182 126,-76,188", 116, YELLOW, 0.13)
        + shape(
            scallops("100,-70 150,-96 200,-90 214,-48 188,-36 162,-30 136,-26 108,-24", 0.8), RED, 3
        )
        + line("M130,-66q10,20 20,2q10,18 20,-2q10,16 20,-4")
        + fused(behind, SKIN)
        + shade(behind[0], 0.1)
        + fused(body, SKIN)
        + shade(
            "118,-60! 118,-30 104,30 106,96 88,190 44,258 24,306 -10,360! "
            "4,300 24,250 62,180 74,90 78,24",
            0.12,
        )
        + line(
            "20,44 25,50 31,45|4,-26 20,-16 42,-20|2,240 8,252 20,254|-36,396 "
            "-36,405|-26,397 -27,406|98,390 96,400"
        )
        + limb("-130,20,66 -50,102,76 46,160,76 136,218,60 176,284,44 176,340,30", RED)
        + beads("-76,80 46,160 136,218 174,290", 9, 30, YELLOW)
        + shape(blade, AZURE)
        + shade(
            "4,-408! -14,-340 -10,-290 8,-262! -56,-186 -94,-40 -104,236! "
            "-122,236! -116,-40 -76,-210",
            0.16,
        )
        + line("-144,220 -148,20 -130,-156 -80,-290|-130,220 -132,20 -112,-150 -64,-272")
        + place(hilt(YELLOW), -132, 246, 1.36)
        + place(fist(), -146, 62, 1.15, -20, True)
        + shape(reaching, SKIN)
        + patch("84,-104 110,-94 112,-56 92,-44", SKIN)
        + place(dress.open_hand(), -41, -180, 1, -112)
        + place(head(RED, "curls", smooth=True), 88, -180, 1.42, 14, True, 1.1)
        + scatter(boss, "176,-302 176,364")
    )


def _trunk() -> str:
    trunk = (
        "-110,-404 -30,-384 16,-320 44,-240 40,-150 66,-60 68,20 98,120 106,220 140,300 176,376! "
        "56,330! 10,250 -8,180 -50,110 -66,30 -112,-50 -128,-130 -172,-220 -186,-320 -164,-384"
    )
    shadow = (
        "-30,-384! 16,-320 44,-240 40,-150 66,-60 68,20 98,120 106,220 140,300 176,376! "
        "98,280 56,140 22,-10 0,-160 -6,-290"
    )
    grain = (
        "-120,-230 -76,-130 -50,-50|-60,-240 -36,-150|-30,-90 -6,10 10,70|-34,30 0,120 30,200|"
        "40,150 60,220 84,280"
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
        + bough("0,-60,96 70,-134,62 100,-200,48", turn=28)
        + bough("30,84,92 102,10,60 132,-58,48", turn=28)
        + bough("66,256,84 142,186,56 168,124,46", turn=24)
        + bough("-36,6,96 -124,-54,62 -170,-104,48", turn=-24)
        + bough("16,152,92 -82,102,60 -132,58,48", turn=-28)
        + bough("64,280,80 -28,238,56 -74,196,46", turn=-26)
        + shape(trunk, AZURE)
        + shade(shadow, 0.2)
        + hatch("8,-280 28,-150 46,0 76,150 114,280", 22, 11)
        + line(grain, 2.8)
        + place(oval(0, 0, 12, 22, "none", 2.6) + line("0,-8 0,8", 4), -16, -30, turn=-18)
        + place(sawn_face(), -108, -326, turn=10)
        + place(lopped(), 112, 346, 1.8, 118)
    )


def aces() -> dict[str, str]:
    return {"Ad": _bow(), "Ac": _urn(), "As": _cherub(), "Ab": _trunk()}
