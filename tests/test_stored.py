"""What users stored with an earlier release opens whole. format_1/ was written at commit 7ccabbc.

Its ResNets are zeroed, so that they compress. `answers.json` has what each model answered then.
"""

import gzip
import json
import shutil
from pathlib import Path

import pytest
import torch

import sgqa as library
from sgqa.models import Model
from sgqa.models.checkpoints import CHECKPOINT_FORMAT, read_checkpoint
from tests.conftest import refusal, sgqa

STORED = Path(__file__).with_name("format_1")
ANSWERS = json.loads((STORED / "answers.json").read_text())
DATA = ["--data.root", STORED, "--data.train_graphs", "graphs.json", "--data.batch_size", 6]
DATA += ["--data.train_questions", "train.csv", "--data.val_questions", "val.csv"]
RECIPES = {
    "grounded": ["--config", "grounded_small.yaml", "--data.generated_questions", 3],
    "sgmac": ["--config", "sgmac_small.yaml"],
}
NARROW = ["--model.width", 4, "--model.word_width", 4]


def unpacked(name, folder):
    path = folder / "last.ckpt"
    path.write_bytes(gzip.decompress((STORED / f"{name}.ckpt.gz").read_bytes()))
    assert torch.load(path, weights_only=True)["sgqa"]["format"] == 1
    return path


@pytest.mark.parametrize("name", ANSWERS)
def test_it_gives_the_same_answers(name, tmp_path):
    model, graphs = library.load(unpacked(name, tmp_path)), library.read_graphs(STORED / "graphs.json")
    for question, image, text, probability in ANSWERS[name]:
        answer = model.answer(question, graphs[image])
        assert (answer.text, answer.probability) == (text, pytest.approx(probability, abs=1e-5))


@pytest.mark.parametrize("name", ["detector", "captioner"])
def test_a_model_that_sees_opens_without_fetching_its_resnet(name, tmp_path, monkeypatch):
    monkeypatch.setattr("sgqa.models.frozen.published_weights", None)
    path = unpacked(name, tmp_path)
    torch.testing.assert_close(Model.load(path).state_dict(), torch.load(path, weights_only=True)["state_dict"])


@pytest.mark.parametrize("name", RECIPES)
def test_it_resumes_and_keeps_its_best(name, tmp_path):
    old = read_checkpoint(shutil.copy(unpacked(name, tmp_path), tmp_path / "best.ckpt"))
    best, _ = old["callbacks"]["Run"]["best"]
    run = ["--trainer.max_epochs", 3, "--trainer.default_root_dir", tmp_path, "--ckpt_path", tmp_path / "last.ckpt"]
    step = old["global_step"]
    sgqa("fit", *RECIPES[name], *NARROW, *DATA, *run)
    new = torch.load(tmp_path / "last.ckpt", weights_only=True)
    assert (new["sgqa"]["format"], new["epoch"]) == (CHECKPOINT_FORMAT, 2) and new["global_step"] > step
    assert new["callbacks"]["Run"]["best"][0] >= best
    assert all(state["step"] == new["global_step"] for state in new["optimizer_states"][0]["state"].values())


def test_it_does_not_resume_on_other_val_questions_and_a_saved_null_undoes_no_option(tmp_path):
    (tmp_path / "predictions.json").write_text('[{"question": "Is there a book?"}, {"question": "What else?"}]')
    (tmp_path / "config.yaml").write_text("ckpt_path: null")
    run = ["--ckpt_path", unpacked("sgmac", tmp_path), "--config", tmp_path / "config.yaml", "--trainer.max_epochs", 3]
    assert "has other questions" in refusal("fit", *RECIPES["sgmac"], *NARROW, *DATA, *run)


@pytest.mark.parametrize("name", RECIPES)
def test_it_warm_starts(name, tmp_path):
    path = unpacked(name, tmp_path)
    run = ["--trainer.max_epochs", 1, "--trainer.default_root_dir", tmp_path / "new", "--model.lr", 0]
    sgqa("fit", *RECIPES[name], *NARROW, *DATA, *run, "--warm_start.checkpoint", path)
    new = read_checkpoint(tmp_path / "new/best.ckpt")["state_dict"]
    assert all(torch.equal(new[key][: len(w)], w) for key, w in read_checkpoint(path)["state_dict"].items())


def test_damaged_weights_are_refused(tmp_path):
    path = unpacked("sgmac", tmp_path)
    ask = ["What?", "--graph", STORED / "graphs.json", "--image-id", "1"]
    checkpoint, whole = torch.load(path, weights_only=True), path.read_bytes()
    weight = checkpoint["state_dict"]["classifier.weight"]
    path.write_bytes(whole.replace(weight.numpy().tobytes(), (2 * weight).numpy().tobytes()))
    assert "last.ckpt is damaged: its checksums" in refusal("ask", path, *ask)
    weight[0, 0] = torch.nan
    torch.save(checkpoint, path)
    assert "last.ckpt is damaged: classifier.weight" in refusal("ask", path, *ask)
    assert "last.ckpt is damaged" in refusal("validate", "--ckpt_path", path, *DATA)
