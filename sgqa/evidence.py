"""The picture of an answer: one panel, with the objects and relations that it rests on and no label over them."""

import textwrap
from collections.abc import Sequence

import matplotlib
import networkx
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import Rectangle

from sgqa.drawing import LITERAL, Picture, draw_graph, saved
from sgqa.files import PathLike
from sgqa.formats.images import ImageLike, open_image
from sgqa.graph import Object, SceneGraph

type Triple = tuple[str, str, str]
_COLOURS = ["#e6550d", "#3182bd", "#31a354", "#9e54c9", "#d6b400", "#17becf", "#e7298a", "#8c564b"]
_MOST_NODES, _MOST_LINES = 12, 16  # more cannot be read; the picture says how many were left out


@matplotlib.rc_context(LITERAL)
def draw_evidence(
    title: str,
    note: str,
    graph: SceneGraph,
    objects: Sequence[str],
    relations: Sequence[Triple],
    image: ImageLike | None,
    path: PathLike | None,
) -> Picture:
    figure = Picture(figsize=(9, 5.4), layout="constrained")
    axes = figure.add_subplot()
    figure.suptitle(textwrap.fill(title, 85, max_lines=3), fontsize=13, weight="bold")
    figure.supxlabel(textwrap.fill(note, 120, max_lines=3), fontsize=10, color="0.3")
    if graph.objects and all(graph.objects[key].box for key in objects or graph.objects):
        _on_boxes(axes, graph, objects, relations, image)
    elif objects:
        _as_diagram(axes, graph, objects, relations)
    else:  # nothing fits, and the whole graph shows that
        draw_graph(axes, graph, {}, image)
    return saved(figure, path, image)


def _label(o: Object) -> str:
    """The attributes of a detector's object are its guesses, and only the likely ones are said."""
    likely = [a for a, score in zip(o.attributes, o.attribute_scores or [1] * len(o.attributes)) if score >= 0.25]
    return textwrap.shorten(o.name + f" ({', '.join(likely)})" * bool(likely), 60, placeholder=" …")


def _on_boxes(
    axes: Axes, graph: SceneGraph, objects: Sequence[str], relations: Sequence[Triple], image: ImageLike | None
) -> None:
    """The labels go in a key beside the image, a colour for each."""
    if image is not None:
        axes.imshow(open_image(image), extent=(0, graph.width or 1, graph.height or 1, 0))
    axes.set(xlim=(0, graph.width), ylim=(graph.height, 0), xticks=[], yticks=[], aspect="equal")
    boxes = {key: np.reshape(o.box, (2, 2)) for key, o in graph.objects.items() if o.box}
    for corner, end in boxes.values() if image is None else ():
        axes.add_patch(Rectangle(corner, *(end - corner), fill=False, edgecolor="0.82"))  # type: ignore[misc]
    alike: dict[str, list[str]] = {}
    for key in objects:
        alike.setdefault(_label(graph.objects[key]), []).append(key)
    lines: dict[str, Artist] = {}
    for i, (label, keys) in enumerate(alike.items()):
        style = {"fill": False, "edgecolor": _COLOURS[i % 8], "linewidth": 2.5, "linestyle": "-" if i < 8 else "--"}
        for corner, end in map(boxes.__getitem__, keys):
            patch = axes.add_patch(Rectangle(corner, *(end - corner), **style))  # type: ignore[misc, arg-type]
        lines[label + f" × {len(keys)}" * (len(keys) > 1)] = patch
    for a, relation, b in relations:
        arrow = {"arrowstyle": "-|>", "color": "0.15", "linewidth": 1.5, "shrinkA": 0, "shrinkB": 0}
        axes.annotate("", tuple(boxes[b].mean(0)), tuple(boxes[a].mean(0)), arrowprops=arrow)
        lines[f"{graph.objects[a].name} {relation} {graph.objects[b].name}"] = Line2D([], [], color="0.15", marker=">")
    if lines:
        more = f"{_MOST_LINES} of {len(lines)}" if len(lines) > _MOST_LINES else None
        texts = [textwrap.fill(text, 32, max_lines=2) for text in lines][:_MOST_LINES]
        handles = list(lines.values())[:_MOST_LINES]
        axes.legend(handles, texts, title=more, loc="upper left", bbox_to_anchor=(1.01, 1), frameon=False)


def _as_diagram(axes: Axes, graph: SceneGraph, objects: Sequence[str], relations: Sequence[Triple]) -> None:
    """A column for each step along the relations, from the objects that were asked about."""
    shown = list(objects[:_MOST_NODES])
    edges = [(a, relation, b) for a, relation, b in relations if a in shown and b in shown]
    linked = networkx.Graph([(a, b) for a, _, b in edges])
    linked.add_nodes_from(shown)
    # The evidence begins with what was asked about: the objects up to the first that is related to an earlier one.
    asked = next((i for i, key in enumerate(shown) if set(linked[key]) & set(shown[:i])), len(shown))
    columns = list(networkx.bfs_layers(linked, shown[:asked]))
    columns[0] = [key for key in shown if key in columns[0] or not any(key in column for column in columns)]
    places, nodes = {}, {}
    for x, column in enumerate(columns):
        frame = {"boxstyle": "round,pad=0.45", "facecolor": "#fdd0a2" if x == 0 else "white", "edgecolor": _COLOURS[0]}
        for y, key in enumerate(column):
            places[key] = np.array([(x + 0.5) / len(columns), 1 - (y + 0.5) / len(column)])
            label = textwrap.fill(_label(graph.objects[key]), 60 if len(column) > 6 else max(12, 56 // len(columns)))
            size = 11 if len(column) <= 6 and len(columns) <= 3 else 8
            nodes[key] = axes.text(*places[key], label, size=size, ha="center", va="center", bbox=frame)  # type: ignore
    for a, b in (pairs := dict.fromkeys((a, b) for a, _, b in edges)):
        ends = {"patchA": nodes[a].get_bbox_patch(), "patchB": nodes[b].get_bbox_patch()}
        axes.annotate(
            "", places[b].tolist(), places[a].tolist(), arrowprops={"arrowstyle": "-|>", "color": "0.3", **ends}
        )
        names = "\n".join(textwrap.fill(r, 14) for source, r, target in edges if (source, target) == (a, b))
        x, y = (places[a] + places[b]) / 2 + [0, 0.06 * (a > b and (b, a) in pairs)]  # apart from the reverse's
        axes.text(x, y, names, size=9, ha="center", va="center", bbox={"color": "white", "pad": 1})
    axes.set_axis_off()
    if len(objects) > len(shown):
        axes.set_title(f"{len(shown)} of {len(objects)} objects", size=9, color="0.4")
