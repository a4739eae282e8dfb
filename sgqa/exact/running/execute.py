"""A query's operation, on every graph of a collection at once. Those that answer with labels are in lookups.py."""

from collections.abc import Callable
from dataclasses import replace
from functools import reduce
from operator import or_
from typing import NamedTuple

import numpy as np

from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.selection import Selection
from sgqa.exact.query import ALL, SOME, Among, Attribute, Quantity, Query, Relation, Things
from sgqa.exact.running import lookups, places
from sgqa.exact.running.describe import Describer
from sgqa.exact.running.inquiry import Doubt, Mode
from sgqa.exact.running.lookups import Result
from sgqa.exact.running.selector import TESTS, Selector

_CIRCUMSTANCES = {(word,) for word in ("it", "they", "scene", "day", "indoors", "outdoors")}  # "Is it raining?"


class Outcome(NamedTuple):
    result: Result
    doubts: list[Doubt]
    ungrounded: np.ndarray  # [G] whether some phrase of the query fits no label there
    vague: np.ndarray  # [G] whether a phrase for one object fits several


def execute(query: Query, grounding: Grounding, describer: Describer) -> Outcome:
    selector = Selector(grounding, describer)
    result = _OPERATIONS[query.operation](query, selector)
    return Outcome(result, selector.doubts, selector.ungrounded, selector.vague)


def _verify(query: Query, selector: Selector) -> Result:
    collection = selector.collection
    # "Is the dog there?" does not assume a dog, nor "either the cat or the dog" both.
    assumes = query.every and bool(query.claims or query.subjects[0].quantity)
    subjects = [things if assumes else replace(things, definite=False) for things in query.subjects]
    domains = list(map(selector.things, subjects))
    selector.group = reduce(or_, domains)

    def judge(hopeful: bool) -> tuple[np.ndarray, list[Selection]]:
        judged = [_holds(things, domain, query, selector, hopeful) for things, domain in zip(subjects, domains)]
        shown = [found.keep(collection.spread(truth > 0)) for truth, selections in judged for found in selections]
        return (np.min if query.every else np.max)([truth for truth, _ in judged], 0), shown

    truth, shown = judge(hopeful=False)
    if selector.blanks and subjects[0].definite:  # the answer stands if it does whatever the missing colors are
        selector.unrecorded((judge(hopeful=True)[0] > 0) != (truth > 0), selector.say.query(query))
    if (subjects[0].words or ("it",))[-1:] in _CIRCUMSTANCES and not subjects[0].conditions:
        selector.unrecorded(truth == 0, selector.say.query(query))
    yes = collection.spread(truth > 0)
    denied = [domain.keep(~yes) for things, domain in zip(subjects, domains) if things.definite]
    return Result(truth, lambda graph: ["yes" if truth[graph] else "no"], [found.keep(yes) for found in shown] + denied)


def _holds(
    things: Things, domain: Selection, query: Query, selector: Selector, hopeful: bool
) -> tuple[np.ndarray, list[Selection]]:
    """[G] the confidence that enough of the `domain` meets the claims, and what shows it."""
    collection, grounding, rivals = selector.collection, selector.grounding, None
    if things.definite:  # "Is the red cup the largest?" compares it with the other cups, or else with everything
        mates = grounding.called(things.words[-1:])
        rivals = np.where(collection.spread(collection.count(mates) > 1), mates, selector.everything.weight)
    found = selector.narrow(domain, query.claims, Mode(rivals=rivals, hopeful=hopeful))
    quantity = things.quantity or (ALL if things.definite and grounding.nouns.is_plural(things.words) else SOME)
    count, shown = collection.count(found.weight), [found]
    if quantity == ALL and not things.definite:
        reason = f"The question assumes {selector.say.things(replace(things, quantity=None))}, and the graph has none."
        selector.doubt(~collection.any(domain.weight), "absent", reason)
    if quantity == SOME:
        return collection.best(found.weight), shown
    if quantity.test == "only":
        holds = (count > 0) & (count == collection.count(selector.narrow(selector.everything, query.claims).weight))
    elif quantity.test in TESTS:
        unit: np.ndarray | int = collection.count(domain.weight) if quantity.share else 1
        if quantity.than:
            shown.append(selector.things(quantity.than))
            unit = collection.count(shown[-1].weight)
        elif query.claims and quantity.test in ("=", "<", "<="):
            shown.append(domain)  # that none of the gears is plastic rests on all of them
            shown += [selector.things(c.other) for c in query.claims if isinstance(c, Relation) and c.other.definite]
        holds = TESTS[quantity.test](count, quantity.number * unit)
    else:
        selector.doubt(count >= 0, "not understood", "The question does not say what the number is compared with.")
        holds = count < 0
    return holds.astype(np.float32), shown


