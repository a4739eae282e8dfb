"""Questions joined to their graphs, read a whole batch at a time."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np
from torch import Tensor, from_numpy
from torch.utils.data import Dataset

from sgqa.attributes import is_flag
from sgqa.data.corpus import Corpus
from sgqa.data.curriculum import Curriculum, stored_match, swap_components
from sgqa.data.draws import Draws
from sgqa.data.examples import Encoder, Examples, Questions
from sgqa.data.loading import Key
from sgqa.data.packed import Graphs
from sgqa.data.sizes import graph_sizes
from sgqa.data.transforms import Transform, apply_all


class Batch(NamedTuple):
    inputs: Any  # what the model's `collate` made
    rows: np.ndarray  # [B] position of each question in its files
    answers: Tensor  # [B] answer ids; -1 when absent or outside the vocabulary
    gold: Sequence[str]  # the answers as text; "" when absent
    node_graph: np.ndarray  # [N]
    box: np.ndarray  # [N, 4]
    curriculum: dict[str, float]  # what the curriculum did to this batch, for the log


@dataclass
class QuestionDataset(Dataset):
    """Indexed by `Key`."""

    corpus: Corpus
    examples: np.ndarray  # rows of the questions; in training some repeat
    pictured: np.ndarray  # for each image, the one whose graph and features it gets; -1 for none
    encoder: Encoder
    collate: Callable
    curriculum: Curriculum = field(default_factory=Curriculum)
    transforms: Sequence[Transform] = ()
    seed: int = 0
    keeps_flags: bool = False  # for a model that runs the exact solver

    def __post_init__(self) -> None:
        corpus, self.questions = self.corpus, self.corpus.questions
        self._read_true = corpus.true.reader(self.encoder.labels)
        self._read_generated = corpus.generated.reader(self.encoder.labels)
        self._words = self.encoder.words.ids(self.questions.words)
        self._answers = np.array([self.encoder.vocab.answer_ids.get(a, -1) for a in self.questions.answers])
        self._drops_flags = not self.keeps_flags and any(map(is_flag, self.encoder.labels))
        if self.curriculum.kind == "probabilistic":
            self._partner = stored_match(corpus.true, corpus.generated)

    def __len__(self) -> int:
        return len(self.examples)

    @property
    def sizes(self) -> np.ndarray:
        true, generated = self._rows(self.pictured)
        sizes = graph_sizes(np.maximum(self._read_true.counts[true], self._read_generated.counts[generated]))
        return sizes.astype(np.int32)[self.questions.image[self.examples]]

    def _rows(self, images: np.ndarray) -> Iterator[np.ndarray]:
        return (np.where(images >= 0, r[images], -1) for r in (self.corpus.true_rows, self.corpus.generated_rows))

    def graphs(self, key: Key) -> tuple[Graphs, np.ndarray]:
        """The examples' graphs in this epoch, and the share of each that is generated."""
        epoch, examples = key
        draws = Draws.of(self.seed, epoch, examples)
        images = self.pictured[self.questions.image[self.examples[examples]]]
        true, generated = self._rows(images)
        probability, proportion = self.curriculum.rates(epoch)
        altered = (draws.uniform("altered") < probability) & (generated >= 0)
        generated, share = np.where(altered, generated, -1), altered.astype(float)
        if not altered.any():
            graphs = self._read_true(true)
        elif self.curriculum.kind == "probabilistic":
            partner = self._partner[self._read_true.node_rows(true)]
            both = self._read_true(true), self._read_generated(generated)
            graphs, share = swap_components(*both, partner, proportion * altered, draws)
        else:
            graphs = self._read_generated(generated).merge(self._read_true(np.where(altered, -1, true)))
        return apply_all(self.transforms, graphs.drop_flags() if self._drops_flags else graphs, draws), share

    def __getitem__(self, key: Key) -> Batch:
        corpus, questions, rows = self.corpus, self.questions, self.examples[key[1]]
        (graphs, share), (words, lengths) = self.graphs(key), questions.tokens(rows)
        pictured = self.pictured[questions.image[rows]].tolist()
        images, photos = (
            [by_image[i] if i >= 0 else None for i in pictured] for by_image in (corpus.feature_ids, corpus.photos)
        )
        read = {image: corpus.features[image] for image in set(images) if image and corpus.features}
        asked, answers = Questions(questions.texts(rows), self._words[words], lengths), questions.answer[rows]
        features = [read.get(image or "") for image in images]
        inputs = Examples(self.encoder, asked, graphs, features, photos).collated(self.collate)
        log = dict(zip(("probability", "proportion", "swapped"), (*self.curriculum.rates(key[0]), share.mean())))
        log = log if self.curriculum.kind != "gt" else {}
        gold = [questions.answers[i] for i in answers.tolist()]
        return Batch(inputs, rows, from_numpy(self._answers[answers]), gold, graphs.node_graph, graphs.box, log)
