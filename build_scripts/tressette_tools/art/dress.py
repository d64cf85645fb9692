"""Bodies and clothes, to the scale of `heads`: shoulders at y = 90, belt at 240, soles at 610."""

from cmath import phase
from math import degrees

from tressette_tools.art.colours import INK, RED, SKIN, WHITE, YELLOW
from tressette_tools.art.curves import points, scallops, strip, unit, xy
from tressette_tools.art.svg import (
    beads,
    box,
    cord,
    disc,
    dots,
    fused,
    hatch,
    limb,
    line,
    place,
    pleats,
    shade,
    shape,
    shared,
    symmetric,
)


def fist() -> str:
    """A hand that comes from the left and closes on something upright at the origin."""
    return shared(
        shape(
            "-32,-11! -18,-18 -2,-21 13,-19 19,-10 20,2 18,13 11,21 -6,21 -20,15 -32,12!", SKIN, 3
        )
        + line("18,-8 8,-9 -1,-7|19,2 9,1 -2,3|17,12 8,11 -1,12", 2)
        + shape("-20,-15! -8,-26 6,-27 11,-21 2,-17 -8,-8!", SKIN, 2.4)
    )


def open_hand() -> str:
    """A hand that points right from its wrist at the origin, thumb uppermost."""
    outline = (
        "-4,-11! 10,-14 22,-25 33,-28 33,-22 25,-13! 42,-13 56,-9 57,-3 57,4 53,10 45,16 26,17 "
        "10,13 -4,11!"
    )
    return shared(shape(outline, SKIN, 3) + line("35,-4 56,-3|35,3 54,5|33,10 48,12", 1.8))


def _spine(start: complex, end: complex, profile: dict[float, float]) -> str:
    return " ".join(f"{xy(start + (end - start) * at)},{width}" for at, width in profile.items())


def arm(
    joints: str,
    sleeve: str,
    forearm: str | None = None,
    stripe: str | None = None,
    cuff: str = WHITE,
) -> str:
    """A puffed sleeve and a forearm, through the shoulder, the elbow and the wrist."""
    shoulder, elbow, wrist = points(joints)
    down, along = unit(elbow - shoulder), unit(wrist - elbow)
    upper = _spine(shoulder, elbow, {-0.2: 20, -0.06: 48, 0.25: 58, 0.65: 50, 1: 40, 1.17: 18})
    puff = _spine(shoulder, elbow, {-0.22: 20, -0.08: 50, 0.22: 66, 0.52: 62, 0.7: 47})
    lower = _spine(elbow, wrist, {-0.05: 37, 0.3: 39, 1: 27})
    inside = unit(along - down)
    crease = (
        f"{xy(elbow + inside * 24)} {xy(elbow + inside * 10 - down * 3)} {xy(elbow - down * 8)}"
    )
    drawing = fused([strip(upper), strip(lower)], forearm or sleeve) + shade(
        f"{strip(upper, 0.55, 1)}|{strip(lower, 0.5, 1)}"
    )
    if forearm or stripe:
        drawing += limb(puff, sleeve, stripe) + ("" if stripe else pleats(puff, 2))
    else:
        drawing += pleats(_spine(shoulder, elbow, {0.05: 50, 0.35: 62, 0.7: 46}), 2)
    return drawing + line(crease) + shape(_cuff(wrist, along), cuff, 3)


def _cuff(wrist: complex, along: complex) -> str:
    return " ".join(f"{xy(wrist + along * at)}!" for at in (-17 - 20j, 1 - 15j, 1 + 15j, -17 + 20j))


def hand(joints: str, turn: float = 0, flip: bool = False) -> str:
    """The open hand at the end of an arm, bent at the wrist by `turn`."""
    *_, elbow, wrist = points(joints)
    palm = place(open_hand(), turn=180, flip=True) if flip else open_hand()
    return place(palm, wrist.real, wrist.imag, 0.92, degrees(phase(wrist - elbow)) + turn)


def doublet(colour: str) -> str:
    return (
        shape(symmetric("0,76 26,66! 70,84 74,130 62,190 52,244! 0,252"), colour)
        + shade("-70,84! -46,120 -40,190 -30,250! -52,244! -62,190 -74,130")
        + hatch("-52,120 -48,170 -40,226", 22, 8)
        + line("60,150 50,186 36,214|48,204 42,218 32,228|-44,196 -36,214 -26,226")
    )


def placket(colour: str, buttons: str = INK, width: float = 13) -> str:
    """The buttoned strip down the chest."""
    outline = (
        f"{4 - width},80! {4 + width},80! {8 + width},160 "
        f"{3 + width},246! {5 - width},246! {8 - width},160"
    )
    return shape(outline, colour, 2.6) + beads("5,112 8,160 4,236", 8, 21, buttons)


