"""The operations that answer with names and attributes."""

from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from sgqa.exact.grounding import relating, scales
from sgqa.exact.grounding.collection import greatest
from sgqa.exact.grounding.nouns import STRANGER
from sgqa.exact.grounding.selection import Link, Pairs, Selection
from sgqa.exact.query import Query, Relation
from sgqa.exact.running.inquiry import Mode
from sgqa.exact.running.selector import Selector
from sgqa.exact.words import label_words

_EVERY_KIND = {"describe", "look", "like", "attributes", "properties", "features", "characteristics"}


class Result(NamedTuple):
    confidence: np.ndarray  # [G] 0 for "no" and "0"
    answers: Callable[[int], list[str]]  # of one graph, the likeliest first
    evidence: list[Selection]
    amount: np.ndarray | None = None  # [G] a count, by which graphs are ranked
    single: bool = False  # one answer was asked for


def sought(query: Query, selector: Selector, few: bool = False) -> Selection:
    """The subjects that meet the claims."""
    first = query.subjects[0]
    if not first.definite and len(query.subjects) == 1:  # it assumes nothing, so its claims are just more conditions
        return selector.things(replace(first, conditions=first.conditions + query.claims), few)
    found = reduce(or_, (selector.things(things, few) for things in query.subjects))
    return selector.narrow(found, query.claims, Mode(few or selector.grounding.is_anything(first.words)))


def looked_up(
    query: Query, selector: Selector, found: Selection, answers: Callable[[int], list[str]], single: bool = True
) -> Result:
    """The result of a look-up, which has no answer in a graph where it found nothing."""
    confidence = selector.collection.best(found.weight)
    if not confidence.all():
        selector.unrecorded(confidence == 0, selector.say.query(query))
    return Result(confidence, answers, [found], single=single)


def name(query: Query, selector: Selector) -> Result:
    grounding, collection, subject = selector.grounding, selector.collection, query.subjects[0]
    single, key = query.operation == "name", grounding.nouns.key(subject.words)
    match subject.conditions:
        case (Relation(("of",), owner, False),) if key in grounding.nouns.kind_named:  # "the status of the pump"
            return attribute(Query("attribute", (owner,), kind=subject.words), selector)
    found = sought(query, selector, single)
    if key in grounding.nouns.anyone and not collection.any(found.weight).all():
        # "Who is chasing the cat?" may be a dog, if it is no person.
        others = sought(replace(query, subjects=(replace(subject, words=()),)), selector, single)
        found |= others.keep(collection.bare(found.weight) * _may_act(selector, others))

    namesakes = _namesakes(query, selector)
    if namesakes.any():
        found = found.keep(grounding.preferring(found.weight * ~namesakes, found.weight))
        vacuous = collection.any(found.weight * namesakes)
        if key not in grounding.meanings.lexicon.categories and not subject.definite:
            vacuous &= ~collection.any(namesakes * (found.weight == 0))
        selector.unrecorded(vacuous, f'a more exact name than "{subject.words[-1]}"')

    def answers(graph: int) -> list[str]:
        chosen = found.chosen(nodes := collection.nodes(graph))
        if not namesakes[chosen].any():
            return collection.names(chosen)
        others = np.flatnonzero(namesakes[nodes] & (found.weight[nodes] == 0)) + nodes.start
        shared = {label for node in others for label in collection.attributes(node)}
        told = ([a for a in collection.attributes(node) if a not in shared][:1] for node in chosen)
        return list(dict.fromkeys(" ".join(mark + collection.names([node])) for mark, node in zip(told, chosen)))

    return looked_up(query, selector, found, answers, single)


def _namesakes(query: Query, selector: Selector) -> np.ndarray:
    """[N] whether a node's name only repeats the question: "Which mug?" is not answered by "mug"."""
    grounding, (words, definite) = selector.grounding, (query.subjects[0].words, query.subjects[0].definite)
    is_noun = not grounding.is_anything(words[-1:]) and grounding.nouns.key(words) not in grounding.nouns.anyone
    is_one = query.operation == "name" or (definite and not grounding.nouns.is_plural(words))
    if is_noun and is_one and len(query.subjects) == 1 and not scales.split(words)[1]:
        return grounding.called_exactly(words[-1:])
    return np.zeros(grounding.size, bool)


def _may_act(selector: Selector, found: Selection) -> np.ndarray:
    """[N] whether "who" can mean a node that is no person: an animal, a stranger, or one that does something."""
    grounding, acts = selector.grounding, selector.grounding.of_sort("animal", STRANGER) > 0
    for link in found.links:
        acts[link.pairs.near[np.isin(link.pairs.edge, grounding.doings.edge)]] = True
    return acts


