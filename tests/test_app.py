"""`sgqa app` without a browser: typed facts, tables, a tab's state, the API and the guards. And the tour."""

import json
import re
import shlex
import shutil
import socket
from pathlib import Path

import httpx
import pytest
from fastapi.testclient import TestClient
from hypothesis import given
from msgspec.structs import replace

from sgqa import InputError, SceneGraph, load, read_graphs
from sgqa.answerer import Answerer
from sgqa.app import views
from sgqa.app.api import build_api
from sgqa.app.desk import MAX_UPLOAD, Desk, Scene
from sgqa.app.edits import Draft
from sgqa.app.messages import sentence
from sgqa.app.session import SessionState
from sgqa.app.tables import handles, has_table_edits, parse_tables, to_tables
from sgqa.app.typed import read_typed
from sgqa.demo.examples import CAT, COFFEE, EXAMPLES, KITCHEN, WORKSHOP
from sgqa.files import SHIPPED_MODEL
from sgqa.perception import Sight
from tests.conftest import refusal, sgqa
from tests.strategies import any_graph

ROOT = Path(__file__).parents[1]


def detector(image):
    """A cup, a fork to its right and an unlikely dog in the coffee photo, and a cat in any other."""
    found = [("cup", 0.9), ("fork", 0.6), ("dog", 0.05)] if image.width == 600 else [("cat", 0.9)]
    box = {"y": 20, "w": 100, "h": 100}
    objects = {str(i): {"name": name, "score": score, "x": 150 * i, **box} for i, (name, score) in enumerate(found)}
    return Sight(SceneGraph.of({"width": image.width, "height": image.height, "objects": objects}))


@pytest.fixture(scope="module")
def desk(tmp_path_factory):
    folder = tmp_path_factory.mktemp("photos")
    for example in (COFFEE, CAT):
        shutil.copy(example.photo, folder)
    return Desk(load(SHIPPED_MODEL, detector=detector), folder)


@pytest.mark.parametrize(
    "text",
    [
        "cup, on, table\ncup: red, small\ndog:",
        "\ufeffcup;on;table\r\n\r\nCup, IS, red\r\ncup\tis\tsmall\r\ndog :\r\n",
        '[("cup", "on", "table"),\n ("cup", "is", "red"),\n]\ncup: small\ndog:',
    ],
)
def test_facts_read_the_same_however_they_are_typed(text):
    assert read_typed(text) == SceneGraph.from_triples([("cup", "on", "table")], {"cup": ["red", "small"], "dog": []})


@pytest.mark.parametrize(
    ("text", "cause"), [(" \n", "nothing"), ("a, on, b\ncup on table", "line 2"), ("a, on, b, c", "line 1")]
)
def test_a_line_that_is_no_fact_is_named(text, cause):
    with pytest.raises(InputError, match=cause):
        read_typed(text)


@given(any_graph)
def test_adding_a_row_changes_nothing_else(graph):
    objects, relations = to_tables(graph)
    assert len(set(handles(graph).values())) == len(graph.objects)
    assert not has_table_edits(graph, [*reversed(objects), ["", None, " "]], relations)
    after = parse_tables(graph, [*objects, ["", "wombat", "shy, brown"]], relations)
    *old, new = after.objects.values()
    assert (new.name, new.attributes) == ("wombat", ("shy", "brown"))
    assert sorted(after.triples) == sorted(graph.triples)
    bare = [replace(o, relations=(), score=None, attribute_scores=None) for o in graph.objects.values()]
    assert [replace(o, relations=()) for o in old] == bare


def test_objects_are_renamed_removed_and_related():
    graph = read_typed(KITCHEN.text)
    objects, relations = to_tables(graph)
    assert [row[0] for row in objects] == ["cup#1", "table", "cup#2", "sink", "cat"]
    objects[1][1], objects[3][1] = "desk", ""
    after = parse_tables(graph, objects, [*relations, ["Cup #2", "under", "desk"], ["cat", "", "table"]])
    assert after.triples == [("cup#1", "on", "table"), ("cup#2", "under", "table"), ("cat", "under", "table")]
    assert [o.name for o in after.objects.values()] == ["cup", "desk", "cup", "cat"]
    for row, cause in (
        (["cup", "on", "cat"], "several"),
        (["dog", "on", "cat"], "not among"),
        (["", "on", ""], "both"),
    ):
        with pytest.raises(InputError, match=cause):
            parse_tables(graph, objects, [row])


