"""Data held in memory, written to the cache so that it is checked, stored and shared with workers as files are."""

import hashlib
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import msgspec
import pandas as pd

from sgqa.data.cache import cached
from sgqa.data.sources import Sources
from sgqa.errors import InputError
from sgqa.graph import SceneGraph


def with_records(sources: Sources, graphs: Mapping[Any, Any], rows: Mapping[str, Any]) -> Sources:
    """`graphs` are by id, and `rows` by stage."""
    if not isinstance(graphs, Mapping) or len(set(map(str, graphs))) < len(graphs):
        raise InputError("give the graphs as a dict from each image's id, which is unique as text, to its graph")
    scenes = {str(key): SceneGraph.of(graph, f"graph {key!r}") for key, graph in graphs.items()}
    tables = {stage: pd.DataFrame(given, dtype=object) for stage, given in rows.items() if given is not None}
    files = {f"{stage}.jsonl": table.to_json(orient="records", lines=True).encode() for stage, table in tables.items()}
    files["graphs.json"] = msgspec.json.encode(scenes)

    def write(folder: Path) -> None:
        folder.mkdir()
        for name, content in files.items():
            (folder / name).write_bytes(content)

    digests = {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}
    folder = cached(sources.cache, "records", digests, write).resolve()
    names = {stage: [str(folder / f"{stage}.jsonl")] * (stage in tables) for stage in rows}
    own = [str(folder / "graphs.json")]
    return replace(sources, question_names=names | {"predict": names["test"]}, train_graphs=own, eval_graphs=own)
