"""The Piacentine courts, double-headed."""

from tressette_tools.art import dress, hats
from tressette_tools.art.colours import (
    BROWN,
    CHESTNUT,
    DARK,
    FOREST,
    GOLD,
    GREEN,
    GREY,
    INK,
    RED,
    STEEL,
    TAN,
    TEAL,
    WHITE,
    WINE,
    YELLOW,
)
from tressette_tools.art.dress import arm, belt, doublet, fist, hand, placket, skirt
from tressette_tools.art.heads import head, neck, tilted
from tressette_tools.art.horse import half_horse
from tressette_tools.art.ornaments import braid, ermine
from tressette_tools.art.piacentine.signs import FRAME_HEIGHT, FRAME_WIDTH, coin, cup, log, sword
from tressette_tools.art.svg import (
    cord,
    disc,
    double_headed,
    line,
    place,
    shade,
    shape,
    symmetric,
)


def _torso(colour: str, hem: str = YELLOW) -> str:
    return place(skirt(colour, hem), stretch=1.14) + place(doublet(colour), stretch=1.14)


def _belt(colour: str = YELLOW, buckle: str = RED) -> str:
    return place(belt(colour, buckle), 0, -14, stretch=1.16)


def _bib(colour: str, trim: str = YELLOW) -> str:
    """An embroidered panel down the chest."""
    return shape("-42,84! 48,84! 34,240! -26,240!", colour) + braid(
        "-38,92 -30,160 -22,232|44,92 38,160 30,232", 13, trim, INK
    )


def _cloak(colour: str) -> str:
    return (
        shape(symmetric("0,70! 70,74 120,110 146,190 160,290! 0,290!"), colour)
        + shade(symmetric("0,110! 90,130 116,290! 0,290!"), 0.3)
        + line("122,150 134,210 140,280|-122,150 -134,210 -140,280")
    )


def _halberd(axe: bool) -> str:
    """With its head at the origin."""
    spear = shape(symmetric("0,-66! 13,-28 5,-8! 5,14! 0,14!"), TEAL, 3)
    blade = "4,-8! 22,-12 36,-34! 50,2 36,40! 22,16 4,12!|-4,-6! -34,4! -4,12!"
    lugs = "4,2! 18,-14 28,-4! 18,2 4,16!|-4,2! -18,-14 -28,-4! -18,2 -4,16!"
    return cord("0,0 0,260", 7, GOLD) + shape(blade if axe else lugs, TEAL, 3) + spear


def _jack_of_coins() -> str:
    raised, bent = "72,106 128,186 146,112", "-74,106 -122,196 -44,176"
    return (
        arm(raised, RED, stripe=WINE, cuff=YELLOW)
        + neck()
        + _torso(RED)
        + _bib(TEAL)
        + line("-16,108 24,108|-14,128 22,128|-12,148 20,148", 5, YELLOW)
        + _belt(FOREST)
        + arm(bent, RED, stripe=WINE, cuff=YELLOW)
        + hand(bent, -8)
        + cord("-30,70 2,90 30,70", 10, WHITE)
        + tilted(head(DARK) + hats.brimmed_hat(TEAL, YELLOW, RED), -9)
        + hand(raised, -6)
        + place(coin(), 142, 2, 0.66)
    )


def _jack_of_cups() -> str:
    akimbo, bent = "72,106 142,178 92,224", "-74,106 -92,200 -112,214"
    return (
        arm(akimbo, RED, stripe=YELLOW, cuff=YELLOW)
        + neck()
        + _torso(FOREST)
        + placket(RED, YELLOW, 9)
        + _belt(RED, TEAL)
        + braid("-58,90 -4,160 54,224", 28)
        + hand(akimbo, 10, flip=True)
        + arm(bent, RED, stripe=YELLOW, cuff=YELLOW)
        + place(_halberd(axe=False), -128, 130, 0.9)
        + place(fist(), -128, 226, 0.92, -10, True)
        + dress.flat_collar(TEAL)
        + tilted(head(DARK, "long") + hats.beret(RED, GOLD, TEAL), -8)
        + place(cup(), 142, -6, 0.8)
    )


def _jack_of_swords() -> str:
    raised, lowered = "74,106 100,204 120,216", "-74,106 -110,190 -80,250"
    return (
        _cloak(RED)
        + arm(raised, RED, cuff=YELLOW)
        + neck()
        + _torso(WHITE)
        + _bib(TEAL)
        + braid("4,96 4,232", 20, YELLOW, TEAL)
        + _belt(GOLD, TEAL)
        + arm(lowered, RED, cuff=YELLOW)
        + shape(
            "-26,60! -80,66! -100,96! -58,104! -46,140! -30,92|"
            "26,60! 80,66! 100,96! 60,104! 50,140! 32,92",
            RED,
        )
        + dress.flat_collar()
        + tilted(head(GREY, whiskers="moustache") + hats.brimmed_hat(FOREST, RED, YELLOW), -7)
        + place(sword(380), 146, 100)
        + place(fist(), 146, 216, 0.92)
    )