def submit_edits(session, cells=None, facts=None, token=None):
    """Submit the open scene's editors as the page does. `cells` overrides the objects table by (row, column)."""
    draft = session.document.get_draft()
    objects = [list(row) for row in draft.objects]
    for (row_index, column_index), text in (cells or {}).items():
        objects[row_index][column_index] = text
    draft = draft._replace(objects=objects, facts=draft.facts if facts is None else facts)
    session.submit_draft(token or session.create_revision(), draft)


def list_facts(graph):
    objects, relations = to_tables(graph)
    return {f"{handle}: {attributes}".strip() for handle, _, attributes in objects} | set(map(", ".join, relations))


@pytest.fixture
def graph_file(tmp_path):
    (path := tmp_path / "two.json").write_text(json.dumps({e.title: read_typed(e.text).to_gqa() for e in EXAMPLES[:2]}))
    return path


def test_a_corrected_photo_is_answered_exactly_and_saved(desk, tmp_path):
    (session := SessionState()).open_file(desk, COFFEE.photo)
    objects, relations = to_tables(session.document.scene.shown)
    assert ([row[1] for row in objects], relations) == (["cup", "fork"], [])
    submit_edits(session, token=(token := session.create_revision()))
    assert desk.answer("What is right of the cup?", session.document.scene).source == "guessed"
    submit_edits(session, {(1, 1): "spoon"}, token=token)
    scene = session.document.scene
    answer = desk.answer("What is right of the cup?", scene)
    assert (answer.text, answer.source) == ("spoon", "exact")
    assert "data:image/jpeg" in views.answer(answer, scene)
    export = session.export_graphs()
    (path := tmp_path / export["name"]).write_text(export["text"])
    assert read_graphs(path) == {"coffee": scene.graph}


def test_a_files_corrections_are_searched_and_saved_and_outlast_a_wrong_file(desk, graph_file, tmp_path):
    (session := SessionState()).open_file(desk, graph_file)
    submit_edits(session, {(-1, 1): "wombat"})
    session.open_document(session.file["Workshop"])
    for name in ("notes.txt", "photo.JPG"):
        (tmp_path / name).write_text("Milk and eggs")
        with pytest.raises(InputError) as error:
            session.open_file(desk, tmp_path / name)
        assert sentence(error.value, tmp_path).startswith(name)
    assert [hit.image_id for hit in session.search_file(desk, "Is there a wombat?")] == ["Kitchen"]
    saved = json.loads(session.export_graphs()["text"])
    assert saved["Workshop"] == read_typed(WORKSHOP.text).to_gqa() and "wombat" in str(saved["Kitchen"])


def test_a_late_draft_changes_the_scene_that_it_came_from(desk, graph_file):
    (session := SessionState()).open_example(desk, CAT)
    cat_document = session.document
    token = session.create_revision()
    session.open_file(desk, graph_file)
    session.create_revision()
    for _ in range(2):  # each queued request carries the same draft
        session.submit_draft(token, Draft([["cat", "lynx", ""], ["", "rug", ""]], [], "lynx, on, rug"))
    assert json.loads(session.export_graphs()["text"]) == json.loads(graph_file.read_text())
    assert list_facts(cat_document.scene.graph) == {"lynx:", "rug:", "lynx, on, rug"}
    assert cat_document in session.list_documents().values()
    with pytest.raises(InputError, match="reload"):
        SessionState().submit_draft(token, cat_document.get_draft())


def test_corrections_outlast_opening_another_file(desk, graph_file):
    (session := SessionState()).open_file(desk, graph_file)
    submit_edits(session, facts="wombat, under, table")
    edited_id = session.document.id
    session.open_file(desk, graph_file)
    assert not session.search_file(desk, "Is there a wombat?")
    session.open_document(session.list_documents()[edited_id])
    assert len(session.search_file(desk, "Is there a wombat?")) == 1
    assert list(json.loads(session.export_graphs()["text"])) == ["Kitchen", "Workshop"]


