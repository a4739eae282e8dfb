"""The solver on a photo's graph, where nothing is certain."""

from collections.abc import Iterator
from dataclasses import is_dataclass

import numpy as np
from msgspec.structs import replace

from sgqa.exact.grounding import scales
from sgqa.exact.grounding.meanings import Meanings
from sgqa.exact.query import EACH_OTHER, Among, Join, Not, Query, Things
from sgqa.exact.solver import Solution
from sgqa.exact.words import Words
from sgqa.graph import Object, SceneGraph

LIKELY = 0.2  # the score from which an object, attribute or relation is taken to be there
SURE = 0.5  # and from which a search counts an object
MISSED = (0.8, *[0.025] * 8)  # the chances that the graph lacks none of those to be counted, one, two and so on


def believed(graph: SceneGraph, least: float = LIKELY) -> SceneGraph:
    """Without objects under `least`, or unlikely labels. An object's best attribute needs half as much."""
    kept = {key: o for key, o in graph.objects.items() if o.score is None or o.score >= least}

    def thinned(o: Object) -> Object:
        relations = tuple(r for r in o.relations if r.object in kept and (r.score is None or r.score >= LIKELY))
        if not (scores := o.attribute_scores):
            return replace(o, relations=relations)
        likely = {a: s for a, s in zip(o.attributes, scores) if s >= (LIKELY / 2 if s == max(scores) else LIKELY)}
        return replace(o, relations=relations, attributes=tuple(likely), attribute_scores=tuple(likely.values()))

    return replace(graph, objects={key: thinned(o) for key, o in kept.items()})


def is_count(solution: Solution) -> bool:
    """Whether its answer is the number of its first objects."""
    query = solution.query
    is_plain = query and query.operation == "count" and not (query.kind or query.subjects[0].quantity)
    return bool(is_plain and solution.answers)


def counted(solution: Solution, graph: SceneGraph) -> dict[str, float]:
    """The probability of each count, if each object that fits is there with the probability of its score."""
    chances = np.array(MISSED)
    for key in solution.objects[: int(solution.text)]:
        score = graph.objects[key].score or 1
        chances = np.convolve(chances, [1 - score, score])
    return {str(count): chance for count, chance in enumerate(chances.tolist())}


def assumed(query: Query | None, meanings: Meanings) -> list[Words]:
    """The nouns that the question takes to be in the photo, without their attributes."""
    nouns, found = meanings.nouns, []
    asks_whether = not query or query.operation in ("verify", "count", "choose", "list")
    for things in _mentioned(query):
        words = tuple(word for word in scales.split(things.words)[0] if word not in ("front", "back"))
        while words[1:] and (nouns.kinds(words[0]) or words[0] == "other"):
            words = words[1:]
        key = nouns.key(words[-1:])
        is_idle = not words or words == EACH_OTHER or key in nouns.anything | nouns.anyone | nouns.settings
        is_idle |= bool(words and nouns.kinds(words[-1])) and key not in nouns.broader  # "the girl in yellow"
        # "Is there a dog?" and "How many dogs?" assume none. "Who is walking a dog?" does.
        if not is_idle and (things.definite or not asks_whether):
            found.append(words)
    return list(dict.fromkeys(found))


def _mentioned(part: object) -> Iterator[Things]:
    if isinstance(part, Things):
        yield part
    if isinstance(part, Not | Among) or (isinstance(part, Join) and not part.every):
        return  # what is denied, or is one of several options, need not be there
    if is_dataclass(part) or isinstance(part, tuple):
        for inner in part if isinstance(part, tuple) else (v for k, v in vars(part).items() if k != "options"):
            yield from _mentioned(inner)


def may_have(graph: SceneGraph, noun: Words, meanings: Meanings) -> bool:
    """Whether any object, however unlikely, has this name or a narrower or a broader one."""
    nouns = meanings.nouns
    asked, broader = nouns.asked(noun) | nouns.asked(noun[-1:]), nouns.sorts(" ".join(noun))
    return any(asked & nouns.sorts(o.name) or broader & meanings.exactly(o.name) for o in graph.objects.values())


def evidence(text: str, solution: Solution) -> tuple[list[str], list[tuple[str, str, str]]]:
    """The objects and relations by which the graph gives this very answer; none if it gives another."""
    objects = list(solution.objects)
    if is_count(solution) and text.isdecimal():
        return objects[: int(text)] if int(text) <= int(solution.text) else [], []  # the surest come first
    return (objects, list(solution.relations)) if text == solution.text else ([], [])


def is_about(solution: Solution, o: Object, meanings: Meanings) -> bool:
    """Whether the question mentions this object, so that its attributes bear on the answer."""
    return any(may_have(SceneGraph({"": o}), noun, meanings) for noun in assumed(solution.query, meanings))
