"""The French courts: double-headed busts in patterned robes, parted by a slanting sash."""

from tressette_tools.art import dress, hats
from tressette_tools.art.colours import (
    BLUE,
    BROWN,
    CHESTNUT,
    DARK,
    GOLD,
    GREEN,
    GREY,
    INK,
    NAVY,
    RED,
    SKIN,
    STEEL,
    WHITE,
    YELLOW,
)
from tressette_tools.art.curves import star
from tressette_tools.art.dress import fist
from tressette_tools.art.francesi.signs import SUIT_COLOURS, pip
from tressette_tools.art.heads import head, neck, tilted
from tressette_tools.art.ornaments import barred, braid, ermine, flower, frond, leaves, rose
from tressette_tools.art.svg import (
    beads,
    both_ends,
    cord,
    cropped,
    disc,
    limb,
    line,
    mirrored,
    place,
    shade,
    shape,
    symmetric,
)

_WIDTH, _HEIGHT = 500, 830
# The frame steps round the corner index, and the figure sits to the right of it.
_FRAME = "M-250,0V-88H-142Q-118,-88 -118,-112V-415H250V0"
_SASH_SLANT = 13


def _robe(colour: str, sleeves: str, slashes: str) -> str:
    puffs = "100,112 118,146 124,200|124,118 142,148 148,196"
    sleeve = (
        shape("70,82! 116,98 150,130 166,180 160,230 150,290! 84,290!", sleeves)
        + shade("92,110! 106,170 108,290! 84,290!")
        + cord(puffs, 7, slashes)
        + braid("76,86 92,140 96,280", 11, YELLOW, INK)
    )
    return shape(symmetric("0,78 30,64! 80,82! 96,280! 0,280!"), colour) + mirrored(sleeve)


def _lozenges(colour: str) -> str:
    return shape("".join(f"M0,{y}l15,17l-15,17l-15,-17z" for y in (104, 138, 172)), colour, 2)


def _panel(colour: str, figure: str) -> str:
    return shape("-40,80! 40,80! 22,240! -22,240!", colour, 3) + _lozenges(figure)


def _chevrons(ground: str, figure: str) -> str:
    stripes = "".join(f"M-44,{y}l44,24l44,-24" for y in (100, 128, 156, 184))
    return shape("-50,78! 50,78! 50,240! -50,240!", ground, 3) + cord(stripes, 9, figure)


def _holding(thing: str, sleeve: str) -> str:
    """A forearm rises from the elbow at the right, with something in its hand."""
    forearm = limb("40,84,56 34,48,50 18,16,32", sleeve) + cord("32,10 4,27", 9, WHITE)
    held = place(thing, turn=4) + place(fist(), scale=0.86, turn=44, flip=True)
    return place(forearm + held, 96, 158)


def _sword() -> str:
    return (
        shape(symmetric("0,-138! 11,-118! 11,-30! 0,-30!"), STEEL, 3)
        + line("0,-120 0,-34", 1.8)
        + cord("0,-26 0,26", 9, YELLOW)
        + cord("-28,-34 0,-28 28,-34", 8, YELLOW)
        + disc(0, 30, 8, YELLOW, 2.6)
    )


def _staff(top: str) -> str:
    return cord("0,-90 0,50", 7, YELLOW) + place(top, 0, -92)


def _axe() -> str:
    blade = "4,-14! 18,-16 30,-34! 42,-2 30,32! 18,14 4,12!|-4,-10! -24,0! -4,10!"
    return _staff(
        shape(blade, STEEL, 3) + shape(symmetric("0,-40! 7,-18 5,14! 0,14!"), YELLOW, 2.6)
    )


def _spear() -> str:
    point = shape(symmetric("0,-44! 15,-6 4,16! 0,16!"), STEEL, 3) + line("0,-30 0,12", 1.8)
    return _staff(shape("0,16! 16,44! -16,44!", RED, 2.6) + point)