def skirt(colour: str, hem: str, length: float = 70) -> str:
    low, flare = 240 + length, 62 + length * 0.22
    course = f"{-flare},{low - 8} 0,{low + 4} {flare},{low - 8}"
    spine = f"0,240,104 0,{240 + length / 2},{flare + 62} 0,{low},{2 * flare}"
    return (
        shape(
            symmetric(
                f"0,236 52,236! {flare - 8},{240 + length / 2} {flare},{low - 6}! 0,{low + 6}"
            ),
            colour,
        )
        + shade(f"-52,236! -32,240! {26 - flare},{low}! {-flare},{low - 6}!")
        + pleats(spine, 5)
        + cord(course, 9, hem)
    )


def belt(colour: str = YELLOW, buckle: str = RED) -> str:
    return shape("-55,228! 0,235 55,228! 56,247! 0,255 -56,247!", colour, 3) + place(
        box(24, 26, YELLOW, 6, stroke_width=3) + dots("0,0", 11, buckle), 4, 245
    )


def ruff(colour: str = WHITE) -> str:
    frill = "-30,52 0,62 26,54 44,62 52,78 40,94 21,103 0,106 -22,103 -42,94 -55,78 -48,61"
    folds = (
        "28,68 46,78|22,75 37,91|12,79 20,100|0,80 0,103|-13,79 -21,100|-24,75 -39,91|-31,68 -50,78"
    )
    return shape(scallops(frill, 0.7), colour, 3) + line(folds, 2)


def flat_collar(colour: str = WHITE) -> str:
    return shape(
        "-26,60! 3,82! 24,60! 60,78! 46,106 22,116! 3,86! -18,118! -48,106 -63,78!", colour, 3
    )


def tippet(colour: str = WHITE, spots: str = INK) -> str:
    """A king's ermine over the shoulders."""
    outline = symmetric("0,80 26,62! 68,76 96,104 104,138! 72,140 40,152 0,146!")
    tails = "-78,112 -54,92 -50,126 -24,104 -18,130 20,130 26,104 52,126 54,92 80,112"
    return (
        shape(outline, colour)
        + shade("-68,76! -78,110 -76,140! -104,138! -96,104", 0.14)
        + shape("".join(f"M{xy(at)}m0,-7l4,13l-4,-2l-4,2z" for at in points(tails)), spots, 1.5)
    )


def chain(jewel: str = RED) -> str:
    course = "-42,84 -30,128 3,152 34,128 42,84"
    return (
        beads(course, 14, 11, INK)
        + beads(course, 9, 11, YELLOW)
        + disc(3, 168, 17, YELLOW, 3)
        + disc(3, 168, 8, jewel, 2)
    )


def shoe(colour: str) -> str:
    """From the ankle at the origin, with its toe to the right."""
    outline = "-12,-6! 0,0 12,-6! 22,10 42,20 58,29! 36,34 8,29! 6,33! -16,33! -17,16"
    return shape(outline, colour, 3) + line("6,8 14,12 22,10")


def leg(joints: str, hose: str, shoes: str, toe_left: bool = False, toe_down: float = 0) -> str:
    """Through the hip, the knee and the ankle."""
    hip, knee, ankle = points(joints)
    thigh = _spine(hip, knee, {0: 62, 0.4: 58, 0.85: 39})
    calf = _spine(knee, ankle, {0.06: 35, 0.32: 47, 0.74: 27, 1: 21})
    turn = -toe_down if toe_left else toe_down
    return limb(f"{thigh} {calf}", hose) + place(
        shoe(shoes), ankle.real, ankle.imag, 1, turn, toe_left
    )


def breeches(joints: str, colour: str, garter: str, stripe: str | None = None) -> str:
    """One leg of them, from the hip to the knee."""
    hip, knee, *_ = points(joints)
    across = unit(knee - hip) * -18j
    spine = _spine(hip, knee, {-0.14: 54, 0.25: 78, 0.62: 86, 0.88: 70, 1: 38})
    return (
        limb(spine, colour, stripe)
        + ("" if stripe else pleats(spine, 3))
        + cord(f"{xy(knee - across)} {xy(knee + across * 0.2j)} {xy(knee + across)}", 9, garter)
    )


def boot(joints: str, colour: str) -> str:
    """The shaft of a riding boot with its top turned down, to go over a leg."""
    _, knee, ankle = points(joints)
    shaft = limb(_spine(knee, ankle, {0.3: 46, 0.75: 30, 1.02: 26}), colour)
    return shaft + limb(_spine(knee, ankle, {0.2: 54, 0.42: 48}), colour)
