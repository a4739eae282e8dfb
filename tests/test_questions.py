import json
import re
from collections import Counter
from random import Random

import pytest
from hypothesis import given

from sgqa import SceneGraph
from sgqa.demo.scenes import ATTRIBUTES, NAMES, make_scene
from sgqa.exact import Solver
from sgqa.formats.graphs import write_records
from sgqa.questions.generate import generate_questions
from sgqa.questions.reasoning import Reasoner
from sgqa.text import tokenize
from tests.conftest import refusal, sgqa
from tests.strategies import any_graph

SCENES = {str(i): make_scene(Random(i)) for i in range(400)}
QUESTIONS = [record for _, record in generate_questions(SCENES.items(), 30)]
NAME, VALUE = f"({'|'.join(NAMES)})", f"({'|'.join(value for values in ATTRIBUTES for value in values)})"
RELATION = "(above|below|near|to the left of|to the right of)"


def the(scene, name, value=None):
    """The id of the one object that a phrase can mean. Unpacking fails if it is ambiguous."""
    (key,) = (k for k, o in scene.objects.items() if o.name == name and (value is None or value in o.attributes))
    return key


def subject(scene, relation, value, name):
    (answer,) = {scene.objects[a].name for a, r, b in scene.triples if (r, b) == (relation, the(scene, name, value))}
    return answer


def exists(scene, value, name):
    return any(o.name == name and (value is None or value in o.attributes) for o in scene.objects.values())


# The text of a question, read back and answered without the generator's code.
def colour(scene, name, relation, other):
    related = (o for key, o in scene.objects.items() if (key, relation, the(scene, other)) in scene.triples)
    return " or ".join(o.attributes[0] for o in related if o.name == name)


ORACLES = {
    f"What color is the (?:{VALUE} )?{NAME}": lambda s, v, n: s.objects[the(s, n, v)].attributes[0],
    f"What is {RELATION} the (?:{VALUE} )?{NAME}": subject,
    f"Is the {NAME} {VALUE}": lambda s, n, v: v in s.objects[the(s, n)].attributes,
    f"Is there an? (?:{VALUE} )?{NAME}": exists,
    f"Is there an? {NAME} that is not {VALUE}": lambda s, n, v: any(
        o.name == n and v not in o.attributes for o in s.objects.values()
    ),
    f"Is there an? (?:{VALUE} )?{NAME} or an? (?:{VALUE} )?{NAME}": lambda s, *a: (
        exists(s, *a[:2]) or exists(s, *a[2:])
    ),
    f"Is there an? (?:{VALUE} )?{NAME} and an? (?:{VALUE} )?{NAME}": lambda s, *a: (
        exists(s, *a[:2]) and exists(s, *a[2:])
    ),
    f"Is the {NAME} {RELATION} the {NAME}": lambda s, a, r, b: (the(s, a), r, the(s, b)) in s.triples,
    f"On which side is the (?:{VALUE} )?{NAME}": lambda s, v, n: "left" if s.objects[the(s, n, v)].x < 200 else "right",
    f"(?:What color is|Which color is|What is the color of) the {NAME} (?:that is )?{RELATION} the {NAME}": colour,
}


@pytest.mark.parametrize("pattern", ORACLES, ids=range(len(ORACLES)))
def test_answers_are_right_and_references_unique(pattern):
    matches = [(q, match) for q in QUESTIONS if (match := re.fullmatch(pattern + r"\?", q["question"]))]
    assert matches
    for q, match in matches:
        answer = ORACLES[pattern](SCENES[q["imageId"]], *match.groups())
        assert q["answer"] == {True: "yes", False: "no"}.get(answer, answer), q["question"]


def test_answers_are_balanced_and_all_types_occur():
    for template in ("exists", "exists_two", "verify_relation", "verify_attribute", "same"):
        answers = Counter(q["answer"] for q in QUESTIONS if q["types"]["detailed"] == template)
        assert abs(answers["yes"] - answers["no"]) < 0.1 * answers.total()
    beach = SceneGraph.from_triples([("man", "on", "beach")])
    types = [q["types"] for q in QUESTIONS] + [q["types"] for _, q in generate_questions([("1", beach)], 100)]
    assert {t["semantic"] for t in types} == {"rel", "attr", "obj", "cat", "global"}
    assert {t["structural"] for t in types} == {"query", "verify", "choose", "logical", "compare"}
    assert all(6 <= len(scene.objects) <= 20 for scene in SCENES.values())


def test_nothing_is_asked_of_objects_that_cannot_be_told_apart():
    twins = SceneGraph.from_triples([("cup#1", "on", "table"), ("cup#2", "on", "table")])
    assert not [q for _, q in generate_questions([("1", twins)], 300) if re.search(r"the cup\b", q["question"])]


@given(any_graph)
def test_any_graph_gives_distinct_whole_questions(graph):
    texts = [q["question"] for _, q in generate_questions([("1", graph)], 10)]
    assert len(set(texts)) == len(texts) <= 10
    assert all(tokenize(text) and not re.search(r"[\[\]{}|]|None", text) for text in texts)


def test_the_command_with_a_users_lexicon(tmp_path):
    graph = SceneGraph.from_triples([("valve", "on", "pipe")], {"valve": ["off"]})
    write_records(tmp_path / "g.json", [("1", graph)])
    (tmp_path / "l.yaml").write_text(
        "categories: {fitting: {members: [valve]}}\nattributes: {setting: {values: [on, off]}}"
    )
    args = [
        "questions",
        tmp_path / "g.json",
        "--output",
        tmp_path / "q.json",
        "--lexicon",
        tmp_path / "l.yaml",
        "--per-graph",
        60,
    ]
    sgqa(*args)
    pairs = [(q["question"], q["answer"]) for q in json.loads((tmp_path / "q.json").read_text()).values()]
    assert any("fitting" in q and a == "valve" for q, a in pairs) and any(
        "setting" in q and a == "off" for q, a in pairs
    )
    (tmp_path / "l.yaml").write_text("categorys: {}")
    assert "categorys" in refusal(*args)


def test_the_solver_agrees_on_counts_lists_near_misses_chains_and_superlatives():
    forms = [name for name, method in vars(Reasoner).items() if callable(method) and name[0] != "_"]
    solver = Solver()
    for form in forms:
        asked = [q for q in QUESTIONS if q["types"]["detailed"] == form][:40]
        solutions = solver.solve_many([q["question"] for q in asked], [SCENES[q["imageId"]] for q in asked])
        # The solver also finds "above" in boxes, and leaves the most tangled of these sentences unanswered.
        judged = [(q, s) for q, s in zip(asked, solutions) if not s.cause]
        judged = [(q, s) for q, s in judged if q["answer"] != "no" or not re.search("above|below", q["question"])]
        same = [set(s.text.split(", ")) == set(q["answer"].split(", ")) for q, s in judged]
        assert same and sum(same) >= 0.9 * len(same), form
    assert 0.05 < sum(q["types"]["detailed"] in forms for q in QUESTIONS) / len(QUESTIONS) < 0.25
    assert all(q["answer"] != "unknown" for q in QUESTIONS)