def test_invalid_edits_are_kept_and_block_only_what_depends_on_them(desk, graph_file):
    (session := SessionState()).open_file(desk, graph_file)
    submit_edits(session, {(0, 2): "green"}, "wombat under table")
    session.open_document(session.file["Workshop"])
    submit_edits(session)
    assert desk.answer("Is there a drill?", session.document.get_valid_scene()).text == "yes"
    for operation in (session.export_graphs, lambda: session.search_file(desk, "Is there a wombat?")):
        with pytest.raises(InputError, match=r"'Kitchen'.*line 1"):
            operation()
    session.open_document(session.file["Kitchen"])
    assert session.document.get_draft().facts == "wombat under table"
    submit_edits(session, facts="wombat, under, table")
    assert list_facts(session.document.get_valid_scene().graph) >= {"cup#1: green", "wombat, under, table"}


@pytest.mark.parametrize(
    ("cells", "facts", "expected_facts"),
    [
        ({(0, 2): "green"}, "cup, on, table\ncup: red\ndog:", "cup, on, table\ncup: green\ndog:"),
        ({(0, 2): "red, big"}, "cup, on, table\ncup: blue", "cup, on, table\ncup: big, blue"),
        ({(0, 1): "vase"}, "Cup, in, sink\ncup: red", "vase, in, sink\nvase: red"),
        ({(1, 1): ""}, "cup, on, table\ncup: red\ncat, near, cup", "cat, near, cup\ncup: red"),
        ({(2, 1): "rug"}, "cup, on, table\ncup: red\nrug: soft", "cup, on, table\ncup: red\nrug: soft"),
        ({(0, 2): ""}, "cup, on, table\ncup: red\ncup#2: blue", "cup#1, on, table\ncup#2: blue"),
    ],
)
def test_simultaneous_corrections_and_facts_are_merged(cells, facts, expected_facts):
    submit_edits(session := SessionState(), facts="cup, on, table\ncup: red")
    submit_edits(session, cells, facts)
    scene = session.document.get_valid_scene()
    assert list_facts(scene.graph) == list_facts(read_typed(expected_facts))
    assert read_typed(scene.facts) == scene.graph


def test_a_label_that_facts_cannot_express_survives_added_facts():
    submit_edits(session := SessionState(), facts="cup, on, table")
    submit_edits(session, {(0, 1): "salt, fine"})
    submit_edits(session, facts=session.document.get_draft().facts + "\ntable: oak")
    assert list_facts(session.document.scene.graph) == {"salt, fine:", "table: oak", "salt, fine, on, table"}


def test_facts_add_to_a_photo_or_a_files_graph(desk, graph_file):
    (session := SessionState()).open_file(desk, COFFEE.photo)
    submit_edits(session, facts="Cup, on, saucer\ncup: white")
    cup, fork, saucer = session.document.scene.graph.objects.values()
    assert (cup.attributes, cup.box, fork.name, saucer.name) == (("white",), (0, 20, 100, 120), "fork", "saucer")
    assert desk.answer("What is on the saucer?", session.document.scene).text == "cup"
    session.open_file(desk, graph_file)
    submit_edits(session, facts="cup: chipped")
    assert "several objects are called 'cup'" in session.document.draft_error


def test_a_corrected_photo_counts_only_in_its_own_sessions_search(desk):
    (session := SessionState()).search_photos(desk, "Is there a cat?")
    session.open_hit(desk, "cat.jpg")
    submit_edits(session, {(0, 1): "wombat"})
    assert not session.search_photos(desk, "Is there a cat?")
    assert [hit.image_id for hit in session.search_photos(desk, "Is there a wombat?")] == ["cat.jpg"]
    assert not SessionState().search_photos(desk, "Is there a wombat?")


def test_users_text_stays_text(desk):
    scene = Scene("<b>scene</b>", read_typed("<b>cup</b>, on, table"))
    answer = desk.answer("What is on the table?", scene)
    answer.image_id, answer.question = scene.name, "<b>What?</b>"
    for html in (views.scene(scene), views.answer(answer, scene), views.hits([answer], 1, of_photos=False)):
        assert "&lt;b&gt;" in html and "<b>" not in html


