"""The algebra that gives the Graph Network's function with a fraction of its arithmetic.

An MLP's first layer is a sum of one projection per input, so nothing is concatenated, and a vector is projected before
it is repeated. Its second layer is linear, so it commutes with a mean, and folds into the projection that follows it.
"""

from typing import NamedTuple

from torch import Tensor, nn
from torch.nn.functional import linear

from sgqa.nn.precision import gather_rows


class Rows(NamedTuple):
    """Vectors that need never be built: `layer(values)[pick] * present`, where each part but the first is optional."""

    values: Tensor  # [distinct, d]
    pick: Tensor | None = None  # [rows]
    layer: nn.Linear | None = None
    present: Tensor | None = None  # [rows, 1] 0 for the mean of nothing, which the layer's bias must not reach
    folds: dict | None = None  # those made so far in this pass, since rounds share their weights

    def built(self) -> Tensor:
        return self._spread(self.layer(self.values) if self.layer else self.values)

    def through(self, projection: nn.Linear) -> Tensor:
        """`projection(self.built())`. If there is a `layer`, the projection has no bias."""
        layer, values = self.layer, self.values
        if layer and len(values) > layer.in_features:  # with fewer, folding would cost more than it saves
            if (projection, layer) not in (folds := {} if self.folds is None else self.folds):
                folds[projection, layer] = projection.weight @ layer.weight, projection(layer.bias)
            return self._spread(linear(values, *folds[projection, layer]))
        return self._spread(projection(layer(values) if layer else values))

    def _spread(self, rows: Tensor) -> Tensor:
        rows = rows if self.pick is None else gather_rows(rows, self.pick)
        return rows if self.present is None else rows * self.present


class SplitMLP(nn.Module):
    """Two linear layers around a ReLU, with the first held as a matrix per input. `u`'s has the bias."""

    def __init__(self, width: int, *inputs: str) -> None:
        super().__init__()
        self.first = nn.ModuleDict({name: nn.Linear(width, width, bias=name == "u") for name in inputs})
        self.second = nn.Linear(width, width)
        for name, parameter in self.named_parameters():
            fan_in = width * len(inputs) / 2 if name.startswith("first") else width  # Kaiming before the ReLU
            nn.init.normal_(parameter, std=fan_in**-0.5) if "weight" in name else nn.init.zeros_(parameter)

    def forward(self, **inputs: Rows) -> Rows:
        return self.finish(self.terms(**inputs), next(iter(inputs.values())).folds)

    def terms(self, **inputs: Rows) -> Tensor:
        """These inputs' part of the first layer."""
        total, *others = (rows.through(self.first[name]) for name, rows in inputs.items())  # type: ignore[arg-type]
        for term in others:
            total += term
        return total

    def finish(self, terms: Tensor, folds: dict | None) -> Rows:
        rows = Rows(terms.relu_(), layer=self.second, folds=folds)
        return rows if len(terms) > self.second.in_features else Rows(rows.built(), folds=folds)
