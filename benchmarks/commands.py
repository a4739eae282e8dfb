"""Every model as a user meets it: each command in a new process, then `load().answer`. Start-up counts."""

import itertools
import json

import torch

from benchmarks.measure import Row, median_seconds, timed_command
from benchmarks.other_models import PlainAttn, PlainBiDAF, PlainUniter
from benchmarks.sgmac import complete_graph
from sgqa import load, open_features
from sgqa.answerer import Answerer
from sgqa.formats.graphs import write_records

STEPS = 4
_SHORT = ["--trainer.max_steps", STEPS, "--trainer.devices", 1, "--trainer.enable_progress_bar", "false"]
_BASELINES = "text_only", "image_only", "concat", "attn", "sgatt", "uniter", "late_fusion"
_PLAIN = {"attn": PlainAttn, "uniter": PlainUniter, "bidaf_gqa": PlainBiDAF}


def _with_features(options, split, count):
    """A file of English questions whose images have features, and its records."""
    records = json.loads((options.root / f"{split}_balanced_questions.json").read_bytes())
    images = open_features(options.root / "objects").images
    some = dict(itertools.islice(((key, q) for key, q in records.items() if q["imageId"] in images), count))
    write_records(path := options.scratch / f"{split}.json", some.items())
    return path, list(some.values())


def recipes(options):
    (train, _), (val, records) = _with_features(options, "train", 2048), _with_features(options, "val", 128)
    graphs = options.root / "val_sceneGraphs.json"
    data = ["--data.root", options.root, "--data.eval_graphs", graphs]
    question, image = records[0]["question"], records[0]["imageId"]
    for name in ("sgmac", "bidaf_gqa", *_BASELINES, "grounded", "grounded_small"):
        run = options.scratch / name
        fit = ["--config", f"{name}.yaml", "--data.train_questions", train, "--data.val_questions", val, *_SHORT]
        fit += ["--data.generated_questions", 0, "--trainer.default_root_dir", run]
        fit += ["--warm_start.checkpoint", options.scratch / "sgmac/best.ckpt"] * (name in ("sgatt", "late_fusion"))
        fit += ["--data.batch_size", 16, "--trainer.accumulate_grad_batches", 1] * (name in ("uniter", "late_fusion"))
        yield timed_command(f"{name}: `fit`, {STEPS} steps and validation", "fit", *fit, *data)
        predict = ["--ckpt_path", run / "best.ckpt", "--data.predict_questions", val, "--output", run / "val.json"]
        yield timed_command(f"{name}: `predict`, {len(records)} questions", "predict", *predict, *data)
        given = ["--graph", graphs, "--features", options.root / "objects", "--image-id", image]
        yield timed_command(f"{name}: `ask`", "ask", run / "best.ckpt", question, *given)
        yield from _answers(name, run / "best.ckpt", records, options)
    runs = options.scratch / "sgmac", options.scratch / "grounded"
    yield timed_command("`report`, two runs", "report", *runs, "--output", options.scratch / "report")


def _answers(name, checkpoint, records, options):
    device = "cuda" if torch.cuda.is_available() else "cpu"
    sides = [load(checkpoint, device)]
    model = sides[0].model
    if name in _PLAIN:
        twin = _PLAIN[name](**model.hparams).to(device).eval()
        twin.load_state_dict(model.state_dict())
        twin.provenance = model.provenance
        sides.append(Answerer(twin))
    graphs = json.loads((options.root / "val_sceneGraphs.json").read_bytes())
    features = open_features(options.root / "objects")
    real = [(q["question"], graphs[q["imageId"]], features[q["imageId"]]) for q in records]
    cases = {"`answer`, real inputs": [[example] for example in real[:30]], f"`answer_many`, {len(real)}": [real]}
    for size in (3, 100) if "graphs" in model.needs else ():
        graph = complete_graph(size)
        cases[f"`answer`, {size} objects and {size * (size - 1):,} edges"] = [[(q, graph, f)] for q, _, f in real[:5]]
    for case, batches in cases.items():
        seconds = (median_seconds(lambda b, side=side: side.answer_many(*zip(*b)), batches) for side in sides)
        yield Row(f"{name}: {case}", "ms", *(1000 * s for s in seconds))


def photos(options):
    data = ["--data.root", options.root, "--data.most_images", 16, "--data.most_eval_images", 2]
    extra = {
        "detector": [],
        "motifs": ["--warm_start.checkpoint", options.scratch / "detector/best.ckpt"],
        "captioner": ["--model.depth", 50],
    }
    for name, settings in extra.items():
        fit = ["--config", f"{name}.yaml", *_SHORT, "--trainer.default_root_dir", options.scratch / name, *settings]
        yield timed_command(f"{name}: `fit`, {STEPS} steps and validation", "fit", *fit, *data)


def tools(options):
    graphs, output = options.root / "val_sceneGraphs.json", options.scratch / "questions.json"
    yield timed_command("`questions`, 30 per val graph", "questions", graphs, "--per-graph", 30, "--output", output)
    graphs = options.root / "train_sceneGraphs.json"
    yield timed_command("`overlap`, the train graphs", "overlap", "--true", graphs, "--generated", graphs)
