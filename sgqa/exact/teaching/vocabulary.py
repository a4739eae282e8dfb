"""The open words of the reader's lessons. They are many and partly made up, so that it learns from their setting."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping
from random import Random
from string import ascii_lowercase

from sgqa.exact.reading.parse import NUMBERS
from sgqa.exact.words import ENGLISH, label_words
from sgqa.questions.lexicon import Lexicon, with_ed, with_ing, with_s
from sgqa.questions.wordnet import read_table

_FUNCTION_WORDS = frozenset(ENGLISH["function_words"])


class Vocabulary:
    def __init__(self, lexicon: Lexicon, labels: Mapping[str, Counter[str]], literals: Collection[str]) -> None:
        """`labels` counts real graphs' labels, by "name", "attribute" and "relation". `literals` are the grammar's."""
        self.lexicon, table = lexicon, read_table()

        def tidy(words: Iterable[str]) -> list[str]:
            return [text for word in words if (text := " ".join(label_words(word))) and text not in _FUNCTION_WORDS]

        def real(part: str) -> list[str]:
            counts = labels.get(part, Counter()).items()
            return [" ".join(label_words(label)) for label, n in counts for _ in range(round(n**0.35))]

        groups = [*lexicon.includes.values(), *(category.members for category in lexicon.categories.values())]
        self.nouns, self.verbs, self.adjectives = map(tidy, (table.nouns, table.verbs, table.adjectives))
        self.rare_names = tidy(name for names in table.includes.values() for name in names)
        # The grammar's own words must also be met as labels: a "frame", a "count", what "reads" and what is "open".
        self.nouns += 4 * [word for word in self.nouns if word in literals]
        self.verbs += 3 * [word for word in self.verbs if word in literals]
        self.adjectives += 4 * [word for word in self.adjectives if word in literals]
        self.categories = tidy([*lexicon.includes, *lexicon.categories])
        self.listed_names = tidy(name for group in groups for name in group)
        self.people = tidy(lexicon.given_names)
        self.values = {kind: tidy(v for g in entry.groups for v in g) for kind, entry in lexicon.attributes.items()}
        self.listed_attributes = [value for values in self.values.values() for value in values]
        self.real_names = real("name") or self.listed_names
        self.real_attributes = real("attribute") or self.listed_attributes
        relations = [*self.lexicon.verbs, *real("relation"), *(r for group in lexicon.relations.same for r in group)]
        self.relations = [relation for relation in relations if relation.split()[0] not in ("contain", "got", "hang")]
        actions = {relation.split()[0] for relation in relations}
        self.common_verbs = [verb for verb in self.verbs if with_ing(verb) in actions]
        self.kinds = [
            *lexicon.attributes,
            "status",
            "condition",
            "shade",
            "hue",
            "stuff",
            "stuff",
            "fabric",
            "species",
            "pose",
            "type",
            "gender",
        ]
        self.measures = [word for kind in lexicon.attributes.values() for word in kind.how]

    def fill(self, slot: str, plural: bool, random: Random, labels: list[tuple[str, str]]) -> str:
        """Words for a slot of the grammar. The labels that a graph would hold for them are added to `labels`."""
        if slot in ("name", "bare", "proper", "possessive"):
            name = self.proper(random) if slot == "proper" else self.name(random, single=slot != "name")
            labels.append(("name", name))
            many = slot == "possessive" or (plural and slot == "name" and random.random() < 0.95)
            return self.lexicon.plural(name) if many else name
        if slot in ("attribute", "color", "material"):
            known = slot != "attribute" and random.random() < 0.8
            labels.append(("attribute", random.choice(self.values[slot]) if known else self.attribute(random)))
            return labels[-1][1]
        if slot in ("kind", "kinds"):
            common = ["color"] * 5 + ["colour", "colour", "material", "material", "shape", "size"]
            kind = random.choice(_draw(random, (75, common), (20, self.kinds), (5, self.nouns)))
            labels.append(("kind", kind))
            return self.lexicon.plural(kind) if slot == "kinds" and random.random() < 0.3 + 0.4 * plural else kind
        if slot.startswith("verb"):
            verbs = _draw(random, (45, self.common_verbs), (45, self.verbs), (10, []))
            verb = random.choice(verbs) if verbs else _made_up(random)
            forms = {"verbs": str if plural else with_s, "verbing": with_ing, "verbed": self.participle, "verb": str}
            return forms[slot](verb)  # type: ignore[operator]
        if slot == "number":
            return random.choice([*NUMBERS[1:6] * 3, *NUMBERS, *map(str, range(1, 13)), str(random.randrange(500))])
        if slot == "again":
            return next((text for part, text in reversed(labels) if part == "name"), "one").split()[-1]
        if slot == "adverb":
            return random.choice(self.adjectives) + "ly"
        if slot == "any":
            return random.choice([_made_up(random), _made_up(random), random.choice(self.verbs)])
        return random.choice({"relation": self.relations, "measure": self.measures}[slot])

    def name(self, random: Random, single: bool = False) -> str:
        sources = (26, self.real_names), (22, self.listed_names), (12, self.categories), (20, self.nouns)
        names = _draw(random, *sources, (6, self.rare_names), (6, []), (3, self.verbs))
        name = random.choice(names) if names else _made_up(random)
        if single or " " in name or random.random() > 0.17:
            return name
        first = random.choice([*[self.name(random, True)] * 5, with_ing(random.choice(self.verbs))])
        return f"{name} of {first}" if random.random() < 0.04 else f"{first} {name}"

    def proper(self, random: Random) -> str:
        """A name that takes no article: "alice", "rack 3" or "billing service"."""
        number = random.choice([str(random.randrange(1, 13)), str(random.randrange(400)), random.choice("abcabcdx")])
        name, person = self.name(random), random.choice(self.people)
        forms = [f"{name} {number}", f"{name} {random.choice(ascii_lowercase)} {random.randrange(20)}", name, person]
        forms += [_made_up(random), f"{random.choice(['dr', 'mr', 'ms', person])} {_made_up(random)}"]
        return random.choices(forms, [6, 1, 3, 4, 2, 1])[0]

    def attribute(self, random: Random) -> str:
        sources = (20, self.values["color"]), (20, self.listed_attributes), (22, self.real_attributes)
        if words := _draw(random, *sources, (22, self.adjectives), (16, [])):
            return random.choice(words)
        verb, noun = random.choice(self.verbs), random.choice(self.nouns)
        forms = [
            self.participle(verb),
            with_ing(verb),
            _made_up(random) + random.choice(ENGLISH["adjective_endings"]),
            noun,
        ]
        forms += [f"{random.choice(self.adjectives)} {noun}", f"{random.choice(['out of', 'in', 'on'])} {noun}"]
        forms += [f"{random.choice(['light', 'dark', 'pale', 'bright', 'half'])} {random.choice(self.values['color'])}"]
        return random.choices(forms, [5, 2, 3, 2, 1, 0.4, 1])[0]

    def participle(self, verb: str) -> str:
        return self.lexicon.participles.get(verb) or with_ed(verb)


def _draw(random: Random, *sources: tuple[int, list[str]]) -> list[str]:
    weights, lists = zip(*sources)
    return random.choices(lists, weights)[0]


def _made_up(random: Random) -> str:
    syllables = [
        random.choice(ENGLISH["onsets"]) + random.choice(ENGLISH["vowels"]) for _ in range(random.randint(1, 2))
    ]
    return "".join(syllables) + random.choice(ENGLISH["endings"])
