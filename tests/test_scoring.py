import csv
import json
import subprocess
import sys

import pandas as pd
import pytest

from sgqa.evaluation.gold import Gold
from sgqa.evaluation.metric import GQAMetric
from sgqa.evaluation.runs import Run, write_csv
from sgqa.evaluation.scoring import interval
from tests.conftest import refusal, sgqa


def record(answer, **fields):
    return {"imageId": "i", "question": "What is it?", "answer": answer, **fields}


@pytest.fixture
def arguments(tmp_path):
    def write(questions, predictions, **more):
        if isinstance(predictions, dict):
            predictions = [{"questionId": key, "prediction": text} for key, text in predictions.items()]
        args = ["score"]
        for name, content in {"questions": questions, "predictions": predictions, **more}.items():
            (tmp_path / f"{name}.json").write_text(json.dumps(content))
            args += [f"--{name}", str(tmp_path / f"{name}.json")]
        return args

    return write


@pytest.fixture
def score(arguments, capsys):
    def run(questions, predictions, *flags, **more):
        sgqa(*arguments(questions, predictions, **more), *flags, "--json")
        return json.loads(capsys.readouterr().out)

    return run


def test_official_accuracy_is_exact_match_over_balanced_questions(score):
    steps = [{"operation": "select", "argument": "cup"}, {"operation": "query", "argument": "name"}]
    questions = {
        "01": record("cup", types={"structural": "query", "semantic": "rel"}, semantic=steps),
        "02": record("red", types={"structural": "choose", "semantic": "attr"}, isBalanced=True),
        "03": record("no"),
        "04": record("no", isBalanced=False),
    }
    result = score(questions, {"01": "cup", "02": "Red", "03": "no", "extra": "x"}, "--official")
    assert (result["questions"], result["accuracy"]) == (3, pytest.approx(200 / 3))
    assert (result["open"], result["binary"], result["counts"]["binary"]) == (100, 0, 1)
    assert result["by_steps"] == {"1": {"accuracy": 100, "questions": 1}}
    assert result["by_words"]["3"]["questions"] == 3
    assert list(result["by_semantic_type"]) == ["attr", "rel"]
    assert result["validity"] is None and "choices" in result["unavailable"]["validity"]


@pytest.mark.parametrize("name", ["q.csv", "q.jsonl"])
def test_own_answers_and_predictions_are_compared_in_one_form(tmp_path, capsys, name):
    answers = ["Red", True, False, 2.0, "Coffee_Cup", "YouTube", "2.5", "blue"]
    predicted = ["Red", "Yes", False, "2", "coffee cup", "youtube", 25, "Red"]
    rows = pd.DataFrame({"id": list("abcdefgh"), "image": "1", "question": "What?", "answer": answers})
    rows.to_csv(tmp_path / "q.csv", index=False)
    rows.to_json(tmp_path / "q.jsonl", orient="records", lines=True)
    (tmp_path / "p.json").write_text(
        json.dumps([{"questionId": k, "prediction": p} for k, p in zip(rows.id, predicted)])
    )
    sgqa("score", "--questions", tmp_path / name, "--predictions", tmp_path / "p.json", "--json")
    assert json.loads(capsys.readouterr().out)["accuracy"] == 75

    metric = GQAMetric(Gold([tmp_path / name]))
    metric.update(list(rows.id), list(map(str, predicted)))
    scores = metric.compute()
    assert scores["accuracy"] == 75

    table = rows.assign(
        questionId=rows.id, answer=metric.gold.answer, prediction=list(map(str, predicted)), semantic=None
    )
    table.to_json(tmp_path / "predictions.json", orient="records")
    for comparison, correct in ((scores["comparison"], 6), ("exact", 2)):
        (tmp_path / "scores.json").write_text(json.dumps({"comparison": comparison}))
        assert Run.read(tmp_path).predictions["correct"].sum() == correct


@pytest.mark.parametrize("separator", ",;\t")
def test_no_cell_of_a_table_starts_a_formula(tmp_path, separator):
    texts = ["=1", " @a", "a\r=2+2", "a\n+2", "a;=2", 'a;"=2', "a\t-2", "a,=2", "a\rb"]
    write_csv(pd.DataFrame({"text": texts}), tmp_path / "t.csv")
    with (tmp_path / "t.csv").open(newline="") as file:
        rows = list(csv.reader(file, delimiter=separator))
    assert len(rows) == len(texts) + 1
    assert not [cell for row in rows for cell in row if cell.strip().startswith(tuple("=+-@"))]


def test_a_typed_answer_in_json_is_not_lost_to_its_capital(score):
    questions = {"a": record("Red"), "b": record("Red", types={"structural": "query"})}
    assert score(questions, {"a": "red", "b": "red"})["accuracy"] == 100


def test_the_comparison_is_named(score):
    questions = {"a": record("yes"), "b": record("teddy bear")}
    for predictions, flags, expected in [
        ({"a": "Yes.", "b": " Teddy bear. "}, [], ("normal", 100)),
        ({"a": "Yes.", "b": "teddy bear"}, ["--official"], ("official", 50)),
        ({"a": "yes", "b": "teddybear"}, [], ("official", 50)),
    ]:
        result = score(questions, predictions, *flags)
        assert (result["comparison"], result["accuracy"]) == expected


