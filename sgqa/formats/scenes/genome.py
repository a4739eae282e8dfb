"""Visual Genome's scene_graphs.json, objects.json, attributes.json and relationships.json, of any release."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

from sgqa.errors import InputError
from sgqa.fields import convert, reporting
from sgqa.formats.outline import Outline
from sgqa.formats.records import parse_record, to_unique_dict
from sgqa.formats.scenes import Graphs
from sgqa.graph import Object, Relation, SceneGraph, Size
from sgqa.limits import MAX_ATTRIBUTES, MAX_LABEL_CHARACTERS
from sgqa.text import normal

type Record = dict[str, Any]
type Triple = tuple[str, str, str]


@lru_cache(100_000)
def tidy(text: str | None) -> str:
    return normal(str(text or "")).rstrip(" .!,;:")


def labels(texts: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(t for t in map(tidy, texts) if 0 < len(t) <= MAX_LABEL_CHARACTERS))


def object_id(o: Record) -> str:
    return str(o["object_id"] if "object_id" in o else o["id"])


def _lowered(value: Any) -> Any:
    if isinstance(value, dict):
        return {key.lower(): _lowered(item) for key, item in value.items()}
    return list(map(_lowered, value)) if isinstance(value, list) else value


def each_image[T](path: Path, handle: Callable[[str, Record], T]) -> Iterator[tuple[str, T]]:
    """Yield each image's id, with what `handle` makes of that and its record."""
    if not path.is_file():
        raise InputError(f"{path} does not exist; fetch it with `sgqa download visual-genome --root {path.parent}`")
    if not (file := Outline(path)).is_list:
        raise file.refusal("Visual Genome")
    for where, text in file.records():
        record = parse_record(text, where)
        try:
            record = record if "".join(record).islower() else _lowered(record)
            image = str(record["image_id"] if "image_id" in record else record["id"])
            result = handle(image, record)
        except (KeyError, TypeError, AttributeError, OverflowError) as error:
            raise InputError(
                f"{where}: a field is missing or mistyped ({error!s:.80}); use Visual Genome's file"
            ) from None
        yield image, result


def sizes(path: Path) -> dict[str, tuple[float, float]]:
    """Each image's width and height, from image_data.json."""
    found = to_unique_dict(each_image(path, lambda _, record: (record["width"], record["height"])), path)
    convert(list(found.values()), list[tuple[Size, Size]], f"{path}, widths and heights")
    return found


def triples(record: Record) -> list[Triple]:
    def end(r: Record, role: str) -> str:
        return object_id(r[role]) if role in r else str(r[f"{role}_id"])

    relationships = record.get("relationships", ())
    return [(end(r, "subject"), p, end(r, "object")) for r in relationships for p in labels([r["predicate"]])]


def clipped(name: str, box: Iterable[float], size: Any, counts: Counter[str]) -> Object | None:
    """An object with the part of its box that is inside the image; or with no box, if the size is not known."""
    x, y, w, h = box
    width, height = size or (x + w, y + h)
    left, top, right, bottom = max(x, 0), max(y, 0), min(x + w, width), min(y + h, height)
    if not (left < right and top < bottom and 0 < len(name) <= MAX_LABEL_CHARACTERS):
        counts["dropped: boxes with no area inside the image, or with blank or overlong text"] += 1
        return None
    if not size:
        counts["dropped: boxes whose image's size is in no image_data.json beside the file"] += 1
        return Object(name)
    counts["boxes"] += 1
    counts["boxes clipped"] += (left, top, right, bottom) != (x, y, x + w, y + h)
    return Object(name, x=left, y=top, w=right - left, h=bottom - top)


def graph_of(
    records: Iterable[Record], attributes: dict[str, Any], edges: Iterable[Triple], size: Any, counts: Counter[str]
) -> SceneGraph:
    """`attributes` are by object id, and those used are removed. `counts` gains what is kept and dropped."""
    objects, named = dict[str, Object](), dict[str, str]()
    for raw in records:
        name = tidy(raw["name"] if "name" in raw else next(iter(raw.get("object_names") or raw["names"]), ""))
        if o := clipped(name, map(raw.__getitem__, "xywh"), size, counts):
            ids = [object_id(raw), *map(str, raw.get("merged_object_ids", ()))]
            described = labels([a for i in ids for a in attributes.pop(i, ())])
            if earlier := objects.get(ids[0]):
                counts["dropped: boxes whose id occurs again"] += 1
                described = labels([*earlier.attributes, *described])
            if surplus := described[MAX_ATTRIBUTES:]:
                counts[f"dropped: attributes beyond an object's first {MAX_ATTRIBUTES}"] += len(surplus)
            o.attributes = described[:MAX_ATTRIBUTES]
            objects[ids[0]] = o
            named |= dict.fromkeys(ids, ids[0])
    relations: dict[str, list[Relation]] = {key: [] for key in objects}
    for source, predicate, target in dict.fromkeys(edges):
        if source in named and target in named:
            relations[named[source]].append(Relation(predicate, named[target]))
        else:
            counts["dropped: relations of absent objects"] += 1
    for key, o in objects.items():
        o.relations = tuple(relations[key])
    return SceneGraph(objects, *size or ())


def attributes_of(records: Iterable[Record]) -> dict[str, tuple[str, ...]]:
    found: dict[str, tuple[str, ...]] = {}
    for o in records:
        if own := o.get("attributes"):
            found[object_id(o)] = labels([*found.get(object_id(o), ()), *([own] if isinstance(own, str) else own)])
    return found


def recognises(file: Outline) -> bool:
    of_an_object = "#/(objects/#|attributes/#|relationships/#/(subject|object))/"
    # In scene_graphs.json, hundreds of relationships may come before the first object.
    return file.has(of_an_object + "(names|objectnames|synsets)|#/relationships/#/synsets") or (
        file.has("#/relationships/#/(subject|object)/h") and not file.has("#/(width|objects)")
    )


def companions(file: Outline) -> list[Path]:
    return [path for path in [file.path.with_name("image_data.json")] if path.is_file()]


def read(file: Outline) -> Graphs:
    known, counts = next(map(sizes, companions(file)), {}), Counter[str]()

    def graph(image: str, record: Record) -> SceneGraph:
        ends = [r[role] for r in record.get("relationships", ()) for role in ("subject", "object") if role in r]
        described = [a.get("attribute", a) for a in record.get("attributes", ())]  # the official driver wraps them
        records = [*record.get("objects", ()), *described, *ends]
        merged = {str(i) for o in records for i in o.get("merged_object_ids", ()) if str(i) != object_id(o)}
        # An object recurs in each of its relationships. The first record of it stands.
        distinct: dict[str, Record] = {}
        for o in records:
            if object_id(o) not in merged or o.get("merged_object_ids"):
                distinct.setdefault(object_id(o), o)
        return graph_of(distinct.values(), attributes_of(records), triples(record), known.get(image), counts)

    with reporting(file.path) as left_out:
        for item in each_image(file.path, graph):
            left_out.update({what[9:]: n for what, n in counts.items() if what.startswith("dropped: ")})
            counts.clear()
            yield item
