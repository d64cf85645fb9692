"""The faces that people choose from. They have no trade, so they hold nothing and sit closer."""

from tressette_tools.art.club import clothes as wear
from tressette_tools.art.club import hair, headwear
from tressette_tools.art.club.faces import (
    beard,
    earrings,
    face,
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
            face("round", "small", "lips", GREY, old=True) + spectacles("round", PLUM),
            hair.permed(WHITE),
            wear.shoulders(WHITE) + wear.shawl(PLUM),
            earrings(WHITE),
            scale=1.16,
        ),
        "beret": Portrait(
            SKY,
            face("long", "broad", "smile", GREY, old=True) + moustache(WHITE),
            hair.short(WHITE),
            wear.jacket(BROWN) + wear.scarf(RED),
            headwear.beret(NAVY),
            scale=1.16,
            tilt=3,
        ),
        "fringe": Portrait(
            ORANGE,
            face("oval", "straight", "lips", INK, OLIVE_SKIN),
            hair.bob(DARK),
            wear.shoulders(TEAL, 98) + wear.necklace(YELLOW),
            skin=OLIVE_SKIN,
            scale=1.2,
        ),
        "glasses": Portrait(
            SAGE,
            face("square", "straight", "laugh", DARK, SUNBURNT) + spectacles("square"),
            hair.shaved(),
            wear.shoulders(NAVY) + wear.roll_neck(NAVY),
            skin=SUNBURNT,
            scale=1.26,
            tilt=2,
        ),
        "blonde": Portrait(
            BLUE,
            face("heart", "small", "beam", CHESTNUT),
            hair.flowing(FLAXEN, GOLD),
            wear.shoulders(WHITE, 88) + wear.stripes(RED),
            headwear.sunglasses(),
            scale=1.2,
            tilt=5,
        ),
        "beard": Portrait(
            YELLOW,
            face("oval", "straight", "laugh", INK, OLIVE_SKIN)
            + beard(DARK, 66)
            + moustache(DARK, "trim"),
            hair.quiff(DARK, CHESTNUT),
            wear.shoulders(GREEN) + wear.collar(WHITE),
            skin=OLIVE_SKIN,
            scale=1.16,
        ),
        "curls": Portrait(
            AQUA,
            face("oval", "broad", "beam", INK, DEEP_SKIN),
            hair.afro(DARK),
            wear.shoulders(YELLOW, 92),
            headwear.hairband(YELLOW) + earrings(),
            skin=DEEP_SKIN,
            scale=1.14,
            tilt=4,
        ),
        "cap": Portrait(
            LILAC,
            face("heart", "small", "laugh", CHESTNUT) + freckles(),
            hair.tousled(ORANGE),
            wear.shoulders(BLUE) + wear.round_collar(),
            headwear.baseball_cap(RED),
            scale=1.18,
            tilt=-6,
        ),
    }
