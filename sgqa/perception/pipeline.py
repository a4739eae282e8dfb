"""A detector, then relations or captions. Lightning is imported only when a photo is seen, as that takes seconds."""

import sys
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any
from uuid import uuid4

import torch
from PIL import Image

from sgqa.errors import InputError, imported
from sgqa.files import SHIPPED_GENERATOR, SHIPPED_NAMES, PathLike, stamp
from sgqa.graph import SceneGraph
from sgqa.perception.sight import Perceiver, Sight

if TYPE_CHECKING:
    from sgqa.models import Captioning
    from sgqa.perception.detectors import TrainedDetector


@dataclass
class Perception:
    """Each part is loaded when it is first needed.

    Args:
        detector: A `Perceiver`, or its name as "mymodule.Mine"; a checkpoint; or a model on the hub or in a folder.
            By default it is the one inside `motifs`, or else the shipped one.
        motifs: A checkpoint, for relations. By default the shipped one; but another detector's are its own, or else
            come from the boxes.
        captioner: A checkpoint that names each box by its caption.
    """

    detector: PathLike | Perceiver | None = None
    motifs: PathLike | None = None
    captioner: PathLike | None = None
    device: str = "cpu"

    def __post_init__(self) -> None:
        self._token = uuid4().hex
        if self.motifs and self.captioner:
            raise InputError("captions have no relations; give either a Motifs checkpoint or a captioner")

    def see(self, image: Image.Image, regions: SceneGraph | None = None) -> Sight:
        """`regions` stand in for the detector's objects."""
        return self.see_many([image], [regions] if regions else None)[0]

    @torch.inference_mode()
    def see_many(self, images: Sequence[Image.Image], regions: Sequence[SceneGraph] | None = None) -> list[Sight]:
        """Likewise, with one batch through the backbones of sgqa's own detectors."""
        from sgqa.perception.describing import with_captions, with_motifs, with_spatial_relations

        if self.captioner:
            sources: Any = regions or [self._detector] * len(images)
            return [with_captions(self._captioner, image, source) for image, source in zip(images, sources)]
        if not (self.detector or regions):
            return with_motifs(self._motifs, images)
        found = map(Sight, regions) if regions else self._detected(images)
        sights = [Sight(SceneGraph.of(graph, "the detector's graph"), features) for graph, features in found]
        if self.motifs:
            return with_motifs(self._motifs, images, sights)
        return [Sight(graph if graph.triples else with_spatial_relations(graph), own) for graph, own in sights]

    def _detected(self, images: Sequence[Image.Image]) -> Iterator[Sight]:
        from sgqa.perception.detectors import TrainedDetector

        if isinstance(detector := self._detector, TrainedDetector):
            return map(detector.read, images, detector.model.look_each(images))
        return map(detector, images)

    def identity(self) -> list[object]:
        """What changes when the graphs could."""
        source = self._source()
        if callable(self.detector):  # nothing tells whether it is the same as another
            source = self._token
        elif callable(source):
            source = sys.modules[source.__module__].__file__
        named = (SHIPPED_NAMES.get(str(p), p) for p in (source, self.motifs or SHIPPED_GENERATOR, self.captioner))
        return [
            str(self.detector),
            *(stamp(p) if p.exists() else str(p) for p in map(Path, map(str, named))),
        ]

    def _source(self) -> Any:
        """The detector's checkpoint, hub name or folder; or else its code."""
        if callable(self.detector):
            return self.detector
        name = str(self.detector or SHIPPED_GENERATOR)
        return name if "/" in name or Path(name).exists() or name in SHIPPED_NAMES else imported(name)

    @cached_property
    def _detector(self) -> Perceiver:
        from sgqa.models import BoxModel
        from sgqa.models.base import usable
        from sgqa.perception.detectors import HubDetector, TrainedDetector

        if not isinstance(source := self._source(), str):
            return source() if isinstance(source, type) else source
        if Path(source).is_file() or source in SHIPPED_NAMES:
            return TrainedDetector(BoxModel.load(source, self.device))
        return HubDetector(source, usable(self.device))

    @cached_property
    def _motifs(self) -> TrainedDetector:
        from sgqa.models import Relating
        from sgqa.perception.detectors import TrainedDetector

        return TrainedDetector(Relating.load(self.motifs or SHIPPED_GENERATOR, self.device))

    @cached_property
    def _captioner(self) -> Captioning:
        from sgqa.models import Captioning

        return Captioning.load(str(self.captioner), self.device)
