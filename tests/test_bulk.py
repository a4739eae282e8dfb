import csv
import json
import subprocess
import sys
from types import SimpleNamespace

import pytest
from PIL import Image

from sgqa import Answer, SceneGraph
from tests.conftest import refusal, sgqa
from tests.test_inputs import INPUTS


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "g.csv").write_text("image,subject,predicate,object\n01,cup,on,table\n02,dog,under,table\n")
    rows = [
        "Image;Question;Answer;source;Δ",
        "02.jpg;What is under the table?;Dog;=me;-5",
        "01;What color is the dog?;red",
    ]
    (tmp_path / "q.csv").write_text("\n".join(rows), "utf-8")


def table(name, separator=","):
    with open(name, encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        return list(csv.DictReader(file, delimiter=separator))


def test_rows_come_back_with_answers_that_can_be_scored(tmp_path, capsys):
    for name in ("a.csv", "a.tsv", "a.json", "a.jsonl"):
        sgqa("ask", "--questions", "q.csv", "--graph", "g.csv", "--output", name)
        assert "2/2" in capsys.readouterr().err
        sgqa("score", "--questions", "q.csv", "--predictions", name, "--json")
        assert json.loads(capsys.readouterr().out)["accuracy"] == 50
    first, second = table("a.csv")
    own = {"question_id": "q-1", "Image": "02.jpg", "Question": "What is under the table?", "Answer": "Dog"}
    assert list(first.items())[:7] == [*own.items(), ("source", "'=me"), ("Δ", "-5"), ("predicted_answer", "dog")]
    assert (first["predicted_source"], first["objects"]) == ("exact", "dog; table") and float(
        first["probability"]
    ) > 0.5
    assert second["predicted_answer"] == "unknown" and "dog" in second["reason"]
    assert table("a.tsv", "\t") == [first, second]
    row = json.loads((tmp_path / "a.json").read_bytes())[0]
    assert (row["source"], row["objects"]) == ("=me", ["dog", "table"])


def test_the_newest_answers_are_the_ones_scored(tmp_path, capsys):
    (tmp_path / "q.csv").write_text(
        "image,question,answer,prediction,predicted_answer\n01,What is on the table?,cup,a,b"
    )
    sgqa("ask", "--questions", "q.csv", "--graph", "g.csv", "--output", "a.csv")
    capsys.readouterr()
    sgqa("score", "--questions", "q.csv", "--predictions", "a.csv", "--json")
    assert json.loads(capsys.readouterr().out)["accuracy"] == 100


def test_clevr_straight_from_its_files_without_lightning_or_pandas():
    args = ["ask", "--questions", INPUTS / "clevr_questions.json", "--graph", INPUTS / "clevr_scenes.json"]
    code = "import sys, sgqa.cli; sgqa.cli.main(); assert not {'pytorch_lightning', 'pandas'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code, *args, "--output", "a.csv"], check=True)
    rows = table("a.csv")
    assert rows[2]["predicted_answer"] == "yes" and json.loads(rows[0]["program"])[0]["type"] == "scene"


def test_each_photo_is_asked_about_in_turn(tmp_path, monkeypatch):
    def answer_many(questions, graphs, features, guess, image):
        seen.extend([image.name] * len(questions))
        return [Answer(image.stem, 1, "guessed", question, SceneGraph({})) for question in questions]

    seen = []
    monkeypatch.setattr("sgqa.answerer.load", lambda *_, **__: SimpleNamespace(answer_many=answer_many))
    (tmp_path / "photos").mkdir()
    for name in ("a.png", "COCO_val2014_000000000303.jpg"):
        Image.new("RGB", (8, 8)).save(tmp_path / "photos" / name)
    (tmp_path / "q.json").write_text(json.dumps([{"image": key, "question": "What?"} for key in ("a.png", 303, "a")]))
    sgqa("ask", "--questions", "q.json", "--image", "photos", "--output", "a.csv")
    assert [row["answer"] for row in table("a.csv")] == ["a", "COCO_val2014_000000000303", "a"]
    assert seen[:2] == ["a.png", "a.png"]


def test_predict_writes_what_the_suffix_names(trained, tmp_path):
    run, root = trained
    predict = ["predict", "--ckpt_path", run / "best.ckpt", "--data.root", root, "--data.predict_questions", "val"]
    sgqa(*predict, "--output", "p.csv")
    rows = table("p.csv")
    assert [row["questionId"] for row in rows] == list(json.loads((root / "val_balanced_questions.json").read_text()))
    assert all(row["prediction"] for row in rows)
    assert "end it with" in refusal(*predict, "--output", "p.xlsx")


def test_faults_are_named_before_any_answer(tmp_path):
    ask = ["ask", "--questions", "q.csv", "--graph", "g.csv", "--output"]
    assert "end it with .csv" in refusal(*ask, "a.xlsx")
    assert "would be lost" in refusal(*ask, "q.csv")
    assert "together" in refusal(*ask[:-1])
    for text, cause in [("image,question\n01,What?\n3,What?", "line 3: image '3'"), ("question\nWhat?", "--image-id")]:
        (tmp_path / "q.csv").write_text(text)
        assert cause in refusal(*ask, "a.csv")
    assert not (tmp_path / "a.csv").exists()
