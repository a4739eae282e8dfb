"""`load().answer(question, graph)`. Lightning is imported only for a guess or a photo, as that takes seconds."""

import os
from collections.abc import Iterable
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sgqa.answer import Answer
from sgqa.data.transforms import restore
from sgqa.errors import InputError
from sgqa.exact import Solution, Solver
from sgqa.exact.detected import SURE, believed
from sgqa.exact.reading.search_phrasing import rewrite_search
from sgqa.exact.settling import settled
from sgqa.exact.solver import UNKNOWN
from sgqa.exact.words import tokenize_question
from sgqa.files import SHIPPED_FUSION, SHIPPED_MODEL, PathLike
from sgqa.formats.features import Features
from sgqa.formats.images import ImageLike, Recent, image_paths, open_image
from sgqa.graph import SceneGraph, is_graph
from sgqa.json_values import require_valid_unicode
from sgqa.search import GraphCollection

if TYPE_CHECKING:
    from sgqa.models import AnsweringModel
    from sgqa.perception import Perceiver, Perception, Sight

Graph = Any  # a SceneGraph, a dict in GQA's format, PyG's Data or a NetworkX graph


class Answerer:
    """The `solver`, if there is one, answers what it can, and the `model` guesses the rest.

    With `fusion`, a model for photos also asks BLIP. `seeing` holds `Perception`'s arguments.
    """

    def __init__(
        self, model: AnsweringModel | None, solver: Solver | None = None, fusion: bool = True, **seeing: Any
    ) -> None:
        self.solver, self.fusion, self._seeing, self._own = solver, fusion, seeing, model
        self._needs = model.needs if model else ("graphs",)

    @cached_property
    def model(self) -> AnsweringModel:
        """The LightningModule: the shipped one, unless another was given."""
        return self._ready(self._own or SHIPPED_MODEL)

    @cached_property
    def photo_model(self) -> AnsweringModel:
        """Likewise, for questions about a photo."""
        return self.model if self._own else self._ready(SHIPPED_FUSION)

    def _ready(self, model: AnsweringModel | PathLike) -> AnsweringModel:
        from sgqa.models import AnsweringModel

        if not isinstance(model, AnsweringModel):
            model = AnsweringModel.load(model, self._seeing.get("device", "cpu"))
        model.serve(self.solver, self.fusion)
        return model

    @cached_property
    def perception(self) -> Perception:
        from sgqa.perception import Perception

        return Perception(**self._seeing)

    @cached_property
    def _sights(self) -> Recent[Sight]:
        return Recent(lambda image: self.perception.see(open_image(image)))

    def see(self, image: ImageLike) -> SceneGraph:
        """The photo's scored graph. The last few photos are remembered, so asking about one does not see it again."""
        return SceneGraph.of(self._sights(image).graph)

    def answer(
        self,
        question: str,
        graph: Graph = None,
        image: ImageLike | None = None,
        features: Features | None = None,
        guess: bool = False,
    ) -> Answer:
        """With `guess`, the answer is never "unknown".

        Whatever the model needs and is not given comes from `image`. A captioner captions `graph`'s boxes.
        """
        return self.answer_many([question], [graph], [features], guess=guess, image=image)[0]

    def answer_many(
        self,
        questions: Iterable[str],
        graphs: Any = None,
        features: Any = None,
        batch_size: int = 128,
        guess: bool = False,
        image: ImageLike | None = None,
    ) -> list[Answer]:
        """Answer each question from the graph and the features in the same position, or all from the one given.

        `image` is one photo for them all: a path, a PIL image or an array.
        """
        texts = [questions] if isinstance(questions, str) else list(questions)
        if isinstance(questions, str) or not all(isinstance(text, str) for text in texts):
            raise InputError("give each question as a string, and to `answer_many` a list of them")
        require_valid_unicode(texts, "the questions")
        graphs, features = _each(graphs, len(texts)), _each(features, len(texts))
        of_photo = image is not None and all(graph is None for graph in graphs)
        if image is not None and texts:
            graphs, features = self._completed(graphs, features, image)
        for what, given in (("graphs", graphs), ("features", features), ("photos", [image] * self.fusion)):
            if what in self._needs and any(item is None for item in given):
                raise InputError(f"this model reads {what}; give {'them or ' * (what != 'photos')}an image")
        scenes, answers = _checked(graphs), dict[int, Answer]()
        found_nothing = of_photo and not any(scene.objects for scene in scenes)  # which makes nothing certain
        for start in range(0, len(texts), batch_size) if self.solver and not found_nothing else ():
            part = slice(start, start + batch_size)
            solutions = enumerate(settled(self.solver, texts[part], self._ablated(scenes[part]), guess), start)  # type: ignore
            answers |= {i: _exact(solution, texts[i], scenes[i]) for i, solution in solutions if solution}
        if rest := [i for i in range(len(texts)) if i not in answers]:
            from sgqa.guessing import guesses

            asked, shown, regions = zip(*((texts[i], scenes[i], features[i]) for i in rest))
            found = guesses(self.photo_model if of_photo else self.model, asked, shown, regions, image, batch_size)
            answers |= {i: _doubted(answer, guess) for i, answer in zip(rest, found)}
        for answer in answers.values():
            answer.image = image
        return [answers[i] for i in range(len(texts))]

    def _completed(self, graphs: list[Any], features: list[Any], image: ImageLike) -> tuple[list[Any], list[Any]]:
        """With what the model needs and was not given taken from the photo."""
        if self._seeing.get("captioner"):
            given = {id(graph): graph for graph in graphs if graph is not None}
            given = {k: self.perception.see(open_image(image), SceneGraph.of(g)).graph for k, g in given.items()}
            graphs = [given.get(id(graph)) for graph in graphs]
        columns = {"graphs": graphs, "features": features}
        if not any(item is None for what in self._needs for item in columns.get(what, ())):
            open_image(image)  # it is only a picture's background, but a wrong one is named now
            return graphs, features
        seen = self._sights(image)
        own = SceneGraph.of(seen.graph)  # a copy, as its user may edit it
        return [own if graph is None else graph for graph in graphs], [f or seen.features for f in features]

    def search(self, question: str, graphs: Any, top: int | None = None) -> list[Answer]:
        """The answers that are not "no", "0" or "unknown", each with its `image_id`, by count or probability.

        `graphs` is a `GraphCollection`, or what `collect` makes one from. `top` keeps only the first so many.
        """
        collection = graphs if isinstance(graphs, GraphCollection) else self.collect(graphs)
        scenes = collection.scenes
        if self.solver:
            hits = self.solver.search(question, collection.packed, top)
            answers = [_exact(solution, question, scenes[key], key) for key, solution in hits]
        else:
            words = tokenize_question(question)
            rewritten = rewrite_search(words)
            graph_question = question if rewritten == words else " ".join(rewritten) + "?"
            answers = self.answer_many([graph_question] * len(scenes), scenes.values())
            for key, answer in zip(scenes, answers):
                answer.image_id = key
            answers = sorted((a for a in answers if a.text not in ("no", "0")), key=lambda a: -a.probability)[:top]
        for answer in answers if collection.photos else ():
            answer.image = collection.photos[answer.image_id]  # type: ignore[index]
            answer.source = "graph" if self.solver else answer.source
        return answers

    def collect(self, graphs: Any) -> GraphCollection:
        """For searches: a folder of photos, of which only new ones are seen; or what a `GraphCollection` takes."""
        if not (isinstance(graphs, str | os.PathLike) and Path(graphs).is_dir()):
            return GraphCollection(graphs)
        from sgqa.perception.album import Album

        photos = {path.relative_to(graphs).as_posix(): path for path in image_paths(Path(graphs))}
        album = Album.kept(self.perception)
        album.add({key: photos[key] for key in album.missing(photos)})
        sure = {key: believed(SceneGraph.of(graph), SURE) for key, graph in album.graphs(photos)}
        return GraphCollection(sure, photos)

    def _ablated(self, scenes: list[SceneGraph]) -> list[SceneGraph]:
        """As a checkpoint that was trained with a control or transforms was scored. The shipped one has neither."""
        if not self._own:
            return scenes
        for transform in restore(self.model.provenance.transforms):
            scenes = list(map(transform, scenes))
        return [SceneGraph({})] * len(scenes) if self.model.provenance.control == "empty" else scenes


