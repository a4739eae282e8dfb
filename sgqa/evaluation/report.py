"""One self-contained page, and its tables as CSV."""

import base64
from collections.abc import Callable, Sequence
from io import BytesIO
from itertools import zip_longest
from pathlib import Path
from typing import Any

import jinja2
import matplotlib
import numpy as np
import pandas as pd
from matplotlib.figure import Figure

from sgqa.evaluation import runs as tables
from sgqa.files import PathLike, atomic


def type_chart(by_type: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(9, 4), layout="constrained")
    axes = figure.subplots()
    kinds = sorted(set(by_type["type"]))
    runs = by_type.groupby("run", sort=False)
    width, bars = 0.8 / runs.ngroups, list[Any]()
    for i, (_, rows) in enumerate(runs):
        errors = np.abs([rows["accuracy"] - rows["low"], rows["high"] - rows["accuracy"]])
        x = rows["type"].map(kinds.index) - 0.4 + (i + 0.5) * width
        bars.append(axes.bar(x, rows["accuracy"], width, yerr=errors, capsize=2))
    axes.set(xticks=range(len(kinds)), xticklabels=kinds, ylim=(0, 100), ylabel="accuracy (%)")
    figure.legend(bars, by_type["run"].unique(), loc="outside lower center", ncols=2, frameon=False)
    return figure


def curve_chart(curves: pd.DataFrame, runs: Sequence[str]) -> Figure:
    figure = Figure(figsize=(9, 4), layout="constrained")
    axes, lines = figure.subplots(), {}
    for (run, metric), rows in curves.groupby(["run", "metric"], sort=False):
        style = ".:" if metric.startswith("train") else "s--" if "generated" in metric else ".-"
        (lines[f"{run}: {metric}"],) = axes.plot(rows["step"], rows["value"], style, color=f"C{runs.index(run)}")
    axes.set(xlabel="step", ylabel="loss" if set(curves["metric"]) == {"val/loss"} else "percent")
    axes.locator_params("x", integer=True)
    figure.legend(lines.values(), lines, loc="outside lower center", ncols=2, frameon=False)
    return figure


def bleu_chart(captions: pd.DataFrame) -> Figure:
    figure = Figure(figsize=(9, 4), layout="constrained")
    axes, runs = figure.subplots(), dict(iter(captions.groupby("run", sort=False)["bleu"]))
    axes.hist(list(runs.values()), 20, range=(0, 1), label=[f"mean {b.mean():.3f}: {run}" for run, b in runs.items()])
    axes.set(xlabel="BLEU of a caption", ylabel="captions")
    axes.legend(frameon=False)
    return figure


def _embedded(figure: Figure) -> str:
    figure.savefig(picture := BytesIO(), format="png", dpi=150)
    return "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()


@matplotlib.rc_context({"text.parse_math": False})
def write_report(folders: Sequence[PathLike], output: Path, names: Sequence[str] = ()) -> pd.DataFrame:
    """Write report.html, and each table that the runs have as CSV, into `output`. Returns the summary."""
    runs = [
        tables.Run.read(folder, name)
        for folder, name in zip_longest(folders if names else dict.fromkeys(folders), names)
    ]
    makers = tables.summary, tables.by_type, tables.learning_curves, tables.stages, tables.mistakes, tables.captions
    made = {make.__name__: table for make in makers if len(table := make(runs))}
    charts: dict[str, Callable[[pd.DataFrame], Figure]] = {
        "by_type": type_chart,
        "learning_curves": lambda curves: curve_chart(curves, [run.name for run in runs]),
        "captions": bleu_chart,
    }

    def html(name: str, table: pd.DataFrame) -> str:
        table = table.groupby("run").head(20) if name in ("mistakes", "captions") else table
        table = table.astype({"shared": "string"}).fillna({"shared": ""}) if "shared" in table else table
        return table.to_html(
            index=False, border=0, na_rep="", float_format="{:.2f}".format, formatters={"p": "{:.2g}".format}
        )

    page = jinja2.Template(Path(__file__).with_name("report.html").read_text("utf-8"), autoescape=True).render(
        tables={name: html(name, table) for name, table in made.items()},  # pandas escapes the cells
        charts={name: _embedded(draw(made[name])) for name, draw in charts.items() if name in made},
    )
    for name, table in made.items():
        tables.write_csv(table, output / f"{name}.csv")
    with atomic(output / "report.html") as scratch:
        scratch.write_text(page, "utf-8")
    return made.get("summary", pd.DataFrame())
