"""What the models that find objects in photos share: their interface, and their scores."""

import math
from collections.abc import Sequence
from typing import Any

import torch
from PIL import Image
from torch import Tensor

from sgqa.data.photos import LabelSet, Photo
from sgqa.evaluation.precision import BoxPrecision
from sgqa.models.base import Model
from sgqa.models.frozen import fingerprint


def truth(photos: list[Photo]) -> tuple[list[Tensor], list[Tensor], Tensor]:
    """Each photo's boxes and names, and all their attributes."""
    return [p.boxes for p in photos], [p.names for p in photos], torch.cat([p.attributes for p in photos])


class BoxModel(Model):
    """Its `detector` has `detect`, `box_features`, `name_logits`, `attributes` and `coarse_map`."""

    vocab_type = LabelSet
    monitor = "val/map_50"
    pixel_epochs = math.inf
    detector: Any
    box_width: int  # of `box_features`
    unfiltered = True  # its graphs have every guess, as the paper's do; or else only what is likely

    def look(self, images: list[Image.Image]) -> Any:
        """What the detector's methods take."""
        raise NotImplementedError

    def look_each(self, images: Sequence[Image.Image]) -> list[Any]:
        """What `look` gives for each image alone, from as few passes as can give it."""
        return [self.look([image]) for image in images]

    def look_at(self, photos: list[Photo]) -> Any:
        return self.look([photo.image() for photo in photos])

    def extractor(self) -> str:
        """The name of its region features."""
        return f"sgqa detector {fingerprint(self.detector)}"

    def exported(self, features: Tensor) -> Tensor:
        """The part of `box_features` that other models read."""
        return features

    def log_losses(self, losses: dict[str, Tensor], images: int) -> Tensor:
        total = torch.stack(list(losses.values())).sum()
        parts = {f"train/{name}": loss for name, loss in (losses | {"loss_epoch": total}).items()}
        self.log_dict(parts, on_step=False, on_epoch=True, sync_dist=True, batch_size=images)
        self.log_loss(total)
        return total

    def new_metrics(self) -> dict[str, Any]:
        """By the prefix of their scores' names."""
        return {"": BoxPrecision()}

    def on_validation_start(self) -> None:
        self.metrics = {name: metric.to(self.device) for name, metric in self.new_metrics().items()}
        self._named: list[bool] = []  # whether each true box got its name

    def validation_step(self, photos: list[Photo], batch_idx: int) -> None:
        from torchvision.ops import box_iou

        for photo in photos:  # one at a time, as padding would change the result
            (found,) = self.detector.detect(seen := self.look_at([photo]))
            guesses = self.detector.name_logits(self.detector.box_features(seen, [photo.boxes]))[:, 1:].argmax(1) + 1
            self._named += (guesses == photo.names).tolist()
            self.metrics[""].update(found.names, found.scores, photo.names, box_iou(found.boxes, photo.boxes))

    def on_validation_epoch_end(self) -> None:
        if named := self.gathered(self._named):
            self.log_scores({"naming": 100 * sum(named) / len(named)})
        for prefix, metric in self.metrics.items():
            self.log_scores({prefix + name: value for name, value in metric.compute().items()})
