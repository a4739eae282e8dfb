"""Stage two of the paper's scene graph generator: relations between a frozen detector's objects."""

import hashlib
from typing import Any, Literal

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, one_hot, pad

from sgqa.data.photos import LabelSet, Photo
from sgqa.evaluation.recall import RelationRecall
from sgqa.graph import LEFT_OF, RIGHT_OF
from sgqa.models.box_model import BoxModel
from sgqa.models.detector import Detector
from sgqa.models.region_detector import RegionDetector
from sgqa.nn.detection import MAP_SIZE
from sgqa.nn.motifs import FrequencyBias, MotifsHead

_PAIRS, _RELATED_PAIRS = 1024, 256  # sampled per image in training
_IMPLIES = {"riding": ("on", "riding on")}  # annotators mostly wrote the vaguer word


def ordered_pairs(count: int, device: torch.device) -> Tensor:
    return (~torch.eye(count, dtype=torch.bool, device=device)).nonzero().T


class Relating(BoxModel):
    """Neural Motifs, trained on true boxes. Start it from its detector with `--warm_start.checkpoint`.

    Args:
        vocab: The DataModule's `vocab`.
        width: Width of the object and edge contexts.
        dropout: On box and pair features.
        loss: "smoothed" is label smoothing. "two_way" has one softmax for left and right, and one for the rest.
        smoothing: Its epsilon.
        sgdet: Also evaluate on the detector's own boxes.
    """

    monitor = "val/predcls/R@50"
    pixel_epochs = 1
    groups: Tensor
    sideways: Tensor
    implies: Tensor

    def __init__(
        self,
        vocab: LabelSet | str,
        width: int = 512,
        dropout: float = 0.2,
        loss: Literal["plain", "smoothed", "two_way"] = "plain",
        smoothing: float = 0.01,
        sgdet: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.detector.requires_grad_(False)
        names, relations = len(self.vocab.names) + 1, len(self.vocab.relations) + 1
        sideways = torch.tensor([name in (LEFT_OF, RIGHT_OF) for name in self.vocab.relations])
        groups = torch.stack([sideways, ~sideways] if loss == "two_way" else [torch.ones_like(sideways)])
        self.register_buffer("groups", pad(groups, (1, 0), value=True), persistent=False)  # [softmaxes, relations]
        self.register_buffer("sideways", pad(sideways, (1, 0)), persistent=False)
        self.register_buffer("implies", _implications(self.vocab.relations), persistent=False)
        outputs = relations + len(groups) - 1  # each softmax has its own "none"
        self.head = MotifsHead(names, outputs, self.box_width, self.hparams["channels"], width, dropout)
        self.frequency = FrequencyBias(names, relations)

    def on_fit_start(self) -> None:
        super().on_fit_start()
        if not len(self.frequency.counts):
            labelled = self.trainer.datamodule.labelled()  # type: ignore[attr-defined]
            self.frequency.count((names, edges) for names, _, edges in labelled)

    def relation_logits(
        self, context: Tensor, names: Tensor, boxes: Tensor, feature_map: Tensor, pairs: Tensor
    ) -> Tensor:
        """[pairs, softmaxes, relations], where relation 0 is none."""
        logits = self.head.relations(context, self.head.union_features(feature_map, boxes, pairs), boxes, pairs)
        none, named = logits.split([len(self.groups), logits.shape[1] - len(self.groups)], 1)
        logits = torch.cat([none[..., None], named[:, None].expand(-1, len(self.groups), -1)], 2)
        return (logits + self.frequency(*names[pairs])[:, None]).masked_fill(~self.groups, -1e4)

    def relate(
        self,
        boxes: Tensor,
        features: Tensor,
        feature_map: Tensor,
        names: Tensor | None = None,
        scores: Tensor | None = None,
        sideways: bool = True,
    ) -> tuple[Tensor, Tensor, Tensor, Tensor]:
        """Names [n] and their scores, decoded unless given; and edges [edges, 3], best first, with their probabilities.

        Each pair offers its best relation: under the two-way loss, its best of each softmax. Without `sideways`, it
        offers its most telling one.
        """
        if not len(boxes):
            return boxes[:, 0].long(), boxes[:, 0], boxes[:, :3].long(), boxes[:, 0]
        guesses = self.detector.name_logits(features)
        logits, chosen, context = self.head.objects(features, guesses, boxes, names, [len(boxes)])
        if scores is None:
            scores = (
                logits.softmax(1).gather(1, chosen[:, None])[:, 0] if names is None else torch.ones_like(boxes[:, 0])
            )
        pairs = ordered_pairs(len(boxes), self.device)
        chances = self.relation_logits(context, chosen, boxes, feature_map, pairs).softmax(2)
        return chosen, scores, *_ranked(chances if sideways else self._telling(chances), pairs, scores)

    def _telling(self, chances: Tensor) -> Tensor:
        """Only each pair's most telling relation, not left or right. "Riding" gains from "on", which it implies."""
        chances = pad((chances * ~self.sideways)[..., 1:], (1, 0))
        gained = chances @ self.implies.T.to(chances)
        return gained * one_hot((0.15 * chances + 0.85 * gained).argmax(2), chances.shape[2])

    def frozen_features(self, photo: Photo, detected: bool = False) -> tuple[Tensor, Tensor, Tensor]:
        """Boxes, their features and the coarse map, for the true boxes or the detector's. Computed once."""

        def compute(_: list[int]) -> list[Tensor]:
            seen = self.look_at([photo])
            boxes = self.detector.detect(seen)[0].boxes if detected else photo.boxes
            rows = torch.cat([boxes, self.detector.box_features(seen, [boxes])], 1)
            return [torch.cat([self.detector.coarse_map(seen).flatten(), rows.flatten()])]

        boxes = (
            self.hparams.get("proposals")
            if detected
            else hashlib.sha256(photo.boxes.cpu().numpy().tobytes()).hexdigest()
        )
        (flat,) = self.cache.get(self.detector, [f"{photo.version} {self.hparams.get('image_size')} {boxes}"], compute)
        feature_map, rows = flat.to(self.device).tensor_split([self.hparams["channels"] * MAP_SIZE**2])
        rows = rows.view(-1, 4 + self.box_width)
        return rows[:, :4], rows[:, 4:], feature_map.view(-1, MAP_SIZE, MAP_SIZE)

    def training_step(self, photos: list[Photo], batch_idx: int) -> Tensor:
        if usable := [photo for photo in photos if len(photo.boxes) > 1]:
            boxes, features, maps = zip(*map(self.frozen_features, usable))
            counts, rows = list(map(len, boxes)), torch.cat(features)
            names = torch.cat([photo.names for photo in usable])
            guesses = self.detector.name_logits(rows)
            logits, _, context = self.head.objects(rows, guesses, torch.cat(boxes), names, counts)
            losses = list(map(self._losses, usable, logits.split(counts), context.split(counts), maps))
        else:  # DDP needs a gradient for every weight
            losses = [torch.stack([0 * p.sum() for p in self.head.parameters()]).sum().expand(2)]
        return self.log_losses(dict(zip(("loss_names", "loss_relations"), torch.stack(losses).mean(0))), len(photos))

    def _losses(self, photo: Photo, logits: Tensor, context: Tensor, feature_map: Tensor) -> Tensor:
        boxes = photo.boxes
        # Where a pair has several relations of one softmax, a random one is its target.
        drawn = boxes.new_zeros(len(self.groups), len(boxes) ** 2).long()
        source, receiver, relation = photo.edges.T
        lots = torch.randperm(len(relation), device=self.device) * self.groups.shape[1] + relation
        lots = lots * self.groups[:, relation]
        drawn.scatter_reduce_(1, (source * len(boxes) + receiver).expand_as(lots), lots, "amax")
        pairs = ordered_pairs(len(boxes), self.device)
        pairs = pairs[:, torch.randperm(pairs.shape[1], device=self.device)]
        targets = drawn[:, pairs[0] * len(boxes) + pairs[1]].T % self.groups.shape[1]  # [pairs, softmaxes]
        related = targets.any(1)
        kept = torch.cat([related.nonzero()[:_RELATED_PAIRS, 0], (~related).nonzero()[:, 0]])[:_PAIRS]

        log_p = self.relation_logits(context, photo.names, boxes, feature_map, pairs[:, kept]).log_softmax(2)
        epsilon = self.hparams["smoothing"] * (self.hparams["loss"] == "smoothed")
        relation_loss = cross_entropy(log_p.flatten(0, 1), targets[kept].flatten(), label_smoothing=epsilon)
        return torch.stack(
            [cross_entropy(logits, photo.names, label_smoothing=epsilon), len(self.groups) * relation_loss]
        )

    def new_metrics(self) -> dict[str, Any]:
        modes = ["frequency", "predcls", "sgcls"] + ["sgdet"] * self.hparams["sgdet"]
        return {f"{mode}/": RelationRecall(len(self.vocab.relations)) for mode in modes}

    def validation_step(self, photos: list[Photo], batch_idx: int) -> None:
        from torchvision.ops import box_iou

        for photo in photos:
            for mode, metric in self.metrics.items():
                boxes, features, feature_map = self.frozen_features(photo, detected=mode == "sgdet/")
                if mode == "frequency/":  # PredCls from the counts alone
                    names, pairs = photo.names, ordered_pairs(len(boxes), self.device)
                    edges, _ = _ranked(
                        self.frequency(*names[pairs])[:, None].softmax(2), pairs, torch.ones_like(boxes[:, 0])
                    )
                else:
                    names, _, edges, _ = self.relate(
                        boxes, features, feature_map, photo.names if mode == "predcls/" else None
                    )
                metric.update(
                    photo.edges, edges, (photo.names[:, None] == names) & (box_iou(photo.boxes, boxes) >= 0.5)
                )


class Motifs(Relating, Detector):
    """Motifs on the paper's Faster R-CNN.

    Args:
        vocab: The DataModule's `vocab`.
        pretrained: Not needed, as the detector brings its weights.
    """

    training_settings = (*Detector.training_settings, "dropout", "smoothing", "sgdet")
    donor = "Detector", ("detector",)

    def __init__(self, vocab: LabelSet | str, pretrained: str | None = None, **kwargs: Any) -> None:
        super().__init__(vocab, pretrained=pretrained, **kwargs)


class RegionMotifs(Relating, RegionDetector):
    """Motifs on a `RegionDetector`: the shipped generator."""

    training_settings = (*RegionDetector.training_settings, "dropout", "smoothing", "sgdet")
    donor = "RegionDetector", ("detector",)


def _implications(relations: tuple[str, ...]) -> Tensor:
    """[1 + relations, 1 + relations] whether the first implies the second, or is it."""
    labels = ("", *relations)
    return torch.tensor([[a == b or b in _IMPLIES.get(a, ()) for b in labels] for a in labels])


def _ranked(chances: Tensor, pairs: Tensor, scores: Tensor) -> tuple[Tensor, Tensor]:
    probability, relation = chances[..., 1:].max(2)  # [pairs, softmaxes]
    order = (probability * scores[pairs].prod(0)[:, None]).flatten().argsort(descending=True, stable=True)
    edges = torch.cat([pairs.T.repeat_interleave(chances.shape[1], 0), relation.view(-1, 1) + 1], 1)
    return edges[order], probability.flatten()[order]
