"""COCO's instances, and a detector's results in its format. Objects are boxes: masks are not read."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import Any

from msgspec import Raw, Struct

from sgqa.attributes import attribute_labels
from sgqa.errors import InputError
from sgqa.fields import LeftOut, convert, reporting
from sgqa.formats.outline import Outline
from sgqa.formats.records import Text, content, decode, items, members, repeated
from sgqa.formats.scenes import Graphs
from sgqa.graph import Attributes, Label, Object, Pixels, SceneGraph, Score, Size
from sgqa.ids import match_ids

type Id = int | str


class _Image(Struct, gc=False):
    id: Id
    width: Size
    height: Size
    file_name: str | None = None

    @property
    def key(self) -> str:
        """A set made with a labelling tool numbers its images as it likes, and 1.jpg need not be number 1."""
        name = self.file_name
        return name if name and match_ids([name], [str(self.id)]) == [None] else str(self.id)


class _Category(Struct, gc=False):
    id: Id
    name: Label


class _Annotation(Struct, gc=False, forbid_unknown_fields=True):
    image_id: Id
    category_id: Id | None = None
    bbox: tuple[Pixels, Pixels, Pixels, Pixels] | None = None
    id: Id | None = None
    score: Score | None = None
    iscrowd: int | bool = 0
    attributes: Any = None
    segmentation: Raw = Raw()
    area: Raw = Raw()


def recognises(file: Outline) -> bool:
    return file.has("images/#/(filename|width|height)|annotations/#/(bbox|categoryid|segmentation)|categories/#/name")


def recognises_results(file: Outline) -> bool:
    return file.is_json and file.has("#/categoryid") and file.has("#/(imageid|segmentation)")


def companions(file: Outline) -> list[Path]:
    """The files beside the results that could name their classes."""
    found = []
    for path in sorted(file.path.parent.glob("*.[jJ][sS][oO][nN]")):
        with suppress(InputError, OSError):
            found += [path] * recognises(Outline(path))
    return found


def _index(parts: dict[str, Raw], path: Path) -> tuple[dict[str, _Image], dict[str, str]]:
    def by_id(part: str, kind: Any) -> dict[str, Any]:
        records: dict[str, Any] = {}
        for where, text in items(parts.get(part, b"[]"), f"{path}, {part}"):
            record = decode(text, kind, where, LeftOut())
            if records.setdefault(str(record.id), record) != record:
                raise repeated(where, [record.id])
        return records

    return by_id("images", _Image), {key: c.name for key, c in by_id("categories", _Category).items()}


def _objects(file: Outline, records: Iterable[tuple[str, Text]], left_out: LeftOut) -> dict[str, dict[str, Object]]:
    """Each image's objects, which are named for now by their category's id."""
    images: dict[str, dict[str, Object]] = {}
    for where, text in records:
        a = decode(text, _Annotation, where, left_out)
        if a.category_id is None:
            raise file.refusal("scene graphs", "COCO's captions or panoptic masks, and not its instances")
        labels: Any = ("crowd",) if a.iscrowd else ()
        if a.attributes:
            labels = convert([*labels, *attribute_labels(a.attributes, where, left_out)], Attributes, where)
        objects = images.setdefault(str(a.image_id), {})
        if (key := str(len(objects) if a.id is None else a.id)) in objects:
            raise repeated(where, [key])
        x, y, w, h = a.bbox or (None, None, None, None)
        objects[key] = Object(str(a.category_id), labels, (), x, y, w, h, a.score)
    return images


def _named(path: Path, found: dict[str, dict[str, Object]], images: dict[str, _Image], names: dict[str, str]) -> Graphs:
    for key, objects in found.items():
        if key not in images:
            raise InputError(f"{path}: image {key!r:.40} has annotations but is not among the images; add it")
        for o in objects.values():
            if o.name not in names:
                raise InputError(f"{path}, image {key!r}: category {o.name!r:.40} is not among the categories; add it")
            o.name = names[o.name]
        yield images[key].key, SceneGraph(objects, images[key].width, images[key].height)


def read(file: Outline) -> Graphs:
    parts = members(content(file.path), file.path)
    if "annotations" not in parts:
        raise file.refusal("scene graphs", "a list of images or categories, with no annotations")
    with reporting(file.path) as left_out:
        for name in parts.keys() - {"info", "licenses", "type", "images", "categories", "annotations"}:
            left_out.fields({name: True})
        found = _objects(file, items(parts["annotations"], f"{file.path}, annotations"), left_out)
        images, names = _index(parts, file.path)
        yield from _named(file.path, {key: {} for key in images} | found, images, names)


def read_results(file: Outline) -> Graphs:
    with reporting(file.path) as left_out:
        found = _objects(file, file.records(), left_out)
        used, fitting = {o.name for objects in found.values() for o in objects.values()}, {}
        for path in companions(file):
            images, names = _index(members(content(path), path), path)
            if images.keys() >= found.keys() and names.keys() >= used:
                fitting[path.name] = {key: images[key] for key in found}, {key: names[key] for key in used}
        if not fitting:
            raise InputError(
                f"{file.path} has COCO results, whose classes are numbers; put beside it the instances file that has"
                " their images and categories"
            )
        index, *others = fitting.values()
        if any(other != index for other in others):
            raise InputError(
                f"{file.path}: {' and '.join(fitting)} disagree on its classes or images; keep one beside it"
            )
        yield from _named(file.path, found, *index)
