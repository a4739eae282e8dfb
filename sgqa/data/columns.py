"""Graphs arranged so that any of them can be picked out quickly."""

import numpy as np

from sgqa.data.cache import Store
from sgqa.data.packed import ATTRIBUTE_FIELDS, EDGE_FIELDS, NODE_FIELDS, Graphs, starts
from sgqa.text import Table, spans

_GROUPS = NODE_FIELDS[1:], ATTRIBUTE_FIELDS, EDGE_FIELDS
_LINKS = {"attribute_node": 1, "source": 2, "receiver": 2}  # fields that hold nodes, and their group


def to_columns(graphs: Graphs) -> dict[str, np.ndarray]:
    """Counts instead of graph numbers, and nodes numbered within their graph."""
    owners = graphs.node_graph, graphs.attribute_graph, graphs.edge_graph
    counts = np.stack([graphs.count(owner) for owner in owners], 1)
    columns = {field: getattr(graphs, field) for group in _GROUPS for field in group}
    for link, group in _LINKS.items():
        columns[link] = columns[link] - starts(counts[:, 0])[owners[group]]
    return {"counts": counts, "size": graphs.size, **columns}


class GraphReader:
    """Called with rows, gives their graphs. Rows -1 and one past the last both read an empty graph."""

    def __init__(self, columns: Store | dict[str, np.ndarray], labels: Table, label_ids: np.ndarray) -> None:
        """`label_ids` gives the number in `labels` of each label in `columns`."""
        self.columns, self.labels, self.label_ids = columns, labels, label_ids
        self.counts = np.vstack([columns["counts"], [[0, 0, 0]]])  # nodes, attributes, edges
        self.starts = np.cumsum(self.counts, 0) - self.counts
        self.size = np.vstack([columns["size"], np.full((1, 2), np.nan, np.float32)])

    def node_rows(self, rows: np.ndarray) -> np.ndarray:
        """Where the nodes of these graphs lie among all the nodes."""
        return spans(self.starts[rows, 0], self.counts[rows, 0])

    def __call__(self, rows: np.ndarray) -> Graphs:
        counts, fields = self.counts[rows].T, dict[str, np.ndarray]()
        for names, start, count in zip(_GROUPS, self.starts[rows].T, counts):
            places = spans(start, count)
            fields |= {name: self.columns[name].take(places, 0) for name in names}
        for link, group in _LINKS.items():
            fields[link] = fields[link] + np.repeat(starts(counts[0]), counts[group])
        graphs = Graphs(self.labels, self.size[rows], np.repeat(np.arange(len(rows)), counts[0]), **fields)
        return graphs.relabelled(self.label_ids)
