"""Graphs made ready for questions: packed into arrays, with their labels indexed by meaning."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from copy import copy
from functools import cached_property
from typing import Any

import numpy as np

from sgqa.data.packed import Graphs, pack, starts
from sgqa.errors import InputError
from sgqa.exact.grounding.modality import states_absence
from sgqa.exact.grounding.normalization import drop_negated, find_denied_nodes, normalize_label
from sgqa.graph import SceneGraph
from sgqa.text import Table, spans

type Meaning = Callable[[str], Iterable[Hashable]]  # what a label may be taken for


class Collection:
    """Graphs by id. Build it once, and ask it any number of questions."""

    def __init__(
        self,
        graphs: Mapping[str, SceneGraph] | Graphs,
        ids: Sequence[str] | None = None,
        object_ids: Callable[[str], Sequence[str]] | None = None,
    ) -> None:
        """Packed graphs need their `ids`. Their objects are called "0", "1" and so on, in the order in which they
        were read, unless `object_ids` gives those of the graph with an id; it is called only for graphs that answer.
        """
        self.locations: set[str] = set()
        if isinstance(graphs, Graphs):
            if ids is None or len(ids) != len(graphs):
                raise InputError(f"there are {len(graphs)} packed graphs and {len(ids or ())} ids; give one for each")
            self.graphs, self.ids, self._object_ids = graphs, list(ids), object_ids
        else:
            scenes = dict(graphs) if isinstance(graphs, Mapping) else {"": graphs}
            for scene in scenes.values():
                if not isinstance(scene, SceneGraph) or not isinstance(graphs, Mapping):
                    raise InputError(f"a collection maps ids to SceneGraphs, and was given a {type(scene).__name__}")
            names = (f"graph {key!r}" if key != "" else "the graph" for key in scenes)
            checked = [SceneGraph.of(scene, name).whole(name) for scene, name in zip(scenes.values(), names)]
            self.graphs, self.ids = pack(checked, Table())[0], list(scenes)
            self.locations = {normalize_label(scene.location) for scene in checked if scene.location}
            self._object_ids = lambda key: list(scenes[key].objects)
        self.written = list(self.graphs.labels)
        self.labels = list(map(normalize_label, self.written))
        self.graphs = packed = drop_negated(self.graphs, self.labels)
        self.node_counts = packed.count(packed.node_graph)
        self.node_starts = starts(self.node_counts)
        self.node_weight, self.attribute_weight, self.edge_weight = (
            # The least weight still counts as present. A true graph's are all 1.
            np.fmax(np.fmin(scores, 1), 1e-6)
            for scores in (packed.node_score, packed.attribute_score, packed.edge_score)
        )
        # The object of "lacks" keeps its node, so that "What is the cart missing?" has an answer.
        self._weight_with_missing = self.node_weight
        if (is_missing := find_denied_nodes(packed, self.labels, states_absence)).any():
            self.node_weight = self.node_weight * ~is_missing
        self.used = {
            part: np.flatnonzero(np.bincount(getattr(packed, part))).tolist()
            for part in ("name", "attribute", "relation")
        }
        self._kept: dict[Hashable, Any] = {}

    def __len__(self) -> int:
        return len(self.ids)

    def include_missing_objects(self) -> Collection:
        """Return a view in which the objects of relations such as "lacks" have a nonzero `node_weight`."""
        if self.node_weight is self._weight_with_missing:
            return self
        view = copy(self)
        view.node_weight = self._weight_with_missing
        view._kept = {}
        return view

    def object_ids(self, graph: int, nodes: Iterable[int]) -> list[str]:
        known = self._object_ids(self.ids[graph]) if self._object_ids else None
        places = [(int(self.graphs.origin[node]), node - int(self.node_starts[graph])) for node in nodes]
        return [f"+{place}" if origin < 0 else known[origin] if known else str(origin) for origin, place in places]

    def nodes(self, graph: int) -> slice:
        return slice(self.node_starts[graph], self.node_starts[graph] + self.node_counts[graph])

    def names(self, nodes: Iterable[int]) -> list[str]:
        """Their distinct names."""
        return list(dict.fromkeys(self.labels[self.graphs.name[node]] for node in nodes))

    def attributes(self, node: int) -> list[str]:
        rows = slice(*self.graphs.attribute_node.searchsorted([node, node + 1]))
        return [self.labels[label] for label in self.graphs.attribute[rows]]

    def keep(self, key: Hashable, make: Callable[[], Any]) -> Any:
        """What `make` returns, worked out once for each `key`."""
        if key not in self._kept:
            self._kept[key] = make()
        return self._kept[key]

    def having(self, part: str, meanings: Meaning, wanted: Iterable[Hashable]) -> list[int]:
        """The labels, among those used as a "name", "attribute" or "relation", with one of the `wanted` meanings."""

        def build() -> dict[Hashable, list[int]]:
            index = defaultdict(list)
            for label in self.used[part]:
                for meaning in meanings(self.labels[label]):
                    index[meaning].append(label)
            return index

        index = self.keep((part, meanings), build)
        return [label for meaning in wanted for label in index.get(meaning, ())]

    def rows(self, part: str, labels: list[int]) -> np.ndarray:
        """The nodes, attributes or edges that have one of these labels."""
        if not labels:
            return np.zeros(0, np.int64)
        wanted = np.zeros(len(self.labels), bool)
        wanted[labels] = True
        return np.flatnonzero(wanted[getattr(self.graphs, part)])

    def count(self, weight: np.ndarray) -> np.ndarray:
        """[G] how many nodes of each graph have some `weight` [N]."""
        return self.graphs.count(self.graphs.node_graph[weight > 0])

    def any(self, weight: np.ndarray) -> np.ndarray:
        """[G] whether a node of each graph has some `weight` [N]."""
        return self.count(weight) > 0

    def bare(self, weight: np.ndarray) -> np.ndarray:
        """[N] whether no node of a node's graph has any `weight` [N]."""
        return self.spread(self.count(weight) == 0)

    def best(self, weight: np.ndarray) -> np.ndarray:
        """[G] the greatest `weight` [N] in each graph."""
        nodes = np.flatnonzero(weight)
        return greatest(self.graphs.node_graph[nodes], weight[nodes], len(self))

    def spread(self, values: np.ndarray) -> np.ndarray:
        """[N] each node's graph's value among `values` [G]."""
        return np.repeat(values, self.node_counts)

    def pairs(self, these: np.ndarray, those: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Positions in two ascending lists of nodes, for every two different nodes of one graph."""
        counts = self.graphs.count(self.graphs.node_graph[those])
        graph = self.graphs.node_graph[these]
        first, second = np.repeat(np.arange(len(these)), counts[graph]), spans(starts(counts)[graph], counts[graph])
        different = these[first] != those[second]
        return first[different], second[different]

    @cached_property
    def pixels(self) -> np.ndarray:
        """[4, N] each box's left, top, right and bottom."""
        return np.ascontiguousarray((self.graphs.box * np.tile(self.graphs.size, 2)[self.graphs.node_graph]).T)

    @cached_property
    def scored(self) -> np.ndarray:
        return self.graphs.scored


def greatest(group: np.ndarray, values: np.ndarray, groups: int, start: float = 0) -> np.ndarray:
    """[groups] the greatest of each group's values, and `start`."""
    result = np.full(groups, start, np.float32)
    np.maximum.at(result, group, values.astype(np.float32, copy=False))
    return result
