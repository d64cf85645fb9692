"""What a network for the race to call out is told, beyond what Master's own is.

The trainer compiles `add_race_features` with Numba.
"""

from tressette_core.ai.card_sets import Ints

# The first number of each family of features, and so the size of the family before it.
_OURS = 0
_THEIRS = _OURS + 34
_BOTH = _THEIRS + 34
_AHEAD = _BOTH + 8 * 8
_OURS_AFTER_TRICK = _AHEAD + 21
_THEIRS_AFTER_TRICK = _OURS_AFTER_TRICK + 8
RACE_FEATURE_COUNT = _THEIRS_AFTER_TRICK + 8
#: What such a network forecasts, in place of points, is this times its chance less a half.
RACE_WORTH = 4.5


def add_race_features(ours: int, theirs: int, pot: int, first: int, out: Ints, count: int) -> int:
    """Add to the `count` features in `out`, numbering from `first`, and return the new count.

    `ours` and `theirs` are the thirds that each side still needs, and `pot` those on the table.
    """
    ours, theirs = max(ours, 0), max(theirs, 0)
    out[count] = first + _OURS + ours
    out[count + 1] = first + _THEIRS + theirs
    out[count + 2] = first + _BOTH + 8 * min((ours + 2) // 3, 7) + min((theirs + 2) // 3, 7)
    out[count + 3] = first + _AHEAD + 10 + max(-10, min(theirs - ours, 10))
    out[count + 4] = first + _OURS_AFTER_TRICK + max(0, min(ours - pot, 7))
    out[count + 5] = first + _THEIRS_AFTER_TRICK + max(0, min(theirs - pot, 7))
    return count + 6
