"""Rewrites identifier-style names into English word order, so that the last word is the head noun."""

import re
from collections.abc import Callable
from functools import cached_property

from sgqa.exact.words import ENGLISH, Words, label_words
from sgqa.questions.lexicon import Lexicon
from sgqa.questions.wordnet import read_table

MIN_PART_CHARACTERS = 3
MAX_COMPOUND_CHARACTERS = 30
_POSTMODIFIERS = frozenset(ENGLISH["postmodifiers"])
_PART_NOUNS = frozenset(["back", "top", "bottom", "side", "center"])  # "chair back" is not a chair
_HEX_SUFFIX = re.compile(r"[ |#-](?=[0-9a-f]*\d)[0-9a-f]{6,}(-[0-9a-f]{4,})*$")


class CompoundSplitter:
    """`is_known` tells whether a sequence of words is a noun of the lexicon or of WordNet."""

    def __init__(self, lexicon: Lexicon, is_known: Callable[[Words], bool]) -> None:
        self.lexicon = lexicon
        self.is_known = is_known
        names = [*lexicon.broader, *lexicon.includes, *lexicon.categories, *lexicon.idioms]
        names += [name for group in lexicon.synonym_groups for name in group]
        self.lexicon_names = {label_words(name) for name in names}
        self.lexicon_nouns = {lexicon.noun_key(words[0]) for words in self.lexicon_names if len(words) == 1}
        self.phrases = {lexicon.noun_key("".join(words)): words for words in self.lexicon_names if len(words) > 1}

    @cached_property
    def dictionary(self) -> set[str]:
        """Keys of the nouns that are spelled as one word, and of the common verbs and adjectives."""
        table = read_table()
        groups = (table.includes, *table.includes.values(), *table.synonyms, self.lexicon.given_names)
        nouns = {self.lexicon.noun_key(word) for group in groups for word in group if " " not in word}
        return nouns | self.lexicon_nouns | self.modifiers | set(map(self.lexicon.noun_key, table.verbs))

    @cached_property
    def modifiers(self) -> set[str]:
        """Keys of the words that can begin a compound."""
        words = [
            *read_table().nouns,
            *read_table().adjectives,
            *self.lexicon.kinds,
            *self.lexicon.singulars,
            *_POSTMODIFIERS,
        ]
        words += [word for name in self.lexicon_names for word in name]
        return set(map(self.lexicon.noun_key, words)).difference(ENGLISH["function_words"], ENGLISH["prefixes"])

    def parse_name(self, label: str) -> Words:
        """Return ("wall", "lamp") for "walllamp", ("north", "crane") for "crane north". Drop a hexadecimal id."""
        words = label_words(_HEX_SUFFIX.sub("", label))
        if words in self.lexicon_names:
            return words
        return self._move_suffixes(tuple(part for word in words for part in self.split_word(word)))

    def split_word(self, word: str) -> Words:
        """Split `word` into modifiers and a noun, unless it is itself a dictionary word, as "carpet" is."""
        key = self.lexicon.noun_key(word)
        if key in self.lexicon_nouns or not word.isalpha() or len(word) > MAX_COMPOUND_CHARACTERS:
            return (word,)
        if phrase := self.phrases.get(key):
            return (*phrase[:-1], word.removeprefix("".join(phrase[:-1])))
        if key in self.dictionary:
            return (word,)
        splits = [
            (word[:index], *head)
            for index in range(2, len(word) - MIN_PART_CHARACTERS + 1)
            if self._is_modifier(word[:index]) and (head := self._split_head(word[:index], word[index:]))
        ]
        return min(splits, key=self._get_split_cost, default=(word,))

    def _get_split_cost(self, parts: Words) -> tuple[bool, int, bool]:
        """Prefer a lexicon noun as head, then fewer parts, then a singular modifier (not "lights witch")."""
        return self.lexicon.noun_key(parts[-1]) not in self.lexicon_nouns, len(parts), self.lexicon.is_plural(parts[0])

    def _is_modifier(self, word: str) -> bool:
        key = self.lexicon.noun_key(word)
        if len(word) < MIN_PART_CHARACTERS:
            return key in self.lexicon_nouns
        return key in self.modifiers or (len(word) > 5 and key in self.dictionary)

    def _split_head(self, modifier: str, head: str) -> Words:
        """Return the words of `head` if it can end a compound that begins with `modifier`, and otherwise ()."""
        key = self.lexicon.noun_key(head)
        if head in ENGLISH["suffixes"] or key in ENGLISH["suffixes"]:
            return ()
        if key in self.lexicon_nouns:
            # Two short parts are often a coincidence: "pat" and "tern", "cap" and "tin".
            is_listed = self.lexicon.noun_key(modifier) in self.lexicon_nouns or modifier in self.lexicon.kinds
            return (head,) if is_listed or len(modifier + head) > 6 else ()
        if len(key) <= MIN_PART_CHARACTERS:
            return ()
        if key in self.dictionary:
            return (head,) if key in self.modifiers or self.is_known((head,)) else ()
        return parts if len(parts := self.split_word(head)) > 1 else ()

    def _move_suffixes(self, words: Words) -> Words:
        """Move trailing positions, colors and sizes before the noun. A known noun such as "egg white" is unchanged."""
        end = len(words)
        while end > 1 and (_is_postmodifier(words[end - 1]) or words[end - 1] in _PART_NOUNS):
            end -= 1
        while end < len(words) and self.is_known(words[: end + 1]):
            end += 1
        suffixes = tuple(word for word in words[end:] if word[0].isalpha())
        if not any(map(_is_postmodifier, suffixes)) or words[end - 1] in ENGLISH["function_words"]:
            return words
        return (*suffixes, *words[:end], *(word for word in words[end:] if word not in suffixes))


def may_have_suffix(name: str) -> bool:
    """Whether the unnormalized `name` is an identifier ("lamp_desk", "lampDesk") or ends in a location."""
    words = [word for word in label_words(name) if word.isalpha()]
    return len(words) > 1 and (words[-1] in ENGLISH["location_nouns"] or " " not in name.strip())


def _is_postmodifier(word: str) -> bool:
    return word in _POSTMODIFIERS or word.isdigit()
