"""Stage one of the paper's scene graph generator."""

from collections.abc import Sequence
from typing import Literal

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from sgqa.data.photos import LabelSet, Photo
from sgqa.models.base import Model, Schedule
from sgqa.models.box_model import BoxModel, truth
from sgqa.models.frozen import load_resnet
from sgqa.nn.detection import AttributeRCNN, Seen


def as_tensor(image: Image.Image, device: torch.device) -> Tensor:
    """[3, height, width] in 0..1."""
    return torch.from_numpy(np.array(image)).to(device).permute(2, 0, 1) / 255


class Detector(BoxModel):
    """Faster R-CNN on a pretrained ResNet, with an attribute head.

    Args:
        vocab: The DataModule's `vocab`.
        depth: Which ResNet.
        pretrained: Its weights: a hub repository or a file. "auto" is timm's for that depth; null is none.
        channels: Width of the feature pyramid.
        box_width: Width of a box's features.
        image_size: The short side that images are resized to.
        proposals: Boxes considered per image.
        optimizer: "sgd" has momentum 0.9.
        lr: The peak rate.
        weight_decay: Decay of the matrices.
        schedule: "linear" and "cosine" warm up, then fall to zero at the last step.
    """

    training_settings = (*Model.training_settings, "optimizer", "pretrained")

    def __init__(
        self,
        vocab: LabelSet | str,
        depth: Literal[18, 34, 50, 101] = 50,
        pretrained: str | None = "auto",
        channels: int = 256,
        box_width: int = 1024,
        image_size: int = 600,
        proposals: int = 1000,
        optimizer: Literal["sgd", "adam"] = "sgd",
        lr: float = 0.02,
        weight_decay: float = 1e-4,
        schedule: Schedule = "linear",
    ) -> None:
        super().__init__(vocab)
        sizes = len(self.vocab.names), len(self.vocab.attributes)
        self.detector = AttributeRCNN(*sizes, depth, channels, box_width, image_size, proposals)
        self.box_width = box_width
        load_resnet(self.detector.rcnn.backbone.body, depth, pretrained)
        self.hparams["pretrained"] = None  # a checkpoint holds the weights themselves

    def look(self, images: list[Image.Image]) -> Seen:
        return self.detector.look([as_tensor(image, self.device) for image in images])

    def look_each(self, images: Sequence[Image.Image]) -> list[Seen]:
        """Only those of one size go together, as padding would change the result."""
        found = dict[int, Seen]()
        for size in {image.size for image in images}:
            own = [i for i, image in enumerate(images) if image.size == size]
            found |= zip(own, map(self.look([images[i] for i in own]).of, range(len(own))))
        return [found[i] for i in range(len(images))]

    def training_step(self, photos: list[Photo], batch_idx: int) -> Tensor:
        return self.log_losses(self.detector.losses(self.look_at(photos), *truth(photos)), len(photos))
