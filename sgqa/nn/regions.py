"""A detector of small heads on frozen backbones: boxes are proposed, then each is named and described."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, interpolate, linear, normalize

from sgqa.nn.backbones import Backbones, Look, box_means, scaled
from sgqa.nn.detection import MAP_SIZE, Detections, attribute_loss
from sgqa.nn.motifs import geometry
from sgqa.nn.proposals import Proposer, proposal_losses

FROM_DETR, FROM_CELLS = 30, 60  # proposals for a photo
CONFIDENT = 0.8  # from which DETR's box is an object of its own, whatever it overlaps
LEAST_SCORE, MOST_OBJECTS = 0.08, 36


class Proposed(NamedTuple):
    """Photos after the backbones and the proposer."""

    look: Look
    boxes: Tensor  # [B, sizes, cells, 4]
    logits: Tensor  # [B, sizes, cells]
    coarse: Tensor  # [B, channels, 14, 14]

    def of(self, photo: int) -> Proposed:
        """A batch of that one."""
        return Proposed(Look(*(part[photo, None] for part in self.look)), *(part[photo, None] for part in self[1:]))


class RegionNetwork(nn.Module):
    """A box's features are the head's hidden vector, then SigLIP's own vector for the box."""

    labels: Tensor  # [names + attributes, width] their vectors as text
    fits: Tensor  # [names, names] whether the second also fits whatever has the first: man, person
    kin: Tensor  # [names, names] whether they could be two names for one thing
    plausible: Tensor  # [names, attributes] from 0 to 1: an airplane beside a smiling man is not smiling

    def __init__(
        self,
        backbones: Callable[[], Backbones],
        sizes: tuple[int, int, int],  # of the backbones' patches, detail and classes
        names: int,
        attributes: int,
        channels: int,
        width: int,
        dropout: float,
    ) -> None:
        super().__init__()
        patch_width, detail_width, classes = sizes
        self.backbones, self.names, self.width = backbones, names, width
        self.proposer = Proposer(patch_width, detail_width, channels, dropout / 2)
        inputs = patch_width + detail_width + 4**3 + 11 + (classes + 1) + (classes + 5)
        self.hidden = nn.Sequential(
            nn.BatchNorm1d(inputs, eps=3e-3, affine=False),
            nn.Dropout(dropout / 2),
            nn.Linear(inputs, width),
            nn.LayerNorm(width),
            nn.GELU(),
            nn.Dropout(dropout),
        )
        self.centred = nn.BatchNorm1d(patch_width, eps=100, affine=False)  # such an eps leaves only the centring
        self.as_text, self.own = nn.Linear(width, patch_width, bias=False), nn.Linear(width, names + attributes)
        self.objectness = nn.Sequential(nn.Linear(width, width // 2), nn.GELU(), nn.Linear(width // 2, 1))
        self.sharpness = nn.Parameter(torch.tensor(2.5))
        self.register_buffer("labels", torch.zeros(names + attributes, patch_width))
        self.register_buffer("plausible", torch.ones(names, attributes))
        for name in ("fits", "kin"):
            self.register_buffer(name, torch.eye(names, dtype=torch.bool), persistent=False)
        nn.init.zeros_(self.own.weight)
        ranks = torch.cat([torch.arange(names) + 10, torch.arange(attributes) + 3])  # labels come commonest first
        self.own.bias.data = -1.2 * ranks.log() - 1

    def propose(self, look: Look) -> Proposed:
        return Proposed(look, *self.proposer(look))

    def box_features(self, seen: Proposed, boxes: list[Tensor]) -> Tensor:
        """[all the boxes, width + the patches' width]"""
        backbones, looks = self.backbones(), list(map(seen.look.of, range(len(boxes))))
        means = torch.cat([backbones.means(look.patches, own) for look, own in zip(looks, boxes)])
        hidden = self.hidden(torch.cat([means, torch.cat(list(map(box_clues, looks, boxes)))], 1))
        return torch.cat([hidden, backbones.embed(means)], 1)

    def logits(self, features: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """Of being an object [n], of each name [n, names] and of each attribute [n, attributes]."""
        hidden, vector = features.tensor_split([self.width], 1)
        meaning = 2 * self.as_text(hidden) + self.sharpness.exp() * normalize(self.centred(vector), dim=1)
        labels = meaning @ self.labels.T + linear(hidden, 0.3 * self.own.weight, self.own.bias)
        return self.objectness(hidden)[:, 0].float(), *labels.float().tensor_split([self.names], 1)  # type: ignore

    def name_logits(self, features: Tensor) -> Tensor:
        """[n, 1 + names] with the background first."""
        objectness, names, _ = self.logits(features)
        return torch.cat([-objectness[:, None], names.log_softmax(1)], 1)

    def attributes(self, features: Tensor, names: Tensor) -> Tensor:
        """[n, attributes] probabilities, for boxes that were given these `names`."""
        return self.logits(features)[2].sigmoid() * self.plausible[names - 1]

    def coarse_map(self, seen: Proposed) -> Tensor:
        """[channels, MAP_SIZE, MAP_SIZE] of the first photo."""
        return interpolate(seen.coarse[:1], MAP_SIZE, mode="bilinear")[0]

    def proposals(self, seen: Proposed, photo: int, most: int = FROM_CELLS) -> tuple[Tensor, Tensor]:
        """Boxes [n, 4], and DETR's confidence [n] in those that are its own."""
        from torchvision.ops import nms

        look, logits = seen.look.of(photo), seen.logits[photo].detach().flatten()
        confidence, queries = (1 - look.classes[:, -1]).topk(min(FROM_DETR, len(look.boxes)))
        logits, cells = logits.topk(min(12 * most, len(logits)))
        boxes = seen.boxes[photo].detach().flatten(0, 1)[cells].clamp(0, 1)
        boxes = torch.cat([look.boxes[queries[confidence > 0.02]], boxes[nms(boxes, logits, 0.5)[:most]]])
        return boxes, nn.functional.pad(confidence[confidence > 0.02], (0, len(boxes)))[: len(boxes)]

    def detect(self, seen: Proposed, most: int = MOST_OBJECTS) -> list[Detections]:
        found = []
        for photo in range(len(seen.boxes)):
            boxes, confidence = self.proposals(seen, photo)
            objectness, logits, _ = self.logits(self.box_features(seen.of(photo), [boxes]))
            chances = logits.softmax(1)
            # "Man" also answers a question about a person, so a name gains from those that it implies.
            names = (0.4 * chances + 0.6 * chances @ self.fits.T.float()).argmax(1)
            scores = objectness.sigmoid() * (chances * self.kin[names]).sum(1).sqrt()
            order = (scores + confidence * (confidence > CONFIDENT)).argsort(descending=True, stable=True)
            order = order[scores[order] >= LEAST_SCORE]
            same = _duplicates(boxes[order], self.kin[names[order]][:, names[order]], chances[order], confidence[order])
            kept = order[_first_of_each(same)][: min(most, MOST_OBJECTS)]
            kept = kept[scores[kept].argsort(descending=True, stable=True)]
            found.append(Detections(boxes[kept], names[kept] + 1, scores[kept]))
        return found

    def losses(
        self, seen: Proposed, boxes: list[Tensor], names: list[Tensor], attributes: Tensor, exhaustive: bool
    ) -> dict[str, Tensor]:
        """The head learns from the true boxes, and from the proposals as what they overlap."""
        from torchvision.ops import box_iou

        shown, matches, objects, first = [], [], [], 0
        for photo, true in enumerate(boxes):
            proposed, confidence = self.proposals(seen, photo, FROM_CELLS // 2)
            shown.append(torch.cat([true, proposed]))
            overlap, match = nn.functional.pad(box_iou(shown[-1], true), (0, 1), value=0.45).max(1)
            matches.append(torch.where(match < len(true), first + match, -1))
            # Annotators leave many objects out, and DETR's sure boxes are not to be unlearned as background.
            real = true if exhaustive else torch.cat([true, proposed[confidence > CONFIDENT]])
            overlap = nn.functional.pad(box_iou(proposed, real), (0, 1)).amax(1)
            objects.append(torch.cat([torch.full_like(true[:, 0], -1), ((overlap - 0.3) / 0.3).clamp(0, 1)]))
            first += len(true)
        objectness, name_logits, attribute_logits = self.logits(self.box_features(seen, shown))
        match, target = torch.cat(matches), torch.cat(objects)
        named, match = match >= 0, match[match >= 0]
        weight = match.bincount()[match].rsqrt()  # a large object has many proposals
        naming = cross_entropy(name_logits[named], torch.cat(names)[match] - 1, reduction="none", label_smoothing=0.03)
        placing, scoring = torch.stack(list(map(proposal_losses, seen.boxes, seen.logits, boxes))).sum(0) / max(
            first, 1
        )
        return {
            "loss_names": (weight * naming).sum() / weight.sum().clamp(min=1),
            "loss_attributes": 2.5 * attribute_loss(attribute_logits[named], attributes[match]),
            "loss_objectness": 2 * binary_cross_entropy_with_logits(objectness[target >= 0], target[target >= 0]),
            "loss_boxes": placing,
            "loss_proposals": scoring,
        }


def box_clues(look: Look, boxes: Tensor) -> Tensor:
    """[n, ...] each box's texture, colours and shape; what DETR found there; and where it lies in what DETR found."""
    from torchvision.ops import box_iou

    levels = (1 - (3 * look.pixels[..., None] - torch.arange(4, device=boxes.device)).abs()).clamp(min=0)
    colours = torch.einsum("yxr,yxg,yxb->yxrgb", *levels.unbind(2)).flatten(2)
    size, confidence, overlap = boxes[:, 2:] - boxes[:, :2], 1 - look.classes[:, -1], box_iou(boxes, look.boxes)
    overlap = overlap.nan_to_num()
    same = (15 * overlap + (confidence + 0.01).log()).softmax(1)
    fit = (same * overlap).sum(1, keepdim=True)
    inside = confidence * _shared(boxes, look.boxes) / (size.prod(1, keepdim=True) + 1e-6)
    whole = (inside + 0.1 * overlap).argmax(1)
    corner, extent = look.boxes[whole, :2], look.boxes[whole, 2:] - look.boxes[whole, :2] + 0.01
    place = ((boxes - corner.repeat(1, 2)) / extent.repeat(1, 2)).clamp(-1, 2)
    return torch.cat(
        [
            box_means(look.detail, scaled(boxes, 0.8)),
            box_means(colours, scaled(boxes, 0.7)).sqrt(),
            geometry(boxes),
            (size + 0.005).log(),
            fit * nn.functional.pad((same @ look.classes).sqrt(), (0, 1), value=1),
            inside.gather(1, whole[:, None])
            * nn.functional.pad(torch.cat([look.classes[whole], place], 1), (0, 1), value=1),
        ],
        1,
    )


def _shared(a: Tensor, b: Tensor) -> Tensor:
    """[len(a), len(b)] the area in both."""
    return (torch.minimum(a[:, None, 2:], b[:, 2:]) - torch.maximum(a[:, None, :2], b[:, :2])).clamp(min=0).prod(2)


def _duplicates(boxes: Tensor, kin: Tensor, chances: Tensor, confidence: Tensor) -> Tensor:
    """[n, n] whether two boxes are one object."""
    shared, area = _shared(boxes, boxes), geometry(boxes)[:, 8] + 1e-6
    overlap, nested = shared / (area[:, None] + area - shared), shared / torch.minimum(area[:, None], area)
    confusable = chances.sqrt() @ chances.sqrt().T > 0.7  # a sofa or a bed
    distinct = (confidence[:, None] > CONFIDENT) & (confidence > CONFIDENT)
    return torch.where(
        distinct,
        (overlap > 0.45) & (kin | confusable),
        (overlap > 0.85) | (confusable & (overlap > 0.5)) | (kin & ((overlap > 0.25) | (nested > 0.6))),
    )


def _first_of_each(same: Tensor) -> list[int]:
    kept: list[int] = []
    for i, row in enumerate(same.tolist()):
        if not any(row[j] for j in kept):
            kept.append(i)
    return kept
