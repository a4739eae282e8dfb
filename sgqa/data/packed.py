"""Many graphs as flat arrays. Stores, transforms and batches all work on this form."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from sgqa.attributes import is_flag
from sgqa.graph import Object, Relation, SceneGraph
from sgqa.text import Table, normal

NODE_FIELDS = ("node_graph", "name", "node_score", "box", "origin")
ATTRIBUTE_FIELDS = ("attribute_node", "attribute", "attribute_score")
EDGE_FIELDS = ("source", "receiver", "relation", "edge_score")


@dataclass(frozen=True)
class Graphs:
    """G graphs with N nodes, A attributes and E edges in all. The arrays are never changed in place.

    Nodes and edges are in graph order and attributes in node order. Scores are NaN in true graphs.
    """

    labels: Table  # numbers the names, attributes and relations
    size: np.ndarray  # [G, 2] image width and height; NaN when unknown
    node_graph: np.ndarray  # [N]
    name: np.ndarray  # [N]
    node_score: np.ndarray  # [N]
    box: np.ndarray  # [N, 4] left, top, right, bottom as shares of the image; NaN when absent
    origin: np.ndarray  # [N] position in the graph as it was read; -1 for an added node
    attribute_node: np.ndarray  # [A]
    attribute: np.ndarray  # [A]
    attribute_score: np.ndarray  # [A]
    source: np.ndarray  # [E] nodes
    receiver: np.ndarray  # [E]
    relation: np.ndarray  # [E]
    edge_score: np.ndarray  # [E]

    def __len__(self) -> int:
        return len(self.size)

    @property
    def edge_graph(self) -> np.ndarray:
        return self.node_graph[self.source]

    @property
    def attribute_graph(self) -> np.ndarray:
        return self.node_graph[self.attribute_node]

    @property
    def scored(self) -> np.ndarray:
        """[G] whether the objects have scores, as a detector's do."""
        return self.count(self.node_graph[~np.isnan(self.node_score)]) > 0

    def relabelled(self, new: np.ndarray) -> Graphs:
        return replace(
            self, name=new.take(self.name), attribute=new.take(self.attribute), relation=new.take(self.relation)
        )

    def count(self, graph: np.ndarray) -> np.ndarray:
        """[G] how often each graph occurs in `graph`."""
        return np.bincount(graph, minlength=len(self))

    def object_ids(self, originals: Sequence[SceneGraph]) -> list[str]:
        """[N] each node's id in the graph that it was packed from. An added node is "+" and its place."""
        ids, nodes = [list(graph.objects) for graph in originals], (self.node_graph, self.origin)
        places = zip(*(column.tolist() for column in (*nodes, position(self.node_graph))))
        return [ids[g][origin] if origin >= 0 else f"+{place}" for g, origin, place in places]

    def _rows(self, fields: tuple[str, ...], rows: np.ndarray) -> dict[str, Any]:
        return {field: getattr(self, field)[rows] for field in fields}

    def keep_attributes(self, rows: np.ndarray) -> Graphs:
        return replace(self, **self._rows(ATTRIBUTE_FIELDS, rows))

    def drop_flags(self) -> Graphs:
        """Remove boolean properties, since a model would read the token "open" in "open=false" as an assertion."""
        labels = list(self.labels)
        flag_ids = [label_id for label_id in np.unique(self.attribute).tolist() if is_flag(labels[label_id])]
        return self.keep_attributes(~np.isin(self.attribute, flag_ids)) if flag_ids else self

    def keep_edges(self, rows: np.ndarray) -> Graphs:
        return replace(self, **self._rows(EDGE_FIELDS, rows))

    def keep_nodes(self, mask: np.ndarray) -> Graphs:
        """Drop the other nodes, with their attributes and edges."""
        kept = self.keep_attributes(mask[self.attribute_node])
        return kept.keep_edges(mask[self.source] & mask[self.receiver])._renumber(np.flatnonzero(mask))

    def reorder(self, order: np.ndarray) -> Graphs:
        """Put the nodes in `order`, which keeps each within its graph."""
        graphs = self._renumber(order)
        return graphs.keep_attributes(np.argsort(graphs.attribute_node, kind="stable"))

    def _renumber(self, order: np.ndarray) -> Graphs:
        new = np.empty(len(self.name), np.int64)
        new[order] = np.arange(len(order))
        links: dict[str, Any] = {f: new[getattr(self, f)] for f in ("attribute_node", "source", "receiver")}
        return replace(self, **self._rows(NODE_FIELDS, order), **links)

    def add(self, **fields: np.ndarray) -> Graphs:
        """Append nodes, attributes or edges, given field by field. New nodes are numbered from N."""
        joined: dict[str, Any] = {f: np.concatenate([getattr(self, f), new]) for f, new in fields.items()}
        graphs = replace(self, **joined)
        if "name" in fields:
            graphs = graphs._renumber(np.argsort(graphs.node_graph, kind="stable"))
        if "attribute" in fields:
            graphs = graphs.keep_attributes(np.argsort(graphs.attribute_node, kind="stable"))
        if "relation" in fields:
            graphs = graphs.keep_edges(np.argsort(graphs.edge_graph, kind="stable"))
        return graphs

    def merge(self, other: Graphs, **edges: np.ndarray) -> Graphs:
        """Put each of `other`'s graphs beside the graph in the same position here.

        `edges` stand in for `other`'s own, and number its nodes from N.
        """
        fields = {f: getattr(other, f) for f in NODE_FIELDS + ATTRIBUTE_FIELDS + EDGE_FIELDS}
        for link in ("attribute_node", "source", "receiver"):
            fields[link] = fields[link] + len(self.name)
        return replace(self, size=np.where(np.isnan(self.size), other.size, self.size)).add(**fields | edges)


