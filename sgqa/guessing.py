"""A learned model's answers: its graphs are prepared as they were when it was scored, and batched by size."""

from collections.abc import Sequence

import numpy as np

from sgqa.answer import Answer
from sgqa.data.columns import GraphReader, to_columns
from sgqa.data.examples import Encoder, Examples, Questions
from sgqa.data.packed import Graphs, pack_normal
from sgqa.data.provenance import Provenance
from sgqa.data.sizes import by_size, graph_sizes
from sgqa.data.transforms import apply_all, restore
from sgqa.errors import InputError
from sgqa.formats.features import Features
from sgqa.formats.images import ImageLike
from sgqa.graph import SceneGraph
from sgqa.models import AnsweringModel
from sgqa.text import Table, tokenize_questions


def guesses(
    model: AnsweringModel,
    questions: Sequence[str],
    scenes: Sequence[SceneGraph],
    features: Sequence[Features | None],
    photo: ImageLike | None,
    batch_size: int,
) -> list[Answer]:
    extractor, answers = model.provenance.extractor, list[Answer]()
    if other := {f.extractor for f in features if f and extractor not in (None, f.extractor)}:
        raise InputError(f"the model was trained on features from {extractor}, not {other.pop()}; give those")
    features = [None] * len(features) if model.provenance.control == "empty" else features
    photos = [None if model.provenance.control == "empty" else photo] * len(questions)
    counts = {key: _counts(scene) for key, scene in {id(scene): scene for scene in scenes}.items()}
    for part in by_size(graph_sizes(np.array([counts[id(scene)] for scene in scenes])), batch_size):
        encoder, numbers = Encoder(model.vocab), [str(n + 1) for n in range(len(questions))[part]]
        asked = Questions(questions[part], *tokenize_questions(questions[part], numbers, encoder.words, "question"))
        graphs = _packed(scenes[part], encoder.labels, model.provenance)
        answers += model.answer(Examples(encoder, asked, graphs, features[part], photos[part]), scenes[part])
    return answers


def _counts(scene: SceneGraph) -> tuple[int, int, int]:
    objects = scene.objects.values()
    return len(objects), sum(len(o.attributes) for o in objects), sum(len(o.relations) for o in objects)


def _packed(scenes: Sequence[SceneGraph], labels: Table, trained: Provenance) -> Graphs:
    """Each distinct graph is transformed once."""
    _, first, rows = np.unique(list(map(id, scenes)), return_index=True, return_inverse=True)
    graphs = pack_normal([scenes[i] for i in first.tolist()], labels).drop_flags()
    if trained.control == "empty":
        graphs = graphs.keep_nodes(np.zeros(len(graphs.name), bool))
    if trained.filter:
        scored = graphs.scored[graphs.node_graph]
        graphs = graphs.keep_nodes(~scored).merge(apply_all(restore(trained.filter), graphs.keep_nodes(scored)))
    graphs = apply_all(restore(trained.transforms), graphs)
    return GraphReader(to_columns(graphs), labels, np.arange(len(labels)))(rows) if len(rows) > 1 else graphs
