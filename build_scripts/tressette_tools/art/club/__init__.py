"""The portraits: the computer's characters, and the faces that people choose from."""

from tressette_tools.art.club.characters import characters
from tressette_tools.art.club.people import people


def draw() -> dict[str, str]:
    return {key: portrait.drawing() for key, portrait in (characters() | people()).items()}
