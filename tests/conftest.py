import functools
import os
import subprocess
import sys
from importlib import import_module
from pathlib import Path

import pytest
import torch
from hypothesis import HealthCheck, settings

from sgqa.cli import main
from sgqa.cli.recipes import find_recipe
from sgqa.demo.world import write_world
from tests import tiny

import_module("sgqa.compat.pyg")  # before any test module imports PyG
settings.register_profile(
    "sgqa", derandomize=True, max_examples=40, deadline=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("sgqa")

TINY = {
    "sgmac": ["--config", "sgmac.yaml", "--model.width", "16", "--model.word_width", "8", "--model.steps", "2"],
    "grounded": [
        "--config",
        "grounded_small.yaml",
        "--config",
        "demo/grounded_small.yaml",
        "--model.width",
        "32",
        "--model.word_width",
        "32",
    ],
}


def pytest_runtest_setup(item):
    if item.get_closest_marker("gpu") and not torch.cuda.is_available():
        pytest.skip("needs a CUDA device")


@pytest.fixture(scope="session", autouse=True)
def _isolated(tmp_path_factory):
    os.environ["SGQA_CACHE"] = str(tmp_path_factory.mktemp("cache"))
    os.environ["OMP_NUM_THREADS"] = "1"  # tiny models run faster so
    torch.set_num_threads(1)


@pytest.fixture(scope="session")
def world(tmp_path_factory):
    root = tmp_path_factory.mktemp("world")
    write_world(root, scenes=50)
    return root


@pytest.fixture(scope="session")
def trained(tmp_path_factory):
    """A grounded model that has learned the demo world, and that world."""
    root, run = tmp_path_factory.mktemp("large-world"), tmp_path_factory.mktemp("run")
    write_world(root, scenes=1200)
    sgqa("fit", *TINY["grounded"], "--data.root", root, "--trainer.default_root_dir", run, "--model.lr", "6e-3")
    return run, root


def sgqa(*args):
    main(list(map(str, args)))


def refusal(*args):
    """The one line with which a command fails."""
    with pytest.raises(SystemExit) as stopped:
        sgqa(*args)
    message = stopped.value.code
    assert isinstance(message, str) and "\n" not in message
    return message


def sgqa_process(*args, **options):
    done = subprocess.run(
        [sys.executable, "-m", "sgqa", *map(str, args)], capture_output=True, text=True, timeout=300, **options
    )
    assert done.returncode == 0, done.stderr
    return done


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The address of a running `sgqa app`, which must stop cleanly and leave no upload behind."""
    folder = tmp_path_factory.mktemp("server")
    command = [sys.executable, "-m", "sgqa", "app", "--port", "0"]
    env = os.environ | {"TMPDIR": str(folder)}
    with subprocess.Popen(command, cwd=folder, env=env, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield process.stdout.readline().split()[3]
        finally:
            process.terminate()
    assert process.returncode == 0 and not list(folder.glob("sgqa-*"))


DONORS = {"motifs": "detector", "sgatt": "sgmac", "late_fusion": "sgmac"}
DONORS |= {"region_motifs": "region_detector", "blip_fusion": "hybrid"}
BRIEF = [
    "--data.batch_size",
    4,
    "--trainer.max_steps",
    2,
    "--trainer.limit_val_batches",
    1,
    "--trainer.num_sanity_val_steps",
    0,
]


def small(name, bert):
    """A recipe in its demo form, made to need no download."""
    args = ["--config", f"{name}.yaml", "--config", f"demo/{name}.yaml"]
    if "bert:" in find_recipe(args[-1]).read_text():
        return [*args, "--model.bert", bert]
    tiny_detector = ["--model.channels", 16, "--model.box_width", 32, "--model.image_size", 64, "--model.proposals", 20]
    siglip, detr, blip = (Path(bert).with_name(name) for name in ("siglip", "detr", "blip"))
    return args + {
        "region_detector": ["--model.encoder", siglip, "--model.proposer", detr],
        "region_captioner": ["--model.encoder", siglip, "--model.proposer", detr],
        "blip_fusion": ["--model.blip", blip],
        "detector": ["--model.pretrained", "null", *tiny_detector],
        "captioner": ["--model.pretrained", "null", "--model.crop_size", 32],
    }.get(name, [])


@pytest.fixture(scope="session")
def bert(tmp_path_factory):
    """The folder of a tiny, untrained BERT. Tiny forms of the other hub models lie beside it."""
    folder = tmp_path_factory.mktemp("hub")
    tiny.siglip(folder / "siglip"), tiny.save_detr(tiny.detr(), folder / "detr"), tiny.blip(folder / "blip")
    return tiny.bert(folder / "bert")


@pytest.fixture(scope="session")
def backbones(bert):
    """The folders of the tiny SigLIP and DETR."""
    return str(Path(bert).with_name("siglip")), str(Path(bert).with_name("detr"))


@pytest.fixture(scope="session")
def checkpoint_of(tmp_path_factory, world, bert):
    """A function from a recipe's name to its checkpoint after two steps."""

    @functools.cache
    def train(name):
        run = tmp_path_factory.mktemp(name)
        start = ["--warm_start.checkpoint", train(DONORS[name])] if name in DONORS else []
        sgqa("fit", *small(name, bert), *start, *BRIEF, "--data.root", world, "--trainer.default_root_dir", run)
        return run / "best.ckpt"

    return train
