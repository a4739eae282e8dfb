"""What a relation in a graph implies, whatever the form of its verb."""

from collections import defaultdict
from functools import lru_cache
from typing import NamedTuple

from sgqa.exact.grounding.modality import is_asserted
from sgqa.exact.words import ENGLISH, Words, label_words
from sgqa.questions.lexicon import Lexicon
from sgqa.questions.wordnet import read_table

_AUXILIARIES = {"is", "are", "was", "were", "be", "been", "being", "a", "an", "the", "'s", "directly", "immediately"}
_AUXILIARIES |= {"get", "gets", "getting"}
_AROUND_A_SIDE = {"to", "on", "at", "of", "side", "hand"}
_HAVE, _NO_VERBS = ("has", "have", "got"), {*ENGLISH["function_words"], *_AUXILIARIES, "out", "up", "down", "off"}
_NO_VERBS |= {*ENGLISH["prepositions"]}
_LOOSE = ("on", "in", "to", "with", "from", "at")  # a thing mounted in a rack is also said to be mounted on it


class Sense(NamedTuple):
    key: Words  # the stems of a relation, or of the first of its synonyms
    turned: bool = False  # it holds from the object to the subject

    def __invert__(self) -> Sense:
        return Sense(self.key, not self.turned)


class Senses:
    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, table = lexicon, lexicon.relations
        self.participles = set(lexicon.participles.values())
        self.figurative = {self._stems(label_words(phrase)) for phrase in table.figurative}
        self.placing, self.postures, self.fixing = (
            set(map(lexicon.verb_key, verbs)) for verbs in (table.placing, table.postures, table.fixing)
        )
        self._verbs = {lexicon.verb_key(verb): verb for verb in [*read_table().verbs, *lexicon.participles]}
        self.infinitives = set(self._verbs.values())
        self.first: dict[Words, Words] = {}  # of each relation's synonyms
        self.places: dict[Words, int] = {}  # prepositions, with their level in the lexicon
        for group in table.same + [words for words in lexicon.synonyms if words[0] in ("under", "next to")]:
            keys = [self._stems(label_words(relation)) for relation in group]
            first = next((self.first[key] for key in keys if key in self.first), keys[0])
            self.first |= dict.fromkeys(keys, first)
        self.places = {self._of(word).key: level for level, words in enumerate(table.places) for word in words}
        self.places |= {("left",): len(table.places), ("right",): len(table.places)}
        self.implies: dict[Words, set[Sense]] = defaultdict(set)
        self.suggests: dict[Words, set[Sense]] = defaultdict(set)
        for a, b in [*table.inverse, *((relation, relation) for relation in table.symmetric)]:
            self._add(self.implies, {a: [f"^{b}"]})
            self._add(self.implies, {b: [f"^{a}"]})
        self._add(self.implies, table.implies)
        self._add(self.suggests, table.suggests)
        self.similar_verbs: dict[str, set[str]] = {key[0]: {key[0]} for key in (*self.first.values(), *self.implies)}
        for group in table.similar:
            stems = {stem for verb in group for stem in (lexicon.verb_key(verb), self._of(verb).key[0])}
            for stem in stems:
                self.similar_verbs.setdefault(stem, set()).update(stems)
        self.asked = lru_cache(50_000)(self._asked)
        self.stated = lru_cache(50_000)(self._stated)
        self.suggested = lru_cache(50_000)(self._suggested)

    def _add(self, table: dict[Words, set[Sense]], entries: dict[str, list[str]]) -> None:
        for relation, others in entries.items():
            sense = self._of(relation)
            for other in others:
                table[sense.key].add(~self._of(other) if other.startswith("^") != sense.turned else self._of(other))

    def _of(self, label: str) -> Sense:
        return self._asked(label_words(label))

    def _stems(self, words: Words) -> Words:
        return tuple(self.lexicon.verb_key(word) for word in words if word not in _AUXILIARIES)

    def is_participle(self, word: str) -> bool:
        return word.endswith("ed") or word in self.participles

    def knows(self, sense: Sense) -> bool:
        return sense.key in self.places or sense.key in self.implies or self._verbs.keys() >= set(sense.key[:1])

    def get_verb(self, sense: Sense) -> str | None:
        """Return the stem of the verb in `sense`, or None for a preposition, a comparison or a role ("part of")."""
        key = sense.key
        return None if key in self.places or key[0] in _NO_VERBS or key[-1] in ("of", "than", "as") else key[0]

    def may_overlap(self, query_sense: Sense, label_sense: Sense, listed_only: bool) -> bool:
        """Whether two different verbs may describe one event. An unlisted verb may, unless `listed_only`."""
        query_verb = self.get_verb(query_sense)
        label_verb = self.get_verb(label_sense)
        if not query_verb or not label_verb or query_verb == label_verb:
            return False
        places = [sense.key[1:] for sense in (query_sense, label_sense) if sense.key[1:] in self.places]
        if len(set(places)) > 1 and self.figurative.isdisjoint([query_sense.key[:1], label_sense.key[:1]]):
            return False
        if query_verb in self.similar_verbs and label_verb in self.similar_verbs:
            return label_verb in self.similar_verbs[query_verb]
        return not listed_only

    def infinitive(self, words: Words) -> str | None:
        """The verb of "holds" or "belong to". None if the relation follows "is", as "holding" and "part of" do."""
        first = words[0]
        if first in self.infinitives and first.endswith("ing"):  # "bring"
            return first
        if first.endswith("ing") or words[-1] in ("of", "than", "as") or (first in _NO_VERBS and first not in _HAVE):
            return None
        if self.asked(words[:1]).key in self.places or self.asked(words[:2]).key in self.places:
            return None
        if first in _HAVE:
            return None if words[1:2] == ("been",) else "have"
        if first.endswith("ed") or (first in self.participles and words[1:]):
            return None
        return self._verbs.get(self.lexicon.verb_key(first)) or (first.removesuffix("s") if not words[1:] else None)

    def fixes(self, label: str) -> bool:
        """Whether a relation such as "bolted to" or "hanging from" says where its subject is."""
        return is_asserted(label) and not self.fixing.isdisjoint(self._stems(label_words(label))[:-1])

    def _asked(self, words: Words) -> Sense:
        """The one sense that these words have."""
        words = words[1:] if words[1:2] == ("been",) else words  # "has been"
        words = tuple(word for word in words if word not in _AUXILIARIES) or words
        if words[1:] in (("hand",), ("hands",)) and words[0].startswith(("hold", "carr")):
            words = words[:1]  # "holding in her hand"
        stems = self._stems(words) or words
        passive = len(words) > 1 and words[-1] == "by" and self.is_participle(words[0])
        if passive and stems[0] not in self.postures | self.placing:
            return ~self._asked(words[:-1])
        if stems in self.first:
            return Sense(self.first[stems])
        for start in range(min(len(words), 2)):  # a verb, if any, then a preposition
            rest = [word for word in words[start:] if word not in _AROUND_A_SIDE]
            place = tuple(rest) if rest in (["left"], ["right"]) else self.first.get(stems[start:], stems[start:])
            if place in self.places or place in (("left",), ("right",)):
                key = place if stems[0] in self.placing else stems[:start] + place
                return Sense(self.first.get(key, key))
        return Sense(stems)

    def _stated(self, label: str) -> frozenset[Sense]:
        """Every sense that holds where a graph has this relation."""
        own, words = self._of(label), label_words(label)
        if not is_asserted(label):  # "should be on" does not imply "on"
            return frozenset([own])
        pending = [own]
        if own.key in self.places:  # "sitting on the desk" is said of anything that is on it
            pending += [Sense(self.first.get(key := (verb, *own.key), key)) for verb in self.postures]
        elif own.key[1:] in self.places and self.figurative.isdisjoint([own.key[:1], own.key]):
            pending.append(Sense(own.key[1:], own.turned))
        elif len(words) > 1 and words[0] == "has":  # "has part"
            pending.append(~self._asked((*words[1:], "of")))
        return self._closed(pending)

    def _closed(self, pending: list[Sense]) -> frozenset[Sense]:
        for sense in pending:
            implied = (~other if sense.turned else other for other in self.implies.get(sense.key, ()))
            pending += [other for other in implied if other not in pending]
        return frozenset(pending)

    def _suggested(self, label: str) -> frozenset[Sense]:
        """What this relation may be taken for, where the graph has nothing closer."""
        if not is_asserted(label):
            return frozenset()
        own, words = self._of(label), [word for word in label_words(label) if word not in _AUXILIARIES]
        stated = [sense for sense in self.stated(label) if own.key not in self.places or sense.key[1:] != own.key]
        found = {~other if s.turned else other for s in stated for other in self.suggests.get(s.key, ())}
        if own.key not in self.places:
            found |= {Sense(s.key[:1], s.turned) for s in stated if s.key not in self.places}  # "riding in" is riding
        if len(own.key) == 1 and own.key not in self.places:  # "feeds" is "feeds into"
            found |= {Sense((*own.key, word), own.turned) for word in (*_LOOSE, "up", "down", "abov", "along", "out")}
        elif len(own.key) == 2 and own.key[1] in _LOOSE and self.is_participle(words[0]):
            found |= {Sense((own.key[0], word)) for word in _LOOSE}
            found |= {Sense((verb, own.key[1])) for verb in self.postures} | {Sense(own.key[:1], True)}
        return frozenset(Sense(self.first.get(sense.key, sense.key), sense.turned) for sense in found) | found
