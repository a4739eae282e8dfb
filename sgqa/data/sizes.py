"""Batching by size, so that a few huge graphs need no more memory than many usual ones."""

from collections.abc import Iterator

import numpy as np

LARGE_GRAPH = 4_000  # rows; GQA's largest graph has about 1,500
MOST_NEIGHBOURS = 32  # that `LeftRight` gives an object on its right
_MOST_ROWS = 100_000  # in a batch; 128 of GQA's graphs have about 25,000


def graph_sizes(counts: np.ndarray) -> np.ndarray:
    """[G] rows, from counts [G, 3] of nodes, attributes and edges, and what `LeftRight` may add."""
    return counts.sum(1) + counts[:, 0] * np.minimum(counts[:, 0] // 3, 2 * MOST_NEIGHBOURS)


def by_size(sizes: np.ndarray, most: int) -> Iterator[slice]:
    """Cut examples, in order, into batches of at most `most` that have a bounded number of rows."""
    start, ends = 0, np.cumsum(sizes)
    while start < len(sizes):
        fitting = int(np.searchsorted(ends, ends[start] - sizes[start] + _MOST_ROWS, "right"))
        yield slice(start, start := min(start + most, max(fitting, start + 1)))
