"""The shipped model's speed and memory on one large graph, and over many."""

import itertools
import json
import random
import time

import sgqa
from benchmarks import cards
from benchmarks.clock import save
from benchmarks.exact import as_text
from benchmarks.measure import Row, in_new_process, median_seconds, timed_command
from sgqa.data.provenance import Provenance
from sgqa.data.transforms import LeftRight, describe
from sgqa.formats.graphs import write_records

QUESTIONS = ["Is there a dog?", "How many people are wearing a helmet?", "What color is the cup on the table?"]


def _grounded_small(options):
    """--checkpoint, or an untrained model of grounded_small.yaml's size, which takes as long."""
    if options.checkpoint:
        return options.checkpoint
    model = sgqa.Grounded(sgqa.GQADataModule(options.root).vocab, width=96, word_width=96, steps=2)
    model.provenance = Provenance(transforms=describe([LeftRight()]))
    return save(model, options.scratch / "grounded.ckpt")


def search(options):
    real = list(sgqa.read_graphs(options.root / "train_sceneGraphs.json").values())
    model, grounded = sgqa.load(), sgqa.load(_grounded_small(options))
    start = time.perf_counter()
    grounded.answer_many([QUESTIONS[1]] * 7_500, real[:7_500])
    per_graph = (time.perf_counter() - start) / 7_500
    for count in (7_500, 75_000):
        path = options.scratch / f"{count}.json"
        write_records(path, zip(map(str, range(count)), itertools.cycle(real)))
        start = time.perf_counter()
        collection = sgqa.GraphCollection(path)
        yield Row(f"Open {count:,} graphs for searching", "s", time.perf_counter() - start)
        for question, top in itertools.product([*QUESTIONS, "Is there a person?"], (10, None)):
            seconds = median_seconds(lambda q, c=collection, top=top: model.search(q, c, top), [question])
            hits = len(model.search(question, collection, top))
            yield Row(f"Search them: {question} ({hits:,} returned)", "s", seconds, per_graph * count)
        yield timed_command(f"`sgqa search`, {count:,} graphs", "search", QUESTIONS[1], path)


def crowd(options):
    """The most objects that a graph may have, all with boxes."""
    rng, path = random.Random(0), options.scratch / "crowd.json"
    boxes = ({"x": rng.uniform(0, 900), "y": rng.uniform(0, 900), "w": 90, "h": 90} for _ in range(2000))
    objects = {i: {"name": rng.choice(["cup", "dog", "table"]), **box} for i, box in enumerate(boxes)}
    path.write_text(json.dumps({"width": 1000, "height": 1000, "objects": objects}))
    for name, checkpoint in (("the shipped model", None), ("grounded_small", str(_grounded_small(options)))):
        code = f"import json, sgqa\ngraph = json.load(open({str(path)!r}))\n"
        code += f"sgqa.load({checkpoint!r}).answer_many({QUESTIONS * 43}[:128], graph)"
        seconds, peak = in_new_process(code)
        yield Row(f"128 questions on 2,000 boxed objects, {name}", "s", seconds, megabytes=peak)


def answering(options):
    """Beside flan-t5-base, which is given each graph as sentences. For many questions it is timed on the first ten."""
    graphs, model, flan = sgqa.read_graphs(path := options.root / "val_sceneGraphs.json"), sgqa.load(), cards.flan()
    records = list(json.loads((options.root / "val_balanced_questions.json").read_bytes()).values())
    random.Random(0).shuffle(records)
    real = [(record["question"], graphs[record["imageId"]]) for record in records]
    small = sgqa.SceneGraph.from_triples([("cup", "on", "table"), ("dog", "under", "table")])
    for name, examples in (("3 objects", [(text, small) for text in QUESTIONS]), ("a real graph", real[:10])):
        each = median_seconds(lambda example: flan(example[0], as_text(example[1])), examples)
        yield Row(f"`answer`, {name}", "ms", 1000 * median_seconds(lambda e: model.answer(*e), examples), 1000 * each)
    (one := options.scratch / "one.json").write_text(json.dumps(small.to_gqa()))
    start = in_new_process(f"from benchmarks import cards\ncards.flan()({QUESTIONS[0]!r}, {as_text(small)!r})")[0]
    yield timed_command("`sgqa ask`, 3 objects", "ask", QUESTIONS[0], "--graph", one)._replace(plain=start)
    for count in (100, 10_000):
        some = list(itertools.islice(itertools.cycle(real), count))
        seconds = median_seconds(lambda examples: model.answer_many(*zip(*examples)), [some])
        yield Row(f"`answer_many`, {count:,} real questions", "s", seconds, each * count)
        write_records(
            questions := options.scratch / "questions.json", zip(map(str, range(count)), itertools.cycle(records))
        )
        bulk = ["--questions", questions, "--graph", path, "--output", options.scratch / "answers.csv"]
        yield timed_command(f"`sgqa ask --questions`, {count:,}", "ask", *bulk)._replace(plain=start + each * count)
