"""A batch's tensors in one contiguous buffer, so that each transfer between processes or devices is one copy."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Any, NamedTuple, Self

import numpy as np
import torch
from torch import Tensor

from sgqa.batches.padding import round_to_multiple

_ALIGNMENT = 16  # bytes


class TensorLayout(NamedTuple):
    offset: int  # bytes
    dtype: torch.dtype
    shape: tuple[int, ...]


@dataclass(slots=True)
class TensorBuffer:
    """Nested NamedTuples of tensors. `layout` is the same tree with a `TensorLayout` per tensor, and is hashable."""

    data: Tensor  # uint8
    layout: Any

    @classmethod
    def pack(cls, tree: Any) -> Self:
        parts: list[np.ndarray] = []
        offset = 0

        def append_tensor(tensor: Tensor) -> TensorLayout:
            nonlocal offset
            layout, size = TensorLayout(offset, tensor.dtype, tuple(tensor.shape)), tensor.nbytes
            parts.extend([tensor.numpy().ravel().view(np.uint8), np.zeros(-size % _ALIGNMENT, np.uint8)])
            offset += round_to_multiple(size, _ALIGNMENT)
            return layout

        layout = _map_leaves(tree, Tensor, append_tensor)
        return cls(torch.from_numpy(np.concatenate(parts)), layout)

    def unpack(self) -> Any:
        """The original tree, whose tensors are views of `data`."""

        def view_tensor(layout: TensorLayout) -> Tensor:
            return self.data[layout.offset :].view(layout.dtype)[: math.prod(layout.shape)].view(layout.shape)

        return _map_leaves(self.layout, TensorLayout, view_tensor)

    def to(self, device: torch.device) -> Self:
        return replace(self, data=self.data.to(device, non_blocking=True))

    def pin_memory(self) -> Self:
        return replace(self, data=self.data.pin_memory())


def _map_leaves[T](tree: Any, leaf_type: type[T], function: Callable[[T], Any]) -> Any:
    if isinstance(tree, leaf_type):
        return function(tree)
    if hasattr(tree, "_fields"):
        return tree._make(_map_leaves(child, leaf_type, function) for child in tree)
    return tree