def _each(given: Any, count: int) -> list[Any]:
    many = isinstance(given, Iterable) and not (isinstance(given, Features | str) or is_graph(given))
    each = list(given) if many else [given] * count
    if len(each) != count:
        raise InputError(f"there are {count} questions; give one graph each, and likewise features")
    return each


def _doubted(answer: Answer, guess: bool) -> Answer:
    """A model gives a `reason` where its answer is no more than a guess."""
    if guess or not answer.reason:
        return replace(answer, reason=None)
    return Answer(
        UNKNOWN,
        0,
        answer.source,
        answer.question,
        answer.graph,
        reading=answer.reading,
        reason=answer.reason,
        corrections=answer.corrections,
    )


def _checked(graphs: list[Graph]) -> list[SceneGraph]:
    """One that is given many times is read once."""
    read = {id(None): SceneGraph({})}
    for number, graph in enumerate(graphs, 1):
        if id(graph) not in read:
            where = f"graph {number}" if len(graphs) > 1 else "the graph"
            read[id(graph)] = SceneGraph.of(graph, where).whole(where)
    return [read[id(graph)] for graph in graphs]


def _exact(found: Solution, question: str, graph: SceneGraph, image_id: str | None = None) -> Answer:
    evidence = list(found.objects), list(found.relations)
    return Answer(
        found.text,
        found.probability,
        "exact",
        question,
        graph,
        *evidence,
        found.reading,
        found.reason,
        image_id,
        corrections=dict(found.corrections),
    )


def load(
    path: PathLike | None = None,
    device: str = "cpu",
    detector: PathLike | Perceiver | None = None,
    motifs: PathLike | None = None,
    captioner: PathLike | None = None,
    lexicon: PathLike | None = None,
    fusion: bool = True,
) -> Answerer:
    """Open the shipped model, or a checkpoint. On graphs, neither needs data, a cache or a network.

    `detector`, `motifs` and `captioner` serve `answer(image=...)`, and without `fusion` it reads the photo's graph
    alone. `lexicon` adds words for exact answers.
    """
    model = None
    if path is not None:
        from sgqa.models import AnsweringModel

        model = AnsweringModel.load(path, device)
    is_exact = model is None or model.backs_solver
    if lexicon and not is_exact:
        raise InputError(f"{path} gives no exact answers, so it has no use for a lexicon; leave one of them out")
    solver = Solver(lexicon=lexicon) if is_exact else None
    return Answerer(model, solver, fusion, detector=detector, motifs=motifs, captioner=captioner, device=device)
