"""An answer, with its evidence."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from typing import TYPE_CHECKING, Any, Literal

import msgspec

from sgqa.files import PathLike
from sgqa.formats.images import ImageLike
from sgqa.graph import SceneGraph

if TYPE_CHECKING:
    from sgqa.drawing import Picture

_HOW = {
    "exact": "",
    "guessed": ", guessed",
    "graph": ", from the photo's graph",
    "image": ", from the pixels",
    "both": ", from the graph and the pixels",
}


@dataclass
class Step:
    """One reasoning step's attention. What the objects lack of 1 went to the graph as a whole."""

    words: list[tuple[str, float]]
    objects: dict[str, float]  # by id; those that the checkpoint's filter removed are absent


@dataclass(slots=True)
class Answer:
    text: str  # "unknown" if the graph gives none; several are joined by ", "
    probability: float
    # Worked out from the graph, or a learned model's best guess; of a photo, the branch whose first choice it is.
    source: Literal["exact", "guessed", "graph", "image", "both", "error"]  # "error": a failed row of a bulk run
    question: str = field(repr=False)
    graph: SceneGraph = field(repr=False)
    objects: list[str] = field(default_factory=list)  # ids of those that it rests on
    relations: list[tuple[str, str, str]] = field(default_factory=list)  # likewise, as (subject id, name, object id)
    reading: str | None = None  # how the question was understood
    reason: str | None = None  # why it is "unknown"
    image_id: str | None = None  # which graph, in a search
    image: ImageLike | None = field(default=None, repr=False)
    corrections: dict[str, str] = field(default_factory=dict, kw_only=True)  # misspelled word to its replacement
    # Of a guess:
    runners_up: list[tuple[str, float]] = field(default_factory=list, repr=False)
    unknown_words: list[str] = field(default_factory=list, repr=False)  # of the question and the graph
    steps: list[Step] = field(default_factory=list, repr=False)  # empty for a model that reads no graph
    passage: str | None = field(default=None, repr=False)  # what BiDAF read
    region: str | None = field(default=None, repr=False)  # the id of the object or region that gave BiDAF's answer

    def __str__(self) -> str:
        return self.text

    def format_corrections(self) -> str:
        return ", ".join(f'"{word}" to "{replacement}"' for word, replacement in self.corrections.items())

    @property
    def headline(self) -> str:
        """The answer with its probability and any spelling corrections."""
        text = self.text if self.reason else f"{self.text} ({self.probability:.0%}{_HOW[self.source]})"
        return f"{text} [corrected {self.format_corrections()}]" if self.corrections else text

    @property
    def called(self) -> dict[str, str]:
        """The name of each object that it rests on, with its id where that is not just the name."""
        names = {key: self.graph.objects[key].name for key in self.objects}
        return {key: name if key == name else f"{name} [{key}]" for key, name in names.items()}

    def facts(self, called: Mapping[str, str], most: int) -> list[str]:
        """Its relations, then its other objects, with the objects so `called`. Any past `most` are counted."""
        related = {key for a, _, b in self.relations for key in (a, b)}
        facts = [f"{called[a]} {relation} {called[b]}" for a, relation, b in self.relations]
        facts += [called[key] for key in self.objects if key not in related]
        return facts[:most] + [f"and {len(facts) - most} more"] * (len(facts) > most)

    def to_dict(self) -> dict[str, Any]:
        """In JSON's types, with `text` as "answer". The graph and the image are left out."""
        kept = {f.name: getattr(self, f.name) for f in fields(self) if f.name not in ("text", "graph", "image")}
        return msgspec.json.decode(msgspec.json.encode({"answer": self.text, **kept}))

    def draw(self, path: PathLike | None = None, image: ImageLike | None = None) -> Picture:
        """The objects and relations that it rests on, over the photo if there is one. Saves to `path` if given."""
        from sgqa.evidence import draw_evidence

        objects, note = self.objects, self.reason or (self.reading and f"Read as: {self.reading}") or ""
        if self.steps and not objects:
            attention = self.steps[-1].objects
            objects = [key for key, weight in attention.items() if weight >= 0.15 and key in self.graph.objects]
            note = "Where the model looked; the graph need not support the guess." * bool(objects)
        elif self.source == "image" and not (objects or self.reason):
            note = "The answer comes from the pixels, and not from the graph."
        title = f"{self.question}  →  {self.headline}"
        return draw_evidence(
            title, note, self.graph, objects, self.relations, self.image if image is None else image, path
        )

    def _repr_png_(self) -> bytes:
        return self.draw()._repr_png_()
