"""Workarounds for other libraries. A test named `is_still_needed` fails once its workaround can be deleted."""

import re
import subprocess
import sys

import pytest
import torch
import yaml
from jsonargparse import ArgumentParser
from pytorch_lightning.cli import LightningCLI
from pytorch_lightning.demos.boring_classes import BoringModel
from pytorch_lightning.plugins import MixedPrecision

from sgqa.compat.lightning_amp import allow_gradient_clipping
from tests.conftest import TINY, sgqa, sgqa_process


def run_python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, timeout=300)


@pytest.mark.skipif(hasattr(torch.jit, "script"), reason="this torch still has torch.jit.script")
def test_the_pyg_workaround_is_still_needed():
    process = run_python("import torch_geometric")
    assert "has no attribute 'script'" in process.stderr


def test_importing_the_layers_is_enough_to_import_pyg():
    process = run_python("import sgqa.nn\nfrom torch_geometric.nn import GATConv\nGATConv(2, 2)")
    assert (process.returncode, process.stderr) == (0, "")


@pytest.mark.filterwarnings("ignore:.*args parameter is intended")
def test_the_lightning_cli_workaround_is_still_needed():
    assert not hasattr(ArgumentParser, "instantiate_classes")
    with pytest.raises(AttributeError, match="instantiate_classes"):
        LightningCLI(BoringModel, run=False, args=[], load_from_checkpoint_support=False, seed_everything_default=False)


def test_the_fused_optimizer_workaround_is_still_needed_and_clips():
    weight = torch.nn.Parameter(torch.ones(1))
    weight.grad = torch.tensor([5.0])
    optimizer, precision = torch.optim.AdamW([weight], fused=True), MixedPrecision("bf16-mixed", "cpu")
    with pytest.raises(RuntimeError, match="gradient clipping"):
        precision.clip_gradients(optimizer, 1.0)
    allow_gradient_clipping(optimizer)
    precision.clip_gradients(optimizer, 1.0)
    assert weight.grad.item() == pytest.approx(1)


@pytest.mark.parametrize("option", ["--model", "--model.class_path"])
def test_changing_the_model_class_keeps_the_recipes_settings(capsys, option):
    with pytest.raises(SystemExit):
        sgqa("fit", "--config", "sgmac_small.yaml", option, "sgqa.Grounded", "--print_config")
    model = yaml.safe_load(capsys.readouterr().out)["model"]
    assert (model["class_path"], model["init_args"]["width"]) == ("sgqa.Grounded", 96)


def test_fit_prints_no_warning(world, tmp_path):
    options = ["--data.root", world, "--trainer.default_root_dir", tmp_path, "--trainer.max_steps", 2]
    assert "Warning" not in sgqa_process("fit", *TINY["sgmac"], *options, "--data.num_workers", 1).stderr


def test_ask_with_a_photo_prints_nothing_but_the_answer(checkpoint_of, world):
    photo = next((world / "images").iterdir())
    options = ["--image", photo, "--detector", checkpoint_of("region_detector"), "--no-fusion"]
    assert sgqa_process("ask", "Is there a cup?", *options).stderr == ""


@pytest.mark.parametrize("options", [["--help-all"], ["--model.help", "Grounded"]])
def test_help_lists_the_choices_of_literal_options(capsys, options):
    """jsonargparse shows only the name of a `type` alias, so the options' aliases are plain assignments."""
    with pytest.raises(SystemExit):
        sgqa("fit", *options)
    text = " ".join(capsys.readouterr().out.split())
    assert re.search(r"\{gt,noisy,|\{constant,cosine,", text)
    assert not re.search(r"\b(Kind|Control|SeenImages|Missing|SourceName|Schedule|Ingredient)[],]", text)


def test_the_benchmarks_can_be_imported():
    process = subprocess.run(
        [sys.executable, "-m", "benchmarks", "--help"], capture_output=True, text=True, timeout=300
    )
    assert process.returncode == 0, process.stderr
