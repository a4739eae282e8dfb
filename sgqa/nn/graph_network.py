"""The Graph Network of Damodaran et al., Algorithm 1. N: nodes, E: edges, B: graphs, d: the width."""

from typing import Any

import torch
from torch import Tensor, nn
from torch_geometric.nn import MessagePassing
from torch_geometric.typing import WITH_TORCH_SCATTER, torch_scatter
from torch_geometric.utils import degree

from sgqa.nn.precision import upcast
from sgqa.nn.rows import Rows, SplitMLP


class Update(MessagePassing):
    """An MLP over named inputs, and the scatter-mean that gathers some of them."""

    def __init__(self, width: int, *inputs: str) -> None:
        super().__init__(aggr="mean")
        self.mlp = SplitMLP(width, *inputs)

    def mean(self, rows: Rows, receiver: Tensor, count: int) -> Rows:
        """Each of `count` receivers' mean of its rows, or zero if it has none."""
        links = torch.stack([torch.arange(len(receiver), device=receiver.device), receiver])
        means = self.propagate(links, values=upcast(rows.values), size=(len(receiver), count))
        present = degree(receiver, count).sign()[:, None] if rows.layer else None
        return Rows(means, rows.pick, rows.layer, present, rows.folds)

    def message(self, values: Tensor) -> Tensor:
        return values

    def aggregate(self, inputs: Tensor, index: Tensor, dim_size: int) -> Tensor:
        if WITH_TORCH_SCATTER:
            return torch_scatter.scatter_mean(inputs, index, 0, dim_size=dim_size)
        return super().aggregate(inputs, index, dim_size=dim_size)


class EdgeUpdate(Update):
    """e'_k = MLP_e([e_k; v_receiver(k); v_source(k); u])"""

    def __init__(self, width: int) -> None:
        super().__init__(width, "e", "receiver", "source", "u")

    def forward(self, v: Rows, edge_index: Tensor, e: Rows, u: Tensor, batch: Tensor) -> Rows:
        terms = self.mlp.terms
        source = terms(source=v, u=Rows(u, batch))  # an edge is in its source's graph
        total = self.edge_updater(edge_index, e=terms(e=e), receiver=upcast(terms(receiver=v)), source=upcast(source))
        return self.mlp.finish(total, e.folds)

    def edge_update(self, e: Tensor, receiver_i: Tensor, source_j: Tensor) -> Tensor:
        return receiver_i.add_(source_j).add_(e)  # in the gathered copy


class NodeUpdate(Update):
    """v'_i = MLP_v([mean{e'_k : receiver(k) = i}; v_i; u])"""

    def __init__(self, width: int) -> None:
        super().__init__(width, "incoming", "v", "u")

    def forward(self, v: Rows, edge_index: Tensor, e: Rows, u: Tensor, batch: Tensor) -> Rows:
        return self.mlp(incoming=self.mean(e, edge_index[1], len(batch)), v=v, u=Rows(u, batch))


class GlobalUpdate(Update):
    """u' = MLP_u([mean_k e'_k; mean_i v'_i; u])"""

    def __init__(self, width: int) -> None:
        super().__init__(width, "edges", "nodes", "u")

    def forward(self, v: Rows, edge_index: Tensor, e: Rows, u: Tensor, batch: Tensor) -> Tensor:
        edges, nodes = self.mean(e, batch[edge_index[0]], len(u)), self.mean(v, batch, len(u))
        return self.mlp(edges=edges, nodes=nodes, u=Rows(u)).built()


class GraphNetwork(nn.Module):
    """`rounds` of the three updates, with the same three MLPs in each unless `share_rounds` is false."""

    def __init__(self, width: int, rounds: int = 3, share_rounds: bool = True) -> None:
        super().__init__()
        self.rounds = rounds
        self.blocks: Any = nn.ModuleList(
            nn.ModuleDict({"edge": EdgeUpdate(width), "node": NodeUpdate(width), "whole": GlobalUpdate(width)})
            for _ in range(1 if share_rounds else rounds)
        )

    def forward(
        self, x: Tensor | Rows, edge_index: Tensor, edge_attr: Tensor | Rows, u: Tensor, batch: Tensor
    ) -> tuple[Tensor, Any, Tensor]:
        """The new x [N, d], edge_attr [E, d] and u [B, d], given edge_index [2, E] and each node's graph [N].

        Edges given as `Rows` come back so, for a caller that has no use for them.
        """
        v, e = (rows if isinstance(rows, Rows) else Rows(rows) for rows in (x, edge_attr))
        e = e._replace(folds={})
        for i in range(self.rounds):
            block = self.blocks[i % len(self.blocks)]
            e = block.edge(v, edge_index, e, u, batch)
            v = block.node(v, edge_index, e, u, batch)
            u = block.whole(v, edge_index, e, u, batch)
        return v.built(), e if isinstance(edge_attr, Rows) else e.built(), u
