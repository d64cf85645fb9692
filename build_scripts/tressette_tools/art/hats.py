"""Headgear, drawn to sit on a head from `heads`."""

from tressette_tools.art.colours import GOLD, INK, RED, WHITE, YELLOW
from tressette_tools.art.curves import scallops
from tressette_tools.art.svg import beads, cord, disc, dots, line, place, shade, shape, symmetric


def plume(colour: str) -> str:
    """An ostrich feather that rises from the origin and falls to the left."""
    outline = (
        "2,2! -8,-24 -30,-42 -58,-42 -79,-24 -83,2 -72,16! -69,2! -61,9! -58,-7! -49,0! "
        "-46,-12! -36,-3! -32,-11! -21,0! -17,-4!"
    )
    return shape(outline, colour, 3) + line("-2,-2 -22,-24 -50,-29 -71,-12", 2)


def _band(colour: str) -> str:
    return shape("-43,-14! -4,-25 39,-21! 40,-35! -4,-40 -45,-29!", colour, 3)


def soft_cap(colour: str, band: str) -> str:
    return (
        shape("-44,-24 -59,-40 -44,-62 0,-75 44,-70 62,-50 42,-30", colour)
        + shade("-44,-24 -59,-40! -30,-46 20,-48 62,-50! 42,-30")
        + line("-30,-38 -34,-50 -28,-62|-4,-42 -4,-56 2,-70|22,-40 29,-52 29,-66")
        + _band(band)
    )


def beret(colour: str, band: str, feather: str) -> str:
    return (
        place(plume(feather), -14, -54, 0.85)
        + soft_cap(colour, band)
        + disc(-22, -31, 7, feather, 2.4)
    )


def slashed_cap(colour: str, slashes: str, feather: str) -> str:
    return (
        place(plume(feather), -22, -52, 0.8, -8)
        + shape(
            scallops("-45,-26 -52,-50 -28,-66 0,-70 29,-66 50,-50 40,-30 20,-36 -2,-38 -24,-34"),
            colour,
        )
        + line("-34,-42 -41,-54|-13,-46 -15,-64|11,-46 14,-64|31,-42 38,-54", 6, slashes)
        + _band(slashes)
    )


def brimmed_hat(colour: str, band: str, feather: str) -> str:
    return (
        place(plume(feather), -16, -48, 0.95, 6)
        + shape("-38,-30! -35,-62 -2,-78 30,-66 37,-34!", colour)
        + shape("-38,-30! -37,-48! 0,-54 35,-51! 37,-32!", band, 2.6)
        + shape("-70,-16! -46,-34 0,-41 44,-40 70,-44! 52,-25 0,-23 -40,-16", colour)
        + shade("-70,-16! -30,-27 20,-31 70,-44! 52,-25 0,-23 -40,-16")
    )


def pointed_cap(colour: str, band: str, feather: str) -> str:
    """A huntsman's cap, its brim turned up behind and drawn to a beak in front."""
    return (
        place(plume(feather), -24, -54, 0.9, 8)
        + shape("-42,-30! -36,-64 -18,-88! 14,-68 42,-36!", colour)
        + line("-16,-80 -8,-62 -8,-46")
        + shape("-46,-12! -60,-58! -20,-46 24,-42 66,-38! 36,-22 -8,-23", band, 3)
        + beads("-47,-46 -14,-35 40,-32", 5, 12, INK)
    )


def turban(colour: str, jewel: str) -> str:
    return (
        shape("-14,-70! -10,-90 4,-95 16,-86 18,-70!", jewel, 3)
        + shape("-44,-12 -57,-36 -42,-66 0,-79 40,-68 53,-42 39,-20 0,-25", colour)
        + line(
            "-52,-26 -16,-40 14,-58 28,-72|-54,-46 -22,-56 4,-77|10,-28 30,-40 47,-56|-4,-46 16,-32"
        )
        + disc(16, -44, 9, jewel, 2.6)
    )


