"""The Neapolitan Jacks and Kings, full length on a plinth in the colour of their suit.

Each is drawn with his weight on the leg at the left and his sign at the right, then turned to
face the way that he does in the printed pack.
"""

from tressette_tools.art import dress, hats
from tressette_tools.art.colours import (
    BLUE,
    BROWN,
    CHESTNUT,
    DARK,
    FOREST,
    GOLD,
    GREEN,
    GREY,
    NAVY,
    RED,
    WHITE,
    YELLOW,
)
from tressette_tools.art.curves import points
from tressette_tools.art.dress import arm, belt, breeches, doublet, fist, hand, leg, placket, skirt
from tressette_tools.art.heads import head, neck, wearing
from tressette_tools.art.napoletane.signs import club, coin, cup, sword
from tressette_tools.art.ornaments import braid, frond, round_face
from tressette_tools.art.svg import cord, disc, hatch, line, place, shade, shape, slanted

# Hip, knee and ankle, and how far the toe points down.
_Leg = tuple[str, int]
_BEARING: _Leg = ("-52,286 -36,438 -28,578", 4)
_AT_EASE: _Leg = ("4,296 44,436 62,570", 12)
_ON_TIPTOE: _Leg = ("4,296 42,430 46,558", 34)
_STEPPING: _Leg = ("4,296 54,432 92,576", 2)


def _standing(figure: str, plinth: str, x: float = -12, flip: bool = False) -> str:
    base = shape("-200,338! 200,338! 200,376! -200,376!", plinth) + hatch(
        "-194,366 198,366", 18, 10
    )
    return base + place(place(figure, x, -268, stretch=1.05), flip=flip)


def _legs(hose: str, shoes: str, free: _Leg) -> str:
    return leg(free[0], hose, shoes, False, free[1]) + leg(
        _BEARING[0], hose, shoes, True, _BEARING[1]
    )


def _breeches(colour: str, garter: str, free: _Leg) -> str:
    knee = points(_BEARING[0])[1]
    bow = shape("0,0! -22,-10 -26,4!|0,0! -20,16 -18,34! -4,20", garter, 2.6)
    return (
        breeches(free[0], colour, garter)
        + breeches(_BEARING[0], colour, garter)
        + place(bow, knee.real - 18, knee.imag)
    )


def _body(tunic: str, chest: str, girdle: str) -> str:
    """The hips swing out over the bearing leg and tilt against the shoulders."""

    def on_hips(part: str) -> str:
        return place(place(part, 0, -240), -19, 240, turn=6)

    return neck() + on_hips(tunic) + slanted(chest, 7, 80) + on_hips(girdle)


def _jack_of_coins() -> str:
    raised, lowered = "62,102 132,150 150,78", "-68,110 -122,188 -108,258"
    chest = (
        doublet(RED)
        + shape("-28,68! 2,84 28,68! 4,190!", YELLOW, 3)
        + line("-18,100 2,106 22,100|-12,124 3,128 16,124")
        + shape("-28,66! -56,80! -34,140 4,204!|28,66! 56,80! 40,140 4,204!", WHITE, 3)
    )
    purse = shape("-110,300! -92,300! -76,334 -84,364 -116,364 -124,334", GOLD) + line(
        "-104,312 -110,334 -108,352|-96,312 -90,334 -92,352"
    )
    return (
        _legs(RED, YELLOW, _ON_TIPTOE)
        + _breeches(GREEN, YELLOW, _ON_TIPTOE)
        + arm(raised, GREEN, YELLOW, cuff=BLUE)
        + _body(skirt(RED, YELLOW, 56), chest, belt(YELLOW, BLUE))
        + purse
        + arm(lowered, GREEN, YELLOW, cuff=BLUE)
        + place(fist(), -102, 284, 0.9, 78)
        + wearing(head(DARK, profile=True), hats.beret(RED, YELLOW, YELLOW), turn=-9)
        + hand(raised, 12)
        + place(coin(), 156, -30, 0.74, stretch=0.95)
    )


