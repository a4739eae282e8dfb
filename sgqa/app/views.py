"""What the page shows, as HTML. All of it goes through views.html, which escapes it; pictures are part of it."""

from base64 import b64encode
from collections.abc import Sequence
from io import BytesIO
from pathlib import Path
from threading import Lock
from typing import Any

import numpy as np
from jinja2 import Environment, FileSystemLoader
from PIL import Image

from sgqa.answer import Answer
from sgqa.app.desk import Scene, reduced
from sgqa.app.tables import handles
from sgqa.demo.examples import EXAMPLES
from sgqa.drawing import Picture, draw_graphs

MOST_HITS, _MOST_FACTS = 24, 12
_SOURCES = {
    "exact": "worked out from the graph",
    "guessed": "a guess",
    "graph": "from the photo's graph",
    "image": "from the pixels",
    "both": "from the graph and the pixels",
}
_DRAWING = Lock()  # matplotlib's settings are shared between threads
_MACROS: Any = Environment(loader=FileSystemLoader(Path(__file__).parent), autoescape=True).get_template("views.html")
html: Any = _MACROS.module


def examples() -> str:
    return html.examples([(e.title, e.photo and _inline(reduced(e.photo, 96))) for e in EXAMPLES])


def scene(opened: Scene) -> str:
    if not (count := len(opened.shown.objects)):
        return html.scene(opened, opened.preview and _inline(opened.preview))
    with _DRAWING:
        figure = draw_graphs({"": opened.shown}, image=opened.preview)
        figure.set_size_inches(np.array([5, 4]) * np.clip(0.7 + count / 25, 0.9, 1.3))  # so that few labels are large
        figure.axes[0].set_frame_on(False)
        return html.scene(opened, _drawn(figure))


def answer(found: Answer, about: Scene) -> str:
    picture, note = None, ""
    if not found.reason and (found.objects or found.steps or about.photo):
        with _DRAWING:
            figure = found.draw(image=about.preview)
            # The card has the question, the answer and the reading. Any other note is about the picture.
            note = "" if figure.get_supxlabel().startswith("Read as") else figure.get_supxlabel()
            figure.suptitle(""), figure.supxlabel("")
            figure.set_size_inches(6, 4 if about.graph.width else min(4, 0.3 + 0.45 * len(found.objects)))
            picture = _drawn(figure) if found.objects or note.startswith("Where") else None
    others = [(text, chance) for text, chance in found.runners_up if chance >= 0.01]
    return html.answer(found, _SOURCES[found.source], _facts(found, about), others, picture, note)


def hits(found: Sequence[Answer], total: int, of_photos: bool) -> str:
    first = found[:MOST_HITS]
    cards = [(hit, hit.image and _inline(reduced(hit.image, 360)), _facts(hit)[:3]) for hit in first]
    return html.hits(cards, len(found), total, "photo" if of_photos else "graph")


def _facts(found: Answer, about: Scene | None = None) -> list[str]:
    """With the objects called as in the tables."""
    called = {key: found.graph.objects[key].name for key in found.objects}
    called |= handles(about.shown) if about else {}
    return found.facts(called, _MOST_FACTS)


def _drawn(figure: Picture) -> str:
    figure.savefig(pixels := BytesIO(), format="tiff", dpi=150, bbox_inches="tight")
    return _inline(Image.open(pixels))


def _inline(image: Image.Image) -> str:
    image.convert("RGB").save(encoded := BytesIO(), "jpeg", quality=90, subsampling=0)
    return "data:image/jpeg;base64," + b64encode(encoded.getvalue()).decode()
