"""Filters, corruption and ablations: small callables that return a new graph."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from typing import Any, ClassVar

import numpy as np

from sgqa.data.draws import Draws
from sgqa.data.packed import Graphs, pack_whole, position, rank, starts, unpack
from sgqa.data.sizes import MOST_NEIGHBOURS
from sgqa.errors import InputError
from sgqa.graph import LEFT_OF, RIGHT_OF, SceneGraph
from sgqa.text import UNKNOWN, Table, spans


class Transform:
    """Subclass as a dataclass of plain settings, and write `apply`."""

    adds: ClassVar[tuple[str, ...]] = ()  # labels of its own, which the vocabulary must have

    def fit(self, sample: Graphs) -> None:
        """Learn from a sample of the training graphs, if the transform needs to."""

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        raise NotImplementedError

    def __call__(self, graph: SceneGraph, seed: int = 0) -> SceneGraph:
        packed = pack_whole([graph], Table())
        return unpack(self.apply(packed, Draws.of(seed, 0, np.arange(1))), [graph])[0]

    def _require_shares(self, *names: str) -> None:
        for name in names:
            if not 0 <= getattr(self, name) <= 1:
                raise InputError(f"{type(self).__name__}: {name} is {getattr(self, name)}; give a number from 0 to 1")


def apply_all(transforms: Sequence[Transform], graphs: Graphs, draws: Draws | None = None) -> Graphs:
    draws = draws or Draws.of(0, 0, np.zeros(len(graphs)))
    for i, transform in enumerate(transforms):
        graphs = transform.apply(graphs, draws.fork(str(i)))
    return graphs


def describe(transforms: Sequence[Transform]) -> list[list[Any]]:
    """Names and settings, in a form that a checkpoint can hold."""
    return [[type(t).__name__, asdict(t)] for t in transforms]  # type: ignore[call-overload]


def restore(described: list[list[Any]]) -> list[Transform]:
    return [subclass_named(Transform, name)(**settings) for name, settings in described]


def subclass_named[T](base: type[T], name: str) -> type[T]:
    """Find a class that a checkpoint names. Nothing is imported, so a checkpoint cannot run code."""

    def family(cls: type[T]) -> Iterator[type[T]]:
        for child in reversed(cls.__subclasses__()):  # the latest definition wins, as in a notebook
            yield child
            yield from family(child)

    for cls in family(base):
        if cls.__name__ == name:
            return cls
    raise InputError(f"sgqa does not define {name}; import its module first, or for a model add --model MODULE.{name}")


@dataclass
class TopK(Transform):
    """Keep the most confident objects, then attributes per object and relations. Unscored ones all stay."""

    objects: int = 40
    attributes: int = 3
    relations: int = 80

    def __post_init__(self) -> None:
        if min(self.objects, self.attributes, self.relations) < 0:
            raise InputError(f"{self}: counts cannot be negative")

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        def best(group: np.ndarray, score: np.ndarray, k: int) -> np.ndarray:
            return (rank(group, 1 - np.nan_to_num(score).astype(float)) < k) | np.isnan(score)

        graphs = graphs.keep_nodes(best(graphs.node_graph, graphs.node_score, self.objects))
        graphs = graphs.keep_attributes(best(graphs.attribute_node, graphs.attribute_score, self.attributes))
        return graphs.keep_edges(best(graphs.edge_graph, graphs.edge_score, self.relations))


@dataclass
class Threshold(Transform):
    """Keep what scores strictly above these. The defaults suit the paper's generator only."""

    objects: float = 0.1
    attributes: float = 0.9
    relations: float = 0.8

    def __post_init__(self) -> None:
        self._require_shares("objects", "attributes", "relations")

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        graphs = graphs.keep_nodes(~(graphs.node_score <= np.float32(self.objects)))
        graphs = graphs.keep_attributes(~(graphs.attribute_score <= np.float32(self.attributes)))
        return graphs.keep_edges(~(graphs.edge_score <= np.float32(self.relations)))


@dataclass
class RemoveAttributes(Transform):
    """Leave each object with only its name."""

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        return graphs.keep_attributes(np.arange(0))


@dataclass
class RemoveRelations(Transform):
    """Give every edge the same name, or delete the edges."""

    adds = ("related to",)
    delete_edges: bool = False

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        if self.delete_edges:
            return graphs.keep_edges(np.arange(0))
        return replace(graphs, relation=np.full_like(graphs.relation, graphs.labels[self.adds[0]]))


@dataclass
class RemoveBoxes(Transform):
    """Remove all the boxes of a graph, with this probability."""

    probability: float = 1.0

    def __post_init__(self) -> None:
        self._require_shares("probability")

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        removed = (draws.uniform("boxes") < self.probability)[graphs.node_graph]
        return replace(graphs, box=np.where(removed[:, None], np.float32("nan"), graphs.box))


