"""Pictures of scene graphs."""

import textwrap
from collections.abc import Mapping
from io import BytesIO
from typing import Any

import matplotlib
import networkx
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.patches import Rectangle

from sgqa.files import PathLike, atomic, require_apart
from sgqa.formats.images import ImageLike, open_image
from sgqa.graph import LEFT_OF, RIGHT_OF, SceneGraph

_MOST_OBJECTS, _MOST_EDGES = 30, 40  # more cannot be read; the caption says what was left out
_HEAT = matplotlib.colormaps["Oranges"]
_LABEL: Any = {"ha": "center", "va": "center", "clip_on": True}
LITERAL: Any = {"text.parse_math": False}  # a "$" in a label is just text


class Picture(Figure):
    def _repr_png_(self) -> bytes:  # shows in a notebook without pyplot
        self.savefig(picture := BytesIO(), format="png", bbox_inches="tight")
        return picture.getvalue()


@matplotlib.rc_context(LITERAL)
def draw_graphs(
    graphs: Mapping[str, SceneGraph], path: PathLike | None = None, image: ImageLike | None = None
) -> Picture:
    """Draw title -> graph side by side. Objects whose labels the first graph lacks are shaded."""
    graphs = {title: SceneGraph.of(graph, f"graph {title!r}") for title, graph in graphs.items()}
    figure, panels = _panels(len(graphs))
    reference = {(o.name, o.attributes) for o in next(iter(graphs.values())).objects.values()}
    for axes, (title, graph) in zip(panels, graphs.items()):
        axes.set_title(title)
        changed = {key: 0.4 * ((o.name, o.attributes) not in reference) for key, o in graph.objects.items()}
        draw_graph(axes, graph, changed, image)
    return saved(figure, path, image)


def _panels(count: int) -> tuple[Picture, list[Axes]]:
    columns = min(count, 3 if count % 3 == 0 else 2)
    rows = -(-count // columns)
    figure = Picture(figsize=(6.5 * columns, 5.6 * rows), layout="constrained")
    return figure, [figure.add_subplot(rows, columns, i + 1) for i in range(count)]


def saved(figure: Picture, path: PathLike | None, image: ImageLike | None) -> Picture:
    if path is not None:
        require_apart(path, [image])
        with atomic(path) as scratch:
            figure.savefig(
                scratch,
                bbox_inches="tight",  # or a key beside a photo can be cut off
                format=scratch.suffix[1:] if scratch.suffix[1:].lower() in ("pdf", "svg", "jpg", "jpeg") else "png",
            )
    return figure


def _shade(weight: float) -> tuple[float, ...]:
    return _HEAT(0.65 * weight**0.7) if weight > 0.02 else (1, 1, 1, 1)


def _apart(centres: Mapping[str, np.ndarray], panel_width: float) -> list[str]:
    """The first objects whose labels would not hide an earlier one's."""
    kept: list[str] = []
    for key, centre in centres.items():
        gaps = (abs(centre - centres[other]) / panel_width for other in kept)
        if len(kept) < _MOST_OBJECTS and all(across > 0.09 or down > 0.045 for across, down in gaps):
            kept.append(key)
    return kept


def draw_graph(axes: Axes, graph: SceneGraph, shades: Mapping[str, float], image: ImageLike | None) -> None:
    ranked = sorted(graph.objects, key=lambda key: graph.objects[key].score or 1, reverse=True)
    boxes = {key: box for key in ranked if (box := graph.objects[key].box)}
    placed = len(boxes) == len(ranked) and graph.width and graph.height
    width, height = graph.width or 4.0, graph.height or 3.0
    centres = {key: np.reshape(box, (2, 2)).mean(0) for key, box in boxes.items()}
    shown = _apart(centres, max(width, 1.2 * height)) if placed else ranked[:_MOST_OBJECTS]
    edges = [
        t for t in graph.triples if t[0] in shown and t[2] in shown and not (placed and t[1] in (LEFT_OF, RIGHT_OF))
    ]
    if not placed:
        outline = networkx.Graph([(a, b) for a, _, b in edges])
        outline.add_nodes_from(shown)
        steps = dict(networkx.shortest_path_length(outline))
        apart = {a: {b: steps[a].get(b, 3) for b in shown} for a in shown}  # unconnected parts stay near, too
        layout = networkx.kamada_kawai_layout(outline, apart) if shown else {}
        centres = {key: (0.5 + 0.43 * xy) * [width, height] for key, xy in layout.items()}
    if image is not None:
        axes.imshow(open_image(image), extent=(0, width, height, 0), alpha=0.85)
    axes.set(xlim=(0, width), ylim=(height, 0), xticks=[], yticks=[], aspect="equal")

    for source, relation, target in edges[:_MOST_EDGES]:
        arrow = {"arrowstyle": "->", "color": "#4c72b0", "shrinkA": 14, "shrinkB": 14}
        axes.annotate("", tuple(centres[target]), tuple(centres[source]), arrowprops=arrow)
        x, y = 0.58 * centres[source] + 0.42 * centres[target]
        axes.text(x, y, relation, size=7, color="#2a4a80", bbox={"color": "white", "alpha": 0.8, "pad": 0.5}, **_LABEL)
    for key in reversed(shown):  # the most important last, on top
        o, shade = graph.objects[key], shades.get(key, 0)
        if placed:
            left, top, right, bottom = boxes[key]
            colour, thickness = (_HEAT(0.7), 1 + 3 * shade) if shade > 0.1 else ("0.75", 0.6)
            axes.add_patch(
                Rectangle((left, top), right - left, bottom - top, fill=False, edgecolor=colour, linewidth=thickness)
            )
        label = "\n".join(
            [*textwrap.wrap(o.name, 22), " ".join(o.attributes[:3]) + " …" * (len(o.attributes) > 3)]
        ).strip()
        frame = {"boxstyle": "round,pad=0.2", "facecolor": _shade(shade), "edgecolor": "0.5", "alpha": 0.9}
        axes.text(*centres[key], label, size=8, bbox=frame, **_LABEL)  # type: ignore[call-arg]
    total = len(graph.triples)
    caption = f"{len(shown)} of {len(graph.objects)} objects, {len(edges[:_MOST_EDGES])} of {total} relations"
    axes.set_xlabel(
        caption + "; left and right are shown by position" * bool(placed and total > len(edges)), size=8, color="0.4"
    )
