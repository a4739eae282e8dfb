"""Every recipe on two processes, with counts that do not divide. One pair runs them all, as starting is slow."""

import json
import shutil
import subprocess
import sys

import pandas as pd
import pytest

from sgqa.cli.recipes import SHIPPED
from sgqa.models.checkpoints import read_checkpoint
from tests.conftest import DONORS, refusal, sgqa, sgqa_process, small

RECIPES = sorted((path.stem for path in SHIPPED.glob("*.yaml")), key=lambda name: name in DONORS)
OF_PHOTOS = [name for name in RECIPES if name.endswith(("detector", "motifs", "captioner"))]
GENERATED = ["--data.generated_graphs", "generated_sceneGraphs.json"]
WITHOUT_A_SMALL_FORM = {
    "reader": [
        "--model.vectors",
        "null",
        "--data.pieces",
        "null",
        "--model.width",
        8,
        "--trainer.val_check_interval",
        2,
    ],
    "grounded": ["--model.width", 16, "--model.word_width", 8, "--data.generated_questions", 0],
    "sgmac_small": [],
    "bidaf": ["--model.width", 8],
    "fine_tune": [],
    "hybrid_photos": [*GENERATED, "--data.generated_questions", 0],
}


def evaluations(name, run, world, output):
    """Val has 5 photos and 50 questions; a batch is 3 of the one or 7 of the other."""
    given = ["--ckpt_path", run / "best.ckpt", "--data.root", world, "--trainer.default_root_dir", output]
    if name == "reader":
        return [["validate", *given, "--data.val_batches", 3]]
    if name in OF_PHOTOS:
        role = name.removeprefix("region_")
        parts = [f"--{role}", run / "best.ckpt", *["--regions", world / "val_sceneGraphs.json"] * (role == "captioner")]
        return [
            ["validate", *given, "--data.batch_size", 3],
            ["graphs", run.parent / "photos", *parts, "--output", output / "predicted.json"],
        ]
    given += ["--data.batch_size", 7]
    return [
        ["validate", *given],
        ["predict", *given, "--data.predict_questions", "val", "--output", output / "predicted.json"],
    ]


@pytest.fixture(scope="module")
def runs(tmp_path_factory, world, bert):
    folder, commands = tmp_path_factory.mktemp("processes"), []
    (folder / "photos").mkdir()
    for photo in world.glob("images/*-val-*"):
        shutil.copy(photo, folder / "photos")
    for name in RECIPES:
        own = ["--config", name, *WITHOUT_A_SMALL_FORM[name]] if name in WITHOUT_A_SMALL_FORM else small(name, bert)
        own += ["--warm_start.checkpoint", folder / DONORS[name] / "best.ckpt"] if name in DONORS else []
        # DDP stops at the second step if any trainable parameter got no gradient in the first.
        own += ["--data.batch_size", 5, "--trainer.max_steps", 2, "--trainer.limit_val_batches", 1]
        own += ["--trainer.num_sanity_val_steps", 0, "--data.root", world, "--trainer.default_root_dir", folder / name]
        commands += [["fit", *own], *evaluations(name, folder / name, world, folder / name / "two")]
    commands = [list(map(str, command)) for command in commands]
    (folder / "all.py").write_text(f"from sgqa.cli import main\nfor command in {commands}: main(command)")
    launch = ["-m", "torch.distributed.run", "--standalone", "--local-addr", "127.0.0.1", "--nproc-per-node", "2"]
    done = subprocess.run([sys.executable, *launch, folder / "all.py"], capture_output=True, text=True, timeout=900)
    assert done.returncode == 0, done.stderr[-5000:]
    assert "Starting with 2 processes" in done.stderr
    return folder


@pytest.mark.parametrize("name", RECIPES)
def test_two_processes_score_and_predict_as_one_does(runs, world, name):
    run = runs / name
    assert read_checkpoint(run / "best.ckpt")["global_step"] == 2
    for command in evaluations(name, run, world, run / "one"):
        sgqa(*command)
    one, two = (pd.read_csv(run / n / "validate/version_0/metrics.csv").iloc[0].to_dict() for n in ("one", "two"))
    assert two == pytest.approx(one, abs=1e-3)
    if name != "reader":
        one, two = (json.loads((run / n / "predicted.json").read_text()) for n in ("one", "two"))
        assert len(one) == (5 if name in OF_PHOTOS else 50)
        assert two == one if name in OF_PHOTOS else sorted(two, key=str) == sorted(one, key=str)


def test_graphs_starts_its_own_processes_and_resumes_what_one_left(runs, tmp_path):
    photos = shutil.copytree(runs / "photos", tmp_path / "photos")
    command = ["graphs", photos, "--motifs", runs / "region_motifs/best.ckpt", "--output", tmp_path / "g.json"]
    later = {path: path.read_bytes() for path in sorted(photos.iterdir())[2:]}
    for path in later:
        path.write_bytes(b"")
    assert "3 photos could not be read" in refusal(*command)
    for done in (tmp_path / "g.json.partial").glob("[!.]*"):
        done.write_text('{"objects": {}}')  # which shows if they are seen again
    for path, content in later.items():
        path.write_bytes(content)
    sgqa_process(*command, "--devices", 2)
    graphs = list(json.loads((tmp_path / "g.json").read_text()).values())
    whole = list(json.loads((runs / "region_motifs/two/predicted.json").read_text()).values())
    assert graphs == [{"objects": {}}] * 2 + whole[2:]