@dataclass
class LeftRight(Transform):
    """Add the left and right edges that the boxes imply.

    As in GQA's graphs, two objects are related when they are side by side: they share some height, and the gap
    between them, as a share of the image's width, lies between `min_gap` and `max_gap`. In a crowd only the nearest
    are. A stated edge wins over the boxes. A graph that lists these edges as GQA does, each both ways, for several
    pairs and over a third as many as the boxes imply, is taken to list them all.
    """

    adds = LEFT_OF, RIGHT_OF
    min_gap: float = -0.03
    max_gap: float = 0.25

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        names, count, graph = (graphs.labels[LEFT_OF], graphs.labels[RIGHT_OF]), len(graphs.name), graphs.node_graph
        # A pair is numbered by its left node, then its right one.
        left = (graphs.source * count + graphs.receiver)[graphs.relation == names[0]]
        right = (graphs.receiver * count + graphs.source)[graphs.relation == names[1]]
        stated, one_way = np.union1d(left, right), np.setxor1d(left, right)
        a, b = self._side_by_side(graphs)
        whole = 3 * graphs.count(graph[stated // count]) > np.maximum(graphs.count(graph[a]), 3)
        whole[graph[one_way // count]] = False
        is_derived = ~whole.take(graph.take(a))
        a, b = a[is_derived], b[is_derived]
        new = [~np.isin(a * count + b, own) & ~np.isin(b * count + a, stated) for own in (left, right)]
        return graphs.add(
            source=np.concatenate([a[new[0]], b[new[1]]]),
            receiver=np.concatenate([b[new[0]], a[new[1]]]),
            relation=np.repeat(names, np.sum(new, 1)),
            edge_score=np.full(np.count_nonzero(new), np.nan, np.float32),
        )

    def _side_by_side(self, graphs: Graphs) -> tuple[np.ndarray, np.ndarray]:
        """The left and the right node of each pair. A sweep from left to right keeps the work linear in the nodes."""
        left, top, right, bottom = np.ascontiguousarray(graphs.box.T)
        boxed, line = np.flatnonzero(~np.isnan(left)), 8.0 * graphs.node_graph  # all the graphs end to end
        order = boxed[np.argsort((line + left.clip(-2, 3))[boxed], kind="stable")]
        first, end = (
            np.searchsorted((line + left.clip(-2, 3))[order], (line + (right + gap).clip(-2, 3))[boxed] + slack)
            for gap, slack in ((self.min_gap, -1e-6), (self.max_gap, 1e-6))
        )
        candidates = (end - first).clip(0, 8 * MOST_NEIGHBOURS)
        a, b = np.repeat(boxed, candidates), order[spans(first, candidates)]
        gap = left[b] - right[a]
        beside = (top[a] < bottom[b]) & (top[b] < bottom[a]) & (left[a] < left[b]) & (right[a] < right[b])
        beside &= (gap >= self.min_gap) & (gap <= self.max_gap)
        nearest = position(a[beside]) < MOST_NEIGHBOURS
        return a[beside][nearest], b[beside][nearest]


@dataclass
class ReadingOrder(Transform):
    """For passages: say left and right by the order of the objects, instead of by nine tenths of the edges."""

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        sideways = np.isin(graphs.relation, [graphs.labels[LEFT_OF], graphs.labels[RIGHT_OF]])
        boxed = ~np.isnan(graphs.box[graphs.source, 0])
        order = np.lexsort([graphs.box[:, 0] + graphs.box[:, 2], graphs.node_graph])
        return graphs.keep_edges(~(sideways & boxed)).reorder(order)


@dataclass
class Corrupt(Transform):
    """Damage each node and edge with probability `level`, by one applicable operation drawn evenly.

    A node trades labels with another, or its name or its attributes become unknown. An edge trades its
    receiver or its relation with another. Trades are among the components drawn for that operation.
    """

    level: float = 0.2

    def __post_init__(self) -> None:
        self._require_shares("level")

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        def operations(purpose: str, graph: np.ndarray, count: np.ndarray | int) -> np.ndarray:
            hit = draws.uniform(purpose, graph) < self.level
            return np.where(hit, draws.choice(f"{purpose} operation", graph, 0, count), -1)

        def trade(purpose: str, graph: np.ndarray, mask: np.ndarray) -> np.ndarray:
            """A permutation that passes the masked items one step round a random circle in each graph."""
            items = np.flatnonzero(mask)
            group = graph[items]
            place, counts = rank(group, draws.uniform(purpose, group)), graphs.count(group)
            circle = np.empty_like(items)
            circle[starts(counts)[group] + place] = items
            result = np.arange(len(graph))
            result[items] = circle[starts(counts)[group] + (place + 1) % counts[group]]
            return result

        described = np.bincount(graphs.attribute_node, minlength=len(graphs.name)) > 0
        node = operations("node", graphs.node_graph, 2 + described)
        edge = operations("edge", graphs.edge_graph, 2)
        donor = trade("labels", graphs.node_graph, node == 0)
        unknown = graphs.labels[UNKNOWN]
        graphs = replace(
            graphs,
            name=np.where(node == 1, unknown, graphs.name[donor]),
            attribute=np.where(node[graphs.attribute_node] == 2, unknown, graphs.attribute),
            attribute_node=np.argsort(donor)[graphs.attribute_node],
            receiver=graphs.receiver[trade("receivers", graphs.edge_graph, edge == 0)],
            relation=graphs.relation[trade("relations", graphs.edge_graph, edge == 1)],
        )
        return graphs.keep_attributes(np.argsort(graphs.attribute_node, kind="stable"))
