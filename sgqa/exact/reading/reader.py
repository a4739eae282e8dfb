"""From a question's words to its likeliest queries, and the file that a trained reader is kept in."""

import heapq
from collections import defaultdict
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

import numpy as np
import torch

from sgqa.errors import InputError
from sgqa.exact.query import OPERATIONS, Query
from sgqa.exact.reading.attachment import Tree, variants
from sgqa.exact.reading.hints import NAMED, Hints
from sgqa.exact.reading.network import Network, ReaderVocab
from sgqa.exact.reading.parse import parse
from sgqa.exact.reading.spans import CHATTER, FILLER, MORE, TAGS, InvalidError, Tag
from sgqa.exact.reading.strays import Strays
from sgqa.exact.words import Words
from sgqa.files import PathLike, atomic
from sgqa.questions.lexicon import Lexicon

DEFAULT = Path(__file__).parents[2] / "weights" / "reader.pt"
FORMAT = 1
UNLIKELY = 0.004  # a choice less likely than this is not followed up
BEAM = 16
SECOND_THOUGHT = 0.03  # enough belief for a reading that fits the graph, and not for one that finds nothing
type Hinted = tuple[Words, Hints]


class Reading(NamedTuple):
    probability: float
    query: Query


class Readings(NamedTuple):
    """The likeliest first, given that a graph could answer. `strays` are words for which no part was found."""

    words: Words
    found: list[Reading]
    strays: Words
    beyond: float  # the probability that no graph could answer the question

    @property
    def valid(self) -> float:
        return sum(reading.probability for reading in self.found)

    @property
    def belief(self) -> float:
        """The probability that one of the readings is right."""
        return self.valid * (1 - self.beyond)


class QueryReader:
    def __init__(self, network: Network, vocab: ReaderVocab, lexicon: Lexicon) -> None:
        self.network, self.vocab, self.lexicon = network.eval(), vocab, lexicon
        self.strays = Strays(vocab.fillers, lexicon)

    @classmethod
    def load(cls, path: PathLike | None, lexicon: Lexicon) -> QueryReader:
        path = Path(path or DEFAULT)
        if not path.is_file():
            raise InputError(f"{path}: there is no such reader; give the reader.pt of a run of reader.yaml")
        try:
            saved = torch.load(path, map_location="cpu", weights_only=True)
            version = dict(saved)["sgqa reader"]
        except Exception:  # what torch raises for a foreign file depends on its bytes
            raise InputError(f"{path} is not a whole reader; give the reader.pt of a run of reader.yaml") from None
        if version != FORMAT:
            raise InputError(f"{path} has reader format {version}, not {FORMAT}; train it again with this sgqa")
        vocab = ReaderVocab.from_json(saved["vocab"])
        with torch.random.fork_rng(devices=[]):  # opening a reader should not shift the caller's random numbers
            network = Network(vocab, **saved["sizes"])
        network.load_state_dict(saved["weights"])
        return cls(network, vocab, lexicon)

    @torch.inference_mode()
    def read(self, questions: Sequence[Hinted]) -> list[Readings]:
        by_length = defaultdict(list)
        results: dict[Hinted, Readings] = {}
        for question in dict.fromkeys(questions):
            by_length[len(question[0])].append(question)
        for group in by_length.values():
            for start in range(0, len(group), 256):
                batch = group[start : start + 256]
                scores = (score.softmax(-1).numpy() for score in self.network(self.vocab.encode(batch)))
                results |= {question: self._decode(*question, *row) for question, *row in zip(batch, *scores)}
        return [results[question] for question in questions]

    def _decode(self, words: Words, hints: Hints, operation: np.ndarray, tag: np.ndarray, head: np.ndarray) -> Readings:
        """Probabilities `operation` [CLASSES], `tag` [L, TAGS] and `head` [L, L] give the valid trees."""
        readings = self._search(words, hints, operation, tag, head)
        if readings.valid > SECOND_THOUGHT or readings.beyond > 0.5:
            return readings
        # The network may be sure of a tag that fits no tree. Flatter odds reach others, which earn less belief.
        tag, head = (np.sqrt(p) / np.sqrt(p).sum(1, keepdims=True) for p in (tag, head))
        again = self._search(words, hints, operation, tag, head)
        found = [Reading(SECOND_THOUGHT * probability / again.valid, query) for probability, query in again.found]
        return readings._replace(found=found) if found else readings

    def _search(self, words: Words, hints: Hints, operation: np.ndarray, tag: np.ndarray, head: np.ndarray) -> Readings:
        found: dict[Query, float] = defaultdict(float)
        strays: Words = ()
        beyond, operation = float(operation[-1]), operation[:-1] / (operation[:-1].sum() + 1e-30)
        for likelihood, (chosen, *tag_ids) in _likeliest(_choices(operation[None]) + _choices(tag)):
            name, tags = OPERATIONS[chosen], [TAGS[i] for i in tag_ids]
            if left_out := self.strays(name, words, hints, tags, chatty=beyond < 0.9):
                strays = strays or left_out
                continue
            if any(role == CHATTER and hint & NAMED for (role, _), hint in zip(tags, hints)):
                likelihood /= 2  # small talk seldom names an object
            for probability, heads in _trees(tags, head, likelihood):
                for tree in variants(words, Tree(probability, tuple(tags), heads)):
                    with suppress(InvalidError):
                        found[parse(name, words, tree.tags, tree.heads, self.lexicon)] += tree.probability
        readings = [Reading(probability, query) for query, probability in found.items()]
        return Readings(words, sorted(readings, key=lambda reading: -reading.probability), strays, beyond)


