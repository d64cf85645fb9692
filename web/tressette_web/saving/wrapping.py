"""An entry of the store: a value under the format's name and version."""

from tressette_core.errors import InputError
from tressette_core.table.reading import check_format, expect, read_json
from tressette_web.saving.game_format import compact
from tressette_web.saving.migration import VERSION, migrated

FORMAT = "tressette-save"
_KINDS = {"state/table/": "game", "match/": "game", "summary/": "summary", "recent/": "summary"}


def wrapped(value: object) -> str:
    return compact({"format": FORMAT, "version": VERSION, "value": value})


def unwrapped(key: str, text: str) -> object:
    """The value, as the present version has it."""
    fields = expect(read_json(text), dict, "the entry")
    check_format(fields, FORMAT, VERSION)
    kind = next((kind for prefix, kind in _KINDS.items() if key.startswith(prefix)), "")
    return migrated(kind, int(fields["version"]), fields.get("value"))


def version_of(text: str) -> int | None:
    """None for an entry that does not say."""
    try:
        version = expect(read_json(text), dict, "the entry").get("version")
    except InputError:
        return None
    return version if isinstance(version, int) else None
