"""Where things are in a GQA folder."""

import re
from pathlib import Path

from sgqa.errors import InputError
from sgqa.files import PathLike

_SPLIT = re.compile(r"(train|val|testdev|test|challenge|submission)(_all|_balanced)?")


def questions_path(root: Path, name: str) -> Path:
    """The file or shard folder of a split ("val", "train_all"), or a path as given or under `root`."""
    if not (split := _SPLIT.fullmatch(name)):
        return find(root, name)
    subset = split[2] or ("_all" if split[1] == "submission" else "_balanced")
    stem = f"{split[1]}{subset}_questions"
    return _first([root / f"{stem}.json", root / stem])


def all_questions_name(path: PathLike) -> str:
    """The file that also has the unbalanced questions of this one's split."""
    if not (split := _SPLIT.match(Path(path).name)):
        return "the split's *_all_questions.json"
    return "train_all_questions/" if split[1] == "train" else f"{split[1]}_all_questions.json"


def graphs_paths(root: Path, *splits: str) -> list[Path]:
    """The true graphs that `root` has for these splits."""
    return [path for split in splits if (path := root / f"{split}_sceneGraphs.json").exists()]


def find(root: Path, name: str) -> Path:
    return _first([root / Path(name).expanduser(), Path(name).expanduser()])


def _first(places: list[Path]) -> Path:
    for place in places:
        if place.exists():
            return place
    raise InputError(
        f"{places[0]} does not exist; check --data.root and the file's name, or fetch GQA with"
        " `sgqa download gqa --root DIR`"
    )