def attribute(query: Query, selector: Selector) -> Result:
    grounding, collection, graphs = selector.grounding, selector.collection, selector.collection.graphs
    kind = grounding.kind(query.kind)
    if kind == "name":
        return name(replace(query, operation="name", kind=()), selector)
    found = sought(query, selector)
    if kind in ("side", "half", "part"):
        return _side(query, selector, found)
    rows = _attributes_of(kind, selector)
    rows = rows[found.weight[graphs.attribute_node[rows]] > 0]
    node, label, weight = graphs.attribute_node[rows], graphs.attribute[rows], collection.attribute_weight[rows]
    described = found.keep(greatest(node, weight, grounding.size))
    pairs = _relations_of(kind, selector)
    pairs = pairs.where((found.weight[pairs.near] > 0) & (described.weight[pairs.near] == 0))
    if len(pairs.near):
        described |= found.keep(grounding.marked(pairs.near), Link(pairs, selector.everything))

    def answers(graph: int) -> list[str]:
        nodes = collection.nodes(graph)
        here = np.arange(*node.searchsorted([nodes.start, nodes.stop]))
        here = here[np.argsort(-np.minimum(weight[here], found.weight[node[here]]), kind="stable")]
        values = Counter(collection.labels[i] for i in label[here])
        stated = pairs.where((pairs.near >= nodes.start) & (pairs.near < nodes.stop))
        if kind == "activity":
            values.update(label_words(collection.labels[i])[0] for i in graphs.relation[stated.edge])
        else:
            values.update(collection.labels[i] for i in graphs.name[stated.far])
        if not query.frequency:
            return list(values)
        extreme = (max if query.frequency == "most" else min)(values.values())
        return [value for value, count in values.items() if count == extreme]

    several = kind in _EVERY_KIND or grounding.nouns.is_plural(query.kind)
    return looked_up(query, selector, described, answers, single=not several)


def _attributes_of(kind: str, selector: Selector) -> np.ndarray:
    """The rows of the attributes that answer a question about this kind."""
    grounding, collection, lexicon = selector.grounding, selector.collection, selector.grounding.meanings.lexicon
    if kind in lexicon.attributes and kind not in ("state", "activity"):
        return grounding.of_kind(kind)
    if kind in lexicon.kinds:  # "What metal is it?"
        return collection.rows(
            "attribute", collection.having("attribute", grounding.nouns.values, grounding.nouns.asked((kind,)))
        )

    def fits(text: str) -> bool:
        if kind in ("state", "how"):
            return grounding.nouns.kinds(text).isdisjoint(lexicon.inherent + lexicon.lasting)
        if kind == "activity":
            return text.partition(" ")[0].endswith("ing")
        return kind in _EVERY_KIND or (kind in label_words(text) and text != kind)  # "high voltage"

    return collection.rows("attribute", [i for i in collection.used["attribute"] if fits(collection.labels[i])])


def _relations_of(kind: str, selector: Selector) -> Pairs:
    """The edges that give a kind where no attribute does: "made of" wood, "has color" red, "riding" a horse."""
    grounding, collection = selector.grounding, selector.collection
    if kind != "activity":
        words = ("made", "of") if kind == "material" else ("has", *kind.split())
        return grounding.edges(grounding.senses.asked(words), grounding.senses.stated)
    verbs = {i: collection.labels[i].partition(" ")[0] for i in collection.used["relation"]}
    return grounding.labelled([i for i, verb in verbs.items() if verb.endswith("ing") and verb != "wearing"])


def _side(query: Query, selector: Selector, found: Selection) -> Result:
    grounding, unboxed = selector.grounding, np.isnan(selector.grounding.graphs.box[:, 0])
    left, right = (
        np.where(unboxed, grounding.attribute((side,)) > 0, scales.on_side(grounding, side))
        for side in ("left", "right")
    )
    found = found.keep(left | right)

    def answers(graph: int) -> list[str]:
        chosen = found.chosen(selector.collection.nodes(graph))
        return list(dict.fromkeys("left" if left[node] else "right" for node in chosen))

    return looked_up(query, selector, found, answers)


def common(query: Query, selector: Selector) -> Result:
    """The kinds of attribute in which all the subjects agree."""
    grounding, collection, found = selector.grounding, selector.collection, sought(query, selector)
    count, shared = collection.count(found.weight), {}
    for kind in grounding.meanings.lexicon.inherent:
        pairs = relating.alike(grounding, kind, True, found.weight, found.weight)
        agreeing = grounding.graphs.count(grounding.graphs.node_graph[pairs.near])
        shared[kind] = (count > 1) & (agreeing == count * (count - 1))
    found = found.keep(collection.spread(np.any(list(shared.values()), 0)))
    return looked_up(query, selector, found, lambda graph: [kind for kind in shared if shared[kind][graph]])
