"""The network of `ai.network.layers` in floating point, with its gradients."""

from typing import NamedTuple

import numpy as np

from tressette_core.ai.network.layers import HEADER, WEIGHT_BITS
from tressette_tools.training.compiled import Array, kernel

MOST_FEATURES = 80  # in one suit, or about the deal, in any game
ZERO, QUARTER = np.float32(0), np.float32(0.25)

Weights = list[Array]  # the embedding; own, shared and bias for each layer; the head


class Ends(NamedTuple):
    """A network's inputs and outputs: how many ship, and how many there are in training."""

    features: int
    outputs: int
    all_features: int
    all_outputs: int


def initial_weights(width: int, depth: int, rng: np.random.Generator, ends: Ends) -> Weights:
    weights = [rng.normal(0, 0.08, (ends.all_features, width))]
    for _ in range(depth):
        own = 0.7 * np.eye(width) + rng.normal(0, 0.7 / width**0.5, (width, width))
        weights += [own, rng.normal(0, 0.4 / width**0.5, (width, width)), np.zeros((1, width))]
    weights.append(np.zeros((width, ends.all_outputs)))
    return [each.astype(np.float32) for each in weights]


def shape_of(weights: Weights) -> tuple[int, int]:
    """The width, and the number of layers."""
    return len(weights[-1]), len(weights) // 3


def pack(weights: Weights, ends: Ends, grain: int = 1) -> bytes:
    """The weights file that the game reads."""
    embedding, *layers, head = weights
    kept = [embedding[: ends.features], *layers, head[:, : ends.outputs]]
    flat = np.concatenate([each.ravel() for each in kept])
    whole = grain * np.rint(flat * 2**WEIGHT_BITS / grain)
    if not np.abs(whole).max() < 2**15:
        raise OverflowError("a weight does not fit in 16 bits")
    header = HEADER.pack(ends.features, *shape_of(weights))
    return header + bytes((whole + 2**15).astype("<u2"))


def unpack(data: bytes, ends: Ends) -> Weights:
    count, width, depth = HEADER.unpack_from(data)
    whole = np.frombuffer(data, "<u2", offset=HEADER.size).astype(np.float32)
    flat = (whole - 2**15) / 2**WEIGHT_BITS
    shaped = initial_weights(width, depth, np.random.default_rng(0), ends)
    weights = [np.zeros_like(each) for each in shaped]
    for part in (weights[0][:count], *weights[1:-1], weights[-1][:, : ends.outputs]):
        part[:], flat = flat[: part.size].reshape(part.shape), flat[part.size :]
    return weights


@kernel
def pooled(outputs: Array, index: int) -> float:
    return float(outputs[0, index] + outputs[1, index] + outputs[2, index] + outputs[3, index]) / 4


@kernel
def add_to_pool(gradients: Array, index: int, gradient: float) -> None:
    for suit in range(4):
        gradients[suit, index] += gradient / 4


@kernel
def _embed(embedding: Array, found: Array, counts: Array, suits: Array, common: Array) -> None:
    for deal in range(len(found)):
        for group in range(5):
            total = suits[4 * deal + group] if group < 4 else common[deal]
            for unit in range(len(total)):
                total[unit] = ZERO
            for index in range(counts[deal, group]):
                row = embedding[found[deal, group, index]]
                for unit in range(len(total)):
                    total[unit] += row[unit]


@kernel
def _embed_back(
    of_embedding: Array, found: Array, counts: Array, suits: Array, common: Array
) -> None:
    for deal in range(len(found)):
        for group in range(5):
            gradient = suits[4 * deal + group] if group < 4 else common[deal]
            for index in range(counts[deal, group]):
                row = of_embedding[found[deal, group, index]]
                for unit in range(len(gradient)):
                    row[unit] += gradient[unit]


