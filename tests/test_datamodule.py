import json
import pickle
import shutil

import numpy as np
import pytest

from sgqa import GQADataModule, InputError, SceneGraph, read_graphs
from sgqa.data.curriculum import Curriculum
from sgqa.data.loading import Batches
from sgqa.data.packed import unpack
from sgqa.data.transforms import TopK
from sgqa.formats.graphs import write_records
from sgqa.graph import Object

GENERATED = {"generated_graphs": "generated_sceneGraphs.json"}


def graphs_of(dataset, epoch=0):
    return unpack(dataset.graphs((epoch, np.arange(len(dataset))))[0])


def images_of(dataset):
    return [dataset.questions.images[i] for i in dataset.questions.image[dataset.examples]]


@pytest.fixture
def root(world, tmp_path):
    return shutil.copytree(world, tmp_path / "data")


def test_each_question_gets_its_images_graph_and_the_data_folder_is_untouched(root):
    before = sorted(root.rglob("*"))
    dataset, graphs = GQADataModule(root).dataset("train"), read_graphs(root / "train_sceneGraphs.json")
    records = json.loads((root / "train_balanced_questions.json").read_text())
    assert dataset.questions.ids(dataset.examples) == list(records)
    assert graphs_of(dataset) == [graphs[q["imageId"]] for q in records.values()]
    assert graphs_of(pickle.loads(pickle.dumps(dataset))) == graphs_of(dataset)  # as a spawned worker gets it
    assert sorted(root.rglob("*")) == before
    with pytest.raises(InputError, match="inside the data folder"):
        GQADataModule(root, cache_dir=root / "cache")


def test_shards_and_a_changed_source(root):
    (root / "train_all_questions").mkdir()
    for shard, answer in enumerate(["red", "blue"]):
        record = {"imageId": "synthetic-train-0", "question": "What?", "answer": answer}
        write_records(root / f"train_all_questions/train_all_questions_{shard}.json", [(str(shard), record)])
    assert GQADataModule(root, "train_all").vocab.answers == ("blue", "red")
    write_records(root / "train_all_questions/train_all_questions_1.json", [("1", record | {"answer": "pink"})])
    assert GQADataModule(root, "train_all").vocab.answers == ("pink", "red")
    write_records(root / "train_all_questions/train_all_questions_1.json", [("0", record)])
    with pytest.raises(InputError, match="'0' occurs more than once"):
        GQADataModule(root, "train_all").dataset("train")


def test_what_does_not_fit_is_reported(tmp_path, monkeypatch):
    write_records(tmp_path / "g.json", [("1", SceneGraph({"a": Object("cup")}))])
    (tmp_path / "train.csv").write_text("image,question,answer\n1,What?,cup\n2,What?,dog\n")
    lines = []
    monkeypatch.setattr("sgqa.data.corpus.log.log", lambda level, line: lines.append(line))
    (tmp_path / "val.csv").write_text("image,question,answer\n1,What?,cup\n2,What?,cat\n")
    data = GQADataModule(tmp_path, "train.csv", "val.csv", train_graphs="g.json", missing_inputs="empty")
    assert (len(data.dataset("train")), len(data.dataset("val"))) == (1, 2)
    assert "1 questions on 1 images ('2') have no true graph and are left out" in lines[0]
    assert "get none" in lines[1] and "1 have an answer outside the vocabulary" in lines[1]


def test_own_questions_get_own_graphs_though_the_root_has_the_same_ids(world, tmp_path):
    own = SceneGraph({"0": Object("kettle")})
    write_records(tmp_path / "g.json", [("synthetic-val-0", own)])
    (tmp_path / "q.csv").write_text("image,question,answer\nsynthetic-val-0,What?,kettle\n")
    data = GQADataModule(world, tmp_path / "q.csv", tmp_path / "q.csv", train_graphs=tmp_path / "g.json")
    assert [o.name for o in graphs_of(data.dataset("val"))[0].objects.values()] == ["kettle"]


def test_missing_data_says_what_to_do(world, tmp_path):
    with pytest.raises(InputError, match="sgqa download gqa"):
        GQADataModule(tmp_path).dataset("train")
    with pytest.raises(InputError, match=r"train and val only.*eval_sources"):
        GQADataModule(world).dataset("test")


def test_controls(world):
    true = graphs_of(GQADataModule(world).dataset("val"))
    assert not any(graph.objects for graph in graphs_of(GQADataModule(world, control="empty").dataset("val")))
    shuffled = graphs_of(GQADataModule(world, control="shuffled").dataset("val"))
    assert all(other != own and other in true for own, other in zip(true, shuffled))


def test_the_filter_applies_to_generated_graphs_only(world):
    data = GQADataModule(world, filter=[TopK(objects=2)], **GENERATED)
    assert {len(graph.objects) for graph in graphs_of(data.dataset("val", source="generated"))} == {2}
    assert min(len(graph.objects) for graph in graphs_of(data.dataset("val"))) >= 6