def test_the_api_answers_photos_and_searches_the_folder(desk):
    client, question = TestClient(build_api(desk)), {"question": "Is there a cat?"}
    found = client.post("/photo", data=question, files={"image": CAT.photo.read_bytes()}).json()
    assert found.pop("graph") == desk.answerer.see(CAT.photo).to_gqa()
    assert found == desk.answerer.answer("Is there a cat?", image=CAT.photo).to_dict()
    assert [hit["image_id"] for hit in client.post("/search", json=question).json()["answers"]] == ["cat.jpg"]
    refused = client.post("/photo", data=question, files={"image": b"text"})
    assert refused.status_code == 400 and refused.json()["error"].startswith("The upload is not a whole image")


def test_what_a_reader_leaves_out_is_said(desk):
    graph = {"nodes": [{"id": 1, "name": "cup", "weight": 3}], "edges": []}
    reply = TestClient(build_api(desk)).post("/answer", json={"question": "Is there a cup?", "graph": graph}).json()
    assert reply["answer"] == "yes" and "'weight'" in reply["warnings"][0]


def test_the_manuals_request_is_answered(server):
    _, url, _, header, _, body = shlex.split(
        re.search(r"curl.*\n.*", (ROOT / "docs/app.md").read_text())[0].replace("\\\n", "")
    )
    reply = httpx.post(url.replace("http://127.0.0.1:7860", server), content=body, headers=[header.split(": ")])
    assert reply.json().items() >= {"answer": "cup", "relations": [["cup", "on", "table"]]}.items()


@pytest.mark.parametrize(
    ("route", "body", "cause"),
    [
        ("answer", {"question": " ", "graph": []}, "empty"),
        ("answer", {"question": "What?"}, "'graph'"),
        ("answer", {"question": "What?", "graph": [["cup"]]}, "triple"),
        ("answer", {"question": "What?", "graph": "graph.json"}, "graph"),
        ("answer", [], "JSON object"),
        ("search", {"question": "Is there a cup?"}, "--photos"),
    ],
)
def test_a_bad_request_gets_a_sentence(server, route, body, cause):
    reply = httpx.post(f"{server}/api/{route}", json=body)
    assert reply.status_code == 400 and cause in reply.json()["error"] and reply.json()["error"].endswith(".")


def test_the_server_keeps_to_this_machine_and_serves_no_files(server):
    assert server.startswith("http://127.0.0.1:")
    with httpx.Client(base_url=server) as client:
        assert client.get("/config").json()["analytics_enabled"] is False
        assert client.get("/", headers={"Host": "other.invalid"}).status_code == 403
        assert client.post("/api/answer", headers={"Origin": "http://other.invalid"}).status_code == 403
        (uploaded,) = client.post("/gradio_api/upload", files={"files": ("mine.json", b"{}")}).json()
        for path in (uploaded, COFFEE.photo):
            assert Path(path).is_file() and client.get(f"/gradio_api/file={path}").status_code == 404
        for route in ("/gradio_api/upload", "/api/photo"):
            assert client.post(route, files={"files": bytes(MAX_UPLOAD + 20_000)}).status_code == 413
            assert client.post(route, content=iter([b"of no stated length"])).status_code == 411


def test_a_taken_port_and_a_missing_folder_are_named(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert "--port" in refusal("app", "--port", taken.getsockname()[1])
    assert "not a folder" in refusal("app", "--photos", tmp_path / "absent")


def test_the_tour_answers_on_a_graph_even_if_the_photos_models_cannot_be_had(tmp_path, monkeypatch, capsys):
    def offline(*_):
        raise InputError("a model could not be downloaded")

    monkeypatch.setattr(Answerer, "see", offline)
    sgqa("tour", "--output", tmp_path)
    printed = capsys.readouterr().out
    assert re.findall(r"->  (\w+)", printed) == ["red", "2", "unknown"]
    assert "could not be downloaded" in printed and printed.endswith("sgqa app\n")
    assert [path.name for path in tmp_path.iterdir()] == ["graph.png"]
