"""Master's networks, in integers, so that every platform gets the same answer.

Each suit's features are summed into a vector. Every layer is then
`relu(own · suit + shared · mean(suits) + bias)`, with the same weights for all four suits.
A vector is one big integer with 32 bits a unit, so one multiplication scales a whole row.
"""

import struct
from collections.abc import Sequence
from itertools import compress
from operator import mul
from pathlib import Path
from typing import NamedTuple

from tressette_core.ai.thinking import Thinking
from tressette_core.ai.two import features
from tressette_core.cards import SUITS, Card
from tressette_core.errors import InputError

WEIGHTS = Path(__file__).with_name("master.weights")
# The file: this header (features, width, layers), then rows of 16-bit weights, each plus 2**15.
HEADER = struct.Struct("<3H")
WEIGHT_BITS = 10  # binary places of a weight, and of a unit's activity
ONE = 1 << 2 * WEIGHT_BITS  # an output of 1.0

# A suit's outputs. A card has two of each kind, one by rank and one by place, which are added.
POLICY, ADVANTAGE, VALUE, OUTCOME, OUTPUTS = 0, 20, 40, 41, 53

_ROWS_A_SLICE = 128


class Judgement(NamedTuple):
    """The outputs for the seat to move, in units of `ONE`."""

    logits: dict[Card, int]
    advantages: dict[Card, int]
    value: int  # the lead over an even share that is still to be gained, in points
    outcomes: list[int]  # logits of gaining 0 to 11 more points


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
        output_count: int = OUTPUTS,
    ):
        self._embedding, self._layers, self._head = embedding, layers, head
        self._ones = _ones(width)
        self._units = struct.Struct(f"<{width}i")
        self._output_signs = _ones(output_count) << 31
        self._outputs = struct.Struct(f"<{output_count}i")

    def run(self, of_deal: list[int], of_suits: list[list[int]]) -> Thinking[list[tuple[int, ...]]]:
        """Each suit's outputs, from the features of the deal and those of each suit."""
        common = self._embed(of_deal)
        suits = [self._relu(common + self._embed(found), 0) for found in of_suits]
        for layer in self._layers:
            yield
            mean = (sum(suits) >> 2) & (self._ones * (2**30 - 1))
            common = self._times(mean, layer.shared) + (layer.bias << WEIGHT_BITS)
            suits = [self._relu(common + self._times(s, layer.own), WEIGHT_BITS) for s in suits]
        return [self._signed(self._times(each, self._head)) for each in suits]

    def judge(
        self, ledger: list[int], hand: int, cards: Sequence[Card], more: Sequence[int] = ()
    ) -> Thinking[Judgement]:
        """Weigh `cards` for the seat to move, which holds the bitmask `hand`.

        `more` are features of the deal beyond those that the ledger gives.
        """
        found = [0] * features.MOST_FEATURES
        of_deal = found[: features.deal_features(ledger, hand, found)]
        of_suits = [found[: features.suit_features(ledger, hand, 0, suit, found)] for suit in SUITS]
        outputs = yield from self.run([*of_deal, *more], of_suits)

        def by_card(first: int) -> dict[Card, int]:
            return {
                card: outputs[card // 10][first + card % 10]
                + outputs[card // 10][first + 10 + place]
                for card, place in places
            }

        places = [(card, features.place_of(ledger, card)) for card in cards]
        value, *outcomes = (sum(each[i] for each in outputs) >> 2 for i in range(VALUE, OUTPUTS))
        return Judgement(by_card(POLICY), by_card(ADVANTAGE), value, outcomes)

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


def _ones(width: int) -> int:
    return int.from_bytes(b"\1\0\0\0" * width, "little")


def unpack(
    data: bytes, feature_count: int = features.FEATURE_COUNT, output_count: int = OUTPUTS
) -> Thinking[Network]:
    """Read a weights file, a slice at a time."""
    count, width, depth = HEADER.unpack_from(data.ljust(HEADER.size, b"\0"))
    size = HEADER.size + 2 * width * (count + depth * (2 * width + 1) + output_count)
    if count != feature_count or len(data) != size:
        raise InputError("the weights are damaged, or were made for other features")
    position = HEADER.size

    def read(row_count: int, length: int) -> Thinking[list[int]]:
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

    embedding = yield from read(count, width)
    layers = []
    for _ in range(depth):
        rows = yield from read(2 * width + 1, width)
        layers.append(Layer(rows[:width], rows[width:-1], rows[-1]))
    head = yield from read(width, output_count)
    return Network(width, embedding, layers, head, output_count)


_loaded: dict[Path, Network] = {}


def _read(path: Path, feature_count: int, output_count: int) -> Thinking[Network]:
    """A network is read when it is first needed, and kept."""
    if path not in _loaded:
        _loaded[path] = yield from unpack(path.read_bytes(), feature_count, output_count)
    return _loaded[path]


def shipped() -> Thinking[Network]:
    """Master's own network for two."""
    return (yield from _read(WEIGHTS, features.FEATURE_COUNT, OUTPUTS))
