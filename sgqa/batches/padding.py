"""Size buckets for padding a batch to one of a few static shapes, as CUDA graphs require."""

from typing import NamedTuple

import numpy as np
from torch import Tensor, from_numpy


def round_to_power_of_two(size: int, minimum: int) -> int:
    return max(minimum, 1 << (size - 1).bit_length())


def round_to_quarter_octave(size: int, minimum: int) -> int:
    """Round up to 4, 5, 6 or 7 times a power of two, which adds at most a quarter."""
    return max(minimum, round_to_multiple(size, 1 << max(0, size.bit_length() - 3)))


def round_to_multiple(size: int, factor: int) -> int:
    return -(-size // factor) * factor


def get_padded_example_count(example_count: int) -> int:
    return round_to_multiple(example_count + 1, 8)  # padding nodes need at least one padding example


class PaddedSizes(NamedTuple):
    """Counts after padding. Padding edges join padding nodes, which belong to padding examples.

    No real example therefore reads a padding value, and the loss ignores the padding examples.
    """

    example_ids: range  # the padding examples; `stop` is the padded count
    node_ids: range  # the padding nodes
    edge_count: int
    word_count: int  # per question

    @classmethod
    def from_counts(cls, example_count: int, node_count: int, edge_count: int, word_count: int) -> PaddedSizes:
        return cls(
            range(example_count, get_padded_example_count(example_count)),
            range(node_count, round_to_quarter_octave(node_count + 1, 512)),
            round_to_quarter_octave(edge_count, 2048),
            round_to_multiple(word_count, 4),
        )


def pad_values(values: Tensor, *shape: int, fill: float = 0) -> Tensor:
    """Extend the leading dimensions of `values` to `shape`."""
    array = values.numpy()
    padded = np.full((*shape, *array.shape[len(shape) :]), fill, array.dtype)
    padded[tuple(map(slice, array.shape))] = array
    return from_numpy(padded)


def pad_indices(indices: Tensor, length: int, targets: range) -> Tensor:
    """Extend the last dimension to `length`, cycling through `targets` so that atomic additions rarely collide."""
    array = indices.numpy()
    padded = np.empty((*array.shape[:-1], length), array.dtype)
    padded[..., : array.shape[-1]] = array
    padded[..., array.shape[-1] :] = targets.start + np.arange(length - array.shape[-1]) % len(targets)
    return from_numpy(padded)
