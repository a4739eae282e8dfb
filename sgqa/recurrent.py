"""The LSTM that every model uses."""

from typing import Any

import torch
from torch import nn


class LSTM(nn.LSTM):  # noqa: TID251
    """Autocast does not reach it: cuDNN would run in float16 even under bfloat16, whose losses are not scaled."""

    def forward(self, x: Any, state: Any = None) -> Any:
        weight: Any = self.weight_ih_l0
        with torch.autocast(weight.device.type, enabled=False):
            return super().forward(x.to(weight.dtype), state)
