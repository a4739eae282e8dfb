"""Exact answers on typed-in graphs, by kind of question: python -m benchmarks.exact FOLDER [--flan]

The folder has graphs.json, in GQA's format, and questions.jsonl, whose lines have `image_id`, `kind`, `question`,
`answer` and `objects`, the ids that the evidence must at least show.
"""

import json
import time
from argparse import ArgumentParser
from collections import Counter, defaultdict
from pathlib import Path
from statistics import mean, median

from benchmarks.cards import FLAN, flan
from sgqa.exact import UNKNOWN, Solver
from sgqa.formats.graphs import read_graphs


def as_text(graph):
    """A sentence for each object and each relation. Objects that share a name are numbered."""
    totals, seen, called = Counter(o.name for o in graph.objects.values()), Counter(), {}
    for key, o in graph.objects.items():
        seen[o.name] += 1
        called[key] = f"{o.name} {seen[o.name]}" if totals[o.name] > 1 else o.name
    sentences = []
    for key, o in graph.objects.items():
        box = f" at x={o.x:g}, y={o.y:g}, width {o.w:g}, height {o.h:g}" if o.box else ""
        sentences.append(f"There is a {' '.join([*o.attributes, called[key]])}{box}.")
    return " ".join(sentences + [f"The {called[a]} is {r} the {called[b]}." for a, r, b in graph.triples])


def parts(answer):
    """A list in any order, with or without articles or "and"."""
    items = answer.lower().strip(" .").replace(" and ", ", ").split(",")
    return {" ".join(word for word in item.split() if word not in ("a", "an", "the")) for item in items} - {""}


def timed(answer, examples):
    """The answers, and the milliseconds that each took, one at a time and after one to warm up."""
    answer(*examples[0])
    answers, times = [], []
    for question, graph in examples:
        start = time.perf_counter()
        answers.append(answer(question, graph))
        times.append(1000 * (time.perf_counter() - start))
    return answers, times


def main():
    parser = ArgumentParser("python -m benchmarks.exact", description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--reader", help="a reader.pt, in place of the shipped one")
    parser.add_argument("--flan", action="store_true", help=f"also ask {FLAN}, given each graph as text")
    parser.add_argument("--misses", action="store_true", help="print what was not answered rightly")
    options = parser.parse_args()
    graphs = read_graphs(options.folder / "graphs.json")
    records = [json.loads(line) for line in (options.folder / "questions.jsonl").read_text().splitlines() if line]
    examples = [(record["question"], graphs[record["image_id"]]) for record in records]
    solutions, times = timed(Solver(options.reader).solve, examples)
    written = [(question, as_text(graph)) for question, graph in examples]
    theirs, their_times = timed(flan(), written) if options.flan else ([None] * len(records), None)

    rows = defaultdict(Counter)
    for record, solution, other in zip(records, solutions, theirs):
        right = set(solution.text.split(", ")) == set(record["answer"].split(", "))
        shown = right and set(record["objects"]) <= set(solution.objects)
        outcome = "right" if right else "unknown" if solution.text == UNKNOWN else "wrong"
        for kind in (record["kind"], "all"):
            rows[kind].update({"questions": 1, outcome: 1, "evidence right": shown})
            rows[kind]["flan-t5-base right"] += other is not None and parts(other) == parts(record["answer"])
        if options.misses and not shown:
            print(f"{outcome}: {record['question']} [{record['answer']}] {solution}")
    columns = ["questions", "right", "wrong", "unknown", "evidence right", *["flan-t5-base right"] * options.flan]
    print(f"| Kind | {' | '.join(column.capitalize() for column in columns)} |\n|{'---|' * (len(columns) + 1)}")
    for kind in sorted(rows, key=lambda kind: kind == "all"):
        print(f"| {kind} | {' | '.join(str(rows[kind][column]) for column in columns)} |")
    print(f"\nsgqa: {mean(times):.2f} ms a question (median {median(times):.2f})")
    if their_times:
        print(f"{FLAN}: {mean(their_times):.0f} ms, {mean(their_times) / mean(times):.0f} times as long")


if __name__ == "__main__":
    main()