def _choose(query: Query, selector: Selector) -> Result:
    collection, subject = selector.collection, query.subjects[0]
    by_number = subject.quantity in (Quantity("most"), Quantity("fewest"))
    among = any(isinstance(c, Among) and c.choice for c in subject.conditions + query.claims)
    # To say which of two is larger assumes both. To ask whether it is a cat or a dog does not.
    compared = among and not subject.words and bool(query.claims) and not by_number
    options = [
        selector.things(replace(option, definite=option.definite and compared))
        for option in query.options
        if isinstance(option, Things)
    ]
    shown = []
    for selector.option in range(len(query.options)):
        found = lookups.sought(query, selector)
        shown.append(found & options[selector.option] if among else found)
    if by_number:
        counts = np.array([collection.count(found.weight) for found in shown])  # [options, G]
        scores = np.float32(1) * (counts == (counts.max(0) if subject.quantity == Quantity("most") else counts.min(0)))
    else:
        scores = np.array([collection.best(found.weight) for found in shown])
    best, winner = scores.max(0), scores.argmax(0)
    selector.unrecorded(best == 0, "any of the options")
    selector.doubt((scores == best).sum(0) > 1, "unrecorded", "The graph does not settle it: several options fit.")

    def answers(graph: int) -> list[str]:
        i, nodes = winner[graph], collection.nodes(graph)
        if options:  # in the graph's own words, if those tell the options apart
            rests_on = set(shown[i].evidence(shown[i].chosen(nodes))[0])
            own = collection.names(node for node in options[i].chosen(nodes) if node in rests_on)
            clash = any(set(own) & set(collection.names(o.chosen(nodes))) for o in options if o is not options[i])
            if len(own) == 1 and (sort := _sort_chosen(query, i, own[0], selector)):
                return [sort]
            if len(own) == 1 and not clash and not _is_paraphrased(query, i, selector):
                return own
        if isinstance(option := query.options[i], Attribute):
            own = [a for node in shown[i].chosen(nodes) for a in collection.attributes(node)]
            if synonyms := [label for label in own if selector.grounding.nouns.says(label, option.words)]:
                # "Wooden or metallic?" is answered with its own adjective, where the graph has the noun.
                return [option.words[0]] if option.words[0].startswith(synonyms[0]) else synonyms[:1]
        return [selector.say.option(query.options[i], query.options)]

    evidence = [found.keep(collection.spread(winner == i)) for i, found in enumerate(shown)]
    return Result(best, answers, evidence + (shown if by_number else options if compared else []))


def _sort_chosen(query: Query, i: int, name: str, selector: Selector) -> str | None:
    """The word that answers "a tennis or soccer player?", whose options share their noun."""
    match query.options:
        case (Things((first,), False), Things((second, noun))) if name.split()[-1] == noun != first:
            nouns = selector.grounding.nouns
            is_sort = name == noun and bool(nouns.kinds(first)) == bool(nouns.kinds(second))
            if i == 0 or is_sort or nouns.knows(nouns.key((first, noun))):
                return (first, second)[i]
    return None


def _is_paraphrased(query: Query, i: int, selector: Selector) -> bool:
    """Whether an option says something other than a name: "an animal", or "the small one" beside "the large one"."""
    heads = [option.words[-1:] for option in query.options if isinstance(option, Things)]
    lexicon = selector.grounding.meanings.lexicon
    return heads.count(heads[i]) > 1 or any(lexicon.noun_key(word) in lexicon.categories for word in heads[i])


def _count(query: Query, selector: Selector) -> Result:
    collection, found, quantity = selector.collection, lookups.sought(query, selector), query.subjects[0].quantity
    count, shown = collection.count(found.weight), [found]
    nouns, words = selector.grounding.nouns, query.subjects[0].words
    if {nouns.key(words), nouns.key(words[-1:])} & nouns.units:
        selector.unrecorded(count == 0, selector.say.query(query))
    if quantity and quantity.than:  # "How many more cups than plates?"
        shown.append(selector.things(quantity.than))
        count = (count - collection.count(shown[-1].weight)) * (1 if quantity.test == ">" else -1)
        selector.doubt(count < 0, "absent", "The question assumes a difference that is the other way round.")
    elif query.kind and selector.grounding.kind(query.kind) != "name":  # "How many colors?"
        values = lookups.attribute(query, selector)
        return Result(values.confidence, lambda graph: [str(len(values.answers(graph)))], values.evidence)
    elif query.kind:  # "How many kinds of animal?"
        nodes = np.flatnonzero(found.weight)
        sorts = np.unique([collection.graphs.node_graph[nodes], selector.grounding.name_keys[nodes]], axis=1)
        count = collection.graphs.count(sorts[0])
    confidence = np.max([collection.best(selection.weight) for selection in shown], 0) * (count > 0)
    return Result(confidence, lambda graph: [str(count[graph])], shown, count)


_OPERATIONS: dict[str, Callable[[Query, Selector], Result]] = {
    "verify": _verify,
    "choose": _choose,
    "count": _count,
    "name": lookups.name,
    "list": lookups.name,
    "attribute": lookups.attribute,
    "common": lookups.common,
    "where": places.where,
    "relation": places.relation,
}