def starts(counts: np.ndarray) -> np.ndarray:
    return np.cumsum(counts) - counts


def position(group: np.ndarray) -> np.ndarray:
    """Each item's place within its group. `group` is ascending."""
    return np.arange(len(group)) - starts(np.bincount(group))[group]


def rank(group: np.ndarray, key: np.ndarray) -> np.ndarray:
    """Each item's place within its group by ascending `key`, which lies in 0..1. Ties keep their order."""
    result = np.empty(len(group), np.int64)
    result[np.argsort(group * 2.0 + key, kind="stable")] = position(group)
    return result


def pack(graphs: Sequence[SceneGraph], labels: Table) -> tuple[Graphs, np.ndarray]:
    """Flatten graphs that have been checked. Also counts each one's edges to absent objects."""
    objects = [o for graph in graphs for o in graph.objects.values()]
    relations = [r for o in objects for r in o.relations]
    nodes = np.array([len(graph.objects) for graph in graphs], np.int64)
    node_graph = np.repeat(np.arange(len(graphs)), nodes)
    attributes = np.array([len(o.attributes) for o in objects], np.int64)
    source = np.repeat(np.arange(len(objects)), np.array([len(o.relations) for o in objects], np.int64))
    receiver: list[int] = []
    for graph, first in zip(graphs, starts(nodes).tolist()):
        find = dict(zip(graph.objects, range(first, first + len(graph.objects)))).get
        receiver += [find(r.object, -1) for o in graph.objects.values() for r in o.relations]

    size = np.array([(graph.width, graph.height) for graph in graphs], np.float32).reshape(-1, 2)
    box = np.stack([_floats([getattr(o, side) for o in objects]) for side in "xywh"], 1)
    box[:, 2:] += box[:, :2]
    attribute_score = np.full(attributes.sum(), np.nan, np.float32)
    scores = [o.attribute_scores for o in objects]
    if scores.count(None) < len(scores):
        given = np.array([len(s) if s is not None else -1 for s in scores])
        attribute_score[np.repeat(given >= 0, attributes)] = [score for s in scores if s for score in s]

    packed = Graphs(
        labels=labels,
        size=size,
        node_graph=node_graph,
        name=labels.ids([o.name for o in objects]),
        node_score=_floats([o.score for o in objects]),
        box=box / np.tile(size, 2)[node_graph],
        origin=position(node_graph),
        attribute_node=np.repeat(np.arange(len(objects)), attributes),
        attribute=labels.ids([a for o in objects for a in o.attributes]),
        attribute_score=attribute_score,
        source=source,
        receiver=np.array(receiver, np.int64),
        relation=labels.ids([r.name for r in relations]),
        edge_score=_floats([r.score for r in relations]),
    )
    dangling = packed.receiver < 0
    return packed.keep_edges(~dangling), packed.count(packed.edge_graph[dangling])


def _floats(values: list[float | None]) -> np.ndarray:
    if values and values[0] is None and values.count(None) == len(values):  # much quicker than converting
        return np.full(len(values), np.nan, np.float32)
    return np.array(values, np.float32)


def pack_whole(graphs: Sequence[SceneGraph], labels: Table) -> Graphs:
    """`pack` for graphs given one by one, each of which is checked first."""
    return pack_normal([SceneGraph.of(graph).whole() for graph in graphs], labels)


def pack_normal(graphs: Sequence[SceneGraph], labels: Table) -> Graphs:
    """`pack`, with the labels in normal form as a store's are."""
    packed, _ = pack(graphs, written := Table())
    return replace(packed.relabelled(labels.ids(map(normal, written))), labels=labels)


def unpack(graphs: Graphs, originals: Sequence[SceneGraph] | None = None) -> list[SceneGraph]:
    """The reverse of `pack`. Object ids, location and weather come from `originals` when given."""
    text = list(graphs.labels)
    originals = [SceneGraph.of(graph) for graph in originals or ()]
    keys = graphs.object_ids(originals) if originals else list(map(str, position(graphs.node_graph)))
    corners = graphs.box.astype(float) * np.tile(graphs.size, 2)[graphs.node_graph]
    boxes = _numbers(np.hstack([corners[:, :2], corners[:, 2:] - corners[:, :2]]), 2)
    objects = [
        Object(text[name], (), (), *box, score=score)  # type: ignore[misc]
        for name, box, score in zip(graphs.name.tolist(), boxes, _numbers(graphs.node_score))
    ]
    scores = _numbers(graphs.attribute_score)
    for node, label, score in zip(graphs.attribute_node.tolist(), graphs.attribute.tolist(), scores):
        o = objects[node]
        if score is not None or o.attribute_scores:
            known = o.attribute_scores or (1.0,) * len(o.attributes)
            o.attribute_scores = (*known, 1.0 if score is None else score)
        o.attributes += (text[label],)
    edges = zip(graphs.source.tolist(), graphs.relation.tolist(), graphs.receiver.tolist())
    for (source, label, receiver), score in zip(edges, _numbers(graphs.edge_score)):
        objects[source].relations += (Relation(text[label], keys[receiver], score),)
    result = [SceneGraph({}, *size) for size in _numbers(graphs.size)]
    for g, key, o in zip(graphs.node_graph.tolist(), keys, objects):
        result[g].objects[key] = o
    for graph, original in zip(result, originals):
        graph.location, graph.weather = original.location, original.weather
    return result


def _numbers(array: np.ndarray, decimals: int = 6) -> list[Any]:
    """Python numbers without float32's trailing digits, and None for NaN."""
    return np.where(np.isnan(array), np.array(None), array.astype(float).round(decimals)).tolist()
