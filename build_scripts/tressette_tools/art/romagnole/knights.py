"""The Romagnole Knights, on grey horses. Each is drawn riding right."""

from tressette_tools.art import dress
from tressette_tools.art.colours import ASH, AZURE, GOLD, GRASS, MOUSE, PEWTER, RED, WHITE, YELLOW
from tressette_tools.art.dress import arm, belt, doublet, fist, hand, leg, placket, skirt
from tressette_tools.art.heads import head, neck, wearing
from tressette_tools.art.horse import Gait, horse, saddle_cloth
from tressette_tools.art.romagnole.costume import cap
from tressette_tools.art.romagnole.scenery import lawn, meadow
from tressette_tools.art.romagnole.signs import coin, cudgel, cup, sword
from tressette_tools.art.svg import cord, dots, limb, place, pleats

_ASTRIDE = "-2,268 56,374 34,500"


def _grey(tack: str, gait: Gait) -> str:
    dapples = "-140,30 -116,52 -146,62 -128,86 -150,98 -122,118 -140,136"
    dapples += " 62,92 88,100 76,126 96,134 92,-30 76,-4 102,4"
    return horse(ASH, PEWTER, tack, gait, nod=13) + dots(dapples, 13, WHITE)


def _pacing(cloth: str, rider: str, flip: bool = False) -> str:
    mount = _grey(YELLOW, "prancing") + cloth
    return place(place(mount, 2, -10, 1.15, stretch=0.9) + place(rider, -42, -300, 1.02), flip=flip)


def _rearing(cloth: str, tack: str, rider: str) -> str:
    mount = _grey(tack, "rearing") + cloth
    return place(place(mount, turn=-14), -18, -16, 1.1, stretch=0.94) + place(rider, -66, -300)


def _seated(thigh: str, hose: str, shoes: str) -> str:
    return (
        leg(_ASTRIDE, hose, shoes, toe_down=24)
        + limb("-16,236,70 2,274,78 36,334,62 58,380,42", thigh)
        + pleats("2,274,78 36,334,62 54,372,44", 2)
        + cord("38,386 58,384 76,368", 7, YELLOW)
    )


def _reining(sleeve: str, bit: str) -> str:
    """The far arm, and the rein from the bit to its hand."""
    return (
        cord(f"{bit} 84,232", 4, YELLOW)
        + arm("56,104 76,176 80,206", sleeve)
        + place(fist(), 84, 228, 0.9, 70)
    )


def _knight_of_coins() -> str:
    raised = "-62,108 -128,164 -114,88"
    rider = (
        limb("-44,244,18 -84,250,26 -108,282,20 -160,290,4", RED)
        + _reining(YELLOW, "214,184 156,240")
        + _seated(GRASS, RED, AZURE)
        + dress.boot(_ASTRIDE, AZURE)
        + neck()
        + doublet(YELLOW)
        + placket(YELLOW, RED, 9)
        + belt(RED)
        + arm(raised, YELLOW, AZURE, GOLD, YELLOW)
        + dress.flat_collar(GRASS)
        + wearing(head(MOUSE, whiskers="moustache"), cap(AZURE, YELLOW, YELLOW, RED), True, 7)
        + place(coin(), -115, -18, 0.62)
        + hand(raised, 0, flip=True)
    )
    return meadow("130,362 180,368") + _rearing(saddle_cloth(YELLOW, GRASS, True), RED, rider)


def _knight_of_cups() -> str:
    reining = "-62,108 -84,200 -12,222"
    rider = (
        _seated(GRASS, YELLOW, AZURE)
        + neck()
        + skirt(RED, YELLOW, 30)
        + doublet(RED)
        + placket(YELLOW, width=8)
        + cord("222,238 130,256 20,230", 4, YELLOW)
        + arm(reining, YELLOW, AZURE, GOLD, AZURE)
        + place(fist(), 14, 228, 0.9, 14)
        + dress.flat_collar(GRASS)
        + wearing(head(MOUSE, whiskers="moustache"), cap(AZURE, YELLOW, RED, AZURE), turn=-3)
    )
    return (
        meadow("-176,366")
        + _pacing(saddle_cloth(YELLOW, RED), rider, flip=True)
        + place(cup(), -166, -328, 0.84)
    )


def _knight_of_swords() -> str:
    holding = "-62,108 -96,214 -38,214"
    rider = (
        _reining(GRASS, "222,238 150,258")
        + _seated(RED, YELLOW, AZURE)
        + neck()
        + skirt(GRASS, GRASS, 36)
        + doublet(GRASS)
        + placket(YELLOW, RED, 8)
        + dress.flat_collar(RED)
        + wearing(head(MOUSE, whiskers="moustache"), cap(AZURE, YELLOW, YELLOW), True, 3)
        + arm(holding, GRASS, cuff=RED)
        + place(sword(380, grip=YELLOW), -70, 100, turn=-28, stretch=0.9)
        + place(fist(), -14, 204, 0.9, -30)
    )
    return lawn() + _pacing(saddle_cloth(YELLOW, RED), rider)


def _knight_of_clubs() -> str:
    holding = "-62,108 -116,196 -72,226"
    rider = (
        _reining(RED, "214,184 156,240")
        + _seated(GRASS, RED, AZURE)
        + neck()
        + doublet(YELLOW)
        + placket(AZURE, YELLOW, 9)
        + belt(GRASS)
        + dress.flat_collar(GRASS)
        + wearing(head(MOUSE, whiskers="goatee"), cap(RED, YELLOW, YELLOW), True, 3)
        + arm(holding, RED)
        + place(cudgel(), -88, 96, 0.92, -15.5)
        + place(fist(), -50, 234, 0.9, 0)
    )
    return meadow("176,366") + _rearing(saddle_cloth(YELLOW, RED, True), YELLOW, rider)


def knights() -> dict[str, str]:
    return {
        "Nd": _knight_of_coins(),
        "Nc": _knight_of_cups(),
        "Ns": _knight_of_swords(),
        "Nb": _knight_of_clubs(),
    }
