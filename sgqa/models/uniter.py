"""UNITER, on region features."""

from torch import nn

from sgqa.batches.regions import Regions
from sgqa.models.answering import AnsweringModel, Output
from sgqa.models.base import Schedule
from sgqa.models.baselines import Texts, regions_and_texts
from sgqa.models.frozen import uniter_encoder
from sgqa.models.fusion import LateFusion as LateFusion  # the class path in users' configs
from sgqa.text import Vocab


class Uniter(AnsweringModel):
    """UNITER with a new classifier, all fine-tuned.

    Args:
        vocab: The DataModule's `vocab`.
        bert: The BERT that gives the size and the tokenizer, and the weights if `uniter_weights` is unset.
        bert_files: Its configuration and tokenizer. A checkpoint supplies them.
        uniter_weights: UNITER's released state dict, such as uniter-base.pt.
        feature_width: Width of the region features.
        lr: AdamW's peak rate.
        weight_decay: Decoupled decay of the matrices.
        schedule: "linear" and "cosine" warm up, then fall to zero at the last step.
    """

    collate = staticmethod(regions_and_texts)
    training_settings = (*AnsweringModel.training_settings, "uniter_weights")

    def __init__(
        self,
        vocab: Vocab | str,
        bert: str = "google-bert/bert-base-cased",
        bert_files: str | None = None,
        uniter_weights: str | None = None,
        feature_width: int = 2048,
        lr: float = 8e-5,
        weight_decay: float = 0.01,
        schedule: Schedule = "linear",
    ) -> None:
        super().__init__(vocab)
        self.uniter = uniter_encoder(self.hparams)
        width = 2 * self.uniter.width
        self.head = nn.Sequential(nn.Linear(self.uniter.width, width), nn.GELU(), nn.LayerNorm(width))
        self.classifier = nn.Linear(width, len(self.vocab.answers))

    def forward(self, inputs: tuple[Regions, Texts]) -> Output:
        regions, texts = inputs
        return Output(self.classifier(self.head(self.uniter(texts, regions))))
