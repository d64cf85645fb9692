"""The tournament's cup."""

from tressette_tools.art.colours import BROWN, CREAM, GOLD, GREEN, RED, WHITE, YELLOW
from tressette_tools.art.curves import star
from tressette_tools.art.svg import box, cord, line, mirrored, oval, patch, place, shape, symmetric


def trophy() -> str:
    """As large as a portrait, with no ground."""
    ribbons = "".join(
        place(shape("0,0! 12,0! 12,52! 6,45! 0,52!", colour, 2.6), 68, -24, turn=turn)
        for colour, turn in ((GREEN, 12), (WHITE, -8), (RED, -28))
    )
    return (
        mirrored(cord("52,-70 82,-76 92,-50 74,-20 36,-2", 10, YELLOW))
        + shape(symmetric("0,10! 14,10! 11,42 20,58 40,70! 0,70!"), YELLOW)
        + oval(0, 32, 20, 8, GOLD, 3.4)
        + shape(symmetric("0,-90! 60,-90! 56,-42 36,2 0,22"), YELLOW)
        + patch("40,-82! 57,-86! 53,-42 34,0 6,19! 30,-16", GOLD)
        + line("-44,-68 -41,-42 -32,-18", 6, CREAM)
        + oval(0, -91, 62, 13, GOLD)
        + place(shape(star(5, 27, 12), RED, 3), 0, -38)
        + place(box(108, 34, BROWN, 5) + box(56, 14, YELLOW, 2, stroke_width=2.6), 0, 87)
        + ribbons
        + oval(72, -23, 9, 8, RED, 2.6)
    )
