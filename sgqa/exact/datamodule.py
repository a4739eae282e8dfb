"""The reader's training data."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import islice
from pathlib import Path
from string import ascii_lowercase, digits
from typing import Any

from pytorch_lightning import LightningDataModule
from torch.utils.data import DataLoader, DistributedSampler, IterableDataset, get_worker_info

from sgqa.data.loading import as_it_is
from sgqa.errors import InputError
from sgqa.exact.reading.network import ReaderVocab
from sgqa.exact.teaching.lessons import Batch, Lessons
from sgqa.formats.graphs import each_graph
from sgqa.text import normal


class ReaderDataModule(LightningDataModule):
    """Questions drawn afresh from the grammar at every step, so training needs `max_steps` and has one epoch.

    Args:
        root: A GQA folder. The labels of its training graphs join the lexicon's words.
        pieces: The hub model whose word pieces are used; the same as the model's `vectors`. With none, letters.
        batch_size: Questions in a step, on each process.
        val_batches: How many batches, drawn with another seed, measure the reader.
        num_workers: Processes that draw questions.
        seed: Of the draws.
    """

    def __init__(
        self,
        root: str | None = None,
        pieces: str | None = None,
        batch_size: int = 48,
        val_batches: int = 60,
        num_workers: int = 0,
        seed: int = 0,
    ) -> None:
        super().__init__()
        self.root, self.pieces, self.batch_size = root, pieces, batch_size
        self.val_batches, self.num_workers, self.seed = val_batches, num_workers, seed

    @cached_property
    def lessons(self) -> Lessons:
        labels: dict[str, Counter[str]] = {"name": Counter(), "attribute": Counter(), "relation": Counter()}
        if self.root:
            if not (path := Path(self.root) / "train_sceneGraphs.json").is_file():
                raise InputError(f"{path} is missing; give a GQA folder as --data.root")
            for _, graph in each_graph(path):
                for o in graph.objects.values():
                    labels["name"][o.name] += 1
                    labels["attribute"].update(o.attributes)
                    labels["relation"].update(relation.name for relation in o.relations)
        return Lessons({part: Counter({normal(k): n for k, n in counts.items()}) for part, counts in labels.items()})

    @cached_property
    def vocab(self) -> ReaderVocab:
        pieces = [prefix + letter for prefix in ("", "##") for letter in ascii_lowercase + digits]
        if self.pieces:
            from transformers import AutoTokenizer

            known = AutoTokenizer.from_pretrained(self.pieces).get_vocab()
            pieces = [piece for piece in sorted(known, key=known.get) if piece.isascii() and piece[0] != "["]
        return self.lessons.vocab(tuple(pieces))

    def train_dataloader(self) -> DataLoader:
        rank, step = (self.trainer.global_rank, self.trainer.global_step) if self.trainer else (0, 0)
        stream = _Stream(self, f"train {self.seed} {rank} {step}")  # a resumed run must not meet the same questions
        return DataLoader(stream, batch_size=None, collate_fn=as_it_is, num_workers=self.num_workers)

    def val_dataloader(self) -> DataLoader:
        batches = list(islice(self.lessons.batches(self.model_vocab, self.batch_size, "val"), self.val_batches))
        own: Any = batches[self.trainer.global_rank :: self.trainer.world_size] if self.trainer else batches
        in_order: Any = DistributedSampler(own, 1, 0, shuffle=False)  # or Lightning's would repeat some
        return DataLoader(own, batch_size=None, sampler=in_order, collate_fn=as_it_is)

    @property
    def model_vocab(self) -> ReaderVocab:
        return self.trainer.lightning_module.vocab if self.trainer else self.vocab  # type: ignore[return-value]


class _Stream(IterableDataset):
    def __init__(self, data: ReaderDataModule, seed: str) -> None:
        self.lessons, self.vocab, self.size, self.seed = data.lessons, data.model_vocab, data.batch_size, seed

    def __iter__(self) -> Iterator[Batch]:
        worker = get_worker_info()
        return self.lessons.batches(self.vocab, self.size, f"{self.seed} {worker and worker.id}")
