"""The Romagnole 2 to 7."""

from tressette_tools.art.colours import AZURE, GOLD, INK, RED, WINE, YELLOW
from tressette_tools.art.curves import star
from tressette_tools.art.pack import sign, signs
from tressette_tools.art.romagnole.signs import (
    branching,
    club,
    coin,
    cup,
    great_coin,
    sawn_face,
    sword,
)
from tressette_tools.art.svg import (
    beads,
    both_ends,
    cord,
    disc,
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


def _coins() -> dict[str, str]:
    corners = "-116,-306 116,-306 -116,306 116,306"
    rosette = (
        shape(star(8, 50, 26, soft=True), RED, 2.4) + disc(0, 0, 20, INK) + disc(0, 0, 14, RED)
    )
    return {
        "2d": signs(great_coin(), "0,-212 0,212", 1.84),
        "3d": signs(coin(), "-100,-280 100,0 -100,280", 1.2),
        "4d": signs(coin(), corners, 0.96),
        "5d": signs(coin(), corners, 0.94) + signs(great_coin(rosette), "0,0", 1.62),
        "6d": signs(coin(), f"{corners} -116,0 116,0", 0.94),
        "7d": signs(coin(), "0,-314 -116,-112 116,-112 -116,102 116,102 -116,314 116,314", 0.88),
    }


def _cups() -> dict[str, str]:
    corners = "-128,-282 128,-282 -128,282 128,282"
    return {
        "2c": signs(place(cup(AZURE, YELLOW, RED), stretch=1.42), "0,-212 0,212", 1.76),
        "3c": signs(cup(), "112,-256 -112,0 112,256", 1.42),
        "4c": signs(cup(), corners, 1.2),
        "5c": signs(cup(), f"{corners} 0,0", 1.2),
        "6c": signs(cup(), f"{corners} -128,0 128,0", 1.14),
        "7c": signs(cup(), "-146,-292 146,-292 0,-142 -146,0 146,0 -146,292 146,292", 1.08),
    }


def _entwined() -> str:
    """Two swords, head to tail, and the ribbon that winds round both."""
    behind = shape("26,-122! 90,-128 148,-110 172,-66! 130,-72 70,-84 38,-96", GOLD) + shape(
        "28,-256! 90,-268 138,-258 158,-224! 110,-228 50,-228", WINE
    )
    in_front = shape("158,-224! 142,-176 84,-142 26,-112! 36,-164 96,-196", RED) + shape(
        "150,-386! 146,-328 90,-284 28,-250! 40,-298 104,-332", YELLOW
    )
    across = "172,-66! 152,-6 80,22 -60,34 -130,44 -172,66! -152,6 -80,-22 60,-34 130,-44"
    return (
        both_ends(behind + sign(sword(640), 92, 6, 1.25) + in_front)
        + shape(across, YELLOW)
        + hatch("-140,24 -70,16 0,16 80,8 140,-14", 14, 10)
    )


def _vase() -> str:
    """One end of the 5 of swords: a vase whose handles ring the two blades."""
    return (
        mirrored(
            cord(
                "50,-290 100,-322 156,-330 196,-310 200,-280 156,-252 114,-276 124,-308 150,-316",
                17,
                YELLOW,
            )
            + sign(sword(340), 156, -236, stretch=0.92)
            + cord("182,-261 156,-252 130,-261", 17, YELLOW)
            + line("200,-280 182,-261 156,-252 130,-261 114,-276", 17, YELLOW)
        )
        + shape(
            symmetric("0,-406! 16,-376! 38,-398! 44,-372! 84,-396! 58,-340 50,-300! 0,-280!"), RED
        )
        + line("0,-300 0,-360|22,-304 28,-352|-22,-304 -28,-352")
        + shape(symmetric("0,-296! 34,-308 70,-326! 46,-262 44,-196 66,-132! 0,-126"), AZURE)
        + shade("40,-310! 70,-326! 46,-262 44,-196 66,-132! 40,-130! 26,-200 26,-262", 0.2)
        + pleats("0,-206,84 0,-170,98 0,-132,130", 7)
        + shape(symmetric("0,-112! 58,-112! 38,-78 0,-64"), YELLOW)
        + line("-34,-104 -20,-72! -12,-104! 0,-68! 12,-104! 20,-72! 34,-104")
        + cord("-62,-124 0,-118 62,-124", 24, RED)
        + beads("-56,-123 0,-118 60,-124", 6, 16, INK)
    )


def _three_swords(blades: tuple[str, str, str], length: int, y: int) -> str:
    """Side by side, the outer two pointing to the middle of the card."""
    left, middle, right = blades
    return (
        sign(sword(length, left), -144, y, turn=180)
        + sign(sword(length, middle, AZURE), 0, y)
        + sign(sword(length, right, YELLOW), 144, y, turn=180)
    )


def _swords() -> dict[str, str]:
    slanting = [
        sign(sword(370, blade, grip), x, y, 1.11, turn)
        for blade, grip, x, y, turn in (
            (AZURE, YELLOW, -108, -218, 154),
            (YELLOW, RED, 108, -218, 206),
            (RED, AZURE, -108, 218, 26),
            (AZURE, YELLOW, 108, 218, -26),
        )
    ]
    return {
        "2s": _entwined(),
        "3s": signs(sword(630), "-146,0 146,0", 1.29, 180) + sign(sword(630, RED), 0, 0, 1.29),
        "4s": "".join(slanting),
        "5s": both_ends(_vase()) + sign(sword(390), 0, 0, turn=90, stretch=0.92),
        "6s": both_ends(_three_swords((AZURE, YELLOW, RED), 380, -216)),
        "7s": both_ends(_three_swords((RED, YELLOW, AZURE), 340, -236))
        + sign(sword(400, YELLOW), 0, 0, turn=-90),
    }


def _knotty(colour: str) -> str:
    """One of the two great clubs, with four stubs."""
    stubs = (
        *("6,10,64 56,-62,44 82,-128,34", "4,160,56 48,92,40 74,30,32"),
        *("-6,40,64 -54,-32,44 -80,-98,34", "-4,190,56 -46,122,40 -72,60,32"),
    )
    body = "0,-400 52,-380 74,-310 62,-210 48,-130 52,-20 42,70 44,160 32,280 26,384! 0,400"
    return (
        branching(symmetric(body), colour, *stubs)
        + shade(
            "52,-380! 74,-310 62,-210 48,-130 28,-20 24,160 32,280 26,384! "
            "8,398! 12,160 20,-150 50,-300"
        )
        + hatch("58,-280 48,-200 38,-130|26,210 20,290 16,360", 16, 11)
        + line("-30,-250 -18,-150 -20,-60|6,-230 10,-150|-2,-40 4,60 -2,150|-18,130 -14,230 -6,320")
        + place(sawn_face(), -12, -336, 0.72, -20)
    )


def _streamer(colour: str, underside: str) -> str:
    """One end of a ribbon, which turns over as it falls."""
    return shape(
        "204,196! 186,236 158,268 150,306 176,350! 146,340! 134,366! 114,312 126,252 166,208",
        underside,
    ) + shape(
        "0,114! 70,98 150,104 198,142 204,196! 182,200 166,208! 156,164 110,138 60,138 0,150!",
        colour,
    )


def _bound() -> str:
    """Three clubs crossed low down, in a ribbon."""
    return (
        shape(
            "-136,-50! -80,-76 20,-74 100,-50 134,-20! 134,14! 90,-18 0,-40 -90,-38 -136,-16!", GOLD
        )
        + place(_streamer(AZURE, YELLOW), flip=True)
        + sign(club(AZURE, 820, 68), 0, 4)
        + sign(club(RED, 860, 66), 14, 10, turn=21)
        + sign(club(YELLOW, 860, 66), -14, 10, turn=-21)
        + shape("-136,-50! -90,-14 0,6 90,2 134,-20! 134,14! 90,38 0,42 -90,22 -136,-16!", AZURE)
        + beads("-120,-20 -80,8 0,24 80,22 124,4", 10, 27, YELLOW)
        + _streamer(RED, WINE)
        + hatch("60,120 120,118 170,146", 14, 10)
        + oval(0, 132, 34, 27, RED)
        + line("-8,110 -15,132 -8,154|8,110 15,132 8,154")
    )


def _three_clubs(colours: tuple[str, str, str], length: int, y: int) -> str:
    left, middle, right = (club(colour, length, 54) for colour in colours)
    return sign(left, -142, y, turn=180) + sign(middle, 0, y) + sign(right, 142, y, turn=180)


def _clubs() -> dict[str, str]:
    red, yellow, blue = (club(colour, 350, 58) for colour in (RED, YELLOW, AZURE))
    across = sign(club(AZURE, 370, 54), 0, 0, turn=-90)
    return {
        "2b": sign(_knotty(RED), -116, 0, turn=-1.5) + sign(_knotty(AZURE), 116, 0, turn=1.5),
        "3b": _bound(),
        "4b": sign(blue, -108, -222, turn=-13)
        + sign(yellow, 108, -222, turn=13)
        + sign(red, -108, 222, turn=-13)
        + sign(blue, 108, 222, turn=13),
        "5b": both_ends(sign(red, -112, -238, 0.92, 180) + sign(yellow, 112, -238, 0.92, 180))
        + across,
        "6b": both_ends(_three_clubs((AZURE, RED, YELLOW), 370, -210)),
        "7b": both_ends(_three_clubs((YELLOW, AZURE, RED), 320, -238)) + across,
    }


def numbers() -> dict[str, str]:
    return _coins() | _cups() | _swords() | _clubs()
