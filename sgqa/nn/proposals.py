"""Boxes for what DETR was never taught to find, such as clothes, parts and the sky. After FCOS (Tian et al. 2019)."""

import torch
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, binary_cross_entropy_with_logits, interpolate

from sgqa.nn.backbones import Look

# A cell can lie in a hand, a shirt and a man, so it proposes a box at each of three sizes.
_SIDES, _BOUNDS = (0.07, 0.22, 0.55), (0.13, 0.36)


def _block(inputs: int, outputs: int, kernel: int, dilation: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, kernel, padding="same", dilation=dilation, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.GELU())


class Proposer(nn.Module):
    def __init__(self, patch_width: int, detail_width: int, channels: int, dropout: float) -> None:
        super().__init__()
        self.coarse = nn.Sequential(nn.Dropout2d(dropout), _block(patch_width, channels, 1))
        self.fine = _block(detail_width, channels // 2, 1)
        self.joined = _block(channels + channels // 2 + 2, channels, 1)
        self.context = nn.ModuleList(_block(channels, channels, 3, dilation) for dilation in (1, 2, 4))
        self.narrow = nn.Conv2d(channels, channels // 2, 1)
        self.output = nn.Sequential(
            _block(channels // 2, channels // 2, 3), nn.Conv2d(channels // 2, 5 * len(_SIDES), 1)
        )

    def forward(self, look: Look) -> tuple[Tensor, Tensor, Tensor]:
        """Boxes [B, sizes, cells, 4], their logits [B, sizes, cells], and the coarse map [B, channels, 14, 14]."""
        coarse, fine = self.coarse(look.patches.permute(0, 3, 1, 2)), self.fine(look.detail.permute(0, 3, 1, 2))
        places = _centres(coarse.shape[2], coarse).T.view(1, 2, *coarse.shape[2:]).expand(len(coarse), -1, -1, -1)
        x = self.joined(torch.cat([coarse, avg_pool2d(fine, fine.shape[2] // coarse.shape[2]), 4 * places - 2], 1))
        for block in self.context:
            x = x + block(x)
        y = self.output(fine + interpolate(self.narrow(x), fine.shape[2:], mode="bilinear")).float()
        y = y.flatten(2).unflatten(1, (len(_SIDES), 5)).transpose(2, 3)
        reach = y[..., :4].clamp(max=3).exp() * y.new_tensor(_SIDES)[:, None, None] / 2  # to each of the four sides
        boxes = _centres(fine.shape[2], y).repeat(1, 2) + reach * y.new_tensor([-1, -1, 1, 1])
        return boxes, y[..., 4] - 4, x


def proposal_losses(boxes: Tensor, logits: Tensor, true: Tensor) -> Tensor:
    """[2] summed over one photo's `true` boxes: for where its `boxes` lie, and for their `logits`."""
    from torchvision.ops import generalized_box_iou_loss

    side = round(logits.shape[1] ** 0.5)
    size, centre = true[:, 2:] - true[:, :2], (true[:, 2:] + true[:, :2]) / 2
    offsets = (_centres(side, true)[:, None] - centre) / (size / 2).clamp(min=1.2 / side)  # [cells, n, 2]
    central = (1 - offsets.square().sum(2)).clamp(min=0).square()
    level = torch.bucketize(size.prod(1).sqrt(), true.new_tensor(_BOUNDS))
    central = central * (level == torch.arange(len(_SIDES), device=true.device)[:, None, None])  # [sizes, cells, n]
    target, owner = nn.functional.pad(central, (0, 1), value=1e-3).max(2)
    owned = owner < len(true)
    # Each object counts alike, however many cells it covers.
    weight = target[owned] / true.new_zeros(len(true)).index_add(0, owner[owned], target[owned])[owner[owned]]
    misfit = generalized_box_iou_loss(boxes[owned], true[owner[owned]])
    target = target.masked_scatter(owned, target[owned] * (1 - misfit.detach() / 2)) * owned
    weights = torch.ones_like(target).masked_scatter(owned, 1 + 8 * weight)
    scores = binary_cross_entropy_with_logits(logits, target, weights, reduction="sum")
    return torch.stack([2 * (weight * misfit).sum(), scores / 20])


def _centres(side: int, like: Tensor) -> Tensor:
    """[cells, 2] x and y."""
    steps = (torch.arange(side, device=like.device) + 0.5) / side
    return torch.cartesian_prod(steps, steps).flip(1)