def test_images_without_a_generated_graph(root):
    graphs = read_graphs(root / "generated_sceneGraphs.json")
    write_records(root / "generated_sceneGraphs.json", (item for item in graphs.items() if not item[0].endswith("-0")))

    def first(stage, setting):
        dataset = GQADataModule(root, curriculum="noisy", missing_generated=setting, **GENERATED).dataset(
            stage, source="generated"
        )
        return images_of(dataset)[0][-1], graphs_of(dataset)[0]

    with pytest.raises(InputError, match=r"10 questions on 1 images.*missing_generated"):
        first("train", "error")
    assert first("train", "skip")[0] == "1"
    assert first("train", "empty") == first("val", "gt") == ("0", SceneGraph({}))
    assert first("train", "gt")[1] == read_graphs(root / "train_sceneGraphs.json")["synthetic-train-0"]


def test_half_the_graphs_have_eight_of_ten_edges_swapped(tmp_path, monkeypatch):
    for name, relation in (("train_sceneGraphs", "on"), ("generated_sceneGraphs", "near")):
        graph = SceneGraph.from_triples([(f"thing#{i}", relation, f"thing#{i + 1}") for i in range(10)])
        write_records(tmp_path / f"{name}.json", [("1", graph)])
    (tmp_path / "q.csv").write_text("image,question,answer\n" + "1,What?,cup\n" * 2000)
    monkeypatch.setattr(Curriculum, "rates", lambda self, epoch: (0.5, 0.8))
    dataset = GQADataModule(tmp_path, "q.csv", curriculum="probabilistic", **GENERATED).dataset("train")
    swapped = [sum(relation == "near" for _, relation, _ in graph.triples) for graph in graphs_of(dataset)]
    assert set(swapped) == {0, 8}
    assert swapped.count(8) == pytest.approx(1000, abs=70)
    logged = dataset[0, np.arange(2000)].curriculum["swapped"]
    assert logged == pytest.approx(swapped.count(8) / 2000 * (8 + 9) / (10 + 11))


@pytest.mark.parametrize("curriculum", ["mixed", "probabilistic", "complete"])
def test_a_graph_depends_only_on_seed_epoch_and_example(world, curriculum):
    def dataset(seed):
        return GQADataModule(world, curriculum=curriculum, seed=seed, **GENERATED).dataset("train")

    first = dataset(0)
    whole = graphs_of(first, epoch=8)
    for processes in (1, 2):
        for rank in range(processes):
            sampler = Batches(first.sizes, 64, True, 0, processes, rank)
            sampler.set_epoch(8)
            assert all(unpack(first.graphs(key)[0]) == [whole[i] for i in key[1]] for key in sampler)
    assert graphs_of(dataset(0), 8) == whole != graphs_of(first, 9)
    assert graphs_of(dataset(1), 8) != whole


@pytest.mark.parametrize("size", [3, 8, 9, 10, 13])
def test_evaluation_sees_each_example_once_and_training_ranks_keep_step(size):
    evaluation, training = (
        [list(Batches(np.ones(size), 4, mode, 0, 3, rank)) for rank in range(3)] for mode in (False, True)
    )
    assert sorted(i for part in evaluation for _, rows in part for i in rows) == list(range(size))
    assert {i for part in training for _, rows in part for i in rows} == set(range(size))
    assert len(set(map(len, training))) == 1
    assert all(len(rows) for part in evaluation + training for _, rows in part)


@pytest.mark.parametrize("training", [True, False])
def test_large_graphs_go_in_small_batches(training):
    sizes = np.array([50, 40_000] * 20)
    parts = [[rows for _, rows in Batches(sizes, 16, training, 0, 2, rank)] for rank in range(2)]
    assert sorted(i for part in parts for rows in part for i in rows) == list(range(40))
    assert max(sizes[rows].sum() for part in parts for rows in part) <= 100_000
    assert len(parts[0]) == len(parts[1]) == 2 + 10


def test_generated_questions_never_use_an_evaluation_image(root):
    everything = read_graphs(root / "train_sceneGraphs.json") | read_graphs(root / "val_sceneGraphs.json")
    write_records(root / "all.json", everything.items())
    for val_questions in ("val", []):
        data = GQADataModule(
            root, [], val_questions, train_graphs="all.json", eval_graphs="all.json", generated_questions=3
        )
        train, val = (set(images_of(data.dataset(stage))) for stage in ("train", "val"))
        assert train and val and not train & val


def test_held_out_images_lose_their_own_questions_too(world):
    data = GQADataModule(world, val_questions=[], generated_questions=3)
    assert not set(images_of(data.dataset("train"))) & set(images_of(data.dataset("val")))


def test_graphs_alone_are_enough_in_a_gqa_folder(world):
    dataset = GQADataModule(world, [], [], generated_questions=3).dataset("val")
    assert all(graph.objects for graph in graphs_of(dataset))
