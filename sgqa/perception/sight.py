"""What every way of seeing gives."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

import numpy as np
from PIL import Image
from torch import Tensor

from sgqa.errors import InputError
from sgqa.formats.features import Features
from sgqa.graph import Object, SceneGraph


class Sight(NamedTuple):
    graph: SceneGraph  # in the photo's pixels
    features: Features | None = None  # a row for each object

    @classmethod
    def of(
        cls,
        image: Image.Image,
        boxes: Tensor,  # [n, 4] left, top, right, bottom in 0..1
        names: Iterable[str],
        scores: Tensor,  # [n]
        attributes: Iterable[Sequence[tuple[str, float]]],
        vectors: Tensor,  # [n, width]
        extractor: str,
    ) -> Sight:
        features = Features(vectors.cpu().numpy(), boxes.cpu().numpy(), extractor)
        corners = features.boxes.astype(float) * np.tile(image.size, 2)
        places = np.hstack([corners[:, :2], corners[:, 2:] - corners[:, :2]]).round(1).tolist()
        objects = {
            str(i): Object(name, tuple(a for a, _ in pairs), (), *box, round(score, 4), tuple(s for _, s in pairs))  # type: ignore
            for i, (name, pairs, box, score) in enumerate(zip(names, attributes, places, scores.tolist()))
        }
        return cls(SceneGraph(objects, *image.size), features)


type Perceiver = Callable[[Image.Image], Sight]


def boxes_of(graph: SceneGraph) -> np.ndarray:
    """[n, 4] left, top, right, bottom in 0..1."""
    for key, o in graph.objects.items():
        if not (o.box and graph.width and graph.height):
            raise InputError(f"region {key!r} needs x, y, w and h, and its graph a width and height")
    boxes = [np.divide(o.box, [graph.width, graph.height] * 2) for o in graph.objects.values()]  # type: ignore
    return np.array(boxes, np.float32).reshape(-1, 4)
