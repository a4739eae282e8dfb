"""Training, scoring and generating graphs, each in a process of its own and only once."""

import hashlib
import json
import os
import re
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml
from msgspec import Struct

from sgqa.cli.recipes import SHIPPED, find_recipe
from sgqa.errors import InputError
from sgqa.files import atomic, find_resume_checkpoint
from sgqa.formats import gqa


class Entry(Struct, forbid_unknown_fields=True):
    """A row of the table. With `recipes` it trains, starting from `after` if given; without, it scores `after`."""

    name: str
    recipes: list[str] = []
    after: str | None = None
    graphs: str | None = None  # an earlier Motifs row, whose graphs of the images are the generated ones
    scored: bool = True
    fit: dict[str, Any] = {}
    evaluate: dict[str, Any] = {}
    published: float | None = None


class Options(NamedTuple):
    """Arguments for the rows that have one of `recipes`; or with none, for all."""

    recipes: Sequence[str]
    args: list[str]

    def serves(self, entry: Entry) -> bool:
        return not self.recipes or bool(stems(self.recipes) & stems(entry.recipes))


def stems(recipes: Sequence[str]) -> set[str]:
    return {Path(name).stem for name in recipes}


def saved_settings(run: Path) -> dict[str, Any]:
    """Those with which it last trained."""
    return yaml.safe_load(max(run.glob("logs/*/config.yaml"), key=lambda path: path.stat().st_mtime).read_bytes())


class Runner:
    """Runs live in folders named after their settings, so tables share them and a changed setting runs anew."""

    def __init__(self, output: Path, root: Path, options: Sequence[Options] = (), demo: bool = False) -> None:
        """With `demo`, each recipe is followed by its small form in demo/, if it has one."""
        self.output = output
        self.root = root
        self.options = [Options((), ["--data.root", str(root)]), *options]
        self.demo = demo
        self.settings: dict[Path, list[str]] = {}

    def fit(self, entry: Entry, seed: int, start: Path | None = None) -> Path:
        recipes = []
        for name in entry.recipes:
            recipes += ["--config", name]
            if self.demo and (SHIPPED / "demo" / name).is_file():
                recipes += ["--config", f"demo/{name}"]
        options = [part for group in self.options if group.serves(entry) for part in group.args]
        settings = [*recipes, *options, *_flags(entry.fit), "--seed_everything", str(seed)]
        warm = ["--warm_start.checkpoint", str(start / "best.ckpt")] if start else []
        folder = self.output / f"{Path(entry.recipes[-1]).stem}-{self._digest(settings + warm)}"
        resume = ["--ckpt_path", str(path)] if (path := find_resume_checkpoint(folder)) else []
        self._run(entry, "fit", folder, settings + warm + resume)
        self.settings[folder] = settings
        return folder

    def validate(self, entry: Entry, run: Path, overrides: dict[str, Any]) -> Path:
        settings = [*self.settings[run], *_flags(overrides)]
        folder = run / f"{re.sub(r'[^a-z0-9.]+', '-', entry.name.lower())}-{self._digest(settings)}"
        self._run(entry, "validate", folder, [*settings, "--ckpt_path", str(run / "best.ckpt")])
        return max(folder.glob("validate/version_*/metrics.csv"), key=lambda path: path.stat().st_mtime).parent

    def graphs(self, entry: Entry, motifs: Path) -> str:
        """Of the photos in the folder that the run `motifs` trained from, on its devices."""
        from sgqa.cli.hardware import graphs_options

        output, config = (motifs / "graphs/graphs.json").resolve(), saved_settings(motifs)
        settings = [str(gqa.find(Path(config["data"]["root"]).expanduser(), config["data"]["images"]))]
        settings += ["--motifs", str(motifs / "best.ckpt"), "--output", str(output), *graphs_options(config["trainer"])]
        self._run(entry, "graphs", motifs / "graphs", settings)
        return str(output)

    def _digest(self, settings: list[str]) -> str:
        """Of the recipes' contents, the other options, and the size and date of the data files."""
        pairs = list(zip(["", *settings], settings))
        named = [
            self.root / part.strip(' "')
            for flag, v in pairs
            if flag.startswith("--data.")
            for part in v.strip("[]").split(",")
        ]
        named += [Path(v) for flag, v in pairs if flag.startswith("--data.")]
        files = [*sorted(self.root.glob("*_questions.json")), *sorted(self.root.glob("[tv]*_sceneGraphs.json")), *named]
        dates = [(file.stat().st_size, file.stat().st_mtime_ns) for file in files if os.path.isfile(file)]  # noqa: PTH113
        folders = ["images", "objects", *(v for flag, v in pairs if flag in ("--data.images", "--data.features"))]
        dates += [(0, folder.stat().st_mtime_ns) for name in folders if (folder := self.root / name).is_dir()]
        contents = [yaml.safe_load(find_recipe(v).read_bytes()) if flag == "--config" else v for flag, v in pairs]
        return hashlib.sha256(repr([contents, dates]).encode()).hexdigest()[:8]

    def _run(self, entry: Entry, command: str, folder: Path, settings: list[str]) -> None:
        finished = folder / "finished"
        print(f"{entry.name}: {command} {'is finished' if finished.exists() else 'starts'} in {folder}", flush=True)
        if not finished.exists():
            # A process each, because DDP starts its workers by repeating the command line.
            line = [sys.executable, "-m", "sgqa", command, *settings]
            line += ["--trainer.default_root_dir", str(folder)] * (command != "graphs")
            if subprocess.run(line, check=False).returncode:
                raise InputError(f"{entry.name}: {command} failed; fix the cause above and run this again to go on")
            finished.touch()


def _flags(settings: dict[str, Any]) -> list[str]:
    return [part for name, v in settings.items() for part in (f"--{name}", v if isinstance(v, str) else json.dumps(v))]


def demo_world(output: Path, scenes: int) -> Path:
    from sgqa.demo.world import write_world

    root = output / f"synthetic-{scenes}"
    if not root.exists():
        with atomic(root) as scratch:
            write_world(scratch, scenes)
    return root
