"""No score includes an image that the model trained on, and no question is answered without its graph."""

import json
import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

import sgqa as library
from sgqa import GQADataModule, InputError, SceneGraph
from sgqa.data.provenance import Marks
from sgqa.data.stores import GraphStore
from sgqa.data.transforms import RemoveRelations
from sgqa.demo.scenes import make_scene
from sgqa.formats.graphs import write_records
from sgqa.ids import match_ids
from tests.conftest import BRIEF, refusal, sgqa, small
from tests.strategies import any_graph
from tests.test_training import scores

NARROW = ["--model.width", 8, "--model.word_width", 8, "--trainer.max_steps", 1]
GROUNDED, SGMAC = (["fit", "--config", f"{name}_small.yaml", *NARROW] for name in ("grounded", "sgmac"))


def write_graphs(name, seed=0, prefix=""):
    write_records(name, ((f"{prefix}{i}", make_scene(Random(100 * seed + i))) for i in range(20)))


def write_questions(name, images):
    rows = (f"{image},Is there a cup?,{['yes', 'no'][i % 2]}\n" for i, image in enumerate(images))
    Path(name).write_text("image_id,question,answer\n" + "".join(rows))


def own(run, train="train.csv", val="val.csv", graphs="graphs.json"):
    data = ["--data.train_graphs", graphs, "--data.train_questions", train, "--data.val_questions", val]
    return [*data, "--trainer.default_root_dir", run]


@pytest.fixture(autouse=True)
def _files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_graphs("graphs.json")
    for name, images in (("train", range(10)), ("val", range(10, 15)), ("test", range(15, 20))):
        write_questions(f"{name}.csv", images)


def test_what_an_ancestor_trained_on_is_not_scored():
    sgqa(*GROUNDED, "--config", "graphs_only.yaml", "--data.train_graphs", "graphs.json")
    tune = [*GROUNDED, "--warm_start.checkpoint", "runs/grounded_small/best.ckpt"]
    assert "trained on 4 of these 5 images ('11', '12', '13', ...)" in refusal(*tune, *own("tuned"))
    sgqa(*tune, *own("tuned"), "--data.seen_images", "skip")
    assert scores("tuned")["questions"] == 1
    test = ["test", "--ckpt_path", "tuned/best.ckpt", "--data.eval_graphs", "graphs.json"]
    assert "trained on 5 of these 5" in refusal(*test, "--data.test_questions", "test.csv")
    sgqa(*test, "--data.test_questions", "test.csv", "--data.seen_images", "score")
    assert scores("tuned/test")["questions"] == 5


def test_a_later_test_is_clean_and_images_are_told_by_content():
    sgqa(*GROUNDED, *own("run"))
    test = ["test", "--ckpt_path", "run/best.ckpt", "--data.test_questions"]
    sgqa(*test, "test.csv", "--data.eval_graphs", "graphs.json")
    write_graphs("unrelated.json", seed=1)
    sgqa(*test, "train.csv", "--data.eval_graphs", "unrelated.json")
    assert scores("run/test")["questions"] == 10
    write_graphs("renamed.json", prefix="copy-")
    write_records(
        "renamed.json", [(k, RemoveRelations(True)(g)) for k, g in library.read_graphs("renamed.json").items()]
    )
    write_questions("renamed.csv", ["copy-3", "copy-17"])
    assert "1 of these 2 images ('copy-3')" in refusal(*test, "renamed.csv", "--data.eval_graphs", "renamed.json")
    detected = ["--data.eval_sources", "generated", "--data.generated_graphs", "unrelated.json"]
    assert "10 of these 10" in refusal(*test, "train.csv", "--data.eval_graphs", "graphs.json", *detected)
    assert "10 of these 10" in refusal(*test, "train.csv", *detected)


def test_train_and_val_cannot_be_one_file(world, bert, tmp_path):
    assert "10 of these 10" in refusal(*SGMAC, *own("run", val="train.csv"))
    assert not (tmp_path / "run/best.ckpt").exists()
    files = ["--data.train_questions", "train.csv", "--data.val_questions", "train.csv"]
    assert "10 of these 10" in refusal("fit", *small("text_only", bert), *files)
    shutil.copytree(world / "objects", "features")
    shutil.copy(world / "train_balanced_questions.json", "q.json")
    files = ["--data.train_questions", "q.json", "--data.val_questions", "q.json", "--data.features", "features"]
    assert "50 of these 50" in refusal("fit", *small("image_only", bert), *files)


def test_a_photo_is_known_under_another_name_and_graph(checkpoint_of, world, tmp_path):
    (tmp_path / "images").mkdir()
    shutil.copy(world / "images/synthetic-train-0.png", "images/3.png")
    shutil.copy(world / "images/synthetic-val-0.png", "images/4.png")
    data = ["--data.root", tmp_path, "--data.val_graphs", "graphs.json", "--trainer.default_root_dir", "run"]
    assert "1 of these 2 images ('3')" in refusal("validate", "--ckpt_path", checkpoint_of("motifs"), *data, *BRIEF)


def test_small_graphs_that_recur_are_told_apart_by_id(tmp_path):
    cups = ((str(i), SceneGraph.from_triples([], {"cup": [["red", "blue"][i % 2]]})) for i in range(20))
    write_records("cups.json", cups)
    sgqa(*SGMAC, *own("run", graphs="cups.json"))
    assert "10 of these 10" in refusal(*SGMAC, *own("again", val="train.csv", graphs="cups.json"))


