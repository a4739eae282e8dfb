"""Many graphs, made ready to be asked one question."""

import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from sgqa.data.packed import pack
from sgqa.errors import InputError
from sgqa.exact import Collection
from sgqa.formats.graphs import read_graphs
from sgqa.graph import SceneGraph, is_graph
from sgqa.text import Table


class GraphCollection:
    """Open it once for any number of searches.

    Args:
        graphs: A file of graphs; or graphs of any kind that `answer` takes, by id or in a list.
        photos: Their photos by id, if that is where they came from.
    """

    def __init__(self, graphs: Any, photos: Mapping[str, Path] | None = None) -> None:
        self.photos = photos
        if isinstance(graphs, str | os.PathLike):
            self.scenes = read_graphs(graphs)
        elif is_graph(graphs) and not isinstance(graphs, Mapping):
            raise InputError("a search is over many graphs; give them by id or in a list, or use `answer` for one")
        else:
            given: Any = graphs.items() if isinstance(graphs, Mapping) else enumerate(graphs)
            self.scenes = {key: SceneGraph.of(graph, f"graph {key!r}").whole(f"graph {key!r}") for key, graph in given}
        packed, _ = pack(list(self.scenes.values()), Table())
        self.packed = Collection(packed, list(self.scenes), self._object_ids)

    def __len__(self) -> int:
        return len(self.scenes)

    def _object_ids(self, key: str) -> list[str]:
        return list(self.scenes[key].objects)
