"""The operations that say where something is: by itself, and relative to something else."""

from collections.abc import Iterator
from functools import reduce

import numpy as np

from sgqa.exact.grounding import relating, scales
from sgqa.exact.grounding.collection import greatest
from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.selection import NO_PAIRS, Link, Pairs
from sgqa.exact.grounding.senses import Sense
from sgqa.exact.query import Query
from sgqa.exact.running.lookups import Result, looked_up, sought
from sgqa.exact.running.selector import Selector
from sgqa.exact.words import Words, label_words


def where(query: Query, selector: Selector) -> Result:
    grounding, collection, found = selector.grounding, selector.collection, sought(query, selector)
    pairs, unplaced = NO_PAIRS, found.weight > 0
    for more in _ways_to_place(grounding, query.kind):
        pairs = pairs.plus(more.where(unplaced[more.near]))
        unplaced[pairs.near] = False
        if not unplaced.any():
            break
    weight = np.minimum(found.weight[pairs.near], collection.edge_weight[pairs.edge])
    places = selector.everything.keep(greatest(pairs.far, weight, grounding.size), Link(pairs.turned(), found))
    return looked_up(query, selector, places, lambda graph: collection.names(places.chosen(collection.nodes(graph))))


def _ways_to_place(grounding: Grounding, verb: Words) -> Iterator[Pairs]:
    """Pairs of a thing and its place, the best sort first. `verb` is that of "Where is it parked?"."""
    senses, collection = grounding.senses, grounding.collection
    if verb:
        yield grounding.edges(senses.asked(verb), grounding.meanings.verbs)
        if senses.asked(verb).key[0] not in senses.postures | senses.placing and not senses.is_participle(verb[0]):
            return  # where a bus is heading is not where it is

    def at(level: int) -> Pairs:
        keys = [key for key, its_level in senses.places.items() if its_level == level]
        return reduce(Pairs.plus, (grounding.edges(Sense(key), senses.stated) for key in keys))

    yield at(0)
    levels = range(1, max(senses.places.values()))  # left and right, the last, say too little
    for pairs in map(at, levels):
        yield pairs.where(grounding.graphs.source[pairs.edge] == pairs.near)
    yield grounding.labelled([i for i in collection.used["relation"] if senses.fixes(collection.labels[i])])
    yield grounding.edges(Sense(("on",)), senses.suggested)  # a hat is on whoever wears it
    yield grounding.edges(Sense(("in",)), senses.suggested)  # a part is in its whole
    yield grounding.edges(~senses.asked(("holding",)), senses.stated)
    yield from map(at, levels)


def relation(query: Query, selector: Selector) -> Result:
    grounding, collection, graphs = selector.grounding, selector.collection, selector.collection.graphs
    first, second = map(selector.things, query.subjects)
    if query.kind:  # "On which side of the table is the chair?"
        left, right = (relating.related(grounding, (s,), False, first.weight, second.weight) for s in ("left", "right"))
        pairs = left.plus(right)
    else:
        pairs = grounding.labelled(collection.used["relation"])
        pairs = pairs.plus(pairs.turned()).among(first.weight, second.weight)
    found = first.keep(grounding.marked(pairs.near), Link(pairs, second))

    def answers(graph: int) -> list[str]:
        if query.kind:
            return [side for side, p in (("left", left), ("right", right)) if graph in graphs.node_graph[p.near]]
        here = pairs.where(graphs.node_graph[pairs.near] == graph)
        labels = [
            (graphs.source[edge] == near, collection.labels[graphs.relation[edge]]) for near, _, edge in zip(*here)
        ]
        # Left and right hold between any two things, so another relation says more.
        labels = [
            pair for pair in labels if not scales.sides(grounding.senses.asked(label_words(pair[1])).key)
        ] or labels
        inverse = {a: b for pair in grounding.meanings.lexicon.relations.inverse for a, b in (pair, pair[::-1])}
        forwards = [label for is_forwards, label in labels if is_forwards]
        return list(dict.fromkeys(forwards or [inverse.get(label, label) for _, label in labels]))

    return looked_up(query, selector, found, answers)
