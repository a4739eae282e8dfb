"""MAC (Hudson and Manning 2018) in its GQA configuration, over a knowledge base of packed rows."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch_geometric.utils import scatter, softmax

from sgqa.nn.dropout import Dropout
from sgqa.nn.elu import elu
from sgqa.nn.precision import gather_rows


class Knowledge(NamedTuple):
    """R rows to read, without padding. Every example has at least one."""

    rows: Tensor  # [R, d]
    example: Tensor  # [R]

    @classmethod
    def of_graph(cls, nodes: Tensor, node_graph: Tensor, u: Tensor) -> Knowledge:
        """The paper's "sge": the N nodes, then each graph's global vector."""
        return cls(torch.cat([nodes, u]), torch.cat([node_graph, torch.arange(len(u), device=u.device)]))


class Reading(NamedTuple):
    vector: Tensor  # [B, d] what a classifier reads
    word_attention: Tensor  # [steps, B, T]
    row_attention: Tensor  # [steps, R]
    rows: Tensor  # [R, d] what was read

    def of_first(self, count: int) -> Reading:
        return self._replace(row_attention=self.row_attention[:, :count], rows=self.rows[:count])


class MAC(nn.Module):
    def __init__(self, width: int, steps: int, dropout: float) -> None:
        super().__init__()
        self.drop = Dropout(dropout)
        self.first_memory = nn.Parameter(torch.randn(width))
        # Control. A softmax cancels a bias, so the two scorers have none.
        self.question = nn.Linear(width, width)
        self.step_question = nn.Linear(width, steps * width)
        self.word_score = nn.Linear(width, 1, bias=False)
        # Read. Lin([k' * m'; k']) is held as `interaction` plus `content`.
        self.knowledge = nn.Linear(width, width)
        self.memory = nn.Linear(width, width)
        self.interaction = nn.Linear(width, width, bias=False)
        self.content = nn.Linear(width, width)
        self.combine = nn.Linear(width, width)
        self.row_score = nn.Linear(width, 1, bias=False)
        # Write and output.
        self.write = nn.Linear(2 * width, width)
        self.output_question = nn.Linear(width, width)
        self.output = nn.Linear(3 * width, width)
        for name, parameter in self.named_parameters():
            if "weight" in name:
                for matrix in parameter.data.split(width):
                    nn.init.xavier_uniform_(matrix)
            elif "bias" in name:
                nn.init.zeros_(parameter)

    def forward(self, words: Tensor, mask: Tensor, q: Tensor, knowledge: Knowledge) -> Reading:
        """Answer from context words [B, T, d], their mask [B, T] and the question vector [B, d]."""
        (size, width), (rows, example) = q.shape, knowledge
        # A control depends only on the question, so all the steps' are found at once.
        queries = self.step_question(elu(self.question(q))).view(size, -1, width) * self.word_score.weight
        word_attention = (queries @ words.mT).masked_fill(~mask[:, None], -torch.inf).softmax(2)  # [B, steps, T]
        controls = word_attention @ words  # [B, steps, d]

        # One dropout mask on the knowledge base serves every step, so these two are computed once.
        k = self.knowledge(self.drop(rows))  # [R, d]
        content = self.content(k)
        memory, memory_mask = self.first_memory.expand(size, width), self.drop(torch.ones_like(q))
        row_attention = []
        for control in controls.unbind(1):
            m = gather_rows(self.memory(self.drop(memory * memory_mask)), example)
            h = self.combine(elu(self.interaction(k * m).add_(content)))
            scores = self.row_score(self.drop(elu(h * gather_rows(control, example))))
            attention = softmax(scores.to(memory_mask.dtype), example, num_nodes=size)  # [R, 1]
            read = scatter(attention * rows, example, dim_size=size)
            memory = self.write(torch.cat([memory, read], 1))
            row_attention.append(attention.squeeze(1))

        q = self.output_question(q)
        vector = self.drop(elu(self.output(self.drop(torch.cat([memory, q, memory * q], 1)))))
        return Reading(vector, word_attention.transpose(0, 1), torch.stack(row_attention), rows)
