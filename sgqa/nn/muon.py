"""Muon (Jordan et al. 2024), scaled to share AdamW's rate (Liu et al. 2025)."""

from typing import Any

import torch
from torch import Tensor


class Muon(torch.optim.AdamW):
    """AdamW, except that the matrices of a group with `muon=True` move by their momentum made orthogonal.

    torch's own cannot take the other weights too, as Lightning needs, and works in bfloat16, which is slow on a CPU.
    """

    def step(self, closure: Any = None) -> Any:
        with torch.enable_grad():
            loss = closure() if closure else None
        for group in self.param_groups:
            for weight in group["params"] if group.get("muon") else ():
                if (gradient := weight.grad) is not None:
                    # AdamW loads no state that lacks a step.
                    self.state[weight] = self.state[weight] or {"step": torch.zeros(()), "momentum": 0 * weight.data}
                    momentum = self.state[weight]["momentum"]
                    update = orthogonal(gradient.lerp(momentum.lerp_(gradient, 0.05), 0.95))
                    weight.data.mul_(1 - group["lr"] * group["weight_decay"])
                    weight.data.sub_(update, alpha=group["lr"] * 0.2 * max(weight.shape) ** 0.5)
                    weight.grad = None  # so that AdamW passes it by
        super().step()
        return loss


def orthogonal(matrix: Tensor) -> Tensor:
    """With its singular values brought near 1 by five Newton-Schulz steps."""
    if len(matrix) > matrix.shape[1]:
        return orthogonal(matrix.T).T
    x = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315), x, beta=3.4445)
    return x
