"""Questions about photos, with a tiny BLIP."""

import json
import math
import shutil

import numpy as np
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import sgqa as library
from sgqa import InputError, SceneGraph
from sgqa.exact import Solver, detected
from sgqa.formats.images import open_image
from sgqa.nn import blip as blip_module
from sgqa.nn.blip import Blip, Opinion
from sgqa.perception import Sight
from tests.conftest import refusal, sgqa, small

CUP = {"name": "cup", "attributes": ["red"], "attribute_scores": [0.9], "score": 0.95}
TABLE = {
    "width": 96,
    "height": 64,
    "objects": {
        "a": {**CUP, "x": 10, "y": 10, "w": 10, "h": 10, "relations": [{"name": "on", "object": "t", "score": 0.8}]},
        "b": {**CUP, "x": 40, "y": 10, "w": 10, "h": 10, "score": 0.25},
        "t": {"name": "table", "x": 0, "y": 20, "w": 90, "h": 40, "score": 0.9},
    },
}


class Table:
    """Sees two cups and a table in any photo that is not blank."""

    calls = 0

    def __call__(self, image):
        Table.calls += 1
        return Sight(SceneGraph.of(TABLE if len(image.getcolors(10**6)) > 1 else {"objects": {}}))


@pytest.fixture
def photo(world):
    return world / "images/synthetic-val-0.png"


@pytest.fixture
def believing(monkeypatch):
    """The shipped model, with BLIP's answers to each question given by a dict."""
    beliefs = {}

    class Scripted:
        def __call__(self, photo, questions):
            return questions

        def opinion(self, question):
            return Opinion({text: math.log(p) for text, p in beliefs[question].items()}, {}, len)

    monkeypatch.setattr("sgqa.models.blip_fusion.shared_blip", lambda *_: Scripted())
    return library.load(detector=Table()), beliefs


def test_blip_answers_as_its_own_generate_does(bert, photo):
    from transformers import AutoImageProcessor

    folder = bert.removesuffix("bert") + "blip"
    blip, questions = Blip(folder), ["what is the cup?", "is it a big red dog on the sofa?", "x?", "what is the cup?"]
    pixels = AutoImageProcessor.from_pretrained(folder)(open_image(photo), return_tensors="pt").pixel_values
    firsts = set()
    for question, row in zip(questions, blip(photo, questions)):
        ids = blip.tokenizer(question, return_tensors="pt").input_ids
        options = {"output_scores": True, "return_dict_in_generate": True, "max_new_tokens": blip_module.MOST_TOKENS}
        plain = blip.model.generate(ids, pixels, **options)
        text, log_p = next(iter(blip.opinion(row).answers.items()))
        assert text == blip.tokenizer.decode(plain.sequences[0], skip_special_tokens=True)
        assert log_p == pytest.approx(sum(step.log_softmax(1).max().item() for step in plain.scores), abs=0.05)
        firsts.add(round(log_p, 2))
    assert len(firsts) == 3


def test_the_source_names_the_branch_and_only_the_graphs_answers_have_evidence(believing, photo):
    model, beliefs = believing
    question = "What color is the cup on the table?"
    for belief, expected in (
        ({"red": 0.9, "pink": 0.05}, ("red", "both", ["a", "t"])),
        ({"pink": 0.4, "red": 0.35}, ("red", "graph", ["a", "t"])),
        ({"green": 0.999}, ("green", "image", [])),
    ):
        beliefs[question] = belief
        answer = model.answer(question, image=photo)
        assert (answer.text, answer.source, answer.objects) == expected
        assert answer.relations == [("a", "on", "t")] * bool(answer.objects)
        assert answer.probability + sum(p for _, p in answer.runners_up) <= 1
    beliefs |= {"What color is the tie?": {"red": 0.9}, "Is there a tie?": {"yes": 0.9}}
    assert model.answer("What color is the tie?", image=photo).objects == []  # the red cup does not show it
    beliefs["Why is the cup here?"] = {"breakfast": 0.2, "red": 0.1}
    answer = model.answer("Why is the cup here?", image=photo)
    assert (answer.text, answer.source, answer.objects, answer.steps) == ("breakfast", "image", [], [])


def test_what_neither_branch_finds_is_unknown_unless_guessed(believing, photo):
    model, beliefs = believing
    beliefs |= {"What color is the small dog?": {"brown": 0.8}, "Is there a dog?": {"no": 0.95, "yes": 0.04}}
    unknown, guessed = (
        model.answer("What color is the small dog?", image=photo, guess=guess) for guess in (False, True)
    )
    assert (unknown.text, unknown.objects) == ("unknown", []) and "the dog" in unknown.reason
    assert (guessed.text, guessed.reason, guessed.objects) == ("brown", None, [])
    assert model.answer("Is there a dog?", image=photo).text == "no"
    beliefs["Is there a dog?"] = {"yes": 0.9, "no": 0.1}  # the graph missed it
    assert model.answer("What color is the small dog?", image=photo).text == "brown"


def test_a_photo_in_which_nothing_was_found_is_not_known_to_be_empty(believing):
    model, beliefs = believing
    beliefs["Is there a wall?"] = {"yes": 0.999}
    assert model.answer("Is there a wall?", image=Image.new("RGB", (9, 9))).text == "yes"


def test_without_fusion_blip_is_never_loaded(monkeypatch, photo, capsys):
    monkeypatch.setattr("sgqa.models.blip_fusion.shared_blip", None)
    questions = ["What is on the table?", "How many cups are there?", "What color is the dog?", "Why is it here?"]
    answers = library.load(detector=Table(), fusion=False).answer_many(questions, image=photo)
    assert [(a.text, a.objects[:1]) for a in answers] == [
        ("cup", ["a"]),
        ("1", ["a"]),
        ("unknown", []),
        ("unknown", []),
    ]
    sgqa("ask", questions[0], "--image", photo, "--detector", f"{__name__}.Table", "--no-fusion", "--json")
    assert json.loads(capsys.readouterr().out).items() >= {"answer": "cup", "source": "graph"}.items()


