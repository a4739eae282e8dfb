"""Turns the text of a question into the parser's input: corrected words, and their label features."""

from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from sgqa.exact.grounding.collection import Collection
from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.meanings import Meanings
from sgqa.exact.grounding.scene_references import find_object_indices
from sgqa.exact.reading.hints import NAMED, OBJECT, Hinter, Hints
from sgqa.exact.reading.network import ReaderVocab
from sgqa.exact.reading.search_phrasing import rewrite_search
from sgqa.exact.reading.spelling import Near, Speller
from sgqa.exact.words import Words, label_words, tokenize_question


class PreparedQuestion(NamedTuple):
    words: Words
    hints: Hints
    corrections: tuple[tuple[str, str], ...]  # each misspelled word, and the word that replaced it
    unknown_words: dict[str, Words]  # in no label and no dictionary, each with the label words one edit away


class QuestionPreprocessor:
    def __init__(self, meanings: Meanings, vocab: ReaderVocab) -> None:
        self.meanings = meanings
        self.hinter = Hinter(meanings.lexicon)
        self.speller = Speller(meanings, vocab)

    def prepare(self, question: str, collection: Collection, is_search: bool = False) -> PreparedQuestion:
        """With `is_search`, a request about the collection is rewritten as a question about one graph."""
        words = self._split_joined_words(tokenize_question(question), collection)
        corrections = {}
        unknown_words = {}
        for word, hint in zip(words, self._get_hints(words, collection)):
            if hint or self.speller.is_common(word):
                continue
            in_graph = collection.keep(self.speller, lambda: Near(self.speller.forms(collection.labels)))
            if (replacement := self.speller.correct_word(word, in_graph)) != word:
                corrections[word] = replacement
            elif not self.speller.is_dictionary_word(word):
                unknown_words[word] = tuple(in_graph(word))
        words = tuple(corrections.get(word, word) for word in words)
        if is_search:
            object_words = {word for word, hint in zip(words, self._get_hints(words, collection)) if hint & NAMED}
            words = rewrite_search(words, object_words)
        object_indices = find_object_indices(words, Grounding(collection, self.meanings))
        hints = self._get_hints(words, collection)
        hints = tuple(hint | OBJECT * (index in object_indices) for index, hint in enumerate(hints))
        return PreparedQuestion(words, hints, tuple(corrections.items()), unknown_words)

    def _split_joined_words(self, words: Words, collection: Collection) -> Words:
        """Replace a word that no label has, such as "wifi", by the adjacent label words that spell it ("wi-fi")."""
        result: list[str] = []
        for word, hint in zip(words, self._get_hints(words, collection)):
            if hint or self.speller.is_dictionary_word(word):
                result.append(word)
            else:
                word_pairs = collection.keep(_index_word_pairs, lambda: _index_word_pairs(collection.labels))
                result += word_pairs.get(word, (word,))
        return tuple(result)

    def _get_hints(self, words: Words, collection: Collection) -> Hints:
        labels = ((part, collection.labels[i]) for part, label_ids in collection.used.items() for i in label_ids)
        return self.hinter.hints(words, collection.keep(self.hinter, lambda: self.hinter.index(labels)))


def _index_word_pairs(labels: Iterable[str]) -> dict[str, Words]:
    """Map the concatenation of each two adjacent words in `labels` to those words."""
    return {"".join(pair): pair for label in labels for pair in pairwise(label_words(label))}
