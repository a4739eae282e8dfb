"""Training the reader of questions. The network, and everything that uses a trained one, is in `sgqa.exact`."""

from pathlib import Path
from typing import Any

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from sgqa.errors import InputError
from sgqa.exact.reading.network import Network, ReaderVocab
from sgqa.exact.reading.reader import save
from sgqa.exact.teaching.lessons import IGNORED, Batch, forget_words
from sgqa.files import PathLike
from sgqa.models.base import Model, Schedule


class Reader(Model):
    """Turns a question into a query. A run leaves reader.pt in its folder, for `Solver(reader=...)`.

    Args:
        vocab: The DataModule's.
        vectors: The hub model whose word-piece vectors are kept, reduced and frozen. With none, they are random.
        piece_width: How many of their principal components are kept.
        width: Of a word's state, both directions together.
        layers: Of the BiLSTM.
        dropout: On each layer's input, and of the grammar's own words.
        lr: The peak learning rate.
        weight_decay: AdamW's.
        schedule: How the learning rate changes.
    """

    vocab_type = ReaderVocab

    def __init__(
        self,
        vocab: Any,
        vectors: str | None = None,
        piece_width: int = 128,
        width: int = 256,
        layers: int = 3,
        dropout: float = 0.1,
        lr: float = 3e-3,
        weight_decay: float = 0.02,
        schedule: Schedule = "linear",
    ) -> None:
        super().__init__(vocab)
        if width < 4 or width % 2:
            raise InputError(f"the reader's width is {width}; it has two directions, so give an even number from 4")
        self.sizes = {"width": width, "layers": layers, "piece_width": piece_width}
        self.network = Network(self.vocab, dropout=dropout, **self.sizes)
        if vectors:
            self._load_vectors(vectors)
        self.hparams["vectors"] = None  # a checkpoint holds the vectors themselves

    @torch.no_grad()
    def _load_vectors(self, name: str) -> None:
        from transformers import AutoModel, AutoTokenizer

        ids = AutoTokenizer.from_pretrained(name).convert_tokens_to_ids(list(self.vocab.pieces))
        vectors = AutoModel.from_pretrained(name).get_input_embeddings().weight[ids]  # [pieces, its width]
        vectors = torch.nn.functional.normalize(vectors - vectors.mean(0), dim=1)
        reduced = vectors @ torch.linalg.svd(vectors, full_matrices=False).Vh[: self.sizes["piece_width"]].T
        self.network.piece_vectors[1:] = (32 * reduced / reduced.std()).round().clamp(-127, 127)

    def training_step(self, batch: Batch, _: int) -> Tensor:
        scores = self.network(forget_words(batch.features, self.hparams["dropout"]))
        # A question's loss is that of its whole tree, so long questions are not slighted.
        losses = [
            cross_entropy(s.flatten(0, -2), gold.flatten(), reduction="sum") for s, gold in zip(scores, batch[1:])
        ]
        loss = (2 * losses[0] + losses[1] + losses[2]) / len(batch.features)
        self.log_loss(loss)
        return loss

    def validation_step(self, batch: Batch, _: int) -> None:
        size, scores = len(batch.features), self.network(batch.features)
        right = [((s.argmax(-1) == gold) | (gold == IGNORED)).view(size, -1) for s, gold in zip(scores, batch[1:])]
        self.log("val/accuracy", torch.cat(right, 1).all(1).float().mean(), True, batch_size=size, sync_dist=True)

    def on_train_end(self) -> None:
        if self.trainer.is_global_zero:
            self.export(Path(self.trainer.default_root_dir) / "reader.pt")

    def export(self, path: PathLike) -> None:
        """Write the file that `Solver` opens, which needs neither Lightning nor the optimiser's state."""
        save(path, self.network, self.vocab, self.sizes)
