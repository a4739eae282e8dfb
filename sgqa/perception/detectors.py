"""Object detectors: one from the Hugging Face hub, or one trained here."""

from collections import Counter
from typing import Any

import numpy as np
import torch
from PIL import Image

from sgqa.models import BoxModel
from sgqa.nn.hub import load_frozen_model, load_image_processor
from sgqa.perception.sight import Sight

MOST_OBJECTS, MOST_ATTRIBUTES = 80, 10
LEAST_LABEL = 0.04  # the score that an attribute or a relation needs, in a graph of only what is likely
_HUB_THRESHOLD = 0.3
# COCO's names, where GQA has a commoner one.
_GQA_NAMES = {
    "dining table": "table",
    "tv": "television",
    "mouse": "computer mouse",
    "remote": "remote control",
    "sports ball": "ball",
    "tennis racket": "racket",
    "potted plant": "plant",
    "baseball glove": "glove",
    "hair drier": "hair dryer",
    "motorbike": "motorcycle",  # these are PASCAL's spellings, which RT-DETR has
    "aeroplane": "airplane",
    "sofa": "couch",
    "pottedplant": "plant",
    "diningtable": "table",
    "tvmonitor": "television",
}
# The degree of hue at which each ends.
_HUES = {"red": 12, "orange": 42, "yellow": 68, "green": 170, "blue": 255, "purple": 300, "pink": 345}


def colours(image: Image.Image, box: np.ndarray) -> list[tuple[str, float]]:
    """The colours that fill a quarter of the middle of a box in 0..1, with their shares; at least the commonest."""
    middle = (box + np.tile(box[2:] - box[:2], 2) * [0.2, 0.2, -0.2, -0.2]) * np.tile(image.size, 2)
    pixels = (
        np.array(image.resize((16, 16), Image.Resampling.NEAREST, tuple(middle)).convert("HSV")).reshape(-1, 3) / 255
    )
    hue, saturation, value = 360 * pixels[:, 0], pixels[:, 1], pixels[:, 2]
    names = np.select(
        [
            value < 0.22,
            (saturation < 0.2) & (value > 0.68),
            saturation < 0.2,
            (hue > 12) & (hue < 50) & (saturation * value < 0.55),
        ],
        ["black", "white", "gray", "brown"],
        np.array([*_HUES, "red"])[np.searchsorted(list(_HUES.values()), hue)],
    )
    ranked = Counter(sorted(names.tolist())).most_common()
    return [
        (name, round(count / len(names), 4)) for name, count in ranked if count >= min(ranked[0][1], len(names) / 4)
    ]


class HubDetector:
    """A detector of the DETR family. Its attributes are colours, read from the pixels."""

    def __init__(self, name: str, device: torch.device) -> None:
        from transformers import AutoModelForObjectDetection

        self.model = load_frozen_model(AutoModelForObjectDetection, name).to(device)
        self.processor = load_image_processor(name)
        self.extractor = name

    def __call__(self, image: Image.Image) -> Sight:
        output = self.model(**self.processor(image, return_tensors="pt").to(self.model.device))
        logits, names = output.logits[0], self.model.config.id2label
        # DETR has a last class for "nothing"; its successors score each class alone.
        scores, labels = (logits.softmax(1)[:, :-1] if logits.shape[1] > len(names) else logits.sigmoid()).max(1)
        kept = scores.argsort(descending=True)[: min(MOST_OBJECTS, int((scores > _HUB_THRESHOLD).sum()))]
        centre, size = output.pred_boxes[0, kept].chunk(2, 1)
        boxes = torch.cat([centre - size / 2, centre + size / 2], 1).clamp(0, 1)
        found = [_GQA_NAMES.get(names[label], names[label]) for label in labels[kept].tolist()]
        attributes = [colours(image, box) for box in boxes.cpu().numpy()]
        vectors = output.last_hidden_state[0, -len(logits) :][kept]
        return Sight.of(image, boxes, found, scores[kept], attributes, vectors, self.extractor)


class TrainedDetector:
    def __init__(self, model: BoxModel) -> None:
        self.model, self.extractor = model, model.extractor()

    def __call__(self, image: Image.Image) -> Sight:
        return self.read(image, self.model.look([image]))

    def read(self, image: Image.Image, seen: Any) -> Sight:
        network, labels = self.model.detector, self.model.vocab
        ((boxes, names, scores),) = network.detect(seen, MOST_OBJECTS)
        features = network.box_features(seen, [boxes])
        top = network.attributes(features, names).topk(min(MOST_ATTRIBUTES, len(labels.attributes)))
        least = 0 if self.model.unfiltered else LEAST_LABEL
        rows = zip(top.indices.tolist(), top.values.tolist())
        attributes = [[(labels.attributes[i], round(p, 4)) for i, p in zip(*row) if p >= least] for row in rows]
        found = [labels.names[i - 1] for i in names.tolist()]
        return Sight.of(image, boxes, found, scores, attributes, self.model.exported(features), self.extractor)