def _jack_of_clubs() -> str:
    raised, akimbo = "74,106 104,196 108,222", "-74,106 -138,178 -88,222"
    return (
        arm(raised, FOREST, RED, GREEN)
        + neck()
        + _torso(RED)
        + braid("-52,90 -34,160 -28,230|56,90 42,160 36,230", 12, WHITE, INK)
        + braid("3,92 4,230", 30, YELLOW, TEAL)
        + _belt(RED, YELLOW)
        + arm(akimbo, FOREST, RED, GREEN)
        + hand(akimbo, -16)
        + dress.ruff()
        + tilted(head(GOLD) + hats.slashed_cap(RED, YELLOW, TEAL), -8, True)
        + place(log(340, 40, 13), 142, 96, turn=4)
        + place(fist(), 134, 226, 0.92, 10)
    )


def _king_of_coins() -> str:
    raised, bent = "70,112 96,204 118,206", "-78,116 -116,204 -44,222"
    return (
        _cloak(RED)
        + arm(raised, TEAL, cuff=YELLOW)
        + neck()
        + _torso(FOREST)
        + braid("4,130 4,230", 16)
        + _belt()
        + arm(bent, RED, TEAL, cuff=YELLOW)
        + hand(bent, -20)
        + place(dress.tippet(), 0, -8, 1.12)
        + place(dress.chain(), 4, -8, 0.96)
        + place(_halberd(axe=True), 146, 116, 0.85, 3)
        + place(fist(), 141, 206, 0.92)
        + tilted(head(DARK, "bob", "beard", profile=True) + hats.leafy_crown(RED), -6)
        + place(coin(), 140, -22, 0.66)
    )


def _king_of_cups() -> str:
    raised, bent = "74,106 108,200 128,142", "-74,106 -112,200 -50,222"
    return (
        _cloak(RED)
        + neck()
        + _torso(FOREST)
        + _bib(TEAL)
        + _belt(RED, YELLOW)
        + ermine("-44,78 -66,150 -76,280|46,78 68,150 78,280", 28)
        + arm(raised, RED, FOREST, cuff=YELLOW)
        + arm(bent, RED, FOREST, cuff=YELLOW)
        + cord("-92,96 -6,268", 8, YELLOW)
        + place(
            shape(symmetric("0,-40! 10,-20 6,-6! 22,-12! 12,12! 0,14"), YELLOW, 3),
            -94,
            90,
            turn=-26,
        )
        + place(fist(), -26, 226, 0.92, -16)
        + cord("-28,68 2,88 28,68", 10, YELLOW)
        + tilted(head(GREY, whiskers="goatee") + hats.spiked_crown(), 6)
        + hand(raised, 30)
        + place(cup(), 146, 26, 0.84)
    )


def _king_of_swords() -> str:
    raised, akimbo = "74,106 96,200 116,210", "-74,106 -134,180 -88,222"
    badge = symmetric("0,112! 28,112! 26,150 0,176!")
    return (
        _cloak(WINE)
        + ermine("-110,124 -134,200 -146,300|110,124 134,200 146,300", 24)
        + arm(raised, RED, FOREST, YELLOW, YELLOW)
        + neck()
        + _torso(TEAL)
        + _belt(FOREST)
        + place(shape(badge, RED, 3) + line("0,120 0,164|-18,138 18,138", 8, WHITE), 6, 8)
        + braid("-60,86 -28,96 2,102 34,96 66,86", 16)
        + arm(akimbo, RED, FOREST, YELLOW, YELLOW)
        + hand(akimbo, -16)
        + tilted(head(BROWN, "bob", "beard") + hats.leafy_crown(TEAL, TEAL), -6, True)
        + place(sword(370), 142, 92)
        + place(fist(), 141, 210, 0.92)
    )


def _king_of_clubs() -> str:
    raised, bent = "74,106 100,200 112,220", "-78,112 -122,198 -56,224"
    drape = "-30,62! 2,82 30,62! 78,78 98,112! 50,132 -20,152 -104,146! -100,104 -72,76"
    return (
        _cloak(RED)
        + arm(raised, TEAL, cuff=YELLOW)
        + neck()
        + _torso(FOREST)
        + braid("60,140 0,186 -56,206", 15, TEAL, YELLOW)
        + _belt(DARK)
        + arm(bent, TEAL, stripe=STEEL, cuff=YELLOW)
        + place(fist(), -30, 230, 0.92, 16)
        + shape(drape, RED)
        + line("70,96 0,114 -76,100|60,114 -10,134 -88,124")
        + disc(66, 100, 13, YELLOW, 3)
        + tilted(head(DARK, whiskers="moustache") + hats.spiked_crown(YELLOW, TEAL), -6)
        + place(log(340, 40, 13), 146, 96, turn=3)
        + place(fist(), 138, 224, 0.92, 8)
    )


