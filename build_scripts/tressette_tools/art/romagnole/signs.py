"""The Romagnole suit signs, upright about the origin."""

from cmath import phase
from math import degrees

from tressette_tools.art.colours import (
    AZURE,
    CORAL,
    CREAM,
    GOLD,
    GRASS,
    ICE,
    INK,
    RED,
    WHITE,
    WINE,
    YELLOW,
)
from tressette_tools.art.curves import edge, points, star, strip, through, xy
from tressette_tools.art.svg import (
    bead_ring,
    disc,
    fused,
    hatch,
    line,
    mirrored,
    oval,
    patch,
    place,
    shade,
    shape,
    shared,
    symmetric,
)

_GLINTS = {AZURE: ICE, RED: CORAL, YELLOW: CREAM}


def coin() -> str:
    """100 units in radius: a star on black in a white rim."""
    return shared(
        disc(0, 0, 97, WHITE, 5)
        + disc(0, 0, 85, YELLOW, 4)
        + disc(0, 0, 76, INK)
        + place(bead_ring(66, 8, 12, YELLOW), turn=22.5)
        + patch(star(8, 80, 46), YELLOW)
        + patch(star(8, 56, 33), INK)
        + disc(0, 0, 33, YELLOW, 3)
        + disc(0, 0, 23, RED, 4)
    )


def great_coin(heart: str = "") -> str:
    """The same size, with the finer work that shows when it is enlarged."""
    return shared(
        disc(0, 0, 98, WHITE, 3.4)
        + disc(0, 0, 92, "none", 1)
        + disc(0, 0, 86, YELLOW, 2.4)
        + disc(0, 0, 80, INK)
        + place(bead_ring(71, 8, 11, YELLOW), turn=22.5)
        + patch(star(8, 80, 54, soft=True), YELLOW)
        + patch(star(8, 65, 45), INK)
        + disc(0, 0, 45, YELLOW, 2)
        + disc(0, 0, 37, INK)
        + (heart or disc(0, 0, 28, WHITE, 1) + disc(0, 0, 23, RED, 2) + disc(0, 0, 14, RED, 1))
    )


def cup(neck: str = YELLOW, belly: str = AZURE, knop: str = GRASS) -> str:
    """200 units tall and 120 wide, with no handles."""
    ribs = "0,-10 0,40|18,-12 21,14 9,39|36,-17 41,8 20,36"
    return shared(
        shape(symmetric("0,82! 48,78! 48,97! 0,100"), RED, 3.4)
        + shape(symmetric("0,48! 10,48! 19,68 46,78! 0,85"), YELLOW, 3.4)
        + line("-26,79 -12,66 -9,82 0,64 9,82 12,66 26,79".replace(" ", "! "), 2)
        + oval(0, 47, 17, 8, knop, 3)
        + shape(symmetric("0,-30 38,-28 57,-10 48,20 20,39 0,42"), belly, 3.4)
        + mirrored(line(ribs, 2.6))
        + shape(symmetric("0,-80! 54,-80! 41,-58 39,-22! 0,-12"), neck, 3.4)
        + hatch("-33,-62 -30,-42 -31,-22", 12, 6, weight=1.6)
        + line("-43,-8 -38,10", 5, _GLINTS[belly])
        + shade("24,-68! 50,-74! 41,-58 39,-26! 57,-10 48,20 20,39! 36,8 26,-18!", 0.2)
        + oval(0, -83, 58, 16, RED, 3.4)
        + patch("-45,-84 0,-93 45,-84 0,-81", WINE)
    )


def hilt(grip: str = RED) -> str:
    """The guard is at the origin, curled towards the blade, and the pommel 118 units below it."""
    guard = "0,-8 20,-11 32,-18! 28,-30 40,-38 54,-28 53,-6 32,12 0,18"
    twist = YELLOW if grip == RED else RED
    return shared(
        shape(symmetric("0,14! 12,14! 18,40 13,68 7,88! 0,88!"), grip, 3.4)
        + line("-14,38 12,24|-14,56 14,41|-9,73 12,60", 4.5, twist)
        + disc(0, 93, 11, YELLOW, 3)
        + disc(0, 110, 8, RED, 3)
        + shape(symmetric(guard), YELLOW, 3.4)
        + mirrored(line("14,4 34,-2 45,-16 41,-26 37,-22"))
        + disc(0, 4, 7, RED, 2)
    )


def sword(length: float, blade: str = AZURE, grip: str = RED) -> str:
    tip, guard = -length / 2, length / 2 - 118
    half = f"0,{tip}! 25,{tip + 36}! 22,{guard}! 0,{guard}!"
    return shared(
        shape(symmetric(half), blade)
        + shade(half, 0.18)
        + line(f"-13,{tip + 42} -12,{guard - 44}", 4, _GLINTS[blade])
        + line(f"0,{tip + 6} 0,{guard}")
        + place(hilt(grip), 0, guard)
    )


