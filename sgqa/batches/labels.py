"""The grounded model's view of a graph."""

from typing import NamedTuple

import numpy as np
from torch import Tensor, from_numpy

from sgqa.batches.padding import PaddedSizes, pad_indices, pad_values, round_to_multiple, round_to_power_of_two
from sgqa.batches.tokens import unique_below
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import Graphs, position
from sgqa.text import UNKNOWN


class Labels(NamedTuple):
    """L distinct labels of up to K words, and up to M *mentions* of them per example."""

    words: Tensor  # [L, K] vocabulary ids
    stems: Tensor  # [L, K] equal for equal words, known to the vocabulary or not; 0 where padded
    question_stems: Tensor  # [B, T] likewise; -1 where padded
    column: Tensor  # [L] output column: the label's answer id, or past the answers if it is in `unseen`
    unseen: tuple[str, ...]
    mention: Tensor  # [B, M] label of each mention
    strength: Tensor  # [B, M, 3] best score of the mention as a name, attribute and relation; else 0
    name: Tensor  # [N] mention, into B * M
    attribute: Tensor  # [A] likewise
    relations: Tensor  # likewise, for each distinct mention of a relation
    relation: Tensor  # [E] which of `relations`
    attribute_node: Tensor  # [A]
    node_score: Tensor  # [N] confidence; 1 in true graphs
    attribute_score: Tensor  # [A]
    edge_score: Tensor  # [E]

    @classmethod
    def of(cls, encoder: Encoder, questions: Questions, graphs: Graphs) -> Labels:
        kinds = graphs.name, graphs.attribute, graphs.relation
        scores = [np.nan_to_num(s, nan=1) for s in (graphs.node_score, graphs.attribute_score, graphs.edge_score)]
        # The extra label pads `mention`, and keeps every tensor non-empty when there are no nodes.
        labels, label = unique_below(np.concatenate([*kinds, [encoder.labels[UNKNOWN]]]), len(encoder.labels))
        owner = np.concatenate([graphs.node_graph, graphs.attribute_graph, graphs.edge_graph])
        pairs, pair = unique_below(owner * len(labels) + label[:-1], len(graphs) * len(labels))
        pair_graph, pair_label = np.divmod(pairs, len(labels))
        place = position(pair_graph)
        mention = np.full((len(graphs), place.max(initial=0) + 1), label[-1])
        mention[pair_graph, place] = pair_label
        items = np.split((pair_graph * mention.shape[1] + place)[pair], np.cumsum([len(k) for k in kinds[:2]]))
        strength = np.zeros((3, mention.size), np.float32)
        for best, item, score in zip(strength, items, scores):
            np.maximum.at(best, item, np.maximum(score, np.float32(1e-3)))

        relations, relation = unique_below(items[2], mention.size)
        words = encoder.label_words[labels]
        words = words[:, : np.count_nonzero(words.any(0))]
        column = encoder.label_answers[labels]
        unseen = np.flatnonzero(column < 0)
        column[unseen] = len(encoder.vocab.answers) + np.arange(len(unseen))
        return cls(
            words=from_numpy(encoder.word_ids[words]),
            stems=from_numpy(encoder.stems[words]),
            question_stems=from_numpy(np.where(questions.mask, encoder.stems[questions.padded], -1)),
            column=from_numpy(column),
            unseen=tuple(encoder.label_texts[i] for i in labels[unseen].tolist()),
            mention=from_numpy(mention),
            strength=from_numpy(strength.T.reshape(*mention.shape, 3).copy()),
            name=from_numpy(items[0]),
            attribute=from_numpy(items[1]),
            relations=from_numpy(relations),
            relation=from_numpy(relation),
            attribute_node=from_numpy(graphs.attribute_node),
            node_score=from_numpy(scores[0]),
            attribute_score=from_numpy(scores[1]),
            edge_score=from_numpy(scores[2]),
        )

    def pad(self, sizes: PaddedSizes) -> Labels:
        """Padding mentions refer to label 0, the unknown label, and have no strength. `unseen` loses its texts."""
        label_count, label_length = (
            round_to_power_of_two(len(self.words), 256),
            round_to_multiple(self.words.shape[1], 4),
        )
        shape = sizes.example_ids.stop, max(32, round_to_multiple(self.mention.shape[1], 32))
        node_count, attribute_count = sizes.node_ids.stop, round_to_power_of_two(len(self.attribute), 1024)
        relation_count = round_to_power_of_two(len(self.relations) + 1, 1024)
        padding_mentions = range(sizes.example_ids.start * shape[1], shape[0] * shape[1])

        def pad_mentions(mentions: Tensor, length: int) -> Tensor:
            example, index = np.divmod(mentions.numpy(), self.mention.shape[1])
            return pad_indices(from_numpy(example * shape[1] + index), length, padding_mentions)

        return Labels(
            words=pad_values(self.words, label_count, label_length),
            stems=pad_values(self.stems, label_count, label_length),
            question_stems=pad_values(self.question_stems, shape[0], sizes.word_count, fill=-1),
            column=pad_indices(self.column, label_count, range(label_count)),
            unseen=("",) * label_count,
            mention=pad_values(self.mention, *shape),
            strength=pad_values(self.strength, *shape),
            name=pad_mentions(self.name, node_count),
            attribute=pad_mentions(self.attribute, attribute_count),
            relations=pad_mentions(self.relations, relation_count),
            relation=pad_indices(self.relation, sizes.edge_count, range(len(self.relations), relation_count)),
            attribute_node=pad_indices(self.attribute_node, attribute_count, sizes.node_ids),
            node_score=pad_values(self.node_score, node_count, fill=1),
            attribute_score=pad_values(self.attribute_score, attribute_count, fill=1),
            edge_score=pad_values(self.edge_score, sizes.edge_count, fill=1),
        )