def test_a_photo_is_seen_once_in_whatever_form(checkpoint_of, photo, tmp_path, monkeypatch):
    looks, see, checkpoint = [], Blip.see, checkpoint_of("blip_fusion")
    monkeypatch.setattr(Blip, "see", lambda self, image: looks.append(image) or see(self, image))
    blip_module.shared_blip.cache_clear()
    model, Table.calls = library.load(checkpoint, detector=Table()), 0
    pixels = np.array(open_image(photo))
    forms = [Image.open(photo), pixels, pixels / 255, torch.from_numpy(pixels).permute(2, 0, 1) / 255]
    first = model.answer_many(["What is on the table?", "Is it red?"], image=forms[0], guess=True)
    first[0].graph.objects.clear()
    for form in forms:
        again = model.answer("Is it red?", image=form, guess=True)
        assert (again.text, again.probability) == (first[1].text, pytest.approx(first[1].probability, abs=1e-4))
    assert Table.calls == len(looks) == 1
    again.draw(tmp_path / "evidence.png")
    pixels[:] = 255
    assert not model.see(pixels).objects  # the same array, changed
    path = shutil.copy(photo, tmp_path)
    assert model.see(path).objects
    Image.fromarray(pixels).save(path)
    assert not model.see(path).objects


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        (np.full((8, 8, 3), 200.0), "floats from 0 to 1"),
        (np.full((8, 8, 3), np.nan), "floats from 0 to 1"),
        (np.zeros((2, 8, 8, 3), np.uint8), "shape"),
        (np.zeros((0, 8, 3), np.uint8), "shape"),
        (b"\x89PNG", "not a bytes"),
        ("https://example.org/cat.jpg", "no such file"),
    ],
)
def test_what_is_no_photo_is_refused(image, cause):
    with pytest.raises(InputError, match=cause):
        library.load(detector=Table(), fusion=False).answer("Is there a cup?", image=image)


def test_a_search_sees_only_new_photos(photo, tmp_path, capsys):
    (tmp_path / "trip").mkdir()
    for name in ("one.png", "trip/one.png"):
        shutil.copy(photo, tmp_path / name)
    Image.new("RGB", (9, 9)).save(tmp_path / "blank.png")
    (tmp_path / "cut.jpg").write_bytes(b"\xff\xd8")
    command, Table.calls = ["search", "How many cups are there?", tmp_path, "--detector", f"{__name__}.Table"], 0
    sgqa(*command)
    out, err = capsys.readouterr()
    assert "trip/one.png: 1" in out and "2 of 3 photos" in out and "cut.jpg" in err and Table.calls == 3
    shutil.copy(photo, tmp_path / "blank.png")
    sgqa(*command)
    assert "3 of 3 photos" in capsys.readouterr().out and Table.calls == 4
    (hit,) = library.load(detector=Table()).search("Is there a cup on a table?", tmp_path / "trip")
    assert (hit.image, hit.source, hit.objects) == (tmp_path / "trip/one.png", "graph", ["a", "t"])


def test_training_learns_which_branch_to_trust(world, bert, tmp_path):
    data = ["--data.root", world, "--trainer.default_root_dir", tmp_path, "--trainer.limit_train_batches", 6]
    sgqa("fit", "--warm_start.checkpoint", "shipped", *small("blip_fusion", bert), *data, "--model.lr", 0.2)
    scores = json.loads((tmp_path / "scores.json").read_text())
    assert scores["accuracy"] > scores["blip_accuracy"] + 20  # this BLIP knows nothing
    trained, start = library.load(tmp_path / "best.ckpt").model, library.load().model
    assert all(torch.equal(trained.state_dict()[name], weight) for name, weight in start.state_dict().items())
    assert trained.fused.weight[2, 2] < trained.fused.weight[2, 0]
    assert "has no images" in refusal(
        "validate",
        "--ckpt_path",
        tmp_path / "best.ckpt",
        *data,
        "--config",
        "demo/blip_fusion.yaml",
        "--data.eval_sources",
        "generated",
        "--data.images",
        tmp_path,
    )


@pytest.fixture(scope="module")
def solver():
    return Solver()


@pytest.mark.parametrize(
    ("question", "nouns"),
    [
        ("What color is the small brown dog?", {"dog"}),
        ("Who is holding an umbrella?", {"umbrella"}),
        ("Is there a dog on the couch?", {"couch"}),
        ("How many dogs are in the photo?", set()),
        ("What is the girl in yellow holding?", {"girl"}),
        ("Is it a cat or a dog?", set()),
    ],
)
def test_what_a_question_assumes(solver, question, nouns):
    query = solver.solve(question, SceneGraph.of(TABLE)).query
    assert {" ".join(words) for words in detected.assumed(query, solver.meanings)} == nouns


@given(st.lists(st.floats(0.01, 1), max_size=6))
def test_a_counts_probabilities_have_the_mean_of_the_scores(solver, scores):
    graph = SceneGraph.of({"objects": {str(i): {"name": "cup", "score": s} for i, s in enumerate(scores)}})
    chances = detected.counted(solver.solve("How many cups are there?", graph), graph)
    assert sum(chances.values()) == pytest.approx(1)
    assert sum(int(count) * p for count, p in chances.items()) == pytest.approx(
        sum(scores) + np.arange(9) @ detected.MISSED
    )
