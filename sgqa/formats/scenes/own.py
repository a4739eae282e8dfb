"""Graphs as people write them: by id as in GQA's files, in a list, alone, or as rows of triples.

Each graph may be in GQA's form or be nodes and edges; `tidy_graph` reads both.
"""

import re
from collections import defaultdict
from itertools import islice
from typing import Any
from unicodedata import normalize

import numpy as np

from sgqa.errors import InputError
from sgqa.fields import LeftOut, field_key, id_text, reporting
from sgqa.formats.outline import Outline
from sgqa.formats.records import content, limited, parse_record, read_records
from sgqa.formats.scenes import Graphs
from sgqa.formats.scenes.graph_lists import read_graph_records
from sgqa.formats.tables import column, read_rows
from sgqa.graph import SceneGraph, tidy_graph
from sgqa.ids import GRAPH_COLUMNS, IMAGE_COLUMNS
from sgqa.limits import require_few
from sgqa.node_link import EDGES, NODES, OBJECT, OF_AN_END, SUBJECT, WRAPPERS
from sgqa.text import letters
from sgqa.triples import clean_term

_LISTS = ("graphs", "scenegraphs", "scenes", "images", "frames", "data", "results")
_GRAPH_IDS = (*IMAGE_COLUMNS, "graphid")
_NAME_COLUMNS = ("scene", "scenename", "graph", "graphname")
_ABOUT = (*WRAPPERS, "image", "metadata")  # inner records that may hold the graph's id
_NODES, _EDGES, _WRAPPERS, _SUBJECT, _OF_AN_END = (
    f"({'|'.join(names)})" for names in (NODES, EDGES, WRAPPERS, SUBJECT, OF_AN_END)
)
_PARTS = f"({_NODES}|{_EDGES})"
_GQA = re.compile(rb'[^{\[]{0,9}\{\s*"n?\d+"\s*:\s*\{[^{}]*"objects"\s*:\s*\{\s*"\d+"\s*:\s*\{')


def is_gqa(file: Outline) -> bool:
    """Told from the bytes, as listing the fields takes longer than reading a small file."""
    return bool(_GQA.match(file.head))


def is_unique_gqa_id(file: Outline, image_id: str) -> bool:
    """Whether the file is in GQA's layout and has `image_id` as a key only once. Far faster than parsing it."""
    if not (is_gqa(file) and re.fullmatch("n?[0-9]+", image_id)):
        return False
    # The search is several times faster if the pattern does not start with the opening quote, a frequent byte.
    keys = re.finditer(rb'%b"(?<="%b")\s*:' % ((image_id.encode(),) * 2), content(file.path))
    return len(list(islice(keys, 2))) == 1


def is_keyed(file: Outline) -> bool:
    parts = f"[^/#]*/({_PARTS}|{_WRAPPERS}/{_PARTS}|#/#|#/{_SUBJECT})"
    return file.has(parts) or (file.is_json and not file.is_list and not file.fields)


def read_keyed(file: Outline) -> Graphs:
    with reporting(file.path) as left_out:

        def tidy(key: str, record: Any) -> SceneGraph:
            return tidy_graph(record, f"{file.path}, image {key!r:.50}", left_out)

        for piece in read_records(file.path, SceneGraph, tidy, _complete):
            yield from piece.items()


def _complete(piece: bytes, graphs: dict[str, SceneGraph]) -> bool:
    """Whether every graph, object and relation in the text was kept. A repeated id loses some."""
    edges = [len(o.relations) for graph in graphs.values() for o in graph.objects.values()]
    kept = 1 + 2 * len(graphs) + len(edges) + sum(edges)
    return np.count_nonzero(np.frombuffer(piece, np.uint8) == ord("{")) == kept


def _find_graph_list(file: Outline) -> str | None:
    """Return the top-level field that holds a list of graphs, if there is one."""
    return next((name for name in _LISTS if file.has(f"{name}/#/({_PARTS}|{_WRAPPERS}/{_PARTS})")), None)


