"""The pairs of objects that stand in a relation: as stated, as suggested by another relation, or as boxes show."""

import numpy as np

from sgqa.exact.grounding.collection import greatest
from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.modality import states_absence
from sgqa.exact.grounding.selection import NO_PAIRS, Pairs
from sgqa.exact.grounding.senses import Sense
from sgqa.exact.words import Words

# By the stem of a relation, the axis along which boxes show it, and the sign.
_DIRECTIONS: dict[Words, tuple[int, int]] = {
    ("left",): (0, -1),
    ("right",): (0, 1),
    ("abov",): (1, -1),
    ("under",): (1, 1),
}
_SIDEWAYS = ("left",), ("right",)


def related(
    grounding: Grounding, words: Words, inward: bool, near: np.ndarray, far: np.ndarray, few: bool = False
) -> Pairs:
    """Pairs among the nodes with weights `near` and `far` [N]. With `few`, boxes add nothing to what is stated."""
    senses = grounding.senses
    sense = ~senses.asked(words) if inward else senses.asked(words)
    pairs = grounding.edges(sense, senses.stated).among(near, far)

    def unpaired() -> np.ndarray:
        """[N] `near`, in the graphs that have no pair yet."""
        return near * grounding.collection.bare(grounding.marked(pairs.near))

    place = sense.key[1:] if sense.key[0] in senses.postures and sense.key[1:] else sense.key
    if place != sense.key and senses.places.get(place):  # to be "standing behind" something is to be behind it
        pairs = pairs.plus(grounding.edges(Sense(place, sense.turned), senses.stated).among(unpaired(), far))
    if place in _DIRECTIONS:
        strict = not {"left", "right", "above", "below"}.intersection(words)  # "under" is more than lower
        nearest = bool({"directly", "immediately"}.intersection(words))
        sought = unpaired() if few or strict or nearest else near
        if place in _SIDEWAYS and not nearest:
            sought = sought * ~_lists_sides(grounding)
        pairs = pairs.plus(_by_boxes(grounding, Sense(place, sense.turned), sought, far, strict, nearest))
    if (left := unpaired()).any():
        pairs = pairs.plus(grounding.edges(sense, senses.suggested).among(left, far))
    if not inward and words[0].endswith("ing") and sense.key[1:] in senses.places and (left := unpaired()).any():
        doers = left * grounding.attribute(words[:1])  # a sleeping dog under a bed is sleeping under it
        pairs = pairs.plus(grounding.edges(Sense(sense.key[1:]), senses.stated).among(doers, far))
    if words in (("of",), ("with",)) and (left := unpaired()).any():
        dealings = _dealings(grounding)
        pairs = pairs.plus((dealings.turned() if (words == ("of",)) != inward else dealings).among(left, far))
    return pairs


def _lists_sides(grounding: Grounding) -> np.ndarray:
    """[N] whether a node's graph states left and right throughout, as GQA's do, so that boxes have nothing to add."""
    collection = grounding.collection

    def find() -> np.ndarray:
        labels = collection.having("relation", grounding.senses.stated, map(Sense, _SIDEWAYS))
        edges = grounding.graphs.count(grounding.graphs.node_graph[grounding.labelled(labels).near])
        return collection.spread(edges > collection.node_counts)

    return collection.keep((_SIDEWAYS, grounding.senses), find)


def _dealings(grounding: Grounding) -> Pairs:
    """Whatever someone does something to is theirs: "the man's dog" is the one that he walks."""
    collection, senses = grounding.collection, grounding.senses
    around = set(collection.having("relation", senses.stated, [Sense(key) for key, i in senses.places.items() if i]))
    label_ids = [i for i in collection.used["relation"] if i not in around and not states_absence(collection.labels[i])]
    return grounding.labelled(label_ids)


def degree(grounding: Grounding, pairs: Pairs) -> np.ndarray:
    """[N] with how many different nodes each is paired."""
    near = np.unique(pairs.near * grounding.size + pairs.far) // max(grounding.size, 1)
    return np.bincount(near, minlength=grounding.size).astype(np.float32)


def all_pairs(grounding: Grounding, near: np.ndarray, far: np.ndarray) -> Pairs:
    these, those = np.flatnonzero(near), np.flatnonzero(far)
    first, second = grounding.collection.pairs(these, those)
    return Pairs.derived(these[first], those[second])


def _by_boxes(
    grounding: Grounding, sense: Sense, near: np.ndarray, far: np.ndarray, strict: bool, nearest: bool
) -> Pairs:
    """Centres decide. If `strict` or `nearest`, the boxes must also be in line, and if `strict`, apart."""
    if not (near := near * ~np.isnan(grounding.graphs.box[:, 0])).any():
        return NO_PAIRS
    axis, sign = _DIRECTIONS[sense.key]
    pairs, box = all_pairs(grounding, near, far), grounding.collection.pixels
    centre = ((box[axis] + box[axis + 2]) / 2).round(2)
    gap = (centre[pairs.near] - centre[pairs.far]) * (-sign if sense.turned else sign)

    def overlap(axis: int) -> np.ndarray:
        return (box[axis, pairs.near] < box[axis + 2, pairs.far]) & (box[axis, pairs.far] < box[axis + 2, pairs.near])

    holds = (gap > 0) & overlap(1 - axis) if strict or nearest else gap > 0
    if strict:
        holds &= ~overlap(axis)
    if nearest:
        holds &= -gap == greatest(pairs.far[holds], -gap[holds], grounding.size, -np.inf)[pairs.far]
    return pairs.where(holds)


def distances(grounding: Grounding, pairs: Pairs) -> np.ndarray:
    """[P] between the centres of the boxes."""
    box = grounding.collection.pixels
    return np.hypot(*((box[:2] + box[2:])[:, pairs.near] - (box[:2] + box[2:])[:, pairs.far])) / 2


def alike(grounding: Grounding, kind: str, same: bool, near: np.ndarray, far: np.ndarray) -> Pairs:
    """Pairs that share a value of this kind, or that both have one and share none. Steel and metal are alike."""
    graphs, labels, nouns = grounding.graphs, grounding.collection.labels, grounding.nouns
    rows = grounding.of_kind(kind)
    values, value = np.unique(graphs.attribute[rows], return_inverse=True)
    meanings = [(grounding.meanings.exactly(labels[label]), nouns.values(labels[label])) for label in values]
    if kind == "shape":  # a square is rectangular, but no one calls it the same shape as a rectangle
        meanings = [(own, own.union(*(nouns.same_values.get(key, ()) for key in own))) for own, _ in meanings]
    agree = np.array([[bool(a[0] & b[1] or b[0] & a[1]) for b in meanings] for a in meanings], bool)
    node = graphs.attribute_node[rows]
    these, those = np.flatnonzero(near[node]), np.flatnonzero(far[node])
    first, second = grounding.collection.pairs(node[these], node[those])
    first, second = these[first], those[second]
    pair, which = np.unique(node[first] * grounding.size + node[second], return_inverse=True)
    shared = np.bincount(which, agree.reshape(len(values), len(values))[value[first], value[second]], len(pair)) > 0
    return Pairs.derived(*np.divmod(pair[shared == same], max(grounding.size, 1)))
