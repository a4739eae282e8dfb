"""A graph seen by someone who wants to talk about it: what is certain, and how to single out an object."""

import re
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from random import Random

from sgqa.attributes import is_flag
from sgqa.graph import LEFT_OF, RIGHT_OF, SceneGraph
from sgqa.questions.lexicon import Lexicon, with_s
from sgqa.text import normal, stem

_ALTERNATIVES = re.compile(r"\[([^\[\]]*)\]")
_key = lru_cache(maxsize=20_000)(stem)


class UnaskableError(Exception):
    """This attempt at a question would be ambiguous, or the graph lacks what it needs."""


def require(condition: object) -> None:
    if not condition:
        raise UnaskableError


@dataclass(eq=False)
class Thing:
    name: str
    attributes: list[str]
    sides: dict[str, str]  # "horizontal" and "vertical", where the box is clearly to one side
    centre: float | None  # horizontal
    sizes: dict[str, float]  # "width", "height" and "area" of its box, if it has one
    categories: list[str]  # narrowest first
    keys: set[str]  # of every noun that could mean it
    outgoing: list[tuple[str, Thing]] = field(default_factory=list)
    incoming: list[tuple[str, Thing]] = field(default_factory=list)


@dataclass(frozen=True)
class Phrase:
    """A noun phrase. Templates write `{a}`, `{a.be}` and `{a.do}`."""

    text: str
    be: str
    do: str

    def __str__(self) -> str:
        return self.text


