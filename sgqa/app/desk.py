"""The one model that the page and the API share, and what a visitor has open."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from threading import Lock

from msgspec.structs import replace
from PIL import Image

from sgqa.answer import Answer
from sgqa.answerer import Answerer
from sgqa.errors import InputError
from sgqa.exact.detected import believed
from sgqa.formats.images import open_image
from sgqa.graph import LEFT_OF, RIGHT_OF, SceneGraph
from sgqa.search import GraphCollection
from sgqa.text import tokenize

MAX_UPLOAD = 25_000_000  # bytes


@dataclass
class Scene:
    name: str
    graph: SceneGraph
    photo: Path | None = None
    is_corrected: bool = False
    credit: str = ""
    facts: str | None = None  # of a typed scene: the text that parses to `graph`

    @property
    def is_scored(self) -> bool:
        return any(o.score is not None for o in self.graph.objects.values())

    @cached_property
    def shown(self) -> SceneGraph:
        """Of a detector's graph, only what is likely, and no left or right that the boxes say anyway."""
        if not self.is_scored:
            return self.graph
        graph = believed(self.graph)
        boxed = {key for key, o in graph.objects.items() if o.box}
        for key in boxed:
            o = graph.objects[key]
            said = (r for r in o.relations if r.name not in (LEFT_OF, RIGHT_OF) or r.object not in boxed)
            graph.objects[key] = replace(o, relations=tuple(said))
        return graph

    @cached_property
    def preview(self) -> Image.Image | None:
        return reduced(self.photo, 1000) if self.photo else None


class Desk:
    """Requests come on many threads, and take turns at the model. `photos` is the folder to search.

    With `captions`, the model would caption a photo's boxes anew, over any correction.
    """

    def __init__(self, answerer: Answerer, photos: Path | None = None, captions: bool = False) -> None:
        self.answerer, self.captions, self._turn = answerer, captions, Lock()
        self.photos = answerer.collect(photos) if photos else None

    def see(self, photo: Path, credit: str = "") -> Scene:
        with self._turn:
            return Scene(photo.stem, self.answerer.see(photo), photo, credit=credit)

    def answer(self, question: str, scene: Scene, guess: bool = False) -> Answer:
        require_question(question)
        graph = None if scene.photo and not scene.is_corrected else scene.graph
        photo = None if scene.is_corrected and self.captions else scene.photo
        with self._turn:
            return self.answerer.answer(question, graph, photo, guess=guess)

    def search(self, question: str, graphs: GraphCollection | None) -> list[Answer]:
        require_question(question)
        if graphs is None:
            raise InputError("there are no photos to search; start the app as `sgqa app --photos FOLDER`")
        with self._turn:
            return self.answerer.search(question, graphs)


def require_question(question: str) -> None:
    if not tokenize(question):
        raise InputError("the question is empty; type one, such as 'What is on the table?'")


def reduced(photo: Path, side: int) -> Image.Image:
    (image := open_image(photo)).thumbnail((side, side))
    return image
