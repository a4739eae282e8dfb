"""The model in the package, through the interfaces that users call."""

import json
import subprocess
import sys
from random import Random

import pandas as pd
import pytest
from hypothesis import given
from matplotlib.backends.backend_agg import FigureCanvasAgg

import sgqa as library
from sgqa import GraphCollection, InputError, SceneGraph
from sgqa.demo.scenes import make_scene
from sgqa.files import SHIPPED_MODEL
from sgqa.formats.graphs import write_records
from tests.conftest import refusal, sgqa
from tests.strategies import any_graph, questions

STREET = SceneGraph.from_triples(
    [("man", "wearing", "helmet"), ("man", "riding", "bike"), ("woman", "holding", "cup#1"), ("cup#2", "on", "bench")],
    {"helmet": ["red"], "cup#1": ["white"], "cup#2": ["blue"]},
)


@pytest.fixture(scope="module")
def model():
    return library.load()


@pytest.mark.parametrize(
    ("question", "text", "objects"),
    [
        ("Is there a person?", "yes", {"man", "woman"}),
        ("Is the woman wearing the helmet?", "no", set()),
        ("How many cups are there?", "2", {"cup#1", "cup#2"}),
        ("What color is the cup on the bench?", "blue", {"cup#2", "bench"}),
    ],
)
def test_an_answer_is_exact_and_says_what_it_rests_on(model, question, text, objects):
    answer = model.answer(question, STREET)
    assert (answer.text, answer.source, answer.reason) == (text, "exact", None) and answer.reading
    assert set(answer.objects) >= objects and set(answer.relations) <= set(STREET.triples)
    assert model.answer(question, STREET, guess=True) == answer
    assert json.loads(json.dumps(answer.to_dict())) == answer.to_dict()


@pytest.mark.parametrize("question", ["What color is the dog?", "What color is the bike?", "Why is the man happy?"])
def test_it_guesses_only_when_asked_to_and_says_so(model, question):
    plain, guessed = (model.answer(question, STREET, guess=guess) for guess in (False, True))
    assert (plain.text, plain.objects) == ("unknown", []) and plain.reason
    assert guessed.text != "unknown" and guessed.source == "guessed" and "guessed" in guessed.headline


@given(questions, any_graph)
def test_any_question_on_any_graph_gets_an_answer_whose_evidence_is_in_the_graph(model, question, graph):
    for answer in (model.answer(question, graph), model.answer(question, graph, guess=True)):
        assert set(answer.objects) <= set(graph.objects) and set(answer.relations) <= set(graph.triples)
        assert 0 <= answer.probability <= 1 + 1e-6
    assert answer.reason is None


def test_a_detectors_graph_is_guessed_from(model):
    graph = {"objects": {"1": {"name": "cup", "attributes": ["red"], "score": 0.9, "attribute_scores": [0.8]}}}
    answer = model.answer("What color is the cup?", graph)
    assert (answer.text, answer.source, answer.objects) == ("red", "guessed", ["1"])


def test_ask_needs_no_checkpoint_and_no_lightning(tmp_path):
    (tmp_path / "g.json").write_text('[["cup", "on", "table"]]')
    code = "import sys, sgqa.cli; sgqa.cli.main(['ask', '--graph', 'g.json', 'What is on the table?', '--json'])\n"
    code += "sys.exit(bool({'pytorch_lightning', 'transformers', 'torch_geometric'} & set(sys.modules)))"
    done = subprocess.run([sys.executable, "-c", code], cwd=tmp_path, check=True, capture_output=True)
    assert json.loads(done.stdout).items() >= {"answer": "cup", "relations": [["cup", "on", "table"]]}.items()
    assert "--graph" in refusal("ask", "What?")
    assert "missing" in refusal("ask", SHIPPED_MODEL, "--graph", tmp_path / "g.json")


