"""What is said of detected objects: relations from Motifs or from the boxes alone, or captions."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import zip_longest
from typing import Any

import torch
from msgspec.structs import replace
from PIL import Image

from sgqa.data.transforms import LeftRight
from sgqa.graph import MAX_LABEL_CHARACTERS, Object, Relation, SceneGraph
from sgqa.models import Captioning, RegionCaptioner
from sgqa.perception.detectors import LEAST_LABEL, TrainedDetector
from sgqa.perception.sight import Perceiver, Sight, boxes_of

MOST_RELATIONS = 100
_ONE_OWNER = "wearing", "holding", "carrying"
type Edge = tuple[int, str, int, float]


def with_motifs(detector: TrainedDetector, images: Sequence[Image.Image], given: Sequence[Sight] = ()) -> list[Sight]:
    """`detector` holds a Motifs. Relate `given`'s objects; or else its own."""
    return [_related(detector, *each) for each in zip_longest(images, detector.model.look_each(images), given)]


def _related(detector: TrainedDetector, image: Image.Image, seen: Any, given: Sight | None) -> Sight:
    model: Any = detector.model
    network, labels = model.detector, model.vocab
    graph, features = given or detector.read(image, seen)
    objects = [replace(o, relations=()) for o in graph.objects.values()]
    if not objects:
        return Sight(graph, features)
    boxes = torch.from_numpy(boxes_of(graph)).to(model.device)
    vectors, known = network.box_features(seen, [boxes]), []
    settled = bool(given) or not model.unfiltered  # or else their context may correct their names
    if settled:
        number = {name: i for i, name in enumerate(labels.names, 1)}
        guesses = network.name_logits(vectors)[:, 1:].argmax(1).add(1).tolist()  # for names that Motifs never met
        names = [number.get(o.name, guess) for o, guess in zip(objects, guesses)]
        known = [torch.tensor(x, device=model.device) for x in (names, [o.score or 1.0 for o in objects])]
    chosen, scores, edges, chances = model.relate(
        boxes, vectors, network.coarse_map(seen), *known, sideways=model.unfiltered
    )
    for o, name, score in zip([] if settled else objects, chosen.tolist(), scores.tolist()):
        o.name, o.score = labels.names[name - 1], round(score, 4)
    keys = list(graph.objects)
    likely = chances >= (0 if model.unfiltered else LEAST_LABEL)
    found = zip(edges[likely][:MOST_RELATIONS].tolist(), chances[likely].tolist())
    rated = [(a, labels.relations[relation - 1], b, chance) for (a, b, relation), chance in found]
    for a, relation, b, chance in rated if model.unfiltered else _without_rivals(rated, objects):
        objects[a].relations += (Relation(relation, keys[b], round(chance, 4)),)
    graph = replace(graph, objects=dict(zip(keys, objects)))
    return Sight(graph if model.unfiltered else LeftRight()(graph), features)


def _without_rivals(edges: list[Edge], objects: list[Object]) -> Iterator[Edge]:
    """Pairs are rated one at a time. But a cat is on one desk, and a shirt has one wearer: the rest become unlikely."""
    taken = set[tuple[object, ...]]()
    for a, relation, b, chance in edges:  # the best first
        claims = {(a, relation, objects[b].name), (relation, b) if relation in _ONE_OWNER else (a, relation, b)}
        if claims & taken:
            chance *= 0.25
        else:
            taken |= claims
        if chance >= LEAST_LABEL:
            yield a, relation, b, chance


def with_captions(model: Captioning, image: Image.Image, source: SceneGraph | Perceiver) -> Sight:
    """The boxes of some regions, or those that a detector finds, each with its caption and nothing else."""
    describe = partial(model.features_in, image)
    if isinstance(source, TrainedDetector) and isinstance(model, RegionCaptioner) and model.sees_as(source.model):
        seen = source.model.look([image])  # one pass of the backbones serves both
        (graph, features), describe = source.read(image, seen), partial(model.features_of, seen.look)
    else:
        graph, features = source(image) if callable(source) else Sight(source)
    graph = SceneGraph.of(graph, "the detector's graph")
    captions = model.passage(describe(torch.from_numpy(boxes_of(graph)))) if graph.objects else []
    bare = {"attributes": (), "attribute_scores": None, "relations": ()}
    objects = {
        k: replace(o, name=c[:MAX_LABEL_CHARACTERS], **bare) for (k, o), c in zip(graph.objects.items(), captions)
    }
    return Sight(replace(graph, objects=objects), features)


def with_spatial_relations(graph: SceneGraph) -> SceneGraph:
    """A copy with left, right, above, below and on, from the boxes alone."""
    graph = LeftRight()(graph)
    boxes = {key: o.box for key, o in graph.objects.items() if o.box}
    for key, (left, top, right, bottom) in boxes.items():
        for other, (left2, top2, right2, bottom2) in boxes.items():
            if min(right, right2) - max(left, left2) < 0.5 * min(right - left, right2 - left2):
                continue
            smaller = (right - left) * (bottom - top) < 0.5 * (right2 - left2) * (bottom2 - top2)
            gap = max(top2 - bottom, top - bottom2)
            if smaller and top2 <= bottom <= bottom2:
                graph.objects[key].relations += (Relation("on", other),)
            elif 0 <= gap < 0.15 * (graph.height or 0):
                graph.objects[key].relations += (Relation("above" if top < top2 else "below", other),)
    return graph
