"""A run's folder: its checkpoints, results and log, the same from the command line and from Python."""

import shlex
from contextlib import ExitStack
from itertools import count
from pathlib import Path
from typing import Any

import msgspec
from filelock import FileLock, Timeout
from pytorch_lightning import Trainer
from pytorch_lightning.callbacks import Checkpoint
from pytorch_lightning.loggers import CSVLogger

from sgqa.errors import InputError
from sgqa.files import atomic, find_resume_checkpoint
from sgqa.models.checkpoints import read_checkpoint

_KEPT = ("best.ckpt", "last.ckpt", "scores.json", "predictions.json")


class Run(Checkpoint):
    """`fit` keeps best.ckpt, last.ckpt, the best validation's results and logs/version_N in the folder.

    `validate` and `test` write their results to validate/version_N and test/version_N. Only the first process writes.

    Args:
        folder: By default the Trainer's `default_root_dir`; if that was not set, its logger's folder.
        checkpoints: Whether to write them.
        config: The command's settings, for config.yaml.
    """

    def __init__(self, folder: Path | None = None, checkpoints: bool = True, config: str | None = None) -> None:
        self.folder: Any = folder
        self.checkpoints, self.config = checkpoints, config
        self.best: tuple[float, int] | None = None  # score and step
        self.fitted = False
        self.held = ExitStack()

    @property
    def best_model_path(self) -> str:
        """What Lightning opens for `ckpt_path="best"`."""
        return str(self.folder / "best.ckpt")

    def state_dict(self) -> dict[str, Any]:
        return {"best": self.best}

    def setup(self, trainer: Trainer, pl_module: Any, stage: str) -> None:
        self.monitor, first = pl_module.monitor, trainer.checkpoint_callback
        if self.checkpoints and first is not self and not getattr(first, "monitor", None):
            # `ckpt_path="best"` asks the first, and Lightning's default one would give the last epoch.
            others = [callback for callback in trainer.callbacks if callback is not self]  # type: ignore[attr-defined]
            others.insert(others.index(first), self)
            trainer.callbacks = others  # type: ignore[attr-defined]
        if stage != "predict":
            self.folder = self.folder or trainer.strategy.broadcast(_default_folder(trainer))
            self.logger = CSVLogger(self.folder, "logs" if stage == "fit" else stage)
            self.held.callback(setattr, trainer, "loggers", trainer.loggers)
            trainer.loggers = [*trainer.loggers, self.logger]
        if stage == "fit" and not trainer.strategy.broadcast(trainer.is_global_zero and self._lock()):
            raise InputError(f"another run is using {self.folder}; choose another --trainer.default_root_dir")

    def _lock(self) -> bool:
        self.folder.mkdir(parents=True, exist_ok=True)
        try:
            return bool(self.held.enter_context(FileLock(self.folder / ".lock", blocking=False)))
        except Timeout:
            return False

    def on_fit_start(self, trainer: Trainer, pl_module: Any) -> None:
        resumes_here = trainer.ckpt_path and Path(trainer.ckpt_path).parent.samefile(self.folder)
        if not (resumes_here or self.fitted) and any((self.folder / name).exists() for name in _KEPT):
            remedy = "choose another --trainer.default_root_dir"
            if checkpoint := find_resume_checkpoint(self.folder):
                remedy = f"resume it with --ckpt_path {shlex.quote(str(checkpoint))}, or {remedy}"
            raise InputError(f"{self.folder} already holds a run; {remedy}")
        if resumes_here and Path(self.best_model_path).is_file():
            self.best = read_checkpoint(self.best_model_path)["callbacks"]["Run"]["best"]

    def on_train_start(self, trainer: Trainer, pl_module: Any) -> None:
        self.fitted = True
        self._write(trainer, Path(self.logger.log_dir), {"config.yaml": self.config})

    def on_validation_end(self, trainer: Trainer, pl_module: Any) -> None:
        results = {name: msgspec.json.encode(content).decode() for name, content in pl_module.results.items()}
        if trainer.state.fn != "fit":
            self._write(trainer, Path(self.logger.log_dir), results | {"config.yaml": self.config})
        elif not trainer.sanity_checking and self.monitor in trainer.callback_metrics:
            score = float(trainer.callback_metrics[self.monitor])
            best, step = self.best or (None, None)
            # The same step comes again when a run was killed between writing its best and its last checkpoint.
            if (
                best is None
                or step == trainer.global_step
                or (score < best if "loss" in self.monitor else score > best)
            ):
                self.best = score, trainer.global_step
                self._write(trainer, self.folder, results, "best.ckpt")

    on_test_end = on_validation_end

    def on_train_epoch_end(self, trainer: Trainer, pl_module: Any) -> None:
        _ = trainer.callback_metrics  # reading them gathers them, which the first process's progress bar has begun
        self._write(trainer, self.folder, {}, "last.ckpt")

    def _write(self, trainer: Trainer, folder: Path, texts: dict[str, Any], checkpoint: str | None = None) -> None:
        """No file takes its place until all are whole."""
        with ExitStack() as files:
            for name, text in texts.items():
                if text and trainer.is_global_zero:
                    files.enter_context(atomic(folder / name)).write_text(text, "utf-8")
            if checkpoint and self.checkpoints:  # every process takes part, and the first writes
                path = files.enter_context(atomic(folder / checkpoint)) if trainer.is_global_zero else checkpoint
                trainer.save_checkpoint(path, weights_only=False)

    def teardown(self, *_: Any, **__: Any) -> None:
        self.held.close()

    on_exception = teardown


def _default_folder(trainer: Trainer) -> Path:
    root = Path(trainer.default_root_dir)
    if root != Path.cwd():
        return root
    if log_dir := getattr(trainer.logger, "log_dir", None):
        return Path(log_dir)
    return next(folder for n in count() if not (folder := root / f"runs/version_{n}").exists())
