"""The paper's view of a graph."""

from typing import NamedTuple

import numpy as np
from torch import Tensor, from_numpy

from sgqa.batches.padding import PaddedSizes, pad_indices, round_to_power_of_two
from sgqa.batches.tokens import Sequences, unique_below
from sgqa.data.draws import scramble
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import Graphs, position


class Phrases(NamedTuple):
    """Each node and edge is a phrase, and each distinct one occurs once."""

    sequences: Sequences  # node phrases, then edge phrases, then the B questions
    sizes: tuple[int, int, int]  # how many of each
    node: Tensor  # [N] which node phrase
    edge: Tensor  # [E] which edge phrase

    @classmethod
    def of(cls, encoder: Encoder, questions: Questions, graphs: Graphs) -> Phrases:
        words, lengths = questions.words, questions.lengths
        # Nodes with the same name and attributes have the same 64-bit hash, and share a phrase.
        key = scramble(graphs.name)
        ordinal = position(graphs.attribute_node) + 1
        np.add.at(key, graphs.attribute_node, scramble(graphs.attribute + (ordinal << 32)))
        keys, node = np.unique(key, return_inverse=True)
        example = np.empty(len(keys), np.int64)
        example[node] = np.arange(len(node))
        own = example[node[graphs.attribute_node]] == graphs.attribute_node
        relations, edge = unique_below(graphs.relation, len(encoder.labels))

        label = np.concatenate([graphs.name[example], relations, graphs.attribute[own]])
        phrase = np.concatenate([np.arange(len(keys) + len(relations)), node[graphs.attribute_node[own]]])
        order = np.argsort(phrase, kind="stable")
        padded = encoder.label_words.take(label[order], 0)
        row, column = np.nonzero(padded)
        sequences = Sequences.of(
            encoder,
            np.concatenate([padded[row, column], words]),
            np.concatenate([np.bincount(phrase[order[row]]), lengths]),
        )
        return cls(sequences, (len(keys), len(relations), len(lengths)), from_numpy(node), from_numpy(edge))

    def pad(self, sizes: PaddedSizes) -> Phrases:
        example_count = sizes.example_ids.stop
        first_step_size = round_to_power_of_two(len(self.sequences.last), 512)
        sequences = self.sequences.pad(min(round_to_power_of_two(example_count, 1), first_step_size), first_step_size)
        counts = first_step_size, round_to_power_of_two(self.sizes[1], 256), example_count
        parts = np.split(sequences.last.numpy(), np.cumsum(self.sizes[:2]))
        last = [pad_indices(from_numpy(part), n, range(first_step_size)).numpy() for part, n in zip(parts, counts)]
        return Phrases(
            sequences._replace(last=from_numpy(np.concatenate(last))),
            counts,
            pad_indices(self.node, sizes.node_ids.stop, range(counts[0])),
            pad_indices(self.edge, sizes.edge_count, range(counts[1])),
        )
