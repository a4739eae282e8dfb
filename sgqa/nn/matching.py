"""Matching between a question's words and its graph's labels, and the vectors that come of it."""

import math
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from torch_geometric.utils import scatter

from sgqa.batches.labels import Labels
from sgqa.batches.structure import Structure
from sgqa.batches.tokens import Tokens
from sgqa.nn.phrases import Start

_NO_LABEL = 30 * math.exp(-10)  # a word's affinity to a graph that has nothing like it


class Matches(NamedTuple):
    """How each of an example's M mentions compares with each of its T words."""

    similar: Tensor  # [B, M, T] cosine of their vectors; 0 where either is unknown
    same: Tensor  # [B, M, T] 1 where the label has that very word, known or not
    covered: Tensor  # [B, M, 1] share of the label's words that the question has

    @classmethod
    def of(cls, mentions: Tensor, words: Tensor, labels: Labels) -> Matches:
        """From unit or zero vectors of the mentions [B, M, w] and the words [B, T, w]."""
        stems = labels.stems[labels.mention].permute(2, 0, 1)  # [K, B, M]
        equal = (stems[..., None] == labels.question_stems[:, None]).to(mentions.dtype)  # [K, B, M, T]
        covered = equal.amax(3).sum(0) / (stems > 0).sum(0)
        return cls(mentions @ words.mT, equal.amax(0), covered[..., None])

    def by_word(self, labels: Labels, questions: Tokens) -> Tensor:
        """[n, 6] how well each question word is found among the names, the attributes and the relations."""
        found = [
            (match * weight[..., None]).amax(1).clamp(min=0)  # as padding mentions would, in a batch
            for strength in labels.strength.unbind(2)
            for match, weight in (
                (self.similar, (strength > 0).to(strength.dtype)),
                (self.same * self.covered, strength),
            )
        ]
        return torch.stack(found, 2).flatten(0, 1).index_select(0, questions.place)


class MentionEncoder(nn.Module):
    """A vector for each mention: what its label means, and what the question says around the matching words."""

    def __init__(self, word_width: int, width: int) -> None:
        super().__init__()
        self.label = nn.Linear(word_width, width)
        self.context = nn.Linear(width, width, bias=False)
        self.summary = nn.Linear(3, width, bias=False)
        self.word_bias = nn.Linear(width, 1)
        self.sharpness = nn.Parameter(torch.tensor([2.3, 1.6]))  # logarithms, for `similar` and `same`
        nn.init.constant_(self.word_bias.bias, -4)

    def forward(self, vectors: Tensor, context: Tensor, mask: Tensor, matches: Matches, labels: Labels) -> Tensor:
        """From label vectors [L, w] and context words [B, T, d] to [B, M, d]."""
        similar, same = self.sharpness.exp()
        scores = similar * matches.similar + same * matches.same * matches.covered + self.word_bias(context).mT
        scores = scores.masked_fill(~mask[:, None], -torch.inf)
        # A first column of zeros lets a mention match no word at all.
        attention = nn.functional.pad(scores, (1, 0)).softmax(2)[..., 1:]  # [B, M, T]
        best = (matches.similar * mask[:, None]).amax(2, keepdim=True).clamp(min=0)
        summary = torch.cat([attention.sum(2, keepdim=True), best, matches.covered], 2)
        own = nn.functional.embedding(labels.mention, self.label(vectors)) + self.summary(summary)
        return torch.baddbmm(own, attention, self.context(context))


class NodeEncoder(nn.Module):
    """A node starts as its name, its attributes, its box and its score."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.attribute, self.geometry = nn.Linear(width, width, bias=False), nn.Linear(11, width)

    def forward(self, mentions: Tensor, q: Tensor, labels: Labels, structure: Structure) -> Start:
        """From the mentions [B * M, d] and the question vectors [B, d]."""
        described = self.attribute(mentions.index_select(0, labels.attribute)) * labels.attribute_score.sqrt()[:, None]
        box, score = structure.box, labels.node_score[:, None]
        size = (box[:, 2:] - box[:, :2]).abs()
        shape = torch.cat([4 * box - 2, (8 * (box[:, :2] + box[:, 2:] - 1)).tanh() * 2, 4 * size.sqrt() - 2], 1)
        geometry = torch.cat([shape.nan_to_num(), box[:, :1].isnan(), 2 * score - 1, score < 1], 1)
        nodes = mentions.index_select(0, labels.name) + self.geometry(geometry)
        nodes = nodes + scatter(described, labels.attribute_node, dim_size=len(nodes))
        weight = labels.edge_score * labels.node_score[structure.edge_index].prod(0).sqrt()
        relations, each = mentions.index_select(0, labels.relations), torch.arange(len(nodes), device=q.device)
        return Start(nodes, relations, q, each, labels.relation, weight)


def alignment_loss(words: Tensor, vectors: Tensor, labels: Labels, questions: Tokens) -> Tensor:
    """Each question word should pick out its own graph from the batch, by resembling one of its labels.

    This is what teaches that "furniture" goes with "chair", or "cane" with "dog", long before the answers would.
    `words` [W, w] are the batch's distinct words and `vectors` [L, w] its labels.
    """
    present = vectors.new_zeros(len(labels.mention), len(vectors))  # [B, L]
    present.scatter_add_(1, labels.mention, (labels.strength.amax(2) > 0).to(present.dtype))
    # Less its greatest value, as three whole matches would overflow float16.
    affinity = (10 * (normalize(words, dim=1) @ normalize(vectors, dim=1).T - 1)).exp()  # [W, L]
    log_affinity = (affinity @ present.T + _NO_LABEL).log()  # [W, B]
    word, example = questions.sequences.word, questions.place // questions.mask.shape[1]
    if questions.is_padding is None:
        return -log_affinity.log_softmax(1)[word, example].mean()
    log_share, is_real = (
        log_affinity.masked_fill(questions.is_padding, -1e4).log_softmax(1),
        ~questions.is_padding[example],
    )
    return -(log_share[word, example] * is_real).sum() / is_real.sum()
