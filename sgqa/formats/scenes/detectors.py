"""Other people's generated graphs: Scene-Graph-Benchmark's output and the labels in LXMERT's TSVs."""

import base64
import re
from pathlib import Path, PureWindowsPath

import numpy as np
from msgspec import Struct

from sgqa.errors import InputError
from sgqa.fields import convert
from sgqa.formats.outline import Outline
from sgqa.formats.records import decode_text, read_json, read_records
from sgqa.formats.scenes import Graphs
from sgqa.graph import Object, Relation, SceneGraph, Score


class _Info(Struct):
    idx_to_files: list[str]
    ind_to_classes: list[str]
    ind_to_predicates: list[str]


class _Prediction(Struct, gc=False):
    bbox: list[tuple[float, float, float, float]]
    bbox_labels: list[int]
    bbox_scores: list[Score]
    rel_pairs: list[tuple[int, int]]
    rel_labels: list[int]
    rel_scores: list[Score]


def is_benchmark(file: Outline) -> bool:
    return file.has(r"\d+/(bbox|bboxlabels|relpairs)") and not file.has(r"\d+/(objects|nodes)")


def is_lxmert(file: Outline) -> bool:
    return file.is_table and bool(re.match(rb"\s*[^\t\n]+\t\d+\t\d+\t[^\t\n]*\t", file.head))


def label_lists(file: Outline) -> list[Path]:
    names = ["objects_vocab.txt", "attributes_vocab.txt"] if file.is_table else ["custom_data_info.json"]
    for name in names:
        if not file.path.with_name(name).is_file():
            raise InputError(f"{file.path} numbers its labels, and {name} names them; put that file beside it")
    return list(map(file.path.with_name, names))


def _info(file: Outline) -> tuple[Path, _Info]:
    (info_path,) = label_lists(file)
    return info_path, convert(read_json(info_path), _Info, str(info_path))


def _image(path: Path, listed: str) -> Path:
    # A Windows path understands both kinds of slash.
    return Path(listed) if Path(listed).is_file() else path.parent / "images" / PureWindowsPath(listed).name


def benchmark_companions(file: Outline) -> list[Path]:
    info_path, info = _info(file)
    return [info_path, *(_image(file.path, listed) for listed in info.idx_to_files)]


def read_benchmark(file: Outline) -> Graphs:
    """Read `custom_prediction.json`. Graphs are keyed by the stem of their image's file name."""
    path, (info_path, info) = file.path, _info(file)
    for piece in read_records(
        path,
        _Prediction,
        tidy=lambda key, record: convert(record, _Prediction, f"{path}, record {key!r}"),
        complete=lambda piece, records: piece.count(b'"bbox"') == len(records),
    ):
        for key, prediction in piece.items():
            try:
                image = _image(path, info.idx_to_files[int(key)])
                graph = _benchmark_graph(prediction, info, _image_size(image, f"{path}, record {key!r}"))
            except InputError:
                raise
            except IndexError, KeyError, ValueError:
                raise InputError(
                    f"{path}, record {key!r}: its lists disagree with each other or with {info_path.name};"
                    " use the two files of one run"
                ) from None
            yield image.stem, graph


def _image_size(path: Path, where: str) -> tuple[int, int]:
    from PIL import Image

    from sgqa.formats.images import read_orientation

    try:
        with Image.open(path) as image:
            size, turned = image.size, read_orientation(image) > 1
    except OSError:
        raise InputError(f"{where}: its boxes can only be scaled with its image; put that at {path}") from None
    if turned:  # the benchmark ignores the tag, so its left and right are not the viewer's
        raise InputError(f"{where}: {path} is turned by its EXIF data; save it upright and run the benchmark again")
    return size


def _benchmark_graph(prediction: _Prediction, info: _Info, size: tuple[int, int]) -> SceneGraph:
    if min(prediction.bbox_labels + prediction.rel_labels, default=0) < 0:
        raise IndexError
    relations: dict[int, list[Relation]] = {i: [] for i in range(len(prediction.bbox))}
    for (source, target), label, score in zip(
        prediction.rel_pairs, prediction.rel_labels, prediction.rel_scores, strict=True
    ):
        if source != target and target not in relations:
            raise IndexError
        if source != target:  # [0, 0] stands for "no pairs"
            relations[source].append(Relation(info.ind_to_predicates[label], str(target), score))
    objects = {
        str(i): Object(info.ind_to_classes[label], relations=tuple(relations[i]), score=score)
        for i, label, score in zip(relations, prediction.bbox_labels, prediction.bbox_scores, strict=True)
    }
    # The boxes are in the pixels of a copy whose short side is 600, or less if the long would pass 1000.
    short, long = sorted(size)
    target = 600 if 600 * long / short <= 1000 else round(1000 * short / long)
    resized = [target if side == short else int(target * long / short) for side in size]
    _set_boxes(objects, np.array(prediction.bbox).reshape(-1, 4) * np.tile(np.divide(size, resized), 2))
    return SceneGraph(objects, *size)


def _set_boxes(objects: dict[str, Object], corners: np.ndarray) -> None:
    boxes = np.hstack([corners[:, :2], corners[:, 2:] - corners[:, :2]]).astype(float).round(2)
    for o, box in zip(objects.values(), boxes.tolist(), strict=True):
        o.x, o.y, o.w, o.h = box


def decode_array(field: bytes, dtype: str) -> np.ndarray:
    # Python 3 ports of the writer leave the repr of the bytes around each field.
    return np.frombuffer(base64.b64decode(field.removeprefix(b"b'").rstrip(b"'"), validate=True), dtype)


def read_lxmert(file: Outline) -> Graphs:
    """Read the objects, attributes and boxes of a ten-column TSV. It has no relations."""
    names, attributes = (
        # A line may list synonyms.
        dict(enumerate(line.split(",")[0].strip() for line in decode_text(f.read_bytes(), f).splitlines()))
        for f in label_lists(file)
    )
    with (path := file.path).open("rb") as lines:
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                key, height, width, name, score, attribute, confidence, _, boxes, _ = line.split(b"\t")
                columns = zip(
                    decode_array(name, "<i8").tolist(),
                    decode_array(score, "<f4").tolist(),
                    decode_array(attribute, "<i8").tolist(),
                    decode_array(confidence, "<f4").tolist(),
                    strict=True,
                )
                objects = {
                    str(i): Object(names[n], (attributes[a],), score=s, attribute_scores=(c,))
                    for i, (n, s, a, c) in enumerate(columns)
                }
                _set_boxes(objects, decode_array(boxes, "<f4").reshape(-1, 4))
                graph = SceneGraph(objects, int(width), int(height))
            except ValueError, KeyError:
                raise InputError(
                    f"{path}, line {number}: not a whole LXMERT row of ten columns whose labels are in the"
                    " lists beside it; fetch the file again (six-column files hold no labels)"
                ) from None
            yield decode_text(key, path), graph
