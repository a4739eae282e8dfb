"""BiDAF's view of a graph."""

from typing import NamedTuple

import numpy as np
from torch import Tensor, from_numpy

from sgqa.batches.tokens import unique_below
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import Graphs, position


class Passages(NamedTuple):
    """Each graph as a text of up to P words. The batch has W distinct words, the first padding."""

    text: tuple[str, ...]  # [W]
    words: Tensor  # [W] vocabulary ids
    characters: Tensor  # [W, C] 0 where padded
    passage: Tensor  # [B, P] which distinct word; 0 where padded
    question: Tensor  # [B, T] likewise
    node: Tensor  # [B, P] the node whose sentence has the word
    nodes: int  # N

    @classmethod
    def of(cls, encoder: Encoder, questions: Questions, graphs: Graphs) -> Passages:
        """A sentence per node: its attributes, its name, then each relation with its receiver's name."""
        stop, asked = encoder.labels["."], questions.padded
        nodes = np.arange(len(graphs.name))
        edges = np.stack([graphs.relation, graphs.name[graphs.receiver]], 1)
        label = np.concatenate([graphs.attribute, graphs.name, edges.ravel(), np.full_like(nodes, stop)])
        node = np.concatenate([graphs.attribute_node, nodes, graphs.source.repeat(2), nodes])
        order = np.argsort(node, kind="stable")
        padded = encoder.label_words[label[order]]
        row, column = np.nonzero(padded)
        node = node[order[row]]
        owner = graphs.node_graph[node]
        place = position(owner)
        passage = np.zeros((2, len(graphs), place.max(initial=0) + 1), np.int64)
        passage[:, owner, place] = padded[row, column], node
        distinct, word = unique_below(np.concatenate([[0], passage[0].ravel(), asked.ravel()]), len(encoder.words))
        text = tuple(encoder.word_texts[i] for i in distinct.tolist())
        # Code points past Latin-1 share numbers, and a word's first 16 characters stand for it.
        characters = np.array(["", *text[1:]], "U16").view(np.uint32).reshape(-1, 16).astype(np.int64)
        characters = np.where(characters > 0, 1 + characters % 255, 0)
        in_passage, in_question = np.split(word[1:], [passage[0].size])
        arrays = (
            encoder.word_ids[distinct],
            characters,
            in_passage.reshape(passage[0].shape),
            in_question.reshape(asked.shape),
        )
        return cls(text, *map(from_numpy, (*arrays, passage[1])), len(nodes))  # type: ignore[call-arg, arg-type]
