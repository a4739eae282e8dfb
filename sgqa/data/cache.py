"""Things built once from source files, and folders of memory-mapped arrays."""

import hashlib
import json
import os
from collections.abc import Callable, Iterable, Mapping
from pathlib import Path
from typing import Any, Self

import numpy as np
import platformdirs
from filelock import FileLock

from sgqa.files import atomic

LAYOUT = 4  # raise when what is cached changes; older entries are then ignored


def default_cache() -> Path:
    return Path(os.environ.get("SGQA_CACHE") or platformdirs.user_cache_dir("sgqa"))


def cached(cache: Path, name: str, key: object, build: Callable[[Path], object]) -> Path:
    """The entry for `key`, which `build` writes if it is absent. Other processes wait, then share it."""
    digest = hashlib.sha256(json.dumps([LAYOUT, key]).encode()).hexdigest()[:20]
    path = cache / f"{digest}-{name}"
    if not path.exists():
        cache.mkdir(parents=True, exist_ok=True)
        with FileLock(cache / f"{digest}.lock"):
            if not path.exists():
                with atomic(path) as scratch:
                    build(scratch)
    return path


class Store:
    """Read-only arrays in a folder, shared between workers through the page cache."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.meta: dict[str, Any] = json.loads((folder / "meta.json").read_bytes())
        self._arrays = {name: self._map(name, *layout) for name, layout in self.meta["arrays"].items()}

    def _map(self, name: str, dtype: str, row_shape: list[int]) -> np.ndarray:
        path = self.folder / name
        flat = np.memmap(path, dtype, "r") if path.stat().st_size else np.empty(0, dtype)
        return np.asarray(flat).reshape(-1, *row_shape)

    def __getitem__(self, name: str) -> np.ndarray:
        return self._arrays[name]

    def __reduce__(self) -> tuple[type[Self], tuple[Path]]:
        return type(self), (self.folder,)  # a spawned worker maps the files again instead of getting copies


def write_store(folder: Path, pieces: Iterable[Mapping[str, np.ndarray]], meta: Callable[[], dict]) -> None:
    """Append each piece's arrays to their files. `meta` is called last."""
    folder.mkdir()
    layout = {}
    for piece in pieces:
        for name, array in piece.items():
            array = array.astype(np.int32) if array.dtype == np.int64 else array
            layout[name] = (array.dtype.str, array.shape[1:])
            with (folder / name).open("ab") as file:
                array.tofile(file)
    (folder / "meta.json").write_text(json.dumps({"arrays": layout, **meta()}))
