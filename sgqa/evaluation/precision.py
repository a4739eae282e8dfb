"""Mean average precision of boxes, as COCO defines it."""

import numpy as np
import torch
from torch import Tensor
from torchmetrics import Metric
from torchmetrics.utilities import dim_zero_cat

OVERLAPS, RECALLS = np.linspace(0.5, 0.95, 10), np.linspace(0, 1, 101)


class BoxPrecision(Metric):
    """`map` and `map_50`, in percent, over the names that have a true box.

    Boxes are matched as each image goes by. COCO's own code waits, then visits every pair of image and name.
    """

    full_state_update = False
    found: list[Tensor]  # [n, 2 + overlaps] name, score, and whether it is a hit at each
    true: list[Tensor]  # [n] names

    def __init__(self) -> None:
        super().__init__()
        self.add_state("found", [], dist_reduce_fx="cat")
        self.add_state("true", [], dist_reduce_fx="cat")

    def update(self, names: Tensor, scores: Tensor, true_names: Tensor, overlap: Tensor) -> None:
        """One image. `overlap` [n, true boxes] is intersection over union."""
        fits = (overlap * (names[:, None] == true_names)).cpu().numpy()
        hits, free = np.zeros((len(names), len(OVERLAPS)), np.float32), np.ones((len(OVERLAPS), len(true_names)), bool)
        for i in scores.argsort(descending=True, stable=True).tolist():
            if (fits[i] >= OVERLAPS[0]).any():
                offers = fits[i] * free  # [overlaps, true boxes]
                hits[i] = hit = offers.max(1) >= OVERLAPS
                free[hit, offers.argmax(1)[hit]] = False
        self.found.append(torch.column_stack([names.float(), scores.float(), torch.from_numpy(hits).to(names.device)]))
        self.true.append(true_names)

    def compute(self) -> dict[str, float]:
        found, true = (dim_zero_cat(state).cpu().numpy() for state in (self.found, self.true))
        # Among equal scores misses come first, so that the order of the images does not matter.
        found = found[np.lexsort((found[:, 2:].sum(1), -found[:, 1], found[:, 0]))]
        averages = [
            _average_precision(found[slice(*np.searchsorted(found[:, 0], [name, name + 1])), 2:], int(count))
            for name, count in zip(*np.unique(true, return_counts=True))
        ]
        means = 100 * np.mean(averages or [[0]], 0)
        return {"map": float(means.mean()), "map_50": float(means[0])}


def _average_precision(hits: np.ndarray, count: int) -> list[float]:
    """At each overlap, from one name's hits [n, overlaps], best first, and its number of true boxes."""
    right = hits.cumsum(0, dtype=float).T
    precision = np.pad(right / np.arange(1, len(hits) + 1), ((0, 0), (0, 1)))  # 0 for a recall never reached
    best = np.maximum.accumulate(precision[:, ::-1], 1)[:, ::-1]  # at this recall or a higher one
    return [row[np.searchsorted(own / count, RECALLS)].mean() for row, own in zip(best, right)]
