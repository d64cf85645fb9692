"""Glad and sorry faces, as patches that lie over a portrait and change its eyes and mouth."""

from tressette_tools.art.club.faces import BROW, TURN, Face
from tressette_tools.art.club.portrait import SIDE, Portrait
from tressette_tools.art.colours import AZURE, INK, LIP, RED, WHITE, WINE
from tressette_tools.art.pack import document
from tressette_tools.art.svg import (
    cropped,
    dots,
    element,
    inked,
    line,
    mirrored,
    patch,
    place,
    shape,
    shared,
)


def _blank(skin: str) -> str:
    """Skin over the brows, the eyes and the mouth."""
    eye = line(BROW, 7, skin) + patch("5,3! 7,-5 17,-11 30,-8 33,-4 29,4 18,6.5", skin)
    return shared(mirrored(eye) + patch("-17,27.5! 17,27.5! 17,37 11,47 0,49 -11,47 -17,37", skin))


def _glad(face: Face) -> str:
    lips = RED if face.is_painted else INK
    mouth = (
        shape("-19,28! 0,31 19,28! 13,43 0,49 -13,43", WINE, 2.8, lips)
        + patch("-16,30.5! 0,33 16,30.5! 14,35 0,37.5 -14,35", WHITE)
        + patch("-8,45! 0,41.5 8,45! 0,47.5", LIP)
    )
    return mirrored(line("8,2 17,-7 28,1", 4.4) + face.brow("8,-16 18,-20 28,-16")) + shared(mouth)


def _sorry(face: Face) -> str:
    eye = patch("8,-3! 27,2! 17,6 10,3", WHITE) + dots("16,1.5", 8.5) + line("7,-4 18,-3 28,3", 4)
    mouth = line("-13,41 0,34 13,41", 5, RED) if face.is_painted else line("-13,41 0,35 13,41", 3.6)
    tear = shape("25,6! 31,19 25,27 18,19", AZURE, 1.6)
    return mirrored(eye + face.brow("6,-19 16,-13 29,-9")) + shared(mouth + tear)


MOODS = {"glad": _glad, "sorry": _sorry}


def overlay(portrait: Portrait, mood: str) -> str:
    face = portrait.face
    features = place(_blank(face.skin) + shared(MOODS[mood](face)), TURN)
    # Whiskers and spectacles go back on top, but only where they were painted over.
    worn = face.wears and shared(cropped(face.wears, -30, -24, 68, 75))
    return portrait.posed(place(features + worn, turn=portrait.tilt))


def overlays(portrait: Portrait) -> str:
    """One file of every mood. An address that ends like `#glad` shows that one alone."""
    cells = {mood: overlay(portrait, mood) for mood in MOODS}
    views = "".join(
        element("view", id=name, viewBox=f"0 {index * SIDE} {SIDE} {SIDE}")
        for index, name in enumerate(cells)
    )
    column = "".join(place(cell, 0, index * SIDE) for index, cell in enumerate(cells.values()))
    drawing = inked(place(column, SIDE / 2, SIDE / 2))
    side = str(SIDE)
    return document(views + drawing, viewBox=f"0 0 {SIDE} {SIDE}", width=side, height=side)
