"""The longest jobs at GQA's full size, from real records repeated, for their memory."""

import json

from benchmarks.clock import save
from benchmarks.files import repeat_split
from benchmarks.measure import Row, timed_command
from sgqa.formats.images import image_files
from sgqa.models import RegionDetector, RegionMotifs

SIZES = {"train": (74_942, 943_000), "val": (10_696, 132_062)}  # GQA's graphs and balanced questions
STEPS = 300


def full_fit(options):
    (root := options.scratch / "gqa").mkdir()
    for split, counts in SIZES.items():
        repeat_split(options, split, *counts, root)
    run = options.scratch / "run"
    fit = ["--config", "sgmac.yaml", "--data.root", root, "--trainer.max_steps", STEPS]
    job = f"`sgqa fit --config sgmac.yaml`: the stores, {STEPS} steps and a whole validation"
    yield timed_command(job, "fit", *fit, "--trainer.default_root_dir", run)
    yield Row("Questions that it scored", "", json.loads((run / "scores.json").read_bytes())["questions"])


def full_detection(options):
    """The shipped generator's detector. Each image is a link to one of a few photos, which the backbones see once."""
    photos, graphs = (
        image_files(options.root / "images"),
        json.loads((options.root / "val_sceneGraphs.json").read_bytes()),
    )
    keys, count, repeated = [key for key in graphs if key in photos], SIZES["val"][0], {}
    (options.scratch / "images").mkdir()
    for number in range(count):
        repeated[number] = graphs[key := keys[number % len(keys)]]
        (options.scratch / f"images/{number}.jpg").symlink_to(photos[key].resolve())
    (options.scratch / "val_sceneGraphs.json").write_text(json.dumps(repeated))
    generator = RegionMotifs.load("shipped-generator")
    detector = RegionDetector(generator.vocab, sizes=generator.hparams["sizes"])
    detector.detector = generator.detector
    checkpoint = save(detector, options.scratch / "detector.ckpt")
    job = f"`sgqa validate` of a detector, {count:,} images"
    yield timed_command(job, "validate", "--ckpt_path", checkpoint, "--data.root", options.scratch)
    names, values = (options.scratch / "validate/version_0/metrics.csv").read_text().splitlines()
    yield Row("Its mAP at 0.5", "%", float(dict(zip(names.split(","), values.split(",")))["val/map_50"]))