def write_cup_graphs(name, labels_by_id):
    write_records(name, ((str(key), SceneGraph.from_triples([], {"cup": [label]})) for key, label in labels_by_id))


@pytest.mark.parametrize(
    ("training_labels", "expected_leak_count"),
    [
        pytest.param("abcdefghia", 10, id="one duplicate"),
        pytest.param("aabbccddee", 10, id="all duplicated"),
        pytest.param("aaaaaaabcd", 3, id="one common graph"),
    ],
)
def test_repeated_small_graphs_do_not_disable_the_leak_check(training_labels, expected_leak_count):
    write_cup_graphs("cups.json", enumerate(2 * training_labels))
    write_questions("copies.csv", range(10, 20))
    message = refusal(*SGMAC, *own("run", val="copies.csv", graphs="cups.json"))
    assert f"trained on {expected_leak_count} of these 10 images" in message


def test_a_rare_small_graph_is_no_leak_if_most_small_graphs_are_common():
    write_cup_graphs("cups.json", enumerate("aaabbbcccd" + "abcdd"))
    sgqa(*SGMAC, *own("run", graphs="cups.json"))
    assert scores("run")["questions"] == 5


def test_stored_fingerprints_identify_the_same_images(tmp_path):
    write_cup_graphs("cups.json", [(0, "red"), (1, "red"), (2, "blue"), (3, "blue"), (4, "green")])
    marks = Marks.of_graphs("01234", GraphStore.open([tmp_path / "cups.json"], tmp_path / "cache"))
    red_with_id_0, blue_with_any_id = 0xD27B3A1DCBC4681E, 0xEFC131ADE03B23C4
    assert marks.among(np.array([red_with_id_0, blue_with_any_id], np.uint64)).tolist() == [0, 2, 3]


@given(any_graph.filter(lambda graph: graph.objects), st.randoms(use_true_random=False))
def test_a_mark_ignores_order_and_changes_with_a_label(tmp_path, graph, random):
    items = random.sample(list(graph.objects.items()), len(graph.objects))
    changed = dict(items) | {items[0][0]: replace(items[0][1], name="odd")}
    path = tmp_path / f"{random.random()}.json"
    write_records(path, zip("abc", [graph, replace(graph, objects=dict(items)), replace(graph, objects=changed)]))
    a, b, c = Marks.of_graphs("abc", GraphStore.open([path], tmp_path / "cache")).content
    assert a == b != c


def test_ids_that_match_no_graph_are_refused():
    write_questions("rounded.csv", ["2.35E+06", 11])
    for allowed in ([], ["--data.missing_inputs", "empty"]):
        assert "a spreadsheet has rounded 1 image ids" in refusal(*GROUNDED, *own("run", val="rounded.csv"), *allowed)
    write_questions("absent.csv", ["absent", 5])
    assert "1 questions on 1 images ('absent') have no true graph" in refusal(*SGMAC, *own("run", train="absent.csv"))
    for missing, rows in (("skip", 1), ("empty", 2)):
        data = GQADataModule(".", "train.csv", "absent.csv", train_graphs="graphs.json", missing_inputs=missing)
        assert len(data.dataset("val")) == rows
    with pytest.raises(InputError, match="missing_inputs"):
        GQADataModule(".", "train.csv", predict_questions="absent.csv", train_graphs="graphs.json").dataset("predict")


def test_a_file_name_finds_the_graph_of_its_stem():
    write_questions("named.csv", [f"photos/{i}.JPG" for i in range(10, 15)])
    plain, named = (
        GQADataModule(".", "train.csv", val, train_graphs="graphs.json", generated_questions=2)
        for val in ("val.csv", "named.csv")
    )
    assert np.array_equal(*(data.dataset("val").corpus.true_rows for data in (plain, named)))
    assert len(plain.dataset("train")) == len(named.dataset("train"))
    assert match_ids(["a", "b", "c.png", "x/d.png"], ["a.jpg", "b.jpg", "b.png", "c", "y/d.png"]) == [
        "a.jpg",
        None,
        "c",
        None,
    ]


def test_a_question_only_model_never_gets_graphs():
    sgqa(*SGMAC, "--config", "question_only.yaml", *own("run"))
    sgqa("validate", "--ckpt_path", "run/best.ckpt", *own("run"))
    rows = [json.loads(path.read_text()) for path in Path("run").rglob("predictions.json")]
    assert rows[0] == rows[1]
    assert library.load("run/best.ckpt").answer("Is there a cup?", make_scene(Random(0))).steps[0].objects == {}


def test_a_run_resumes_only_on_its_own_files():
    sgqa(*SGMAC, *own("run"))
    resume = [*SGMAC, "--trainer.max_steps", 2, "--ckpt_path", "run/last.ckpt"]
    assert "other val data than" in refusal(*resume, *own("run", val="test.csv"))
    assert "other train data than" in refusal(*resume, *own("run", train="test.csv"))
    sgqa(*resume, *own("run", val=shutil.move("val.csv", "moved.csv")))
    assert json.loads(Path("run/predictions.json").read_text())[0]["imageId"] == "10"