def is_listed(file: Outline) -> bool:
    # Triples have an `object`, and objects with relations of their own have a name.
    listed = file.has(f"#/({_NODES}|{_WRAPPERS}/{_PARTS}|#/#)") or (
        file.has(f"#/{_EDGES}") and not file.has("#/(name|label)")
    )
    return file.is_json and (listed or _find_graph_list(file) is not None)


def read_listed(file: Outline) -> Graphs:
    """Those without an id are numbered from 0."""
    with reporting(file.path) as left_out:
        for index, (where, text) in enumerate(read_graph_records(file, _find_graph_list(file), left_out)):
            yield _convert_graph(parse_record(text, where), str(index), where, left_out)


def is_single(file: Outline) -> bool:
    return file.has(f"{_PARTS}|scenegraph/{_PARTS}|{_WRAPPERS}/{_PARTS}/#") or (
        file.is_list and file.has("#/(name|label)")
    )


def read_single(file: Outline) -> Graphs:
    """Without an id it is named after the file. A list holds its objects."""
    text = b"[%b]" % b",".join(text for _, text in file.records()) if file.is_lines else content(file.path)
    record = parse_record(text, where := str(file.path))
    with reporting(file.path) as left_out:
        yield _convert_graph({"nodes": record} if file.is_list else record, file.path.stem, where, left_out)


def _convert_graph(record: Any, default_id: str, where: str, left_out: LeftOut) -> tuple[str, SceneGraph]:
    key = None
    if isinstance(record, dict):
        inner = [part for name, part in record.items() if field_key(name) in _ABOUT and isinstance(part, dict)]
        key = next(filter(None, (_take_id(r, (*_GRAPH_IDS, "id"), where) for r in (record, *inner))), None)
    return key or default_id, tidy_graph(record, where, left_out)


def _take_id(record: dict[str, Any], names: tuple[str, ...], where: str) -> str | None:
    name = column(record, names, where)
    return id_text(record.pop(name)) if name and type(record[name]) in (str, int, float) else None


def is_triples(file: Outline) -> bool:
    return file.is_table or (file.is_list and (file.has(f"#/#|#/{_SUBJECT}{_OF_AN_END}") or len(file.fields) < 2))


def _names_both_ends(cells: set[str]) -> bool:
    return all(any(role + part in cells for role in end for part in OF_AN_END) for end in (SUBJECT, OBJECT))


def _take_graph_id(row: dict[str, Any], scene_names: dict[str, str], where: str) -> str | None:
    """Ids are compared exactly. Names, as in a `scene` column, get their first spelling, which `scene_names` stores."""
    is_name = field_key(column(row, GRAPH_COLUMNS, where)) in _NAME_COLUMNS
    if not (key := _take_id(row, GRAPH_COLUMNS, where)):
        return None
    return scene_names.setdefault(letters(clean_term(normalize("NFKC", key))), key) if is_name else key


def read_triples(file: Outline) -> Graphs:
    """A column such as `image_id` or `scene` groups the rows into graphs. Without one, the id is the file's stem."""
    if file.has("#/#") and not file.is_lines:  # bare triples have no ids, so the file is one graph
        limited(content(file.path), file.path)
    images: dict[str | None, list[Any]] = defaultdict(list)
    scene_names: dict[str, str] = {}
    for where, row in read_rows(file, _names_both_ends, "scene graphs"):
        key = _take_graph_id(row, scene_names, where) if isinstance(row, dict) else None
        if images and (None in images) != (key is None):
            raise InputError(f"{where}: some rows have an image's id and some have none; give each row one")
        images[key].append(row)
        require_few(0, len(images[key]), where)
    with reporting(file.path) as left_out:
        for key, rows in images.items():
            where = f"{file.path}, image {key!r:.50}" if key else str(file.path)
            yield key or file.path.stem, tidy_graph(rows, where, left_out)
