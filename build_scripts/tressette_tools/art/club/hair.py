"""Ways to wear hair. Each gives what falls behind the head, then what lies over it."""

from tressette_tools.art.colours import GREY, RED, WHITE
from tressette_tools.art.curves import around, scallops
from tressette_tools.art.svg import disc, line, mirrored, place, shape, symmetric

Hair = tuple[str, str]

_PARTED = symmetric("0,-66 32,-55 47,-26 42,4! 33,-18 14,-30 0,-44!")
_PARTED_LOCKS = "0,-44 0,-64|8,-50 28,-38 40,-18|-8,-50 -28,-38 -40,-18"


def short(colour: str) -> Hair:
    outline = (
        "-41,6! -47,-24 -36,-54 -4,-67 30,-58 46,-28 41,6! "
        "36,-14 30,-34! 4,-34 -20,-42! -33,-28 -36,-10"
    )
    return "", shape(outline, colour, 3) + line("-20,-42 -22,-58|-10,-48 12,-46 32,-44", 1.8)


def tousled(colour: str) -> Hair:
    fringe = (
        "-41,2! -46,-30 0,-60 46,-30 41,2! 34,-22! 28,-17! 22,-30! 10,-22! 4,-32! "
        "-10,-22! -14,-32! -28,-20! -33,-24!"
    )
    return "", shape(fringe, colour, 3)


def bald(colour: str) -> Hair:
    tuft = shape(scallops("35,-38 48,-28 50,-12 41,0 36,-18"), colour, 3)
    return "", mirrored(tuft) + line("-14,-30 4,-33 22,-30|-8,-39 4,-41 16,-39", 1.4)


def wild(colour: str) -> Hair:
    tuft = "28,-48! 46,-60! 47,-48! 66,-48! 59,-35! 73,-26! 60,-18! 66,-4! 50,-6! 41,2! 37,-24"
    return "", mirrored(shape(tuft, colour, 3))


def brilliantined(colour: str) -> Hair:
    half = "0,-64! 16,-67 37,-55 46,-28 41,12! 36,10! 35,-16 28,-34 13,-33 0,-46!"
    return "", shape(symmetric(half), colour, 3) + mirrored(line("9,-55 22,-58 35,-46", 3, GREY))


def curly(colour: str) -> Hair:
    ring = "-42,0 -51,-20 -46,-44 -28,-61 -4,-68 22,-63 42,-47 51,-22 42,0 35,-22 18,-36 -4,-39"
    curls = "-34,-44 -28,-49 -22,-46|-6,-54 1,-58 7,-53|24,-50 31,-48 33,-41"
    return "", shape(scallops(f"{ring} -22,-35 -36,-21"), colour, 3) + line(curls, 1.8)


def ringlets(colour: str) -> Hair:
    return place(shape(scallops(around(13, 56, 46)), colour, 3), 0, -4), shape(_PARTED, colour, 3)


def bun(colour: str, shine: str | None = None) -> Hair:
    knot = disc(0, -72, 22, colour, 3) + line("-12,-72 -6,-83 8,-84", 1.8, shine)
    return knot, shape(_PARTED, colour, 3) + line(_PARTED_LOCKS, 1.8, shine)


def plaits(colour: str) -> Hair:
    plait = (
        shape("44,90! 54,90! 60,112! 48,108! 38,112!", colour, 2.6)
        + "".join(
            place(shape("0,-12 11,-3 0,13! -11,-3", colour, 2.6), 47, y)
            for y in (80, 64, 48, 32, 16, 0)
        )
        + shape("49,92! 37,85! 37,98! 61,85! 61,98!", RED, 2)
    )
    return "", mirrored(plait) + shape(_PARTED, colour, 3) + line(_PARTED_LOCKS, 1.8)


def bob(colour: str) -> Hair:
    behind = symmetric("0,-66 40,-52 57,-6 60,34 46,52! 0,48")
    over = symmetric("0,-68 38,-55 55,-12 58,30 46,52! 38,34 38,0 33,-23! 0,-25")
    locks = "-16,-26 -14,-48|4,-26 4,-50|22,-25 20,-46|46,-14 49,14 47,36|-46,-14 -49,14 -47,36"
    return shape(behind, colour, 3), shape(over, colour, 3) + line(locks, 1.8)


def flowing(colour: str, shine: str | None = None) -> Hair:
    behind = symmetric("0,-66 40,-52 56,-10 58,24 68,54 62,88 0,92")
    locks = "52,26 56,52 52,72|-52,26 -56,52 -52,72"
    return (
        shape(behind, colour, 3) + line(locks, 1.8, shine),
        shape(_PARTED, colour, 3) + line(_PARTED_LOCKS, 1.8, shine),
    )


def _swept(colour: str, shine: str | None) -> str:
    outline = (
        "-42,6! -50,-26 -36,-58 -4,-70 32,-60 49,-28 42,6! 35,-18 20,-42! 2,-28 -22,-21 -36,-10"
    )
    return shape(outline, colour, 3) + line(
        "18,-52 -8,-40 -38,-26|8,-62 -16,-54 -36,-42|28,-48 38,-34 42,-18", 2, shine
    )


def ponytail(colour: str, shine: str | None = None) -> Hair:
    tail = shape("-30,-52 -54,-58 -72,-34 -70,6 -80,48! -54,28 -46,-10", colour, 3)
    return tail + line("-56,-42 -61,-14 -62,18", 1.8, shine), _swept(colour, shine)


def waved(colour: str, shine: str | None = None) -> Hair:
    behind = symmetric("0,-68 40,-58 58,-30 56,-8! 64,12 56,34 36,42 0,30")
    return shape(behind, colour, 3), _swept(colour, shine)


def permed(colour: str) -> Hair:
    _, curls = curly(colour)
    return place(shape(scallops(around(14, 58, 52)), colour, 3), 0, -18), curls


def afro(colour: str) -> Hair:
    hairline = symmetric("0,-64 34,-54 47,-26 42,0! 35,-24 20,-37 0,-40")
    return place(shape(scallops(around(19, 70, 58), 0.7), colour, 3), 0, -20), shape(
        hairline, colour, 3
    )


def quiff(colour: str, shine: str) -> Hair:
    outline = (
        "-41,6! -46,-26 -38,-54 -14,-68 14,-73 38,-70! 38,-56! 46,-30 41,6! "
        "36,-14 31,-36! 2,-36 -26,-42! -34,-28 -36,-10"
    )
    return "", shape(outline, colour, 3) + line(
        "-22,-48 -6,-60 20,-65|2,-44 14,-55 30,-60", 2, shine
    )


def shaved() -> Hair:
    return "", line("-24,-37 -18,-44 -8,-49", 4, WHITE)
