"""The totals as text. They can be made again, so only the build that wrote them trusts them."""

import json
from dataclasses import asdict
from hashlib import sha256

from tressette_core.coach.rating import Rating
from tressette_web.model.keeping.progress import Totals
from tressette_web.model.keeping.trend import Trend
from tressette_web.saving.game_format import compact


def totals_to_text(totals: dict[str, Totals], build: str) -> str:
    text = compact(list(map(asdict, totals.values())))
    return f"{_seal(text, build)} {text}"


def totals_from_text(stored: str, build: str) -> dict[str, Totals] | None:
    """None for those that are damaged, or another build's, which may have rated otherwise."""
    seal, _, text = stored.partition(" ")
    if seal != _seal(text, build):
        return None
    found = {}
    for fields in json.loads(text):
        fields.update(through=tuple(fields["through"]), rating=Rating(*fields["rating"]))
        found[fields["game"]] = Totals(**fields | {"costs": Trend(**fields["costs"])})
    return found


def _seal(text: str, build: str) -> str:
    return sha256(f"{build} {text}".encode(errors="replace")).hexdigest()
