"""Which devices are chosen, and what half precision must not reach."""

import pytest
import torch
import yaml
from pytorch_lightning.accelerators import MPSAccelerator

from sgqa import GQADataModule, Grounded
from sgqa.cli.hardware import graphs_options, trainer_hardware
from sgqa.models.checkpoints import read_checkpoint
from sgqa.nn.matching import alignment_loss
from sgqa.recurrent import LSTM
from tests.conftest import refusal, sgqa

AUTO = {"accelerator": "auto", "devices": "auto", "strategy": "auto", "num_nodes": 1}


@pytest.mark.parametrize(
    ("given", "devices", "option"),
    [
        ({}, 1, "1"),
        ({"strategy": "ddp"}, "auto", "auto"),
        ({"accelerator": "gpu", "devices": -1}, -1, "-1"),
        ({"devices": [2]}, [2], "2,"),
    ],
)
def test_one_gpu_is_taken_unless_more_are_asked_for(monkeypatch, given, devices, option):
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 8)
    assert trainer_hardware(AUTO | given)["devices"] == devices
    assert graphs_options(AUTO | given) == ["--device", "cuda", f"--devices={option}", "--nodes", "1"]


def test_the_tasks_that_srun_started_are_joined(monkeypatch):
    monkeypatch.setenv("SLURM_NTASKS_PER_NODE", "4")
    assert trainer_hardware(AUTO)["devices"] == 1  # the batch script itself
    monkeypatch.setenv("SLURM_STEP_ID", "0")
    assert trainer_hardware(AUTO)["devices"] == 4


def test_a_checkpoint_from_a_gpu_is_validated_uncompiled_and_not_on_mps(checkpoint_of, world, tmp_path, monkeypatch):
    checkpoint = read_checkpoint(checkpoint_of("sgmac"))
    checkpoint["hyper_parameters"]["compiled"] = True
    torch.save(checkpoint, tmp_path / "best.ckpt")
    monkeypatch.setattr(MPSAccelerator, "is_available", staticmethod(lambda: True))  # using it would fail here
    sgqa("validate", "--ckpt_path", tmp_path / "best.ckpt", "--data.root", world)
    config = yaml.safe_load((tmp_path / "validate/version_0/config.yaml").read_text())
    assert config["model"]["init_args"]["compiled"] is False


@pytest.mark.parametrize("options", [["--devices", 0], ["--devices", "two"], ["--nodes", 0], ["--batch-size", 0]])
def test_graphs_refuses_counts_that_mean_nothing(world, tmp_path, options):
    assert options[0] in refusal("graphs", world / "images", "--output", tmp_path / "g.json", *options)


def test_autocast_does_not_reach_an_lstm():
    lstm, x = LSTM(4, 4), torch.randn(3, 2, 4).bfloat16()
    with torch.autocast("cpu", torch.bfloat16):
        states, _ = lstm(x)
    assert states.dtype == torch.float32 and torch.equal(states, lstm(x.float())[0])


def test_many_matching_labels_do_not_overflow_float16(world):
    data = GQADataModule(world, batch_size=8)
    tokens, labels, _ = next(iter(data.for_model(Grounded(data.vocab, 8, 8)).train_dataloader())).inputs
    words, vectors = (1 + torch.randn(len(ids), 8) / 10 for ids in (tokens.sequences.words, labels.words))
    with torch.autocast("cpu", torch.float16):
        half = alignment_loss(words, vectors, labels, tokens)
    assert half.item() == pytest.approx(alignment_loss(words, vectors, labels, tokens).item(), rel=0.01)