def _jack_of_cups() -> str:
    raised, akimbo = "62,102 112,178 142,118", "-68,110 -144,170 -100,218"
    return (
        cord("-70,244 -156,400", 6, YELLOW)
        + _legs(GREEN, WHITE, _AT_EASE)
        + _breeches(YELLOW, RED, _AT_EASE)
        + arm(raised, RED)
        + _body(skirt(GREEN, YELLOW, 54), doublet(GREEN) + placket(BLUE, WHITE), belt())
        + arm(akimbo, RED)
        + hand(akimbo, -14)
        + place(dress.ruff(YELLOW), 4, 0, turn=-3)
        + wearing(head(CHESTNUT), hats.slashed_cap(GREEN, FOREST, RED), turn=-8)
        + hand(raised, 46)
        + place(cup(), 160, 12, 0.86)
    )


def _jack_of_swords() -> str:
    raised, lowered = "62,102 100,184 130,146", "-68,110 -104,200 -144,218"
    palm = "-170,196,0 -175,164,26 -179,132,44 -179,100,52 -174,68,46 -165,38,32 -148,2,0"
    return (
        _legs(WHITE, BROWN, _ON_TIPTOE)
        + _breeches(GREEN, RED, _ON_TIPTOE)
        + arm(raised, YELLOW)
        + _body(skirt(RED, YELLOW, 56), doublet(RED) + placket(RED, YELLOW, 9), belt(YELLOW, WHITE))
        + line("-171,190 -162,274", 6)
        + frond(palm, GREEN)
        + arm(lowered, YELLOW)
        + place(fist(), -168, 226, 0.9, -16, True)
        + dress.flat_collar()
        + wearing(head(DARK, "long"), hats.brimmed_hat(YELLOW, GOLD, BLUE), True, 7)
        + place(sword(540), 162, 306, 1, 177, stretch=1.05)
        + place(fist(), 152, 116, 0.9, -36)
    )


def _jack_of_clubs() -> str:
    raised, lowered = "62,102 82,198 130,206", "-68,110 -130,178 -122,252"
    chest = (
        doublet(YELLOW)
        + line("-34,100 -22,170 -16,236|42,100 32,170 26,236")
        + placket(GOLD, width=7)
    )
    return (
        _legs(YELLOW, WHITE, _STEPPING)
        + _breeches(RED, GREEN, _STEPPING)
        + arm(raised, GREEN, BLUE)
        + _body(skirt(YELLOW, GREEN, 48), chest, belt(GREEN))
        + arm(lowered, GREEN, BLUE)
        + place(fist(), -118, 278, 0.9, 80)
        + dress.ruff()
        + wearing(head(BROWN, profile=True), hats.beret(GREEN, YELLOW, RED), turn=-12)
        + place(club(), 166, 88, 1.06, 8)
        + place(fist(), 157, 210, 0.9, 8)
    )


def _mantle(outside: str, lining: str, flung: bool = False) -> str:
    """A cloak whose train lies on the ground at the left, or is flung out there by the arm."""
    left = (
        "-112,592! -140,596 -164,566! -192,560! -180,430 -156,290 -116,160"
        if flung
        else "-84,606! -130,614 -168,604 -204,610! -190,584 -160,552 -152,440 -140,280 -112,150"
    )
    right_edge = "70,170 76,290 106,390 98,470 124,530 112,590"
    left_edge = "-84,170 -108,290 -104,390 -124,470 -104,540 -112,592"
    hem = "112,590! 84,574 48,586 8,570 -40,586 -76,574 -112,592!"
    return (
        shape(f"-70,88! 66,80! 100,170 124,330 144,460 164,566! 138,570 112,590! {left}", outside)
        + shade("-128,300! -138,440 -140,540 -150,584! -124,560 -132,470!", 0.3)
        + shape(f"{right_edge}! {hem} {' '.join(left_edge.split()[-2::-1])}!", lining)
        + shade("-70,260! 40,260! 48,586! 8,570 -40,586! -72,440", 0.25)
        + hatch("60,340 76,450 84,570|-88,360 -96,470 -86,570", 26, 9)
        + line("104,280 122,410 138,566|-128,300 -138,440 -140,540 -150,584")
        + cord(f"{right_edge}|{left_edge}", 7, YELLOW)
    )


def _king_of_coins() -> str:
    raised, akimbo = "62,102 116,184 150,124", "-68,110 -144,176 -106,228"
    return (
        _mantle(BLUE, RED)
        + cord("-84,250 -190,420", 6, WHITE)
        + _legs(YELLOW, WHITE, _AT_EASE)
        + _breeches(GREEN, GREEN, _AT_EASE)
        + arm(raised, YELLOW)
        + _body(skirt(BLUE, YELLOW, 70), doublet(BLUE) + placket(YELLOW), belt(WHITE))
        + cord("-70,222 -88,256|-108,246 -88,258 -68,268", 8, YELLOW)
        + arm(akimbo, YELLOW)
        + place(fist(), -84, 242, 0.9, 36)
        + dress.ruff(YELLOW)
        + wearing(head(GREY, whiskers="goatee"), hats.spiked_crown(), True, -4)
        + hand(raised, 4)
        + place(coin(), 160, 16, 0.74, stretch=0.95)
    )


