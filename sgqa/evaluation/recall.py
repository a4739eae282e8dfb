"""Recall of relations, as in Scene-Graph-Benchmark."""

import torch
from torch import Tensor
from torchmetrics import Metric

KS = (20, 50, 100)


class RelationRecall(Metric):
    """R@K and mR@K, in percent. Each pair offers one relation.

    Unlike the benchmark, an image with no predictions counts, as a miss.
    """

    full_state_update = False
    recall: Tensor  # [K, relations] sums over images; column 0 is for all relations together
    images: Tensor  # [relations]

    def __init__(self, relations: int) -> None:
        super().__init__()
        self.add_state("recall", torch.zeros(len(KS), relations + 1), dist_reduce_fx="sum")
        self.add_state("images", torch.zeros(relations + 1), dist_reduce_fx="sum")

    def update(self, true: Tensor, predicted: Tensor, same_object: Tensor) -> None:
        """Edges are rows of subject, object and relation, `predicted` with the best first.

        `same_object` [true objects, predicted objects] says which have the same name and overlap by half.
        """
        best = predicted[: KS[-1]]
        hit = same_object[true[:, 0, None], best[:, 0]] & same_object[true[:, 1, None], best[:, 1]]
        hit &= true[:, 2, None] == best[:, 2]  # [true, predicted]
        kinds = torch.nn.functional.one_hot(true[:, 2], len(self.images)).float()
        kinds[:, 0] = 1
        self.recall += torch.stack([hit[:, :k].any(1).float() for k in KS]) @ kinds / kinds.sum(0).clamp(min=1)
        self.images += kinds.sum(0) > 0

    def compute(self) -> dict[str, Tensor]:
        recall = 100 * self.recall / self.images.clamp(min=1)  # a relation that never occurs counts as 0
        return {f"{name}@{k}": v for k, row in zip(KS, recall) for name, v in (("R", row[0]), ("mR", row[1:].mean()))}
