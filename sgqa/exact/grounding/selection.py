"""Objects picked out in every graph of a collection at once, with the reasons why."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np


class Pairs(NamedTuple):
    """P pairs of nodes that stand in some relation."""

    near: np.ndarray  # [P] the node that is being described
    far: np.ndarray  # [P]
    edge: np.ndarray  # [P] the edge that says so; -1 if boxes or attributes do

    @classmethod
    def derived(cls, near: np.ndarray, far: np.ndarray) -> Pairs:
        return cls(near, far, np.full(len(near), -1))

    def where(self, rows: np.ndarray | slice) -> Pairs:
        return Pairs(self.near[rows], self.far[rows], self.edge[rows])

    def among(self, near: np.ndarray, far: np.ndarray) -> Pairs:
        """Those whose ends have some weight in `near` and `far` [N]."""
        return self.where((near[self.near] > 0) & (far[self.far] > 0))

    def turned(self) -> Pairs:
        return Pairs(self.far, self.near, self.edge)

    def plus(self, other: Pairs) -> Pairs:
        if not len(self.near) or not len(other.near):
            return self if len(self.near) else other
        return Pairs(*map(np.concatenate, zip(self, other)))


NO_PAIRS = Pairs(*[np.zeros(0, np.int64)] * 3)


@dataclass(frozen=True, eq=False)
class Link:
    pairs: Pairs
    other: Selection  # of the far nodes

    @cached_property
    def ordered(self) -> Pairs:
        return self.pairs.where(np.argsort(self.pairs.near, kind="stable"))


class Selection(NamedTuple):
    weight: np.ndarray  # [N] 0 for a node that is left out; else the least confidence that its place rests on
    links: tuple[Link, ...] = ()

    def keep(self, weight: np.ndarray, *links: Link) -> Selection:
        """Narrowed by a weight or a mask [N]."""
        return Selection(np.minimum(self.weight, weight), self.links + links)

    def __and__(self, other: Selection) -> Selection:
        return self.keep(other.weight, *(link for link in other.links if link not in self.links))

    def __or__(self, other: Selection) -> Selection:
        return Selection(np.maximum(self.weight, other.weight), tuple(dict.fromkeys(self._own() + other._own())))

    def _own(self) -> tuple[Link, ...]:
        """The links of the chosen nodes alone, so that an alternative that failed is no evidence."""
        return tuple(Link(link.pairs.where(self.weight[link.pairs.near] > 0), link.other) for link in self.links)

    def chosen(self, nodes: slice) -> np.ndarray:
        """Those of one graph's `nodes` that are selected, the most confident first."""
        weight = self.weight[nodes]
        chosen = np.flatnonzero(weight)
        return chosen[np.argsort(-weight[chosen], kind="stable")] + nodes.start

    def evidence(self, chosen: np.ndarray) -> tuple[list[int], list[int]]:
        """These nodes of one graph, then the nodes that their selection rests on; and the edges that it does."""
        nodes, edges = chosen.tolist(), []
        for link in self.links if nodes else ():
            pairs = link.ordered.where(slice(*link.ordered.near.searchsorted([chosen.min(), chosen.max() + 1])))
            wanted = np.zeros(chosen.max() + 1 - chosen.min(), bool)
            wanted[chosen - chosen.min()] = True
            pairs = pairs.where(wanted[pairs.near - chosen.min()])
            further = link.other.evidence(np.array(sorted(set(pairs.far.tolist())), np.int64))
            nodes += further[0]
            edges += pairs.edge[pairs.edge >= 0].tolist() + further[1]
        return nodes, edges
