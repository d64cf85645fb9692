"""The portraits: the computer's characters, and the faces that people choose from."""

from tressette_tools.art.club.characters import characters
from tressette_tools.art.club.people import people
from tressette_tools.art.club.portrait import Portrait


def everyone() -> dict[str, Portrait]:
    return characters() | people()
