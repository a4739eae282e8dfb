"""The reader of ATTN and SGATT: one glance at the knowledge base."""

import torch
from torch import Tensor, nn
from torch_geometric.utils import scatter, softmax

from sgqa.nn.mac import Knowledge


class Attention(nn.Module):
    """q = W_q B and k_i = W_o o_i; a = softmax(q · k_i / √d); the output is ReLU(nn.Linear([Σ a_i k_i; q]))."""

    def __init__(self, question_width: int, row_width: int, width: int) -> None:
        super().__init__()
        self.query, self.key = nn.Linear(question_width, width), nn.Linear(row_width, width)
        self.output = nn.Linear(2 * width, width)

    def forward(self, question: Tensor, knowledge: Knowledge) -> tuple[Tensor, Tensor]:
        """The output [B, d] and the attention [R]. W_o moves to the query and past the sum, so no row is projected."""
        q, (rows, example) = self.query(question), knowledge
        scores = (rows * (q @ self.key.weight).index_select(0, example)).sum(1) * q.shape[1] ** -0.5
        attention = softmax(scores.float(), example, num_nodes=len(q))
        read = self.key(scatter(attention[:, None] * rows, example, dim_size=len(q)))
        return self.output(torch.cat([read, q], 1)).relu(), attention


def two_layers(inputs: int, width: int) -> nn.Sequential:
    return nn.Sequential(nn.Linear(inputs, width), nn.ReLU(), nn.Linear(width, width), nn.ReLU())
