"""`sgqa fit`, `validate`, `test` and `predict`: LightningCLI, with a run's folder and checkpoints arranged."""

import logging
import sys
import warnings
from argparse import ArgumentError
from pathlib import Path
from typing import Any

import yaml
from pytorch_lightning import Callback
from pytorch_lightning.callbacks import TQDMProgressBar
from pytorch_lightning.cli import LightningArgumentParser, LightningCLI
from pytorch_lightning.utilities.exceptions import MisconfigurationException

from sgqa.cli.arguments import LINKED, Arguments
from sgqa.cli.hardware import trainer_hardware
from sgqa.compat.lightning_cli import ArgumentParser
from sgqa.data.transforms import restore
from sgqa.errors import InputError
from sgqa.evaluation.submission import Submission
from sgqa.files import SHIPPED_NAMES
from sgqa.models import AnsweringModel, Model
from sgqa.models.run import Run
from sgqa.text import Vocab

log = logging.getLogger(__name__)
_NOISE = (
    ".*args parameter is intended.*",  # `args` is sys.argv, expanded
    ".*does not have many workers.*",  # one process loads faster than any model here trains on a CPU
    ".*callbacks used to create the checkpoint.*",
    ".*smaller than the logging interval.*",
    ".*in eval mode at the start of training.*",  # the frozen ones
)
_TRAINER = ("max_epochs", "max_steps", "gradient_clip_val", "accumulate_grad_batches", "limit_train_batches")
_MAY_MOVE = ("root", "cache_dir", "num_workers", "images", "features", "_graphs", "train_questions", "val_questions")


class SameSettings(Callback):
    """Refuses to resume with other data or trainer settings. Files may move, and the run may be made longer."""

    def __init__(self, config: dict[str, Any]) -> None:
        self.settings = {f"data.{name}": v for name, v in config["data"].items() if not name.endswith(_MAY_MOVE)}
        self.settings |= {
            f"data.{n}": config["data"].get(n) or off for n, off in (("control", "none"), ("shuffled", False))
        }
        self.settings |= {f"trainer.{name}": config["trainer"].get(name) for name in _TRAINER}

    def state_dict(self) -> dict[str, Any]:
        return self.settings

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        for name, was in state_dict.items():
            now = self.settings.get(name, was)
            is_same = _built(now) == _built(was) if name.endswith(("transforms", "filter")) else now == was
            if not is_same and not (name.startswith("trainer.max_") and (now or 0) > (was or 0) > 0):
                raise InputError(
                    f"the run was started with {name} {was}, not {now}; repeat its command, or add"
                    " --config RUN/logs/version_0/config.yaml"
                )


def _built(transforms: Any) -> list[Any]:
    """So that a setting which is left out equals its default."""
    return restore([[t["class_path"].rpartition(".")[2], t.get("init_args", {})] for t in transforms or ()])


