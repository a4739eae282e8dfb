"""Which files hold each stage's questions and graphs, and which graphs may have questions generated on them."""

import logging
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from sgqa.data.cache import cached
from sgqa.data.provenance import Marks
from sgqa.data.stores import GraphStore, QuestionStore
from sgqa.errors import InputError, some
from sgqa.files import stamp
from sgqa.formats import gqa
from sgqa.formats.graphs import companions, each_graph, write_records
from sgqa.formats.questions import question_files
from sgqa.questions.generate import generate_questions, generator_files
from sgqa.questions.lexicon import Lexicon

log = logging.getLogger(__name__)


@dataclass
class Sources:
    """The fields are `GQADataModule`'s arguments. A stage is "train", "val", "test" or "predict"."""

    root: Path
    cache: Path
    question_names: dict[str, list[str]]  # by stage
    train_graphs: list[str]
    eval_graphs: list[str]
    generated_graphs: list[str]
    generated_questions: int = 0
    lexicon: str | None = None
    seed: int = 0

    def questions(self, stage: str) -> QuestionStore:
        """Generated ones come last."""
        paths = self.question_files(stage)
        if self.generated_questions and (stage == "train" or (stage == "val" and not paths)):
            paths.append(self._generate(stage))
        if not paths:
            raise InputError(f"there are no {stage} questions; set --data.{stage}_questions")
        return QuestionStore.open(paths, self.cache)

    def true(self, stage: str) -> GraphStore:
        return GraphStore.open(self.graph_files(stage), self.cache)

    def generated(self) -> GraphStore:
        return GraphStore.open(self._found(self.generated_graphs), self.cache)

    def files(self, stage: str) -> list[Path]:
        questions = [file for path in self.question_files(stage) for file in question_files(path)]
        graphs = self.graph_files(stage) + self._found(self.generated_graphs)
        labels = [
            file for path in graphs for file in companions(path) if file.suffix in (".json", ".txt") and file.is_file()
        ]
        return questions + graphs + labels

    def question_files(self, stage: str) -> list[Path]:
        return [gqa.questions_path(self.root, name) for name in self.question_names[stage]]

    def graph_files(self, stage: str) -> list[Path]:
        """Of true graphs. There may be none."""
        names, training = self.question_names[stage], self._found(self.train_graphs)
        if stage == "train" or not names:  # with no names, its questions come from the training graphs
            return training or gqa.graphs_paths(self.root, "train")
        # A user's own questions go with their own graphs, even if the default root holds GQA.
        elsewhere = not all(path.is_relative_to(self.root) for path in self.question_files(stage))
        splits = ["val", "test"] + ["train"] * any(name.startswith("train") for name in names)
        return (
            self._found(self.eval_graphs)
            or training * elsewhere
            or gqa.graphs_paths(self.root, *splits)
            or self.graph_files("train")
        )

    def held_out(self) -> set[str]:
        """The training images that stand in for validation questions, when there are none."""
        wanted = self.generated_questions and not self.question_names["val"]
        return set(self.true("train").images[::10] if wanted else ())

    def _found(self, names: list[str]) -> list[Path]:
        return [gqa.find(self.root, name) for name in names]

    def _asked_about(self, stage: str) -> list[str]:
        # "testdev", the default for test and predict, has no true graphs to leak and need not be present.
        names = [name for name in self.question_names[stage] if name != "testdev"]
        stores = (QuestionStore.open([gqa.questions_path(self.root, name)], self.cache) for name in names)
        return [image for store in stores for image in store.images]

    def _training_images(self) -> set[str]:
        store = self.true("train")
        free = np.ones(len(store) + 1, bool)  # the last stands for an image that is not there
        if self.question_names["train"] and set(self.graph_files("train")) & set(self.graph_files("val")):
            # One file holds every stage's graphs, so any image without a training question may be tested on later.
            free = np.isin(np.arange(len(free)), store.rows(self._asked_about("train")))
        marks = Marks.of_graphs(store.images, store)
        reserved = [(store, list(self.held_out()))]
        reserved += [(self.true(s), images) for s in ("val", "test", "predict") if (images := self._asked_about(s))]
        for graphs, images in reserved:
            theirs = Marks.of_graphs(images, graphs)
            free[marks.image[np.isin(marks.kept(), [theirs.content, theirs.named])]] = False
            free[store.rows(images)] = False
        return {image for image, is_free in zip(store.images, free) if is_free}

    def _generate(self, stage: str) -> Path:
        files = self._found(self.train_graphs or ["train_sceneGraphs.json"])
        if not (wanted := self.held_out() if stage == "val" else self._training_images()):
            raise InputError(
                f"{some(map(str, files))}: no graph is used in training alone, so no questions can be generated; give"
                " the training and validation questions different images of it, or set --data.generated_questions 0"
            )

        def write(path: Path) -> None:
            log.info(f"Generating {stage} questions for {len(wanted):,} graphs")
            chosen = (item for item in each_graph(*files) if item[0] in wanted)
            lexicon = Lexicon.load(self.lexicon)
            write_records(path, generate_questions(chosen, self.generated_questions, lexicon, self.seed))

        key = [*map(stamp, files), *(file.read_bytes().hex() for file in generator_files(self.lexicon))]
        return cached(self.cache, "generated.json", [key, sorted(wanted), self.generated_questions, self.seed], write)
