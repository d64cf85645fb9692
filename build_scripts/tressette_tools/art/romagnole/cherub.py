"""The Romagnole Ace of swords: a cherub who holds up a scimitar, in the curve of its belt."""

from tressette_tools.art.colours import (
    AZURE,
    BLUSH,
    GRASS,
    ICE,
    INK,
    LIP,
    RED,
    SKIN,
    WHITE,
    WINE,
    YELLOW,
)
from tressette_tools.art.curves import scallops, strip
from tressette_tools.art.dress import fist
from tressette_tools.art.ornaments import leaves
from tressette_tools.art.romagnole.signs import hilt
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
    place,
    scatter,
    shade,
    shape,
)


def _head() -> str:
    behind = "-60,-4 -70,-40 -50,-72 -14,-88 26,-86 60,-66 76,-30 76,8 60,40 20,40"
    fringe = "-58,-30 -48,-62 -12,-80 28,-76 60,-52 68,-12 52,8 40,-18 16,-36 -10,-40 -34,-34"
    curls = "".join(f"M{at}a9,9 0 1 1 12,8" for at in ("-40,-52", "-8,-60", "24,-54", "46,-26"))
    return (
        shape(scallops(behind), RED, 3.4)
        + shape("-52,-36 0,-58 52,-30 56,14 42,48 4,66 -16,68 -44,50 -58,18", SKIN, 3.4)
        + dots("-40,26 26,28", 24, BLUSH)
        + shape("-44,2! -33,-7 -21,2! -33,7|3,2! 16,-7 29,2! 16,7", WHITE, 2.2)
        + dots("-34,0 14,0", 12)
        + line("-46,-14 -34,-20 -22,-16|3,-16 16,-20 30,-14|-14,8 -19,22 -8,26|-18,57 -10,59 -2,57")
        + shape("-24,39! -10,38 6,39! -10,48", LIP, 2)
        + shape(scallops(fringe), RED, 3)
        + line(curls, 2.4)
    )


def _wing() -> str:
    """Raised from the shoulder."""
    quills = "150,-30,160 160,-48,140 166,-68,122 168,-90,104 168,-112,84"
    coverts = "104,-84 140,-112 172,-150 190,-124 188,-94 184,-64 170,-36 144,-22 116,-40"
    return (
        leaves(quills, 62, RED, 0.24)
        + leaves("166,-110,52", 78, RED, 0.2)
        + leaves("166,-120,28", 122, RED, 0.15)
        + shape(scallops(coverts, 0.7), YELLOW, 3)
        + line("M150,-104q20,4 18,-18M150,-78q22,2 20,-20M146,-52q22,0 22,-20")
    )


def _body() -> str:
    trunk = "30,-120 76,-120 84,-96 100,-40 0,-40 -4,-76 24,-96"
    standing = strip("74,130,96 72,200,92 58,262,62 60,306,64 56,358,34 56,372,32")
    foot = "40,360! 72,360! 76,394 52,404 14,406 8,394 30,380"
    bent = strip("12,130,88 -12,196,84 -34,250,60 -18,290,58 6,330,32 10,340,30")
    toes = "-4,332! 22,326! 24,350 0,380 -28,392 -34,380 -14,358"
    raised = strip("20,-62,56 -22,-84,52 -52,-116,44 -62,-156,38 -62,-180,28")
    return (
        fused([bent, toes], SKIN)
        + shade(bent, 0.1)
        + fused([trunk, standing, foot, raised], SKIN)
        + shade("116,200! 90,262 92,306 72,362! 72,300 70,250 92,200!", 0.12)
        + line("42,256 52,268 66,266|20,394 19,404|30,395 30,405")
    )


def _tunic() -> str:
    return (
        shape(
            "-12,-70! 22,-100! 50,-78 84,-100! 112,-86! 118,40 136,200! 60,226 -52,200! -32,70",
            WHITE,
        )
        + shade("96,-60! 116,-20 118,40 136,200! 104,214! 98,70", 0.12)
        + line("14,-50 10,20 -4,80|46,-60 48,20 42,110|78,-50 80,30 78,130")
        + cord("22,-98 50,-76 84,-98", 7, YELLOW)
        + cord("-50,198 60,224 134,198", 7, YELLOW)
    )


def _lowered_arm() -> str:
    arm = strip("106,-84,20 114,-62,54 142,-4,52 158,40,44 146,92,40 128,128,28")
    sleeve = limb("104,-90,24 112,-68,60 132,-22,62", WHITE) + cord("104,-10 160,-34", 7, YELLOW)
    return shape(arm, SKIN) + sleeve + line("134,34 146,42") + place(fist(), 116, 150, 1.1, 118)


def cherub() -> str:
    back = "4,-408! -14,-340 -10,-290 8,-262! -56,-186 -94,-40 -104,236!"
    boss = disc(0, 0, 34, YELLOW) + bead_ring(23, 8, 8, INK) + disc(0, 0, 13, RED, 2.6)
    loop = "166,-316,26 90,-366,38 -20,-364,52 -130,-300,66 -188,-180,70 -180,-60,68 -120,30,66"
    sash = "-130,20,66 -60,104,74 40,166,84 140,214,62 182,280,44 180,340,30"
    return (
        limb(loop, RED)
        + beads("130,-346 90,-366 -20,-364 -130,-300 -188,-180 -180,-60", 9, 30, YELLOW)
        + leaves("176,-334,-22 176,-334,22 176,-340,0", 66, GRASS)
        + _wing()
        + _body()
        + _tunic()
        + limb(sash, RED)
        + hatch("-76,118 34,194 120,226", 16, 10, WINE, 3)
        + beads("-76,88 40,166 140,214 182,290", 9, 30, YELLOW)
        + _lowered_arm()
        + shape(f"-160,236! -166,20 -148,-160 -94,-306 {back}", AZURE)
        + shade(f"{back} -122,236! -116,-40 -76,-210", 0.16)
        + line("-148,190 -152,20 -134,-156 -84,-290", 6, ICE)
        + line("-132,220 -134,20 -114,-150 -64,-276")
        + place(hilt(YELLOW), -132, 246, 1.36)
        + place(fist(), -66, -200, 1.1, -100)
        + place(_head(), 52, -172, 1.04, 8)
        + scatter(boss, "176,-306 180,366")
    )