def _king_of_cups() -> str:
    raised, bent = "62,102 108,196 140,142", "-68,110 -126,196 -126,240"
    finial = "0,-34! 12,-14 8,0! 20,-4! 10,18! -10,18! -20,-4! -8,0! -12,-14"
    return (
        _mantle(RED, FOREST)
        + _legs(YELLOW, WHITE, _STEPPING)
        + arm(raised, RED, YELLOW)
        + _body(skirt(BLUE, YELLOW, 130), doublet(BLUE) + dress.chain(), belt())
        + arm(bent, RED, YELLOW)
        + cord("-176,170 -90,346", 11, YELLOW)
        + place(shape(finial, YELLOW, 3), -180, 160, turn=-26)
        + place(fist(), -128, 266, 0.9, -60, True)
        + place(dress.tippet(YELLOW), -6, 0, turn=-4)
        + wearing(head(DARK, whiskers="beard"), hats.spiked_crown(RED, GREEN), turn=4)
        + hand(raised, 42)
        + place(cup(), 160, 36, 0.86)
    )


def _king_of_swords() -> str:
    raised, spread = "62,102 90,198 134,226", "-68,110 -108,196 -156,224"
    chest = (
        doublet(BLUE)
        + shape("-26,62! 2,82 26,62! 70,74 96,116! 50,134 2,122! -48,140 -94,128! -72,82", RED)
        + line("-76,108 -40,114 -8,108|76,100 44,110 12,108")
    )
    return (
        _mantle(BLUE, FOREST, flung=True)
        + _legs(YELLOW, WHITE, _AT_EASE)
        + arm(raised, WHITE, YELLOW, GREY, RED)
        + arm(spread, WHITE, YELLOW, GREY, RED)
        + hand(spread, 8, flip=True)
        + _body(skirt(RED, YELLOW, 112), chest, belt(YELLOW))
        + place(round_face(YELLOW), -6, 146, 0.56)
        + wearing(head(BROWN, "bob", "goatee"), hats.spiked_crown(BLUE), True, -5)
        + place(sword(410), 166, 92, 1, 3, stretch=1.05)
        + place(fist(), 159, 236, 0.9, 14)
    )


def _king_of_clubs() -> str:
    raised, akimbo = "62,102 92,198 132,236", "-68,110 -142,176 -102,224"
    chest = (
        doublet(GREEN)
        + line("-30,120 -24,180 -22,232|2,120 4,232|34,120 30,180 28,232")
        + braid("-60,88 -30,112 2,118 34,108 60,82", 16, RED, YELLOW)
        + cord("-28,68 2,88 28,68", 9, WHITE)
    )
    return (
        _mantle(BLUE, RED, flung=True)
        + _legs(YELLOW, WHITE, _ON_TIPTOE)
        + arm(raised, BLUE, YELLOW, NAVY)
        + _body(skirt(GREEN, YELLOW, 124), chest, belt())
        + arm(akimbo, BLUE, YELLOW, NAVY)
        + hand(akimbo, -14)
        + disc(-56, 92, 11, YELLOW, 3)
        + wearing(head(GREY, "bob", "beard"), hats.spiked_crown(GREEN), True, -5)
        + place(club(), 164, 122, 1.12, 6)
        + place(fist(), 157, 250, 0.9, 16)
    )


def jacks_and_kings() -> dict[str, str]:
    return {
        "Jd": _standing(_jack_of_coins(), YELLOW, -22, flip=True),
        "Jc": _standing(_jack_of_cups(), RED, -18, flip=True),
        "Js": _standing(_jack_of_swords(), BLUE, 4),
        "Jb": _standing(_jack_of_clubs(), GREEN, -24, flip=True),
        "Kd": _standing(_king_of_coins(), YELLOW),
        "Kc": _standing(_king_of_cups(), RED, flip=True),
        "Ks": _standing(_king_of_swords(), BLUE, -4, flip=True),
        "Kb": _standing(_king_of_clubs(), GREEN),
    }
