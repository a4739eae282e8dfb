"""What users see of exact answers, with the shipped reader."""

import subprocess
import sys

import pytest
import torch
from msgspec.structs import replace

from sgqa import InputError, SceneGraph
from sgqa.data.packed import pack
from sgqa.exact import Collection, Solver
from sgqa.graph import Object, Relation
from sgqa.text import Table

SOLVER = Solver()


def scene(*triples, boxes=None, **attributes):
    """Keywords give attributes, with "cup_1" for "cup#1"."""
    described = {key.replace("_", "#"): value.split(", ") for key, value in attributes.items()}
    graph = SceneGraph.from_triples([triple.split(" > ") for triple in triples], described)
    if boxes:
        objects = {key: replace(o, **dict(zip("xywh", boxes[key]))) for key, o in graph.objects.items()}
        graph = SceneGraph(objects, 1000, 1000)
    return graph


LAB = scene(
    "chemist > holds > flask#1",
    "chemist > wears > lab coat",
    "chemist > manages > intern",
    "intern > sitting on > stool",
    "flask#2 > on > bench",
    "flask#3 > on > bench",
    "centrifuge > on > bench",
    "rotor > is part of > centrifuge",
    "tube 12 > in > centrifuge",
    "stool > next to > bench",
    "notebook > owned by > intern",
    "cat > under > bench",
    flask_1="blue, glass",
    flask_2="green, glass, cracked",
    flask_3="green, plastic",
    bench="white, steel",
    stool="white, wooden",
    centrifuge="closed",
    notebook="red",
    cat="black",
)
BOXES = {"bird": (500, 100, 30, 30), "fence": (100, 130, 800, 200)}
BOXES |= {"dog#1": (100, 600, 300, 200), "dog#2": (700, 700, 90, 80)}
YARD = scene("bird > on > fence", boxes=BOXES, dog_1="brown", dog_2="white")


@pytest.mark.parametrize(
    ("graph", "question", "answer", "objects"),
    [
        (LAB, "What is the chemist holding?", "flask", "flask#1"),
        (LAB, "Is the intern holding a flask?", "no", ""),
        (LAB, "Is the bench on the centrifuge?", "no", ""),
        (LAB, "What color is the flask held by the person who manages the intern?", "blue", "flask#1,chemist,intern"),
        (LAB, "What is the flask on the bench that isn't cracked made of?", "plastic", "flask#3"),
        (LAB, "Is there a person?", "yes", "chemist,intern"),
        (LAB, "Are there any vehicles?", "no", ""),
        (LAB, "Is anyone wearing a coat?", "yes", "chemist,lab coat"),
        (LAB, "Is the bench metal?", "yes", "bench"),
        (LAB, "How many green flasks are on the bench?", "2", "flask#2,flask#3"),
        (LAB, "Count the microscopes.", "0", ""),
        (LAB, "How many people are in this lab?", "2", "chemist,intern"),
        (LAB, "Are the stool and the bench the same color?", "yes", "stool,bench"),
        (LAB, "Is the stool made of the same material as the bench?", "no", ""),
        (LAB, "Are there more flasks than cats?", "yes", "flask#1,cat"),
        (LAB, "List everything on the bench.", "flask, centrifuge", "flask#2,flask#3,centrifuge"),
        (LAB, "What is on the bench except the flasks?", "centrifuge", "centrifuge"),
        (LAB, "Where is tube 12?", "centrifuge", "centrifuge"),
        (LAB, "Whose notebook is this?", "intern", "intern"),
        (LAB, "Who does the intern report to?", "chemist", "chemist"),
        (LAB, "Who is the intern's manager?", "chemist", "chemist"),
        (LAB, "What does the centrifuge contain?", "tube 12", "tube 12"),
        (LAB, "Does the centrifuge have a rotor?", "yes", "rotor"),
        (LAB, "Is the bench beside the stool?", "yes", "bench,stool"),
        (LAB, "What color is the chemist's flask?", "blue", "flask#1"),
        (LAB, "Are all the flasks green?", "no", ""),
        (LAB, "Are all the flasks on the bench green?", "yes", "flask#2,flask#3"),
        (LAB, "Is there either a dog or a cat?", "yes", "cat"),
        (LAB, "Is there both a dog and a cat?", "no", ""),
        (LAB, "Are there at least three flasks?", "yes", "flask#1,flask#2,flask#3"),
        (LAB, "What is the most common color of the flasks?", "green", "flask#2,flask#3"),
        (LAB, "Is the centrifuge open or closed?", "closed", "centrifuge"),
        (LAB, "How is the cat related to the bench?", "under", "cat,bench"),
        (LAB, "hi, sorry, waht colour is the notebok", "red", "notebook"),
        (LAB, "The cat, where is it?", "bench", "bench"),
        (YARD, "Which side is the brown dog on?", "left", "dog#1"),
        (YARD, "What color is the smaller dog?", "white", "dog#2"),
        (YARD, "What color is the dog on the right?", "white", "dog#2"),
        (YARD, "How many dogs are to the left of the bird?", "1", "dog#1"),
        (YARD, "Is the bird above the white dog?", "yes", "bird,dog#2"),
        (YARD, "Which is wider, the bird or the fence?", "fence", "fence"),
        (YARD, "Which animal is closest to the white dog?", "dog", "dog#1"),
    ],
    ids=lambda value: value if isinstance(value, str) and " " in value else "",
)
def test_answers_and_evidence(graph, question, answer, objects):
    solution = SOLVER.solve(question, graph)
    assert solution.text == answer, solution
    assert set(filter(None, objects.split(","))) <= set(solution.objects) <= set(graph.objects)
    assert set(solution.relations) <= set(graph.triples)
    assert solution.reading and solution.reason is None and solution.cause is None and 0 < solution.probability <= 1


