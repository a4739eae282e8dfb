"""Clip the gradients of a fused optimizer under mixed precision.

pytorch-lightning 2.6.6 (`MixedPrecision.clip_gradients`) refuses any optimizer that can unscale gradients itself, even
in bfloat16, where nothing is scaled. See pytorch_lightning/plugins/precision/amp.py.
"""

from torch.optim import Optimizer


def allow_gradient_clipping(optimizer: Optimizer) -> None:
    """Leave any unscaling to Lightning's GradScaler, as for an optimizer that is not fused."""
    vars(optimizer).pop("_step_supports_amp_scaling", None)
