"""The computer's characters, each known by a trade."""

from tressette_tools.art.club import clothes as wear
from tressette_tools.art.club import hair, headwear, tools
from tressette_tools.art.club.faces import (
    beard,
    earrings,
    face,
    freckles,
    goatee,
    moustache,
    spectacles,
)
from tressette_tools.art.club.portrait import Portrait
from tressette_tools.art.colours import (
    AQUA,
    BLUE,
    BRICK,
    BROWN,
    CHESTNUT,
    CREAM,
    DARK,
    GOLD,
    GREEN,
    GREY,
    INK,
    LILAC,
    NAVY,
    OCHRE,
    OLIVE_SKIN,
    PLUM,
    RED,
    ROSE,
    SAGE,
    SILVER,
    SKY,
    SUNBURNT,
    TAN,
    TEAL,
    WHITE,
    WINE,
    YELLOW,
)
from tressette_tools.art.svg import place


def characters() -> dict[str, Portrait]:
    return _levels() | _rungs()


def _levels() -> dict[str, Portrait]:
    return {
        "oste": Portrait(
            OCHRE,
            face("round", "broad", "laugh", DARK) + moustache(DARK),
            hair.bald(DARK),
            wear.shoulders(WHITE) + wear.waistcoat(GREEN) + wear.neckerchief(RED),
            holds=tools.flask(),
            scale=1.14,
        ),
        "cuoca": Portrait(
            BRICK,
            face("round", "small", "beam", BROWN),
            hair.ringlets(BROWN),
            wear.shoulders(WHITE) + wear.neckerchief(BLUE),
            headwear.toque() + earrings(),
            tools.spoon(),
            tilt=-6,
        ),
        "contadino": Portrait(
            SKY,
            face("square", "broad", "smile", BROWN, SUNBURNT, old=True) + moustache(GREY, "trim"),
            hair.short(GREY),
            wear.shoulders(GREEN) + wear.straps(BROWN) + wear.collar(GREEN),
            headwear.straw_hat(),
            place(tools.wheat(), 0, 8),
            SUNBURNT,
        ),
        "sarta": Portrait(
            AQUA,
            face("heart", "small", "lips", DARK),
            hair.bun(DARK, CHESTNUT),
            wear.shoulders(RED, 88) + wear.tape_measure(),
            earrings(),
            tools.scissors(),
        ),
        "falegname": Portrait(
            LILAC,
            face("square", "straight", "smile", BROWN) + beard(CHESTNUT) + moustache(CHESTNUT),
            hair.short(CHESTNUT),
            wear.shoulders(RED) + wear.apron(TAN),
            headwear.paper_hat(),
            tools.saw(),
        ),
        "lattaia": Portrait(
            SAGE,
            face("oval", "small", "beam", CHESTNUT),
            hair.plaits(YELLOW),
            wear.shoulders(WHITE, 88) + wear.apron(BLUE),
            headwear.kerchief(BLUE, WHITE),
            place(tools.churn(), 2, 8, 0.9),
            tilt=3,
        ),
        "barbiere": Portrait(
            SKY,
            face("long", "straight", "smile", INK, OLIVE_SKIN) + moustache(INK, "waxed"),
            hair.brilliantined(INK),
            wear.jacket(WHITE) + wear.bow_tie(RED),
            holds=place(tools.barber_pole(), 6, -8, turn=-10),
            skin=OLIVE_SKIN,
            scale=1.1,
        ),
        "libraia": Portrait(
            CREAM,
            face("heart", "small", "lips", BROWN) + spectacles("round"),
            hair.bob(BRICK),
            wear.shoulders(GREEN) + wear.round_collar() + wear.buttons(),
            holds=place(tools.book(), -2, 14),
            scale=1.1,
            tilt=4,
        ),
        "orologiaio": Portrait(
            PLUM,
            face("long", "broad", "smile", GREY, old=True),
            hair.wild(WHITE),
            wear.shoulders(SKY) + wear.waistcoat(DARK) + wear.collar() + wear.bow_tie(GOLD),
            headwear.loupe(),
            place(tools.pocket_watch(), 0, 8),
            scale=1.1,
        ),
        "maestro": Portrait(
            WINE,
            face("long", "straight", "smile", DARK, old=True) + beard(WHITE, 76) + moustache(WHITE),
            hair.short(WHITE),
            wear.jacket(NAVY) + wear.scarf(YELLOW),
            headwear.fedora(CREAM),
            place(tools.three_cards(), -8, 22),
        ),
        "professoressa": Portrait(
            TEAL,
            face("oval", "straight", "lips", DARK, old=True) + spectacles("winged", WINE),
            hair.bun(SILVER),
            wear.shoulders(LILAC, 100) + wear.necklace(WHITE),
            earrings(WHITE),
            place(tools.globe(), 0, 6),
        ),
        "dottore": Portrait(
            YELLOW,
            face("oval", "straight", "smile", DARK, old=True)
            + goatee(GREY)
            + moustache(GREY, "trim")
            + spectacles("round"),
            hair.short(GREY),
            wear.jacket(WHITE, SKY) + wear.necktie(NAVY) + tools.stethoscope(),
            headwear.head_mirror(),
            scale=1.08,
        ),
    }


