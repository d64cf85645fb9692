"""Drops the interpreter's exports that only native extension modules would call.

The site loads none, and linking 8,000 of them is a sixth of a launch.
"""

import re
from collections.abc import Collection

from tressette_tools.site.runtime import BuildError

_HEADER_BYTES = 8
_EXPORT_SECTION = 7
# Emscripten's script declares a variable for each export, then has a function fill them in.
_BINDINGS = re.compile(r"var ([\w$,]+);function assignWasmExports\(wasmExports\)\{([^}]+)\}")
_BINDING = re.compile(r'([\w$]+)=.*wasmExports\["([^"]+)"\].*')


def without_unused_exports(wasm: bytes, script: str, *other_scripts: str) -> tuple[bytes, str]:
    """The wasm and its script, less the exports that none of the scripts names."""
    found = _BINDINGS.search(script)
    bindings = [_BINDING.fullmatch(each) for each in found[2].split(";")] if found else []
    if not found or not all(bindings):
        raise BuildError("Pyodide has changed: its exports are bound in an unknown way")
    before, after = script[: found.start()], script[found.end() :]
    rest = " ".join([before, after, *other_scripts])
    words = set(re.findall(r"[\w$]+", rest))
    named = set(re.findall(r'wasmExports(?:\.|\[")([\w$]+)', rest))
    unused = [each for each in bindings if each and each[1] not in words and each[2] not in named]
    # The script finds `main` by looking through the exports.
    unused = [each for each in unused if "main" not in each[2].split("_")]
    dropped = {part for each in unused for part in (each[0], each[1])}
    variables = ",".join(name for name in found[1].split(",") if name not in dropped)
    assignments = ";".join(each for each in found[2].split(";") if each not in dropped)
    return (
        _without_exports(wasm, {each[2].encode() for each in unused}),
        f"{before}var {variables};function assignWasmExports(wasmExports){{{assignments}}}{after}",
    )


def _without_exports(wasm: bytes, names: Collection[bytes]) -> bytes:
    start = _HEADER_BYTES
    while wasm[start] != _EXPORT_SECTION:
        size, content = _read_number(wasm, start + 1)
        start = content + size
    _, at = _read_number(wasm, start + 1)
    count, at = _read_number(wasm, at)
    kept = []
    for _ in range(count):
        length, name = _read_number(wasm, at)
        _, end = _read_number(wasm, name + length + 1)  # its kind, then its index
        if wasm[name : name + length] not in names:
            kept.append(wasm[at:end])
        at = end
    section = _number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _number(len(section)) + section + wasm[at:]


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    if data[at] < 0x80:
        return data[at], at + 1
    high, end = _read_number(data, at + 1)
    return high << 7 | data[at] & 0x7F, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
