import json

import pytest
import torch
from PIL import Image

import sgqa as library
from sgqa import InputError, SceneGraph, draw_graphs, read_graphs
from sgqa.data.transforms import Corrupt
from sgqa.models.checkpoints import read_checkpoint
from tests.conftest import refusal, sgqa


@pytest.fixture(scope="module")
def answerer(trained):
    return library.load(trained[0] / "best.ckpt")


def test_answers_equal_those_of_validation(trained, answerer):
    run, root = trained
    records, graphs = (
        json.loads((root / name).read_text()) for name in ("val_balanced_questions.json", "val_sceneGraphs.json")
    )
    answers = answerer.answer_many(
        [q["question"] for q in records.values()], [graphs[q["imageId"]] for q in records.values()]
    )
    assert [a.text for a in answers] == [
        row["prediction"] for row in json.loads((run / "predictions.json").read_text())
    ]


def test_a_label_never_seen_in_training_can_be_the_answer(answerer):
    attributes = {"Wug": ["red", "wood", "small"], "table": ["blue", "metal", "large"]}
    graph = SceneGraph.from_triples([("Wug", "above", "table"), ("table", "below", "Wug")], attributes)
    answer = answerer.answer("What is above the table?", graph)
    assert (answer.text, answer.unknown_words) == ("wug", ["wug"])
    assert answer.probability >= answer.runners_up[0][1]
    assert [sum(weight for _, weight in step.words) for step in answer.steps] == pytest.approx([1, 1, 1])
    assert answer.steps[-1].objects["Wug"] > 0.5


def test_ask_prints_json_and_draws_over_the_photo(trained, tmp_path, capsys):
    run, root = trained
    Image.new("RGB", (48, 38), "lime").save(tmp_path / "photo.jpg")
    graph = ["--graph", root / "val_sceneGraphs.json", "--image-id", "synthetic-val-0"]
    capsys.readouterr()
    sgqa(
        "ask",
        run / "best.ckpt",
        "Is there a $\\dog$?",
        *graph,
        "--json",
        "--draw",
        tmp_path / "e.png",
        "--image",
        tmp_path / "photo.jpg",
    )
    assert json.loads(capsys.readouterr().out)["answer"] in ("yes", "no")
    with Image.open(tmp_path / "e.png") as picture:
        _, (red, green, *_) = max(color for color in picture.getcolors(10**6) if color[1][:3] != (255, 255, 255))
    assert green > 200 > red


def test_a_label_that_would_hide_a_surer_one_is_left_out_and_counted():
    places = {"mug": (10, 0.4), "cup": (12, 0.9), "dog": (200, 0.1)}
    objects = {k: {"name": k, "x": x, "y": 9, "w": 20, "h": 20, "score": score} for k, (x, score) in places.items()}
    (axes,) = draw_graphs({"": SceneGraph.from_gqa({"width": 300, "height": 200, "objects": objects})}).axes
    assert {text.get_text() for text in axes.texts} == {"cup", "dog"}
    assert axes.get_xlabel().startswith("2 of 3 objects")


def test_graphs_are_drawn_side_by_side(world):
    true = read_graphs(world / "val_sceneGraphs.json")["synthetic-val-0"]
    graphs = {
        "true": true,
        "corrupted": Corrupt(1)(true),
        "typed": SceneGraph.from_triples([("a", "on", "b")]),
        "empty": SceneGraph({}),
    }
    figure = draw_graphs(graphs)
    assert [axes.get_title() for axes in figure.axes] == list(graphs)
    assert {text.get_text() for text in figure.axes[2].texts} >= {"a", "on", "b"}
    assert figure._repr_png_().startswith(b"\x89PNG")


def test_bad_input_gets_one_line(trained, tmp_path, answerer):
    checkpoint, graph = trained[0] / "best.ckpt", tmp_path / "graph.json"
    for content, cause in (
        ('{"objects": {"1": {"na', "cut short"),
        ('{"objects": {"1": {"name": 5}}}', "Expected `str`"),
        ("[[1]]", "triple"),
    ):
        graph.write_text(content)
        message = refusal("ask", checkpoint, "What?", "--graph", graph)
        assert cause in message and "graph.json" in message
    graph.write_text('[["cup", "on", "table"]]')
    assert "empty" in refusal("ask", checkpoint, " ? ", "--graph", graph)
    torch.save({"state_dict": {}}, tmp_path / "foreign.ckpt")
    (tmp_path / "cut.ckpt").write_bytes(checkpoint.read_bytes()[:5000])
    for name in ("foreign.ckpt", "cut.ckpt", "graph.json"):
        assert "not a whole sgqa checkpoint" in refusal("ask", tmp_path / name, "What?", "--graph", graph)
        assert "not a whole sgqa checkpoint" in refusal("validate", "--ckpt_path", tmp_path / name)
    torch.save(read_checkpoint(checkpoint) | {"sgqa": {"format": 99}}, tmp_path / "new.ckpt")
    assert "upgrade" in refusal("ask", tmp_path / "new.ckpt", "What?", "--graph", graph)
    assert "sgqa download gqa" in refusal("fit", "--config", "sgmac.yaml", "--data.root", tmp_path)
    assert "width" in refusal("fit", "--config", "sgmac.yaml", "--model.width", "wide")
    with pytest.raises(InputError, match="one graph each"):
        answerer.answer_many(["What?"], [])
