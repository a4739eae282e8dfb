"""How much of each training graph comes from the generator, epoch by epoch."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import numpy as np

from sgqa.data.cache import cached
from sgqa.data.draws import Draws, scramble
from sgqa.data.packed import EDGE_FIELDS, Graphs, pack_whole, rank, starts, unpack
from sgqa.data.stores import GraphStore
from sgqa.errors import InputError
from sgqa.graph import SceneGraph
from sgqa.text import Table

Kind = Literal["gt", "noisy", "gt_then_noisy", "mixed", "probabilistic", "complete"]


@dataclass(frozen=True)
class Curriculum:
    kind: Kind = "gt"
    clean_epochs: int = 2
    epochs: int = 15

    def __post_init__(self) -> None:
        if self.kind in ("gt_then_noisy", "probabilistic", "complete") and not 0 <= self.clean_epochs < self.epochs:
            raise InputError(
                f"the {self.kind} curriculum would never reach generated graphs; set --trainer.max_epochs"
                f" ({self.epochs}) above --data.clean_epochs ({self.clean_epochs})"
            )

    def rates(self, epoch: int) -> tuple[float, float]:
        """The probability that a graph is altered, and the proportion of it that is. Epochs count from 0."""
        ramp = min(1, max(0, epoch + 1 - self.clean_epochs) / max(1, self.epochs - self.clean_epochs))
        return {
            "gt": (0.0, 0.0),
            "noisy": (1.0, 1.0),
            "gt_then_noisy": (float(ramp > 0), 1.0),
            "mixed": (0.5, 1.0),
            "probabilistic": (ramp, ramp),
            "complete": (ramp, 1.0),
        }[self.kind]


def match(true: Graphs, generated: Graphs) -> np.ndarray:
    """[N] each true node's partner, by position in its generated graph, or -1 if none is left.

    The match is one to one: by box overlap, then by name, then by chance.
    """
    from scipy.optimize import linear_sum_assignment

    partner = np.full(len(true.name), -1)
    ends = [np.cumsum(graphs.count(graphs.node_graph)).tolist() for graphs in (true, generated)]
    for a, b in zip(*(map(slice, [0, *end], end) for end in ends)):
        overlap = np.nan_to_num(iou(true.box[a], generated.box[b]))
        chance = scramble(np.arange(overlap.size)).reshape(overlap.shape) / 2.0**64
        same_name = true.name[a, None] == generated.name[b]
        rows, columns = linear_sum_assignment(100 * overlap * (overlap >= 0.5) + same_name + chance / 1e4, True)
        partner[a][rows] = columns
    return partner


def iou(a: np.ndarray, b: np.ndarray) -> np.ndarray:
    """[len(a), len(b)] intersection over union of boxes given by their corners."""
    both = (np.minimum(a[:, None, 2:], b[:, 2:]) - np.maximum(a[:, None, :2], b[:, :2])).clip(0).prod(2)
    either = (a[:, None, 2:] - a[:, None, :2]).prod(2) + (b[:, 2:] - b[:, :2]).prod(1) - both
    return both / np.maximum(either, 1e-12)


def stored_match(true: GraphStore, generated: GraphStore) -> np.ndarray:
    """`match` for every node of `true`, computed once."""

    def write(path: Path) -> None:
        labels = Table()
        read, rows = generated.reader(labels), generated.rows(true.images)
        np.save(path, np.concatenate([match(g, read(rows[own])) for own, g in true.in_pieces(labels)]))

    return np.load(cached(true.folder.parent, "match.npy", [true.folder.name, generated.folder.name], write))


def swap_components(
    true: Graphs, generated: Graphs, partner: np.ndarray, proportion: np.ndarray, draws: Draws
) -> tuple[Graphs, np.ndarray]:
    """Exchange `proportion` [G] of each graph's nodes and edges. Also returns the share really exchanged.

    A swapped node becomes its partner and keeps its edges. Generated edges come in through the match,
    and bring any endpoint that has no partner with them.
    """
    nodes, edges = true.count(true.node_graph), true.count(true.edge_graph)

    def pick(purpose: str, graph: np.ndarray, total: np.ndarray) -> np.ndarray:
        return rank(graph, draws.uniform(purpose, graph)) < np.floor(proportion * total + 0.5)[graph]

    matched = np.flatnonzero((partner >= 0) & (proportion > 0)[true.node_graph])
    partners = partner[matched] + starts(generated.count(generated.node_graph))[true.node_graph[matched]]
    swap = pick("nodes", true.node_graph[matched], nodes)
    removed = pick("true edges", true.edge_graph, edges)
    old = true.keep_edges(~removed)
    new = generated.keep_edges(pick("generated edges", generated.edge_graph, edges))

    stays, comes = np.ones(len(true.name), bool), np.zeros(len(generated.name), bool)
    stays[matched[swap]] = False
    comes[new.source] = comes[new.receiver] = True
    comes[partners] = swap
    # Where each node of either graph ends up: itself if it is kept, else its partner.
    true_place, generated_place = np.cumsum(stays) - 1, stays.sum() + np.cumsum(comes) - 1
    true_place[matched[swap]] = generated_place[partners[swap]]
    generated_place[partners[~swap]] = true_place[matched[~swap]]
    links = {field: np.concatenate([getattr(old, field), getattr(new, field)]) for field in EDGE_FIELDS}
    for end in ("source", "receiver"):
        links[end] = np.concatenate([true_place[getattr(old, end)], generated_place[getattr(new, end)]])

    kept, added = (g.keep_edges(np.arange(0)).keep_nodes(mask) for g, mask in ((true, stays), (generated, comes)))
    changed = true.count(true.node_graph[~stays]) + true.count(true.edge_graph[removed])
    return kept.merge(added, **links), changed / np.maximum(nodes + edges, 1)


def swap(true: SceneGraph, generated: SceneGraph, proportion: float, seed: int = 0) -> SceneGraph:
    """What the probabilistic curriculum makes of one graph when it alters it."""
    labels = Table()
    a, b = pack_whole([true], labels), pack_whole([generated], labels)
    return unpack(swap_components(a, b, match(a, b), np.array([proportion]), Draws.of(seed, 0, np.arange(1)))[0])[0]
