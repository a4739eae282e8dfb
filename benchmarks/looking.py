"""The shipped model on testdev's photos, through `answer_many`: python -m benchmarks.looking GQA_FOLDER

looked.jsonl has counts, and questions about absent objects. It is model-labelled, by looking at each photo and at no
model's output. 99 stands for a crowd.
"""

import json
from argparse import ArgumentParser
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torchmetrics.functional.classification import binary_calibration_error
from tqdm import tqdm

import sgqa

KINDS = "people", "vehicles", "animals"


def tally_photo(photo, labels, records, sides):
    """Yields each measure and side, with a value for each question."""
    questions, gold = [q["question"] for q in records], [q["answer"] for q in records]
    kinds = [kind for kind in KINDS if 1 <= labels[kind] <= 5]
    counting, counts = [f"How many {kind} are there?" for kind in kinds], [str(labels[kind]) for kind in kinds]
    blip = [o.greedy for o in sides["fusion"].photo_model.opinions([photo] * len(gold + counts), questions + counting)]
    yield "accuracy", "BLIP", map(str.__eq__, blip, gold)
    yield "exact count", "BLIP", map(str.__eq__, blip[len(gold) :], counts)
    for side, model in sides.items():
        guessed = model.answer_many(questions, image=photo, guess=True)
        plain = model.answer_many(questions + counting + labels["absent"], image=photo)
        yield "accuracy", side, [a.text == right for a, right in zip(guessed, gold)]
        yield "probability", side, [a.probability for a in guessed]
        yield "accuracy without guessing", side, [a.text == right for a, right in zip(plain, gold)]
        yield "unknown", side, [a.text == "unknown" for a in plain[: len(gold)]]
        for kind, answer, right in zip(kinds, plain[len(gold) :], counts):
            yield from ((name, side, [answer.text == right]) for name in ("exact count", f"exact count of {kind}"))
        for kind, answer in zip(("plausible", "unrelated"), plain[-2:]):
            names = "unknown if absent", f"unknown if absent and {kind}"
            yield from ((name, side, [answer.text == "unknown"]) for name in names)


def main(root):
    sides, asked = {"fusion": sgqa.load(), "graph alone": sgqa.load(fusion=False)}, defaultdict(list)
    for record in json.loads((root / "testdev_balanced_questions.json").read_bytes()).values():
        asked[record["imageId"]].append(record)
    by_photo = defaultdict(list)
    for labels in map(json.loads, tqdm(Path(__file__).with_name("looked.jsonl").read_text().splitlines())):
        own, image = defaultdict(list), labels["image"]
        for name, side, values in tally_photo(root / f"images/{image}.jpg", labels, asked[image], sides):
            own[name, side] += values
        for key, values in own.items():
            by_photo[key].append(np.array(values, float))
    for side in sides:
        pairs = zip(by_photo["accuracy", side], by_photo["accuracy", "BLIP"])
        by_photo["accuracy less BLIP's", side] = [ours - theirs for ours, theirs in pairs]
        sure, right = (torch.from_numpy(np.hstack(by_photo[name, side])) for name in ("probability", "accuracy"))
        print(f"expected calibration error, {side}: {binary_calibration_error(sure, right.long(), 15):.3f}")
    for (name, side), photos in sorted(by_photo.items()):
        sums = np.array([(values.sum(), len(values)) for values in photos])
        drawn = sums[np.random.default_rng(0).integers(len(sums), size=(2000, len(sums)))].sum(1)  # whole photos
        low, high = 100 * np.quantile(drawn[:, 0] / drawn[:, 1], [0.025, 0.975])
        total, count = sums.sum(0)
        print(f"{name}, {side}: {100 * total / count:.1f} ({low:.1f} to {high:.1f}) of {count:.0f}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path)
    main(parser.parse_args().root)
