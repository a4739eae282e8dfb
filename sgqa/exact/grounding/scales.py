"""Sides, sizes and other scales on which objects can be compared. Most are read from boxes."""

import re
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from sgqa.exact.grounding.collection import greatest
from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.words import Words

# For each scale, the words for more of it and for less.
_ENDS = {
    "area": ("large big huge great", "small tiny little"),
    "height": ("tall", "short"),
    "width": ("wide broad", "narrow"),
    "length": ("long", ""),
    "thickness": ("thick", "thin"),
    "x": ("right", "left"),
    "y": ("low bottom down", "high top up upper"),
    "age": ("old", "young new"),
    "weight": ("heavy", "lightweight"),
    "frequency": ("common frequent frequently often numerous popular commonly", "rare"),
}
_SCALES = {
    word: (name, sign) for name, ends in _ENDS.items() for sign, end in zip((1, -1), ends) for word in end.split()
}
_DEGREES = {
    form: word
    for word in _SCALES
    for stem in (word, word.removesuffix("e"), word + word[-1], re.sub("y$", "i", word))
    for form in (f"{stem}er", f"{stem}est", f"{stem}most", f"{stem}ermost")
}
_SPACE = ("space", "area", "room")  # "takes up more room"
_DEGREES |= dict.fromkeys(_SPACE, "large")
_MEASURES = {"height": "height", "width": "width"} | dict.fromkeys([*_SPACE, "size", "box"], "area")
_EXTREME = {"most", "more", "far", "farthest", "furthest", "farther", "further", "closest", "nearest", "closer"}
_EXTREME |= {"very", "extreme", "nearer"}
_LEAST = {"least", "less", "fewest"}
_IDLE = {"to", "on", "at", "the", "than", "as", "hand", "side", "is", "in", "bounding"}
_IDLE |= {"take", "takes", "cover", "covers", "occupy", "occupies", "has", "have", "a"}
_ORDINALS = {"second": 1, "2nd": 1, "third": 2, "3rd": 2}
_MIDDLE = {"middle", "center", "centre", "central"}
_SIDES = {"left", "right", "top", "bottom", "upper", "lower"} | _MIDDLE


class Scale(NamedTuple):
    name: str
    sign: int
    skipped: int = 0  # 1 for "second largest"


@lru_cache(10_000)
def superlative(words: Words) -> Scale | None:
    """The scale of "largest", "higher up", "furthest to the left" or "most common"."""
    words = tuple(word for word in words if word not in _IDLE and not (word == "up" and words[0].startswith("take")))
    skipped = sum(_ORDINALS.get(word, 0) for word in words)
    marks = [word for word in words if word in _EXTREME | _LEAST]
    rest = [word for word in words if word not in marks and word not in _ORDINALS]
    if not rest:  # "What is there most of?", "Which takes up more?"
        often = marks and marks[0] in {"most"} | _LEAST
        return (
            Scale("frequency", -1 if marks[0] in _LEAST else 1)
            if often
            else Scale("area", 1)
            if "more" in marks
            else None
        )
    if rest[1:] and rest[-1] in _MEASURES and rest[0] in _DEGREES:  # "the greatest height", "bigger in size"
        name, sign = _SCALES[_DEGREES[rest[0]]]
        return Scale(_MEASURES[rest[-1]], sign, skipped) if name in ("area", _MEASURES[rest[-1]]) else None
    found = {_SCALES.get(_DEGREES.get(word, word)) for word in rest}
    if len(found) > 1 or not (scale := found.pop()) or not (marks or any(word in _DEGREES for word in rest)):
        return None
    if (marks == ["very"] and scale[0] not in "xy") or (rest[0] in _SPACE and not marks):
        return None
    return Scale(scale[0], -scale[1] if _LEAST.intersection(marks) else scale[1], skipped)


def sides(words: Words) -> list[str]:
    """The sides of the image that these words name, if that is all they do."""
    named = [word for word in words if word not in _IDLE]
    return named if _SIDES.issuperset(named) else []


def split(words: Words) -> tuple[Words, Words]:
    """A noun phrase without its superlative or side, and that."""
    for start in range(len(words)):
        for end in range(min(len(words), start + 3), start, -1) if words[start] not in _IDLE else ():
            part, is_last = words[start:end], end == len(words)
            if part[-1] not in _MEASURES and (superlative(part) or (sides(part) and not is_last)):
                return words[:start] + words[end:], part
    return words, ()


def on_side(grounding: Grounding, side: str) -> np.ndarray:
    """[N] whether the centre of a node's box is in that half of the image, or in its middle third."""
    box = grounding.graphs.box
    if side in _MIDDLE:
        return abs(box[:, 0] + box[:, 2] - 1) < 1 / 3
    name, sign = _SCALES[_DEGREES.get(side, side)]
    return sign * (box[:, "xy".index(name)] + box[:, 2 + "xy".index(name)] - 1) > 0


def measure(grounding: Grounding, scale: Scale, among: np.ndarray) -> np.ndarray:
    """[N] how far each node is along the scale; NaN if that is not recorded. Frequency is `among` [N] some nodes."""
    graphs = grounding.graphs
    if scale.name == "frequency":
        nodes, values = np.flatnonzero(among), grounding.nothing()
        names = graphs.node_graph[nodes] * len(grounding.collection.labels) + graphs.name[nodes]
        _, name, counts = np.unique(names, return_inverse=True, return_counts=True)
        values[nodes] = counts[name]
        return scale.sign * values
    left, top, right, bottom = grounding.collection.pixels
    width, height = right - left, bottom - top
    boxes = {
        "area": lambda: width * height,
        "height": lambda: height,
        "width": lambda: width,
        "length": lambda: np.maximum(width, height),
        "x": lambda: (left + right) / 2,
        "y": lambda: (top + bottom) / 2,
    }
    # Boxes are kept as shares of the image; rounding makes those that were equal in pixels equal again.
    values = boxes[scale.name]().round(0 if scale.name == "area" else 2) if scale.name in boxes else left * np.nan
    if scale.name not in "xy" and np.isnan(values).any():
        more, less = (_said(grounding, words.split()) for words in _ENDS[scale.name])
        unboxed = grounding.collection.bare(~np.isnan(values))
        values = np.where(unboxed & (more != less), more.astype(np.float32) - less, values)
    return scale.sign * values


def _said(grounding: Grounding, words: list[str]) -> np.ndarray:
    """[N] whether an attribute, or a name such as "boy", says one of these."""
    found = [grounding.attribute((word,)) > 0 for word in words]
    found += [grounding.called_exactly((name,)) for w in words for name in grounding.meanings.lexicon.traits.get(w, ())]
    return np.any(found, 0) if found else grounding.nothing() > 0


def foremost(grounding: Grounding, values: np.ndarray, among: np.ndarray, skipped: int = 0) -> np.ndarray:
    """[N] whether a node has its graph's greatest of `values` [N] `among` [N] some nodes, or the next greatest."""
    nodes = np.flatnonzero((among > 0) & ~np.isnan(values))
    for _ in range(skipped + 1):
        graph, value = grounding.graphs.node_graph[nodes], values[nodes].astype(np.float32)
        wins = value == greatest(graph, value, len(grounding.collection), -np.inf)[graph]
        winners, nodes = nodes[wins], nodes[~wins]
    return grounding.marked(winners)
