"""The Neapolitan Knights. Each is drawn riding right, and two are then turned round."""

from tressette_tools.art import dress, hats
from tressette_tools.art.colours import (
    BLUE,
    BROWN,
    DARK,
    DUN,
    GOLD,
    GREEN,
    RED,
    WHITE,
    YELLOW,
)
from tressette_tools.art.dress import arm, belt, doublet, fist, hand, leg, placket, skirt
from tressette_tools.art.heads import head, neck, wearing
from tressette_tools.art.horse import horse, saddle_cloth
from tressette_tools.art.napoletane.signs import club, coin, cup
from tressette_tools.art.svg import cord, disc, hatch, line, place, shape

_ASTRIDE = "-2,268 58,372 38,484"


def _mounted(mount: str, rider: str, plinth: str, flip: bool = False) -> str:
    base = shape("-182,330! 214,330! 186,378! -214,378!", plinth) + hatch(
        "-192,366 190,366", 16, 10
    )
    return base + place(mount + place(rider, -32, -258, 0.9), 0, 12, flip=flip)


def _seated(hose: str, boots: str) -> str:
    stirrup = cord("52,490 54,520", 4, GOLD)
    return leg(_ASTRIDE, hose, boots, toe_down=4) + dress.boot(_ASTRIDE, boots) + stirrup


def _rein(to: str, colour: str) -> str:
    """From the bit, in the rider's measure."""
    return cord(f"232,254 160,268 {to}", 4, colour)


def _knight_of_coins() -> str:
    raised, reining = "60,104 128,112 156,58", "-60,104 -72,196 0,226"
    rider = (
        arm(raised, RED)
        + _seated(RED, YELLOW)
        + neck()
        + skirt(GREEN, YELLOW, 46)
        + doublet(GREEN)
        + placket(BLUE, WHITE, 9)
        + belt()
        + _rein("30,236", YELLOW)
        + arm(reining, RED)
        + place(fist(), 26, 234, 0.9, 18)
        + dress.ruff(YELLOW)
        + wearing(head(BROWN, "curls", "moustache"), hats.turban(YELLOW, RED), turn=-7)
        + hand(raised)
        + place(coin(), 184, -48, 0.8)
    )
    mount = horse(DUN, BROWN, YELLOW, "standing") + saddle_cloth(YELLOW, GOLD, rounded=True)
    return _mounted(mount, rider, YELLOW, flip=True)


def _knight_of_cups() -> str:
    raised, reining = "-62,104 -118,172 -134,112", "62,104 84,186 88,226"
    rider = (
        _seated(RED, WHITE)
        + _rein("90,250", RED)
        + arm(reining, GREEN, YELLOW)
        + place(fist(), 92, 250, 0.9, 70)
        + neck()
        + skirt(YELLOW, GREEN, 50)
        + doublet(YELLOW)
        + placket(GREEN, YELLOW)
        + belt(RED)
        + arm(raised, GREEN, YELLOW)
        + dress.flat_collar()
        + wearing(head(DARK, "curls", "moustache"), hats.pointed_cap(RED, RED, GREEN), True, 6)
        + hand(raised, -56, flip=True)
        + place(cup(), -146, 13, 0.88)
    )
    mount = horse(DUN, DARK, RED, "prancing", nod=14) + saddle_cloth(GREEN, YELLOW)
    return _mounted(mount, rider, RED)


def _knight_of_swords() -> str:
    raised, reining = "-62,104 -96,190 -122,168", "62,104 84,186 88,226"
    scimitar = (
        shape("-14,-30! -16,-100 4,-170 60,-226! 54,-170! 34,-150! 18,-96 14,-30!", BLUE)
        + line("-3,-40 -3,-100 18,-164 48,-206", 3, WHITE)
        + cord("0,-24 0,30", 13, YELLOW)
        + cord("-36,-20 -22,-32 22,-28 36,-40", 10, YELLOW)
        + disc(0, 36, 11, YELLOW, 3)
    )
    rider = (
        _seated(RED, WHITE)
        + _rein("90,250", YELLOW)
        + arm(reining, RED)
        + place(fist(), 92, 250, 0.9, 70)
        + neck()
        + skirt(YELLOW, YELLOW, 64)
        + doublet(GREEN)
        + dress.chain(BLUE)
        + belt(WHITE, BLUE)
        + arm(raised, RED)
        + cord("-28,68 2,88 28,68", 9, YELLOW)
        + wearing(head(DARK, "curls", "goatee"), hats.turban(BLUE, YELLOW), turn=-6)
        + place(scimitar, -142, 152, 1.12, 2, True, 1.1)
        + place(fist(), -142, 154, 0.9, 20, True)
    )
    mount = horse(DUN, DARK, YELLOW, "prancing", nod=5) + saddle_cloth(YELLOW, GREEN)
    return _mounted(mount, rider, BLUE)


def _knight_of_clubs() -> str:
    raised, reining = "-62,104 -84,194 -124,180", "62,104 84,186 88,226"
    rider = (
        _seated(RED, WHITE)
        + _rein("90,250", YELLOW)
        + arm(reining, YELLOW)
        + place(fist(), 92, 250, 0.9, 70)
        + neck()
        + skirt(RED, RED, 40)
        + doublet(YELLOW)
        + placket(WHITE)
        + belt(GREEN)
        + arm(raised, YELLOW, stripe=GOLD, cuff=RED)
        + dress.ruff()
        + wearing(head(DARK, "bob", "goatee", profile=True), hats.brimmed_hat(GREEN, RED, RED))
        + place(club(), -156, 60, 1.06, -3, flip=True)
        + place(fist(), -150, 174, 0.9, 10, True)
    )
    mount = horse(DUN, BROWN, GREEN, "prancing", nod=12) + saddle_cloth(YELLOW, RED)
    return _mounted(mount, rider, GREEN, flip=True)


def knights() -> dict[str, str]:
    return {
        "Nd": _knight_of_coins(),
        "Nc": _knight_of_cups(),
        "Ns": _knight_of_swords(),
        "Nb": _knight_of_clubs(),
    }
