"""Invalid input gets one error that names its location: never a traceback, HTTP 500 or lost answers."""

import csv
import json
from pathlib import Path
from types import SimpleNamespace

import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from hypothesis import strategies as st

from sgqa import Answer, InputError, SceneGraph, load, read_graphs
from sgqa.app.api import build_api
from sgqa.app.desk import Desk
from sgqa.formats.predictions import read_predictions
from sgqa.formats.questions import each_asked
from tests.conftest import refusal

BULK_COMMAND = ["ask", "--graph", "graph.csv", "--output", "answers.csv", "--questions"]
# Each has %s for a JSON value. The padding keeps that value beyond the part of a file that identifies its format.
PADDING = json.dumps([[]] * 500)
FILE_TEMPLATES = {
    "gqa.json": (read_graphs, '{"1": {"objects": {"1": {"name": "cup", "_note": PADDING, "attributes": %s}}}}'),
    "nodes.json": (read_graphs, '{"nodes": [{"name": "cup", "_note": PADDING, "attributes": %s}]}'),
    "graphs.jsonl": (read_graphs, '{"nodes": ["cup"], "_note": PADDING}\n{"nodes": [{"name": "a", "attributes": %s}]}'),
    "frames.json": (read_graphs, '{"frames": [{"nodes": [{"name": "cup", "_note": PADDING, "attributes": %s}]}]}'),
    "questions.jsonl": (lambda path: list(each_asked(path)), '{"question": "What?", "a": PADDING, "note": %s}'),
    "questions.json": (lambda path: list(each_asked(path)), '[{"question": "What?", "a": PADDING, "note": %s}]'),
    "predictions.jsonl": (read_predictions, '{"id": "1", "prediction": "a", "a": PADDING, "note": %s}'),
}
INVALID_VALUES = {
    "high surrogate": (r'"red\ud83d"', "lone surrogate"),
    "low surrogate": (r'"\uDE00red"', "lone surrogate"),
    "990 levels": ("[" * 990 + "]" * 990, "nested over 100 levels"),
    "101 levels": ('{"a":' * 101 + "1" + "}" * 101, "nested over 100 levels"),
}
for_each_invalid_value = pytest.mark.parametrize(("value", "cause"), INVALID_VALUES.values(), ids=INVALID_VALUES)


@pytest.fixture(autouse=True)
def _create_graph_file(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("graph.csv").write_text("subject,relation,object\ncup,on,table\n")


@pytest.fixture(scope="module")
def post_json():
    client = TestClient(build_api(Desk(load())), raise_server_exceptions=False)
    return lambda route, body: client.post(route, content=body, headers={"Content-Type": "application/json"})


@for_each_invalid_value
@pytest.mark.parametrize("name", FILE_TEMPLATES)
def test_invalid_json_in_a_file(name, value, cause):
    read, template = FILE_TEMPLATES[name]
    Path(name).write_text(template.replace("PADDING", PADDING) % value)
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        read(name)


def test_a_lone_surrogate_in_a_large_file_is_quoted():
    rows = [{"question": "What is on the table? 😀"}] * 40_000 + [{"question": "Is it red\ud83d?"}]
    Path("questions.json").write_text(json.dumps(rows))
    assert r"Is it red\\ud83d" in refusal(*BULK_COMMAND, "questions.json")


@given(st.lists(st.sampled_from(["\ud83d", "\ude00", "😀", "\\", "ud800", "a"]), min_size=1, max_size=4).map("".join))
def test_only_lone_surrogates_are_refused(text):
    Path("questions.json").write_text(content := json.dumps([{"question": text}]))
    expected = json.loads(content)[0]["question"]  # JSON joins adjacent surrogates
    if any("\ud800" <= character <= "\udfff" for character in expected):
        with pytest.raises(InputError, match="lone surrogate"):
            list(each_asked("questions.json"))
    else:
        assert [row.text for row in each_asked("questions.json")] == [expected]


@for_each_invalid_value
def test_invalid_values_in_a_python_graph(value, cause):
    with pytest.raises(InputError, match=cause):
        SceneGraph.of({"objects": {"1": {"name": "cup", "attributes": [json.loads(value)]}}})


@pytest.mark.parametrize(
    "graph",
    [
        {"objects": {"\ud800": {"name": "cup"}}},
        {"objects": {"1": {"name": "cup", "score": "\ud800"}}},
        {"objects": {"1": {"name": "cup", "\ud800": "a"}}},
        {"nodes": [{"name": "cup", "score": "\ud800"}]},
        [["cup", "on", "\ud800"]],
    ],
)
def test_a_lone_surrogate_anywhere_in_a_python_graph(graph):
    with pytest.raises(InputError, match=r"\\ud800"):
        SceneGraph.of(graph)


def test_a_question_argument_that_is_not_utf_8():
    assert "lone surrogate" in refusal("ask", "Is there a caf\udce9?", "--graph", "graph.csv")
    assert "lone surrogate" in refusal("search", "Is there a caf\udce9?", "graph.csv")


@for_each_invalid_value
def test_invalid_json_over_http(post_json, value, cause):
    for route, body in [
        ("/answer", '{"question": "What color is the cup?", "graph": {"nodes": [{"name": "cup", "color": %s}]}}'),
        ("/answer", '{"question": %s, "graph": []}'),
        ("/search", '{"question": %s}'),
    ]:
        response = post_json(route, body % value)
        assert response.status_code == 400 and cause in response.json()["error"]


def test_a_repeated_object_id_over_http(post_json):
    body = '{"question": "Is there a cup?", "graph": {"objects": {"1": {"name": "cup"}, "%d": {"name": "dog"}}}}'
    assert post_json("/answer", body % 2).json()["answer"] == "yes"
    response = post_json("/answer", body % 1)
    assert response.status_code == 400 and "'1' occurs more than once" in response.json()["error"]


@pytest.mark.parametrize("question", ["-", "...", "😀", "a-" * 201])
def test_an_invalid_question_is_reported_before_the_model_is_loaded(question, monkeypatch):
    monkeypatch.setattr("sgqa.answerer.load", lambda *_, **__: pytest.fail("the model was loaded"))
    Path("questions.csv").write_text("question\n" + "Is there a cup?\n" * 299 + question, "utf-8")
    assert "questions.csv, line 301: the question" in refusal(*BULK_COMMAND, "questions.csv")


def test_a_row_that_fails_while_answering_loses_no_other_answer(monkeypatch):
    def answer_many(questions, *_, **__):
        if "bad" in questions:
            raise InputError("its features are damaged")
        return [Answer(question.upper(), 1, "guessed", question, SceneGraph({})) for question in questions]

    monkeypatch.setattr("sgqa.answerer.load", lambda *_, **__: SimpleNamespace(answer_many=answer_many))
    Path("questions.csv").write_text("question\nbad\ngood\n")
    assert "line 2: its features are damaged" in refusal(*BULK_COMMAND, "questions.csv")
    assert not Path("answers.csv").exists()

    Path("questions.csv").write_text("question\n" + "good\n" * 299 + "bad\nlast\n")
    assert "line 301: its features are damaged (1 of 301 rows" in refusal(*BULK_COMMAND, "questions.csv")
    rows = list(csv.DictReader(Path("answers.csv").read_text().splitlines()))
    assert [row["answer"] for row in rows] == ["GOOD"] * 299 + ["unknown", "LAST"]
    assert (rows[299]["source"], rows[299]["reason"]) == ("error", "its features are damaged")
