"""Words: how text is cut into them, and how they are numbered."""

import json
import re
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache

import numpy as np

from sgqa.errors import InputError

PAD, UNKNOWN = "<pad>", "<unk>"
PAD_ID, UNKNOWN_ID = 0, 1
MAX_QUESTION_WORDS = 200

# MAC's rule, except that quotes and apostrophes also end a word ("man's", "dell'auto").
_WORD = re.compile(r"""[^\s\x00-\x1f\u200b\ufeff?!\\/()"'“”‘’.,;:]+|[.,;:]""")
# "CoffeeCup" and "onTopOf" have several words; "iPhone", "McDonald" and "TVs" have one.
_BREAK = re.compile(r"[_\u200b\ufeff]|(?<=[A-Za-z][a-z])(?<!Mc)(?=[A-Z][a-z]|[A-Z]{2})")
_QUOTES = "\"'`“”‘’"
_ABBREVIATION = re.compile(r"\b[a-z]\.[a-z]\.$")


@lru_cache(50_000)  # labels recur
def normal(text: str) -> str:
    """Lower case, one spelling per accent, and single spaces between words, also for snake_case and CamelCase."""
    return " ".join(unicodedata.normalize("NFC", _BREAK.sub(" ", text)).lower().split())


def normal_answer(answer: str | float) -> str:
    """`normal`, and undo what spreadsheets and pandas make of yes, no and whole numbers."""
    text = re.sub(r"^(-?\d+)\.0+$", r"\1", normal(str(answer)))
    return {"true": "yes", "false": "no"}.get(text, text)


def strip_punctuation(label: str) -> str:
    """Remove enclosing quotes and trailing sentence punctuation. Signs and abbreviations ("b-", "u.s.") are kept."""
    stripped = label.lstrip(_QUOTES + " ").rstrip(_QUOTES + " .,;:!?…。")
    is_quote_unpaired = any(quote in stripped for quote in '"“”') or (stripped[-1:].isdigit() and label[-1] in "'\"")
    return label if not stripped or is_quote_unpaired or _ABBREVIATION.search(label) else stripped


def letters(text: str) -> str:
    """A key shared by the spellings of one label: "YouTube" and "youtube", "CoffeeCup" and "coffee cup."."""
    return re.sub(r"(?<=[a-z]) (?=[a-z])", "", strip_punctuation(normal(text)))


def tokenize(text: str) -> list[str]:
    return _WORD.findall(normal(text))


@lru_cache(10_000)
def stem(word: str) -> str:
    """A key that an English noun shares with its regular plural."""
    word = re.sub(r"(?<=..[^su])s$", "", re.sub(r"men$", "man", word))
    return re.sub(r"(?<=..[sxho])e$", "", re.sub(r"(?<=..)ie$", "y", word))


class Table(dict[str, int]):
    """Numbers strings in the order in which they are first looked up."""

    def __init__(self, strings: Iterable[str] = ()) -> None:
        self.ids(strings)

    def __missing__(self, string: str) -> int:
        self[string] = len(self)
        return len(self) - 1

    def __reduce__(self) -> tuple[type, tuple[list[str]]]:
        return Table, (list(self),)

    def ids(self, strings: Iterable[str]) -> np.ndarray:
        return np.fromiter(map(self.__getitem__, strings), np.int64)


def spans(starts: np.ndarray, lengths: np.ndarray) -> np.ndarray:
    """The ranges `start .. start + length`, one after another."""
    return np.repeat(starts - (np.cumsum(lengths) - lengths), lengths) + np.arange(lengths.sum())


def tokenize_questions(
    questions: Sequence[str], names: Sequence[str], words: Table, where: str
) -> tuple[np.ndarray, np.ndarray]:
    """`tokenize` for many questions: their ids in `words`, end to end, and each one's length."""
    # Cut at spaces in one call, then apply the rule once to each distinct piece.
    end = "\ud800"  # never part of valid text
    pieces = Table([end])
    piece = pieces.ids(f" {end} ".join([*questions, ""]).split())
    tokens = [[], *map(tokenize, list(pieces)[1:])]
    sizes = np.array([len(t) for t in tokens])
    ids = words.ids(word for t in tokens for word in t)[spans((np.cumsum(sizes) - sizes)[piece], sizes[piece])]
    lengths = np.diff(np.cumsum(sizes[piece])[piece == 0], prepend=0)
    for row in np.flatnonzero((lengths == 0) | (lengths > MAX_QUESTION_WORDS)).tolist():
        raise InputError(
            f"{where} {names[row]} {f'has {lengths[row]} words' if lengths[row] else 'is empty'};"
            f" a question needs 1 to {MAX_QUESTION_WORDS} words"
        )
    return ids, lengths


@dataclass(frozen=True)
class Vocab:
    """The words a model reads and the answers it can choose from."""

    words: tuple[str, ...] = (PAD, UNKNOWN)
    answers: tuple[str, ...] = ()

    def __repr__(self) -> str:
        return f"Vocab({len(self.words)} words, {len(self.answers)} answers)"

    @cached_property
    def word_ids(self) -> dict[str, int]:
        return {word: i for i, word in enumerate(self.words)}

    @cached_property
    def answer_ids(self) -> dict[str, int]:
        return {answer: i for i, answer in enumerate(self.answers)}

    @cached_property
    def answer_for_label(self) -> dict[str, int]:
        """Labels are in normal form, while answers are kept as they were written."""
        return {normal(answer): i for i, answer in enumerate(self.answers)} | self.answer_ids

    @cached_property
    def joined_words(self) -> re.Pattern[str] | None:
        """Format 1 checkpoints know "coffee_cup" as one word. This finds such words where the parts are unknown."""
        parts = (tokenize(word) for word in self.words if "_" in word)
        spaced = sorted((" ".join(p) for p in parts if set(p) - self.word_ids.keys()), key=len, reverse=True)
        return re.compile(rf"(?<!\S)({'|'.join(map(re.escape, spaced))})(?!\S)") if spaced else None

    def tokenize(self, text: str) -> list[str]:
        if not self.joined_words:
            return tokenize(text)
        return self.joined_words.sub(lambda match: match[0].replace(" ", "_"), " ".join(tokenize(text))).split()

    def extended(self, words: Iterable[str], answers: Iterable[str]) -> Vocab:
        """A vocabulary with these added at the end, so that every existing number keeps its meaning."""
        new_answers = sorted(set(answers) - set(self.answers))
        new_words = set(words).union(*map(tokenize, new_answers)) - set(self.words)
        return Vocab((*self.words, *sorted(new_words)), (*self.answers, *new_answers))

    def to_json(self) -> str:
        return json.dumps({"words": self.words, "answers": self.answers})

    @classmethod
    def from_json(cls, text: str) -> Vocab:
        fields = json.loads(text)
        return cls(tuple(fields["words"]), tuple(fields["answers"]))
