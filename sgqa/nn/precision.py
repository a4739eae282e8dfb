"""Keeping sums over many rows in float32 under mixed precision."""

import torch
from torch import Tensor


def upcast(x: Tensor) -> Tensor:
    """`x` in at least float32. Atomic addition in bfloat16 stops growing after about 256 equal terms."""
    return x.to(torch.promote_types(x.dtype, torch.float32))


def gather_rows(x: Tensor, index: Tensor) -> Tensor:
    """`x[index]` in at least float32, because its backward pass sums the gradients of repeated rows."""
    return upcast(x).index_select(0, index)
