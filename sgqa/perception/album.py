"""The graphs of many photos, each saved as soon as it is made, so that no photo is seen twice."""

import hashlib
import json
import logging
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self

import torch
from tqdm import tqdm

from sgqa.data.cache import default_cache
from sgqa.errors import InputError
from sgqa.files import atomic
from sgqa.formats.features import write_features
from sgqa.formats.images import image_key, open_in_batches
from sgqa.formats.records import read_json
from sgqa.graph import SceneGraph
from sgqa.perception.pipeline import Perception
from sgqa.perception.sight import Sight

log = logging.getLogger(__name__)
GPU_BATCH = 16  # photos; a CPU gains nothing from batches


@dataclass
class Album:
    """A graph's file in `folder` has a name that changes with the photo, the models and any regions."""

    perception: Perception
    folder: Path
    models: list[object]  # the perception's `identity`
    features: Path | None = None  # where to write each photo's
    regions: Mapping[str, SceneGraph] = field(default_factory=dict)

    @classmethod
    def kept(cls, perception: Perception) -> Self:
        return cls(perception, default_cache() / "graphs", perception.identity())

    def missing(self, photos: Mapping[str, Path]) -> list[str]:
        """The ids of those that have no graph yet."""
        return [
            key
            for key, file in self._files(photos).items()
            if not file.exists() or (self.features and not (self.features / f"{key}.npy").exists())
        ]

    def add(self, photos: Mapping[str, Path], batch_size: int | None = None, progress: bool = True) -> None:
        """See these. An unreadable photo is named, and the rest are finished."""
        size = batch_size or (1 if torch.device(self.perception.device).type == "cpu" else GPU_BATCH)
        keys, files = iter(photos), self._files(photos)
        with tqdm(total=len(photos), unit="photo", disable=not (photos and progress)) as bar:
            for opened in open_in_batches(list(photos.values()), size):
                images = {}
                for image, key in zip(opened, keys):
                    if isinstance(image, InputError):
                        log.error(image)
                    else:
                        images[key] = image
                regions = [self.regions[key] for key in images if self.regions]
                sights = self.perception.see_many(list(images.values()), regions) if images else []
                for key, sight in zip(images, sights):
                    self._save(key, files[key], sight)
                bar.update(len(opened))

    def graphs(self, photos: Mapping[str, Path]) -> Iterator[tuple[str, Any]]:
        """The id of each that has a graph, with that graph in GQA's format."""
        return ((key, read_json(file)) for key, file in self._files(photos).items() if file.exists())

    def _files(self, photos: Mapping[str, Path]) -> dict[str, Path]:
        versions = {key: repr([image_key(path), self.models, self.regions.get(key)]) for key, path in photos.items()}
        return {key: self.folder / hashlib.sha256(version.encode()).hexdigest() for key, version in versions.items()}

    def _save(self, key: str, file: Path, sight: Sight) -> None:
        if self.features:
            if not sight.features:
                raise InputError(f"{self.perception.detector} gives no region features; leave out --features")
            write_features(self.features, key, sight.features)
        with atomic(file) as scratch:
            scratch.write_text(json.dumps(sight.graph.to_gqa()))
