"""Region features, read an image at a time: GQA's HDF5 shards, bottom-up and LXMERT TSVs, and our own."""

import json
import os
from collections.abc import Collection
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from sgqa.errors import InputError
from sgqa.files import PathLike, atomic
from sgqa.formats.records import decode_text, read_json, repeated
from sgqa.formats.scenes.detectors import decode_array
from sgqa.ids import match_ids

FEATURES_FORMAT = 1
_MANIFEST = "features.json"


class Features(NamedTuple):
    """One image's regions."""

    vectors: np.ndarray  # [regions, width]
    boxes: np.ndarray  # [regions, 4] left, top, right, bottom in 0..1
    extractor: str  # what made them; a model is only good with the one it was trained on


class FeatureSource:
    """`source[image id]` is its `Features`. It holds no open file, so it is safe to give to workers."""

    extractor: str
    images: Collection[str]

    def __init__(self, path: Path, *more: Path) -> None:
        self.path, self.name = path, ", ".join(map(str, (path, *more)))

    def _read(self, image: str) -> tuple[np.ndarray, np.ndarray]:
        raise NotImplementedError

    def __getitem__(self, image: str) -> Features:
        if (key := match_ids([image], self.images)[0]) is None:
            raise InputError(f"{self.name} has no features for image {image!r}; check the id")
        try:
            vectors, boxes = self._read(key)
            if len(vectors) != len(boxes):
                raise ValueError(f"{len(vectors)} vectors and {len(boxes)} boxes")
        except (OSError, ValueError, KeyError, IndexError, EOFError) as error:
            raise InputError(
                f"{self.name}, image {image!r}: its features are damaged ({error}); fetch them again"
            ) from None
        return Features(vectors.astype(np.float32), boxes.astype(np.float32), self.extractor)


def open_features(path: PathLike, *more: PathLike) -> FeatureSource:
    """One folder, or any number of TSVs."""
    paths, path = [Path(name) for name in (path, *more)], Path(path)
    if all(file.suffix.lower() == ".tsv" for file in paths):
        return _Tables(paths)
    if more:
        raise InputError(f"{', '.join(map(str, paths))}: only .tsv files of features can be joined; give one folder")
    if (path / _MANIFEST).is_file():
        return _Own(path)
    for kind in ("objects", "spatial"):
        if (path / f"gqa_{kind}_info.json").is_file():
            return _Shards(path, kind)
    raise InputError(
        f"{path}: give GQA's objects/ or spatial/ folder, a .tsv file, or a folder from `sgqa graphs --features`"
    )


@lru_cache(maxsize=64)
def _hdf5(path: Path, changed: int, process: int) -> Any:
    """One handle per file and process: a handle does not survive a fork."""
    import h5py

    return h5py.File(path, "r")


class _Shards(FeatureSource):
    def __init__(self, path: Path, kind: str) -> None:
        super().__init__(path)
        self.kind, self.extractor = kind, f"gqa-{kind}"
        self.images = self.index = read_json(path / f"gqa_{kind}_info.json")

    def _read(self, image: str) -> tuple[np.ndarray, np.ndarray]:
        entry = self.index[image]
        path = self.path / f"gqa_{self.kind}_{entry['file']}.h5"
        file = _hdf5(path, path.stat().st_mtime_ns, os.getpid())
        if self.kind == "spatial":  # the paper's S: the grid, averaged to one vector
            return file["features"][entry["idx"]].mean((1, 2))[None], np.array([[0, 0, 1, 1]])
        vectors, boxes = (file[name][entry["idx"], : entry["objectsNum"]] for name in ("features", "bboxes"))
        return vectors, boxes / np.tile([entry["width"], entry["height"]], 2)


class _Tables(FeatureSource):
    extractor = "bottom-up-attention"

    def __init__(self, paths: list[Path]) -> None:
        super().__init__(*paths)
        self.images = self.places = dict[str, tuple[Path, int]]()
        for path in paths:
            with path.open("rb", buffering=1 << 22) as file:
                for line in file:
                    if line.strip():
                        if (image := decode_text(line[:256].partition(b"\t")[0], path)) in self.places:
                            raise repeated(self.name, [image])
                        self.places[image] = path, file.tell() - len(line)

    def _read(self, image: str) -> tuple[np.ndarray, np.ndarray]:
        path, offset = self.places[image]
        with path.open("rb") as file:
            file.seek(offset)
            fields = file.readline().rstrip(b"\r\n").split(b"\t")
        if len(fields) not in (6, 10):
            raise ValueError(f"{len(fields)} columns, not 6 or 10")
        size = [int(fields[i]) for i in ((1, 2) if len(fields) == 6 else (2, 1))]  # LXMERT has the height first
        boxes, vectors = (decode_array(field, "<f4") for field in fields[-2:])
        return vectors.reshape(int(fields[-3]), 2048), boxes.reshape(-1, 4) / np.tile(size, 2)


class _Own(FeatureSource):
    def __init__(self, path: Path) -> None:
        super().__init__(path)
        manifest = read_json(path / _MANIFEST)
        if manifest["format"] != FEATURES_FORMAT:
            raise InputError(f"{path} has features of format {manifest['format']}; upgrade sgqa to read them")
        self.extractor, self.images = manifest["extractor"], {file.stem for file in path.glob("*.npy")}

    def _read(self, image: str) -> tuple[np.ndarray, np.ndarray]:
        rows = np.load(self.path / f"{image}.npy")
        return rows[:, 4:], rows[:, :4]


def write_features(folder: Path, image: str, features: Features) -> None:
    manifest = {"format": FEATURES_FORMAT, "extractor": features.extractor}
    if not (folder / _MANIFEST).exists():
        with atomic(folder / _MANIFEST) as scratch:
            scratch.write_text(json.dumps(manifest))
    elif read_json(folder / _MANIFEST) != manifest:
        raise InputError(f"{folder} holds the features of another extractor; choose another folder")
    with atomic(folder / f"{image}.npy") as scratch:
        np.save(scratch, np.hstack([features.boxes, features.vectors]).astype(np.float32))
