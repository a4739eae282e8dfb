"""What must hold of exact answers on any graph."""

import operator
import re
from itertools import combinations
from random import Random

from hypothesis import assume, given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from sgqa.exact import Collection
from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.query import ALL, NONE, Among, Attribute, Join, Not, Quantity, Query, Relation, Things
from sgqa.exact.running.execute import execute
from sgqa.graph import Object, SceneGraph
from sgqa.graph import Relation as Edge
from tests.strategies import any_graph
from tests.test_exact import SOLVER

NAMES, ATTRIBUTES, VERBS = ["cup", "robot", "horse"], ["rusty", "noisy"], ["lifting", "scanning"]
FORMS = [
    "Is there a {a} {n}?",
    "How many {n}s are {v} a {m}?",
    "Which things are {v} a {a} {m}?",
    "What is the {n} {v}?",
    "Is a {n} {v} a {m} that is not {a}?",
    "Are all the {n}s {a}?",
    "Are there more {n}s than {m}s?",
    "How many {n}s are {v} a {m} that is {v} a {n}?",
    "Is there a {n} to the left of a {m}?",
]


@st.composite
def graphs(draw, names=NAMES, verbs=VERBS, prefix="o"):
    keys = [f"{prefix}{i}" for i in range(draw(st.integers(2, 7)))]
    objects = {}
    for key in keys:
        edges = st.builds(Edge, st.sampled_from(verbs), st.sampled_from([other for other in keys if other != key]))
        attributes = draw(st.lists(st.sampled_from(ATTRIBUTES), max_size=2, unique=True))
        box = [draw(st.integers(1, 400)) for _ in range(4)]
        objects[key] = Object(
            draw(st.sampled_from(names)), tuple(attributes), tuple(draw(st.lists(edges, max_size=3))), *box
        )
    return SceneGraph(objects, 800, 800)


def worded(forms):
    parts = {"n": NAMES, "m": NAMES, "a": ATTRIBUTES, "v": VERBS}
    return st.builds(str.format, st.sampled_from(forms), **{k: st.sampled_from(words) for k, words in parts.items()})


questions = worded(FORMS)


def gist(solution):
    assert solution.cause != "not understood", solution
    return set(solution.text.split(", ")), set(solution.objects), solution.cause


@given(graphs(), questions, st.integers(0, 10**6))
def test_renaming_labels_changes_no_answer(graph, question, seed):
    # The lexicon knows that two real verbs are distinct; of made-up verbs, only a graph that uses both shows it.
    assume(all(verb not in question or verb in {name for _, name, _ in graph.triples} for verb in VERBS))
    random = Random(seed)
    new = {
        word: "".join(random.choice("bdgkvz") + random.choice("aou") for _ in range(3)) + "p"
        for word in NAMES + ATTRIBUTES
    }
    new |= {verb: "".join(random.choice("bdgkvz") + random.choice("aou") for _ in range(2)) + "ncing" for verb in VERBS}
    assume(all(sum(map(operator.ne, a, b)) > 1 for a, b in combinations(new.values(), 2)))  # or it may be a typo

    def rename(text):
        return re.sub("|".join(new), lambda match: new[match[0]], text)

    objects = {
        key: replace(
            o,
            name=rename(o.name),
            attributes=tuple(map(rename, o.attributes)),
            relations=tuple(replace(r, name=rename(r.name)) for r in o.relations),
        )
        for key, o in graph.objects.items()
    }
    answers, *rest = gist(SOLVER.solve(question, graph))
    assert gist(SOLVER.solve(rename(question), replace(graph, objects=objects))) == (set(map(rename, answers)), *rest)


@given(graphs(), questions, graphs(["kite", "lamp"], ["on", "watching"], "extra"), st.randoms())
def test_reordering_and_unrelated_objects_change_no_answer(graph, question, extra, random):
    objects = [*graph.objects.items(), *extra.objects.items()]
    random.shuffle(objects)
    assert gist(SOLVER.solve(question, replace(graph, objects=dict(objects)))) == gist(SOLVER.solve(question, graph))


@given(graphs(), worded([form for form in FORMS if "more" not in form]))
def test_the_evidence_is_enough_and_is_needed(graph, question):
    solution = SOLVER.solve(question, graph)
    assume(solution.text not in ("no", "0", "unknown"))

    def having(keys, triples):
        objects = {
            key: replace(
                o, relations=tuple(r for r in o.relations if r.object in keys and (key, r.name, r.object) in triples)
            )
            for key, o in graph.objects.items()
            if key in keys
        }
        return SOLVER.solve(question, replace(graph, objects=objects))

    assert gist(having(solution.objects, solution.relations)) == gist(solution)
    assert having(set(graph.objects) - set(solution.objects), graph.triples).text != solution.text
    if solution.relations:
        assert having(graph.objects, set(graph.triples) - set(solution.relations)).text != solution.text


@given(st.lists(graphs(), min_size=1, max_size=5), questions)
def test_search_equals_solving_each_graph(scenes, question):
    solutions = dict(zip(map(str, range(5)), SOLVER.solve_many([question] * len(scenes), scenes)))
    hits = SOLVER.search(question, dict(zip(solutions, scenes)), top=None)
    expected = {
        key: (s.text, s.objects, s.relations) for key, s in solutions.items() if s.text not in ("no", "0", "unknown")
    }
    assert {key: (s.text, s.objects, s.relations) for key, s in hits} == expected


