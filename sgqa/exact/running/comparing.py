"""Conditions that set objects against the image or each other: sides, superlatives, comparatives and sameness."""

import numpy as np

from sgqa.exact.grounding import relating, scales
from sgqa.exact.grounding.collection import greatest
from sgqa.exact.grounding.selection import Link, Pairs, Selection
from sgqa.exact.query import Relation
from sgqa.exact.running.inquiry import Inquiry, Mode
from sgqa.exact.words import Words

DISTANCES = dict.fromkeys(["closest", "nearest", "closer", "nearer"], -1)
DISTANCES |= dict.fromkeys(["farthest", "furthest", "farther", "further"], 1)


def field(inquiry: Inquiry, found: Selection, mode: Mode) -> np.ndarray:
    """[N] the nodes that compete with those of `found`."""
    return found.weight if mode.rivals is None else mode.rivals * ~inquiry.collection.bare(found.weight)


def foremost(
    inquiry: Inquiry, found: Selection, values: np.ndarray, mode: Mode, words: Words, skipped: int = 0
) -> Selection:
    """Those with the greatest of `values` [N]. One competitor with no value leaves its graph in doubt."""
    among = field(inquiry, found, mode)
    inquiry.unrecorded(inquiry.collection.any(among * np.isnan(values)), f'enough to tell what is "{" ".join(words)}"')
    return found.keep(scales.foremost(inquiry.grounding, values, among, skipped))


def extreme(inquiry: Inquiry, found: Selection, scale: scales.Scale, mode: Mode, words: Words) -> Selection:
    values = scales.measure(inquiry.grounding, scale, field(inquiry, found, mode))
    return foremost(inquiry, found, values, mode, words, scale.skipped)


def on_sides(inquiry: Inquiry, found: Selection, sides: list[str], mode: Mode) -> Selection:
    grounding, collection = inquiry.grounding, inquiry.collection
    inquiry.unrecorded(collection.any(found.weight * np.isnan(grounding.graphs.box[:, 0])), "sides: it has no boxes")
    placed = np.all([scales.on_side(grounding, side) for side in sides], 0)
    if mode.single and (scale := scales.superlative(("most", *sides))):  # of two cups, one is "the cup on the left"
        outermost = scales.foremost(grounding, scales.measure(grounding, scale, found.weight), found.weight)
        placed = np.where(collection.spread(collection.count(found.weight) > 1), outermost, placed)
    return found.keep(placed)


def exceeding(inquiry: Inquiry, found: Selection, relation: Relation, other: Selection) -> Pairs:
    """The pairs in which one is "larger than" the other, or "as large as" it."""
    grounding, words = inquiry.grounding, relation.words
    pairs = relating.all_pairs(grounding, found.weight, other.weight)
    scale = scales.superlative(("more", *words) if words[-1] == "as" else words)
    values = scales.measure(grounding, scale, inquiry.everything.weight) if scale else grounding.nothing() * np.nan
    lead = (values[pairs.near] - values[pairs.far]) * (-1 if relation.inward else 1)
    unmeasured = inquiry.collection.any(grounding.marked(pairs.near[np.isnan(lead)]))
    inquiry.unrecorded(unmeasured, f'enough to tell what is "{" ".join(words)}" what')
    return pairs.where(lead >= 0 if words[-1] == "as" else lead > 0)


def nearest(inquiry: Inquiry, found: Selection, words: Words, other: Selection, mode: Mode) -> Pairs:
    """The pairs in which one is "closest to" the other, or "furthest from" it."""
    grounding = inquiry.grounding
    pairs = relating.all_pairs(grounding, field(inquiry, found, mode) * (other.weight == 0), other.weight)
    with np.errstate(invalid="ignore"):  # a missing box gives NaN, which `foremost` reports
        distance = -greatest(pairs.near, -relating.distances(grounding, pairs), grounding.size, -np.inf)
    values = np.where(other.weight > 0, -np.inf, DISTANCES[words[0]] * distance)
    return pairs.where(foremost(inquiry, found, values, mode, words).weight[pairs.near] > 0)


def alike(inquiry: Inquiry, found: Selection, kind: str, same: bool, other: Selection | None, mode: Mode) -> Selection:
    """Those that agree in a kind of attribute, or differ: with one of `other` or, if there is none, as a group."""
    grounding, collection, far = inquiry.grounding, inquiry.collection, other or inquiry.group
    if not other:
        reason = "The question assumes several things to compare, and the graph does not have several."
        inquiry.doubt(collection.count(far.weight) < 2, "absent", reason)
    if kind == "name":
        pairs = relating.all_pairs(grounding, found.weight, far.weight)
        pairs = pairs.where((grounding.name_keys[pairs.near] == grounding.name_keys[pairs.far]) == same)
    elif kind in ("gender", "sex"):
        gender = np.sign(grounding.attribute(("male",)) - grounding.attribute(("female",)))
        inquiry.unrecorded(collection.any(far.weight * (gender == 0)), f"the {kind} of what is compared")
        pairs = relating.all_pairs(grounding, found.weight * (gender != 0), far.weight)
        pairs = pairs.where((gender[pairs.near] == gender[pairs.far]) == same)
    else:
        pairs, blank = relating.alike(grounding, kind, same, found.weight, far.weight), ~grounding.recorded(kind)
        lacking = ~collection.any(far.weight * ~blank) if other else collection.any(far.weight * blank)
        inquiry.unrecorded(lacking, f"the {kind} of what is compared")
        inquiry.blanks |= bool(found.weight[blank].any())
        if mode.hopeful:
            pairs = pairs.plus(relating.all_pairs(grounding, found.weight * blank, far.weight))
    degree = relating.degree(grounding, pairs)
    if other:
        return found.keep(degree > 0, Link(pairs, other))
    return found.keep(degree == collection.spread(collection.count(far.weight)) - 1 if same else degree > 0)