def test_a_search_ranks_the_graphs_that_answer(model, trained, tmp_path, capsys):
    scenes = {str(i): make_scene(Random(i)) for i in range(40)}
    dogs = {key: [k for k, o in graph.objects.items() if o.name == "dog"] for key, graph in scenes.items()}
    hits = model.search("How many dogs are there?", GraphCollection(scenes))
    assert {hit.image_id: sorted(hit.objects) for hit in hits} == {k: sorted(v) for k, v in dogs.items() if v}
    assert [int(hit.text) for hit in hits] == sorted(filter(None, map(len, dogs.values())), reverse=True)
    guessed = library.load(trained[0] / "best.ckpt").search("Is there a dog?", list(scenes.values()), top=5)
    assert [bool(dogs[str(hit.image_id)]) for hit in guessed] == [True] * 5
    write_records(tmp_path / "g.json", scenes.items())
    sgqa("search", "How many dogs are there?", tmp_path / "g.json", "--top", 2, "--json")
    assert json.loads(capsys.readouterr().out) == {"matches": len(hits), "answers": [h.to_dict() for h in hits[:2]]}
    sgqa("search", "Is there a dog?", tmp_path / "g.json")
    assert f"{len(hits)} of 40 graphs; these are the first 10" in capsys.readouterr().out
    with pytest.raises(InputError, match="many graphs"):
        model.search("Is there a dog?", STREET)


def test_the_picture_is_one_panel_with_no_label_over_its_objects(model):
    boxed = model.answer("How many things are red?", make_scene(Random(3)))
    figure = boxed.draw()
    FigureCanvasAgg(figure).draw()
    (axes,) = figure.axes
    assert sum(patch.get_linewidth() > 2 for patch in axes.patches) == len(boxed.objects) > 0
    assert not any(text.get_text() for text in axes.texts)
    assert not axes.get_legend().get_window_extent().overlaps(axes.get_window_extent())
    figure = model.answer("What color is the helmet of the man that is riding the bike?", STREET).draw()
    FigureCanvasAgg(figure).draw()
    labels = {text.get_text(): text.get_window_extent() for text in figure.axes[0].texts if text.get_text()}
    assert set(labels) == {"helmet (red)", "wearing", "man", "riding", "bike"}
    assert all(box.count_overlaps(list(labels.values())) == 1 for box in labels.values())


def test_fine_tuning_teaches_guesses_and_keeps_exact_answers(model, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_records("graphs.json", ((str(i), make_scene(Random(i))) for i in range(40)))
    asked = {"question": ["Whodunit?", "Is there a unicorn?"] * 20, "answer": ["the butler", "no"] * 20}
    rows = pd.DataFrame({"image_id": range(40), **asked})
    rows[:32].to_csv("train.csv"), rows[32:].to_csv("val.csv")
    data = ["--data.train_graphs", "graphs.json", "--data.val_questions", "val.csv"]
    sgqa("validate", "--ckpt_path", "shipped", *data)
    before = json.loads((tmp_path / "runs/shipped/validate/version_0/predictions.json").read_text())
    assert [row["source"] for row in before[:2]] == ["guessed", "exact"] and before[0]["prediction"] != "the butler"
    assert before[0]["prediction"] == model.answer("Whodunit?", make_scene(Random(32)), guess=True).text
    sgqa("fit", "--config", "fine_tune.yaml", "--data.train_questions", "train.csv", *data)
    sgqa("shrink", "runs/fine_tune/best.ckpt", "--output", "small.ckpt")
    tuned = library.load("small.ckpt")
    assert tuned.answer("Whodunit?", STREET, guess=True).text == "the butler"
    assert tuned.answer("How many cups are there?", STREET) == model.answer("How many cups are there?", STREET)
    assert set(tuned.model.provenance.learned) > set(model.model.provenance.learned)
    assert "--warm_start.checkpoint" in refusal("fit", "--ckpt_path", "small.ckpt", *data)


def test_all_that_ships_is_under_30_megabytes():
    files = [
        path for path in SHIPPED_MODEL.parents[1].rglob("*") if path.is_file() and path.suffix not in (".py", ".pyc")
    ]
    assert SHIPPED_MODEL in files and sum(path.stat().st_size for path in files) < 30e6


def test_a_guess_keeps_a_list_unless_one_plural_label_may_be_the_answer(model):
    def vehicles(*names):
        graph = SceneGraph.from_triples([(name, "on", "road") for name in names])
        return model.answer("Which vehicles are on the road?", graph, guess=True)

    assert (vehicles("car", "bus").text, vehicles("cars", "bus").source) == ("car, bus", "guessed")
