"""True graphs made to look like a detector's, for training a model that will meet one."""

from dataclasses import dataclass, replace

import numpy as np

from sgqa.data.draws import Draws
from sgqa.data.packed import NODE_FIELDS, Graphs, starts
from sgqa.data.transforms import Transform
from sgqa.questions.lexicon import Lexicon
from sgqa.text import Table, stem


class _Groups:
    """Items sorted by a key, for drawing one that has a given key."""

    def __init__(self, keys: np.ndarray) -> None:
        self.items = np.argsort(keys, kind="stable")
        self.keys = keys[self.items]

    def draw(self, keys: np.ndarray, uniform: np.ndarray) -> np.ndarray:
        """An item with each key; any item where none has it."""
        first, end = np.searchsorted(self.keys, keys), np.searchsorted(self.keys, keys, "right")
        first, end = np.where(first < end, first, 0), np.where(first < end, end, len(self.keys))
        return self.items[first + (uniform * (end - first)).astype(np.int64)]


class _Sample:
    """What is typical of the training graphs."""

    def __init__(self, graphs: Graphs, lexicon: Lexicon) -> None:
        self.graphs = graphs
        self.kin = Table().ids(lexicon.category(label) or stem(label) for label in graphs.labels)
        self.nodes_by_name, self.nodes_by_kin = _Groups(graphs.name), _Groups(self.kin[graphs.name])
        self.nodes_by_graph = _Groups(graphs.node_graph)
        self.attributes_by_name = _Groups(graphs.name[graphs.attribute_node])


@dataclass
class DetectorNoise(Transform):
    """Replace a graph, with `probability`, by what a detector might have made of its image.

    Objects are missed (small ones more often), duplicated, and mislabelled as another of their category.
    Spurious ones come from training graphs that share an object with this one. Each object gets `guesses`
    at an attribute, each its own or one typical of its name. Boxes move, and everything gets a score
    that tends to be lower when it is wrong. The defaults resemble the bottom-up-attention detector on GQA.
    """

    probability: float = 0.5
    missed: float = 0.35
    duplicated: float = 0.3
    mislabelled: float = 0.35
    spurious: float = 0.7  # per true object
    wrong_attributes: float = 0.5
    lost_relations: float = 1.0
    lexicon: str | None = None
    guesses: int = 1

    def __post_init__(self) -> None:
        self._require_shares(*list(self.__dataclass_fields__)[:-2])
        self._sample: _Sample | None = None

    def fit(self, sample: Graphs) -> None:
        self._sample = _Sample(sample, Lexicon.load(self.lexicon)) if len(sample.name) else None

    def apply(self, graphs: Graphs, draws: Draws) -> Graphs:
        chosen = ((draws.uniform("chosen") < self.probability) & ~graphs.scored)[graphs.node_graph]
        if not chosen.any():
            return graphs
        sample = self._sample
        if sample is None or sample.graphs.labels is not graphs.labels:  # used alone, outside a DataModule
            sample = _Sample(graphs, Lexicon.load(self.lexicon))
        return graphs.keep_nodes(~chosen).merge(self._detect(graphs.keep_nodes(chosen), sample, draws))

    def _detect(self, true: Graphs, sample: _Sample, draws: Draws) -> Graphs:
        def chance(purpose: str, graph: np.ndarray, probability: np.ndarray | float) -> np.ndarray:
            return draws.uniform(purpose, graph) < probability

        typical = sample.graphs
        side = np.nan_to_num(np.sqrt(np.abs((true.box[:, 2:] - true.box[:, :2]).prod(1))), nan=0.15)
        seeds = np.flatnonzero(chance("spurious", true.node_graph, self.spurious))
        seed_graph = true.node_graph[seeds]
        scene = typical.node_graph[sample.nodes_by_name.draw(true.name[seeds], draws.uniform("scene", seed_graph))]
        borrowed = sample.nodes_by_graph.draw(scene, draws.uniform("borrowed", seed_graph))
        borrowed_box = np.where(np.isnan(true.box[seeds]), np.float32("nan"), typical.box[borrowed])

        found = true.keep_nodes(~chance("missed", true.node_graph, self.missed * np.clip(1.6 - 4 * side, 0.5, 2)))
        found = found.keep_edges(~chance("relations", found.edge_graph, self.lost_relations))
        copies = found.keep_edges(np.arange(0)).keep_nodes(chance("duplicated", found.node_graph, self.duplicated))
        found = found.merge(replace(copies, origin=np.full_like(copies.origin, -1)))
        kin = sample.kin.take(found.name, mode="clip")
        other = typical.name[sample.nodes_by_kin.draw(kin, draws.uniform("other", found.node_graph))]
        name = np.where(chance("mislabelled", found.node_graph, self.mislabelled), other, found.name)
        # Until real scores are drawn below, a node's score says whether it is right.
        found = replace(found, name=name, node_score=(name == found.name).astype(np.float32))
        extra = (
            seed_graph,
            typical.name[borrowed],
            np.zeros(len(seeds), np.float32),
            borrowed_box,
            np.full_like(seeds, -1),
        )
        found = found.add(**dict(zip(NODE_FIELDS, extra)))

        graph = found.node_graph
        jitter = np.stack([draws.uniform(f"corner {i}", graph) - 0.5 for i in range(4)], 1)
        box = found.box + 0.3 * jitter * np.tile(found.box[:, 2:] - found.box[:, :2], 2)
        return replace(
            self._with_attributes(found, sample, draws),
            box=np.clip(box, 0, 1).astype(np.float32),
            node_score=_scores(draws.uniform("score", graph), found.node_score > 0, 0.15, 0.95),
            edge_score=_scores(draws.uniform("edge score", found.edge_graph), np.True_, 0.15, 0.95),
        )

    def _with_attributes(self, graphs: Graphs, sample: _Sample, draws: Draws) -> Graphs:
        node = np.repeat(np.arange(len(graphs.name)), self.guesses)
        graph, counts = graphs.node_graph[node], np.bincount(graphs.attribute_node, minlength=len(graphs.name))
        right = (counts[node] > 0) & (draws.uniform("attribute", graph) >= self.wrong_attributes)
        attribute = np.full(len(node), -1)
        if len(sample.graphs.attribute):
            drawn = sample.attributes_by_name.draw(graphs.name[node], draws.uniform("typical", graph))
            attribute = sample.graphs.attribute[drawn]
        attribute[right] = graphs.attribute[draws.choice("own", graph, starts(counts)[node], counts[node])[right]]
        score = _scores(draws.uniform("attribute score", graph), right, 0.04, 0.6)
        score = np.fmax(0.04, score / np.tile(np.arange(1, self.guesses + 1, dtype=np.float32), len(counts)) ** 0.7)
        _, first = np.unique(node * (len(graphs.labels) + 1) + attribute, return_index=True)
        graphs = replace(graphs, attribute_node=node, attribute=attribute, attribute_score=score)
        return graphs.keep_attributes(np.sort(first[attribute[first] >= 0]))


def _scores(uniform: np.ndarray, right: np.ndarray | np.bool_, low: float, high: float) -> np.ndarray:
    return (low + (high - low) * uniform ** np.where(right, 1.1, 2.2)).astype(np.float32)
