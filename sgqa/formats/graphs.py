"""Files of scene graphs, whichever program wrote them."""

from collections.abc import Callable, Generator, Iterable, Iterator
from contextlib import closing, contextmanager
from itertools import chain, repeat
from pathlib import Path
from typing import Any, NamedTuple, NoReturn

import msgspec

from sgqa.errors import InputError, some
from sgqa.files import PathLike, atomic
from sgqa.formats.outline import Outline
from sgqa.formats.records import repeated
from sgqa.formats.scenes import Graphs, clevr, coco, detectors, genome, own, scans
from sgqa.graph import SceneGraph, check
from sgqa.ids import match_ids
from sgqa.json_values import build_depth_error

PIECE_OBJECTS = 5_000


class Format(NamedTuple):
    recognises: Callable[[Outline], object]
    read: Callable[[Outline], Iterable[tuple[Any, Any]]]  # image ids, with anything that `SceneGraph.of` takes
    companions: Callable[[Outline], list[Path]] = lambda file: []  # the other files that it reads


def _refuse(file: Outline) -> NoReturn:
    raise file.refusal("scene graphs")


# The first that recognises a file reads it. Insert your own at the front.
FORMATS = [
    Format(own.is_gqa, own.read_keyed),
    Format(detectors.is_benchmark, detectors.read_benchmark, detectors.benchmark_companions),
    Format(detectors.is_lxmert, detectors.read_lxmert, detectors.label_lists),
    Format(clevr.recognises, clevr.read),
    Format(scans.recognises, scans.read, scans.companions),
    Format(lambda file: file.is_json and file.kind, _refuse),
    Format(genome.recognises, genome.read, genome.companions),
    Format(coco.recognises_results, coco.read_results, coco.companions),
    Format(own.is_listed, own.read_listed),
    Format(coco.recognises, coco.read),
    Format(own.is_triples, own.read_triples),
    Format(own.is_single, own.read_single),
    Format(own.is_keyed, own.read_keyed),
]


def _format(file: Outline) -> Format:
    return next((entry for entry in FORMATS if entry.recognises(file)), None) or _refuse(file)


def companions(path: Path) -> list[Path]:
    """The label lists, images and the like that are read along with `path`."""
    return _format(file := Outline(path)).companions(file) if path.is_file() else []


def each_graph(*paths: PathLike) -> Generator[tuple[str, SceneGraph]]:
    """Yield (image id, graph) without holding them all."""
    first_positions: dict[str, tuple[Path, int]] = {}
    for path in map(Path, paths):
        file = Outline(path)
        try:
            for number, (key, graph) in enumerate(_checked(_format(file).read(file), path), 1):
                if key in first_positions:
                    first_path, first_number = first_positions[key]
                    raise repeated(f"{path}, graph {number} (and {first_path.name}, graph {first_number})", [key])
                first_positions[key] = path, number
                yield key, graph
        except RecursionError:
            raise build_depth_error(path) from None


def _checked(graphs: Iterable[tuple[Any, Any]], path: Path) -> Graphs:
    """A large file with numbered images, like GQA's own, may have a few faults that nobody can correct."""
    allowance, name = path.stat().st_size // 500_000, str(path)
    large = allowance > 0
    for key, graph in graphs:
        key = str(key)
        where, lenient = f"{name}, image {key[:50]!r}", large and key.isdigit()
        if not isinstance(graph, SceneGraph):
            graph = SceneGraph.of(graph, where)
        elif doubt := check(graph, where):
            if not (lenient and allowance):
                raise doubt
            allowance -= 1
        yield key, graph if lenient and _points_by_number(graph) else graph.whole(where)


def _points_by_number(graph: SceneGraph) -> bool:
    for o in graph.objects.values():
        if o.relations:
            return o.relations[0].object.isdigit()
    return True


def graph_pieces(*paths: PathLike) -> Iterator[dict[str, SceneGraph]]:
    """Yield image id -> graph, some at a time. The last piece may be empty."""
    piece, size = dict[str, SceneGraph](), 0
    for key, graph in each_graph(*paths):
        piece[key] = graph
        if (size := size + 1 + len(graph.objects)) > PIECE_OBJECTS:
            yield piece
            piece, size = {}, 0
    yield piece


def read_graphs(path: PathLike) -> dict[str, SceneGraph]:
    """Every graph in a file, by image id. docs/data.md lists the formats."""
    return dict(each_graph(path))


def read_graph(path: Path, image_id: str | None = None) -> SceneGraph:
    """The graph of that image, or the file's only one. A repeated `image_id` is an error."""
    ids, candidates = list[str](), dict[str, SceneGraph]()
    with closing(each_graph(path)) as graphs:
        for key, graph in graphs:
            if key == image_id and own.is_unique_gqa_id(Outline(path), key):
                return graph
            ids.append(key)
            if image_id is None and len(ids) > 1:
                raise InputError(f"{path} holds many graphs ({some(ids)}, ...); choose one with --image-id")
            if image_id is None or match_ids([image_id], [key])[0] is not None:
                candidates[key] = graph
    if not ids:
        raise InputError(f"{path} holds no graphs; give another file")
    if (match := ids[0] if image_id is None else match_ids([image_id], candidates)[0]) is None:
        raise InputError(
            f"{path} has no graph for image {image_id!r}; its ids are {some(ids)}. Give one of those as --image-id"
            + ", or set the graph's image_id" * (ids == [path.stem])
        )
    return candidates[match]


@contextmanager
def record_writer(path: PathLike) -> Iterator[Callable[[str, object], object]]:
    """Yield a function that adds id and record to one JSON object, as GQA keeps graphs and questions."""
    with atomic(path) as scratch, scratch.open("wb") as file:
        file.write(b"{")
        separators = chain([b"\n"], repeat(b",\n"))
        yield lambda key, record: file.write(next(separators) + msgspec.json.encode({key: record})[1:-1])
        file.write(b"\n}\n")


def write_records(path: PathLike, records: Iterable[tuple[str, object]]) -> int:
    """Write (id, record) pairs with `record_writer`. Returns their number."""
    with record_writer(path) as write:
        return sum(1 for key, record in records if write(key, record))