def test_a_submission_is_checked_where_there_are_no_answers(arguments, tmp_path, capsys):
    questions = {key: {"imageId": "i", "question": "What?"} for key in ("007", "08", "8", "9")}
    message = refusal(*arguments(questions, {"7": "no", "8": "no", "9": "No.", "x": "no"}), "--json")
    result = json.loads(capsys.readouterr().out)
    assert [result[kind] for kind in ("missing", "zero_stripped", "extra", "untidy")] == [
        ["08"],
        ["007"],
        ["x"],
        ["No."],
    ]
    assert all(part in message for part in ("'08'", "'007'", "'x'", "'No.'"))

    args = arguments(questions, [{"question_id": key, "answer": "No."} for key in questions])
    assert "EvalAI takes only" in refusal(*args)
    sgqa(*args, "--output", tmp_path / "upload.json")
    assert "ready to upload" in capsys.readouterr().out
    assert json.loads((tmp_path / "upload.json").read_text()) == [
        {"questionId": k, "prediction": "no"} for k in questions
    ]


def test_distribution(score):
    gold, predicted = (
        ["red", "red", "red", "blue", "cat", "cat", "x"],
        ["red", "red", "blue", "green", "dog", "dog", "y"],
    )
    groups = ["color"] * 4 + ["", "", None]
    questions = {
        str(i): record(answer, groups={"global": group}) for i, (answer, group) in enumerate(zip(gold, groups))
    }
    assert score(questions, dict(zip(questions, predicted)))["distribution"] == pytest.approx((4 / 3 + 4) / 6 / 100)


def test_consistency(score):
    questions = {
        "a": record("yes", entailed=["a", "b", "c", "c"]),
        "b": record("yes", isBalanced=False, entailed=["a"]),
        "c": record("yes", entailed=["a"]),
        "d": record("yes", entailed=["d"]),
    }
    predictions = {"a": "yes", "b": "yes", "c": "no", "d": "yes"}
    assert score(questions, predictions)["consistency"] == pytest.approx(100 / 3)
    del predictions["b"]
    result = score(questions, predictions)
    assert (result["consistency"], result["entailed"]["covered"], result["entailed"]["total"]) == (0, 2, 3)
    assert "have no prediction" in result["entailed"]["rest"]


def test_consistency_names_the_file_with_the_rest(tmp_path, capsys):
    questions = tmp_path / "testdev_balanced_questions.json"
    questions.write_text(json.dumps({"a": record("yes", entailed=["b", "z"]), "b": record("no")}))
    (tmp_path / "p.json").write_text('{"a": "yes", "b": "no"}')
    sgqa("score", "--questions", questions, "--predictions", tmp_path / "p.json")
    assert "covers 1 of 2 entailed questions; the rest are in testdev_all_questions.json" in capsys.readouterr().out


def test_validity_plausibility_and_the_common_exception(score):
    questions = {"a": record("red"), "b": record("color", types={"detailed": "twoCommon"})}
    choices = {key: {"valid": ["red", "pink"], "plausible": ["red"]} for key in questions}
    result = score(questions, {"a": "pink", "b": "shape"}, choices=choices)
    assert (result["validity"], result["plausibility"]) == (100, 50)


@pytest.mark.parametrize(
    ("attention", "expected"),
    [
        ([[0.1, 0.2], [0.3, 0.4]], 2 * 0.3 / 2),  # the first index is horizontal, and the object is named twice
        ([[0.5, 0, 1, 1, 0.8], [0.6, 0.1, 0.6, 0.2, 0.2]], 2 * 0.8 / 4),  # the second box has no area
    ],
)
def test_grounding(score, attention, expected):
    questions = {
        "a": record("cup", annotations={"question": {"1": "7"}, "fullAnswer": {"2": "7"}, "answer": {"0": "7"}})
    }
    scenes = {
        "i": {"width": 200, "height": 100, "objects": {"7": {"name": "cup", "x": 100, "y": 0, "w": 100, "h": 25}}}
    }
    result = score(questions, {"a": "cup"}, scenes=scenes, attentions=[{"questionId": "a", "attention": attention}])
    assert result["grounding"] == pytest.approx(100 * expected)


@pytest.mark.parametrize(
    ("ids", "cause"),
    [(["01"], "no prediction ('02')"), (["01", "02", "02"], "'02' occurs more"), ([1, "02"], "leading zeros ('01')")],
)
def test_faulty_ids_are_named(arguments, ids, cause):
    predictions = [{"questionId": key, "prediction": "no"} for key in ids]
    assert cause in refusal(*arguments({"01": record("no"), "02": record("no")}, predictions))


def test_the_interval_is_wilsons():
    from scipy.stats import binomtest

    for correct, total in ((0, 5), (81, 263), (7, 7)):
        expected = binomtest(correct, total).proportion_ci(method="wilson")
        assert interval(correct, total) == pytest.approx((100 * expected.low, 100 * expected.high), abs=1e-4)


def test_the_metric_in_batches_equals_the_command(score, tmp_path):
    questions = {key: record("yes", entailed=["a", "c"], groups={"global": "g"}) for key in "abc"}
    expected = score(questions, {"a": "yes", "b": "yes", "c": "no"})
    metric = GQAMetric(Gold([tmp_path / "questions.json"]))
    metric.update(["c", "a"], ["no", "yes"])
    metric.update(["b"], ["yes"])
    assert json.loads(json.dumps(metric.compute())) == expected


def test_scoring_and_help_do_not_import_torch(arguments):
    args = arguments({"a": record("no")}, {"a": "no"})
    code = f"import sys, sgqa.cli as cli; cli.main({args}); cli._parsers(); sys.exit('torch' in sys.modules)"
    assert "100.000" in subprocess.run([sys.executable, "-c", code], check=True, capture_output=True, text=True).stdout
