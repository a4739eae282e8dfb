"""What every model shares: where its weights come from, the optimiser, seeding, and what a checkpoint holds."""

import json
import math
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, Self

import torch
from pytorch_lightning import Callback, LightningModule

import sgqa.compat.lightning_warnings  # noqa: F401
from sgqa.compat.lightning_amp import allow_gradient_clipping
from sgqa.data.loading import BatchedDataModule
from sgqa.data.provenance import Provenance
from sgqa.data.transforms import subclass_named
from sgqa.errors import InputError, imported
from sgqa.files import PathLike
from sgqa.models import checkpoints
from sgqa.models.frozen import FeatureCache, load_glove
from sgqa.models.run import Run
from sgqa.nn.muon import Muon
from sgqa.text import Vocab

Schedule = Literal["constant", "cosine", "linear"]


class Model(LightningModule):
    """Its subclasses' arguments are saved as hyperparameters. `lr`, `weight_decay` and `schedule` set the optimiser.

    A model is whole once it is built: published weights are fetched then, unless its settings came from a checkpoint.
    """

    vocab_type: Any = Vocab
    monitor = "val/accuracy"  # chooses best.ckpt: its highest value, or a loss's lowest
    # Hyperparameters that can change without changing what the weights mean.
    training_settings: tuple[str, ...] = ("lr", "weight_decay", "schedule")
    # The class of trained model that this one must be started from, and the submodules taken from it.
    # None in a model that has them.
    donor: tuple[str, tuple[str, ...]] | None = None
    # In so many epochs it needs its photos' pixels, which loader workers then decode. Later, its cache serves.
    pixel_epochs: float = 0

    def __init__(self, vocab: Any) -> None:
        super().__init__()
        vocab = json.dumps(vocab) if isinstance(vocab, dict) else vocab  # the CLI parses an argument with no type
        self.vocab = self.vocab_type.from_json(vocab) if isinstance(vocab, str) else vocab
        self.save_hyperparameters(ignore="vocab", logger=False)
        self.hparams["vocab"] = self.vocab.to_json()  # one string: a list of words loads very slowly
        self.provenance = Provenance()
        self.results: dict[str, Any] = {}  # of the last evaluation, by the name of their file in the run's folder
        self.cache = FeatureCache()
        self._seed = torch.initial_seed()

    @classmethod
    def named(cls, name: str) -> type[Model]:
        """The class that a user names, as "Grounded" or "mymodule.Mine"."""
        return imported(name) if "." in name else subclass_named(Model, name)

    @classmethod
    def load(cls, path: PathLike, device: str = "cpu") -> Self:
        """The trained model in a checkpoint, which must be of this class or a subclass, ready to evaluate."""
        checkpoint = checkpoints.read_checkpoint(path)
        kind = subclass_named(Model, checkpoint["sgqa"]["model"])
        if not issubclass(kind, cls):
            raise InputError(f"{path} holds a {kind.__name__}; here a checkpoint of a {cls.__name__} is needed")
        model = kind(**{name: value for name, value in checkpoint["hyper_parameters"].items() if name != "compiled"})
        model.on_load_checkpoint(checkpoint)
        model.load_state_dict(checkpoint["state_dict"])
        return model.to(usable(device)).eval()

    def warm_start(self, checkpoint: str | None = None, glove: str | None = None) -> None:
        """Set the weights that a new run starts from.

        Args:
            checkpoint: A trained model to fine-tune, or "shipped"; it may gain words and answers. Or the SGMAC that
                SGATT and late fusion build on, or the detector that Motifs does.
            glove: A GloVe text file for the word vectors. Words that it lacks start at random.
        """
        if glove:
            load_glove(self, self.vocab, glove)
        if checkpoint:
            self._copy_weights(checkpoints.read_checkpoint(checkpoint))

    @torch.no_grad()
    def _copy_weights(self, checkpoint: dict[str, Any]) -> None:
        """New words and answers keep their fresh rows."""
        theirs, ours = checkpoint["sgqa"]["model"], type(self).__name__
        donor, parts = type(self).donor or (None, ())
        if theirs not in (ours, donor):
            raise InputError(
                f"a {ours} cannot start from a {theirs}; use its recipe, or for the shipped model fine_tune.yaml"
            )
        self._require_like(checkpoint, ignore=("vocab", *self.training_settings))
        old, new = self.vocab_type.from_json(checkpoint["hyper_parameters"]["vocab"]), self.vocab
        grows = isinstance(old, Vocab)
        if old != (Vocab(new.words[: len(old.words)], new.answers[: len(old.answers)]) if grows else new):
            raise InputError("the model's vocabulary must extend the checkpoint's; build it with `Vocab.extended`")
        state = self.state_dict()
        for name, saved in checkpoint["state_dict"].items():
            if theirs == ours or name.partition(".")[0] in parts:
                state[name] = (
                    torch.cat([saved.to(state[name].dtype), state[name][len(saved) :].cpu()])
                    if grows and saved.ndim
                    else saved
                )
        self.load_state_dict(state)
        self.provenance, self.donor = replace(checkpoints.provenance_of(checkpoint), control="none"), None

    def setup(self, stage: str) -> None:
        folder = getattr(self.trainer.datamodule, "cache_dir", self.cache.folder)  # type: ignore[attr-defined]
        self.cache = FeatureCache(Path(folder))  # a new one, as the weights may have changed since the last stage

    def get_batch_transform(self) -> Callable[[Any], Any] | None:
        """A function that the DataModule's loader applies to each training batch under the current Trainer."""
        return None

    def require_weights(self, *_: Any, **__: Any) -> None:
        if self.donor:
            raise InputError(
                f"{type(self).__name__} starts from a trained {self.donor[0]}; add --warm_start.checkpoint FILE,"
                " or call its `warm_start`"
            )

    on_train_batch_start = on_validation_batch_start = on_test_batch_start = on_predict_batch_start = require_weights

    def configure_callbacks(self) -> list[Callback]:
        trainer: Any = self.trainer
        wanted = trainer.loggers or trainer.checkpoint_callbacks or Path(trainer.default_root_dir) != Path.cwd()
        if wanted and not any(isinstance(callback, Run) for callback in trainer.callbacks):
            return [Run(checkpoints=bool(trainer.checkpoint_callbacks))]
        return []

    def train(self, mode: bool = True) -> Any:
        super().train(mode)
        for module in self.children():
            if (parameters := list(module.parameters())) and not any(p.requires_grad for p in parameters):
                module.eval()  # frozen
        return self

    def gathered(self, own: list[Any]) -> list[Any]:
        """Every process's items, one list after another."""
        parts = [own] * self.trainer.world_size
        if len(parts) > 1:
            torch.distributed.all_gather_object(parts, own)
        return [item for part in parts for item in part]

    def log_scores(self, scores: dict[str, Any]) -> None:
        """Every process holds the same values already; "max" keeps them exact and Lightning quiet."""
        for name, value in scores.items():
            label = f"{'test' if self.trainer.testing else 'val'}/{name}"
            self.log(label, float(value), prog_bar=label == self.monitor, sync_dist=True, reduce_fx="max")

    def log_loss(self, loss: torch.Tensor) -> None:
        # The progress bar reads the number, which makes the host wait for a GPU; so there, only now and then.
        if loss.is_cpu or (self.global_step + 1) % max(1, self.trainer.log_every_n_steps) == 0:  # type: ignore
            self.log("train/loss", loss, prog_bar=True)

    def configure_optimizers(self) -> Any:
        settings = {"lr": 1e-3, "weight_decay": 0.0, "schedule": "constant", **self.hparams}
        trained = [p for p in self.parameters() if p.requires_grad]
        groups: list[dict[str, Any]] = [
            {"params": [p for p in trained if p.ndim > 1], "weight_decay": settings["weight_decay"]},
            {"params": [p for p in trained if p.ndim <= 1], "weight_decay": 0.0},
        ]
        optimizer: torch.optim.Optimizer
        if settings.get("optimizer") == "sgd":
            optimizer = torch.optim.SGD(groups, settings["lr"], momentum=0.9)
        elif settings.get("optimizer") == "adadelta":
            optimizer = torch.optim.Adadelta(groups, settings["lr"])
        elif settings.get("optimizer") == "muon":
            ends = {p for name, p in self.named_parameters() if "embedding" in name or "classifier" in name}
            hidden = [p for p in trained if p.ndim == 2 and min(p.shape) > 1 and p not in ends]
            others = [p for p in trained if all(p is not matrix for matrix in hidden)]
            groups = [groups[0] | {"params": hidden, "muon": True}, groups[1] | {"params": others}]
            optimizer = Muon(groups, settings["lr"])
        else:
            is_fused = settings.get("compiled") and self.device.type == "cuda"
            optimizer = torch.optim.AdamW(groups, settings["lr"], fused=is_fused or None)
            allow_gradient_clipping(optimizer)
        if settings["schedule"] == "constant":
            return optimizer
        steps = self.trainer.estimated_stepping_batches

        def factor(step: int) -> float:
            done = min(1, step / steps)
            if settings["schedule"] == "linear":
                return min((step + 1) / (0.1 * steps + 1), (1 - done) / 0.9)
            return min((step + 1) / (0.03 * steps + 1), 0.5 + 0.5 * math.cos(math.pi * done))

        scheduler = torch.optim.lr_scheduler.LambdaLR(optimizer, factor)
        return {"optimizer": optimizer, "lr_scheduler": {"scheduler": scheduler, "interval": "step"}}

    def on_fit_start(self) -> None:
        self.train()

    def on_train_start(self) -> None:
        if isinstance(data := self.trainer.datamodule, BatchedDataModule):  # type: ignore[attr-defined]
            self.provenance = data.provenance()

    def on_train_epoch_start(self) -> None:
        # Checkpoints hold no generator state; this gives a resumed run the dropout of an unbroken one.
        torch.manual_seed(hash((self._seed, self.current_epoch, self.global_rank)) % 2**32)

    def on_train_batch_end(self, *_: Any, **__: Any) -> None:
        # Lightning would stop at `max_steps` without validating, and best.ckpt would miss the last steps.
        if self.global_step >= self.trainer.max_steps > 0:
            self.trainer.should_stop = True

    def on_train_epoch_end(self) -> None:
        # This runs before checkpoints are written, so the last good ones survive.
        if not all(parameter.isfinite().all() for parameter in self.parameters() if parameter.requires_grad):
            raise InputError(f"training diverged in epoch {self.current_epoch}; start again with a lower --model.lr")

    def on_test_start(self) -> None:
        self.on_validation_start()

    def test_step(self, *args: Any, **kwargs: Any) -> Any:
        return self.validation_step(*args, **kwargs)

    def on_test_epoch_end(self) -> None:
        self.on_validation_epoch_end()

    def on_save_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        own = {"model": type(self).__name__, "seed": self._seed, "provenance": checkpoints.stored(self.provenance)}
        checkpoint["sgqa"] = {"format": checkpoints.CHECKPOINT_FORMAT, **own}

    def on_load_checkpoint(self, checkpoint: dict[str, Any]) -> None:
        saved = checkpoints.brought_up_to_date(checkpoint, "the checkpoint")["sgqa"]
        if saved["model"] != type(self).__name__:
            raise InputError(f"the checkpoint is a {saved['model']}, not a {type(self).__name__}")
        resuming = self._trainer is not None and self.trainer.state.fn == "fit"
        self._require_like(checkpoint, ignore=("compiled",) if resuming else self.training_settings)
        self._seed, self.provenance, self.donor = saved["seed"], checkpoints.provenance_of(checkpoint), None

    def _require_like(self, checkpoint: dict[str, Any], ignore: tuple[str, ...]) -> None:
        """Refuse a checkpoint whose weights would load and mean something else, or whose settings would win."""
        theirs = checkpoint["hyper_parameters"]
        for name, ours in self.hparams.items():
            if name not in ignore and ours != theirs.get(name, ours):
                difference = (
                    "another vocabulary" if name == "vocab" else f"{name} {theirs[name]!s:.80}, not {ours!s:.80}"
                )
                raise InputError(
                    f"the checkpoint was trained with {difference}; use its recipe, or to fine-tune with other"
                    " data or another rate use --warm_start.checkpoint"
                )


def usable(device: str) -> torch.device:
    try:
        return torch.empty(0, device=device).device
    except RuntimeError, AssertionError:
        raise InputError(f"the device {device!r} is not available here; use cpu") from None
