"""Loaders that fetch a whole batch by one key, and give the same batches on any number of workers and processes."""

import hashlib
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import partialmethod
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from pytorch_lightning import LightningDataModule
from torch.utils.data import DataLoader, DistributedSampler

from sgqa.data.cache import default_cache
from sgqa.data.provenance import Provenance
from sgqa.data.sizes import LARGE_GRAPH, by_size
from sgqa.errors import InputError, some

# The epoch, and the examples of one batch. Persistent workers would never see an epoch set on the dataset.
type Key = tuple[int, np.ndarray]


class Batches(DistributedSampler):
    """Yields this process's part of each batch. Lightning leaves a `DistributedSampler` as it is.

    `batch_size` is the total over the processes, so training sees the same batches with any number of them.
    Examples whose `sizes` are large go in smaller batches of their own, which memory can hold.
    """

    def __init__(
        self, sizes: np.ndarray, batch_size: int, training: bool, seed: int = 0, processes: int = 1, rank: int = 0
    ) -> None:
        super().__init__(range(len(sizes)), processes, rank, shuffle=training, seed=seed)  # type: ignore[arg-type]
        self.usual, large = np.flatnonzero(sizes <= LARGE_GRAPH), np.flatnonzero(sizes > LARGE_GRAPH)
        self.batch_size, self.large = batch_size, [large[part] for part in by_size(sizes[large], batch_size)]

    def __len__(self) -> int:
        return sum(1 for _ in self)

    def __iter__(self) -> Iterator[Key]:
        epoch = self.epoch if self.shuffle else 0
        random = np.random.default_rng([self.seed, epoch])
        order = random.permutation(self.usual) if self.shuffle else self.usual
        batches = [order[start : start + self.batch_size] for start in range(0, len(order), self.batch_size)]
        batches += self.large
        if self.shuffle and self.large:
            random.shuffle(batches)  # type: ignore[arg-type]
        first = 0
        for batch in batches:
            if self.shuffle and len(batch) < self.num_replicas:
                # In training every process must take every step. Evaluation never repeats a question.
                batch = np.resize(batch, self.num_replicas)
            if len(own := batch[(self.rank - first) % self.num_replicas :: self.num_replicas]):
                yield epoch, own
            first += 0 if self.shuffle else len(batch)  # batches of one go to each process in turn


class BatchedDataModule(LightningDataModule):
    """Keeps a resumed run on the same data, and keeps account of what the model learns from."""

    def __init__(self, batch_size: int, num_workers: int, seed: int, cache_dir: str | Path | None = None) -> None:
        super().__init__()
        self.cache_dir = Path(cache_dir).expanduser() if cache_dir else default_cache()
        self.batch_size, self.num_workers, self.seed = batch_size, num_workers, seed
        self._model: Any = None
        self._state: dict[str, Any] = {"next_epoch": 0}
        self._settled: tuple[Any, ...] = (None,) * 3  # the stage, the model's provenance, and what came of them

    def teardown(self, stage: str) -> None:
        self._state = {"next_epoch": 0}

    def datasets(self, stage: str) -> list[Any]:
        """Those of "train", "val", "test" or "predict". Each is indexed by `Key`, and may have `sizes`."""
        return [self.dataset(stage)]  # type: ignore[attr-defined]

    def files(self, stage: str) -> list[Path]:
        """Those that a stage reads."""
        return []

    def learned(self, provenance: Provenance) -> np.ndarray:
        """The marks of the training images."""
        return provenance.learned

    def settings(self, inherited: Provenance) -> Provenance:
        """With whatever is set here in place of what the model was trained with."""
        return inherited

    @property
    def model(self) -> Any:
        """The model being run, if any. Data is encoded with its vocabulary, since it may meet any files."""
        return self.trainer.lightning_module if self.trainer else self._model

    def for_model(self, model: Any) -> Self:
        """Make batches for this model without a Trainer."""
        self._model, self.trainer = model, None
        return self

    def provenance(self) -> Provenance:
        """The model's, with this DataModule's settings. In `fit` it gains the training images."""
        stage, inherited = self.trainer and self.trainer.state.fn, self.model.provenance if self.model else Provenance()
        if stage != self._settled[0] or not any(inherited is known for known in self._settled[1:]):
            provenance = self.settings(inherited)
            if self.trainer and stage == "fit":
                self._require_same_files("train", *["val"] * bool(self.trainer.limit_val_batches))
                provenance = replace(provenance, learned=np.union1d(provenance.learned, self.learned(provenance)))
            self._settled = stage, inherited, provenance
        return self._settled[2]

    def _require_same_files(self, *stages: str) -> None:
        for stage in stages:
            digests = []
            for path in self.files(stage):
                with path.open("rb") as file:
                    digests.append(hashlib.file_digest(file, "sha256").hexdigest())
            if self._state.setdefault(stage, digests) != digests:
                raise InputError(
                    f"the run was started with other {stage} data than {some(map(str, self.files(stage)))}; give"
                    " its own files, or start a new run from it with --warm_start.checkpoint"
                )

    def state_dict(self) -> dict[str, Any]:
        # After a resume, workers prefetch before Lightning sets the epoch, so the sampler must know it already.
        done = self.trainer.fit_loop.epoch_progress.current.processed if self.trainer else 0  # type: ignore
        return self._state | {"next_epoch": done}

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        if self.trainer and self.trainer.state.fn == "fit":
            self._state = dict(state_dict)

    def loaders(self, stage: str) -> Any:
        loaders = [self._loader(dataset, stage) for dataset in self.datasets(stage)]
        return loaders if stage in ("val", "test") else loaders[0]

    train_dataloader, val_dataloader = partialmethod(loaders, "train"), partialmethod(loaders, "val")
    test_dataloader, predict_dataloader = partialmethod(loaders, "test"), partialmethod(loaders, "predict")

    def _loader(self, dataset: Any, stage: str) -> DataLoader:
        processes, rank = (self.trainer.world_size, self.trainer.global_rank) if self.trainer else (1, 0)
        if min(self.batch_size, len(dataset)) < processes:
            raise InputError(
                f"each of the {processes} processes needs an example: --data.batch_size is {self.batch_size}"
                f" and {stage} has {len(dataset)}"
            )
        sizes = getattr(dataset, "sizes", np.zeros(len(dataset), np.int8))
        sampler = Batches(sizes, self.batch_size, stage == "train", self.seed, processes, rank)
        sampler.set_epoch(self._state["next_epoch"])
        transform = self.model.get_batch_transform() if self.trainer and stage == "train" else None
        return DataLoader(
            dataset,
            batch_size=None,
            sampler=sampler,
            collate_fn=transform or as_it_is,
            num_workers=self.num_workers,
            persistent_workers=self.num_workers > 0,
            # Python's default, forkserver, imports torch and copies the dataset in every worker.
            multiprocessing_context="fork" if self.num_workers and sys.platform == "linux" else None,
            pin_memory=self.trainer is not None and self.trainer.strategy.root_device.type == "cuda",
            generator=torch.Generator(),  # so that starting workers does not shift dropout's random numbers
        )


def listed(value: Any) -> list[Any]:
    return [str(value)] if isinstance(value, str | Path) else list(map(str, value))


def as_it_is(batch: Any) -> Any:
    return batch
