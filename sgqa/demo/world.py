"""The demo world as a folder in GQA's layout."""

from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from random import Random

import numpy as np

from sgqa.demo.rendering import write_views
from sgqa.demo.scenes import detect, make_scene
from sgqa.files import atomic
from sgqa.formats.graphs import write_records
from sgqa.graph import SceneGraph
from sgqa.questions.generate import generate_questions


def _questions(graphs: dict[str, SceneGraph], random: Random) -> Iterator[tuple[str, dict]]:
    """Ten for each scene, with fewer two-way questions than GQA has, so that guessing scores little."""
    generated = generate_questions(graphs.items(), 18, seed=random.getrandbits(32))
    for _, records in groupby(generated, lambda item: item[1]["imageId"]):
        yield from sorted(
            records, key=lambda item: random.random() + 0.4 * (item[1]["types"]["structural"] != "query")
        )[:10]


def write_world(root: Path, scenes: int = 4000, seed: int = 0) -> None:
    """Write `scenes` training scenes, and a tenth as many for val and for testdev, which has no true graphs."""
    random = Random(seed)
    noise = np.random.default_rng(seed)
    detected = dict[str, SceneGraph]()
    for split, count in (("train", scenes), ("val", max(2, scenes // 10)), ("testdev", max(2, scenes // 10))):
        graphs = {f"synthetic-{split}-{i}": make_scene(random) for i in range(count)}
        detected |= {image: detect(graph, random) for image, graph in graphs.items()}
        write_records(root / f"{split}_balanced_questions.json", _questions(graphs, random))
        for image, graph in graphs.items():
            write_views(root, image, graph, noise)
        if split != "testdev":
            write_records(root / f"{split}_sceneGraphs.json", graphs.items())
    write_records(root / "generated_sceneGraphs.json", detected.items())
    with atomic(root / "SYNTHETIC.txt") as note:
        note.write_text("Synthetic scenes and questions in GQA's formats. Scores on them say nothing about GQA.\n")
