"""Which functions a WebAssembly function calls by their index."""

from collections.abc import Iterator

from tressette_tools.site.python.wasm.binary import read_number
from tressette_tools.site.runtime import BuildError

_NAMES_A_FUNCTION = (0x10, 0x12, 0xD2)  # call, return_call, ref.func
_BRANCH_TABLE, _PREFIX = 0x0E, 0xFC
_PLAIN = (0x00, 0x01, 0x05, 0x0B, 0x0F, 0x19, 0x1A, 0x1B, *range(0x45, 0xC5), 0xD1)
_ONE_NUMBER = (*b"\2\3\4\6\7\10\11\14\15\30", *range(0x20, 0x27), *range(0x3F, 0x43), 0xD0)
_TWO_NUMBERS = (0x11, 0x13, 0x1C, *range(0x28, 0x3F))
#: How many numbers follow each instruction, and each of those behind the prefix.
_NUMBERS = dict.fromkeys(_PLAIN, 0) | dict.fromkeys(_ONE_NUMBER, 1) | dict.fromkeys(_TWO_NUMBERS, 2)
_NUMBERS_BEHIND_PREFIX = (0, 0, 0, 0, 0, 0, 0, 0, 2, 1, 2, 1, 2, 1, 2, 1, 1, 1)
_FLOAT_BYTES = {0x43: 4, 0x44: 8}


def callees(body: bytes) -> Iterator[int]:
    kinds_of_local, at = read_number(body, 0)
    numbers = 2 * kinds_of_local
    while True:
        for _ in range(numbers):
            while body[at] & 0x80:
                at += 1
            at += 1
        if at == len(body):
            return
        instruction, at, numbers = body[at], at + 1, 0
        if instruction in _NUMBERS:
            numbers = _NUMBERS[instruction]
        elif instruction in _NAMES_A_FUNCTION:
            function, at = read_number(body, at)
            yield function
        elif instruction in _FLOAT_BYTES:
            at += _FLOAT_BYTES[instruction]
        elif instruction == _BRANCH_TABLE:
            labels, at = read_number(body, at)
            numbers = labels + 1
        elif instruction == _PREFIX:
            numbers, at = _NUMBERS_BEHIND_PREFIX[body[at]], at + 1
        else:
            raise BuildError(f"Pyodide has changed: it has the instruction {instruction:#x}")
