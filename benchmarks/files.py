"""Stores, batches and scoring, on real records repeated to GQA's full size."""

import itertools
import json
import random
import subprocess
import sys
import time
from pathlib import Path

from benchmarks.measure import Row, in_new_process, run_command, timed_command
from sgqa import SGMAC, GQADataModule, Grounded
from sgqa.formats.graphs import read_graphs, write_records
from sgqa.graph import Object, Relation, SceneGraph


def _tiled(records, count):
    """(copy number, id, record), round and round."""
    copies = ((copy, key, record) for copy in itertools.count() for key, record in records.items())
    return itertools.islice(copies, count)


def _json_load(*paths):
    return in_new_process(f"import json\nkept = [json.load(open(path)) for path in {list(map(str, paths))}]")


def _compared(job, ours, plain):
    yield Row(job, "s", ours[0], plain[0])
    yield Row(job, "peak MB", ours[1], plain[1])


def _opening(kind, path, options):
    return (
        f"from pathlib import Path\nfrom sgqa.data.stores import {kind}\n"
        f"{kind}.open([Path({str(path)!r})], Path({str(options.scratch / 'cache')!r}))\n"
    )


def repeat_split(options, split, graph_count, question_count, folder):
    """Write so many graphs and questions under GQA's names. Each copy of a question is on another copy of its graph."""
    graphs, questions = (
        json.loads((options.root / name).read_bytes())
        for name in (f"{split}_sceneGraphs.json", options.questions.replace("train", split))
    )
    paths, copies = (
        (folder / f"{split}_sceneGraphs.json", folder / f"{split}_balanced_questions.json"),
        graph_count // len(graphs),
    )
    write_records(paths[0], ((f"{copy}-{key}", graph) for copy, key, graph in _tiled(graphs, graph_count)))
    tiled = _tiled(questions, question_count)
    write_records(paths[1], ((f"{c}-{key}", q | {"imageId": f"{c % copies}-{q['imageId']}"}) for c, key, q in tiled))
    return paths


def store(options):
    paths = repeat_split(options, "train", 75_000, 943_000, options.scratch)
    code = _opening("GraphStore", paths[0], options) + _opening("QuestionStore", paths[1], options)
    yield from _compared("Build the store: 943,000 questions, 75,000 graphs", in_new_process(code), _json_load(*paths))
    yield Row("Reopen it, in a new process", "s", in_new_process(code)[0])


def unfiltered(options):
    rng = random.Random(0)

    def dense():
        edges = [
            tuple(Relation("near", str(j), round(rng.random(), 4)) for j in range(80) if j != i) for i in range(80)
        ]
        objects = [Object("cup", ("red",) * 10, e, 1, 2, 3, 4, 0.5, (0.5,) * 10) for e in edges]
        return SceneGraph({str(i): o for i, o in enumerate(objects)}, 640, 480)

    path, some = options.scratch / "unfiltered.json", [dense() for _ in range(10)]
    write_records(path, ((str(i), some[i % 10]) for i in range(2000)))
    seconds, peak = in_new_process(_opening("GraphStore", path, options))
    yield Row("Import 2,000 graphs of 80 objects and 6,320 edges", "s", seconds, megabytes=peak)


def batches(options):
    # Generated graphs of the paper's unfiltered size: 80 objects and 100 relations.
    rng, path = random.Random(0), options.scratch / "generated.json"
    true = read_graphs(options.root / "train_sceneGraphs.json")
    everything = [o for graph in true.values() for o in graph.objects.values()]

    def generated(graph):
        objects = {}
        for i, o in enumerate([*graph.objects.values(), *rng.sample(everything, 80)][:80]):
            edges = tuple(Relation("near", str(rng.randrange(80)), 0.5) for _ in range(1 + (i < 20)))
            x, y = o.x % graph.width, o.y % graph.height  # a borrowed box must fit this image
            box = x, y, min(abs(o.w), graph.width - x), min(abs(o.h), graph.height - y)
            objects[str(i)] = Object(o.name, o.attributes, edges, *box, rng.random())
        return SceneGraph(objects, graph.width, graph.height)

    write_records(path, ((key, generated(graph)) for key, graph in true.items()))
    for name, curriculum, kind in (
        ("for SGMAC", "gt", SGMAC),
        ("for the grounded model", "gt", Grounded),
        ("for SGMAC, swapping components (p = 0.77)", "probabilistic", SGMAC),
    ):
        settings = {"generated_graphs": path, "curriculum": curriculum, "cache_dir": options.scratch / "cache"}
        data = GQADataModule(options.root, options.questions, **settings)
        dataset = data.for_model(kind(data.vocab)).dataset("train")
        keys = [(11, rows) for _, rows in itertools.islice(data.train_dataloader().sampler, 400)]
        start = time.perf_counter()
        questions = sum(len(dataset[key].rows) for key in keys)
        yield Row(f"Collate {name}", "questions/s", questions / (time.perf_counter() - start))


