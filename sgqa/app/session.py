"""The state of one browser tab, independent of Gradio."""

import json
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from sgqa.answer import Answer
from sgqa.app.desk import Desk, Scene
from sgqa.app.edits import Draft, apply_draft, build_draft
from sgqa.app.typed import read_typed
from sgqa.demo.examples import Example
from sgqa.errors import InputError
from sgqa.formats.graphs import read_graphs
from sgqa.graph import SceneGraph
from sgqa.ids import IMAGE_SUFFIXES
from sgqa.search import GraphCollection


@dataclass(eq=False)
class Document:
    """An opened photo, typed scene or graph of a file. It keeps its identity while edits replace `scene`."""

    scene: Scene
    suggestions: tuple[str, ...] = ()
    file: dict[str, Document] = field(default_factory=dict, repr=False)  # all graphs of its file, by image id
    invalid_draft: Draft | None = None  # edits that cannot be applied, kept for the user to repair
    draft_error: str | None = None  # why they cannot
    id: int = field(default_factory=count(1).__next__)

    def get_draft(self) -> Draft:
        return self.invalid_draft or build_draft(self.scene)

    def get_valid_scene(self) -> Scene:
        """Return `scene`, or raise InputError if it lacks edits that the user made."""
        if self.draft_error:
            raise InputError(f"the edits to {self.scene.name!r} cannot be applied: {self.draft_error}")
        return self.scene


class Revision(NamedTuple):
    """What the editors were filled from."""

    document: Document
    scene: Scene


def _build_empty_document() -> Document:
    return Document(Scene("typed", SceneGraph({}), facts=""))


@dataclass
class SessionState:
    """Requests are queued, so one may carry the editors of a scene that an earlier request has since replaced.

    The browser therefore holds a revision token beside the editors, and sends it with their contents.
    """

    document: Document = field(default_factory=_build_empty_document)
    file: dict[str, Document] = field(default_factory=dict)  # the graphs of the most recently used file
    _photos: dict[str, Document] = field(default_factory=dict)  # those opened from a search, by image id
    _edited: dict[int, Document] = field(default_factory=dict)  # by document id
    _hits: dict[str, tuple[Answer, Document | None]] = field(default_factory=dict)  # by image id; None for a photo
    _revisions: dict[str, Revision] = field(default_factory=dict)  # by token, oldest first

    def create_revision(self) -> str | None:
        """Return a token with which to fill the editors from `document`, or None if the last one is still current."""
        latest = next(reversed(self._revisions.values()), None)
        if latest and latest.document is self.document and latest.scene is self.document.scene:
            return None
        self._revisions[token := uuid4().hex] = Revision(self.document, self.document.scene)
        return token

    def submit_draft(self, token: str, draft: Draft) -> None:
        """Apply `draft` to the document of the revision `token`, which need not be the open one."""
        if token not in self._revisions:
            raise InputError("the server has restarted or this tab's session has expired; reload the page")
        while (oldest_token := next(iter(self._revisions))) != token:
            del self._revisions[oldest_token]
        document, scene = self._revisions[token]
        try:
            document.scene = apply_draft(scene, draft)
            document.invalid_draft = document.draft_error = None
        except InputError as error:
            document.scene = scene
            document.invalid_draft = draft
            document.draft_error = str(error)
        if document.scene is not scene or document.invalid_draft:
            self._edited[document.id] = document

    def list_documents(self) -> dict[int, Document]:
        """Return the documents that can be chosen, by id: the file's, every edited one and the open one."""
        return {document.id: document for document in (*self.file.values(), *self._edited.values(), self.document)}

    def is_edited(self, document: Document) -> bool:
        return document.id in self._edited

    def open_document(self, document: Document) -> None:
        self.document = document
        self.file = document.file or self.file

    def open_empty_scene(self) -> None:
        self.open_document(_build_empty_document())

    def open_example(self, desk: Desk, example: Example) -> None:
        if example.photo:
            scene = desk.see(example.photo, example.credit)
        else:
            scene = Scene(example.title.lower(), read_typed(example.text), facts=example.text)
        self.open_document(Document(scene, example.questions))

    def open_file(self, desk: Desk, path: Path) -> None:
        """Open a photo, or the first graph in a file of graphs."""
        if path.suffix.lower() in IMAGE_SUFFIXES:
            return self.open_document(Document(desk.see(path)))
        if not (graphs := read_graphs(path)):
            raise InputError(f"{path} holds no graphs; choose another file")
        file = dict[str, Document]()
        file |= {image_id: Document(Scene(image_id, graph), file=file) for image_id, graph in graphs.items()}
        self.open_document(next(iter(file.values())))

    def open_hit(self, desk: Desk, image_id: str) -> Answer:
        """Open a match of the last search, with any corrections, and return that match."""
        if image_id not in self._hits:
            raise InputError(f"{image_id!r} is not a match of the last search; search again")
        hit, document = self._hits[image_id]
        if hit.image and image_id not in self._photos:
            self._photos[image_id] = Document(desk.see(hit.image))
        self.open_document(document or self._photos[image_id])
        return hit

    def search_file(self, desk: Desk, question: str) -> list[Answer]:
        hits = desk.search(question, GraphCollection(_get_graphs(self.file)))
        self._hits = {str(hit.image_id): (hit, self.file[str(hit.image_id)]) for hit in hits}
        return hits

    def search_photos(self, desk: Desk, question: str) -> list[Answer]:
        """Search `desk.photos` with this tab's corrections, which other tabs and the API do not see."""
        photos = desk.photos
        edited_photos = {key: photo for key, photo in self._photos.items() if photo.get_valid_scene().is_corrected}
        if photos and edited_photos:
            photos = GraphCollection({**photos.scenes, **_get_graphs(edited_photos)}, photos.photos)
        hits = desk.search(question, photos)
        self._hits = {str(hit.image_id): (hit, None) for hit in hits}
        return hits

    def export_graphs(self) -> dict[str, str]:
        """Return a file `name` and its `text` in GQA's JSON: the open graph, with all others of its file."""
        graphs = _get_graphs(self.document.file or {self.document.scene.name: self.document})
        records = {image_id: graph.to_gqa() for image_id, graph in graphs.items()}
        if len(records) > 1:
            return {"name": "graphs.json", "text": json.dumps(records)}
        return {"name": f"{self.document.scene.name}.json", "text": json.dumps(records, indent=1)}


def _get_graphs(documents: dict[str, Document]) -> dict[str, SceneGraph]:
    return {image_id: document.get_valid_scene().graph for image_id, document in documents.items()}