@pytest.mark.parametrize(
    ("question", "cause", "named"),
    [
        ("What color is the dog?", "absent", "the dog"),
        ("Is the red flask cracked?", "absent", "the red flask"),
        ("What color is the centrifuge?", "unrecorded", "the color of the centrifuge"),
        ("Is the centrifuge gray?", "unrecorded", "gray"),
        ("What is the intern holding?", "unrecorded", "the intern is holding"),
        ("Is the cat on the left?", "unrecorded", "boxes"),
        ("Why is the flask cracked?", "not understood", "why"),
        ("What was on the bench yesterday?", "not understood", "yesterday"),
    ],
)
def test_unknown_says_why(question, cause, named):
    solution = SOLVER.solve(question, LAB)
    assert (solution.text, solution.cause, solution.objects) == ("unknown", cause, ())
    assert named in solution.reason


def test_evidence_holds_nothing_that_the_answer_does_not_rest_on():
    solution = SOLVER.solve("What color is the flask that the chemist holds?", LAB)
    assert solution.objects == ("flask#1", "chemist")
    assert solution.relations == (("chemist", "holds", "flask#1"),)
    assert solution.reading == "the color of the flask that the chemist holds"
    several = SOLVER.solve("What color is the flask?", LAB)
    assert several.ambiguous and several.answers == ("blue", "green") and len(several.objects) == 3


def test_a_users_lexicon_adds_to_the_shipped_one(tmp_path):
    graph = scene("zorb > glims > dog", zorb="thrummy")
    (tmp_path / "l.yaml").write_text(
        "includes: {fitting: [zorb]}\nattributes: {tone: {values: [thrummy, mute]}}\nrelations: {symmetric: [glimming]}"
    )
    questions = [
        "How many fittings are there?",
        "What tone is the zorb?",
        "Does the dog glim the zorb?",
        "Any animals?",
    ]
    for solver, answers in (
        (SOLVER, ["0", "unknown", "no", "yes"]),
        (Solver(lexicon=tmp_path / "l.yaml"), ["1", "thrummy", "yes", "yes"]),
    ):
        assert [solution.text for solution in solver.solve_many(questions, [graph] * 4)] == answers


def detected(dog, on):
    edge = Relation("on", "1", on)
    objects = [
        Object("dog", ("brown", "black"), (edge,), score=dog, attribute_scores=(0.2, 0.7)),
        Object("sofa", score=1),
    ]
    return SceneGraph({str(i): o for i, o in enumerate(objects)})


def test_confidences_rank_graphs_and_answers():
    graphs = {"doubtful edge": detected(0.9, 0.3), "none": LAB, "sure": detected(0.8, 0.9), "dim": detected(0.5, 0.9)}
    hits = SOLVER.search("Is there a dog on a couch?", graphs)
    assert [hit.id for hit in hits] == ["sure", "dim", "doubtful edge"]
    assert [hit.solution.probability for hit in hits] == pytest.approx([0.8, 0.5, 0.3], abs=0.03)
    assert SOLVER.solve("What color is the dog?", graphs["sure"]).text == "black"


def test_search_of_packed_graphs_ranks_by_count():
    graphs = {"lab": LAB, "empty": SceneGraph({}), "yard": YARD}
    packed = pack(list(graphs.values()), Table())[0]
    hits = SOLVER.search("How many animals are there?", Collection(packed, list(graphs)))
    assert [(hit.id, hit.solution.text) for hit in hits] == [("yard", "3"), ("lab", "1")]
    named = Collection(packed, list(graphs), lambda key: list(graphs[key].objects))
    (hit,) = SOLVER.search("How many animals are there?", named, top=1)
    assert hit.solution.objects == ("bird", "dog#1", "dog#2")
    assert not SOLVER.search("Is there a cat in the kitchen?", named)


def test_bad_input_is_refused_in_one_line(tmp_path):
    (tmp_path / "cut.pt").write_bytes(b"PK")
    torch.save({"sgqa reader": 99}, tmp_path / "new.pt")
    (tmp_path / "l.yaml").write_text("includes: [a, b]")
    for named, attempt in {
        "0 words": lambda: SOLVER.solve(" ? ", LAB),
        "300 words": lambda: SOLVER.solve("cat " * 300, LAB),
        "text": lambda: SOLVER.solve(None, LAB),
        "SceneGraph": lambda: SOLVER.solve("Any cats?", {"objects": {}}),
        "a graph for each": lambda: SOLVER.solve_many(["Any cats?"], []),
        "at least one": lambda: SOLVER.search("Any cats?", {"1": LAB}, top=0),
        "not understood": lambda: SOLVER.search("Why is the cat black?", {"1": LAB}),
        "one for each": lambda: Collection(pack([LAB], Table())[0]),
        "no such reader": lambda: Solver(tmp_path / "absent.pt"),
        "not a whole reader": lambda: Solver(tmp_path / "cut.pt"),
        "format 99": lambda: Solver(tmp_path / "new.pt"),
        "includes": lambda: Solver(lexicon=tmp_path / "l.yaml"),
        "absent.yaml": lambda: Solver(lexicon=tmp_path / "absent.yaml"),
    }.items():
        with pytest.raises(InputError, match=named) as refused:
            attempt()
        assert "\n" not in str(refused.value)


def test_solving_imports_no_training_library():
    code = """
import sys
from sgqa.exact import Solver
from sgqa.graph import SceneGraph
assert Solver().solve("Where is the cup?", SceneGraph.from_triples([("cup", "on", "desk")])).text == "desk"
assert not {"transformers", "pytorch_lightning", "torch_geometric"} & set(sys.modules)
"""
    subprocess.run([sys.executable, "-c", code], check=True)
