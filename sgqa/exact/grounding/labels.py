"""Which nodes and edges of a collection a question's words fit, going by their labels."""

from functools import cached_property

import numpy as np

from sgqa.exact.grounding.collection import Collection, Meaning, greatest
from sgqa.exact.grounding.meanings import Meanings
from sgqa.exact.grounding.nouns import PERSON, STRANGER
from sgqa.exact.grounding.selection import NO_PAIRS, Pairs
from sgqa.exact.grounding.senses import Sense
from sgqa.exact.words import Words, label_words
from sgqa.text import Table

_IDLE = {"other", "and", ",", "very", "completely", "mostly", "single"}  # before a name, these change nothing
_PORTIONS = {"piece", "item", "pair", "article", "slice", "bit"}
_SORTS = {"kind", "type", "sort", "specy", "name", "different", "distinct", "unique"}
_GENDERS = {"he": "female", "him": "female", "his": "female", "she": "male", "her": "male"}  # that each rules out
_PERSONAL_PRONOUNS = {"who", "whom", "whose", *_GENDERS}  # these also refer to a named animal


class Grounding:
    def __init__(self, collection: Collection, meanings: Meanings) -> None:
        self.collection, self.graphs, self.meanings = collection, collection.graphs, meanings
        self.nouns, self.senses, self.size = meanings.nouns, meanings.senses, len(collection.node_weight)

    def nothing(self) -> np.ndarray:
        return np.zeros(self.size, np.float32)

    def marked(self, nodes: np.ndarray) -> np.ndarray:
        """[N] whether each node is among these."""
        mask = np.zeros(self.size, bool)
        mask[nodes] = True
        return mask

    def _named(self, meanings: Meaning, keys: set[str]) -> np.ndarray:
        labels = self.collection.having("name", meanings, keys)
        people = self.collection.keep(self.nouns, self._named_people)
        if PERSON in keys:
            labels += people
        elif meanings != self.meanings.exactly:  # "Campbell" is a person and not a bell
            labels = [i for i in labels if i not in people or not self._is_split_name(i, keys)]
        nodes, weight = self.collection.rows("name", labels), self.nothing()
        weight[nodes] = self.collection.node_weight[nodes]
        return weight

    def _is_split_name(self, label_id: int, keys: set[str]) -> bool:
        """Whether the name matches `keys` only after it is split as a compound."""
        label = self.collection.labels[label_id]
        return self.nouns.parse_name(label) != label_words(label) and keys.isdisjoint(self.meanings.exactly(label))

    def _named_people(self) -> list[int]:
        """The labels that are people's names, which only their capitals may show: "Rose", or "Okafor"."""
        names = {label: self.collection.written[label] for label in self.collection.used["name"]}
        if all(name[0].isupper() for name in names.values()):
            return []
        return [label for label, name in names.items() if name.istitle() and self.nouns.may_be_person(name)]

    def _described(self, labels: list[int]) -> np.ndarray:
        return self._get_attribute_weight(self.collection.rows("attribute", labels))

    def _get_attribute_weight(self, rows: np.ndarray) -> np.ndarray:
        """[N] the greatest weight of each node's attributes among `rows`."""
        return greatest(self.graphs.attribute_node[rows], self.collection.attribute_weight[rows], self.size)

    def is_anything(self, words: Words) -> bool:
        return not words or self.nouns.key(words) in self.nouns.anything

    def of_sort(self, *keys: str) -> np.ndarray:
        """[N] the weight of belonging to one of the classes `keys`, by name or by an attribute such as "dog"."""
        weight = self._named(self.nouns.sorts, set(keys))
        rows, nonhuman_nodes = self.collection.keep((self.meanings, "classes"), self._find_class_attributes)
        if len(nonhuman_nodes):  # "Tom" still matches the cat with that name, but "person" does not
            is_literal = self._named(self.meanings.get_literal_keys, set(keys) - {PERSON}) > 0
            weight = weight * (is_literal | ~self.marked(nonhuman_nodes))
        if len(rows) and (label_ids := self.collection.having("attribute", self.meanings.get_classes, keys)):
            weight = np.maximum(
                weight, self._get_attribute_weight(rows[np.isin(self.graphs.attribute[rows], label_ids)])
            )
        return weight

    def _find_class_attributes(self) -> tuple[np.ndarray, np.ndarray]:
        """Return the attribute rows that give their node's class, and the named nodes that they make nonhuman."""
        collection, meanings, labels = self.collection, self.meanings, self.collection.labels
        rows = collection.rows(
            "attribute", [i for i in collection.used["attribute"] if meanings.get_classes(labels[i])]
        )
        nodes = self.graphs.attribute_node[rows]
        pair_ids = self.graphs.name[nodes].astype(np.int64) * len(labels) + self.graphs.attribute[rows]
        distinct_ids, inverse = np.unique(pair_ids, return_inverse=True)
        is_instance = np.zeros(len(distinct_ids), bool)
        is_nonhuman = np.zeros(len(distinct_ids), bool)
        for index, pair_id in enumerate(distinct_ids.tolist()):
            name_id, label_id = divmod(pair_id, len(labels))
            is_instance[index] = meanings.is_instance(collection.written[name_id], labels[label_id])
            is_nonhuman[index] = is_instance[index] and meanings.is_nonhuman(labels[label_id])
        return rows[is_instance[inverse]], nodes[is_nonhuman[inverse]]

    def called(self, words: Words) -> np.ndarray:
        """[N] the weight of each node that this name fits."""
        if self.is_anything(words):
            return self.collection.node_weight
        keys = self.nouns.asked(words)
        if keys & self.nouns.anyone:
            ruled_out = set(self.meanings.lexicon.traits.get(_GENDERS.get(words[0], ""), ()))
            people = np.maximum(self.of_sort(PERSON), self.of_sort(STRANGER) * self.marked(self.doings.near))
            if words[0] in _PERSONAL_PRONOUNS:
                people = np.maximum(people, self._named(self.nouns.sorts, {PERSON, STRANGER}) * self.of_sort("animal"))
            return people * (self._named(self.meanings.exactly, ruled_out) == 0)
        weight = self.of_sort(*keys)
        if keys & self.nouns.literal:  # among shipping containers, a bucket is not one
            alike = keys.union(*(self.nouns.synonyms.get(key, ()) for key in keys))
            unnamed = self.collection.spread(self.collection.count(self._named(self.meanings.head, keys)) < 2)
            weight = weight * np.maximum(unnamed, self._named(self.meanings.head, alike) > 0)
        if labels := self.collection.having("attribute", self.meanings.roles, keys):
            # Alice may be an "engineer" by an attribute, but a "baby" elephant is no baby.
            weight = np.maximum(weight, np.minimum(self._described(labels), self.of_sort(PERSON, STRANGER)))
        for name, (sort, *signs) in self.meanings.lexicon.otherwise.items():  # a mouse far from any computer
            if keys & self.nouns.sorts(sort) and self.is_label("name", label_words(name)):
                unsigned = self.collection.bare(self.of_sort(*(self.nouns.key(label_words(sign)) for sign in signs)))
                weight = np.maximum(
                    weight, self._named(self.meanings.exactly, {*self.meanings.exactly(name)}) * unsigned
                )
        if keys & self.nouns.vague:
            weight = self.preferring(weight, self.collection.node_weight * (self.called((PERSON,)) == 0))
        return weight

    def called_loosely(self, words: Words) -> np.ndarray:
        """[N] what else "the brush" or "the person" can mean: a paintbrush, or a stranger who does something."""
        key, collection = self.nouns.key(words[-1:]), self.collection
        if key in self.nouns.synonyms[PERSON]:
            return np.minimum(self.called(("someone",)), self._modified(words[:-1]))
        names = {i: self.nouns.key(label_words(collection.labels[i])) for i in collection.used["name"]}
        stems = {i: name.removesuffix(key) for i, name in names.items() if len(key) > 3 and name.endswith(key)}
        ending = [i for i, stem in stems.items() if self.nouns.knows(stem)]
        found = collection.node_weight * self.marked(collection.rows("name", ending))
        if self.nouns.sorts(words[-1]) & {"food", "drink", "liquid"}:  # "the milk" is the milk carton
            found = np.maximum(
                found, np.minimum(self._named(self.meanings.name_words, {key}), self.of_sort("container"))
            )
        return found * self._modified(words[:-1])

    def called_exactly(self, words: Words) -> np.ndarray:
        """[N] whether the phrase ends in the node's whole name."""
        keys = {key for start in range(len(words)) for key in self.nouns.asked(words[start:])}
        return self.marked(self.collection.rows("name", self.collection.having("name", self.meanings.exactly, keys)))

    def preferring(self, first: np.ndarray, second: np.ndarray) -> np.ndarray:
        """[N] `first` in the graphs where it holds anything, and `second` in the rest."""
        return np.where(self.collection.bare(first), second, first)

    def phrase(self, words: Words) -> np.ndarray:
        """[N] the weight of each node that has some last words as its name, and the others as attributes."""
        if words[1:2] == ("of",) and self.nouns.key(words[:1]) in _PORTIONS:
            return np.maximum(self.called(words), self.phrase(words[2:]))
        weight = self.nothing() if words else self.called(words)
        for start in range(len(words)):
            if (named := self.called(words[start:])).any():
                weight = np.maximum(weight, np.minimum(named, self._modified(words[:start])) if start else named)
        return weight

    def _modified(self, words: Words) -> np.ndarray:
        """[N] the weight of having attributes that together make up these words."""
        from_here = [np.ones(self.size, np.float32)] * (len(words) + 1)
        for start in reversed(range(len(words))):
            if words[start] in _IDLE:
                weight = from_here[start + 1]
            elif words[start] in ("non", "not") and start + 1 < len(words):
                weight = from_here[start + 2] * (self.attribute(words[start + 1 : start + 2]) == 0)
            else:
                weight = self.nothing()
            for end in range(start + 1, min(len(words), start + 4) + 1):
                weight = np.maximum(weight, np.minimum(self._attribute(words[start:end]), from_here[end]))
            from_here[start] = weight
        return from_here[0]

    def attribute(self, words: Words) -> np.ndarray:
        """[N] the weight of having this attribute, or these."""
        return self._modified(words) if len(words) > 1 else self._attribute(words)

    def _attribute(self, words: Words) -> np.ndarray:
        if len(words) == 2 and words[1] in ("up", "down", "around"):  # "lying down"
            return np.maximum(self._labelled(words), self._labelled(words[:1]) * words[0].endswith("ing"))
        return self._labelled(words)

    def _labelled(self, words: Words) -> np.ndarray:
        keys, collection = self.nouns.asked(words), self.collection
        weight = self._described(collection.having("attribute", self.nouns.values, keys))
        if collection.having("name", self.meanings.name_words, keys):
            weight = np.maximum(weight, self._named(self.meanings.name_words, keys))
        if keys & self.nouns.presence:
            return self.preferring(weight, collection.node_weight)
        if words in (("male",), ("female",)):
            weight = np.maximum(weight, self.of_sort(*self.meanings.lexicon.traits[words[0]]))
        doers = []
        if words[0].endswith("ing"):  # a cow grazing in a field is grazing
            doers = [self.edges(self.senses.asked(words), self.meanings.verbs)]
        elif self.senses.is_participle(words[0]):  # a car parked on a road is parked, and a cup that is held is held
            passive = self.edges(self.senses.asked(words), self.meanings.verbs)
            active = self.edges(~self.senses.asked(words), self.meanings.verbs)
            doers = [passive.where(self._is_passive(passive)), active.where(~self._is_passive(active))]
        elif "material" in self.nouns.kinds(" ".join(words)):
            made = self.edges(self.senses.asked(("made", "of")), self.senses.stated)
            doers = [made.where(self._named(self.nouns.values, keys)[made.far] > 0)]
        for pairs in doers:
            weight = np.maximum(weight, greatest(pairs.near, collection.edge_weight[pairs.edge], self.size))
        return weight

    def _is_passive(self, pairs: Pairs) -> np.ndarray:
        """[P] whether the edge's subject is what the verb is done to, without a "by": "tied to", "growing in"."""
        passive = np.zeros(len(self.collection.labels), bool)
        for label in self.collection.used["relation"]:
            *_, verb, last = "", "", *label_words(self.collection.labels[label])
            passive[label] = verb != "" and last != "by" and (self.senses.is_participle(verb) or last in ("in", "on"))
        return passive[self.graphs.relation[pairs.edge]]

    def kind(self, words: Words) -> str:
        """The lexicon's name for a kind of attribute. "name" is the sort of object."""
        key = self.nouns.key(words)
        return self.nouns.kind_named.get(key) or ("name" if key in _SORTS else " ".join(words))

    @cached_property
    def name_keys(self) -> np.ndarray:
        """[N] a number that a name shares with its plural."""
        keys = Table().ids(self.nouns.key(label_words(label)) for label in self.collection.labels)
        return keys[self.graphs.name]

    def of_kind(self, kind: str) -> np.ndarray:
        """The rows of the attributes of this kind."""
        return self.collection.rows("attribute", self.collection.having("attribute", self.nouns.kinds, [kind]))

    def recorded(self, kind: str) -> np.ndarray:
        """[N] whether the node has an attribute of this kind."""
        return self.marked(self.graphs.attribute_node[self.of_kind(kind)])

    def is_label(self, part: str, words: Words) -> bool:
        return bool(self.collection.having(part, self.meanings.exactly, self.nouns.asked(words)))

    def is_relation(self, words: Words) -> bool:
        """Whether the lexicon or some label knows these words as a relation."""
        sense = self.senses.asked(words)
        stated = self.collection.having("relation", self.senses.stated, [sense, ~sense])
        return bool(stated) or self.senses.knows(sense)

    @cached_property
    def doings(self) -> Pairs:
        """The edges that say more than where their subject is."""
        placing = set(self.collection.having("relation", self.senses.stated, map(Sense, self.senses.places)))
        verbs = {i: self.collection.labels[i].partition(" ")[0] for i in self.collection.used["relation"]}
        return self.labelled([i for i, verb in verbs.items() if i not in placing or verb.endswith(("ing", "s"))])

    def labelled(self, labels: list[int]) -> Pairs:
        """The edges with these labels, from subject to object."""
        rows = self.collection.rows("relation", labels)
        return Pairs(self.graphs.source[rows], self.graphs.receiver[rows], rows) if labels else NO_PAIRS

    def edges(self, sense: Sense, meanings: Meaning) -> Pairs:
        """The pairs whose near node has this relation to the far one."""
        forwards, backwards = (self.collection.having("relation", meanings, [way]) for way in (sense, ~sense))
        return self.labelled(forwards).plus(self.labelled(backwards).turned())
