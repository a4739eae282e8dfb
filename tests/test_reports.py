import json
from contextlib import redirect_stdout, suppress
from pathlib import Path

import pandas as pd
import pytest
import yaml

from sgqa import configs
from sgqa.cli.experiment import Experiment
from sgqa.cli.recipes import find_recipe
from sgqa.cli.runner import Entry, Runner
from tests.conftest import refusal, sgqa


def write_run(folder, predictions, question="What?"):
    folder.mkdir()
    rows = [
        {"questionId": f"0{i}", "question": question, "answer": "y", "prediction": p, "semantic": "rel"}
        for i, p in enumerate(predictions)
    ]
    (folder / "predictions.json").write_text(json.dumps(rows))


def test_the_paired_test_and_that_text_stays_text(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    hostile = "=<img src=x onerror=alert(1)>$\\x$"
    write_run(tmp_path / "first", "yynnnnnn", question=hostile)
    write_run(tmp_path / hostile, "ynyyyyyn", question=hostile)
    sgqa("report", "first", hostile)
    second = pd.read_csv("report/summary.csv").iloc[1]
    assert (second["accuracy"], second["difference"], second["run"]) == (75, 50, "'" + hostile)
    assert second["p"] == pytest.approx(2 * 7 / 64)  # five gained and one lost
    assert set(pd.read_csv("report/mistakes.csv")["question"]) == {"'" + hostile}
    page = Path("report/report.html").read_text()
    assert "<img src=x" not in page and "&lt;img src=x" in page
    assert "absent" in refusal("report", "absent")


def test_a_report_has_the_learning_curve(trained, tmp_path):
    sgqa("report", trained[0], "--output", tmp_path)
    curve = pd.read_csv(tmp_path / "learning_curves.csv").query("metric == 'val/accuracy'")
    assert curve["epoch"].tolist() == [1, 2]
    assert curve["value"].max() == pytest.approx(pd.read_csv(tmp_path / "summary.csv")["accuracy"][0])


def test_an_experiment_runs_once_and_prints_both_columns(tmp_path, capfd):
    (tmp_path / "mine.yaml").write_text(
        "title: Mine\nrows:\n"
        "  - {name: Base, recipes: [sgmac.yaml], fit: {trainer.max_epochs: 1}, published: 12.5}\n"
        "  - {name: Detected, after: Base, evaluate: {data.eval_sources: generated, data.val_questions: testdev}}\n"
    )
    args = ["experiment", tmp_path / "mine.yaml", "--output", tmp_path, "--demo", 20]
    sgqa(*args)
    table = pd.read_csv(tmp_path / "mine.csv")
    assert table["questions"].tolist() == [20, 20] and "12.5" in capfd.readouterr().out
    assert "testdev" in (Path(table["folder"][1]) / "predictions.json").read_text()
    sgqa(*args)
    assert capfd.readouterr().out.count("is finished") == 3


@pytest.mark.parametrize("path", sorted(Path(configs.__file__).parent.glob("experiments/*.yaml")), ids=lambda p: p.stem)
def test_shipped_experiments_name_shipped_recipes(path):
    recipes = [name for row in Experiment.read(path).rows for name in row.recipes]
    assert recipes and all(find_recipe(name).is_file() for name in recipes)


@pytest.fixture
def commands(monkeypatch):
    """What an experiment would run, by row and command. Each run's folder gets its real settings and a score."""
    given = {}

    def run(_, entry, command, folder, settings):
        given[entry.name, command] = " ".join(settings)
        if command == "fit":
            (folder / "logs/version_0").mkdir(parents=True, exist_ok=True)
            settings = [s for pair in zip(settings[::2], settings[1::2]) if "checkpoint" not in pair[0] for s in pair]
            config = folder / "logs/version_0/config.yaml"
            with config.open("w") as file, redirect_stdout(file), suppress(SystemExit):
                sgqa("fit", *settings, "--print_config")
        elif command == "validate":
            (log := folder / "validate/version_0").mkdir(parents=True, exist_ok=True)
            (log / "metrics.csv").write_text("step\n0\n")
            (log / "scores.json").write_text('{"accuracy": 1, "interval": [0, 2], "questions": 3}')

    monkeypatch.setattr(Runner, "_run", run)
    return given


def test_options_go_to_some_rows_and_a_row_is_named_for_what_it_started_from(commands, tmp_path):
    table = ["experiment", "table3", "--output", tmp_path, "--data.root", tmp_path]
    assert "sgqa download glove" in refusal(*table) and not commands
    assert "late_fusion, noisy" in refusal(*table, "--for", "attn")
    sgqa(*table, "--warm_start.glove", "null", "--for", "sgmac.yaml", "--config", "cuda.yaml")
    rows = pd.read_csv(tmp_path / "table3.csv")["row"][::2].tolist()
    assert rows == ["BERT, val", "SGMAC GT, val (no GloVe)", "SGMAC Noisy, testdev (no GloVe)", "SGMAC + BERT, testdev"]
    assert "cuda.yaml" in commands["SGMAC GT, val", "fit"] and "cuda.yaml" not in commands["UNITER, val", "fit"]
    (tmp_path / "glove.6B.300d.txt").touch(), (tmp_path / "uniter-base.pt").touch()
    sgqa(*table)
    assert pd.read_csv(tmp_path / "table3.csv")["row"][:3].tolist() == [
        "UNITER, val",
        "UNITER, testdev",
        "SGMAC GT, val",
    ]


def test_graphs_are_generated_from_the_photos_and_on_the_devices_of_their_generator(commands, tmp_path):
    (tmp_path / "mine").mkdir()
    options = ["--data.root", tmp_path, "--data.images", "mine", "--config", "multi_node.yaml"]
    sgqa(
        "experiment",
        "table5",
        "--output",
        tmp_path,
        "--warm_start.glove",
        "null",
        *options,
        "--trainer.accelerator",
        "cuda",
    )
    assert commands["Noisy", "graphs"].startswith(str(tmp_path / "mine"))
    assert commands["Noisy", "graphs"].endswith("--device cuda --devices=-1 --nodes 2")


def test_an_overlay_wins_over_the_small_form_before_it(world, tmp_path, monkeypatch, capsys):
    monkeypatch.setattr(Runner, "_run", lambda *_: None)
    runner = Runner(tmp_path, world, demo=True)
    settings = runner.settings[runner.fit(Entry("", ["captioner.yaml", "resnet50.yaml"]), seed=0)]
    with pytest.raises(SystemExit):
        sgqa("fit", *settings, "--print_config")
    model = yaml.safe_load(capsys.readouterr().out)["model"]["init_args"]
    assert (model["depth"], model["crop_size"]) == (50, 64)
