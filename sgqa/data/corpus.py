"""One stage's questions joined to their graphs and features, with an account of what does not fit."""

import logging
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import numpy as np

from sgqa.data.provenance import Control, Marks
from sgqa.data.stores import GraphStore, QuestionStore
from sgqa.errors import InputError, some
from sgqa.formats.features import FeatureSource
from sgqa.ids import is_rounded, match_ids
from sgqa.text import Table, Vocab, tokenize

log = logging.getLogger(__name__)

Missing = Literal["error", "skip", "empty"]


@dataclass
class Corpus:
    """Its methods narrow `rows` and add to `notes`."""

    stage: str  # "train", "val", "test" or "predict"
    questions: QuestionStore
    true: GraphStore
    generated: GraphStore
    features: FeatureSource | None = None
    notes: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        images = self.questions.images
        self.rows = np.arange(len(self.questions))  # the questions in use
        # For each image, where its graphs and features are: -1 and None where it has none.
        self.true_rows, self.generated_rows = self.true.rows(images), self.generated.rows(images)
        self.feature_ids = match_ids(images, self.features.images if self.features else ())
        self.photos: list[Path | None] = [None] * len(images)
        if self.stage != "predict" and len(bare := np.flatnonzero(self.questions.answer == 0)):
            raise InputError(
                f"{self.files}: {len(bare):,} questions have no answer ({some(self.questions.ids(bare[:4]))});"
                " add the answers, or use `sgqa predict`, which needs none"
            )
        if self.stage != "train" and (twice := self.questions.repeated_ids()):
            raise InputError(f"{self.files}: id {some(twice)} is in more than one file; evaluate them one by one")

    @property
    def files(self) -> str:
        return ", ".join(self.questions.files)

    @property
    def images(self) -> np.ndarray:
        return np.flatnonzero(np.bincount(self.questions.image[self.rows]))

    def _lacking(self, has: np.ndarray) -> tuple[np.ndarray, str]:
        """Which questions' images are false in `has`, and words for them."""
        lacking = ~has[self.questions.image[self.rows]]
        images = np.unique(self.questions.image[self.rows[lacking]])
        names = some(self.questions.images[i] for i in images)
        return lacking, f"{lacking.sum():,} questions on {len(images):,} images ({names})"

    def keep(self, has: np.ndarray, reason: str) -> None:
        """Leave out the questions whose images are false in `has`."""
        lacking, described = self._lacking(has)
        if lacking.any():
            self.notes.append(f"{described} {reason} and are left out")
            self.rows = self.rows[~lacking]

    def _require(self, has: np.ndarray, what: str, missing: str, remedy: str, option: str) -> None:
        lacking, described = self._lacking(has)
        if rounded := [image for image, found in zip(self.questions.images, has) if not found and is_rounded(image)]:
            raise InputError(
                f"{self.files}: a spreadsheet has rounded {len(rounded):,} image ids ({some(rounded)}); format the"
                " column as text, fill it in again and save"
            )
        if lacking.all() or (lacking.any() and missing == "error"):
            allow = "" if lacking.all() else f", or set --data.{option}"
            raise InputError(f"{self.files}: {described} have no {what}; {remedy}{allow}")
        if missing == "skip":
            self.keep(has, f"have no {what}")
        elif lacking.any():
            self.notes.append(f"{described} have no {what} and {'keep the true' if missing == 'gt' else 'get none'}")

    def _require_input(self, has: np.ndarray, what: str, missing: Missing, remedy: str) -> None:
        missing = "skip" if missing == "empty" and self.stage == "train" else missing  # it would teach guessing
        self._require(has, what, missing, remedy, "missing_inputs to skip or empty")

    def require_true(self, missing: Missing) -> None:
        remedy = f"check their ids against --data.{'train' if self.stage == 'train' else 'eval'}_graphs"
        if (self.true_rows < 0).all():
            remedy += (
                ". GQA has true graphs for train and val only: for other splits set --data.eval_sources [generated]"
                " and --data.generated_graphs [FILE]"
            )
        self._require_input(self.true_rows >= 0, "true graph", missing, remedy)

    def require_features(self, missing: Missing) -> None:
        has = np.array([key is not None for key in self.feature_ids])
        self._require_input(has, "features", missing, "check their ids against --data.features")

    def require_photos(self, files: dict[str, Path], missing: Missing) -> None:
        self.photos = [files.get(key or "") for key in match_ids(self.questions.images, files)]
        has = np.array([photo is not None for photo in self.photos])
        self._require_input(has, "photo", missing, "check their ids against the file names in --data.images")

    def require_generated(self, missing: Missing | Literal["gt"]) -> None:
        # A score on generated graphs must not be helped by true ones.
        missing = "empty" if missing == "gt" and self.stage != "train" else missing
        remedy, option = "add them to --data.generated_graphs", "missing_generated to skip, empty or gt"
        self._require(self.generated_rows >= 0, "generated graph", missing, remedy, option)
        if missing == "empty":
            self.generated_rows[self.generated_rows < 0] = len(self.generated)

    def require_answers_in(self, vocab: Vocab, last_file_is_generated: bool) -> None:
        """A model cannot train on an answer that it has no place for. Generated questions can do without."""
        outside = self._outside(vocab)
        own = self.rows < len(self.questions) - last_file_is_generated * self.questions.file_sizes[-1]
        if (outside & own).any():
            answers = some(
                self.questions.answers[i] for i in np.unique(self.questions.answer[self.rows[outside & own]])
            )
            raise InputError(
                f"{self.files}: the model's vocabulary lacks the answers {answers}; build the model with this"
                " DataModule's `vocab`, or start a new run from it with --warm_start.checkpoint"
            )
        if outside.any():
            self.notes.append(f"{outside.sum():,} generated questions have a new answer and are left out")
            self.rows = self.rows[~outside]

    def _outside(self, vocab: Vocab) -> np.ndarray:
        unknown = np.array([bool(a) and a not in vocab.answer_ids for a in self.questions.answers])
        return unknown[self.questions.answer[self.rows]]

    def vocab(self) -> Vocab:
        """Only what training will meet, so that no word in it is left untrained."""
        labels = Table()
        met = [
            np.unique(np.concatenate([graphs.name, graphs.attribute, graphs.relation]))
            for store, rows in ((self.true, self.true_rows), (self.generated, self.generated_rows))
            for _, graphs in store.in_pieces(labels, rows[self.images])
        ]
        text = list(labels)
        words = [word for i in np.unique(np.concatenate(met)) for word in tokenize(text[i])]
        answers = [self.questions.answers[i] for i in np.unique(self.questions.answer[self.rows])]
        return Vocab().extended([*self.questions.words, *words], answers)

    def marks(self, true: GraphStore, generated: GraphStore) -> Marks:
        """All that tells which images these are, whether the model reads it or not."""
        questions, images, used = self.questions, self.questions.images, self.images
        parts = [Marks.of_graphs(images, true), Marks.of_graphs(images, generated)]
        if features := self.features:
            keys = {i: key for i in used if (key := self.feature_ids[i])}
            parts.append(Marks.of(images, list(keys), (features[key].vectors.tobytes() for key in keys.values())))
        if not any(len(part.image) for part in parts):  # the questions are all there is
            asked = zip(image := questions.image[self.rows], questions.texts(self.rows))
            parts.append(Marks.of(images, image, (f"{images[i]} {text}".encode() for i, text in asked)))
        if self.stage == "train" or not len(parts[0].image):  # for a score without true graphs: first questions
            image, first = np.unique(questions.image, return_index=True)
            about = zip(image, questions.texts(first), questions.answer[first])
            texts = (f"{images[i]} {text} {questions.answers[answer]}".encode() for i, text, answer in about)
            parts.append(Marks.of(images, image, texts))
        return Marks.joined(parts).only(used)

    def examples(self, balance_files: bool) -> np.ndarray:
        """An epoch's questions. Balancing repeats small files, towards shares that go as √size."""
        if not balance_files:
            return self.rows
        sizes = np.array(self.questions.file_sizes)
        return np.repeat(self.rows, np.repeat(np.sqrt(sizes.max() / sizes).round().astype(int), sizes)[self.rows])

    def pictured(self, control: Control, seed: int) -> np.ndarray:
        """For each image, the one whose graph and features it gets under the control, or -1 for none."""
        image = np.arange(len(self.questions.images))
        if control == "shuffled":
            circle = np.random.default_rng(seed).permutation(self.images)
            if len(circle) < 2:
                raise InputError(f"{self.files}: the shuffled control needs questions on at least two images")
            image[circle] = np.roll(circle, 1)  # so no image keeps its own
        return np.full_like(image, -1) if control == "empty" else image

    def report(self, vocab: Vocab) -> None:
        if dangling := self.true.dangling_edges + self.generated.dangling_edges:
            self.notes.append(f"{dangling:,} dangling edges were dropped")
        notes = [f"{len(self.rows):,} questions on {len(self.images):,} images", *self.notes]
        if count := self._outside(vocab).sum():
            notes.append(f"{count:,} have an answer outside the vocabulary")
        log.log(logging.WARNING if self.notes else logging.INFO, f"{self.stage}: {'; '.join(notes)}")
