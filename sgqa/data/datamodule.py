"""The DataModule: which questions, which graphs, and what is done to them."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, Self

import numpy as np

from sgqa.data.corpus import Corpus, Missing
from sgqa.data.curriculum import Curriculum, Kind
from sgqa.data.dataset import QuestionDataset
from sgqa.data.examples import Encoder, Questions, needs
from sgqa.data.loading import BatchedDataModule, listed
from sgqa.data.packed import Graphs
from sgqa.data.provenance import Control, Marks, Provenance, SeenImages, unseen
from sgqa.data.records import with_records
from sgqa.data.sources import Sources
from sgqa.data.stores import GraphStore
from sgqa.data.transforms import Transform, apply_all, describe, restore
from sgqa.errors import InputError, some
from sgqa.formats import gqa
from sgqa.formats.features import FeatureSource, open_features
from sgqa.formats.images import image_files
from sgqa.formats.records import read_json
from sgqa.ids import match_ids
from sgqa.text import Vocab, tokenize

SourceName = Literal["gt", "generated"]


class GQADataModule(BatchedDataModule):
    """Questions and scene graphs, from GQA's folder or from your own files.

    Args:
        root: GQA's folder. Other files are looked for under it, then from the working folder.
        train_questions: Splits ("train", "train_all") or files (.json, .jsonl, .csv).
        val_questions: Likewise. If empty, generated questions on a tenth of the graphs are held out.
        test_questions: Likewise, for `test`.
        predict_questions: Likewise, for `predict`. They need no answers.
        train_graphs: Files of true graphs. By default the root's train_sceneGraphs.json.
        eval_graphs: True graphs for evaluation. By default the root's val graphs; but `train_graphs` if there
            are none, or if the questions are outside the root.
        generated_graphs: Files of a detector's graphs, for any stage.
        features: Region features, for models that read them: GQA's objects/ or spatial/, TSVs, or our own.
        curriculum: How training moves from true ("gt") to generated ("noisy") graphs.
        clean_epochs: Epochs on true graphs before a staged curriculum starts.
        eval_sources: The graphs to evaluate on. The first chooses best.ckpt and is used by `predict`.
        missing_generated: What to do where an image has no generated graph. "gt" applies to training
            only, and means "empty" in evaluation.
        filter: Transforms for generated graphs. A checkpoint remembers them.
        transforms: Transforms for all graphs in all stages, applied last. A checkpoint remembers them.
        train_transforms: Transforms for training only, such as DetectorNoise.
        eval_transforms: Transforms for evaluation only, such as Corrupt.
        control: "empty" leaves only the question; "shuffled" gives each image another's graph and features.
            A checkpoint remembers it.
        generated_questions: How many questions to generate per training graph and mix in.
        lexicon: A file of categories and attribute kinds for generating them.
        balance_files: Repeat the smaller training files, so that shares go as the square root of size.
        choices: GQA's choices file, to log validity and plausibility.
        grounding: Log the grounding score, which needs true graphs and annotated questions.
        batch_size: Questions per step, in total over all processes.
        num_workers: Loader processes per training process.
        cache_dir: For stores and frozen networks' outputs. By default $SGQA_CACHE or the user's cache folder.
        seed: Decides the order of training, every random transform and the generated questions.
        missing_inputs: What to do where an image lacks the true graph, features or photo that the model needs.
            With "empty", evaluation answers without them, so that the question counts; training leaves it out.
        seen_images: What to do where a score would include images that the model or its ancestors trained on.
        images: The folder of photos, named by id, for models that look at them.
    """

    def __init__(
        self,
        root: str | Path = "data/gqa",
        train_questions: Sequence[str] | str = "train",
        val_questions: Sequence[str] | str = "val",
        test_questions: Sequence[str] | str = "testdev",
        predict_questions: Sequence[str] | str = "testdev",
        train_graphs: Sequence[str] | str = (),
        eval_graphs: Sequence[str] | str = (),
        generated_graphs: Sequence[str] | str = (),
        features: Sequence[str] | str = "objects",
        curriculum: Kind = "gt",
        clean_epochs: int = 2,
        eval_sources: Sequence[SourceName] | SourceName = "gt",
        missing_generated: Literal["error", "skip", "empty", "gt"] = "error",
        filter: list[Transform] | None = None,
        transforms: list[Transform] | None = None,
        train_transforms: list[Transform] | None = None,
        eval_transforms: list[Transform] | None = None,
        control: Control | None = None,
        generated_questions: int = 0,
        lexicon: str | None = None,
        balance_files: bool = False,
        choices: str | None = None,
        grounding: bool = False,
        batch_size: int = 128,
        num_workers: int = 0,
        cache_dir: str | Path | None = None,
        seed: int = 0,
        missing_inputs: Missing = "error",
        seen_images: SeenImages = "error",
        images: str = "images",
    ) -> None:
        super().__init__(batch_size, num_workers, seed, cache_dir)
        root, cache = Path(root).expanduser(), self.cache_dir
        if cache_dir and cache.resolve().is_relative_to(root.resolve()):
            raise InputError(f"the cache {cache} is inside the data folder; choose another --data.cache_dir")
        questions = train_questions, val_questions, test_questions, predict_questions
        names = dict(zip(("train", "val", "test", "predict"), map(listed, questions)))
        graphs = listed(train_graphs), listed(eval_graphs), listed(generated_graphs)
        self.sources = Sources(root, cache, names, *graphs, generated_questions, lexicon, seed)
        self.features, self.images, self.eval_sources = listed(features), images, listed(eval_sources)
        self.curriculum, self.clean_epochs, self.balance_files = curriculum, clean_epochs, balance_files
        self.missing_generated, self.missing_inputs, self.seen_images = missing_generated, missing_inputs, seen_images
        self.filter, self.transforms, self.control = filter, transforms, control
        self.train_transforms, self.eval_transforms = train_transforms or [], eval_transforms or []
        self.choices, self.grounding = choices, grounding

    @classmethod
    def from_records(
        cls, graphs: Mapping[Any, Any], train: Any = None, val: Any = None, test: Any = None, **settings: Any
    ) -> Self:
        """From data in memory; see `use_records`. `settings` are this class's arguments."""
        data = cls(**settings)
        data.use_records(graphs, train, val, test)
        return data

    def use_records(self, graphs: Mapping[Any, Any], train: Any = None, val: Any = None, test: Any = None) -> None:
        """Read these instead of files. `predict` answers the rows of `test`.

        `graphs` maps image ids to SceneGraphs, dicts, PyG Data or NetworkX graphs. The rows of each stage are dicts
        or a DataFrame, with image_id, question and answer.
        """
        self.sources = with_records(self.sources, graphs, {"train": train, "val": val, "test": test})

    @cached_property
    def vocab(self) -> Vocab:
        """The words and answers of the training data, to build a model with."""
        added = [label for transform in (*self.train_transforms, *(self.transforms or [])) for label in transform.adds]
        corpus = self._join("train", self._training_sources, self.filter or [])
        return corpus.vocab().extended(tokenize(" ".join(added)), [])

    def datasets(self, stage: str) -> list[QuestionDataset]:
        return [self.dataset(stage, source) for source in self.eval_sources[: None if stage in ("val", "test") else 1]]

    def dataset(self, stage: str, source: SourceName = "gt") -> QuestionDataset:
        """The examples of "train", "val", "test" or "predict". `source` matters outside training."""
        training, provenance = stage == "train", self.provenance()
        encoder = Encoder(self.model.vocab if self.model else self.vocab)
        corpus = self.corpus(stage, self._training_sources if training else [source], provenance)
        if training:
            if not self.model or self.model.learns_words:
                corpus.require_answers_in(encoder.vocab, last_file_is_generated=self.sources.generated_questions > 0)
        elif stage != "predict" and len(provenance.learned):
            images, marks = corpus.questions.images, self._marks(corpus)
            corpus.keep(unseen(images, marks, provenance.learned, self.seen_images, corpus.files), "were trained on")
        elif stage != "predict" and self.model:
            corpus.notes.append("the model has no record of its training images, so a leak would not be noticed")
        if self.trainer is None or self.trainer.is_global_zero:
            corpus.report(encoder.vocab)
        transforms = [*(self.train_transforms if training else self.eval_transforms), *restore(provenance.transforms)]
        sample = corpus.true_rows[corpus.images][:: max(1, len(corpus.images) // 5000)]
        for transform in transforms:
            transform.fit(corpus.true.reader(encoder.labels)(sample))
        kind: Kind = "gt" if not len(corpus.generated) else self.curriculum if training else "noisy"
        curriculum = Curriculum(kind, self.clean_epochs, (self.trainer.max_epochs or 0) if self.trainer else 15)
        examples = corpus.examples(training and self.balance_files)
        pictured = corpus.pictured(provenance.control, self.seed)
        keeps_flags = not training and bool(self.model and self.model.backs_solver)
        return QuestionDataset(
            corpus, examples, pictured, encoder, self._collate, curriculum, transforms, self.seed, keeps_flags
        )

    def corpus(self, stage: str, uses: Sequence[str], provenance: Provenance) -> Corpus:
        """A stage's questions, each with all that the model needs. `uses` holds "gt", "generated" or both."""
        uses = uses if "graphs" in needs(self._collate) else ()
        corpus = self._join(stage, uses, restore(provenance.filter), self._needed_features)
        if "gt" in uses:
            corpus.require_true(self.missing_inputs)
        if "generated" in uses:
            corpus.require_generated(self.missing_generated)
        if corpus.features:
            corpus.require_features(self.missing_inputs)
        if "photos" in needs(self._collate):
            corpus.require_photos(image_files(gqa.find(self.sources.root, self.images)), self.missing_inputs)
        return corpus

    def files(self, stage: str) -> list[Path]:
        return self.sources.files(stage)

    def learned(self, provenance: Provenance) -> np.ndarray:
        return self._marks(self.corpus("train", self._training_sources, provenance)).kept()

    def load_state_dict(self, state_dict: dict[str, Any]) -> None:
        super().load_state_dict(state_dict)
        trainer: Any = self.trainer
        if "val" not in state_dict and trainer.state.fn == "fit" and self.sources.question_names["val"]:
            # Format 1 has no digests of the run's files, but the run's folder shows what it was scored on.
            scored, val = Path(trainer.ckpt_path).with_name("predictions.json"), self.sources.questions("val")
            earlier = {row["question"] for row in read_json(scored)} if scored.is_file() else set()
            if earlier - set(val.texts(np.arange(len(val)))):
                raise InputError(f"{scored} has other questions than {some(val.files)}; give the run's own val file")

    def settings(self, inherited: Provenance) -> Provenance:
        features = self._needed_features
        if features and inherited.extractor not in (None, features.extractor):
            raise InputError(
                f"{features.name} has features from {features.extractor}, and the model was trained on those"
                f" from {inherited.extractor}; set --data.features"
            )
        return replace(
            inherited,
            filter=inherited.filter if self.filter is None else describe(self.filter),
            transforms=inherited.transforms if self.transforms is None else describe(self.transforms),
            control=self.control or inherited.control,
            extractor=features.extractor if features else None,
        )

    @property
    def _collate(self) -> Callable:
        return self.model.collate if self.model else _as_they_are

    @property
    def _needed_features(self) -> FeatureSource | None:
        return self._features if "features" in needs(self._collate) else None

    @cached_property
    def _features(self) -> FeatureSource:
        return open_features(*(gqa.find(self.sources.root, name) for name in self.features))

    @property
    def _training_sources(self) -> list[str]:
        if self.curriculum == "noisy" and self.missing_generated != "gt":
            return ["generated"]
        return ["gt"] if self.curriculum == "gt" else ["gt", "generated"]

    def _join(
        self, stage: str, uses: Sequence[str], filter: list[Transform], features: FeatureSource | None = None
    ) -> Corpus:
        sources, none = self.sources, GraphStore.open([], self.sources.cache)
        if "generated" in uses and not sources.generated_graphs:
            raise InputError(f"{stage} is set to use generated graphs; name their file with --data.generated_graphs")
        questions, generated = sources.questions(stage), sources.generated() if "generated" in uses else none
        if filter and len(generated):
            if np.isnan(generated["node_score"]).all():
                raise InputError(f"{some(sources.generated_graphs)} has no scores to filter by; set --data.filter []")
            generated = generated.mapped(lambda graphs: apply_all(filter, graphs), describe(filter))
        corpus = Corpus(stage, questions, sources.true(stage) if "gt" in uses else none, generated, features)
        if stage == "train" and (held_out := sources.held_out()):
            corpus.keep(np.array([not key for key in match_ids(questions.images, held_out)]), "are for validation")
        return corpus

    def _marks(self, corpus: Corpus) -> Marks:
        return corpus.marks(self.sources.true(corpus.stage), self.sources.generated())


def _as_they_are(questions: Questions, graphs: Graphs) -> tuple[Questions, Graphs]:
    return questions, graphs
