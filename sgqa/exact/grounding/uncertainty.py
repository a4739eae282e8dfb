"""Finds the labels that a query's words may or may not mean. An answer that depends on one is "unknown"."""

from collections.abc import Iterator, Sequence
from functools import cached_property

import numpy as np

from sgqa.exact.grounding import scales
from sgqa.exact.grounding.collection import Collection, Meaning
from sgqa.exact.grounding.compounds import may_have_suffix
from sgqa.exact.grounding.labels import Grounding
from sgqa.exact.grounding.meanings import Meanings
from sgqa.exact.grounding.modality import POSSESSION_VERBS, is_asserted
from sgqa.exact.grounding.selection import Pairs
from sgqa.exact.grounding.senses import Sense
from sgqa.exact.query import Attribute, Query, Relation, Things, walk_query
from sgqa.exact.words import Words, label_words


class PossibleMatcher(Grounding):
    """Matches the words of `query` to every label that they could mean: an upper bound of what `Grounding` matches."""

    def __init__(self, collection: Collection, meanings: Meanings, query: Query) -> None:
        super().__init__(collection, meanings)
        self.query = query

    @cached_property
    def relation_candidates(self) -> dict[Words, list[int]]:
        """For each verb phrase of the query, the relation labels that the lexicon neither matches nor excludes."""
        relations = {node.words for node in walk_query(self.query) if isinstance(node, Relation)}
        phrases = relations | {words for words in self._get_attribute_phrases() if words[0].endswith("ing")}
        return {words: ids for words in phrases if (ids := self._find_relations(words, is_verb=words in relations))}

    @cached_property
    def attribute_candidates(self) -> dict[Words, list[int]]:
        """For each attribute of the query, the attribute labels that the lexicon neither matches nor excludes."""
        phrases = set(self._get_attribute_phrases())
        return {
            words: label_ids
            for words in phrases
            if (label_ids := self._find_attributes(words) + self._find_adjectives(words))
        }

    @cached_property
    def possession_candidates(self) -> dict[Words, list[int]]:
        """For each noun of the query, the attribute labels such as "has helmet" that refer to such an object."""
        return self._find_noun_candidates("attribute", self.meanings.get_possessed_sorts)

    @cached_property
    def name_candidates(self) -> dict[Words, list[int]]:
        """For each noun of the query, the names such as "lamp_kitchen" in which it may be the head."""
        return {
            words: suffixed_ids
            for words, label_ids in self._find_noun_candidates("name", self.meanings.get_prefix_sorts).items()
            if (suffixed_ids := [i for i in label_ids if may_have_suffix(self.collection.written[i])])
        }

    @property
    def has_candidates(self) -> bool:
        return bool(
            self.relation_candidates or self.attribute_candidates or self.possession_candidates or self.name_candidates
        )

    def describe_candidates(self, node_indices: Sequence[int]) -> str:
        """Return a reason that names the candidate labels of the nodes at `node_indices`, or "" if they have none."""
        graphs = self.graphs
        clauses = []
        for candidates, label_ids, nodes in (
            (self.name_candidates, graphs.name, np.arange(self.size)),
            (self.relation_candidates, graphs.relation, graphs.source),
            (self.attribute_candidates, graphs.attribute, graphs.attribute_node),
            (self.possession_candidates, graphs.attribute, graphs.attribute_node),
        ):
            present_ids = set(label_ids[np.isin(nodes, node_indices)].tolist())
            for words, candidate_ids in sorted(candidates.items()):
                labels = [f'"{self.collection.labels[i]}"' for i in candidate_ids if i in present_ids]
                clauses += [f'{" or ".join(labels[:3])} means "{" ".join(words)}"'] if labels else []
        return f"The lexicon does not say whether the label {', or '.join(clauses)}." if clauses else ""

    def edges(self, sense: Sense, meanings: Meaning) -> Pairs:
        pairs = super().edges(sense, meanings)
        for words, label_ids in self.relation_candidates.items():
            if self.senses.asked(words).key == sense.key:
                for label_id in label_ids:
                    is_inverse = self._get_sense(label_id).turned != sense.turned
                    candidates = self.labelled([label_id])
                    pairs = pairs.plus(candidates.turned() if is_inverse else candidates)
        if self.possession_candidates and meanings == self.senses.stated and sense.key in self._possession_senses:
            label_ids = [label_id for ids in self.possession_candidates.values() for label_id in ids]
            owners = np.flatnonzero(self._described(label_ids))
            pairs = pairs.plus(Pairs.derived(owners, owners))
        return pairs

    def called(self, words: Words) -> np.ndarray:
        is_candidate = self.marked(self.collection.rows("name", self.name_candidates.get(words, [])))
        weight = np.maximum(super().called(words), self.collection.node_weight * is_candidate)
        # An object that only an attribute refers to has no node, so its owner's node represents it.
        return np.maximum(weight, self._described(self.possession_candidates.get(words, [])))

    @cached_property
    def _possession_senses(self) -> set[Words]:
        return {self.senses.asked((verb,)).key for verb in POSSESSION_VERBS}

    def _find_noun_candidates(self, part: str, meanings: Meaning) -> dict[Words, list[int]]:
        """Map each suffix of the query's noun phrases to the labels of `part` whose `meanings` include it."""
        phrases = (node.words for node in walk_query(self.query) if isinstance(node, Things))
        nouns = {words[start:] for words in phrases for start in range(len(words)) if not self.is_anything(words)}
        return {
            words: ids for words in nouns if (ids := self.collection.having(part, meanings, self.nouns.asked(words)))
        }

    def _labelled(self, words: Words) -> np.ndarray:
        weight = super()._labelled(words)
        if label_ids := self.attribute_candidates.get(words):
            weight = np.maximum(weight, self._described(label_ids) * ~self._find_refuted_nodes(words))
        return weight

    def _find_refuted_nodes(self, words: Words) -> np.ndarray:
        """[N] whether a node has an attribute that contradicts `words`, as "closed" does "open"."""
        labels = self.collection.labels
        other_ids = set(self.collection.used["attribute"]).difference(self.attribute_candidates[words])
        return self._described([i for i in other_ids if self.nouns.contradicts(" ".join(words), labels[i])]) > 0

    def _get_attribute_phrases(self) -> Iterator[Words]:
        for node in walk_query(self.query):
            if isinstance(node, Attribute):
                yield node.words
            elif isinstance(node, Things):
                yield from ((word,) for word in node.words[:-1])

    def _get_sense(self, label_id: int) -> Sense:
        return self.senses.asked(label_words(self.collection.labels[label_id]))

    def _find_relations(self, words: Words, is_verb: bool) -> list[int]:
        """Unless `is_verb`, `words` may be a noun ("fishing boat"), and only listed similar verbs are candidates."""
        sense = self.senses.asked(words)
        if not self.senses.get_verb(sense):
            return []
        # A graph that also uses this verb is taken to distinguish it from its other verbs.
        matched_ids = set(self.collection.having("relation", self.senses.stated, [sense, ~sense]))
        return [
            label_id
            for label_id in self.collection.used["relation"]
            if label_id not in matched_ids
            and is_asserted(self.collection.labels[label_id])
            and self.senses.may_overlap(sense, self._get_sense(label_id), listed_only=bool(matched_ids) or not is_verb)
        ]

    def _find_attributes(self, words: Words) -> list[int]:
        keys = self.nouns.asked(words)
        labels = self.collection.labels
        if words[0].endswith("ing"):  # "jogging", where the graph has "running"
            sense = self.senses.asked(words)
            return [
                label_id
                for label_id in self.collection.used["attribute"]
                if labels[label_id].endswith("ing")
                and is_asserted(labels[label_id])
                and self.senses.may_overlap(sense, self._get_sense(label_id), listed_only=True)
            ]
        if "size" in self.nouns.kinds(text := " ".join(words)):  # "tiny", where the graph has "small"
            label_ids = self.collection.having("attribute", self.nouns.values, self.nouns.values(text))
            return [
                label_id
                for label_id in dict.fromkeys(label_ids)
                if keys.isdisjoint(self.nouns.values(labels[label_id]))
            ]
        return []

    def _find_adjectives(self, words: Words) -> list[int]:
        """Return the attribute labels that are not known to be distinct from the adjective `words`."""
        keys = self.nouns.asked(words)
        if len(words) > 1 or keys & self.nouns.presence or scales.superlative(words) or scales.sides(words):
            return []
        # A graph that also uses this adjective is taken to distinguish it from its other attributes.
        matched_ids = set(self.collection.having("attribute", self.nouns.values, keys))
        listed_only = bool(matched_ids or self.collection.having("name", self.meanings.name_words, keys))
        return [
            label_id
            for label_id in self.collection.used["attribute"]
            if label_id not in matched_ids
            and is_asserted(label := self.collection.labels[label_id])
            and self.nouns.may_overlap(words[0], label, listed_only)
            and not self.nouns.contradicts(words[0], label)
        ]
