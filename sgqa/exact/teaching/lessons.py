"""What the reader learns from: the grammar's questions, typed carelessly, with the hints that a graph might give."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from itertools import pairwise
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

import torch
from torch import Tensor

from sgqa.exact.reading.hints import Hinter
from sgqa.exact.reading.network import CLASSES, PIECES, ReaderVocab
from sgqa.exact.reading.spans import CHATTER, FILLER, MORE, TAGS
from sgqa.exact.teaching.grammar import Grammar, Word
from sgqa.exact.teaching.vocabulary import Vocabulary
from sgqa.exact.words import Words
from sgqa.questions.lexicon import Lexicon

IGNORED = -100
MIX = {"verify": 31, "choose": 10, "name": 19, "list": 7, "count": 9, "attribute": 11, "where": 3.5, "relation": 1.2}
MIX |= {"common": 0.3, "other": 7}
_TAG_IDS = {tag: i for i, tag in enumerate(TAGS)}
_COMMON_RELATIONS = ["on", "in", "to the left of", "to the right of", "next to", "on top of", "in front of", "of", "at"]


class Lesson(NamedTuple):
    operation: str
    words: Words
    hints: tuple[int, ...]
    tags: list[int]
    heads: list[int]


class Batch(NamedTuple):
    features: Tensor  # [B, L, PIECES + 4]
    operation: Tensor  # [B]
    tag: Tensor  # [B, L]
    head: Tensor  # [B, L]


class Lessons:
    def __init__(self, labels: Mapping[str, Counter[str]]) -> None:
        """`labels` counts some real graphs' "name", "attribute" and "relation" labels."""
        lexicon = Lexicon.load()
        self.grammar, self.hinter = Grammar(), Hinter(lexicon)
        self.fillers = {name: sorted(self.grammar.literals(name, in_spans=False)) for name in CLASSES[:-1]}
        self.literals = set().union(*(self.grammar.literals(name, in_spans=True) for name in CLASSES))
        self.vocabulary = Vocabulary(lexicon, labels, self.literals)
        self.all_labels = self.hinter.index((part, label) for part in labels for label in labels[part])

    def vocab(self, pieces: tuple[str, ...]) -> ReaderVocab:
        return ReaderVocab(pieces, tuple(sorted(self.literals)), self.fillers)

    def draw(self, random: Random) -> Lesson:
        operation = random.choices(list(MIX), list(MIX.values()))[0]
        tagged, labels = self.grammar.sample(operation, self.vocabulary, random)
        tagged = self._careless(tagged, random)
        words, place = tuple(word.text for word in tagged), {word: i for i, word in enumerate(tagged)}
        hints = self._hints(words, labels, random)
        if operation == "other":
            return Lesson(operation, words, hints, [IGNORED] * len(words), [IGNORED] * len(words))
        heads = [IGNORED if word.role in (FILLER, CHATTER) else place[word.head or word] for word in tagged]
        return Lesson(operation, words, hints, [_TAG_IDS[word.role, word.link] for word in tagged], heads)

    def _careless(self, words: list[Word], random: Random) -> list[Word]:
        """Leave out punctuation or small words, put in an aside, or mistype a word."""
        dropped = {",", "."} if random.random() < 0.25 else set()
        if random.random() < 0.06:
            dropped |= {"the", "a", "an"} | ({"is", "are", "does", "do"} if random.random() < 0.3 else set())
        words = [word for word in words if word.role not in (FILLER, CHATTER) or word.text not in dropped] or words
        while len(words) > 1 and words[-1].text in ",." and words[-1].role == FILLER:
            words.pop()
        for word, following in pairwise(words):
            if word.text in ("a", "an") and word.role == FILLER:
                word.text = "an" if following.text[0] in "aeiou" else "a"
        if random.random() < 0.12:
            starts = [i for i, word in enumerate(words) if i and word.role not in (MORE, CHATTER, "a", "the")]
            at = random.choice([*starts, len(words)])
            words[at:at] = self.grammar.sample("", self.vocabulary, random, "aside").words
        if random.random() < 0.02 and len((word := random.choice(words)).text) > 3:
            at = random.randrange(1, len(word.text))
            word.text = word.text[:at] + random.choice(["", random.choice(ascii_lowercase)]) + word.text[at + 1 :]
        return words

    def _hints(self, words: Words, labels: list[tuple[str, str]], random: Random) -> tuple[int, ...]:
        """A graph lacks some of what is asked about, and has labels that only look like words of the question."""
        share = random.choice([0, 0.5, 0.8, 0.8, 0.9, 1, 1, 1])
        held = [(part, text) for part, text in labels if part == "kind" or random.random() < share]
        held += [("relation", relation) for relation in _COMMON_RELATIONS if random.random() < 0.4]
        held += [(random.choice(["name", "attribute", "relation"]), word) for word in words if random.random() < 0.04]
        hints = self.hinter.hints(words, self.hinter.index(held))
        if random.random() < 0.08:  # a whole collection
            return tuple(a | b for a, b in zip(hints, self.hinter.hints(words, self.all_labels)))
        return hints

    def batches(self, vocab: ReaderVocab, size: int, seed: str) -> Iterator[Batch]:
        """Endless batches, each of questions of one length."""
        random, waiting = Random(seed), defaultdict[int, list[Lesson]](list)
        while True:
            lesson = self.draw(random)
            waiting[len(lesson.words)].append(lesson)
            if len(waiting[len(lesson.words)]) == size:
                operations, words, hints, tags, heads = zip(*waiting.pop(len(lesson.words)))
                classes = torch.tensor([CLASSES.index(operation) for operation in operations])
                yield Batch(vocab.encode(list(zip(words, hints))), classes, torch.tensor(tags), torch.tensor(heads))


def forget_words(features: Tensor, rate: float) -> Tensor:
    """Treat some of the grammar's words as others, so that their pretrained vectors come to stand for synonyms."""
    features = features.clone()
    features[..., PIECES] *= torch.rand(features.shape[:2], device=features.device) > rate
    return features
