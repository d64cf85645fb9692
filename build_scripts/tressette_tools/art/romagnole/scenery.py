"""What the Romagnole courts stand on, between 340 and 410 units below the card's centre."""

from tressette_tools.art.colours import ASH, AZURE, FOREST, GRASS, RED, YELLOW
from tressette_tools.art.ornaments import leaves
from tressette_tools.art.svg import dots, hatch, line, patch, scatter, shape, shared


def tuft(colour: str = GRASS) -> str:
    """Rooted at the origin."""
    return shared(leaves("0,0,-66 0,0,66 0,0,-34 0,0,34 0,0,0", 58, colour, 0.15))


def meadow(tufts: str = "-166,366 170,366") -> str:
    return (
        scatter(tuft(), tufts)
        + shape("-216,408! -208,372 -130,352 0,346 130,352 208,370 216,408!", GRASS, 3.4)
        + patch("-70,372! 10,356 100,360 170,380! 90,376 40,394 -30,386 -120,396!", YELLOW)
        + line("-190,390 -160,382 -128,384|70,398 120,392 184,396|-10,372 30,368 60,370")
    )


def lawn(flowers: str = "") -> str:
    """Long grass, with flowers if asked."""
    blades = " ".join(
        f"{x},{366 + abs(x) // 12}! {x + 12 + x // 16},{334 + abs(x) // 9 + x * 7 % 16}!"
        for x in range(-200, 200, 20)
    )
    return (
        shape(f"-218,408! {blades} 218,408!", GRASS, 3)
        + hatch("-190,396 0,386 194,396", 18, 15, FOREST, 4)
        + (dots(flowers, 17) + dots(flowers, 12, RED) if flowers else "")
    )


def shore() -> str:
    """Hills beyond a strip of water."""
    return (
        shape("-210,376! -180,338 -130,330 -70,356 60,352 130,332 190,342 212,376!", YELLOW, 3)
        + shape("-190,376! -110,354 0,358 120,352 196,376!", AZURE, 2.4)
        + shape("-216,408! -212,374! -100,372 0,378 110,370 212,374! 216,408!", GRASS, 3.4)
        + line("-180,392 -120,386|-40,396 30,392|110,388 180,394", 5, YELLOW)
    )


def paving() -> str:
    joints = "|".join(f"{x * 0.8:g},352 {x},408" for x in range(-180, 181, 60))
    return shape("-226,408! -196,352! 196,352! 226,408!", ASH, 3.4) + line(
        f"{joints}|-204,368 204,368|-214,386 214,386", 2
    )