def _sceptre() -> str:
    lily = symmetric("0,-42! 10,-20 5,-4! 18,-16 27,-4 18,8! 8,6! 12,20! 0,18")
    return _staff(shape(lily, YELLOW, 3) + cord("-9,8 9,8", 4, RED))


def _orb() -> str:
    return (
        cord("0,-72 0,-108|-13,-95 13,-95", 7, YELLOW)
        + disc(0, -46, 29, BLUE)
        + cord("-27,-46 0,-40 27,-46|0,-42 0,-72", 6, YELLOW)
    )


def _bloom(blossom: str) -> str:
    stem = cord("0,30 0,-30 8,-84", 3, GREEN) + leaves("1,-34,50 2,-44,-40", 34)
    return stem + place(blossom, 8, -96, 0.9)


def _veil(colour: str, edging: str) -> str:
    outline = "0,-54 44,-42 60,6 60,50 76,110! -90,110! -72,54 -68,6 -48,-42"
    return shape(outline, colour) + cord(
        "-48,-42 -68,6 -72,54 -90,110|44,-42 60,6 60,50 76,110", 6, edging
    )


def _bodice(colour: str, figure: str, trim: str) -> str:
    """A low neckline with pearls, over a laced front."""
    return (
        shape("-52,96! 52,96! 16,236! -16,236!", colour, 3)
        + line(
            "M-30,134L24,152L-20,170L16,188M30,134L-24,152L20,170L-16,188",
            3.4,
            figure,
        )
        + shape("-20,56! 17,56! 26,72 54,80! 36,108 0,120 -36,108 -56,80! -28,72", SKIN, 0)
        + braid("-58,80 -38,110 0,122 38,110 56,80", 12, trim)
        + beads("-22,72 0,90 22,72", 9, 8, INK)
        + beads("-22,72 0,90 22,72", 6, 8, WHITE)
    )


def _kings() -> dict[str, str]:
    lapels = "-44,76 -58,140 -62,240|44,76 58,140 62,240"
    collar = "-70,84 -40,106 0,114 40,106 70,84"
    return {
        "Kd": _robe(RED, BLUE, WHITE)
        + neck()
        + _chevrons(NAVY, YELLOW)
        + braid(lapels, 22, YELLOW, BLUE)
        + ermine(collar, 22)
        + tilted(
            head(CHESTNUT, whiskers="beard", profile=True) + hats.flared_crown(RED, BLUE), 2, True
        )
        + _holding(_axe(), RED),
        "Kc": _robe(RED, YELLOW, RED)
        + neck()
        + _panel(BLUE, YELLOW)
        + ermine(lapels, 30)
        + tilted(head(GOLD, whiskers="beard") + hats.leafy_crown(RED), -5, True)
        + _holding(_sword(), BLUE),
        "Ks": _robe(NAVY, RED, WHITE)
        + neck()
        + _panel(YELLOW, RED)
        + barred(lapels, 18, WHITE, INK)
        + braid(collar, 18, RED, YELLOW)
        + tilted(head(GREY, "long", "beard") + hats.flared_crown(BLUE, RED), -4)
        + _holding(_sword(), YELLOW),
        "Kb": _robe(BLUE, RED, INK)
        + neck()
        + _chevrons(RED, WHITE)
        + braid(lapels, 20, YELLOW, INK)
        + dress.tippet()
        + tilted(head(DARK, whiskers="beard") + hats.spiked_crown(), -4, True)
        + _holding(_orb(), RED),
    }


def _queen(
    veil: str, gown: str, sleeves: str, front: str, hair: str, crown: str, flip: bool = False
) -> str:
    return (
        tilted(_veil(veil, YELLOW), -6, flip)
        + place(_robe(gown, sleeves, WHITE), 0, 6, stretch=0.94)
        + braid("-70,96 -52,150 -36,236|70,96 52,150 36,236", 14, WHITE, gown)
        + neck()
        + _bodice(front, YELLOW if front != YELLOW else INK, YELLOW)
        + tilted(head(hair, "tresses", smooth=True) + crown, -6, flip)
    )


