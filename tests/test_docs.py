"""The manual's `bash` and `python` blocks, and the notebooks, run as written. `console` blocks are too slow to."""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient

from sgqa import read_graphs
from sgqa.cli.recipes import SHIPPED, find_recipe
from sgqa.formats.graphs import write_records
from sgqa.nn.hub import PINNED_REVISIONS
from tests.conftest import sgqa

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md"))]
PHOTO_MODELS = ["facebook/detr-resnet-50", "google/siglip2-base-patch16-224", "Salesforce/blip-vqa-base"]
PHOTO_MODELS += ["timm/resnet18.a1_in1k"]
BLOCK = re.compile(r"^```(bash|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [page for page in PAGES if BLOCK.search(page.read_text())], ids=lambda page: page.name)
def test_examples_run(page, world, trained, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    shutil.copytree(world, "data/gqa")
    shutil.copytree(trained[0], "runs/demo")
    Path("photos").mkdir()
    shutil.copy(world / "images/synthetic-val-0.png", "photos/photo.png")
    graphs = list(read_graphs(world / "train_sceneGraphs.json").values())[:20]
    write_records("graphs.json", zip(["kitchen", *map(str, range(19))], graphs))
    for name, images in (("train", range(15)), ("val", range(15, 19))):
        pd.DataFrame({"image_id": images, "question": "Is there a cup?", "answer": "yes"}).to_csv(f"{name}.csv")
    for language, code in BLOCK.findall(page.read_text()):
        if module := re.match(r"# (\w+\.py)\n", code):  # a file of the user's, which later blocks name
            assert len(code.splitlines()) < 60
            Path(module[1]).write_text(code)
            monkeypatch.syspath_prepend(tmp_path)
            continue
        if language == "python":
            exec(code, {"__name__": __name__})
            continue
        for program, *args in map(shlex.split, code.replace("\\\n", "").splitlines()):
            assert program == "sgqa"
            sgqa(*args, *["--trainer.max_steps", 2] * (args[0] == "fit"))


def test_examples_import_the_layers_before_pyg():
    """`test_examples_run` cannot see this, because its process has already imported PyG."""
    blocks = [code for page in PAGES for _, code in BLOCK.findall(page.read_text()) if "from torch_geometric" in code]
    assert blocks and all("import sgqa.nn" in code.partition("from torch_geometric")[0] for code in blocks)


def test_links_and_recipes_that_the_manual_names_exist():
    for page in PAGES:
        text = page.read_text()
        assert all((page.parent / link).exists() for link in re.findall(r"\]\((?!http|#)([^)#]+)", text)), page
        assert all(find_recipe(name) for name in re.findall(r"(?<![/\w])\w+\.yaml", text)), page
        assert all(
            (SHIPPED / f"experiments/{name}.yaml").exists() for name in re.findall(r"sgqa experiment (\w+)", text)
        )


@pytest.mark.parametrize(
    "path",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.real_models] * ("photos" in path.name))
        for path in sorted(ROOT.glob("notebooks/*.ipynb"))
    ],
)
def test_notebooks_run_and_draw(path, tmp_path, monkeypatch):
    stored = nbformat.read(path, 4)
    assert _pictures(stored) and path.stat().st_size < 300_000, "store its outputs, small, with `make notebooks`"
    assert '"stderr"' not in path.read_text("utf-8")  # warnings would name the paths of whoever ran it
    monkeypatch.setenv("HF_HUB_OFFLINE", "1")
    if "photos" in path.name:
        from huggingface_hub import try_to_load_from_cache

        paths = [
            try_to_load_from_cache(name, "model.safetensors", revision=PINNED_REVISIONS.get(name))
            for name in PHOTO_MODELS
        ]
        if not all(isinstance(path, str) for path in paths):
            pytest.skip("its models are not on this machine; running the notebook once downloads them")
    fresh = NotebookClient(nbformat.read(path, 4), timeout=400, resources={"metadata": {"path": tmp_path}}).execute()
    assert _pictures(fresh) == _pictures(stored)


def _pictures(notebook):
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", ())]
    return sum(kind.startswith("image/") for output in outputs for kind in output.get("data", ()))


def test_the_wheel_has_every_file_and_runs_outside_the_checkout(tmp_path):
    source = shutil.copytree(
        ROOT,
        tmp_path / "source",
        ignore=shutil.ignore_patterns(".*", "runs", "build", "*.egg-info", "__pycache__", "gqa"),
    )
    install = ["install", "--quiet", "--no-deps", "--no-build-isolation", "--target", tmp_path / "site", source]
    subprocess.run([sys.executable, "-m", "pip", *install], check=True)
    for folder, installed in ((source / "sgqa", "sgqa"), (source / "lightning_configs", "sgqa/configs")):
        assert all((tmp_path / "site" / installed / file.relative_to(folder)).exists() for file in folder.rglob("*"))
    code = "from sgqa.cli.recipes import find_recipe; print(find_recipe('sgmac'))"
    found = subprocess.run(
        [sys.executable, "-c", code], cwd=tmp_path / "site", check=True, capture_output=True, text=True
    )
    assert Path(found.stdout.strip()) == tmp_path / "site/sgqa/configs/sgmac.yaml"
