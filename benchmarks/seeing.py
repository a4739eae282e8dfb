"""Photos through Python and the commands, beside the hub's models called as their cards show."""

import json
import shutil
import subprocess
import sys
import time
from collections import Counter, defaultdict

import torch
from PIL import Image

import sgqa
from benchmarks import cards
from benchmarks.measure import Row, in_new_process, median_seconds, timed_command

PHOTOS = 5
_CARDS = "from benchmarks import cards\n"


def _seconds(function, *args, **options):
    start = time.perf_counter()
    function(*args, **options)
    return time.perf_counter() - start


def seeing(options):
    asked = defaultdict(list)
    for record in json.loads((options.root / "testdev_balanced_questions.json").read_bytes()).values():
        asked[options.root / f"images/{record['imageId']}.jpg"].append(record["question"])
    first, *photos = [photo for photo in sorted(asked) if len(asked[photo]) >= 30][-1 - PHOTOS :]
    fused, alone, card, detr = sgqa.load(), sgqa.load(fusion=False), cards.blip(), cards.detr()
    for model in (fused, alone):
        model.answer(asked[first][0], image=first)
    card(first, asked[first][0]), detr(first)
    times = defaultdict(list)
    for photo in photos:  # the sides take turns, so that a busy moment slows both
        times["detr"].append(_seconds(detr, photo))
        times["graph"].append(_seconds(alone.see, photo))
        times["card"] += [_seconds(card, photo, question) for question in asked[photo][:2]]
        times["thirty"].append(_seconds(fused.answer_many, asked[photo][:30], image=photo))
        times["fused"] += [_seconds(fused.answer, question, image=photo) for question in asked[photo][:4]]
        times["alone"] += [_seconds(alone.answer, question, image=photo) for question in asked[photo][:30]]
    mean = {name: sum(seconds) / len(seconds) for name, seconds in times.items()}
    threads = f"{torch.get_num_threads()} threads"
    yield Row(f"A photo's graph, beside DETR's at its own size ({threads})", "s", mean["graph"], mean["detr"])
    yield Row("Thirty questions on a new photo, with fusion, beside BLIP", "s", mean["thirty"], 30 * mean["card"])
    yield Row("A further question, with fusion", "ms", 1000 * mean["fused"], 1000 * mean["card"])
    yield Row("A further question, from the graph alone", "ms", 1000 * mean["alone"], 1000 * mean["card"])
    for job, size in (("12-megapixel photo", (4000, 3000)), ("thumbnail", (128, 96))):
        Image.open(first).resize(size).save(photo := options.scratch / f"{job}.jpg")
        yield Row(f"The graph of a {job}", "s", _seconds(alone.see, photo), _seconds(detr, photo))
        further = median_seconds(lambda question, photo=photo: alone.answer(question, image=photo), asked[first][:9])
        yield Row("A further question about it", "ms", 1000 * further, 1000 * _seconds(card, photo, asked[first][0]))


def seeing_commands(options):
    """Each side is a new process, so starting counts. The photos are the first in the folder."""
    photos, output = sorted((options.root / "images").iterdir()), options.scratch / "out.json"
    records = json.loads((options.root / "testdev_balanced_questions.json").read_bytes())
    image = max(counts := Counter(record["imageId"] for record in records.values()), key=counts.get)
    asked = dict([item for item in records.items() if item[1]["imageId"] == image][:30])
    (questions := options.scratch / "questions.json").write_text(json.dumps(asked))
    photo, texts = str(options.root / f"images/{image}.jpg"), [record["question"] for record in asked.values()]

    def blip(count):
        return in_new_process(f"{_CARDS}ask = cards.blip()\nfor text in {texts[:count]}: ask({photo!r}, text)")[0]

    one = blip(1)
    for flags in ([], ["--no-fusion"]):
        job = " ".join(["`sgqa ask --image`", *flags])
        yield timed_command(job, "ask", texts[0], "--image", photo, *flags)._replace(plain=one)
    bulk = ["--questions", questions, "--image", options.root / "images", "--output", output]
    yield timed_command(f"`sgqa ask --questions`, {len(texts)} on a photo", "ask", *bulk)._replace(plain=blip(30))
    for count in (4, 40):
        (folder := options.scratch / str(count)).mkdir()
        paths = [shutil.copy(path, folder) for path in photos[:count]]
        plain = in_new_process(f"{_CARDS}list(map(cards.detr(), {paths}))")[0]
        for devices in ("1", "2"):
            command = ["-m", "sgqa", "graphs", folder, "--output", output, "--devices", devices]
            seconds = _seconds(subprocess.run, [sys.executable, *command], check=True, capture_output=True)
            yield Row(f"`sgqa graphs --devices {devices}`, {count} photos", "s", seconds, plain)
    for job in (f"`sgqa search`, {count} new photos", "The same again"):
        yield timed_command(job, "search", "Is there a dog?", folder)._replace(plain=plain)
