"""Spell correction: an unknown word that is one edit from a word of the graph, the grammar or the lexicon."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from sgqa.exact.grounding.meanings import Meanings
from sgqa.exact.grounding.scales import superlative
from sgqa.exact.reading.network import ReaderVocab
from sgqa.exact.words import ENGLISH, Words, label_words
from sgqa.questions.lexicon import with_ed, with_ing, with_s
from sgqa.questions.wordnet import read_table

SHORT_FORMS: dict[str, str] = ENGLISH["short_forms"]
MAX_CORRECTED_CHARACTERS = 30  # the index needs memory quadratic in a word's length
_DOUBLED = re.compile(r"(.)\1+")
_TECHNICAL_CATEGORIES = ("chemical", "chemicalcompound", "element", "chemicalelement", "mineral", "medicine")


class Near:
    """Finds the words that are one missing, extra, wrong or swapped letter away."""

    def __init__(self, words: Iterable[str]) -> None:
        self.by_remainder = defaultdict(list)
        for word in dict.fromkeys(words):
            for remainder in _remainders(word):
                self.by_remainder[remainder].append(word)

    def __call__(self, word: str) -> list[str]:
        found = {other for remainder in _remainders(word) for other in self.by_remainder.get(remainder, ())}
        slips = {other: slip for other in found if (slip := _slip(word, other))}
        return sorted(slips, key=lambda other: (slips[other], other))


class Speller:
    def __init__(self, meanings: Meanings, vocab: ReaderVocab) -> None:
        self.lexicon, self.nouns, self.vocab = meanings.lexicon, meanings.nouns, vocab
        self.common_words = {*vocab.pieces, *vocab.words} - SHORT_FORMS.keys()
        self.essential = Near(ENGLISH["essential"])

    # Only a question with a strange word waits for these three.
    @cached_property
    def rare_words(self) -> set[str]:
        table = read_table()
        forms = (form(verb) for verb in table.verbs for form in (str, with_s, with_ing, with_ed))
        return {*table.adjectives, *table.nouns, *map(with_s, table.nouns), *forms}

    @cached_property
    def common(self) -> Near:
        listed = [*self.lexicon.includes, *self.lexicon.categories, *self.lexicon.attributes, *self.lexicon.kinds]
        listed += [word for group in self.lexicon.synonyms + self.lexicon.aliases for word in group]
        listed += [word for category in self.lexicon.categories.values() for word in category.members]
        words = [word for label in listed for word in label_words(label)]
        return Near([*self.vocab.words, *words, *map(with_s, words)])

    @cached_property
    def verbs(self) -> dict[str, str]:
        return {self.lexicon.verb_key(verb): verb for verb in read_table().verbs}

    def is_common(self, word: str) -> bool:
        """Whether the word is beyond suspicion."""
        if word in self.common_words or word in SHORT_FORMS:
            return word in self.common_words
        return len(word) < 3 or not word.isalpha() or self.lexicon.noun_key(word) in self.nouns.listed

    def _is_word(self, word: str) -> bool:
        key = self.lexicon.noun_key(word)
        return (
            word in self.rare_words or self.nouns.knows(key) or key in self.nouns.kinds_of or bool(superlative((word,)))
        )

    def forms(self, labels: Iterable[str]) -> list[str]:
        """The words of these labels, with the forms that a question may give them."""
        words = [word for label in labels for word in label_words(label) if word.isalpha()]
        verbs = [verb for word in words if (verb := self.verbs.get(self.lexicon.verb_key(word)))]
        return [
            *words,
            *map(self.lexicon.plural, words),
            *verbs,
            *map(with_s, verbs),
            *map(with_ing, verbs),
            *map(with_ed, verbs),
        ]

    def is_dictionary_word(self, word: str) -> bool:
        """Whether `word` is English as it is spelled, including compounds such as "walllamp"."""
        return self.is_common(word) or self._is_word(word) or len(self.nouns.splitter.split_word(word)) > 1

    def correct_word(self, word: str, in_graph: Near) -> str:
        """Return the one word of which `word` is a clear typo, or else `word`. Dictionary words are never changed."""
        if word in SHORT_FORMS:
            return SHORT_FORMS[word]
        if self._is_word(word):
            return word
        if (collapsed := re.sub(r"(.)\1\1+", r"\1", word)) in self.common_words:  # "aaall"
            return collapsed
        sources = (self.essential, in_graph) if len(word) < 5 else (in_graph, self.essential)
        for near in (*sources, self.common):
            # In a short word, a wrong letter too often gives another word: a "wug" is no mug.
            if not (candidates := [other for other in near(word) if len(word) > 4 or _slip(word, other) < 3]):
                continue
            best = candidates[0]
            stems = {self.lexicon.verb_key(other) for other in candidates if _slip(word, other) == _slip(word, best)}
            return best if len(stems) == 1 and self._is_clear_typo(word, best) else word
        return word

    def _is_clear_typo(self, word: str, candidate: str) -> bool:
        """Technical terms differ by one letter ("hexane", "hexene"), so only everyday words allow every edit."""
        if self._is_personal_name(candidate):  # "Kirsten" and "Kristen" are two people
            return False
        is_doubling = _DOUBLED.sub(r"\1", word) == _DOUBLED.sub(r"\1", candidate)
        if is_doubling or sorted(word) == sorted(candidate):
            return True
        is_omission = len(candidate) > len(word) > 5 and (word[0], word[-1]) == (candidate[0], candidate[-1])
        is_everyday = self.is_common(candidate) or candidate in self.rare_words
        return (
            (is_everyday or is_omission)
            and candidate not in self.nouns.given_names
            and self.nouns.sorts(candidate).isdisjoint(_TECHNICAL_CATEGORIES)
        )

    def _is_personal_name(self, word: str) -> bool:
        """Whether `word` is a given name that is not also a common noun, or is in no dictionary."""
        if word in self.nouns.given_names:
            return word not in self.nouns.common
        is_english = word in self.vocab.words or word in ENGLISH["function_words"] or self._is_word(word)
        return not is_english and self.nouns.may_be_person(word)


def _remainders(word: str) -> Words:
    if len(word) > MAX_CORRECTED_CHARACTERS:
        return ()
    return (word, *(word[:i] + word[i + 1 :] for i in range(len(word))))


def _slip(typed: str, meant: str) -> int:
    """1 for swapped neighbours or a missing letter, 2 for an extra one, 3 for a wrong one, and 0 for anything else."""
    if len(typed) != len(meant):
        return 1 if len(typed) < len(meant) else 2
    differences = [i for i, (a, b) in enumerate(zip(typed, meant)) if a != b]
    if (
        len(differences) == 2
        and typed[differences[0] : differences[1] + 1] == meant[differences[0] : differences[1] + 1][::-1]
    ):
        return 1
    return 3 if len(differences) == 1 else 0
