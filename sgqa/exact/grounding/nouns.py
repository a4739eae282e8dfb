"""What a name or an attribute in a graph may be called in a question."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from itertools import pairwise

from sgqa.exact.grounding.compounds import CompoundSplitter
from sgqa.exact.grounding.modality import (
    Modality,
    get_capability_adjectives,
    get_modality,
    get_negated_indices,
    get_possession,
    is_asserted,
    strip_copula,
    strip_negation,
)
from sgqa.exact.words import ENGLISH, Words, label_words, strip_symbols
from sgqa.questions.lexicon import Lexicon
from sgqa.questions.wordnet import read_table

PERSON, STRANGER = "person", "<stranger>"  # the second is any name that the lexicon knows nothing about
_LETTERS = set(ENGLISH["letters"])
_NON_INTERSECTIVE = {"half", "partly", "semi", "faux", "fake", "was", "were"}  # "half open" does not imply "open"
_OCCUPATION = r"...(ist|ician|man|keeper|worker|ographer|smith|master|admin)$"


class Nouns:
    """Words are compared by `key`, which ignores spaces and plurals."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, table = lexicon, read_table()
        self.key = lru_cache(100_000)(self._key)
        self.broader: dict[str, set[str]] = defaultdict(set)
        self.synonyms: dict[str, set[str]] = defaultdict(set)
        categories = lexicon.categories.items()
        for name, broader in lexicon.broader.items():
            self.broader[self.label_key(label_words(name))] |= self._keys(broader)
        for words in lexicon.synonym_groups + [[name, *c.called] for name, c in categories]:
            self._equate(self._keys(words))
        self.listed = {*self.broader, *self.synonyms, *self._keys(lexicon.includes)}
        self.edible_animals = self._keys(n for n in lexicon.broader if {"animal", "food"} <= {*lexicon.above(n)})
        for name, members in table.includes.items():
            above = self.key(tuple(name.split()))
            for member in members:
                # Two words can share a key, as "vas" and "vase" do.
                if (key := self.key(tuple(member.split()))) not in self.listed or member in lexicon.broader:
                    self.broader[key].add(above)
        for words in table.synonyms:
            first, *others = (self.key(tuple(word.split())) for word in words)
            self._equate({first, *(key for key in others if key not in self.listed)})
        self.idioms, self.anything, self.vague, self.anyone = map(
            self._keys, (lexicon.idioms, lexicon.anything, lexicon.vague, lexicon.anyone)
        )
        self.settings, self.scenes, self.presence = map(
            self._keys, (lexicon.settings, lexicon.scenes, lexicon.presence)
        )
        self.views = self._keys(lexicon.views)
        self.venues = self._keys(lexicon.venues)
        self.common = set(table.nouns)
        self.parts = self._keys(ENGLISH["part_nouns"])
        self.adjectives = set(table.adjectives)
        self.category_members = self._keys([*lexicon.broader, *lexicon.includes, *lexicon.categories])
        self.literal = self._keys(lexicon.literal)
        self.units = self._keys(lexicon.units)
        self.given_names = {*lexicon.given_names, *lexicon.titles}
        self.general: dict[str, set[str]] = defaultdict(set)  # steel is metal
        self.kinds_of: dict[str, set[str]] = defaultdict(set)
        self.kind_named: dict[str, str] = {}
        for name, kind in lexicon.attributes.items():
            self.kind_named |= dict.fromkeys(self._keys([name, *kind.how, *kind.called]), name)
            for group in kind.groups:
                for value in self._keys(group):
                    self.general[value] |= self._keys(group[:1])
                    self.kinds_of[value].add(name)
        self.same_values: dict[str, set[str]] = {}
        for keys in map(self._keys, lexicon.synonym_groups):
            for key in keys:
                self.same_values.setdefault(key, set()).update(keys)
        self.complements: dict[str, set[str]] = defaultdict(set)
        for pair in lexicon.complements:
            for value, complement in (pair, pair[::-1]):
                self.complements[self.key(label_words(value))].add(complement)
        listed_values = (*self.kinds_of, *self.same_values, *self.complements)
        self.similar_values: dict[str, set[str]] = {key: set() for key in listed_values}
        for keys in map(self._keys, lexicon.similar_attributes):
            for key in keys:
                self.similar_values.setdefault(key, set()).update(keys)
        self.splitter = CompoundSplitter(lexicon, lambda words: self.knows(self.label_key(words)))
        self.parse_name = lru_cache(50_000)(self.splitter.parse_name)
        self.sorts, self.values, self.kinds = map(lru_cache(50_000), (self._sorts, self._values, self._kinds))

    def _keys(self, labels: Iterable[str]) -> set[str]:
        return {self.label_key(label_words(label)) for label in labels}

    def _equate(self, keys: set[str]) -> None:
        for key in keys:
            self.synonyms[key] |= keys

    def _key(self, words: Words) -> str:
        if len(words) == 1:  # most of WordNet's, which are all keyed at start-up
            return self.lexicon.noun_key(words[0])
        head = self.head_at(words)
        keys = [self.lexicon.noun_key(word) if i in (head, len(words) - 1) else word for i, word in enumerate(words)]
        # Adjacent numbers keep a separator, so that "rack 1-2" differs from "rack 12".
        return "".join(
            f"{key} " if key[-1:].isdigit() and following[:1].isdigit() else key
            for key, following in pairwise([*keys, ""])
        )

    def label_key(self, words: Words) -> str:
        """As `key`, except that a pair of glasses is no glass."""
        return "".join(words) if words and words[-1] in self.lexicon.plural_only else self.key(words)

    def asked(self, words: Words) -> set[str]:
        """The keys that a question's words can mean."""
        return {self.key(words), self.label_key(words)}

    @staticmethod
    def head_at(words: Words) -> int:
        """Where the main noun is, in "coffee table", "bottle of wine" or "rack 3"."""
        ends = (
            index
            for index in range(1, len(words))
            if words[index] in ("of", "without") or words[index : index + 2] == ("with", "no")
        )
        end = next(ends, len(words))
        while end > 1 and _is_identifier(words[end - 1]):
            end -= 1
        return end - 1

    def is_plural(self, words: Words) -> bool:
        head = words[self.head_at(words)] if words else ""
        return head in ("they", "them") or (self.lexicon.is_plural(head) and head not in self.lexicon.plural_only)

    def knows(self, key: str) -> bool:
        return key in self.broader or key in self.synonyms or key in self.listed

    def says(self, label: str, words: Words) -> bool:
        """Whether an attribute is these words, or a synonym."""
        key = self.label_key(label_words(label))
        return self.label_key(words) in self.same_values.get(key, {key})

    def may_be_person(self, name: str) -> bool:
        words = label_words(name)
        if not words or not all(map(str.isalpha, words)):
            return False
        return words[0] in self.given_names or (STRANGER in self._get_hypernyms(words) and words[-1] not in self.common)

    def _sorts(self, label: str) -> frozenset[str]:
        """The keys of every noun that fits an object with this name."""
        if not (words := label_words(label)):
            return frozenset()
        if len(words) > 1 and words[0] in ("missing", "absent"):
            return frozenset([self.label_key(words)])
        parsed = words if self._is_personal_name(words) else self.parse_name(label) or words
        return self._get_hypernyms(parsed) | {self.label_key(words)} | self.get_paraphrase_keys(parsed)

    def get_paraphrase_keys(self, words: Words) -> set[str]:
        """Return the key of "glass of wine" for "wine glass", and the reverse. Only vessels have both forms."""
        match words:
            case (vessel, "of", content):
                paraphrase: Words = (content, vessel)
            case (content, vessel):
                paraphrase = (vessel, "of", content)
            case _:
                return set()
        is_vessel = not self._above(self.key((vessel,))).isdisjoint(["container", "tableware"])
        return {self.key(paraphrase)} if is_vessel else set()

    def _is_personal_name(self, words: Words) -> bool:
        """Whether `words` begin like "mary green" or "captain campbell", whose surnames must not be split or moved."""
        return words[0] in self.given_names or (len(words) > 1 and PERSON in self._above(words[0]))

    def _get_hypernyms(self, words: Words) -> frozenset[str]:
        whole, end = self.label_key(words), self.head_at(words) + 1
        tails = [self.label_key(words[start:end]) for start in range(end)]  # "coffee table", then "table"
        if idiom := next((i + 1 for i, tail in enumerate(tails) if tail in self.idioms), None):
            tails = tails[:idiom]
        negated = get_negated_indices(words)  # a "no parking sign" is not a parking sign
        starts = [start for start in range(len(tails)) if start not in negated or start == end - 1]
        found = {whole, *(self.label_key(words[start:stop]) for start in starts for stop in (end, None))}
        tails = [tails[start] for start in starts]
        known = [key for key in dict.fromkeys([whole, *tails]) if self.knows(key)]
        if words[0] in self.given_names and (words[0] in self.lexicon.titles or self.listed.isdisjoint(known)):
            return frozenset({*found, words[0], *self.synonyms[PERSON], *self.synonyms.get(words[0], ())})
        if words[:2] == ("head", "of") and "food" not in self._above(self.key(words[2:])):
            found |= self._above("manager")
        elif tails[1:] and known == tails[-1:] and words[end - 2] in self.lexicon.likenesses:
            found.add("toy" if words[end - 2] in ("toy", "stuffed", "plush") else "machine")
        elif known:
            found |= self._above(known[0])
            # A wedding cake is all that a cake is. A computer mouse, or a sea horse, is not.
            for key in known[1:] if known[0] not in self.listed else ():
                if self.listed.isdisjoint(found - {*tails}) or (found - {*tails}) & self._above(key):
                    found |= self._above(key)
        elif words[1:] and PERSON in self._above(words[0]):  # "Captain Reyes"
            found |= self._above(words[0])
        else:
            found.add(PERSON if re.search(_OCCUPATION, words[end - 1]) else STRANGER)
        return frozenset(found.union(*(self.synonyms.get(key, ()) for key in found)))

    def _above(self, key: str) -> set[str]:
        found, pending = {key}, [key]
        for name in pending:
            synonyms = self.synonyms.get(name, ())
            parents = self.broader.get(name) or set().union(*(self.broader.get(other, ()) for other in synonyms))
            if name != key and name in self.edible_animals:  # chicken is food, but not so a hen
                parents = {parent for parent in parents if "animal" in self._above(parent)}
            pending += parents - found
            found |= parents
        return found

    def _values(self, label: str) -> frozenset[str]:
        """The keys of every attribute that holds of an object with this one: "navy blue" is also "blue"."""
        words = strip_copula(label_words(label))
        found = {self.label_key(words)}
        modality = get_modality(words)
        if modality is Modality.NEGATED:
            found |= self._keys(self._get_complements(strip_negation(words)))
        elif modality is Modality.MODAL:
            found |= self._keys(get_capability_adjectives(words))
        elif len(words) > 1 and words[0] not in _NON_INTERSECTIVE and words[-2] != "to":
            parts = [words[-1], *(words[:-1] if "and" in words or words[-1] in ("colored", "shaped") else ())]
            found |= {key for key in self._keys(parts) if key in self.kinds_of or key in self.same_values}
            if self.key(words[:1]) in self.kind_named:  # "status: down"
                found.add(self.key(words[1:]))
        for table in (self.same_values, self.general, self.same_values):
            found = found.union(*(table.get(key, ()) for key in found))
        return frozenset(found)

    def is_adjective(self, label: str) -> bool:
        """Whether `label` may be an adjective other than a color, material, shape or activity."""
        words = label_words(label)
        if not words or not is_asserted(label) or get_possession(label) or not words[-1].isalpha():
            return False
        key = self.label_key(words)
        if not self.kinds(label).isdisjoint([*self.lexicon.inherent, "activity"]):
            return False
        is_listed = words[-1] in self.adjectives or key in self.kinds_of or bool(self.similar_values.get(key))
        return is_listed or not ((self.knows(key) and key not in self.same_values) or words[-1] in self.common)

    def may_overlap(self, query_label: str, label: str, listed_only: bool) -> bool:
        """Whether two different attributes may describe one state. An unlisted adjective may, unless `listed_only`."""
        query_keys = self.same_values.get(key := self.label_key(label_words(query_label)), {key})
        label_keys = self.values(label)
        if any(not label_keys.isdisjoint(self.similar_values.get(key, ())) for key in query_keys):
            return True
        are_listed = all(not self.similar_values.keys().isdisjoint(keys) for keys in (query_keys, label_keys))
        return not (listed_only or are_listed) and self.is_adjective(query_label) and self.is_adjective(label)

    def contradicts(self, query_label: str, label: str) -> bool:
        """Whether `label` is the negation of `query_label`, its complement, or another value of its kind."""
        query_words = label_words(query_label)
        opposite_keys = self._keys([f"not {query_label}", *self._get_complements(query_words)])
        if not opposite_keys.isdisjoint(self.values(label)):
            return True
        shared_kinds = (self.kinds(query_label) & self.kinds(label)) - {"activity"}  # activities can coincide
        return bool(shared_kinds) and self.values(query_label).isdisjoint(self.values(label))

    def _get_complements(self, words: Words) -> set[str]:
        """Return the attributes that hold of an object for which the attribute `words` is false."""
        key = self.label_key(words)
        complements = set(self.complements.get(key) or ())
        if not complements:
            complements = complements.union(
                *(self.complements.get(other, ()) for other in self.same_values.get(key, ()))
            )
        if len(words) == 1:
            complements.add(words[0].removeprefix("un") if words[0].startswith("un") else f"un{words[0]}")
        return complements

    def _kinds(self, label: str) -> frozenset[str]:
        words = label_words(label) if is_asserted(label) else ()
        named = [self.kind_named.get(self.key((word,))) for word in (words[:1] + words[-1:] if len(words) > 1 else ())]
        return frozenset(filter(None, named)).union(*(self.kinds_of.get(key, ()) for key in self.values(label)))


def _is_identifier(word: str) -> bool:
    """Whether `word` distinguishes instances of a noun, as in "rack 3", "level -1", "type ab+" or "team alpha"."""
    return word[0].isdigit() or len(word) == 1 or word in _LETTERS or strip_symbols(word) != word