def _mounted(rider: str, mount: str, held: str, flip: bool = False) -> str:
    """The rider sits behind his horse's neck, and `held` is in front of both."""
    behind, before = (place(part, -66, -330, 1.1) for part in (rider, held))
    return place(behind + place(mount, -58, -34, 1.24) + before, flip=flip)


def _on_foot(figure: str, lean: float, flip: bool = False) -> str:
    """Leaning clockwise from the waist."""
    return place(place(place(figure, 0, -316, 1.2), -26 - 3 * lean, turn=lean), flip=flip)


def _reining(sleeve: str, rein: str, stripe: str | None = None) -> str:
    return (
        cord("208,238 140,256 40,236", 5, rein)
        + arm("-70,106 -84,200 4,226", sleeve, stripe=stripe, cuff=YELLOW)
        + place(fist(), 32, 232, 0.92, 14)
    )


def _knight_of_coins() -> str:
    raised = "68,104 120,112 140,62"
    rider = (
        arm(raised, RED, cuff=YELLOW)
        + neck()
        + _torso(TEAL)
        + _bib(FOREST)
        + shape("3,120! 20,154! 3,190! -14,154!", RED, 3)
        + _belt(RED)
        + dress.flat_collar()
        + tilted(head(DARK) + hats.pointed_cap(RED, YELLOW, TEAL), -8)
        + hand(raised, -6)
        + place(coin(), 182, -30, 0.66)
    )
    return _mounted(rider, half_horse(TAN, GREY, TEAL, 16), _reining(RED, TEAL))


def _knight_of_cups() -> str:
    rider = (
        arm("68,104 96,190 80,230", TEAL)
        + neck()
        + _torso(TEAL)
        + placket(FOREST, YELLOW, 9)
        + _belt()
        + place(dress.flat_collar(), 0, -20, 1.3)
        + tilted(head(DARK, whiskers="moustache") + hats.brimmed_hat(RED, GOLD, TEAL), 7, True)
        + place(cup(), 212, -22, 0.7)
    )
    return _mounted(rider, half_horse(TAN, CHESTNUT, RED, 0), _reining(TEAL, RED))


def _knight_of_swords() -> str:
    rider = (
        place(_cloak(RED), stretch=0.9)
        + neck()
        + _torso(TEAL)
        + braid("56,92 0,160 -52,222", 24)
        + _belt(RED)
        + dress.ruff()
        + tilted(head(BROWN, whiskers="goatee") + hats.slashed_cap(RED, FOREST, YELLOW), 7)
    )
    held = (
        arm("-66,108 -40,204 -74,224", TEAL, stripe=WHITE, cuff=YELLOW)
        + place(sword(390), -100, 104)
        + place(fist(), -98, 226, 0.92, flip=True)
    )
    return _mounted(rider, half_horse(TAN, GOLD, FOREST, 4), held, flip=True)


def _knight_of_clubs() -> str:
    raised = "68,104 112,110 140,80"
    rider = (
        arm(raised, TEAL, cuff=YELLOW)
        + neck()
        + _torso(RED)
        + braid("-56,90 -4,160 50,224", 26, YELLOW, FOREST)
        + _belt(TEAL)
        + dress.ruff()
        + tilted(head(DARK, "bob", "moustache", profile=True) + hats.helmet(TEAL, RED), 5)
        + place(log(280, 42, 16), 184, 6, 0.78, 20)
        + place(fist(), 162, 62, 0.92, -14)
    )
    return _mounted(rider, half_horse(GREY, DARK, RED, 14), _reining(TEAL, RED, STEEL))


def courts() -> dict[str, str]:
    halves = {
        "Jd": _on_foot(_jack_of_coins(), -3, flip=True),
        "Jc": _on_foot(_jack_of_cups(), 3),
        "Js": _on_foot(_jack_of_swords(), 2, flip=True),
        "Jb": _on_foot(_jack_of_clubs(), -3),
        "Nd": _knight_of_coins(),
        "Nc": _knight_of_cups(),
        "Ns": _knight_of_swords(),
        "Nb": _knight_of_clubs(),
        "Kd": _on_foot(_king_of_coins(), -2),
        "Kc": _on_foot(_king_of_cups(), -2),
        "Ks": _on_foot(_king_of_swords(), 2, flip=True),
        "Kb": _on_foot(_king_of_clubs(), 2, flip=True),
    }
    return {name: double_headed(half, FRAME_WIDTH, FRAME_HEIGHT) for name, half in halves.items()}