def helmet(colour: str, feather: str) -> str:
    return (
        place(plume(feather), -10, -64, 0.95, -6)
        + shape("-47,-16! -44,-52 -4,-76 32,-60 42,-26!", colour)
        + line("-24,-26 -22,-54 -4,-73|16,-30 14,-54 -2,-73", 6, YELLOW)
        + shape("-62,8! -48,-26 -4,-38 40,-35 62,-30! 38,-20 -4,-24 -34,-12", YELLOW, 3)
    )


def spiked_crown(colour: str = YELLOW, jewels: str = RED) -> str:
    spikes = (
        "-42,-30! -57,-78! -35,-56! -30,-88! -14,-59! "
        "-1,-93! 11,-59! 27,-88! 31,-56! 53,-79! 38,-30!"
    )
    tips = "-57,-80 -30,-90 -1,-95 27,-90 53,-81"
    return (
        shape(spikes, colour)
        + shade("-42,-30! -57,-78! -35,-56! -28,-34!")
        + dots(tips, 13)
        + dots(tips, 8, YELLOW)
        + shape("-43,-17! -2,-25 39,-21! 42,-39! -2,-44 -46,-36!", YELLOW, 3)
        + dots("-31,-30 -11,-34 10,-34 29,-31", 9, jewels)
    )


def leafy_crown(cap: str, jewels: str = RED) -> str:
    rim = symmetric(
        "0,-96! 11,-81 6,-68! 17,-56 26,-66! 22,-76 33,-88! "
        "41,-74 37,-62! 45,-62 59,-80! 53,-54 42,-30! 0,-30"
    )
    return place(
        shape("-42,-40 -36,-72 0,-82 36,-72 42,-40", cap, 3)
        + shape(rim, YELLOW, 3)
        + line("0,-80 0,-50|32,-72 30,-48|-32,-72 -30,-48", 3, GOLD)
        + shape("-42,-18! 0,-25 42,-20! 45,-38! 0,-44 -45,-36!", YELLOW, 3)
        + dots("-29,-30 0,-34 29,-31", 11, jewels)
        + dots("-14,-33 14,-33", 6, WHITE),
        -2,
    )


def flared_crown(colour: str, jewels: str) -> str:
    """The French kings' crown, which widens to a flat top."""
    arches = "M-56,-80Q-38,-44 -20,-80Q-2,-44 16,-80Q34,-44 52,-80Z"
    return (
        shape("-43,-30! -58,-80! 54,-80! 39,-30!", YELLOW)
        + shape(arches, colour, 2.6)
        + dots("-20,-54 16,-54", 8)
        + shape("-43,-18! -2,-25 39,-21! 42,-39! -2,-43 -46,-36!", jewels, 3)
        + beads("-35,-29 -2,-34 36,-30", 7, 13.5, WHITE)
    )


def coronet(cap: str, jewels: str) -> str:
    points = (
        "-40,-30! -50,-68! -30,-54! -22,-74! -10,-57! "
        "0,-82! 10,-57! 22,-74! 29,-54! 47,-68! 37,-30!"
    )
    tips = "-50,-70 -22,-76 0,-84 22,-76 47,-70"
    return (
        shape("-40,-34 -32,-60 0,-68 32,-60 38,-34", cap, 3)
        + shape(points, YELLOW, 3)
        + dots(tips, 13)
        + dots(tips, 8.5, WHITE)
        + cord("-40,-28 -2,-37 37,-31", 9, jewels)
        + beads("-36,-29 -2,-37 37,-31", 5, 12, WHITE)
    )


def flat_cap(colour: str, band: str) -> str:
    """The French jacks' cap."""
    return (
        shape("-44,-26! -62,-72! 0,-78 58,-72! 40,-28!", colour)
        + line("-34,-42 -42,-66|-12,-45 -15,-70|10,-45 13,-70|31,-42 38,-66", 5, band)
        + _band(band)
        + beads("-36,-24 -4,-32 36,-28", 5, 12, INK)
    )
