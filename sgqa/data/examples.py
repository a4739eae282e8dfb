"""B examples as arrays, from which a model's `collate` makes its tensors, in training and answering alike."""

import inspect
from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from torch import Tensor, from_numpy

from sgqa.data.packed import Graphs
from sgqa.errors import InputError
from sgqa.formats.features import Features
from sgqa.formats.images import ImageLike
from sgqa.text import PAD, UNKNOWN, UNKNOWN_ID, Table, Vocab, stem


class Questions(NamedTuple):
    texts: Sequence[str]  # as they were written
    words: np.ndarray  # [n] end to end, numbered by `Encoder.words`
    lengths: np.ndarray  # [B]

    @property
    def mask(self) -> np.ndarray:
        """[B, T] true for real words."""
        return np.arange(self.lengths.max()) < self.lengths[:, None]

    @property
    def padded(self) -> np.ndarray:
        """[B, T] `words`, and 0 where there is none."""
        padded = np.zeros((mask := self.mask).shape, np.int64)
        padded[mask] = self.words
        return padded


class Encoder:
    """Numbers every word and label met, known to the vocabulary or not, so that any can be matched and copied."""

    def __init__(self, vocab: Vocab) -> None:
        self.vocab, self.words, self.labels = vocab, Table([PAD]), Table([UNKNOWN, "."])
        self._seen = (0, 0)

    def question_ids(self, questions: Questions) -> Tensor:
        """[B, T] vocabulary ids; 0 where padded."""
        return from_numpy(self.word_ids[questions.padded])

    def label_ids(self, labels: np.ndarray) -> Tensor:
        """[labels, K] likewise, for `Graphs.name`, `attribute` or `relation`."""
        return from_numpy(self.word_ids[self.label_words[labels]])

    def catch_up(self) -> None:
        """Rebuild the look-up arrays if the tables have grown."""
        if self._seen != (len(self.words), len(self.labels)):
            tokens = [self.vocab.tokenize(label) or [UNKNOWN] for label in self.labels]
            lengths = np.array([len(t) for t in tokens])
            self.label_words = Questions((), self.words.ids(word for t in tokens for word in t), lengths).padded
            self.label_answers = np.array([self.vocab.answer_for_label.get(label, -1) for label in self.labels])
            self.word_ids = np.array([self.vocab.word_ids.get(word, UNKNOWN_ID) for word in self.words])
            self.stems = Table().ids(map(stem, self.words))
            self.label_texts, self.word_texts = list(self.labels), list(self.words)
            self._seen = (len(self.words), len(self.labels))


class Examples(NamedTuple):
    """A `collate` function takes whichever of these it names, and only those are loaded."""

    encoder: Encoder
    questions: Questions
    graphs: Graphs
    features: Sequence[Features | None]
    photos: Sequence[ImageLike | None]

    def collated(self, collate: Callable) -> Any:
        questions, encoder = self.questions, self.encoder
        if encoder.vocab.joined_words:
            tokens = list(map(encoder.vocab.tokenize, questions.texts))
            words, lengths = encoder.words.ids(word for t in tokens for word in t), np.array(list(map(len, tokens)))
            questions = Questions(questions.texts, words, lengths)
        encoder.catch_up()
        return collate(**{name: questions if name == "questions" else getattr(self, name) for name in needs(collate)})

    def unknown_words(self) -> list[list[str]]:
        """The words of each question and graph that the vocabulary lacks."""
        vocab, graphs = self.encoder.vocab, self.graphs
        unknown, of_label = (
            [{word for word in vocab.tokenize(text) if word not in vocab.word_ids} for text in texts]
            for texts in (self.questions.texts, graphs.labels)
        )
        label = np.concatenate([graphs.name, graphs.attribute, graphs.relation])
        owner = np.concatenate([graphs.node_graph, graphs.attribute_graph, graphs.edge_graph])
        for i in np.flatnonzero(np.array(list(map(bool, of_label)))[label]):
            unknown[owner[i]] |= of_label[label[i]]
        return list(map(sorted, unknown))


@cache
def needs(collate: Callable) -> tuple[str, ...]:
    names = tuple(inspect.signature(collate).parameters)
    if not names or set(names) - set(Examples._fields):
        raise InputError(f"{collate.__qualname__} must be a static method that takes some of {Examples._fields}")
    return names
