"""Dropout that draws fewer random numbers."""

import torch
from torch import Tensor, nn


class Dropout(nn.Dropout):
    """On a CPU torch draws 64 random bits for each number, on one thread. This draws 16."""

    def forward(self, x: Tensor) -> Tensor:
        if not (self.training and 0 < self.p < 1 and x.is_cpu) or torch.compiler.is_compiling():
            return super().forward(x)
        bits = torch.empty(x.numel() // 4 + 1, dtype=torch.int64).random_(-(2**63), None)
        draws = bits.view(torch.int16)[: x.numel()].view(x.shape).float()  # even from -2^15 to 2^15
        return x * draws.ge_(2**16 * self.p - 2**15).div_(1 - self.p).to(x.dtype)
