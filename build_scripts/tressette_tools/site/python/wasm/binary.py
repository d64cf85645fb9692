"""Reading and editing the sections of a WebAssembly module."""

from collections.abc import Callable, Iterable, Iterator

from tressette_tools.site.runtime import BuildError

_HEADER_BYTES = 8
_IMPORTS, _EXPORTS, _ELEMENTS, _CODE, _DATA = 2, 7, 9, 10, 11
_FUNCTION, _GLOBAL, _TAG = 0, 3, 4
_AT_A_FIXED_ADDRESS = b"\x00\x41"


def exported_functions(wasm: bytes) -> dict[str, int]:
    return {name: index for name, kind, index, _ in _exports(wasm) if kind == _FUNCTION}


def with_only_exports(wasm: bytes, is_wanted: Callable[[str], bool]) -> bytes:
    kept = [entry for name, _, _, entry in _exports(wasm) if is_wanted(name)]
    return _with_section(wasm, _EXPORTS, kept)


def _exports(wasm: bytes) -> Iterator[tuple[str, int, int, bytes]]:
    """Each one's name, kind and index, and its bytes."""
    _, _, count, at = _section(wasm, _EXPORTS)
    for _ in range(count):
        name, kind = _read_bytes(wasm, at)
        index, end = read_number(wasm, kind + 1)
        yield name.decode(), wasm[kind], index, wasm[at:end]
        at = end


def pointed_at(wasm: bytes) -> list[int]:
    """The function in each slot of the table, through which C calls by pointer."""
    _, _, count, at = _section(wasm, _ELEMENTS)
    if count != 1 or not wasm.startswith(_AT_A_FIXED_ADDRESS, at):
        raise BuildError("Pyodide has changed: its table is not filled in one piece")
    _, at = read_number(wasm, at + len(_AT_A_FIXED_ADDRESS))
    size, at = read_number(wasm, at + 1)
    slots = []
    for _ in range(size):
        function, at = read_number(wasm, at)
        slots.append(function)
    return slots


def bodies(wasm: bytes) -> dict[int, bytes]:
    """Each function's code, by its index. Imported ones come first, and have none."""
    first = _count_imported_functions(wasm)
    _, _, count, at = _section(wasm, _CODE)
    found = {}
    for index in range(first, first + count):
        found[index], at = _read_bytes(wasm, at)
    return found


def with_bodies(wasm: bytes, code: Iterable[bytes]) -> bytes:
    return _with_section(wasm, _CODE, [_number(len(body)) + body for body in code])


def _count_imported_functions(wasm: bytes) -> int:
    _, _, count, at = _section(wasm, _IMPORTS)
    functions = 0
    for _ in range(count):
        _, at = _read_bytes(wasm, _read_bytes(wasm, at)[1])  # its module, then its name
        kind = wasm[at]
        if kind not in (_FUNCTION, _GLOBAL, _TAG):
            raise BuildError("Pyodide has changed: it imports its table or its memory")
        functions += kind == _FUNCTION
        _, at = read_number(wasm, at + (1 if kind == _FUNCTION else 2))
    return functions


def with_blanks(wasm: bytes, spans: Iterable[tuple[int, int]]) -> bytes:
    """The module, with zeros in these spans of its initial memory. They compress to nothing."""
    _, _, count, at = _section(wasm, _DATA)
    segments = []
    memory = bytearray()
    for _ in range(count):
        if not wasm.startswith(_AT_A_FIXED_ADDRESS, at):
            raise BuildError("Pyodide has changed: its data has no fixed addresses")
        address, at = read_number(wasm, at + len(_AT_A_FIXED_ADDRESS))
        size, at = read_number(wasm, at + 1)
        segments.append((at, address, size))
        memory += bytes(address - len(memory)) + wasm[at : at + size]
        at += size
    for start, end in spans:
        memory[start:end] = bytes(end - start)
    edited = bytearray(wasm)
    for at, address, size in segments:
        edited[at : at + size] = memory[address : address + size]
    return bytes(edited)


def _section(wasm: bytes, kind: int) -> tuple[int, int, int, int]:
    """Where the section starts and ends, how many entries it has, and where the first starts."""
    start = _HEADER_BYTES
    while True:
        size, content = read_number(wasm, start + 1)
        if wasm[start] == kind:
            return start, content + size, *read_number(wasm, content)
        start = content + size


def _with_section(wasm: bytes, kind: int, entries: list[bytes]) -> bytes:
    start, end, _, _ = _section(wasm, kind)
    section = _number(len(entries)) + b"".join(entries)
    return wasm[: start + 1] + _number(len(section)) + section + wasm[end:]


def _read_bytes(data: bytes, at: int) -> tuple[bytes, int]:
    size, start = read_number(data, at)
    return data[start : start + size], start + size


def read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    if data[at] < 0x80:
        return data[at], at + 1
    high, end = read_number(data, at + 1)
    return high << 7 | data[at] & 0x7F, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
