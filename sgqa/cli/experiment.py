"""`sgqa experiment`: a loop over `fit` and `validate`."""

import csv
import json
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

import msgspec
import yaml
from msgspec import Struct
from msgspec.structs import replace

from sgqa.cli.recipes import find_recipe
from sgqa.cli.runner import Entry, Options, Runner, demo_world, saved_settings, stems
from sgqa.errors import InputError

_GLOVE, _UNITER = "glove.6B.300d.txt", "uniter-base.pt"  # what the published models started from


class Experiment(Struct, forbid_unknown_fields=True):
    title: str
    rows: list[Entry]
    seeds: list[int] = msgspec.field(default_factory=lambda: [0])
    evaluate: dict[str, Any] = {}  # for every row
    metric: str = "val/accuracy"
    report: bool = False  # also write a report on the last seed's rows

    @classmethod
    def read(cls, path: Path) -> Experiment:
        try:
            plan = msgspec.convert(yaml.safe_load(path.read_bytes()), cls)
        except (yaml.YAMLError, msgspec.ValidationError) as error:
            raise InputError(f"{path}: {error}; an experiment has a title and a list of rows") from None
        for i, row in enumerate(plan.rows):
            earlier = [entry.name for entry in plan.rows[:i]]
            if (
                row.name in earlier
                or row.graphs not in [None, *earlier]
                or (row.after not in earlier if row.after else not row.recipes)
            ):
                raise InputError(
                    f"{path}, row {row.name!r}: give it a new name, and recipes or an earlier row as `after`"
                )
        return plan


def experiment(name: str, options: list[str]) -> None:
    """Run the recipes behind one of the papers' tables, and print our scores beside the published ones.

    Finished runs are skipped and interrupted ones resume. After the name: --output DIR (default
    runs/experiments), --seeds N [N ...], and --demo [SCENES] for small models on synthetic scenes.
    Any other option, such as --data.root DIR or --config FILE, goes to every run; but after
    --for RECIPE[,RECIPE...], options go only to the rows that have one of those recipes.
    """
    import pandas as pd

    from sgqa.evaluation.runs import write_csv

    path = find_recipe(name, "experiments")
    plan = Experiment.read(path)
    parser = ArgumentParser("sgqa experiment NAME", description=experiment.__doc__, allow_abbrev=False)
    parser.add_argument("--output", type=Path, default=Path("runs/experiments"))
    parser.add_argument("--seeds", type=int, nargs="+", default=plan.seeds)
    parser.add_argument("--demo", type=int, nargs="?", const=4000, metavar="SCENES")
    parser.add_argument("--data.root", dest="root", type=Path, default=Path("data/gqa"))
    own, options = parser.parse_known_args(options)
    groups = _groups(options, plan)
    root = demo_world(own.output, own.demo) if own.demo else own.root
    if not own.demo and any(entry.published for entry in plan.rows):
        groups = _published_starts(plan, root, groups) + groups
    runner, rows = Runner(own.output, root, groups, demo=bool(own.demo)), []
    for seed in own.seeds:
        runs: dict[str | None, Path] = {}
        reported = {}
        for entry in plan.rows:
            if entry.graphs:
                entry = replace(
                    entry, fit=entry.fit | {"data.generated_graphs": runner.graphs(entry, runs[entry.graphs])}
                )
            runs[entry.name] = runner.fit(entry, seed, runs.get(entry.after)) if entry.recipes else runs[entry.after]
            if entry.scored:
                folder = runner.validate(entry, runs[entry.name], plan.evaluate | entry.evaluate)
                row = _named_as_run(entry.name, saved_settings(runs[entry.name]))
                reported[row] = folder if plan.metric == "val/accuracy" else runs[entry.name]  # else, curves
                scores = _scores(folder, plan.metric)
                rows.append({"row": row, "seed": seed, **scores, "published": entry.published, "folder": folder})
    table = pd.DataFrame(rows).astype({"published": float, "folder": str})
    write_csv(table, own.output / f"{path.stem}.csv")
    shown = table.groupby("row", sort=False)
    means = shown[[column for column in ("ours", "low", "high", "published") if column in table]].mean()
    if len(own.seeds) > 1:
        means.insert(1, "sd over seeds", shown["ours"].std())
    print(f"\n{plan.title}\nOurs is {plan.metric} on {'the synthetic demo world' if own.demo else root}.", end=" ")
    print("Published is the paper's, on its full data. Low and high bound a 95% interval.")
    print(means.to_string(na_rep="", float_format="{:.2f}".format, index_names=False))
    if plan.report:
        from sgqa.evaluation.report import write_report

        write_report(list(reported.values()), own.output / path.stem, list(reported))
        print(f"Wrote {own.output / path.stem / 'report.html'}")


def _groups(args: list[str], plan: Experiment) -> list[Options]:
    parts = (part for arg in args for part in (arg.split("=", 1) if arg.startswith("--") else [arg]))
    groups, used = [Options((), [])], stems([name for entry in plan.rows for name in entry.recipes])
    for part in parts:
        if part != "--for":
            groups[-1].args.append(part)
        elif stems(recipes := next(parts, "").split(",")) <= used:
            groups.append(Options(recipes, []))
        else:
            raise InputError(f"--for {','.join(recipes)}: name some of this table's recipes, {', '.join(sorted(used))}")
    return groups


def _published_starts(plan: Experiment, root: Path, given: list[Options]) -> list[Options]:
    """Scores that stand beside published ones start as those did, from files in the data folder."""
    glove = Options(["sgmac"], ["--warm_start.glove", str(root / _GLOVE)])
    uniter = Options(["uniter", "late_fusion"], ["--model.uniter_weights", str(root / _UNITER)])
    for entry in filter(glove.serves, plan.rows):
        is_set = "warm_start.glove" in entry.fit or any(g.serves(entry) and glove.args[0] in g.args for g in given)
        if not (is_set or (root / _GLOVE).is_file()):
            raise InputError(
                f"the published SGMAC started from GloVe, and {root / _GLOVE} is missing; run `sgqa download glove"
                f" --root {root}`, or give --warm_start.glove FILE, or null to go without"
            )
    for_all = given[0].args
    return [start for start in (glove, uniter) if Path(start.args[1]).is_file() and start.args[0] not in for_all]


def _named_as_run(name: str, config: dict[str, Any]) -> str:
    """A row must not pass for a published model whose pretrained weights it lacked."""
    kind, settings = config["model"]["class_path"].rpartition(".")[2], config["model"]["init_args"]
    if kind in ("Uniter", "LateFusion") and not settings["uniter_weights"]:
        return name.replace("UNITER", "BERT") if "UNITER" in name else f"{name} (from BERT)"
    return f"{name} (no GloVe)" if kind == "SGMAC" and not any(config["warm_start"].values()) else name


def _scores(folder: Path, metric: str) -> dict[str, float]:
    with (folder / "metrics.csv").open() as file:
        logged = next(csv.DictReader(file))
    if metric != "val/accuracy":
        return {"ours": float(logged[metric])}
    scores = json.loads((folder / "scores.json").read_bytes())
    low, high = scores["interval"]
    return {"ours": scores["accuracy"], "low": low, "high": high, "questions": scores["questions"]}
