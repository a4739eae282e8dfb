"""Outputs are validated before any work, keep their permissions and links, and contain no formulas."""

import csv
import json
import os
import stat
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sgqa import InputError
from sgqa.files import atomic
from sgqa.formats.predictions import read_predictions
from sgqa.formats.tables import as_text, write_rows
from tests.conftest import refusal, sgqa

BULK_COMMAND = ["ask", "--questions", "questions.csv", "--graph", "graph.csv", "--output"]


@pytest.fixture(autouse=True)
def _create_inputs(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("graph.csv").write_text("subject,relation,object\ncup,on,table\n")
    Path("questions.csv").write_text("question\nWhat is on the table?\n")
    previous_umask = os.umask(0o022)
    yield
    os.umask(previous_umask)


def get_mode(path):
    return stat.S_IMODE(Path(path).stat().st_mode)


def read_table(path):
    with Path(path).open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


@pytest.mark.parametrize("mode", [0o600, 0o640, 0o664])
def test_overwriting_keeps_the_mode_and_exposes_no_temporary_file(mode):
    (output := Path("output.txt")).write_text("old")
    output.chmod(mode)
    os.utime(output, (0, 0))
    with atomic(output) as temporary_path:
        temporary_path.write_text("new")
        assert get_mode(temporary_path) & ~mode == 0
        assert get_mode(temporary_path.parent) & 0o077 == 0
    assert (output.read_text(), get_mode(output)) == ("new", mode)
    assert output.stat().st_mtime > 0
    assert sorted(path.name for path in Path().iterdir()) == ["graph.csv", "output.txt", "questions.csv"]


def test_a_new_file_with_a_long_name_has_the_default_mode():
    with atomic(name := "x" * 250) as temporary_path:
        temporary_path.write_text("new")
    assert get_mode(name) == 0o644


def test_overwriting_keeps_the_owner_and_group():
    (output := Path("output.txt")).write_text("old")
    owner = (12345, 12345) if os.geteuid() == 0 else (os.geteuid(), max([os.getegid(), *os.getgroups()]))
    os.chown(output, *owner)
    with atomic(output) as temporary_path:
        temporary_path.write_text("new")
    assert (output.stat().st_uid, output.stat().st_gid) == owner


@pytest.mark.parametrize("target_exists", [True, False])
def test_a_symbolic_link_is_written_through(target_exists):
    (target := Path("results/latest")).parent.mkdir()
    if target_exists:
        target.touch(0o600)
    Path("link.csv").symlink_to(target)
    sgqa(*BULK_COMMAND, "link.csv")
    assert Path("link.csv").readlink() == target
    assert read_table(target)[0]["answer"] == "cup"
    assert get_mode(target) == (0o600 if target_exists else 0o644)


def test_a_pipe_is_not_replaced():
    os.mkfifo("pipe.json")
    assert "pipe.json is a device, pipe or socket" in refusal("questions", "graph.csv", "--output", "pipe.json")
    assert Path("pipe.json").is_fifo()


@pytest.mark.parametrize(
    "command",
    [
        "ask --questions absent.csv --graph absent.json --output",
        "ask What? --graph absent.json --draw",
        "graphs absent --output",
        "graphs absent --output graphs.json --features",
        "score --questions absent.csv --predictions absent.csv --output",
        "overlap --true absent.json --generated absent.json --output",
        "questions absent.json --output",
        "shrink absent.ckpt --output",
        "report absent --output",
        "visual-genome absent --output",
        "tour --output",
        "demo --output",
    ],
)
def test_an_unwritable_output_is_reported_before_any_input_is_read(command):
    assert "could not write graph.csv/output.json" in refusal(*command.split(), "graph.csv/output.json")


@pytest.mark.skipif(os.geteuid() == 0, reason="root ignores permissions")
def test_read_only_outputs_are_reported_before_any_input_is_read():
    Path("directory").mkdir(0o500)
    Path("file.json").touch(0o400)
    assert "Permission denied" in refusal("questions", "absent.json", "--output", "directory/new/output.json")
    assert "file.json is read-only" in refusal("questions", "absent.json", "--output", "file.json")


def test_validating_an_output_creates_nothing():
    assert "absent.json" in refusal("shrink", "absent.json", "--output", "new/directory/output.ckpt")
    assert not Path("new").exists()


def test_predict_validates_its_output_and_keeps_partial_predictions_private():
    from sgqa.evaluation.submission import Submission

    with pytest.raises(InputError, match=r"could not write graph\.csv/output\.json"):
        Submission("graph.csv/output.json")
    data = SimpleNamespace(features=(), sources=SimpleNamespace(lexicon=None, root=Path()), files=lambda stage: [])
    submission = Submission("output.json")
    submission.on_predict_start(SimpleNamespace(datamodule=data, ckpt_path=None, global_rank=0), None)
    assert list(map(get_mode, Path().glob(".output.json*"))) == [0o600]
    submission.on_exception()


def test_signed_quantities_in_user_columns_are_unchanged():
    cells = ["-5%", "+3.5 %", "-$1,200.50", "-5 €", "-18°C", "-5 km/h", "+44 20 7946 0958", "-", "--", "-.5", "+/-"]
    with Path("questions.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([["question", "-1%"], *(["Is there a cup?", cell] for cell in cells)])
    sgqa(*BULK_COMMAND, "output.csv")
    assert [row["-1%"] for row in read_table("output.csv")] == cells


@given(st.sampled_from(["-5", "+5%", "-5 kg", "-", "=", "@"]), st.sampled_from(["+A1", "*2", "-B2", "/A1", " SUM(1)"]))
def test_an_expression_after_a_signed_quantity_is_escaped(prefix, expression):
    assert as_text(prefix + expression) == f"'{prefix}{expression}"


def test_a_label_in_an_answer_does_not_become_a_formula():
    Path("graph.csv").write_text("subject,relation,object\n=cup,on,table\n")
    sgqa(*BULK_COMMAND, "output.csv")
    assert read_table("output.csv")[0]["answer"] == "'=cup"


@given(st.text("-+=@a5%;", min_size=1, max_size=6))
def test_escaped_cells_are_read_back_as_written(text):
    write_rows("output.csv", [{"id": text, "prediction": text}], ["id", "prediction"])
    assert read_predictions("output.csv") == {text: text}


def test_an_id_that_starts_with_a_hyphen_is_scored(capsys):
    Path("questions.csv").write_text("id,image,question,answer\n-x7,graph,What is on the table?,cup\n")
    sgqa(*BULK_COMMAND, "output.csv")
    capsys.readouterr()
    sgqa("score", "--questions", "questions.csv", "--predictions", "output.csv", "--json")
    assert json.loads(capsys.readouterr().out)["accuracy"] == 100