class _CLI(LightningCLI):
    def __init__(self, command: str, args: list[str]) -> None:
        self.command, self.given = command, Arguments(args)
        self.start, self.answers = self.given.checkpoint, issubclass(self.given.model, AnsweringModel)
        if command == "predict" and not self.answers:
            raise InputError(f"a {self.given.model.__name__} answers no questions; run it with `sgqa graphs`")
        super().__init__(
            Model,
            self.given.data,
            subclass_mode_model=True,
            seed_everything_default=0,
            auto_configure_optimizers=False,
            load_from_checkpoint_support=False,
            save_config_callback=None,
            parser_class=ArgumentParser,
            parser_kwargs={"prog": f"sgqa {command}", "usage": "%(prog)s [options]", "exit_on_error": False},
            args=self.given.args,
            run=False,
        )

    def add_arguments_to_parser(self, parser: LightningArgumentParser) -> None:
        purpose = "The last.ckpt of a run to resume." if self.command == "fit" else "The trained model."
        parser.add_argument("--ckpt_path", type=str | None, help=purpose)
        parser.add_method_arguments(Model, "warm_start", "warm_start")
        if self.command == "predict":
            parser.add_argument("--output", type=str, default="predictions.json", help="The submission to write.")
            parser.add_argument("--attentions", type=str | None, help="Also write attended boxes, for grounding.")
        if "seed" in parser.get_defaults().data:
            parser.link_arguments("seed_everything", "data.seed", compute_fn=int)
        for name, function in zip(LINKED, (self._vocab, self._bert_files)):
            parser.link_arguments("data", f"model.init_args.{name}", compute_fn=function, apply_on="instantiate")

    def _vocab(self, data: Any) -> str:
        if not self.start:
            return data.vocab.to_json()
        vocab = self.start["hyper_parameters"]["vocab"]
        if getattr(self.given.model, "learns_words", False) and self.command == "fit" and not self.config.ckpt_path:
            return Vocab.from_json(vocab).extended(data.vocab.words, data.vocab.answers).to_json()
        return vocab

    def _bert_files(self, data: Any) -> str | None:
        return self.start["hyper_parameters"].get("bert_files") if self.start else None

    def before_instantiate_classes(self) -> None:
        config, paths = self.config, self.given.paths  # a saved config.yaml says null, which must not undo an option
        config.ckpt_path, config.warm_start.checkpoint = (
            paths.get(f"--{n}") or None for n in ("ckpt_path", "warm_start.checkpoint")
        )
        if self.command != "fit" and not config.ckpt_path:
            raise InputError(f"`sgqa {self.command}` needs a trained model; add --ckpt_path RUN/best.ckpt or shipped")
        default_root = Path(config.ckpt_path).parent if config.ckpt_path else "runs/default"
        if config.ckpt_path in SHIPPED_NAMES:
            config.ckpt_path, default_root = str(SHIPPED_NAMES[config.ckpt_path]), f"runs/{config.ckpt_path}"
        if self.command == "fit" and config.ckpt_path and "optimizer_states" not in (self.start or {}):
            raise InputError(f"{config.ckpt_path} cannot be resumed; start from it with --warm_start.checkpoint")
        config.trainer.default_root_dir = str(config.trainer.default_root_dir or default_root)

    def instantiate_trainer(self, **kwargs: Any) -> Any:
        config, given, settings = (
            self.config,
            self.config_init.trainer,
            yaml.safe_load(self.parser.dump(self.config, skip_unset=False)),
        )
        own = {"data": {"class_path": name, "init_args": settings["data"]}} if (name := self.given.data_name) else {}
        callbacks: list[Callback] = given.callbacks if isinstance(given.callbacks, list) else [given.callbacks]
        self.run = Run(
            Path(given.default_root_dir), given.enable_checkpointing is not False, yaml.safe_dump(settings | own)
        )
        callbacks = [*filter(None, callbacks), self.run]
        if self.command == "predict":
            callbacks.append(Submission(config.output, config.attentions, self.given.recipes))
        elif self.command == "fit":
            callbacks.append(SameSettings(yaml.safe_load(self.parser.dump(config))))
        if given.enable_progress_bar is not False and not any(isinstance(c, TQDMProgressBar) for c in callbacks):
            callbacks.append(TQDMProgressBar(refresh_rate=1 if sys.stdout.isatty() else 50))
        kwargs = trainer_hardware(vars(given)) | kwargs
        logger = False if given.logger in (None, True) else given.logger  # `Run` brings its own
        return super().instantiate_trainer(callbacks=callbacks, logger=logger, enable_checkpointing=True, **kwargs)


def run(command: str, args: list[str]) -> None:
    for noise in _NOISE:
        warnings.filterwarnings("ignore", noise)
    logging.getLogger("pytorch_lightning.utilities.rank_zero").addFilter(lambda record: "Tip:" not in str(record.msg))
    try:
        cli = _CLI(command, args)
    except (ArgumentError, MisconfigurationException, ValueError) as error:
        cause: BaseException | None = error
        while cause and not isinstance(cause, InputError | OSError):  # the parser wraps what it calls
            cause = cause.__cause__
        raise cause or InputError(f"{error}; see `sgqa {command} --help`") from None
    if not cli.config.ckpt_path:  # a resumed run keeps its own weights
        cli.model.warm_start(**cli.config.warm_start)
    extra = {"return_predictions": False} if command == "predict" else {}
    step = getattr(cli.trainer, command)
    step(cli.model, datamodule=cli.datamodule, ckpt_path=cli.config.ckpt_path, weights_only=True, **extra)
    cli.trainer.strategy.barrier()  # so that no node goes on to a next command before the files are whole
    if cli.trainer.is_global_zero:
        written = (
            cli.config.output
            if command == "predict"
            else cli.run.folder
            if command == "fit"
            else cli.run.logger.log_dir
        )
        log.info(f"Wrote {written}")
