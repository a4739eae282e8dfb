"""Which nodes and edges there are."""

from typing import NamedTuple

import numpy as np
from torch import Tensor, from_numpy

from sgqa.batches.padding import PaddedSizes, pad_indices, pad_values
from sgqa.data.packed import Graphs


class Structure(NamedTuple):
    """All the batch's graphs as one disconnected graph."""

    node_graph: Tensor  # [N] example of each node, ascending
    edge_index: Tensor  # [2, E] source and receiver
    box: Tensor  # [N, 4] left, top, right, bottom in 0..1; NaN when absent

    @classmethod
    def of(cls, graphs: Graphs) -> Structure:
        return cls(*map(from_numpy, (graphs.node_graph, np.stack([graphs.source, graphs.receiver]), graphs.box)))

    def get_padded_sizes(self, question_mask: Tensor) -> PaddedSizes:
        example_count, word_count = question_mask.shape
        return PaddedSizes.from_counts(example_count, len(self.node_graph), self.edge_index.shape[1], word_count)

    def pad(self, sizes: PaddedSizes) -> Structure:
        node_graph = pad_indices(self.node_graph, sizes.node_ids.stop, sizes.example_ids)
        node_graph.numpy()[sizes.node_ids.start :].sort()
        edge_index = pad_indices(self.edge_index, sizes.edge_count, sizes.node_ids)
        return Structure(node_graph, edge_index, pad_values(self.box, sizes.node_ids.stop))
