"""A run's folder, and that no command loses a file."""

import errno
import json
import re
import shlex
import shutil

import numpy as np
import pandas as pd
import pytest
import torch
from filelock import FileLock
from PIL import Image
from pytorch_lightning import Trainer, seed_everything
from pytorch_lightning.loggers import CSVLogger, Logger
from pytorch_lightning.plugins import TorchCheckpointIO

import sgqa as library
from sgqa import SGMAC, GQADataModule, InputError
from sgqa.models import TextOnly
from sgqa.models.checkpoints import read_checkpoint
from sgqa.models.frozen import FeatureCache
from sgqa.models.run import Run
from tests.conftest import refusal, sgqa
from tests.test_training import fit


class Silent(Logger):
    """Like the loggers that send everything to a service, it has no folder."""

    name, version = "silent", 0

    def log_metrics(self, *_, **__):
        pass

    log_hyperparams = log_metrics


def contents(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_python_with_any_logger_leaves_what_the_command_does(world, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sgqa(*fit("sgmac", world, "command"))
    runs = {
        "python": {"default_root_dir": "python", "logger": Silent()},
        "csv/lightning_logs/version_0": {"logger": CSVLogger("csv")},
        "runs/version_0": {"logger": Silent()},
    }
    for folder, settings in runs.items():
        seed_everything(0)
        data, trainer = GQADataModule(world), Trainer(max_epochs=1, gradient_clip_val=8, devices=1, **settings)
        trainer.fit(SGMAC(data.vocab, width=16, word_width=8, steps=2), datamodule=data)
        for name in ("scores.json", "predictions.json"):
            assert (tmp_path / folder / name).read_text() == (tmp_path / "command" / name).read_text()
        assert library.load(f"{folder}/best.ckpt").model.provenance.learned.size >= 50
    trainer.validate(datamodule=data, ckpt_path="best")
    assert trainer.ckpt_path == str(tmp_path / "runs/version_0/best.ckpt")
    sgqa("report", *runs, "runs/version_0/validate/version_0")
    assert pd.read_csv("report/summary.csv")["accuracy"].nunique() == 1
    assert set(pd.read_csv("report/learning_curves.csv")["run"]) == set(runs)
    mistakes = pd.read_csv("report/mistakes.csv")
    assert mistakes["imageId"].str.startswith("synthetic-val").all() and mistakes["probability"].between(0, 1).all()


def test_a_folder_holds_one_run(world, tmp_path):
    with FileLock(tmp_path / ".lock"):
        assert "another run is using" in refusal(*fit("sgmac", world, tmp_path))
    sgqa(*fit("sgmac", world, tmp_path))
    (tmp_path / "last.ckpt").unlink()
    before = contents(tmp_path)
    assert "already holds a run" in refusal(*fit("sgmac", world, tmp_path))
    assert contents(tmp_path) == before


@pytest.mark.parametrize("epoch_count", [1, 2])
def test_the_resume_advice_works_after_a_kill_before_the_first_last_checkpoint(
    world, tmp_path, monkeypatch, epoch_count
):
    def kill_run(*_):
        raise InputError("killed")

    expected_directory = tmp_path / "uninterrupted"
    run_directory = tmp_path / "killed run"
    sgqa(*fit("sgmac", world, expected_directory, "--trainer.max_epochs", epoch_count))
    command = fit("sgmac", world, run_directory, "--trainer.max_epochs", epoch_count)
    with monkeypatch.context() as patch:
        patch.setattr(Run, "on_train_epoch_end", kill_run)
        assert "killed" in refusal(*command)
    sgqa(*command, *shlex.split(re.search("resume it with (.+), or", refusal(*command))[1]))
    for name in ("best.ckpt", "last.ckpt"):
        weights = (read_checkpoint(run / name)["state_dict"] for run in (run_directory, expected_directory))
        torch.testing.assert_close(*weights, atol=0, rtol=0)
    assert (run_directory / "scores.json").read_text() == (expected_directory / "scores.json").read_text()


def test_resuming_is_not_advised_for_a_run_without_checkpoints(world, tmp_path):
    command = fit("sgmac", world, tmp_path, "--trainer.enable_checkpointing", False)
    sgqa(*command)
    assert refusal(*command).endswith("already holds a run; choose another --trainer.default_root_dir")


def test_a_failed_checkpoint_write_is_named_and_leaves_no_scores(world, tmp_path, monkeypatch):
    def full(*_, **__):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(TorchCheckpointIO, "save_checkpoint", full)
    assert f"could not write {tmp_path / 'best.ckpt'}" in refusal(*fit("sgmac", world, tmp_path))
    assert {path.name for path in tmp_path.iterdir()} <= {".lock", "logs"}


def test_no_output_replaces_an_input(trained, world, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copy(world / "val_balanced_questions.json", "q.json")
    shutil.copy(trained[1] / "val_sceneGraphs.json", "g.json")
    shutil.copy(trained[0] / "best.ckpt", "m.ckpt")
    (tmp_path / "link.json").symlink_to("g.json")
    Image.new("RGB", (9, 9)).save("p.jpg")
    before = contents(tmp_path)
    predict = ["predict", "--ckpt_path", "m.ckpt", "--data.predict_questions", "q.json", "--data.eval_graphs", "g.json"]
    ask = ["ask", "m.ckpt", "What?", "--graph", "g.json", "--image-id", "synthetic-val-0", "--image", "p.jpg"]
    for command in (
        *([*predict, "--output", name] for name in ("q.json", "link.json")),
        [*predict, "--attentions", "q.json"],
        [*ask, "--draw", "p.jpg"],
        ["questions", "g.json", "--output", "link.json"],
        ["overlap", "--true", "g.json", "--generated", "g.json", "--output", "g.json"],
        ["graphs", ".", "--output", "p.jpg"],
    ):
        assert "is an input of this command" in refusal(*command)
    assert "its suffix" in refusal(*predict, "--output", "m.ckpt")
    assert "belongs to a run" in refusal(*predict, "--output", trained[0] / "predictions.json")
    assert "its own file" in refusal(*predict, "--output", "a.json", "--attentions", "a.json")
    with pytest.raises(InputError, match="is an input"):
        library.load("m.ckpt").answer("What?", {"objects": {}}).draw("p.jpg", image="p.jpg")
    assert contents(tmp_path) == before


def test_validating_before_training_caches_the_published_berts_vectors(world, bert, tmp_path, monkeypatch):
    from transformers import AutoTokenizer, BertModel

    monkeypatch.setenv("SGQA_CACHE", str(tmp_path))
    data = GQADataModule(world)
    model, seen = TextOnly(data.vocab, bert=bert, hidden_width=8), []
    model.branches["texts"].register_forward_pre_hook(lambda _, inputs: seen.append(inputs[0][0]))
    trainer = Trainer(max_steps=1, logger=False, enable_checkpointing=False, accelerator="cpu")
    trainer.validate(model, data)
    trainer.fit(model, data)
    first = next(iter(json.loads((world / "val_balanced_questions.json").read_text()).values()))["question"]
    expected = BertModel.from_pretrained(bert)(**AutoTokenizer.from_pretrained(bert)(first, return_tensors="pt"))
    for vector in (seen[0], seen[-1]):
        torch.testing.assert_close(vector, expected.last_hidden_state[0].mean(0))


def test_cached_features_are_kept_apart_by_precision():
    layer, x = torch.nn.Linear(9, 9), torch.rand(1, 9)
    with torch.autocast("cpu", torch.bfloat16):
        FeatureCache().get(layer, ["x"], lambda _: layer(x))
    assert np.array_equal(FeatureCache().get(layer, ["x"], lambda _: layer(x))[0], layer(x)[0].detach())
