"""What must be known before LightningCLI can parse: the recipes' files, and the model's and the data's classes."""

import json
from itertools import pairwise
from pathlib import Path
from typing import Any

import yaml

from sgqa.cli.recipes import find_recipe
from sgqa.data.datamodule import GQADataModule
from sgqa.data.photos import PhotoDataModule, RegionDataModule
from sgqa.data.transforms import subclass_named
from sgqa.errors import InputError, imported
from sgqa.exact.datamodule import ReaderDataModule
from sgqa.models import AnsweringModel, BoxModel, Captioning, Model, Reader
from sgqa.models.checkpoints import read_checkpoint

LINKED = ("vocab", "bert_files")  # too long for a command line or a config.yaml
_DATA = {BoxModel: PhotoDataModule, Captioning: RegionDataModule, Reader: ReaderDataModule, Model: GQADataModule}


class Arguments:
    """`args` is the command line for the parser. It starts with the settings of `checkpoint`, if one is named."""

    def __init__(self, args: list[str]) -> None:
        parts = [part for arg in args for part in (arg.split("=", 1) if arg.startswith("--") else [arg])]
        self.args, self.model_name, self.data_name, self.paths = parts[:1], "", "", dict[str, str]()
        self.recipes: list[Path] = []
        for flag, value in pairwise(parts):
            previous_model_name = self.model_name
            self.args.append(self._noted(flag, value))
            if self.model_name != previous_model_name:
                # Without `:keep`, jsonargparse discards the earlier init_args when class_path changes.
                self.args[-2:-2] = ["--model:keep", self.model_name]
        path = self.paths.get("--ckpt_path") or self.paths.get("--warm_start.checkpoint")
        self.checkpoint = read_checkpoint(path) if path else None
        named = self.model_name and Model.named(self.model_name)
        self.model: type[Model] = named or AnsweringModel
        if self.checkpoint:
            saved = subclass_named(Model, self.checkpoint["sgqa"]["model"])
            self.model = named or saved
            # A donor gives its architecture, and not how it was trained. Compiling suits a machine, not a model.
            skipped = (*LINKED, "compiled") + saved.training_settings * (self.model is not saved)
            settings = {name: v for name, v in self.checkpoint["hyper_parameters"].items() if name not in skipped}
            model = {"class_path": f"{saved.__module__}.{saved.__name__}", "init_args": settings}
            self.args = ["--model", json.dumps(model), *self.args]
        usual = next(data for family, data in _DATA.items() if issubclass(self.model, family))
        self.data = imported(self.data_name) if self.data_name else usual

    def _noted(self, flag: str, value: str) -> str:
        """Note any class or checkpoint that an option names. Returns the value as the parser needs it."""
        if flag in ("--ckpt_path", "--warm_start.checkpoint"):
            self.paths[flag] = "" if value == "null" else value
        if flag not in ("--config", "-c", "--model", "--model.class_path", "--data"):
            return value
        path = find_recipe(value) if flag in ("--config", "-c") else None
        self.recipes += [path] if path else []
        try:
            config = yaml.safe_load(path.read_bytes()) if path else {flag[2:].partition(".")[0]: yaml.safe_load(value)}
            model, data, start = (_spec(config.get(part)) for part in ("model", "data", "warm_start"))
        except (yaml.YAMLError, AttributeError, TypeError, ValueError) as error:
            raise InputError(f"{value} is not a recipe ({error}); write YAML with model, data and trainer") from None
        named = {"--ckpt_path": config.get("ckpt_path"), "--warm_start.checkpoint": start.get("checkpoint")}
        self.paths |= {name: checkpoint for name, checkpoint in named.items() if checkpoint}
        self.model_name = model.get("class_path", self.model_name)
        if "class_path" not in data:
            return str(path or value)
        self.data_name, data = data["class_path"], data.get("init_args", {})  # the parser takes one class's options
        return json.dumps(config | {"data": data} if path else data)


def _spec(value: Any) -> dict[str, Any]:
    return {"class_path": value} if isinstance(value, str) else dict(value or {})
