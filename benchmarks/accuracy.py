"""Accuracy of checkpoints on question sets, on their questions about position, and with made-up words for labels.

python -m benchmarks.accuracy RUN/best.ckpt|shipped --set val_questions.json val_sceneGraphs.json [--set ...]
"""

import json
import random
import re
from argparse import ArgumentParser
from pathlib import Path

from msgspec.structs import replace

import sgqa
from sgqa.evaluation.scoring import interval

# A place in the picture, or a size in it: only boxes tell these. "To the left of the cup" is an edge.
_PLACE, _OF_A_THING = "(left|right|top|bottom)", "( side| part| half)? of (?!(the|this) (image|photo|picture|scene))"
POSITION = re.compile(
    rf"\b(which|what) (side|part|half)\b|\b{_PLACE}most\b|\b(on|in|at) the {_PLACE}\b(?!( or .*)?{_OF_A_THING})"
    r"|\b((larg|small|bigg|tall|short|wid|narrow)(er|est)|(high|low|f[au]rth)est)\b",
    re.IGNORECASE,
)


def one_word_labels(graph):
    return {label for o in graph.objects.values() for label in (o.name, *o.attributes) if label.isalpha()}


def renamed(question, answer, graph, rng):
    """The example with one name or attribute that it mentions replaced everywhere, or None if it has none."""
    mentioned = sorted(one_word_labels(graph) & {*re.findall(r"\w+", question.lower()), answer})
    if not mentioned:
        return None
    word = rng.choice(mentioned)
    made_up = "".join(rng.choice("bdfgkvz") + rng.choice("aou") for _ in range(4))

    def swap(text):
        return re.sub(rf"\b{word}\b", made_up, text, flags=re.IGNORECASE)

    objects = {
        k: replace(o, name=swap(o.name), attributes=tuple(map(swap, o.attributes))) for k, o in graph.objects.items()
    }
    return swap(question), swap(answer), replace(graph, objects=objects)


def accuracy(answerer, examples):
    questions, answers, graphs = zip(*examples)
    right = sum(
        given.text == answer for given, answer in zip(answerer.answer_many(questions, graphs, guess=True), answers)
    )
    return "{:.1f} ({:.1f}-{:.1f})".format(100 * right / len(examples), *interval(right, len(examples)))


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("checkpoints", nargs="+")
    parser.add_argument("--set", nargs=2, type=Path, action="append", required=True, metavar=("QUESTIONS", "GRAPHS"))
    options, sets = parser.parse_args(), {}
    for questions, graphs in options.set:
        scenes, records = sgqa.read_graphs(graphs), json.loads(questions.read_bytes()).values()
        sets["/".join(questions.parts[-2:])] = [(q["question"], q["answer"], scenes[q["imageId"]]) for q in records]
    for name, examples in list(sets.items()):
        for part, is_wanted in (("position", True), ("the rest", False)):
            if some := [e for e in examples if bool(POSITION.search(e[0])) == is_wanted]:
                sets[f"{name}, {part}"] = some
    rng, first = random.Random(0), next(iter(sets.values()))
    sets["first set, answer is a one-word label"] = [e for e in first if e[1] in one_word_labels(e[2])]
    pairs = [(e, changed) for e in first if (changed := renamed(*e, rng))]
    sets["first set, questions affected"], sets["the same, with made-up words"] = zip(*pairs)
    print("| Checkpoint |", " | ".join(f"{name} ({len(examples):,})" for name, examples in sets.items()), "|")
    for path in options.checkpoints:
        answerer = sgqa.load(path)
        print(f"| {path} |", " | ".join(accuracy(answerer, examples) for examples in sets.values()), "|", flush=True)
