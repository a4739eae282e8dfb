"""torchvision's Faster R-CNN with an attribute head."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import adaptive_avg_pool1d, binary_cross_entropy_with_logits

MAP_SIZE = 16  # cells along each side of the feature map that relations read


class Seen(NamedTuple):
    """Images after the backbone."""

    images: Any  # torchvision's ImageList
    pyramid: dict[str, Tensor]
    scale: Tensor  # [images, 4] from 0..1 to the resized pixels

    def of(self, image: int) -> Seen:
        """A batch of that one."""
        own = type(self.images)(self.images.tensors[image, None], [self.images.image_sizes[image]])
        return Seen(own, {level: maps[image, None] for level, maps in self.pyramid.items()}, self.scale[image, None])


class Detections(NamedTuple):
    boxes: Tensor  # [n, 4] left, top, right, bottom in 0..1
    names: Tensor  # [n]
    scores: Tensor  # [n]


class AttributeRCNN(nn.Module):
    def __init__(
        self, names: int, attributes: int, depth: int, channels: int, width: int, size: int, proposals: int
    ) -> None:
        """`size` is the short side that images are resized to; `width` that of a box's features."""
        from torchvision import models
        from torchvision.models import detection
        from torchvision.ops import FrozenBatchNorm2d

        super().__init__()
        resnet = models.get_model(f"resnet{depth}", norm_layer=FrozenBatchNorm2d)
        for stem in (resnet.conv1, resnet.layer1):  # frozen, as is usual
            stem.requires_grad_(False)
        widths = [resnet.inplanes // 2**i for i in (3, 2, 1, 0)]
        backbone = detection.backbone_utils.BackboneWithFPN(
            resnet, {f"layer{i + 1}": str(i) for i in range(4)}, widths, channels
        )
        anchors = tuple((round(side * min(1, size / 400)),) for side in (32, 64, 128, 256, 512))
        self.rcnn = detection.FasterRCNN(
            backbone,
            min_size=size,
            max_size=size * 5 // 3,
            rpn_anchor_generator=detection.anchor_utils.AnchorGenerator(anchors, ((0.5, 1.0, 2.0),) * 5),
            box_head=detection.faster_rcnn.TwoMLPHead(channels * 7 * 7, width),
            box_predictor=detection.faster_rcnn.FastRCNNPredictor(width, names + 1),
            rpn_pre_nms_top_n_train=2 * proposals,
            rpn_post_nms_top_n_train=2 * proposals,
            rpn_pre_nms_top_n_test=proposals,
            rpn_post_nms_top_n_test=proposals,
            box_batch_size_per_image=proposals // 2,
            box_score_thresh=0.01,
            box_nms_thresh=0.3,
            box_detections_per_img=1000,
        )
        self.attribute_head = nn.Linear(width, attributes)
        nn.init.constant_(self.attribute_head.bias, -2)

    def look(self, images: list[Tensor]) -> Seen:
        """From images [3, height, width] in 0..1."""
        resized, _ = self.rcnn.transform(images)
        scale = images[0].new_tensor([[width, height] * 2 for height, width in resized.image_sizes])
        return Seen(resized, self.rcnn.backbone(resized.tensors), scale)

    def box_features(self, seen: Seen, boxes: list[Tensor]) -> Tensor:
        """[all the boxes, width]"""
        heads, scaled = self.rcnn.roi_heads, [own * scale for own, scale in zip(boxes, seen.scale)]
        return heads.box_head(heads.box_roi_pool(seen.pyramid, scaled, seen.images.image_sizes))

    def name_logits(self, features: Tensor) -> Tensor:
        return self.rcnn.roi_heads.box_predictor.cls_score(features)

    def attributes(self, features: Tensor, names: Tensor) -> Tensor:
        """[n, attributes] probabilities."""
        return self.attribute_head(features).sigmoid()

    def coarse_map(self, seen: Seen) -> Tensor:
        """[channels, MAP_SIZE, MAP_SIZE] of the first image, without its padding."""
        width, height = (seen.scale[0, :2] / 8).ceil().long().tolist()
        # Adaptive pooling as two products: Apple's GPUs pool only sizes that divide.
        cells = seen.pyramid["1"][0, :, :height, :width]
        down, across = (adaptive_avg_pool1d(torch.eye(side), MAP_SIZE).to(cells) for side in (height, width))
        return down.T @ cells @ across

    def detect(self, seen: Seen, most: int = 80) -> list[Detections]:
        from torchvision.ops import nms

        proposals, _ = self.rcnn.rpn(seen.images, seen.pyramid)
        found, _ = self.rcnn.roi_heads(seen.pyramid, proposals, seen.images.image_sizes)
        # torchvision suppresses within a class, and would offer one box under many names.
        kept = [nms(f["boxes"], f["scores"], 0.6)[:most] for f in found]
        return [
            Detections(f["boxes"][k] / s, f["labels"][k], f["scores"][k]) for f, k, s in zip(found, kept, seen.scale)
        ]

    def losses(self, seen: Seen, boxes: list[Tensor], names: list[Tensor], attributes: Tensor) -> dict[str, Tensor]:
        targets = [{"boxes": own * scale, "labels": name} for own, name, scale in zip(boxes, names, seen.scale)]
        proposals, losses = self.rcnn.rpn(seen.images, seen.pyramid, targets)
        losses |= self.rcnn.roi_heads(seen.pyramid, proposals, seen.images.image_sizes, targets)[1]
        return losses | {
            "loss_attributes": attribute_loss(self.attribute_head(self.box_features(seen, boxes)), attributes)
        }


def attribute_loss(logits: Tensor, attributes: Tensor) -> Tensor:
    # An object with no attributes was probably just not described, so it is no evidence against any.
    described = attributes.amax(1, keepdim=True)
    total = binary_cross_entropy_with_logits(logits, attributes, described, reduction="sum")
    return 0.2 * total / torch.clamp(described.sum(), min=1)
