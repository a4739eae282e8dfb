"""The lexicon, arranged to say what a label may be taken for."""

from functools import lru_cache

from sgqa.exact.grounding.modality import get_negated_indices, get_possession, is_asserted
from sgqa.exact.grounding.normalization import normalize_label
from sgqa.exact.grounding.nouns import PERSON, STRANGER, Nouns
from sgqa.exact.grounding.senses import Sense, Senses
from sgqa.exact.words import Words, label_words
from sgqa.questions.lexicon import Lexicon

# A personal name also suits these. Any other noun on "Tom", such as "jeans", describes a person.
_NONHUMAN_CATEGORIES = frozenset(["animal", "vehicle", "machine", "robot", "toy", "organization", "city"])


class Meanings:
    """Each function of a label here, and in `nouns` and `senses`, can index a collection."""

    def __init__(self, lexicon: Lexicon) -> None:
        self.lexicon, self.nouns, self.senses = lexicon, Nouns(lexicon), Senses(lexicon)
        self.exactly, self.name_words, self.roles = map(
            lru_cache(50_000), (self._exactly, self._name_words, self._roles)
        )
        self.verbs = lru_cache(50_000)(self._verbs)
        self.get_classes = lru_cache(50_000)(self._get_classes)

    def as_relation(self, noun: Words) -> list[Words]:
        """The relations that being someone's "dad", "driver" or "mentor" may stand for."""
        last = noun[-1].removesuffix("s") if self.lexicon.is_plural(noun[-1]) else noun[-1]
        last = self.lexicon.singulars.get(noun[-1], last)
        others = [word for group in self.lexicon.aliases if last in group for word in group if word != last]
        wordings = [(*noun[:-1], word, "of") for word in (last, *others)] + [(last,)]
        if last.endswith(("er", "or")):
            wordings += [(last[:-2] + "ed",), (last[:-2], "on"), (last[:-2], "in")]
        return wordings + [("in",)] * (last == "content")

    def _exactly(self, label: str) -> frozenset[str]:
        words = label_words(label)
        return frozenset([self.nouns.label_key(words), *self.nouns.get_paraphrase_keys(words)])

    def head(self, label: str) -> list[str]:
        """The key of a name's main noun."""
        words = self.nouns.parse_name(label)
        return [self.nouns.key(words[: self.nouns.head_at(words) + 1][-1:])]

    def _name_words(self, label: str) -> frozenset[str]:
        """What the other words of a name say: a "cordless drill" is cordless."""
        words = self.nouns.parse_name(label)
        excluded_indices = {self.nouns.head_at(words), *get_negated_indices(words)}
        key = self.nouns.label_key(words)
        others = [word for index, word in enumerate(words) if index not in excluded_indices]
        if key in self.nouns.idioms:
            return frozenset()
        # A steel beam is metal, but a name that the lexicon knows is not taken apart so: a pine tree is not wooden.
        return frozenset().union(*map(self.exactly if self.nouns.knows(key) else self.nouns.values, others))

    def _roles(self, label: str) -> frozenset[str]:
        """The nouns that an attribute such as "engineer" gives its object."""
        if self.nouns.kinds(label) or not is_asserted(label):
            return frozenset()
        sorts = self.nouns.sorts(label)
        is_occupation = PERSON in sorts and self.nouns.knows(self.nouns.key(label_words(label)))
        return sorts if is_occupation else self.exactly(label)

    def _get_classes(self, label: str) -> frozenset[str]:
        """Return the hypernym keys of a noun attribute such as "poodle". "orange", "glass" and "tall" have none."""
        nouns = self.nouns
        if nouns.kinds(label) or not is_asserted(label) or not (words := label_words(label)):
            return frozenset()
        sorts = nouns.sorts(label)
        is_adjective = words[-1] in nouns.adjectives or words[-1].endswith("ing")
        if is_adjective and self.head(label)[0] not in nouns.category_members:
            return frozenset()
        return frozenset() if STRANGER in sorts or get_possession(label) else sorts

    def is_nonhuman(self, label: str) -> bool:
        """Whether the attribute `label` names a class that excludes being a person."""
        classes = self.get_classes(label)
        return PERSON not in classes and not classes.isdisjoint(_NONHUMAN_CATEGORIES)

    def is_instance(self, name: str, label: str) -> bool:
        """Whether an object with the unnormalized `name` belongs to the class that its attribute `label` names.

        That holds for a proper name ("Rex") and for a hypernym ("animal"), but a bowl is not a dog.
        """
        nouns = self.nouns
        if not (words := nouns.parse_name(normalize_label(name))):
            return False
        head = words[nouns.head_at(words)]
        key = nouns.key((head,))
        if key in self.get_classes(label) or key in nouns.anything:
            return True
        if words[0] in nouns.given_names and (name[0].isupper() or key not in nouns.listed):
            return self.is_nonhuman(label) or PERSON in self.get_classes(label)
        may_be_name = head not in nouns.common and not nouns.sorts(head).isdisjoint([PERSON, STRANGER])
        return key not in nouns.listed and (name[0].isupper() or len(head) == 1 or may_be_name)

    def get_possessed_sorts(self, label: str) -> frozenset[str]:
        """Return the hypernym keys of "helmet" for the attribute "has helmet", and none for other labels."""
        return self.nouns.sorts(get_possession(label) or "")

    def get_prefix_sorts(self, label: str) -> frozenset[str]:
        """Return the hypernym keys of "lamp" for "lamp kitchen", whose suffix may be a qualifier and not the head.

        A dictionary compound ("coffee table"), a part ("table leg") and a container ("dog bowl") have none.
        """
        nouns = self.nouns
        words = nouns.parse_name(label)
        words = words[: nouns.head_at(words) + 1]
        if len(words) < 2 or nouns.knows(nouns.label_key(words)):
            return frozenset()
        if nouns.key(words[-1:]) in nouns.parts or not nouns.sorts(words[-1]).isdisjoint(["container", "tableware"]):
            return frozenset()
        prefixes = (words[:end] for end in range(1, len(words)) if nouns.key(words[end : end + 1]) not in nouns.parts)
        sorts = frozenset().union(*(nouns.sorts(" ".join(p)) for p in prefixes if not nouns.kinds(p[-1])))
        return sorts - nouns.sorts(label) - {STRANGER}

    def get_literal_keys(self, label: str) -> frozenset[str]:
        """Return the keys of the name `label` and of each of its words, without hypernyms."""
        return self.exactly(label).union(self.nouns.key((word,)) for word in label_words(label))

    def _verbs(self, label: str) -> frozenset[Sense]:
        """Who does something, by this relation, and to whom it is done."""
        sense = self.senses.asked(label_words(label))
        if sense.key in self.senses.places or not is_asserted(label):
            return frozenset()
        first = self.senses.asked(label_words(label)[-2:][:1])  # its own verb, where `sense` has a synonym's
        return frozenset([Sense(sense.key[:1], sense.turned), sense, Sense(first.key, sense.turned)])
