"""The shipped model on CLEVR's scenes, read from their file: python -m benchmarks.clevr SCENES.json

The right answers come from the file's own fields, without sgqa's reader.
"""

import csv
import json
import random
import tempfile
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path

from sgqa.cli import main

PHRASES = {"left": "to the left of", "right": "to the right of", "front": "in front of", "behind": "behind"}


def questions(scene, rng):
    """(kind, question, answer)."""
    objects, shape = scene["objects"], rng.choice(["cube", "sphere", "cylinder"])
    quality = rng.choice(["color", "size", "material"])
    value = rng.choice(objects)[quality]
    yield "count", "How many objects are there?", len(objects)
    yield "count", f"How many {shape}s are there?", sum(o["shape"] == shape for o in objects)
    matching = sum((o["shape"], o[quality]) == (shape, value) for o in objects)
    yield "count", f"How many {value} {shape}s are there?", matching

    names = [f"{o['color']} {o['shape']}" for o in objects]
    if len(unique := [i for i, name in enumerate(names) if names.count(name) == 1]) < 2:
        return
    (i, j), direction = rng.sample(unique, 2), rng.choice(list(PHRASES))
    there, place = scene["relationships"][direction][i], f"{PHRASES[direction]} the {names[i]}"
    shaped = [objects[k] for k in there if objects[k]["shape"] == shape]
    yield "relation", f"Is the {names[j]} {place}?", "yes" if j in there else "no"
    yield "relation", f"Is there a {shape} {place}?", "yes" if shaped else "no"
    yield "count by relation", f"How many {shape}s are {place}?", len(shaped)
    if len(shaped) == 1:
        yield "relation", f"What color is the {shape} {place}?", shaped[0]["color"]


if __name__ == "__main__":
    parser = ArgumentParser("python -m benchmarks.clevr", description=__doc__)
    parser.add_argument("scenes", type=Path)
    path, rng = parser.parse_args().scenes, random.Random(0)
    rows = [
        {"image": scene["image_filename"], "kind": kind, "question": question, "truth": answer}
        for scene in json.loads(path.read_bytes())["scenes"]
        for kind, question, answer in questions(scene, rng)
    ]
    with tempfile.TemporaryDirectory() as scratch:
        asked, answered = Path(scratch, "questions.json"), Path(scratch, "answers.csv")
        asked.write_text(json.dumps(rows))
        main(["ask", "--questions", str(asked), "--graph", str(path), "--output", str(answered)])
        rows = list(csv.DictReader(answered.read_text().splitlines()))
    wrong = [row for row in rows if row["answer"] != row["truth"]]
    for kind, count in Counter(row["kind"] for row in rows).items():
        print(f"{kind}: {count - sum(row['kind'] == kind for row in wrong):,} of {count:,} right")
    for row in wrong[:10]:
        print(f"{row['image']}: {row['question']} {row['answer']}, not {row['truth']}. {row['reason']}")
