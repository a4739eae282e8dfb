"""Random numbers that are a function of seed, epoch and example.

A generator's state would depend on what else is in the batch, the worker or the process. A hash does not.
"""

import zlib
from dataclasses import dataclass

import numpy as np

from sgqa.data.packed import position


def scramble(values: np.ndarray) -> np.ndarray:
    """SplitMix64: distinct integers in, distinct and unrelated 64-bit integers out."""
    x = values.astype(np.uint64) + np.uint64(0x9E3779B97F4A7C15)
    x = (x ^ (x >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    x = (x ^ (x >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return x ^ (x >> np.uint64(31))


@dataclass(frozen=True)
class Draws:
    keys: np.ndarray  # [G] one per graph

    @classmethod
    def of(cls, seed: int, epoch: int, examples: np.ndarray) -> Draws:
        return cls(scramble(examples)).fork(f"{seed} {epoch}")

    def fork(self, purpose: str) -> Draws:
        """Independent draws for another purpose."""
        return Draws(scramble(self.keys ^ np.uint64(zlib.crc32(purpose.encode()))))

    def uniform(self, purpose: str, graph: np.ndarray | None = None) -> np.ndarray:
        """A number in [0, 1) for each item of `graph` (ascending graph numbers), or for each graph."""
        keys = self.fork(purpose).keys
        if graph is not None:
            keys = scramble(keys[graph] + position(graph).astype(np.uint64))
        return (keys >> np.uint64(11)).astype(np.int64) * 2.0**-53

    def choice(self, purpose: str, graph: np.ndarray, first: np.ndarray | int, count: np.ndarray | int) -> np.ndarray:
        """An integer in `first .. first + count` for each item of `graph`."""
        return first + (self.uniform(purpose, graph) * count).astype(np.int64)
