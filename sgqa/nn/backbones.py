"""The frozen models under the region heads: SigLIP for what things are, and DETR for boxes and finer detail."""

from collections.abc import Sequence
from functools import cache
from typing import Any, NamedTuple

import torch
from PIL import Image
from torch import Tensor, nn
from torch.nn.functional import avg_pool2d, layer_norm

from sgqa.errors import InputError
from sgqa.nn.hub import Pixels, load_frozen_model, load_tokenizer

ENCODER, PROPOSER = "google/siglip2-base-patch16-224", "facebook/detr-resnet-50"


class Look(NamedTuple):
    """B photos after the backbones. Each is squashed to a square."""

    patches: Tensor  # [B, 14, 14, width] SigLIP's last layer
    detail: Tensor  # [B, 28, 28, channels] the last stage but one of DETR's ResNet
    pixels: Tensor  # [B, 56, 56, 3] in 0..1
    boxes: Tensor  # [B, queries, 4] DETR's: left, top, right, bottom in 0..1
    classes: Tensor  # [B, queries, classes] their probabilities; the last is that of no object

    def of(self, photo: int) -> Look:
        """Without the first dimension."""
        return Look(*(part[photo] for part in self))


def box_means(grid: Tensor, boxes: Tensor) -> Tensor:
    """[n, channels] the mean of a map [side, side, channels] over each box, by how much of each cell it covers."""
    edges = torch.linspace(0, 1, len(grid) + 1, device=grid.device)
    shares = torch.minimum(boxes[:, 2:, None], edges[1:]) - torch.maximum(boxes[:, :2, None], edges[:-1])
    across, down = nn.functional.normalize(shares.clamp(min=0) + 1e-9, 1, 2).unbind(1)
    return (down[:, :, None] * across[:, None]).flatten(1) @ grid.flatten(0, 1)


def scaled(boxes: Tensor, factor: float) -> Tensor:
    """About their centres."""
    margin = (boxes[:, 2:] - boxes[:, :2]) * (1 - factor) / 2
    return boxes + torch.cat([margin, -margin], 1)


class Backbones(nn.Module):
    def __init__(self, encoder: str, proposer: str) -> None:
        from transformers import DetrForObjectDetection, SiglipVisionModel

        super().__init__()
        self.siglip = load_frozen_model(SiglipVisionModel, encoder)
        self.detr = load_frozen_model(DetrForObjectDetection, proposer)
        self.detr.to(memory_format=torch.channels_last)  # as the pixels come
        side = self.siglip.config.image_size
        self.for_siglip, self.for_detr = Pixels(encoder, side), Pixels(proposer, 2 * side)
        stages = [m for m in self.detr.modules() if type(m).__name__ == "DetrConvEncoder"]
        if len(stages) != 1:
            raise InputError(f"{proposer} is not a DETR on a convolutional backbone; give one such as {PROPOSER}")
        self.stages = stages  # in a list, so that it is not registered twice

    @torch.no_grad()
    def forward(self, images: Sequence[Image.Image]) -> Look:
        from torchvision.ops import box_convert

        maps: list[Any] = []
        pixels, device = self.for_detr(images, self.detr.device), self.detr.device
        with self.stages[0].register_forward_hook(
            lambda _, __, output: maps.extend(output)
        ):  # DETR does not return them
            found = self.detr(pixels)
        patches = self.siglip(self.for_siglip(images, device)).last_hidden_state
        side = round(patches.shape[1] ** 0.5)
        small = avg_pool2d(pixels, max(1, pixels.shape[2] // (4 * side))).permute(0, 2, 3, 1)
        parts = (
            patches.unflatten(1, (side, side)),
            maps[-2][0].permute(0, 2, 3, 1),
            small * small.new_tensor(self.for_detr.std) + small.new_tensor(self.for_detr.mean),
            box_convert(found.pred_boxes, "cxcywh", "xyxy").clamp(0, 1),
            found.logits.softmax(2),
        )
        return Look(*(part.half().float() for part in parts))  # rounded as the cache will

    def means(self, patches: Tensor, boxes: Tensor) -> Tensor:
        """[n, width] one photo's patches in each box. Its middle counts double, as the corners are often background."""
        return box_means(patches, torch.cat([boxes, scaled(boxes, 0.5)])).view(2, len(boxes), patches.shape[2]).mean(0)

    @torch.no_grad()
    def embed(self, means: Tensor) -> Tensor:
        """[n, width] through SigLIP's own pooling, which puts them beside its vectors for text."""
        head = next(module for name, module in self.siglip.named_modules() if name.split(".")[-1] == "head")
        value, bias = (part.chunk(3)[2] for part in (head.attention.in_proj_weight, head.attention.in_proj_bias))
        pooled = head.attention.out_proj(means @ value.T + bias)  # attention over one patch is only its value
        return layer_norm(pooled + head.mlp(head.layernorm(pooled)), means.shape[1:])


@cache
def shared_backbones(encoder: str, proposer: str, device: torch.device) -> Backbones:
    """One copy for every model that names them, outside them all so that no checkpoint holds it."""
    with torch.inference_mode(False):
        return Backbones(encoder, proposer).to(device)


class LabelReader(nn.Module):
    """SigLIP's text tower. Only training needs it: a checkpoint holds its labels' vectors."""

    def __init__(self, encoder: str) -> None:
        from transformers import SiglipTextModel

        super().__init__()
        self.model = load_frozen_model(SiglipTextModel, encoder)
        self.tokenizer = load_tokenizer(encoder, self.model.config.vocab_size)

    def forward(self, texts: list[str]) -> Tensor:
        length = self.model.config.max_position_embeddings  # it was trained with all its padding
        ids = self.tokenizer(
            texts, padding="max_length", max_length=length, truncation=True, return_tensors="pt"
        ).input_ids
        return torch.cat([self.model(part).pooler_output for part in ids.split(16)])
