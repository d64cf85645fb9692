"""Empties the functions that only SQLite, XML, the archivers and CPython's own tests reach.

They are half of the interpreter's code. The linker keeps each library's functions side by side,
and their slots in the table of pointers too, so both are found from the exports around them.
"""

from collections.abc import Iterable
from itertools import accumulate

from tressette_tools.site.python.wasm import binary
from tressette_tools.site.python.wasm.calls import callees
from tressette_tools.site.runtime import BuildError

#: Each stretch of functions, from one export up to another.
_UNUSED = (
    ("PyInit__ctypes", "PyInit__posixsubprocess"),
    ("PyInit__bz2", "PyInit_zlib"),
    ("PyInit__hmac", "PyInit_array"),
    ("PyInit_pyexpat", "PyInit_unicodedata"),
    ("PyInit_xxsubtype", "PyInit_atexit"),
    ("lzma_version_number", "adler32_z"),
)
#: Identical functions are merged, so a stretch's first or last slots may be a neighbour's.
_MARGIN = 2
_LEAST_SHARE_OF_SLOTS = 0.8
_TRAP = b"\x00\x00\x0b"


def without_unused_code(wasm: bytes, landmarks: dict[str, int]) -> bytes:
    """`landmarks` are the functions that it exported before any export was dropped."""
    slots = binary.pointed_at(wasm)
    unused = {
        slot
        for stretch in _stretches(landmarks)
        for slot in _slots_of(stretch, slots)
        if slots[slot] in stretch
    }
    roots = [function for slot, function in enumerate(slots) if slot not in unused]
    code = binary.bodies(wasm)
    reached = _reached([*roots, *binary.exported_functions(wasm).values()], code)
    return binary.with_bodies(wasm, (code[each] if each in reached else _TRAP for each in code))


def emptied_modules(landmarks: dict[str, int]) -> set[str]:
    """The built-in modules that can no longer be imported."""
    return {
        name.removeprefix("PyInit_")
        for name, function in landmarks.items()
        if name.startswith("PyInit_") and any(function in each for each in _stretches(landmarks))
    }


def _stretches(landmarks: dict[str, int]) -> list[range]:
    if missing := {name for names in _UNUSED for name in names} - set(landmarks):
        raise BuildError(f"Pyodide has changed: it does not export {min(missing)}")
    return [range(landmarks[first], landmarks[after]) for first, after in _UNUSED]


def _slots_of(stretch: range, slots: list[int]) -> range:
    """The run of slots in which the stretch's functions most outnumber all others."""
    leads = [0, *accumulate(1 if function in stretch else -1 for function in slots)]
    lowest = list(accumulate(leads, min))
    end = max(range(len(leads)), key=lambda slot: leads[slot] - lowest[slot])
    start = max(slot for slot in range(end + 1) if leads[slot] == lowest[end])
    if sum(each in stretch for each in slots[start:end]) <= _LEAST_SHARE_OF_SLOTS * (end - start):
        raise BuildError("Pyodide has changed: a library's pointers do not lie side by side")
    return range(start + _MARGIN, end - _MARGIN)


def _reached(roots: Iterable[int], code: dict[int, bytes]) -> set[int]:
    reached: set[int] = set()
    waiting = list(roots)
    while waiting:
        if (function := waiting.pop()) in code and function not in reached:
            reached.add(function)
            waiting += callees(code[function])
    return reached
