"""How much generated graphs have in common with the true ones."""

from collections import Counter
from collections.abc import Iterable, Mapping

import pandas as pd

from sgqa.errors import InputError
from sgqa.graph import SceneGraph
from sgqa.ids import image_id
from sgqa.text import normal


def _components(graph: SceneGraph) -> dict[str, Counter]:
    names = {key: normal(o.name) for key, o in graph.objects.items()}
    return {
        "objects": Counter(names.values()),
        "attributes": Counter((names[key], normal(a)) for key, o in graph.objects.items() for a in o.attributes),
        "relations": Counter((names[a], normal(r), names.get(b)) for a, r, b in graph.triples),
    }


def overlap(true: Mapping[str, SceneGraph], generated: Iterable[tuple[str, SceneGraph]]) -> pd.DataFrame:
    """Mean counts per image that has both kinds of graph.

    Graphs are compared as multisets of names, (name, attribute) pairs and (name, relation, name) triples.
    """
    rows = []
    by_stem = {image_id(key): graph for key, graph in true.items()} | dict(true)
    for image, graph in generated:
        if own := by_stem.get(image) or true.get(image_id(image)):
            for (kind, a), b in zip(_components(own).items(), _components(graph).values()):
                rows.append((kind, (a & b).total(), (a - b).total(), (b - a).total()))
    if not rows:
        raise InputError("no image has both a true and a generated graph; check that the files use the same ids")
    by_kind = pd.DataFrame(rows, columns=["component", "shared", "missed", "spurious"]).groupby("component", sort=False)
    return by_kind.mean().assign(images=by_kind.size())
