"""The paper's late fusion of a graph model and an image model."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import nn

from sgqa.batches.regions import Regions
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import Graphs
from sgqa.formats.features import Features
from sgqa.models.answering import Output
from sgqa.models.frozen import uniter_encoder
from sgqa.models.sgmac import SGMAC, Inputs
from sgqa.nn.attention import two_layers
from sgqa.text import Vocab


class LateFusion(SGMAC):
    """A trained SGMAC, which `--warm_start.checkpoint` names, and UNITER. Both are fine-tuned.

    Args:
        vocab: The DataModule's `vocab`.
        bert: As for UNITER, like the next three.
        bert_files: A checkpoint supplies them.
        uniter_weights: UNITER's released state dict.
        feature_width: Width of the region features.
        hidden_width: Width of the two layers after each branch.
    """

    training_settings = (*SGMAC.training_settings, "uniter_weights")
    donor = "SGMAC", ("phrases", "graph_network", "question", "mac")

    def __init__(
        self,
        vocab: Vocab | str,
        bert: str = "google-bert/bert-base-cased",
        bert_files: str | None = None,
        uniter_weights: str | None = None,
        feature_width: int = 2048,
        hidden_width: int = 512,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.uniter = uniter_encoder(self.hparams)
        self.graph_branch = two_layers(self.hparams["width"], hidden_width)
        self.image_branch = two_layers(self.uniter.width, hidden_width)
        self.classifier = nn.Linear(2 * hidden_width, len(self.vocab.answers))

    @staticmethod
    def collate(encoder: Encoder, questions: Questions, graphs: Graphs, features: Sequence[Features]) -> Any:
        return Inputs.of(encoder, questions, graphs), questions.texts, Regions.of(features)

    def forward(self, inputs: Any) -> Output:
        for_sgmac, texts, regions = inputs
        reading = self.read(for_sgmac)
        graph = self.graph_branch(reading.vector)
        image = self.image_branch(self.uniter(texts, regions))
        return Output(self.classifier(torch.cat([graph, image], 1)), reading.word_attention, reading.row_attention)
