"""The Neapolitan pack."""

from tressette_tools.art.backs import back
from tressette_tools.art.colours import RED, WINE, YELLOW
from tressette_tools.art.index_pips import neapolitan_pips
from tressette_tools.art.napoletane.aces import aces
from tressette_tools.art.napoletane.courts import jacks_and_kings
from tressette_tools.art.napoletane.knights import knights
from tressette_tools.art.napoletane.numbers import numbers
from tressette_tools.art.pack import Pack

WIDTH, HEIGHT = 510, 820


def draw() -> Pack:
    faces = aces() | numbers() | jacks_and_kings() | knights()
    reverse = back(WIDTH, HEIGHT, WINE, RED, YELLOW, 8)
    return Pack(WIDTH, HEIGHT, faces, reverse, neapolitan_pips())
