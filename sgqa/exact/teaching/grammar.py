"""Questions with their tags, drawn from the wordings in questions.yaml and phrases.yaml.

A rule has one wording a line, after an optional weight such as `3:`. In a wording:

    word, is/are    a filler word; the second form goes with a plural
    $name           a word from `Vocabulary`
    <rule>          another rule; <rule:1> is singular, <rule:2> plural and <rule:0> either, drawn afresh
    (a|b|)          one of these; x? is there half of the time, and x?? seldom
    [role words]    a span with one of the roles in parse.py

The first span of a wording, or the one marked `*`, is the head of its others. `x=a` names a span, `x>a` gives it that
head instead, and `x!claim` gives it a link.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import accumulate, pairwise
from pathlib import Path
from random import Random
from typing import NamedTuple

from sgqa.exact.reading.spans import CHATTER, FILLER, MORE
from sgqa.exact.teaching.vocabulary import Vocabulary
from sgqa.questions.lexicon import read_words

FILES = [Path(__file__).with_name(name) for name in ("questions.yaml", "phrases.yaml")]
MOST_WORDS = 32
_TOKEN = re.compile(r"\*?[(\[]|\||(?:[)\]]|\*?<[@\w]+(?::\d)?>|[$\w',./]+)(?:\?|[=>!]\w+)*")


@dataclass
class Item:
    kind: str  # "word", "slot", "rule", "either" or "span"
    text: str  # the word, or the name of the slot, rule or role
    parts: list[list[Item]] = field(default_factory=list)
    chance: float = 1
    number: str = ""
    top: bool = False
    marks: dict[str, str] = field(default_factory=dict)  # by "=", ">" and "!"


@dataclass(eq=False)
class Word:
    text: str
    role: str = FILLER
    link: str = "plain"
    head: Word | None = None


class Sentence(NamedTuple):
    words: list[Word]
    labels: list[
        tuple[str, str]
    ]  # what a graph would need to hold: "name", "attribute", "relation" or "kind", and text


class _TooLongError(Exception):
    pass


class Grammar:
    def __init__(self) -> None:
        self.rules: dict[str, tuple[list[list[Item]], list[float]]] = {}
        for name, text in (rule for file in FILES for rule in read_words(file).items()):
            lines = [re.findall(r"(?:([\d.]+): )?(.+)", line)[0] for line in text.splitlines()]
            wordings = [_items(iter(_TOKEN.findall(wording)))[0][0] for _, wording in lines]
            self.rules[name] = wordings, list(accumulate(float(weight or 1) for weight, _ in lines))

    def literals(self, operation: str, in_spans: bool) -> set[str]:
        """The words of the rules that can word this operation: those outside spans, or all."""
        found, seen = set(), {"question", "aside", "harmless"}
        pending = [item for name in seen for wording in self.rules[name][0] for item in wording]
        for item in pending:
            if item.kind == "word":
                found.update(item.text.split("/"))
            elif item.kind == "rule" and (name := item.text.replace("@", operation)) not in seen:
                seen.add(name)
                pending += [inner for wording in self.rules[name][0] for inner in wording]
            elif item.kind != "span" or in_spans:
                pending += [inner for part in item.parts for inner in part]
        return found - {""}

    def sample(self, operation: str, vocabulary: Vocabulary, random: Random, rule: str = "question") -> Sentence:
        while True:
            draw = _Draw(self, operation, vocabulary, random)
            try:
                draw.rule(rule, random.random() < 0.25)
            except _TooLongError:
                continue
            return Sentence(draw.words, draw.labels)


class _Draw:
    def __init__(self, grammar: Grammar, operation: str, vocabulary: Vocabulary, random: Random) -> None:
        self.rules, self.operation, self.vocabulary, self.random = grammar.rules, operation, vocabulary, random
        self.words: list[Word] = []
        self.labels: list[tuple[str, str]] = []

    def rule(self, name: str, plural: bool) -> Word | None:
        """Add one of the rule's wordings, and return the first word of its top span."""
        if len(self.words) > MOST_WORDS:
            raise _TooLongError
        wordings, weights = self.rules[name.replace("@", self.operation)]
        spans = self.sequence(self.random.choices(wordings, cum_weights=weights)[0], plural)
        if not spans:
            return None
        top = next((word for word, top, _ in spans if top), spans[0][0])
        named = {marks["="]: word for word, _, marks in spans if "=" in marks}
        for word, _, marks in spans:
            word.link = marks.get("!", word.link)
            if word is not top:
                word.head = named[marks[">"]] if ">" in marks else top
        return top

    def sequence(self, items: list[Item], plural: bool) -> list[tuple[Word, bool, dict[str, str]]]:
        """Add these items. Returns their spans, each with whether it is marked as the top, and its other marks."""
        spans = []
        for item in items:
            if item.chance < 1 and self.random.random() > item.chance:
                continue
            if item.kind == "word":
                forms = item.text.split("/")
                if text := forms[-1 if plural != (self.random.random() < 0.03) else 0]:
                    self.words.append(Word(text))
            elif item.kind == "slot":
                self.words += map(Word, self.vocabulary.fill(item.text, plural, self.random, self.labels).split())
            elif item.kind == "either":
                for i, (word, top, marks) in enumerate(self.sequence(self.random.choice(item.parts), plural)):
                    spans.append((word, top, marks) if i else (word, top or item.top, marks | item.marks))
            elif word := self.span(item, plural) if item.kind == "span" else self.reference(item, plural):  # type: ignore[assignment]
                spans.append((word, item.top, item.marks))
        return spans

    def reference(self, item: Item, plural: bool) -> Word | None:
        if item.number:
            plural = self.random.random() < 0.22 if item.number == "0" else item.number == "2"
        return self.rule(item.text, plural)

    def span(self, item: Item, plural: bool) -> Word | None:
        start = len(self.words)
        self.sequence(item.parts[0], plural)
        words = self.words[start:]
        if item.text == CHATTER:
            for word in words:
                word.role = CHATTER
            return None
        for before, word in pairwise(words):
            word.role, word.head = MORE, before
        words[0].role = item.text
        if item.text in ("rel", "inward"):
            self.labels.append(("relation", " ".join(word.text for word in words)))
        return words[0]


def _items(tokens: Iterator[str]) -> tuple[list[list[Item]], str]:
    """The alternatives up to the next closing bracket, and that bracket with its marks."""
    parts: list[list[Item]] = [[]]
    for token in tokens:
        if token[0] in ")]":
            return parts, token
        if token == "|":
            parts.append([])
            continue
        top, token = token[0] == "*", token.lstrip("*")
        if token in "([":
            kind, text = ("span", next(tokens)) if token == "[" else ("either", "")
            inner, token = _items(tokens)
            item, rest = Item(kind, text, inner), token[1:]
        elif token[0] == "<":
            name, _, rest = token[1:].partition(">")
            item = Item("rule", name.partition(":")[0], number=name.partition(":")[2])
        else:
            text = token.rstrip("?")
            item, rest = Item("slot", text[1:]) if text[0] == "$" else Item("word", text), token[len(text) :]
        item.top, item.chance = top, (1, 0.5, 0.15)[rest.count("?")]
        item.marks = dict(re.findall(r"([=>!])(\w+)", rest))
        parts[-1].append(item)
    return parts, ""