def lopped(colour: str = RED) -> str:
    """The slanting cut at the end of a bough, which points up from the origin."""
    return shared(
        shape("4,24 -17,12 -19,-14 -8,-40! 14,-20 21,6", colour, 3.4)
        + line("4,12 -7,2 -6,-20! 8,-6 6,3", 2)
    )


def club(colour: str, length: float = 330, girth: float = 50) -> str:
    """Smooth as a skittle, with its thick end up."""

    def on_bark(*course: tuple[float, float]) -> str:
        """Each point is a share of the girth across, and of the length down."""
        return through(complex(x * girth, (y - 0.5) * length) for x, y in course)

    crown = girth / length
    flank = (0.7, crown * 0.3), (1, crown * 1.2), (0.86, 0.38), (0.5, 0.68), (0.38, 0.93)
    shadow = (0.14, 0.93), (0.24, 0.66), (0.54, 0.36), (0.64, crown * 1.2)
    grain = (
        on_bark((0.04, 0.08), (0.22, 0.2), (0.1, 0.36), (0.06, 0.54)),
        on_bark((-0.2, 0.26), (-0.24, 0.46), (-0.1, 0.7)),
    )
    return shared(
        shape(symmetric(f"{on_bark((0, 0), *flank)}! {on_bark((0, 0.95))}!"), colour)
        + shade(f"{on_bark((0.3, crown * 0.06))}! {on_bark(*flank)}! {on_bark(*shadow)}", 0.2)
        + hatch(on_bark((0.76, 0.2), (0.66, 0.4), (0.36, 0.68)), girth * 0.3, 10)
        + line(on_bark((-0.46, 0.08), (-0.66, 0.18), (-0.56, 0.36)), girth / 7, _GLINTS[colour])
        + line("|".join(grain))
        + place(lopped(RED if colour == YELLOW else YELLOW), -3, length * 0.44, girth / 68, 244)
    )


def cudgel() -> str:
    """The courts' club, 400 units long: knotty and mossy, so that it cannot pass for a sword."""
    outline = (
        "0,-200 34,-188 50,-150 44,-116! 60,-112! 58,-88! 42,-72 34,-30 36,4 24,50 20,120 17,186! "
        "-17,190! -19,120 -26,66! -44,44! -42,22! -30,22! -40,-40 -46,-74! -64,-100! -58,-122! "
        "-50,-118! -50,-156 -34,-190"
    )
    moss = (
        "-22,-176! -2,-150 -8,-110! -18,-124! -22,-84! -34,-130|"
        "20,-120! 30,-84 16,-24! 10,-50! 2,-34! 6,-80|-14,-10! 0,30 -4,96! -14,44"
    )
    return shared(
        shape(outline, AZURE)
        + patch(moss, GRASS)
        + shade("34,-188! 50,-150 42,-72 34,-30 36,4 24,50 17,186! 4,188! 12,20 28,-110", 0.2)
        + line("10,-176 18,-150 12,-126|-24,-70 -16,-30|6,0 10,50 4,130")
        + shape(
            "45,-116! 60,-112! 58,-88!|-64,-100! -58,-122! -49,-116!|-44,44! -42,22! -31,24!",
            YELLOW,
            2.6,
        )
        + place(lopped(YELLOW), -3, 182, 0.66, 244)
    )


def branching(trunk: str, colour: str, *stubs: str) -> str:
    """A trunk and its stubs, each along three "x,y,width" triples from root to cut."""
    return fused([trunk, *map(strip, stubs)], colour) + "".join(map(_stub, stubs))


def _stub(spine: str) -> str:
    """The trunk's colour gives way to green and then yellow, in a comb of strokes."""
    _, middle, tip = points(spine)
    _, wide, narrow = (float(word.split(",")[2]) for word in spine.split())
    drawing = ""
    for share, colour in ((0, GRASS), (0.45, YELLOW)):
        start, width = middle + (tip - middle) * share, wide + (narrow - wide) * share
        rest = f"{xy(start)},{width:g} {xy(tip)},{narrow:g}"
        across = through(edge(rest, side)[0] for side in (-0.86, 0.9))
        drawing += patch(strip(rest), colour) + hatch(across, 30, 10, colour, 5)
    turn = degrees(phase(tip - middle)) + 90
    return drawing + place(lopped(), tip.real, tip.imag, narrow / 38, turn)


def sawn_face() -> str:
    """The rings at the thick end of a trunk."""
    return (
        oval(0, 0, 58, 70, YELLOW)
        + oval(2, 0, 45, 56, GOLD, 2)
        + oval(3, 0, 31, 40, RED, 2)
        + line("-14,14 -12,-18 12,-22 20,6 4,20 -4,0 6,-6")
    )
