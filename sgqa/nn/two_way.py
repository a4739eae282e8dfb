"""The grounded model's graph encoder: residual rounds of messages along and against the edges."""

import torch
from torch import Tensor, nn
from torch_geometric.nn import MessagePassing
from torch_geometric.utils import scatter

from sgqa.batches.structure import Structure
from sgqa.nn.phrases import Start
from sgqa.nn.precision import gather_rows, upcast


class TwoWayRound(MessagePassing):
    """Each edge's hidden vector is summed at both its ends. A mean would drown the one neighbour that matters."""

    def __init__(self, width: int, both: bool) -> None:
        super().__init__(aggr="sum")
        messages, self.both = width // 2, both
        self.norm = nn.LayerNorm(width)
        self.receiver = nn.Linear(width, messages, bias=False)
        self.source = nn.Linear(width, messages, bias=False)
        self.relation = nn.Linear(width, messages)
        self.gathered = nn.Linear(2 * messages, width, bias=False)
        self.own, self.whole = nn.Linear(width, width, bias=False), nn.Linear(width, width)
        self.change = nn.Linear(width, width)

    def forward(self, nodes: Tensor, start: Start, structure: Structure) -> Tensor:
        v, edge_index = self.norm(nodes), structure.edge_index
        edge = gather_rows(self.relation(start.edge_phrases), start.edge)
        receiver, source = upcast(self.receiver(v)), upcast(self.source(v))
        hidden = self.edge_updater(edge_index, edge=edge, receiver=receiver, source=source) * start.edge_weight[:, None]
        incoming = self.propagate(edge_index, hidden=hidden, size=(len(v), len(v)))
        outgoing = scatter(hidden, edge_index[0], dim_size=len(v)) if self.both else torch.zeros_like(incoming)
        messages = torch.cat([incoming, outgoing], 1).add_(1).log()  # keeps a crowded node in range
        hidden = self.gathered(messages) + self.own(v) + gather_rows(self.whole(start.u), structure.node_graph)
        return nodes + self.change(hidden.relu_())

    def edge_update(self, edge: Tensor, receiver_i: Tensor, source_j: Tensor) -> Tensor:
        return receiver_i.add_(source_j).add_(edge).relu_()  # in the gathered copy

    def message(self, hidden: Tensor) -> Tensor:
        return hidden


class TwoWayNetwork(nn.Module):
    def __init__(self, width: int, rounds: int, both: bool = True) -> None:
        super().__init__()
        self.rounds = nn.ModuleList(TwoWayRound(width, both) for _ in range(rounds))
        self.norm = nn.LayerNorm(width)

    def forward(self, start: Start, structure: Structure) -> Tensor:
        """The nodes [N, d]."""
        nodes = start.x
        for one_round in self.rounds:
            nodes = one_round(nodes, start, structure)
        return self.norm(nodes)
