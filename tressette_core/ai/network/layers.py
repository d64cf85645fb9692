"""Master's networks, in integers, so that every platform gets the same answer.

Each suit's features are summed into a vector. Every layer is then
`relu(own · suit + shared · mean(suits) + bias)`, with the same weights for all four suits.
A vector is one big integer with 32 bits a unit, so one multiplication scales a whole row.
"""

import struct
from itertools import compress
from operator import mul
from pathlib import Path
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.cards import Card
from tressette_core.errors import InputError

# The file: this header (features, width, layers), then rows of 16-bit weights, each plus 2**15.
HEADER = struct.Struct("<3H")
WEIGHT_BITS = 10  # binary places of a weight, and of a unit's activity
ONE = 1 << 2 * WEIGHT_BITS  # an output of 1.0

_ROWS_A_SLICE = 128

Outputs = list[tuple[int, ...]]  # by suit


class Layer(NamedTuple):
    own: list[int]
    shared: list[int]
    bias: int


class Network:
    def __init__(
        self,
        width: int,
        embedding: list[int],
        layers: list[Layer],
        head: list[int],
        output_count: int,
    ):
        self._embedding, self._layers, self._head = embedding, layers, head
        self._ones = _ones(width)
        self._units = struct.Struct(f"<{width}i")
        self._output_signs = _ones(output_count) << 31
        self._outputs = struct.Struct(f"<{output_count}i")

    def run(self, of_deal: list[int], of_suits: list[list[int]]) -> Thinking[Outputs]:
        """Each suit's outputs, from the features of the deal and those of each suit."""
        common = self._embed(of_deal)
        suits = [self._relu(common + self._embed(found), 0) for found in of_suits]
        for layer in self._layers:
            yield
            mean = (sum(suits) >> 2) & (self._ones * (2**30 - 1))
            common = self._times(mean, layer.shared) + (layer.bias << WEIGHT_BITS)
            suits = [self._relu(common + self._times(s, layer.own), WEIGHT_BITS) for s in suits]
        return [self._signed(self._times(each, self._head)) for each in suits]

    def _embed(self, found: list[int]) -> int:
        return sum(map(self._embedding.__getitem__, found))

    def _signed(self, vector: int) -> tuple[int, ...]:
        separate = (vector + self._output_signs) ^ self._output_signs
        return self._outputs.unpack(separate.to_bytes(self._outputs.size, "little"))

    def _times(self, vector: int, rows: list[int]) -> int:
        units = self._units.unpack(vector.to_bytes(self._units.size, "little"))
        return sum(map(mul, filter(None, units), compress(rows, units)))

    def _relu(self, vector: int, shift: int) -> int:
        """Zero the negative units and drop `shift` bits of the others, all at once."""
        raised = vector + (self._ones << 31)
        positive = (raised >> 31) & self._ones
        return (raised >> shift) & (positive * ((1 << (31 - shift)) - 1))


def of_card(outputs: Outputs, first: int, card: Card, place: int) -> int:
    """A card has two outputs of each kind, one by rank and one by place, which are added."""
    row = outputs[card // 10]
    return row[first + card % 10] + row[first + 10 + place]


def pooled(outputs: Outputs, index: int) -> int:
    return sum(row[index] for row in outputs) >> 2


def _ones(width: int) -> int:
    return int.from_bytes(b"\1\0\0\0" * width, "little")


def unpack(data: bytes, feature_count: int, output_count: int) -> Thinking[Network]:
    """Read a weights file, a slice at a time."""
    count, width, depth = HEADER.unpack_from(data.ljust(HEADER.size, b"\0"))
    size = HEADER.size + 2 * width * (count + depth * (2 * width + 1) + output_count)
    if count != feature_count or len(data) != size:
        raise InputError("the weights are damaged, or were made for other features")
    position = HEADER.size

    def rows_of(row_count: int, length: int) -> Thinking[list[int]]:
        nonlocal position
        offset = _ones(length) << 15
        wide = bytearray(4 * length)
        rows = []
        for row in range(row_count):
            end = position + 2 * length
            wide[0::4], wide[1::4] = data[position:end:2], data[position + 1 : end : 2]
            rows.append(int.from_bytes(wide, "little") - offset)
            position = end
            if row % _ROWS_A_SLICE == 0:
                yield
        return rows

    embedding = yield from rows_of(count, width)
    layers = []
    for _ in range(depth):
        rows = yield from rows_of(2 * width + 1, width)
        layers.append(Layer(rows[:width], rows[width:-1], rows[-1]))
    head = yield from rows_of(width, output_count)
    return Network(width, embedding, layers, head, output_count)


_loaded: dict[Path, Network] = {}


def read(path: Path, feature_count: int, output_count: int) -> Thinking[Network]:
    """A network is read when it is first needed, and kept."""
    if path not in _loaded:
        _loaded[path] = yield from unpack(path.read_bytes(), feature_count, output_count)
    return _loaded[path]