def save(path: PathLike, network: Network, vocab: ReaderVocab, sizes: dict[str, int]) -> None:
    weights = {name: w.cpu().half() if w.is_floating_point() else w.cpu() for name, w in network.state_dict().items()}
    with atomic(path) as scratch, scratch.open("wb") as file:
        torch.save({"sgqa reader": FORMAT, "sizes": sizes, "vocab": vocab.to_json(), "weights": weights}, file)


def _choices(probabilities: np.ndarray) -> list[list[tuple[float, int]]]:
    """For each row of [rows, options], its options worth following, with their probabilities."""
    choices: list[list[tuple[float, int]]] = [[] for _ in probabilities]
    rows, options = np.nonzero(probabilities >= UNLIKELY)
    for row, option, probability in zip(rows.tolist(), options.tolist(), probabilities[rows, options].tolist()):
        choices[row].append((probability, option))
    return choices


def _likeliest[T](choices: Sequence[Sequence[tuple[float, T]]], start: float = 1) -> list[tuple[float, tuple[T, ...]]]:
    """The likeliest ways to make one of each of these independent choices."""
    beam: list[tuple[float, tuple[T, ...]]] = [(start, ())]
    for options in choices:
        beam = [(p * q, (*made, option)) for p, made in beam for q, option in options if p * q > UNLIKELY / 4]
        if len(options) > 1:
            beam = heapq.nlargest(BEAM, beam)
    return beam


def _trees(tags: list[Tag], head: np.ndarray, start: float) -> list[tuple[float, tuple[int, ...]]]:
    """The likeliest heads for these tags. Pointing at any word of a span is pointing at the span."""
    used = [i for i, (role, _) in enumerate(tags) if role not in (FILLER, CHATTER)]
    if not used:
        return []
    before = (head * (1 - np.eye(len(tags))))[:, used].argmax(1).tolist()
    first = list(range(len(tags)))  # of each word's span
    for _ in used:
        first = [used[before[i]] if tags[i][0] == MORE else i for i in first]
    if any(tags[i][0] == MORE for i in first):
        return []
    to_span = np.zeros_like(head)  # [L, L]
    to_span[used, [first[i] for i in used]] = 1
    choices = _choices(head @ to_span)
    return _likeliest([c if first[i] == i and i in used else [(1, first[i])] for i, c in enumerate(choices)], start)
