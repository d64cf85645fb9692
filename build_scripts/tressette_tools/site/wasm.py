"""Two edits to a WebAssembly module."""

from collections.abc import Callable, Iterable

from tressette_tools.site.runtime import BuildError

_HEADER_BYTES = 8
_EXPORT_SECTION, _DATA_SECTION = 7, 11
_AT_A_FIXED_ADDRESS = b"\x00\x41"


def with_only_exports(wasm: bytes, is_wanted: Callable[[str], bool]) -> bytes:
    start, count, at = _section(wasm, _EXPORT_SECTION)
    kept = []
    for _ in range(count):
        length, name = _read_number(wasm, at)
        _, end = _read_number(wasm, name + length + 1)  # its kind, then its index
        if is_wanted(wasm[name : name + length].decode()):
            kept.append(wasm[at:end])
        at = end
    section = _number(len(kept)) + b"".join(kept)
    return wasm[: start + 1] + _number(len(section)) + section + wasm[at:]


def with_blanks(wasm: bytes, spans: Iterable[tuple[int, int]]) -> bytes:
    """The module, with zeros in these spans of its initial memory. They compress to nothing."""
    _, count, at = _section(wasm, _DATA_SECTION)
    segments = []
    memory = bytearray()
    for _ in range(count):
        if not wasm.startswith(_AT_A_FIXED_ADDRESS, at):
            raise BuildError("Pyodide has changed: its data has no fixed addresses")
        address, at = _read_number(wasm, at + len(_AT_A_FIXED_ADDRESS))
        size, at = _read_number(wasm, at + 1)
        segments.append((at, address, size))
        memory += bytes(address - len(memory)) + wasm[at : at + size]
        at += size
    for start, end in spans:
        memory[start:end] = bytes(end - start)
    edited = bytearray(wasm)
    for at, address, size in segments:
        edited[at : at + size] = memory[address : address + size]
    return bytes(edited)


def _section(wasm: bytes, kind: int) -> tuple[int, int, int]:
    """Where the section starts, how many entries it has, and where the first of them starts."""
    start = _HEADER_BYTES
    while True:
        size, content = _read_number(wasm, start + 1)
        if wasm[start] == kind:
            return start, *_read_number(wasm, content)
        start = content + size


def _read_number(data: bytes, at: int) -> tuple[int, int]:
    """An unsigned LEB128 number, and where it ends."""
    if data[at] < 0x80:
        return data[at], at + 1
    high, end = _read_number(data, at + 1)
    return high << 7 | data[at] & 0x7F, end


def _number(value: int) -> bytes:
    return bytes([value]) if value < 0x80 else bytes([value & 0x7F | 0x80]) + _number(value >> 7)
