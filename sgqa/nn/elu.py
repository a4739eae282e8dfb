"""ELU by way of `exp`."""

from typing import Any

import torch
from torch import Tensor


class _ELU(torch.autograd.Function):
    @staticmethod
    def forward(ctx: Any, x: Tensor) -> Tensor:
        y = x.clamp(max=0).exp_().sub_(1).clamp_(min=x)
        ctx.save_for_backward(y)
        return y

    @staticmethod
    def backward(ctx: Any, gradient: Tensor) -> Tensor:
        return ctx.saved_tensors[0].clamp(max=0).add_(1).mul_(gradient)


def elu(x: Tensor) -> Tensor:
    """torch's own calls `expm1`, which on some CPUs is ten times as slow. Only half precision needs its digits."""
    if x.is_cpu and x.element_size() > 2 and not torch.compiler.is_compiling():
        return _ELU.apply(x)
    return torch.nn.functional.elu(x)
