"""Tables that compare finished runs."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import pandas as pd
from scipy.stats import binomtest

from sgqa.errors import InputError
from sgqa.evaluation.gold import same_answer
from sgqa.evaluation.scoring import interval
from sgqa.files import PathLike, atomic
from sgqa.formats.records import read_json
from sgqa.formats.tables import as_text

_COLUMNS = ["questionId", "question", "answer", "prediction", "semantic"]
_TYPE_NAMES = {"rel": "relation", "attr": "attribute", "obj": "object", "cat": "category"}


@dataclass
class Run:
    """What `fit`, `validate` or `test` wrote in a folder. A table is empty where the run has none."""

    name: str
    predictions: pd.DataFrame  # a row per question
    captions: pd.DataFrame  # a row per region
    logged: pd.DataFrame  # a row per logged step

    @classmethod
    def read(cls, folder: PathLike, name: str | None = None) -> Run:
        predictions = _records(Path(folder) / "predictions.json", _COLUMNS)
        predictions["correct"] = predictions["prediction"] == predictions["answer"]
        scores = Path(folder) / "scores.json"
        if len(predictions) and scores.is_file() and read_json(scores).get("comparison") == "normal":
            predictions["correct"] = list(map(same_answer, predictions["prediction"], predictions["answer"]))
        predictions["semantic"] = predictions["semantic"].replace(_TYPE_NAMES).fillna("untyped")
        captions = _records(Path(folder) / "captions.json", ["reference", "caption", "bleu"])
        # A resumed run has several logs, and the later ones win.
        logs = sorted(Path(folder).glob("logs/version_*/metrics.csv"), key=lambda log: int(log.parent.name[8:]))
        logged = pd.concat(map(pd.read_csv, logs)).groupby("step").last() if logs else pd.DataFrame()
        if predictions.empty and captions.empty and logged.empty:
            raise InputError(f"{folder} holds no results; give a folder written by `sgqa fit`, `validate` or `test`")
        return cls(name or str(folder), predictions, captions, logged)


def _records(path: Path, columns: list[str]) -> pd.DataFrame:
    records = read_json(path) if path.is_file() else []
    if not (isinstance(records, list) and all(isinstance(r, dict) and r.keys() >= set(columns) for r in records)):
        raise InputError(f"{path} lacks some of {', '.join(columns)}; write it with `sgqa validate`")
    return pd.DataFrame(records, columns=None if records else columns)


def _accuracy(correct: pd.Series) -> dict[str, float]:
    low, high = interval(int(correct.sum()), len(correct))
    return {"questions": len(correct), "accuracy": 100 * correct.mean(), "low": low, "high": high}


def summary(runs: Sequence[Run]) -> pd.DataFrame:
    """Accuracy with its 95% interval, and McNemar's exact test against the first run on the questions they share."""
    runs = [run for run in runs if len(run.predictions)]
    rows = [{"run": run.name, **_accuracy(run.predictions["correct"])} for run in runs]
    for row, run in zip(rows[1:], runs[1:]):
        both = runs[0].predictions.merge(run.predictions, on=["questionId", "question"])
        lost, gained = (int((both[f"correct_{a}"] & ~both[f"correct_{b}"]).sum()) for a, b in ("xy", "yx"))
        row["shared"] = len(both)
        if len(both):
            row["difference"] = 100 * (gained - lost) / len(both)
            row["p"] = binomtest(gained, gained + lost).pvalue if gained + lost else 1.0
    table = pd.DataFrame(rows)
    return table.astype({"shared": "Int64"}) if "shared" in table else table


def by_type(runs: Sequence[Run]) -> pd.DataFrame:
    groups = ((run, kind, table) for run in runs for kind, table in run.predictions.groupby("semantic"))
    return pd.DataFrame({"run": run.name, "type": kind, **_accuracy(table["correct"])} for run, kind, table in groups)


def learning_curves(runs: Sequence[Run]) -> pd.DataFrame:
    """Accuracy by step; for a model that answers no questions, the value that chooses its best checkpoint."""
    rows = (
        (run.name, int(run.logged["epoch"][step]) + 1, step + 1, metric, value)
        for run in runs
        for metric, values in run.logged.filter(regex="accuracy|^val/(loss|map_50|predcls/R@50)$").items()
        for step, value in values.dropna().items()
    )
    return pd.DataFrame(rows, columns=["run", "epoch", "step", "metric", "value"])


def stages(runs: Sequence[Run]) -> pd.DataFrame:
    """For readers of passages: the percent right, lost because the passage lacks the answer, and lost in reading."""
    rows = []
    for run in (run for run in runs if "present" in run.predictions):
        table = run.predictions.assign(
            all="", prefix=run.predictions["question"].str.lower().str.split().str[:3].str.join(" ")
        )
        for by in ("all", "prefix", "answer"):
            for value, group in sorted(table.groupby(by), key=lambda item: -len(item[1]))[:15]:
                right, present = 100 * group["correct"].mean(), 100 * group["present"].mean()
                rows.append((run.name, by, value, len(group), right, 100 - present, present - right))
    return pd.DataFrame(rows, columns=["run", "by", "value", "questions", "right", "not in the passage", "misread"])


def captions(runs: Sequence[Run]) -> pd.DataFrame:
    return pd.concat([run.captions.assign(run=run.name) for run in runs])[["run", "reference", "caption", "bleu"]]


def mistakes(runs: Sequence[Run]) -> pd.DataFrame:
    wrong = [run.predictions.loc[~run.predictions["correct"]].assign(run=run.name) for run in runs]
    return pd.concat(wrong).filter(["run", "questionId", "imageId", *_COLUMNS[1:], "probability"])


def write_csv(table: pd.DataFrame, path: PathLike) -> None:
    safe = table.map(as_text)
    with atomic(path) as scratch:
        safe.to_csv(scratch, index=False, lineterminator="\r\n")  # so that a cell with either is quoted
