"""The faces that people choose from. They have no trade, so they hold nothing and sit closer."""

from tressette_tools.art.club import clothes as wear
from tressette_tools.art.club import hair, headwear
from tressette_tools.art.club.faces import (
    Face,
    beard,
    earrings,
    freckles,
    moustache,
    spectacles,
)
from tressette_tools.art.club.portrait import Portrait
from tressette_tools.art.colours import (
    AQUA,
    BLUE,
    BROWN,
    CHESTNUT,
    DARK,
    DEEP_SKIN,
    FLAXEN,
    GOLD,
    GREEN,
    GREY,
    INK,
    LILAC,
    NAVY,
    OLIVE_SKIN,
    ORANGE,
    PLUM,
    RED,
    ROSE,
    SAGE,
    SKY,
    SUNBURNT,
    TEAL,
    WHITE,
    YELLOW,
)


def people() -> dict[str, Portrait]:
    return {
        "shawl": Portrait(
            ROSE,
            Face("round", "small", "lips", GREY, old=True, wears=spectacles("round", PLUM)),
            hair.permed(WHITE),
            wear.shoulders(WHITE) + wear.shawl(PLUM),
            earrings(WHITE),
            scale=1.16,
        ),
        "beret": Portrait(
            SKY,
            Face("long", "broad", "smile", GREY, old=True, wears=moustache(WHITE)),
            hair.short(WHITE),
            wear.jacket(BROWN) + wear.scarf(RED),
            headwear.beret(NAVY),
            scale=1.16,
            tilt=3,
        ),
        "fringe": Portrait(
            ORANGE,
            Face("oval", "straight", "lips", INK, OLIVE_SKIN),
            hair.bob(DARK),
            wear.shoulders(TEAL, 98) + wear.necklace(YELLOW),
            scale=1.2,
        ),
        "glasses": Portrait(
            SAGE,
            Face("square", "straight", "laugh", DARK, SUNBURNT, wears=spectacles("square")),
            hair.shaved(),
            wear.shoulders(NAVY) + wear.roll_neck(NAVY),
            scale=1.26,
            tilt=2,
        ),
        "blonde": Portrait(
            BLUE,
            Face("heart", "small", "beam", CHESTNUT),
            hair.flowing(FLAXEN, GOLD),
            wear.shoulders(WHITE, 88) + wear.stripes(RED),
            headwear.sunglasses(),
            scale=1.2,
            tilt=5,
        ),
        "beard": Portrait(
            YELLOW,
            Face(
                "oval",
                "straight",
                "laugh",
                INK,
                OLIVE_SKIN,
                wears=beard(DARK, 66) + moustache(DARK, "trim"),
            ),
            hair.quiff(DARK, CHESTNUT),
            wear.shoulders(GREEN) + wear.collar(WHITE),
            scale=1.16,
        ),
        "curls": Portrait(
            AQUA,
            Face("oval", "broad", "beam", INK, DEEP_SKIN),
            hair.afro(DARK),
            wear.shoulders(YELLOW, 92),
            headwear.hairband(YELLOW) + earrings(),
            scale=1.14,
            tilt=4,
        ),
        "cap": Portrait(
            LILAC,
            Face("heart", "small", "laugh", CHESTNUT, wears=freckles()),
            hair.tousled(ORANGE),
            wear.shoulders(BLUE) + wear.round_collar(),
            headwear.baseball_cap(RED),
            scale=1.18,
            tilt=-6,
        ),
    }
