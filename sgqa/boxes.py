"""Boxes as they should be: a corner and a size, in pixels."""

from collections.abc import Iterable
from typing import Any

from sgqa.fields import LeftOut, Loose, convert

# The names that say what a box's four numbers are: a corner and a size, or two corners.
_SIZES = ("x", "y", "w", "h"), ("x", "y", "width", "height"), ("left", "top", "width", "height")
_CORNERS = ("x1", "y1", "x2", "y2"), ("xmin", "ymin", "xmax", "ymax"), ("left", "top", "right", "bottom")
_LISTS = {"bboxxywh": _SIZES[0], "xywh": _SIZES[0], "bboxxyxy": _CORNERS[0], "xyxy": _CORNERS[0]}
_BARE = ("bbox", "box", "boundingbox", "box2d", "bbox2d")


def take_box(node: Loose, has_size: bool, left_out: LeftOut) -> dict[str, float]:
    """Remove a node's box, and return its x, y, w and h if its names say which number is which."""
    fields, key = node, next((key for key in (*_LISTS, *_BARE) if key in node), None)
    if key and isinstance(node[key], dict):
        fields = Loose(node[key], node.where)
    elif key in _LISTS:
        fields = Loose(dict(zip(_LISTS[key], convert(node[key], tuple[float, float, float, float], node.where))), "")
    names = next((names for names in _SIZES + _CORNERS if fields.keys() >= set(names)), None)
    if not names or "z" in fields:
        if key and isinstance(node[key], list) and len(node[key]) == 4:
            left_out[f"{node.written[key]!r}, which could be corners or a size: name it bbox_xyxy or bbox_xywh"] += 1
            del node[key]
        return {}
    x, y, w, h = convert([fields.pop(name) for name in names], list[float], node.where)
    if fields is not node:
        del node[key]  # type: ignore[arg-type]
    if not has_size:
        left_out["boxes, which need the graph's width and height"] += 1
        return {}
    return dict(zip("xywh", (x, y, w, h) if names in _SIZES else (x, y, w - x, h - y)))


def are_plain(objects: Iterable[Any], width: Any, height: Any) -> bool:
    """Whether every object has a box of some pixels inside the image. Nearly all graphs do, so this is kept quick."""
    try:
        width, height = width + 1.0, height + 1.0  # GQA's are often a pixel over
        for o in objects:
            if not ((w := o.w) > 2.0 and (h := o.h) >= 0.0 and 0.0 <= o.x <= width - w and 0.0 <= o.y <= height - h):
                return False
    except TypeError:  # something is None
        return False
    return True


def fit_boxes(boxed: dict[str, Any], width: float, height: float) -> str | None:
    """Turn the objects' boxes into pixels if they are plainly shares. Returns an object's id and its fault, if any."""
    return _scale(boxed, width, height) or _stray(boxed, width, height)


def _scale(boxed: dict[str, Any], width: float, height: float) -> str | None:
    small = {key: (o.x, o.y, o.w, o.h) for key, o in boxed.items() if o.w <= 1.05}
    small = {key: box for key, box in small.items() if max(map(abs, box)) <= 1.05}
    shares = [key for key, box in small.items() if any(side % 1 for side in box)]
    if max(width, height) <= 1 or not (shares or list(small.values()) == [(0, 0, 1, 1)] * len(boxed)):
        return None
    if len(small) < len(boxed) or min(width, height) < 16:
        typed = [key for key in shares if boxed[key].score is None]  # a detector does find specks
        return f"{typed[0]!r}: its box could be in pixels or in shares of the image" if typed else None
    for key, box in small.items():
        o = boxed[key]
        o.x, o.y, o.w, o.h = (round(side * size, 4) for side, size in zip(box, (width, height) * 2))
    return None


def _stray(boxed: dict[str, Any], width: float, height: float) -> str | None:
    """GQA has a few boxes that leave the frame, also by a negative size, so those alone are no fault."""
    corners = all(o.x < o.w <= 1.01 * width and o.y < o.h <= 1.01 * height for o in boxed.values())
    outside = []
    for key, o in boxed.items():
        if o.w >= 0 and o.h >= 0 and 0 <= o.x <= width - o.w and 0 <= o.y <= height - o.h:
            continue
        x, y, w, h = o.x / width, o.y / height, o.w / width, o.h / height
        if min(w, h) < 0 and 0 <= min(x, y, x + w, y + h) <= max(x, y, x + w, y + h) <= 1:
            # It was drawn from another corner.
            o.x, o.y, o.w, o.h = min(o.x, o.x + o.w), min(o.y, o.y + o.h), abs(o.w), abs(o.h)
        if corners and max(x + w, y + h) > 1.05:
            return f"{key!r}: its box leaves the image, and w and h look like the bottom right corner"
        if not (0 <= x + w / 2 <= 1 and 0 <= y + h / 2 <= 1):
            outside.append(key)
        if 2 * len(outside) > len(boxed) or min(x, y) < -1 or max(x + w, y + h) > 3:
            return f"{key!r}: its box lies far outside the image"
    return None