def _small(crown: str) -> str:
    return place(crown, 0, -10, 0.78, stretch=1.2)


def _queens() -> dict[str, str]:
    return {
        "Nd": _queen(BLUE, RED, YELLOW, NAVY, CHESTNUT, hats.coronet(BLUE, RED), True)
        + _holding(_bloom(flower()), BLUE),
        "Nc": _queen(RED, RED, BLUE, YELLOW, GOLD, _small(hats.leafy_crown(RED, BLUE)))
        + _holding(_bloom(rose()), YELLOW),
        "Ns": _queen(WHITE, NAVY, BLUE, RED, DARK, _small(hats.spiked_crown(YELLOW, BLUE)))
        + _holding(_sceptre(), RED),
        "Nb": _queen(GREEN, BLUE, RED, YELLOW, BROWN, hats.coronet(RED, GREEN), True)
        + _holding(_bloom(flower(WHITE, YELLOW)), GREEN),
    }


def _jacks() -> dict[str, str]:
    braces = "-52,80 -58,240|52,80 58,240"
    feather = line("0,30 0,-30", 4) + frond(
        "0,-20,0 2,-42,26 4,-64,38 7,-86,38 10,-108,26 16,-140,0", GREEN
    )
    return {
        "Jd": _robe(YELLOW, RED, BLUE)
        + neck()
        + _panel(RED, WHITE)
        + barred(braces, 16, BLUE, WHITE, RED)
        + dress.flat_collar()
        + tilted(head(GOLD) + hats.flat_cap(RED, YELLOW), -7)
        + _holding(_sword(), BLUE),
        "Jc": _robe(RED, BLUE, YELLOW)
        + neck()
        + _chevrons(YELLOW, RED)
        + braid(braces, 16, WHITE, BLUE)
        + dress.ruff()
        + tilted(head(GOLD, "bob", "moustache", True) + hats.beret(RED, BLUE, YELLOW), -8)
        + _holding(feather, YELLOW),
        "Js": _robe(BLUE, YELLOW, INK)
        + neck()
        + _panel(NAVY, WHITE)
        + barred("-66,88 0,150 80,230", 20, RED, WHITE)
        + dress.flat_collar(YELLOW)
        + tilted(head(BROWN, "bob", "moustache", True) + hats.flat_cap(BLUE, YELLOW), 3, True)
        + _holding(_axe(), RED),
        "Jb": _robe(NAVY, GREEN, WHITE)
        + neck()
        + _panel(WHITE, RED)
        + braid(braces, 22)
        + dress.ruff(YELLOW)
        + tilted(head(CHESTNUT, "curls") + hats.slashed_cap(RED, WHITE, GREEN), -6)
        + _holding(_spear(), RED),
    }


def _sash(suit: str) -> str:
    """The band where the two halves meet."""
    course = "-270,-2 -130,-7 0,0 130,7 270,2"
    rosette = disc(0, 0, 30, WHITE) + shape(star(8, 25, 10, soft=True), SUIT_COLOURS[suit], 1.5)
    return cord(course, 30, YELLOW) + beads(course, 13, 24.6, SUIT_COLOURS[suit]) + rosette


def _court(bust: str, suit: str) -> str:
    half = cropped(place(place(bust, 30, -270, 1.34), turn=-_SASH_SLANT), -300, -480, 600, 480)
    figure = place(both_ends(half) + _sash(suit), turn=_SASH_SLANT)
    return cropped(figure, -_WIDTH / 2, -_HEIGHT / 2, _WIDTH, _HEIGHT) + both_ends(
        line(_FRAME, 3, NAVY) + place(pip(suit), 188, -354, 0.96)
    )


def courts() -> dict[str, str]:
    return {name: _court(bust, name[1]) for name, bust in (_jacks() | _queens() | _kings()).items()}
