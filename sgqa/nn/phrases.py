"""The starting vectors of nodes, edges and the global: word vectors through a BiLSTM."""

from typing import NamedTuple

from torch import Tensor, nn

from sgqa.batches.phrases import Phrases
from sgqa.nn.lstm import BiLSTM


class Start(NamedTuple):
    """What a graph encoder starts from. Nodes and edges with the same labels may share a vector."""

    node_phrases: Tensor  # [distinct, d]
    edge_phrases: Tensor  # [distinct, d]
    u: Tensor  # [B, d] the question
    node: Tensor  # [N] which node phrase
    edge: Tensor  # [E] which edge phrase
    edge_weight: Tensor  # [E] how sure the edge is, for a model that reads confidences; else 1

    @property
    def x(self) -> Tensor:
        """[N, d]"""
        return self.node_phrases.index_select(0, self.node)

    @property
    def edge_attr(self) -> Tensor:
        """[E, d]"""
        return self.edge_phrases.index_select(0, self.edge)


class PhraseEncoder(nn.Module):
    def __init__(self, words: int, word_width: int, width: int, fused: bool = False) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, word_width)
        self.lstm = BiLSTM(word_width, width, fused)

    def forward(self, phrases: Phrases) -> Start:
        sequences = phrases.sequences
        _, final = self.lstm(self.embedding(sequences.words), sequences.word[sequences.token], sequences)
        nodes, edges, u = final.split(phrases.sizes)
        return Start(nodes, edges, u, phrases.node, phrases.edge, u.new_ones(len(phrases.edge)))