# The executor against a plain reading of each query, one object at a time.
TESTS = {"=": operator.eq, ">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}
nouns = st.sampled_from([(), *zip(NAMES), *((a, n) for a in ATTRIBUTES for n in NAMES)])
numbers = st.sampled_from([None, None, None, ALL, NONE]) | st.builds(
    Quantity, st.sampled_from(list(TESTS)), st.integers(0, 3)
)
relations = st.sampled_from([*zip(VERBS), ("left", "of"), ("larger", "than")])


def selections(conditions, quantities):
    return st.builds(Things, nouns, st.just(False), st.lists(conditions, max_size=2).map(tuple), quantities)


conditions = st.recursive(
    st.sampled_from(ATTRIBUTES).map(lambda word: Attribute((word,))),
    lambda inner: (
        st.builds(Relation, relations, selections(inner, numbers), st.booleans())
        | st.builds(Not, inner)
        | st.builds(Among, st.tuples(selections(inner, st.none())))
        | st.builds(Join, st.tuples(inner, inner), st.booleans())
    ),
    max_leaves=5,
)


def select(graph, things):
    *attributes, name = things.words or [None]
    return {
        key
        for key, o in graph.objects.items()
        if name in (None, o.name)
        and set(attributes) <= set(o.attributes)
        and all(meets(graph, key, c) for c in things.conditions)
    }


def enough(quantity, count, total):
    return count > 0 if quantity is None else TESTS[quantity.test](count, total if quantity.share else quantity.number)


def holds(graph, a, relation, b):
    first, second = graph.objects[a], graph.objects[b]
    if relation == "left":
        return first.x + first.w / 2 < second.x + second.w / 2
    return first.w * first.h > second.w * second.h if relation == "larger" else (a, relation, b) in graph.triples


def meets(graph, key, condition):
    match condition:
        case Attribute((word,)):
            return word in graph.objects[key].attributes
        case Not(inner):
            return not meets(graph, key, inner)
        case Among((things,)):
            return key in select(graph, things)
        case Join(parts, every):
            return (all if every else any)(meets(graph, key, part) for part in parts)
        case Relation((word, *_), other, inward):
            others = select(graph, other)
            count = sum(holds(graph, *((b, word, key) if inward else (key, word, b))) for b in others)
            return enough(other.quantity, count, len(others))


@settings(max_examples=120)
@given(st.lists(graphs(), min_size=1, max_size=3), selections(conditions, st.none()), conditions, numbers)
def test_the_executor_agrees_with_an_oracle(scenes, things, claim, quantity):
    grounding = Grounding(Collection({str(i): graph for i, graph in enumerate(scenes)}), SOLVER.meanings)
    subject = Things(things.words, False, things.conditions, quantity)
    count, verify = (
        execute(query, grounding, SOLVER.describer).result
        for query in (Query("count", (things,), (claim,)), Query("verify", (subject,), (claim,)))
    )
    for i, graph in enumerate(scenes):
        domain = select(graph, things)
        fitting = {key for key in domain if meets(graph, key, claim)}
        assert count.answers(i) == [str(len(fitting))]
        assert (
            set(grounding.collection.object_ids(i, count.evidence[0].chosen(grounding.collection.nodes(i)))) == fitting
        )
        assert verify.answers(i) == ["yes" if enough(quantity, len(fitting), len(domain)) else "no"]


def test_two_thousand_objects_are_as_exact_as_twenty():
    for size in (5, 500):
        objects = {}
        for i in range(size):
            objects[f"robot{i}"] = Object("robot", (), (Edge("lifting", f"crate{i}"),), 4 * i, 0, 2, 2)
            objects[f"crate{i}"] = Object("crate", (), (Edge("on", f"pallet{i}"),), 4 * i, 4, 2, 2)
            objects[f"pallet{i}"] = Object("pallet", (), (Edge("in", f"bay{i}"),), 4 * i, 8, 2, 2)
            objects[f"bay{i}"] = Object(f"bay {i}", (), (), 4 * i, 12, 2, 2)
        objects["robot3"] = replace(objects["robot3"], attributes=("green",))
        graph = SceneGraph(objects, 2000, 20)
        chain = SOLVER.solve("What color is the robot lifting the crate on the pallet in bay 3?", graph)
        assert (chain.text, chain.objects) == ("green", ("robot3", "crate3", "pallet3", "bay3"))
        assert SOLVER.solve("How many robots are lifting a crate?", graph).text == str(size)
        assert SOLVER.solve("How many crates are to the right of the green robot?", graph).text == str(size - 4)


WORDS = "is the a cup table dog red on left of not or and than more largest same color what how many where 's , 2 all"


@settings(max_examples=100)
@given(any_graph, st.lists(st.sampled_from(WORDS.split()), max_size=12).map(" ".join), st.text(max_size=8))
def test_any_words_on_any_graph_give_an_answer_or_a_reason(graph, words, text):
    solution = SOLVER.solve(f"{words} cup {text}", graph)
    assert (solution.text == "unknown") == (solution.reason is not None) == (solution.cause is not None)
    assert (
        solution.text and set(solution.objects) <= set(graph.objects) and set(solution.relations) <= set(graph.triples)
    )
