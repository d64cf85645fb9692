"""What a reader takes for one character, by the rules of Unicode's UAX #29 that names can meet.

Python has no such split, and Firefox has `Intl.Segmenter` only from version 125.
"""

from unicodedata import category, combining

JOINER, NON_JOINER = "\u200d", "\u200c"
_VIRAMA = 9  # the combining class of the sign that makes two Indic consonants one


def _is_flag_letter(point: str) -> bool:
    return "\U0001f1e6" <= point <= "\U0001f1ff"


def extends(point: str) -> bool:
    """An accent, a joiner, a skin tone or a flag's tag: it is nothing on its own."""
    is_of_an_emoji = "\U0001f3fb" <= point <= "\U0001f3ff" or "\U000e0020" <= point <= "\U000e007f"
    return is_of_an_emoji or point in (JOINER, NON_JOINER) or category(point).startswith("M")


def graphemes(text: str) -> list[str]:
    """Of text in normal form C.

    >>> [len(each) for each in graphemes("a🇮🇹🇫🇷👍🏽")]
    [1, 2, 2, 2]
    """
    found: list[str] = []
    for point in text:
        if found and _joins(found[-1], point):
            found[-1] += point
        else:
            found.append(point)
    return found


def _joins(before: str, point: str) -> bool:
    if extends(point):
        return True
    if category(point) == "Lo":
        return combining(before.rstrip(JOINER)[-1:] or " ") == _VIRAMA
    if _is_flag_letter(point):
        return len(before) == 1 and _is_flag_letter(before)
    return before[-1] == JOINER and category(point) in ("So", "Sm", "Cn")
