"""The French pips and the letters and figures of the corner index."""

from tressette_tools.art.colours import INK, RED
from tressette_tools.art.svg import both_ends, line, patch, place, shared

SUIT_COLOURS = {"d": RED, "c": RED, "s": INK, "b": INK}

_PIPS = {
    "d": "M0,-50Q17,-22 40,0Q17,22 0,50Q-17,22 -40,0Q-17,-22 0,-50Z",
    "c": "M0,-24C6,-54 46,-52 46,-18C46,6 14,24 0,48C-14,24 -46,6 -46,-18C-46,-52 -6,-54 0,-24Z",
    "s": "M0,-50C12,-28 44,-12 44,12C44,36 14,40 4,21Q5,40 17,49H-17Q-5,40 -4,21"
    "C-14,40 -44,36 -44,12C-44,-12 -12,-28 0,-50Z",
    "b": "M-10,-8A22,22 0 1 1 10,-8A22,22 0 1 1 4,15Q5,39 17,49H-17Q-5,39 -4,15"
    "A22,22 0 1 1 -10,-8Z",
}

# Single strokes, 108 units tall.
_RANKS = {
    "A": "M-36,54L0,-54L36,54M-23,22H23",
    "2": "M-30,-28C-30,-63 32,-63 31,-24C30,4 -22,20 -31,54H33",
    "3": "M-28,-54H28L-4,-12C44,-14 42,55 0,55Q-24,55 -32,35",
    "4": "M18,54V-54L-36,24H37",
    "5": "M27,-54H-22L-27,-5C0,-26 33,-10 33,20C33,60 -20,66 -31,36",
    "6": "M24,-49C-14,-68 -32,-26 -32,16C-32,68 32,66 32,20C32,-24 -28,-22 -32,16",
    "7": "M-32,-54H33Q0,-6 -8,54",
    "J": "M22,-54V24C20,64 -30,64 -30,26",
    "N": "M0,-55C45,-55 45,53 0,53C-45,53 -45,-55 0,-55ZM4,22L38,62",
    "K": "M-28,-54V54M30,-54L-28,14M-6,-10L33,54",
}


def pip_outline(suit: str) -> str:
    return _PIPS[suit]


def pip(suit: str) -> str:
    """100 units tall."""
    return shared(patch(_PIPS[suit], SUIT_COLOURS[suit]))


def indices(rank: str, suit: str) -> str:
    """Large enough to read on a card 40 pixels wide, within a strip that a fan leaves in sight."""
    letter = place(line(_RANKS[rank], 22, SUIT_COLOURS[suit]), -200, -330, 1.35, stretch=0.96)
    return both_ends(letter + place(pip(suit), -200, -168, 1.2))