@kernel
def _activate(suits: Array, common: Array, mean: Array) -> None:
    for deal in range(len(common)):
        shared, total = common[deal], mean[deal]
        for unit in range(len(total)):
            total[unit] = ZERO
        for suit in range(4):
            row = suits[4 * deal + suit]
            for unit in range(len(total)):
                active = max(row[unit] + shared[unit], ZERO)
                row[unit] = active
                total[unit] += QUARTER * active


@kernel
def _activate_back(suits: Array, gradients: Array, mean_gradients: Array, common: Array) -> None:
    for deal in range(len(common)):
        shared, total = mean_gradients[deal], common[deal]
        for unit in range(len(total)):
            total[unit] = ZERO
        for suit in range(4):
            row, gradient = suits[4 * deal + suit], gradients[4 * deal + suit]
            for unit in range(len(total)):
                through = gradient[unit] + QUARTER * shared[unit]
                through = through if row[unit] > ZERO else ZERO
                gradient[unit] = through
                total[unit] += through


class Model:
    """Runs a batch of deals one play at a time, and keeps what the backward pass needs."""

    def __init__(self, weights: Weights, deals: int, plays: int) -> None:
        self.weights = weights
        width, self._depth = shape_of(weights)
        self._head_width = weights[-1].shape[1]
        self.found = np.zeros((plays, deals, 5, MOST_FEATURES), np.uint16)
        self.counts = np.zeros((plays, deals, 5), np.int64)
        #: How many rows of each play are in use: a deal with no choice to make need not take one.
        self.rows = np.full(plays, deals)
        self.outputs = np.zeros((plays, deals, 4, self._head_width), np.float32)
        self._suits = np.zeros((plays, self._depth + 1, 4 * deals, width), np.float32)
        self._means = np.zeros((plays, self._depth + 1, deals, width), np.float32)
        self._common = np.zeros((deals, width), np.float32)

    def _in_use(self, play: int) -> tuple[int, Array, Array, Array]:
        rows = self.rows[play]
        suits, means = self._suits[play, :, : 4 * rows], self._means[play, :, :rows]
        return rows, suits, means, self._common[:rows]

    def forward(self, play: int) -> None:
        """Fill `outputs[play]` from `found[play]` and `counts[play]`."""
        rows, suits, means, common = self._in_use(play)
        _embed(self.weights[0], self.found[play, :rows], self.counts[play], suits[0], common)
        _activate(suits[0], common, means[0])
        for layer in range(self._depth):
            own, shared, bias = self.weights[1 + 3 * layer : 4 + 3 * layer]
            np.matmul(suits[layer], own, out=suits[layer + 1])
            np.matmul(means[layer], shared, out=common)
            common += bias
            _activate(suits[layer + 1], common, means[layer + 1])
        outputs = self.outputs[play, :rows].reshape(-1, self._head_width)
        np.matmul(suits[-1], self.weights[-1], out=outputs)

    def backward(self, output_gradients: Array) -> Weights:
        """A loss's gradient at each weight, from its gradient at each output."""
        of_weights = [np.zeros_like(each) for each in self.weights]
        for play in range(len(self.rows)):
            rows, suits, means, common = self._in_use(play)
            gradients = output_gradients[play, :rows].reshape(-1, self._head_width)
            of_weights[-1] += suits[-1].T @ gradients
            gradients = gradients @ self.weights[-1].T
            _activate_back(suits[-1], gradients, np.zeros_like(common), common)
            for layer in reversed(range(self._depth)):
                own, shared, _ = self.weights[1 + 3 * layer : 4 + 3 * layer]
                of_weights[1 + 3 * layer] += suits[layer].T @ gradients
                of_weights[2 + 3 * layer] += means[layer].T @ common
                of_weights[3 + 3 * layer] += common.sum(axis=0)
                gradients = gradients @ own.T
                _activate_back(suits[layer], gradients, common @ shared.T, common)
            _embed_back(
                of_weights[0], self.found[play, :rows], self.counts[play], gradients, common
            )
        return of_weights
