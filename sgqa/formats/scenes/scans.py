"""3DSSG: relationships.json and its subsets, and objects.json, which has the names and attributes."""

from collections import defaultdict
from pathlib import Path
from typing import Any

from msgspec import Struct

from sgqa.errors import InputError
from sgqa.fields import LeftOut, Loose, reporting
from sgqa.formats.outline import Outline
from sgqa.formats.records import convert_record, parse_record, to_unique_dict
from sgqa.formats.scenes import DIRECTIONS, Graphs
from sgqa.formats.scenes.graph_lists import read_graph_records
from sgqa.graph import tidy_graph

# The label's number in other lists of classes, and the colour that marks the object in the mesh.
_CODES = ("globalid", "nyu40", "eigen13", "rio27", "plycolor")


class _Scan(Struct, gc=False, forbid_unknown_fields=True):
    scan: str
    objects: dict[str, str] | list[dict[str, Any]] = []
    relationships: list[tuple[int | str, int | str, Any, str]] = []
    split: Any = None


def recognises(file: Outline) -> bool:
    return file.has("scans/#/(scan|objects|relationships)")


def companions(file: Outline) -> list[Path]:
    path = file.path.with_name("objects.json")
    return [path] if path.is_file() and path != file.path and recognises(Outline(path)) else []


def _scans(file: Outline, left_out: LeftOut) -> tuple[dict[str, dict[str, Any]], dict[str, dict[tuple, None]]]:
    """Each scan's nodes by id, and its triples, over all the parts into which it is split."""
    nodes, triples = defaultdict[str, dict](dict), defaultdict[str, dict](dict)
    for where, text in read_graph_records(file, "scans", left_out):
        part = convert_record(parse_record(text, where), _Scan, where, left_out)  # `decode` ignores a repeated key
        if isinstance(part.objects, dict):
            pairs = [(key, {"name": name}) for key, name in part.objects.items()]
        else:
            pairs = [
                (str(o.take("id")), {o.written[name]: value for name, value in o.items() if name not in _CODES})
                for o in (Loose(o, where) for o in part.objects)
            ]
        nodes[part.scan] = to_unique_dict([*nodes[part.scan].items(), *pairs], where)
        edges = ((str(a), DIRECTIONS.get(name.lower(), name), str(b)) for a, b, _, name in part.relationships)
        triples[part.scan] |= dict.fromkeys(edge for edge in edges if edge[1].lower() != "none")
    return nodes, triples


def read(file: Outline) -> Graphs:
    with reporting(file.path) as left_out:
        listed, triples = _scans(file, left_out)
        described = next((_scans(Outline(path), left_out)[0] for path in companions(file)), {})
        for scan, edges in triples.items():
            known, where = described.get(scan, {}), f"{file.path}, scan {scan!r:.50}"
            nodes = {key: known.get(key, node) for key, node in listed[scan].items()} or known
            if edges and not nodes:
                raise InputError(f"{where}: its objects are numbers, and objects.json names them; put that beside it")
            whole = [edge for edge in edges if edge[0] in nodes and edge[2] in nodes]
            left_out["relations of absent objects"] += len(edges) - len(whole)
            yield scan, tidy_graph({"nodes": nodes, "edges": whole}, where, left_out)
