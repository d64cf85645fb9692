"""The Piacentine pack."""

from tressette_tools.art.backs import back
from tressette_tools.art.colours import BROWN, CHESTNUT, YELLOW
from tressette_tools.art.index_pips import piacentine_pips
from tressette_tools.art.pack import Pack
from tressette_tools.art.piacentine.aces import aces
from tressette_tools.art.piacentine.courts import courts
from tressette_tools.art.piacentine.numbers import numbers
from tressette_tools.art.piacentine.signs import FRAME_HEIGHT, FRAME_WIDTH
from tressette_tools.art.svg import box

WIDTH, HEIGHT = 500, 940


def draw() -> Pack:
    frame = box(FRAME_WIDTH, FRAME_HEIGHT, "none", stroke_width=2.6)
    faces = {name: face + frame for name, face in (aces() | numbers() | courts()).items()}
    reverse = back(WIDTH, HEIGHT, BROWN, CHESTNUT, YELLOW, 6)
    return Pack(WIDTH, HEIGHT, faces, reverse, piacentine_pips())
