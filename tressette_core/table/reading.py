"""Reading JSON that comes from outside: decoding, limits, and fields of the expected kind."""

import io
import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from tressette_core.errors import InputError, quoted
from tressette_core.errors import one_of as one_of

T = TypeVar("T")
MEGABYTE = 1024 * 1024
MAX_DEPTH = 64
_KINDS: dict[type, str] = {
    dict: "an object",
    list: "a list",
    str: "text",
    int: "a whole number",
    bool: "true or false",
}
_NOT_BRACKETS = bytes(byte for byte in range(256) if byte not in b"[]{}")


def check_size(size: int, megabytes: int) -> None:
    if size > megabytes * MEGABYTE:
        raise InputError(f"the file is over {megabytes} MB", "too_large", limit=megabytes)


def as_text(stream: io.BufferedReader) -> io.TextIOWrapper:
    """Where bytes become text. All that we read is ASCII, so other bytes need not be right."""
    return io.TextIOWrapper(stream, json.detect_encoding(stream.peek(4)), errors="replace")


def decode(data: bytes) -> str:
    return as_text(io.BufferedReader(io.BytesIO(data))).read()


def read_json(data: bytes | str, megabytes: int = 1) -> Any:
    if not isinstance(data, str | bytes | bytearray):
        raise InputError(f"JSON must come as text or bytes, not as {type(data).__name__}")
    check_size(len(data), megabytes)
    text = (data if isinstance(data, str) else decode(data)).lstrip("\ufeff")
    if not text.strip():
        raise InputError("broken JSON: it is empty", "empty")
    text = text.replace("\r\n", "\n").replace("\r", "\n")
    _check_depth(text)
    try:
        return json.loads(text, strict=False, object_pairs_hook=_without_conflicts)
    except json.JSONDecodeError as error:
        message = f"broken JSON at line {error.lineno}, column {error.colno}: {error.msg}"
        raise InputError(message, "broken_json", line=error.lineno, column=error.colno) from None
    except InputError:
        raise
    except ValueError:
        raise InputError("broken JSON: a number is too long", "long_number") from None


def _without_conflicts(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A key given twice with two values has no one meaning."""
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for key, value in pairs:
            if fields[key] != value:
                raise InputError(f"{quoted(key)} is given twice", "repeated_key", text=quoted(key))
    return fields


def _check_depth(text: str) -> None:
    """Refuse deep nesting before the parser meets it: in wasm a stack overflow is fatal."""
    if text.count("[") + text.count("{") <= MAX_DEPTH:
        return
    unescaped = text.replace("\\\\", "").replace('\\"', "")
    outside_strings = "".join(unescaped.split('"')[::2]).encode("ascii", "ignore")
    depth = 0
    for bracket in outside_strings.translate(None, _NOT_BRACKETS):
        depth += 1 if bracket in b"[{" else -1
        if depth > MAX_DEPTH:
            raise InputError(f"JSON nested more than {MAX_DEPTH} deep", "too_deep")
        if depth < 0:
            return  # the parser stops here, and says where


def expect(value: object, kind: type[T], name: str) -> T:
    """`value` as a `kind`. True is not a number, but 21.0 is a whole one."""
    if kind is int and isinstance(value, float) and value.is_integer():
        value = int(value)
    if type(value) is not kind:
        message = f"{name} must be {_KINDS[kind]}, not {quoted(value)}"
        raise InputError(message, "bad_value", name=name, text=quoted(value))
    return value


def field(fields: Mapping[str, Any], name: str, kind: type[T], default: T | None = None) -> T:
    """The field `name`, which is required unless it has a default."""
    if name in fields:
        return expect(fields[name], kind, name)
    if default is None:
        raise InputError(f'"{name}" is missing', "missing_field", name=name)
    return default


def within(part: str, number: int | None, read: Callable[..., T], *arguments: object) -> T:
    """Call `read`, naming `part` as the place of any fault."""
    try:
        return read(*arguments)
    except InputError as error:
        raise error.at(part, number) from None


def check_format(fields: Mapping[str, Any], name: str, newest: int) -> None:
    """Check the `format` and `version` that head each of our files."""
    if fields.get("format") != name:
        found = quoted(fields["format"]) if "format" in fields else "missing"
        raise InputError(f'not a {name} file: "format" is {found}', "wrong_format", name=name)
    version = field(fields, "version", int)
    if version > newest:
        message = f"version {quoted(version)} is newer than this program reads ({newest})"
        raise InputError(message, "newer_version", text=quoted(version))
    one_of(version, range(1, newest + 1), "version")
