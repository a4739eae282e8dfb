"""Every model learns a task that needs all of its inputs, on images that it has not seen, and falls without them."""

import itertools

import numpy as np
import pytest
from PIL import Image
from pytorch_lightning import Trainer, seed_everything

from sgqa import GQADataModule, SceneGraph, models
from sgqa.data.photos import RegionDataModule
from sgqa.formats.features import Features, write_features
from sgqa.formats.graphs import write_records
from sgqa.graph import Object

COLOURS, NAMES = ["red", "green", "blue", "pink"], ["cup", "dog"]
SCENES = {str(i): pair for i, pair in enumerate(list(itertools.product(COLOURS, repeat=2)) * 5)}
GRAPHS = {key: SceneGraph.from_triples([], {n: [c] for n, c in zip(NAMES, pair)}) for key, pair in SCENES.items()}
GRAPH = {"width": 32, "word_width": 16, "rounds": 1}
MAC = {**GRAPH, "steps": 1, "dropout": 0, "lr": 1e-2}
SGMAC = {**MAC, "word_dropout": 0, "question_dropout": 0}
IMAGE = {"feature_width": 8, "hidden_width": 64, "lr": 1e-2}


def trainer(epochs):
    quiet = dict.fromkeys(["logger", "enable_checkpointing", "enable_progress_bar", "enable_model_summary"], False)
    return Trainer(max_epochs=epochs, limit_val_batches=0, accelerator="cpu", **quiet)


@pytest.fixture(scope="module")
def features(tmp_path_factory):
    """A region for each object, which tells its colour in the half of the vector that belongs to its name."""
    folder, random = tmp_path_factory.mktemp("features"), np.random.default_rng(0)
    for key, pair in SCENES.items():
        vectors = np.eye(8)[[4 * i + COLOURS.index(colour) for i, colour in enumerate(pair)]]
        write_features(folder, key, Features(4 * vectors + random.normal(0, 0.1, (2, 8)), np.ones((2, 4)), "toy"))
    return str(folder)


def task(features, names=NAMES, answer=lambda name, colour: colour, graphs=GRAPHS, **settings):
    rows = [
        {"image_id": key, "question": f"{name}?", "answer": answer(name, colour)}
        for key, pair in SCENES.items()
        for name, colour in zip(names, pair)
    ]
    train, test = rows[: -len(rows) // 5], rows[-len(rows) // 5 :]
    return GQADataModule.from_records(graphs, train, test=test, features=features, batch_size=16, **settings)


def accuracy(model, data):
    return trainer(1).test(model, data, verbose=False)[0]["test/accuracy"]


def learned(kind, data, epochs=20, start=None, **settings):
    seed_everything(0)
    model, fitting = kind(data.vocab, **settings), trainer(epochs)
    model.warm_start(start)
    fitting.fit(model, data)
    return model, fitting


@pytest.fixture(scope="module")
def sgmac(features, tmp_path_factory):
    model, fitting = learned(models.SGMAC, task(features), **SGMAC)
    fitting.save_checkpoint(path := tmp_path_factory.mktemp("sgmac") / "model.ckpt")
    return model, path


def test_sgmac(sgmac, features):
    assert accuracy(sgmac[0], task(features)) > 90 > 50 > accuracy(sgmac[0], task(features, control="shuffled"))


@pytest.mark.parametrize(
    ("kind", "settings"),
    [
        (models.Concat, {**IMAGE, "epochs": 60, "lr": 1e-3, "hidden_width": 256}),
        (models.Attn, IMAGE),
        (models.Uniter, {"feature_width": 8, "lr": 5e-3, "epochs": 80}),
    ],
)
def test_models_of_question_and_image(kind, settings, features, bert):
    model, _ = learned(kind, task(features), bert=bert, **settings)
    assert accuracy(model, task(features)) > 90 > 50 > accuracy(model, task(features, control="shuffled"))


def test_image_only_reads_the_image_and_not_the_question(features, bert):
    model, _ = learned(models.ImageOnly, task(features, ["cup"]), 10, bert=bert, **IMAGE)
    assert accuracy(model, task(features, ["cup"])) == accuracy(model, task(features, ["zebra"])) == 100
    assert accuracy(model, task(features, ["cup"], control="shuffled")) < 50


def test_text_only_reads_the_question_and_not_the_image(features, bert):
    echo = {"answer": lambda name, colour: name}
    model, _ = learned(models.TextOnly, task(features, **echo), 5, bert=bert, **IMAGE)
    assert accuracy(model, task(features, **echo)) == accuracy(model, task(features, control="empty", **echo)) == 100


def test_sgatt(sgmac, features, bert):
    model, _ = learned(models.SGATT, task(features), start=sgmac[1], bert=bert, **GRAPH, **IMAGE)
    assert accuracy(model, task(features)) > 90 > 50 > accuracy(model, task(features, control="shuffled"))


def test_fusion_takes_from_each_branch_what_only_it_knows(sgmac, features, bert):
    graphs = {key: SceneGraph.from_triples([], {"cup": [pair[0]], "dog": []}) for key, pair in SCENES.items()}
    settings = {**SGMAC, **IMAGE, "lr": 2e-3, "hidden_width": 128, "bert": bert}
    model, _ = learned(models.LateFusion, task(features, graphs=graphs), 40, sgmac[1], **settings)
    assert accuracy(model, task(features, graphs=graphs)) > 90
    assert accuracy(sgmac[0], task(features, graphs=graphs)) < 70


def test_the_captioner_says_what_it_sees(tmp_path):
    (tmp_path / "images").mkdir()
    for i, colour in enumerate(COLOURS * 4):
        Image.new("RGB", (32, 32), colour).save(tmp_path / f"images/{i}.png")
    graphs = (SceneGraph({"0": Object("cup", (colour,), (), 0, 0, 32, 32)}, 32, 32) for colour in COLOURS * 4)
    write_records(tmp_path / "train_sceneGraphs.json", ((str(i), graph) for i, graph in enumerate(graphs)))
    settings = {
        "depth": 18,
        "layers": 1,
        "pretrained": None,
        "crop_size": 32,
        "width": 32,
        "word_width": 64,
        "lr": 1e-3,
    }
    model, _ = learned(models.Captioner, RegionDataModule(root=tmp_path, batch_size=4), 80, **settings)
    crops = [(Image.new("RGB", (50, 40), colour), [0.2, 0.2, 0.9, 0.9]) for colour in COLOURS]
    assert model.eval().write(model.look(crops)) == [f"{colour} cup" for colour in COLOURS]