class Scene:
    def __init__(self, graph: SceneGraph, lexicon: Lexicon, random: Random) -> None:
        self.lexicon, self.random = lexicon, random
        things = {key: self._thing(graph, key) for key in graph.objects}
        self.edges = [(things[a], normal(r), things[b]) for a, r, b in graph.triples if b in things and a != b]
        self.things = list(things.values())
        for a, relation, b in self.edges:
            a.outgoing.append((relation, b))
            b.incoming.append((relation, a))
        # Left and right are nine edges in ten, and most objects are parts or background; people ask about the rest.
        self.salient = [t for t in self.things if t.categories] or self.things
        self.sideways = [e for e in self.edges if e[1] in (LEFT_OF, RIGHT_OF) and e[0].categories and e[2].categories]
        self.contentful = [e for e in self.edges if e[1] not in (LEFT_OF, RIGHT_OF, "of")]
        self._by_key: dict[str, list[Thing]] = {}
        for thing in self.things:
            for key in thing.keys:
                self._by_key.setdefault(key, []).append(thing)

    def _thing(self, graph: SceneGraph, key: str) -> Thing:
        o, sides, centre, sizes = graph.objects[key], {}, None, {}
        if (box := o.box) and graph.width and graph.height:
            left = box[0] / graph.width
            top = box[1] / graph.height
            right = box[2] / graph.width
            bottom = box[3] / graph.height
            centre = (left + right) / 2
            sizes = {"width": box[2] - box[0], "height": box[3] - box[1]}
            sizes["area"] = sizes["width"] * sizes["height"]
            for axis, low, high, words in (
                ("horizontal", left, right, ("left", "right")),
                ("vertical", top, bottom, ("top", "bottom")),
            ):
                if abs((low + high) / 2 - 0.5) > 0.1 and high - low < 0.7:
                    sides[axis] = words[low + high > 1]
        name = normal(o.name)
        category = self.lexicon.category(name)
        categories = [c for c in (category, category and self.lexicon.categories[category].within) if c]
        nouns = [name, *name.split()[-1:], *self.lexicon.alternatives.get(name, ()), *categories]
        keys = {*map(_key, nouns), *map(_key, self.lexicon.above(name))}
        return Thing(name, [normal(a) for a in o.attributes if not is_flag(a)], sides, centre, sizes, categories, keys)

    def chance(self, probability: float) -> bool:
        return self.random.random() < probability

    def pick[T](self, options: Sequence[T]) -> T:
        require(options)
        return options[int(self.random.random() * len(options))]

    def pick_thing(self) -> Thing:
        return self.pick(self.salient if self.chance(0.75) else self.things)

    def pick_edge(self) -> tuple[Thing, str, Thing]:
        return self.pick((self.sideways if self.chance(0.45) else self.contentful) or self.edges)

    def say(self, template: str, **parts: object) -> str:
        """Choose one of each `[this|that]`, innermost first, then fill in the parts."""
        while "[" in template:
            template = _ALTERNATIVES.sub(lambda match: self.pick(match[1].split("|")), template)
        return template.format(**parts)

    def word(self, label: str) -> str:
        """The label or, now and then, a synonym."""
        return self.pick(self.lexicon.alternatives.get(label, [label])) if self.chance(0.35) else label

    def phrase(self, text: str, noun: str) -> Phrase:
        return Phrase(text, "are", "do") if self.lexicon.is_plural(noun) else Phrase(text, "is", "does")

    def called(self, noun: str) -> list[Thing]:
        """Everything that `noun` could mean."""
        if noun == "thing":
            return self.things
        found = [t for word in self.lexicon.alternatives.get(noun, [noun]) for t in self._by_key.get(_key(word), ())]
        return list(dict.fromkeys(found))

    def has(self, thing: Thing, attribute: str) -> bool:
        """Whether the attribute, or one that is hard to tell from it, is among the thing's."""
        alike = [value for _, group in self.lexicon.kinds.get(attribute, ()) for value in group]
        return any(a == attribute or a in alike for a in thing.attributes)

    def values(self, thing: Thing, kind: str) -> list[str]:
        kinds = self.lexicon.kinds
        return list(dict.fromkeys(a for a in thing.attributes for name, _ in kinds.get(a, ()) if name == kind))

    def lacks(self, thing: Thing, attribute: str) -> bool:
        """Whether the graph rules the attribute out. Silence does not."""
        kinds = self.lexicon.kinds.get(attribute, ())
        return not self.has(thing, attribute) and any(self.values(thing, kind) for kind, _ in kinds)

    def pick_value(self, thing: Thing) -> tuple[str, str]:
        """A kind of which the thing has just one value, and that value."""
        value = self.pick(thing.attributes)
        kind, _ = self.pick(self.lexicon.kinds.get(value, ()))
        require(len(self.values(thing, kind)) == 1 and (kind != "weather" or thing.name == "sky"))
        return kind, value

    def linked(self, relation: str, links: Iterable[tuple[str, Thing]]) -> list[Thing]:
        alike = self.lexicon.alternatives.get(relation, [relation])
        return [thing for name, thing in links if name in alike]

    def refer(self, thing: Thing, secret: Collection[object] = (), hops: int = 1, noun: str | None = None) -> Phrase:
        """A phrase that fits `thing` and nothing else, and gives away no attribute, side or thing in `secret`."""
        if noun is None:
            general = thing.categories[:1] in (["person"], ["animal"], ["vehicle"], ["device"]) and self.chance(0.15)
            noun = thing.categories[0] if general else self.word(thing.name)
        rivals = [t for t in self.called(noun) if t is not thing]
        if not rivals and self.chance(0.7):
            return self.phrase(self._plainly(thing, noun), noun)
        ways = [
            self._by_attribute,
            self._by_attribute,
            self._by_side,
            self._by_negation,
            *[self._by_relation] * 2 * hops,
        ]
        for _ in range(4):
            try:
                return self.phrase(self.pick(ways)(thing, self.phrase(noun, noun), rivals, secret), noun)
            except UnaskableError:
                continue
        require(not rivals)
        return self.phrase(f"the {noun}", noun)

    def _plainly(self, thing: Thing, noun: str) -> str:
        if self.chance(0.9):
            return f"the {noun}"
        pointer = "[these|those]" if self.lexicon.is_plural(noun) else "[this|that]"
        return self.say(f"[{pointer} {{n}}|the {{n}} in [the|this] [image|photo|picture]]", n=noun)

    def _by_attribute(self, thing: Thing, noun: Phrase, rivals: list[Thing], secret: Collection[object]) -> str:
        attribute = self.pick(thing.attributes)
        require(attribute not in secret and not any(self.has(rival, attribute) for rival in rivals))
        if attribute in self.values(thing, "material") and self.chance(0.3):
            return self.say("the {n} [|that {n.be} ]made of {a}", n=noun, a=attribute)
        return self.say(
            "the [{a} {n}|{a} {n}|{a} {n}|{a} {n}|{n} [that|which] [{n.be}|looks] {a}]", n=noun, a=self.word(attribute)
        )

    def _by_negation(self, thing: Thing, noun: Phrase, rivals: list[Thing], secret: Collection[object]) -> str:
        attribute = self.pick(self.pick(rivals).attributes)
        require(self.lacks(thing, attribute) and all(self.has(rival, attribute) for rival in rivals))
        require(
            not any(
                self.values(thing, kind)[:1] and self.values(thing, kind)[0] in secret
                for kind, _ in self.lexicon.kinds[attribute]
            )
        )
        return self.say("the {n} that {n.be} not {a}", n=noun, a=attribute)

    def _by_side(self, thing: Thing, noun: Phrase, rivals: list[Thing], secret: Collection[object]) -> str:
        side = thing.sides.get("horizontal")
        require(side and side not in secret and all(r.sides.get("horizontal", side) != side for r in rivals))
        return self.say(
            "the {n} [|that {n.be} ]on the {side}[| side[| of the [image|photo|picture]]]", n=noun, side=side
        )

    def _by_relation(self, thing: Thing, noun: Phrase, rivals: list[Thing], secret: Collection[object]) -> str:
        forwards = self.chance(0.7)
        links = [link for link in (thing.outgoing if forwards else thing.incoming) if link[1] not in secret]
        contentful = [link for link in links if link[0] not in (LEFT_OF, RIGHT_OF)]
        relation, other = self.pick(contentful if contentful and self.chance(0.65) else links)
        require(not set(rivals) & set(self.linked(relation, other.incoming if forwards else other.outgoing)))
        parts = {"n": noun, "r": self.word(relation), "b": self.refer(other, secret, hops=0)}
        if not forwards:
            require(relation != "of")
            return self.say("the {n} [|that ]{b} {b.be} {r}", **parts)
        if relation in self.lexicon.verbs and noun.be == "is" and self.chance(0.3):
            return self.say("the {n} [that|which] {verb} {b}", verb=self.third_person(relation), **parts)
        return self.say(
            "the {n} {r} {b}" if relation == "of" else "the {n} [||that {n.be} |which {n.be} ]{r} {b}", **parts
        )

    def third_person(self, relation: str) -> str:
        verb, *rest = self.lexicon.verbs[relation].split()
        return " ".join([with_s(verb), *rest])
