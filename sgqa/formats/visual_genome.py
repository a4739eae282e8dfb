"""Visual Genome as released, rewritten as a folder in GQA's layout so that everything else can read it."""

import zlib
from collections import Counter, defaultdict
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from sgqa.errors import InputError
from sgqa.formats.graphs import record_writer
from sgqa.formats.scenes.genome import attributes_of, clipped, each_image, graph_of, sizes, tidy, triples
from sgqa.graph import SceneGraph
from sgqa.text import tokenize

SPLITS = ("train", "val", "test")


def split_of(image: str) -> str:
    """80% train, 10% val and 10% test, decided by the id alone so that every stage agrees."""
    return {0: "val", 1: "test"}.get(zlib.crc32(image.encode()) % 10, "train")


class Converter:
    """Writes train, val and test files into `output`. `counts` says what was kept and dropped."""

    def __init__(self, root: Path, output: Path) -> None:
        self.root, self.output, self.counts = root, output, Counter[str]()
        self.sizes = sizes(root / "image_data.json")

    def _convert(self, source: str, target: str, records: Callable[[str, dict], list[tuple[str, Any]]]) -> None:
        seen: set[str] = set()
        with ExitStack() as stack:
            write = {
                split: stack.enter_context(record_writer(self.output / f"{split}_{target}.json")) for split in SPLITS
            }

            def handle(image: str, record: dict[str, Any]) -> list[tuple[str, Any]]:
                if image in seen:
                    raise InputError(f"{self.root / source}: image {image} has two records; merge them")
                seen.add(image)
                if image not in self.sizes:
                    self.counts[f"dropped: records of {source} whose image is not in image_data.json"] += 1
                    return []
                return records(image, record)

            for image, made in each_image(self.root / source, handle):
                for key, value in made:
                    write[split_of(image)](key, value)

    def regions(self) -> None:
        """A graph per image whose objects are its regions, named by their captions; and the one-word questions.

        Train and val keep the questions whose answer is in the captions, as in the paper.
        """
        words: dict[str, str] = {}

        def graph(image: str, record: dict) -> list[tuple[str, Any]]:
            boxes = (
                clipped(tidy(r["phrase"]), (r["x"], r["y"], r["width"], r["height"]), self.sizes[image], self.counts)
                for r in record["regions"]
            )
            objects = {str(i): o for i, o in enumerate(boxes) if o}
            words[image] = f" {' '.join(set(tokenize(' '.join(o.name for o in objects.values()))))} "
            return [(image, SceneGraph(objects, *self.sizes[image]))]

        def questions(image: str, record: dict) -> list[tuple[str, Any]]:
            kept = []
            for i, qa in enumerate(record["qas"]):
                answer = tokenize(tidy(qa["answer"]))
                if len(answer) != 1 or not tokenize(qa["question"]):
                    self.counts["dropped: questions that are blank or whose answer is not one word"] += 1
                elif image not in words:
                    self.counts["dropped: questions on images with no regions"] += 1
                elif split_of(image) != "test" and f" {answer[0]} " not in words[image]:
                    self.counts["dropped: train and val questions whose answer is not in the captions"] += 1
                else:
                    self.counts[f"{split_of(image)} questions"] += 1
                    question = {"imageId": image, "question": qa["question"], "answer": answer[0]}
                    kept.append((str(qa.get("qa_id", f"{image}-{i}")), question))
            return kept

        self._convert("region_descriptions.json", "sceneGraphs", graph)
        self._convert("question_answers.json", "balanced_questions", questions)

    def graphs(self) -> None:
        """A scene graph per image, from objects.json, attributes.json and relationships.json."""
        attributes: dict[str, dict[str, tuple[str, ...]]] = defaultdict(dict)
        relations: dict[str, list[tuple[str, str, str]]] = defaultdict(list)
        for image, found in each_image(self.root / "attributes.json", lambda _, r: attributes_of(r["attributes"])):
            attributes[image] |= {key: attributes[image].get(key, ()) + labels for key, labels in found.items()}
        for image, edges in each_image(self.root / "relationships.json", lambda _, record: triples(record)):
            relations[image] += edges

        def graph(image: str, record: dict) -> list[tuple[str, Any]]:
            edges = relations.pop(image, ())
            return [(image, graph_of(record["objects"], attributes[image], edges, self.sizes[image], self.counts))]

        self._convert("objects.json", "sceneGraphs", graph)
        unused = (labels for of_image in attributes.values() for labels in of_image.values())
        self.counts["dropped: attributes of absent objects"] += sum(map(len, unused))
        self.counts["dropped: relations of absent objects"] += sum(len(set(edges)) for edges in relations.values())
