"""Scoring a model's answers as a DataModule's batches go by."""

import math
from typing import Any, NamedTuple

from torch import Tensor

from sgqa.data.datamodule import GQADataModule
from sgqa.data.dataset import Batch, QuestionDataset
from sgqa.errors import InputError
from sgqa.evaluation.gold import Gold
from sgqa.evaluation.metric import GQAMetric
from sgqa.formats import gqa
from sgqa.formats.graphs import read_graphs
from sgqa.formats.predictions import read_choices


class Predicted(NamedTuple):
    """What a model returns for a batch in evaluation."""

    answers: list[str]
    details: list[dict[str, Any]]  # more columns for each question; the share of a true or false one is logged
    node_attention: Tensor | None  # [steps, N]

    @classmethod
    def of(cls, ranked: list[list[tuple[str, float]]], node_attention: Tensor | None) -> Predicted:
        return cls(
            [row[0][0] for row in ranked], [{"probability": round(row[0][1], 6)} for row in ranked], node_attention
        )

    def regions(self, batch: Batch) -> list[list[list[float]]]:
        """For each question, left, top, right, bottom and the last step's attention of each node that has a box."""
        if self.node_attention is None:
            raise InputError("this model does not attend to objects; leave out --attentions or --data.grounding")
        regions: list[list[list[float]]] = [[] for _ in self.answers]
        for example, box, weight in zip(batch.node_graph, batch.box.tolist(), self.node_attention[-1].tolist()):
            if not math.isnan(box[0]):
                regions[example].append([round(number, 5) for number in (*box, weight)])
        return regions


class Validation:
    """A metric for each source of graphs. They share their questions."""

    def __init__(self, data: GQADataModule, dataset: QuestionDataset) -> None:
        self.questions, self.grounding = dataset.questions, data.grounding
        gold = Gold(self.questions.files, keep_text=True, keep_regions=data.grounding)
        choices = read_choices(gqa.find(data.sources.root, data.choices), set(gold.ids)) if data.choices else None
        files = data.sources.graph_files(dataset.corpus.stage) if data.grounding else []
        scenes = {key: graph for path in files for key, graph in read_graphs(path).items()} or None
        self.prefixes = ["", *(f"{source}/" for source in data.eval_sources[1:])]
        self.metrics = [GQAMetric(gold, choices, scenes) for _ in self.prefixes]

    def update(self, source: int, batch: Batch, predicted: Predicted) -> None:
        images = (self.questions.images[i] for i in self.questions.image[batch.rows])
        details = [{"imageId": image} | row for image, row in zip(images, predicted.details)]
        regions = predicted.regions(batch) if self.grounding else ()
        self.metrics[source].to(batch.answers.device).update(
            self.questions.ids(batch.rows), predicted.answers, regions, details
        )

    def finish(self) -> tuple[dict[str, float], dict[str, Any]]:
        """The numbers to log, such as accuracy and generated/accuracy; and the contents of the run's files."""
        numbers, files = dict[str, float](), dict[str, Any]()
        for prefix, metric in zip(self.prefixes, self.metrics):
            files[f"{prefix}scores.json"], files[f"{prefix}predictions.json"] = (
                (scores := metric.compute()),
                metric.table(),
            )
            numbers |= {prefix + name: value for name, value in scores.items() if isinstance(value, int | float)}
            metric.reset()
        return numbers, files
