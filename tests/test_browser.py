"""`sgqa app` in a real browser, where Chromium is installed."""

import json
import os
import shutil
import socket
import threading
from pathlib import Path

import pytest
import uvicorn
from PIL import Image
from playwright.sync_api import expect, sync_playwright

from sgqa import InputError, SceneGraph, load
from sgqa.app.desk import Desk
from sgqa.app.server import build_app
from sgqa.demo.examples import CAT
from sgqa.files import SHIPPED_MODEL
from sgqa.perception import Sight

CHROMIUM = next(filter(None, map(shutil.which, ["chromium", "chromium-browser", "google-chrome"])), None)
pytestmark = pytest.mark.skipif(not (CHROMIUM or os.getenv("CI")), reason="Chromium is not on PATH; install it")
expect.set_options(timeout=60_000)
BUS_SIZE = (320, 200)


class GatedDetector:
    """Detects a bus in an image of `BUS_SIZE`, and a cat in any other. It blocks while `gate` is clear."""

    def __init__(self):
        self.gate = threading.Event()
        self.gate.set()

    def __call__(self, image):
        self.gate.wait()
        detection = {"name": "bus" if image.size == BUS_SIZE else "cat", "x": 10, "y": 10, "w": 100, "h": 100}
        return Sight(SceneGraph.of({"width": image.width, "height": image.height, "objects": {"0": detection}}))


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu"])


@pytest.fixture(scope="module")
def detector():
    return GatedDetector()


@pytest.fixture(scope="module")
def desk(detector, tmp_path_factory):
    shutil.copy(CAT.photo, photo_directory := tmp_path_factory.mktemp("photos"))
    return Desk(load(SHIPPED_MODEL, detector=detector), photo_directory)


@pytest.fixture(scope="module")
def app_url(desk, tmp_path_factory):
    """The address of an app in this process, so that tests control its detector."""
    with pytest.MonkeyPatch.context() as patch, socket.create_server(("127.0.0.1", 0)) as listener:
        patch.setenv("GRADIO_TEMP_DIR", str(tmp_path_factory.mktemp("uploads")))
        server = uvicorn.Server(
            uvicorn.Config(build_app(desk), log_config=None, ws="none", timeout_graceful_shutdown=1)
        )
        (thread := threading.Thread(target=server.run, args=[[listener]], daemon=True)).start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}"
        server.should_exit = True
        thread.join()


@pytest.fixture(scope="module")
def context(browser):
    return browser.new_context(viewport={"width": 900, "height": 1300}, reduced_motion="reduce")


@pytest.fixture
def page(context, app_url, detector):
    with context.new_page() as page:
        page.goto(app_url)
        expect_answer(page, "red")
        yield page
        detector.gate.set()


@pytest.fixture
def graph_file(tmp_path):
    graphs = {"desk": [("cup", "on", "table")], "yard": [("dog", "on", "grass")]}
    records = {image_id: SceneGraph.from_triples(triples).to_gqa() for image_id, triples in graphs.items()}
    (path := tmp_path / "graphs.json").write_text(json.dumps(records))
    return path


def ask_question(page, question):
    page.get_by_label("Question").fill(question)
    page.locator("#ask").click()


def expect_answer(page, text):
    expect(page.locator("#answer h2")).to_have_text(text)


def expect_queued_request(page):
    return page.expect_response("**/queue/join*")


def upload_file(page, path):
    with expect_queued_request(page):
        page.locator("#upload input[type=file]").set_input_files(path)


def get_cell(page, row_index, column_index):
    return page.locator("#objects").get_by_test_id(f"cell-{row_index}-{column_index}")


def edit_cell(page, row_index, column_index, text):
    page.get_by_role("tab", name="Correct it").click()
    (cell := get_cell(page, row_index, column_index)).dblclick()
    cell.locator("textarea").fill(text)


def append_fact(page, fact):
    (facts := page.get_by_label("Facts")).click()  # unlike `fill`, this waits until the editors are unlocked
    facts.fill(f"{facts.input_value()}\n{fact}")


def select_scene(page, label):
    page.get_by_role("combobox").click()
    page.get_by_role("option", name=label).click()


def search_graphs(page, question):
    page.get_by_role("tab", name="Search").click()
    page.get_by_label("Ask of every one").fill(question)
    page.locator("#find").click()


def save_graphs(page):
    page.get_by_role("tab", name="Correct it").click()
    with page.expect_download() as download:
        page.get_by_role("button", name="Save the graph").click()
    return json.loads(Path(download.value.path()).read_text())


def list_names(graph):
    return [o["name"] for o in graph["objects"].values()]


