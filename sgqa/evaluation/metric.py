"""GQA's metrics as a torchmetrics `Metric`."""

from collections.abc import Mapping, Sequence
from typing import Any

import msgspec
import torch
from torch import Tensor
from torchmetrics import Metric
from torchmetrics.utilities import dim_zero_cat

from sgqa.evaluation.gold import Gold
from sgqa.evaluation.scoring import score
from sgqa.formats.predictions import Attention, Choices
from sgqa.graph import SceneGraph


class GQAMetric(Metric):
    """Gathers predictions over batches and processes, and gives them to the scorer that `sgqa score` uses.

    Consistency and distribution are not sums over questions, so the state is the predictions themselves.
    """

    full_state_update = False
    lines: list[Tensor]  # JSON lines as bytes, because only tensors are gathered

    def __init__(
        self, gold: Gold, choices: Mapping[str, Choices] | None = None, scenes: Mapping[str, SceneGraph] | None = None
    ) -> None:
        super().__init__()
        self.gold, self.choices, self.scenes = gold, choices, scenes
        self.predictions: dict[str, str] = {}  # of all processes, as of the last `compute`
        self.details: dict[str, dict[str, Any]] = {}
        self.add_state("lines", [], dist_reduce_fx="cat")

    def update(
        self,
        ids: Sequence[str],
        answers: Sequence[str],
        attentions: Sequence[Attention] = (),
        details: Sequence[dict] = (),
    ) -> None:
        line = bytearray(msgspec.json.encode([ids, answers, attentions, details]) + b"\n")
        self.lines.append(torch.frombuffer(line, dtype=torch.uint8).to(self.device))

    def compute(self) -> dict[str, Any]:
        batches = msgspec.json.Decoder().decode_lines(dim_zero_cat(self.lines).cpu().numpy().tobytes())
        self.predictions, attentions, self.details = (
            {key: value for batch in batches for key, value in zip(batch[0], batch[i])} for i in (1, 2, 3)
        )
        result = score(self.gold, self.predictions, self.choices, self.scenes, attentions or None, partial_run=True)
        details = [self.details[key] for key in self.gold.ids if key in self.details]
        checks = [name for name, value in next(iter(details), {}).items() if isinstance(value, bool)]
        return result | {name: 100 * sum(row[name] for row in details) / len(details) for name in checks}

    def table(self) -> list[dict[str, Any]]:
        """A row for each question of the last `compute`."""
        gold, predictions = self.gold, self.predictions
        return [
            {"questionId": key, "question": text, "answer": answer, "prediction": predictions[key], "semantic": kind}
            | self.details[key]
            for key, text, answer, kind in zip(gold.ids, gold.text, gold.answer, gold.semantic)
            if key in predictions
        ]
