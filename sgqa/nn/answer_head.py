"""The grounded model's last step: choose one of the known answers, or copy a label of the graph."""

import torch
from torch import Tensor, nn
from torch_geometric.utils import scatter, softmax

from sgqa.batches.labels import Labels
from sgqa.batches.structure import Structure
from sgqa.nn.mac import Reading


class Pointer(nn.Module):
    """Points at the name, attribute or relation that is the answer."""

    def __init__(self, width: int) -> None:
        super().__init__()
        self.node_query, self.mention_query = nn.Linear(width, width), nn.Linear(width, 3 * width)
        self.node_scores = nn.Linear(width, 4, bias=False)  # as name, attribute's owner, source and receiver

    def forward(
        self, query: Tensor, nodes: Tensor, attention: Tensor, mentions: Tensor, labels: Labels, structure: Structure
    ) -> tuple[Tensor, Tensor]:
        """A distribution over each example's mentions [B, M], or zeros if it has none; and the same by object [N].

        An item scores by the object it belongs to and by its label, given the query [B, d]. `attention` [N]
        is where the reader last looked.
        """
        size, count, width = mentions.shape
        node = self.node_scores(nodes * self.node_query(query).index_select(0, structure.node_graph))
        looked = (attention[:, None] + 1e-3).log()
        name, owner, source, receiver = (node + torch.cat([looked, looked, looked / 2, looked / 2], 1)).T
        relation = labels.relations[labels.relation]
        label = (self.mention_query(query).view(size, 3, width) @ mentions.mT * width**-0.5).transpose(0, 1).flatten(1)
        scores = torch.cat(
            [
                name + label[0, labels.name],
                owner[labels.attribute_node]
                + label[1, labels.attribute]
                + labels.attribute_score.clamp(min=1e-3).log() / 2,
                # There are many edges, and they are seldom the answer.
                source[structure.edge_index[0]] + receiver[structure.edge_index[1]] + label[2, relation] - 4,
            ]
        )
        mention = torch.cat([labels.name, labels.attribute, relation])
        share = softmax(scores.float(), mention // count, num_nodes=size)
        owners = torch.cat(
            [torch.arange(len(nodes), device=nodes.device), labels.attribute_node, structure.edge_index[0]]
        )
        by_node = scatter(share.detach(), owners, dim_size=len(nodes))
        return scatter(share, mention, dim_size=size * count).view(size, count), by_node


class AnswerHead(nn.Module):
    def __init__(self, width: int, word_width: int, answers: int, copies: bool) -> None:
        super().__init__()
        self.copies = copies
        self.pointer = Pointer(width)
        self.pointed = nn.Linear(word_width, width)
        self.classifier = nn.Linear(width, answers)
        self.answer_vector = nn.Linear(width, word_width)
        self.gates = nn.Linear(width, 3)

    def forward(
        self,
        reading: Reading,
        mentions: Tensor,  # [B, M, d]
        labels: Labels,
        structure: Structure,
        vectors: Tensor,  # [L, w] of the labels
        answers: Tensor,  # [answers, w]
        offered: Tensor,  # [B, answers] whether the question has the answer's words
        hidden: Tensor,  # [answers] those that must be copied, as their words are hidden
    ) -> tuple[Tensor, Tensor]:
        """Probabilities [B, answers + unseen labels], and the attention [N] on the object that gave the answer."""
        attention = reading.row_attention[-1]
        share, by_node = self.pointer(reading.vector, reading.rows, attention, mentions, labels, structure)
        by_label = share.new_zeros(len(share), len(vectors)).scatter_add(1, labels.mention, share)  # [B, L]
        # The classifier also sees the label pointed at, so it can give a translation or a synonym of it.
        pointed = by_label @ vectors
        state = reading.vector + self.pointed(pointed)
        copy, resemble, repeat = self.gates(state).split(1, 1)  # each [B, 1]
        wanted = self.answer_vector(state) + (1 + resemble) * pointed
        logits = self.classifier(state) + wanted @ answers.T * (4 / answers.shape[1]) + 3 * repeat * offered
        chosen = nn.functional.pad(logits.float().masked_fill(hidden, -1e4).softmax(1), (0, len(labels.unseen)))
        copy = copy.sigmoid() * (share.sum(1, keepdim=True) > 0) * self.copies
        probability = ((1 - copy) * chosen).index_add(1, labels.column, copy * by_label)
        return probability, torch.lerp(attention.float(), by_node, copy[structure.node_graph, 0].float())
