"""Region features."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from torch import Tensor, from_numpy

from sgqa.errors import InputError
from sgqa.formats.features import Features


class Regions(NamedTuple):
    """R regions of the batch's images."""

    vectors: Tensor  # [R, feature width]
    boxes: Tensor  # [R, 4] left, top, right, bottom in 0..1
    example: Tensor  # [R] ascending

    @classmethod
    def of(cls, features: Sequence[Features | None]) -> Regions:
        """An image without features or regions gets one region of zeros, so that there is always something to read."""
        width = next((image.vectors.shape[1] for image in features if image), 1)
        blank = Features(np.zeros((1, width), np.float32), np.zeros((1, 4), np.float32), "")
        vectors, boxes, _ = zip(*(image if image and len(image.vectors) else blank for image in features))
        example = np.repeat(np.arange(len(features)), list(map(len, vectors)))
        return cls(*map(from_numpy, (np.concatenate(vectors), np.concatenate(boxes), example)))

    def of_width(self, width: int) -> Regions:
        """A batch with no features at all reads as zeros."""
        if (given := self.vectors.shape[1]) not in (1, width):
            raise InputError(f"the features are {given} wide; set --model.feature_width to that, not {width}")
        return self._replace(vectors=self.vectors.expand(-1, width))
