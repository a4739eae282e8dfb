"""What must hold for every model."""

import json

import pytest
import torch

import sgqa as library
from sgqa import open_features, read_graphs
from sgqa.cli.recipes import SHIPPED, find_recipe
from sgqa.models.checkpoints import read_checkpoint
from tests.conftest import BRIEF, sgqa, small

ANSWERING = [
    "sgmac",
    "grounded_small",
    "hybrid",
    "text_only",
    "image_only",
    "concat",
    "attn",
    "sgatt",
    "uniter",
    "late_fusion",
    "bidaf_gqa",
]
MODELS = [*ANSWERING, "blip_fusion", "detector", "motifs", "region_detector", "region_motifs", "captioner"]
MODELS += ["region_captioner"]
OTHERS = sorted(
    {path.stem for path in [*SHIPPED.glob("*.yaml"), *SHIPPED.glob("overlays/*.yaml")]}
    - {*MODELS, "multi_node", "cuda", "fine_tune", "reader"}
)


@pytest.mark.parametrize("name", ANSWERING)
def test_an_answer_is_the_same_alone_in_a_batch_and_from_predict(checkpoint_of, world, tmp_path, name):
    answerer, records = (
        library.load(checkpoint_of(name)),
        json.loads((world / "val_balanced_questions.json").read_text()).values(),
    )
    graphs, features = read_graphs(world / "val_sceneGraphs.json"), open_features(world / "objects")
    examples = [(q["question"], graphs[q["imageId"]], features[q["imageId"]]) for q in records]
    together = answerer.answer_many(*zip(*examples), guess=True)
    for (question, graph, regions), expected in list(zip(examples, together))[::12]:
        alone = answerer.answer(question, graph, features=regions, guess=True)
        assert (alone.text, alone.probability) == (expected.text, pytest.approx(expected.probability, abs=1e-5))
    sgqa(
        "predict",
        "--ckpt_path",
        checkpoint_of(name),
        "--data.root",
        world,
        "--data.predict_questions",
        "val",
        "--output",
        tmp_path / "p.json",
    )
    assert [row["prediction"] for row in json.loads((tmp_path / "p.json").read_text())] == [a.text for a in together]


@pytest.mark.parametrize("name", OTHERS)
def test_every_other_recipe_and_overlay_trains(world, bert, tmp_path, name):
    if name == "multi_gpu" and torch.cuda.device_count() != 1:
        pytest.skip("needs exactly one GPU to run in this process")
    whole = any(mark in find_recipe(name).read_text() for mark in ("class_path: sgqa.models", "checkpoint: shipped"))
    base = [] if whole else small("sgmac", bert)
    more = ["--data.generated_graphs", "generated_sceneGraphs.json", "--trainer.max_epochs", 3]
    more += ["--trainer.check_val_every_n_epoch", 1, "--trainer.val_check_interval", 1.0]
    if name.startswith(("resnet", "sweep")):
        base, more = small("captioner", bert), ["--trainer.val_check_interval", 2]
    if name == "generator_features":
        base, more = ["--config", "attn.yaml"], ["--model.bert", bert, "--model.feature_width", 64]
        more += ["--trainer.check_val_every_n_epoch", 1]
    sgqa("fit", *base, "--config", name, *more, *BRIEF, "--data.root", world, "--trainer.default_root_dir", tmp_path)
    assert read_checkpoint(tmp_path / "best.ckpt")["global_step"] == 2