def _rungs() -> dict[str, Portrait]:
    return {
        "garzone": Portrait(
            ROSE,
            face("heart", "small", "laugh", BROWN) + freckles(),
            hair.tousled(CHESTNUT),
            wear.shoulders(CREAM) + wear.straps(RED) + wear.collar(CREAM),
            place(headwear.flat_cap(GREEN), 0, -6),
            tools.broom(),
            tilt=-7,
        ),
        "fornaia": Portrait(
            BLUE,
            face("round", "small", "lips", DARK, OLIVE_SKIN),
            hair.waved(DARK, CHESTNUT),
            wear.shoulders(RED, 88) + wear.apron(WHITE),
            headwear.knotted_scarf(WHITE) + earrings(),
            tools.loaf(),
            OLIVE_SKIN,
        ),
        "postino": Portrait(
            OCHRE,
            face("oval", "straight", "laugh", BROWN),
            hair.short(BROWN),
            wear.jacket(BLUE) + wear.necktie(NAVY),
            headwear.peaked_cap(BLUE, NAVY, 70),
            place(tools.letter(), -4, 14, turn=-24),
            tilt=4,
        ),
        "pescatore": Portrait(
            AQUA,
            face("square", "broad", "smile", GREY, SUNBURNT, old=True) + beard(SILVER, 72),
            hair.short(SILVER),
            wear.shoulders(WHITE) + wear.stripes(NAVY),
            headwear.stocking_cap(RED),
            tools.fish(),
            SUNBURNT,
        ),
        "fioraia": Portrait(
            ROSE,
            face("heart", "small", "beam", DARK, OLIVE_SKIN),
            hair.flowing(DARK, CHESTNUT),
            wear.shoulders(GREEN, 96),
            headwear.wreath(),
            place(tools.bouquet(), -2, 12),
            OLIVE_SKIN,
            scale=1.08,
            tilt=4,
        ),
        "calzolaio": Portrait(
            SAGE,
            face("round", "broad", "smile", DARK, OLIVE_SKIN, old=True)
            + moustache(GREY)
            + spectacles("half"),
            hair.curly(GREY),
            wear.shoulders(SKY) + wear.apron(BROWN),
            holds=place(tools.boot(), -2, -2, 0.9, -20),
            skin=OLIVE_SKIN,
        ),
        "farmacista": Portrait(
            LILAC,
            face("oval", "small", "lips", BROWN),
            hair.ponytail(CHESTNUT),
            wear.jacket(WHITE, GREEN),
            earrings(WHITE),
            place(tools.green_cross(), 4, -14, turn=-10),
            scale=1.08,
        ),
        "capostazione": Portrait(
            CREAM,
            face("square", "straight", "smile", DARK) + moustache(DARK),
            hair.short(DARK),
            wear.jacket(NAVY) + wear.necktie(RED),
            headwear.peaked_cap(RED, RED, 80),
            place(tools.signal_baton(), 4, 6),
            tilt=0,
        ),
        "notaia": Portrait(
            BRICK,
            face("oval", "straight", "lips", INK),
            hair.waved(INK, SILVER),
            wear.jacket(NAVY) + wear.neckerchief(WHITE),
            earrings(),
            place(tools.quill_and_deed(), -2, -4),
            scale=1.1,
        ),
    }