def scoring(options):
    full = {
        k: q
        for k, q in json.loads((options.root / "testdev_balanced_questions.json").read_bytes()).items()
        if "types" in q
    }
    questions = options.scratch / "all.json"
    predictions = options.scratch / "predictions.json"
    count = 2_000_000
    # The hardest case: every record is balanced, and its entailed questions are present.
    links = {key: [other if other in full else key for other in q["entailed"]] for key, q in full.items()}
    count += -count % len(full)
    records = (
        (f"{copy}-{key}", q | {"isBalanced": True, "entailed": [f"{copy}-{other}" for other in links[key]]})
        for copy, key, q in _tiled(full, count)
    )
    write_records(questions, records)
    guesses = [
        {"questionId": f"{c}-{k}", "prediction": q["answer"] if (c + len(q["question"])) % 3 else "no"}
        for c, k, q in _tiled(full, count)
    ]
    predictions.write_text(json.dumps(guesses))
    del guesses
    ours = run_command("score", "--questions", questions, "--predictions", predictions)
    yield from _compared("`sgqa score`, 2 million full records", ours, _json_load(questions, predictions))


_PLAIN_CLEVR = """import json
NAMES = {"left": "to the left of", "right": "to the right of", "front": "in front of", "behind": "behind"}
def graph(scene):
    objects = [
        {"name": o["shape"], "attributes": [o["size"], o["color"], o["material"]], "relations": []}
        for o in scene["objects"]
    ]
    for direction, lists in scene["relationships"].items():
        for i, subjects in enumerate(lists):
            for j in subjects:
                objects[j]["relations"].append({"name": NAMES[direction], "object": str(i)})
    return {"objects": {str(i): o for i, o in enumerate(objects)}}
def read(path):
    return {scene["image_filename"]: graph(scene) for scene in json.load(open(path))["scenes"]}
"""


def _reading(job, setup, path, plain):
    """CPU seconds, and the megabytes that the peak rises by, for `read(path)` in a new process."""
    code = (
        "import time\n"
        "def peak(): return int(next(line for line in open('/proc/self/status') if 'VmHWM' in line).split()[1])\n"
        f"before, start = peak(), time.process_time()\nkept = read({str(path)!r})\n"
        "print(time.process_time() - start, (peak() - before) / 1024)"
    )

    def measured(setup):
        runs = [subprocess.check_output([sys.executable, "-c", f"{setup}\n{code}"]).split() for _ in range(3)]
        return min([float(number) for number in run] for run in runs)

    ours, plain = measured(setup), measured(plain)
    yield Row(job, "CPU s", ours[0], plain[0])
    yield Row(job, "added MB", ours[1], plain[1])


def formats(options):
    """GQA's graphs beside `json.load`; and CLEVR's scenes, at two sizes, beside that and a loop that converts them."""
    ours, path = "from sgqa import read_graphs as read", options.root / "train_sceneGraphs.json"
    yield from _reading(
        "`read_graphs`, GQA's training graphs", ours, path, "import json\nread = lambda p: json.load(open(p))"
    )
    scenes = dict(enumerate(json.loads(options.clevr.read_bytes())["scenes"])) if options.clevr else {}
    for count in (len(scenes), 10 * len(scenes)) if scenes else ():
        tiled = [scene | {"image_filename": f"{copy}-{n}.png"} for copy, n, scene in _tiled(scenes, count)]
        (path := options.scratch / "scenes.json").write_text(json.dumps({"scenes": tiled}))
        yield from _reading(f"`read_graphs`, {count:,} CLEVR scenes", ours, path, _PLAIN_CLEVR)


def start_up(options):
    code = "import contextlib\nfrom sgqa.cli import main\nwith contextlib.suppress(SystemExit): main({})"
    for args in (["--help"], ["fit", "--help"]):
        yield Row(f"`sgqa {' '.join(args)}`", "s", in_new_process(code.format(args))[0])


def workers(options):
    """Memory that is a worker's own, after it has loaded its share of an epoch."""
    for count in (1, 4):
        data = GQADataModule(options.root, options.questions, num_workers=count)
        batches = iter(data.for_model(SGMAC(data.vocab, width=8)).train_dataloader())
        sum(1 for _ in batches)
        lines = (
            line for w in batches._workers for line in Path(f"/proc/{w.pid}/smaps_rollup").read_text().splitlines()
        )
        private = sum(int(line.split()[1]) for line in lines if line.startswith("Private_Dirty"))
        yield Row(f"Private memory of each of {count} loader workers", "MB", private / 1024 / count)


def submission(options):
    """A tiny model on empty graphs, so that the memory is that of reading questions and writing answers."""
    records, run = json.loads((options.root / options.questions).read_bytes()), options.scratch / "run"
    data = ["--data.root", options.root, "--data.control", "empty", "--trainer.enable_progress_bar", "false"]
    tiny = ["--config", "sgmac_small.yaml", "--model.width", 8, "--model.word_width", 8, "--trainer.max_steps", 2]
    run_command("fit", *tiny, *data, "--trainer.default_root_dir", run)
    for count in (420_000, 4_200_000):
        path = options.scratch / f"{count}.json"
        write_records(path, ((f"{copy}-{key}", q) for copy, key, q in _tiled(records, count)))
        asked = ["--data.predict_questions", path, "--data.batch_size", 1024, "--output", run / "predictions.json"]
        asked += ["--data.eval_graphs", "train_sceneGraphs.json"]
        job = f"`sgqa predict`, {count:,} questions"
        yield timed_command(job, "predict", "--ckpt_path", run / "best.ckpt", *data, *asked)
