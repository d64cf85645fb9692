"""The Romagnole pack."""

from tressette_tools.art.backs import back
from tressette_tools.art.colours import AZURE, TEAL, YELLOW
from tressette_tools.art.index_pips import romagnole_pips
from tressette_tools.art.pack import Pack
from tressette_tools.art.romagnole.aces import aces
from tressette_tools.art.romagnole.jacks import jacks
from tressette_tools.art.romagnole.kings import kings
from tressette_tools.art.romagnole.knights import knights
from tressette_tools.art.romagnole.numbers import numbers

WIDTH, HEIGHT = 510, 870


def draw() -> Pack:
    faces = aces() | numbers() | jacks() | knights() | kings()
    reverse = back(WIDTH, HEIGHT, TEAL, AZURE, YELLOW, 10)
    return Pack(WIDTH, HEIGHT, faces, reverse, romagnole_pips())