def test_type_ask_correct_and_save_in_a_tab_of_ones_own(browser, server):
    with browser.new_context(viewport={"width": 400, "height": 600}, reduced_motion="reduce") as context:
        requested = []
        context.on("request", lambda request: requested.append(request.url))
        page, other = context.new_page(), context.new_page()
        for tab in (other, page):
            tab.goto(server)
            expect_answer(tab, "red")

        page.get_by_label("Facts").fill("<b>cup</b>, on, shelf\nshelf: white")
        ask_question(page, "What is on the shelf?")
        expect(page.locator("#answer .fact")).to_have_text(["<b>cup</b> on shelf"])
        edit_cell(page, 0, 1, "vase")
        page.get_by_role("button", name="Apply and ask again").click()
        expect_answer(page, "vase")
        (saved,) = save_graphs(page).values()
        assert list_names(saved) == ["vase", "shelf"]

        ask_question(other, "Is there a vase?")
        expect_answer(other, "no")
        assert all(url.startswith((server, "data:", "blob:")) for url in requested)


def test_a_question_asked_during_an_upload_is_about_the_upload(page, detector, graph_file, tmp_path):
    page.get_by_role("button", name="Cat", exact=True).click()
    expect_answer(page, "cat")
    Image.new("RGB", BUS_SIZE, "red").save(tmp_path / "bus.heic")
    detector.gate.clear()
    upload_file(page, tmp_path / "bus.heic")
    with expect_queued_request(page):
        ask_question(page, "Is there a bus?")
    expect(page.get_by_role("button", name="Add facts to this scene")).to_have_css("pointer-events", "none")
    detector.gate.set()
    expect_answer(page, "yes")
    expect(page.locator("#picture figcaption")).to_have_text("bus")

    edit_cell(page, 0, 1, "tram")
    detector.gate.clear()
    with expect_queued_request(page):
        page.get_by_role("button", name="Astronaut").click()
    upload_file(page, graph_file)
    with expect_queued_request(page):
        ask_question(page, "What is on the table?")
    detector.gate.set()
    expect_answer(page, "cup")
    assert save_graphs(page) == json.loads(graph_file.read_text())
    select_scene(page, "bus (edited)")
    expect(get_cell(page, 0, 1)).to_contain_text("tram")


def test_corrections_and_typed_facts_combine(page):
    edit_cell(page, 0, 2, "green")
    page.get_by_role("button", name="Apply and ask again").click()
    expect_answer(page, "green")
    append_fact(page, "spoon, in, cup#1")
    ask_question(page, "What is in the green cup?")
    expect_answer(page, "spoon")

    append_fact(page, "fork, on, table")
    edit_cell(page, 1, 1, "desk")
    (saved,) = save_graphs(page).values()
    assert sorted(list_names(saved)) == ["cat", "cup", "cup", "desk", "fork", "sink", "spoon"]
    page.get_by_role("button", name="New scene").click()
    expect(page.get_by_label("Facts")).to_be_empty()


def test_unapplied_edits_survive_choosing_another_graph_and_count_in_search_and_save(page, graph_file):
    upload_file(page, graph_file)
    expect(page.locator("#picture strong")).to_have_text("desk")
    edit_cell(page, 0, 1, "vase")
    select_scene(page, "yard")
    expect(get_cell(page, 0, 1)).to_contain_text("dog")
    edit_cell(page, 0, 1, "vase")
    search_graphs(page, "Is there a vase?")
    expect(page.locator("#hits .count")).to_contain_text("2 of 2 graphs")

    page.get_by_role("tab", name="Ask").click()
    downloads = []
    page.on("download", lambda download: downloads.append(download))
    save_graphs(page)
    page.get_by_role("button", name="Add facts to this scene").click()
    append_fact(page, "ball near vase")
    page.get_by_role("button", name="Save the graph").click()
    expect(page.locator("#remark .problem")).to_contain_text("'ball near vase', is not a fact")
    page.get_by_label("Facts").fill("ball, near, vase")
    assert list(map(list_names, save_graphs(page).values())) == [["vase", "table"], ["vase", "grass", "ball"]]
    assert len(downloads) == 2


def test_a_corrected_photo_counts_in_the_next_search_and_an_error_is_not_zero_matches(page, desk, monkeypatch):
    search_graphs(page, "Is there a cat?")
    page.locator("#hits button").click()
    expect_answer(page, "yes")
    edit_cell(page, 0, 1, "dog")
    search_graphs(page, "Is there a dog?")
    expect(page.locator("#hits .count")).to_contain_text("dog")
    page.locator("#hits button").click()
    expect(page.locator("#answer .fact")).to_have_text(["dog"])

    def reject_search(*_):
        raise InputError("the search <b>was not</b> understood")

    monkeypatch.setattr(desk.answerer, "search", reject_search)
    search_graphs(page, "Giraffes, please")
    expect(page.locator("#hits .html-container")).to_have_text("The search <b>was not</b> understood.")
