"""Naming a match that cannot be read, by what can still be made out of it."""

import re
from collections.abc import Callable

from tressette_core.errors import InputError
from tressette_web.model.keeping.account import Damaged
from tressette_web.model.modes import MODES
from tressette_web.saving.game_format import compact


def described(value: object, error: InputError, date_of: Callable[[int], str]) -> Damaged:
    """`value` is its JSON, or a line that may not even be that."""
    text = value if isinstance(value, str) else compact(value)
    mode = re.search(r'"mode": ?"(\w+)"', text)
    moment = re.search(r'"ended": ?(\d{1,13})\b', text) or re.search(
        r'"started": ?(\d{1,13})\b', text
    )
    return Damaged(
        MODES.get(mode[1]) if mode else None,
        date_of(int(moment[1])) if moment else "",
        dict(error.place).get("deal"),
    )
