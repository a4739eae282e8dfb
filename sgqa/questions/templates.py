"""The forms of question. Each method makes one attempt, and raises `UnaskableError` rather than guess."""

from collections.abc import Callable
from typing import NamedTuple

from sgqa.graph import LEFT_OF, RIGHT_OF
from sgqa.questions.decoys import Decoys
from sgqa.questions.scene import Phrase, Scene, Thing, require

PHOTO = "[the|this] [image|photo|picture|photograph|scene]"
OTHER_SIDE = {"left": "right", "right": "left", "top": "bottom", "bottom": "top"}
type Asked = tuple[str, str]  # question and answer


class Template(NamedTuple):
    ask: Callable[[Asker], Asked]
    structural: str
    semantic: str
    weight: float  # how often it is tried, so that what succeeds is roughly GQA's mix


TEMPLATES: list[Template] = []


def template(structural: str, semantic: str, weight: float) -> Callable[[Callable], Callable]:
    def register(ask: Callable) -> Callable:
        TEMPLATES.append(Template(ask, structural, semantic, weight))
        return ask

    return register


class Asker:
    def __init__(self, scene: Scene, decoys: Decoys) -> None:
        self.scene, self.decoys, self.lexicon = scene, decoys, scene.lexicon
        self.say = scene.say
        self.pick = scene.pick
        self.chance = scene.chance
        self.refer = scene.refer
        self.yes = True  # the answer that a yes/no question is to have

    def _verdict(self, text: str, **parts: object) -> Asked:
        return self.say(text, **parts), "yes" if self.yes else "no"

    def _either(self, right: object, wrong: object) -> dict[str, object]:
        return {"x": right, "y": wrong} if self.chance(0.5) else {"x": wrong, "y": right}

    def _indefinite(self, words: str, name: str) -> str:
        return words if self.lexicon.is_plural(name) else f"{'an' if words[0] in 'aeiou' else 'a'} {words}"

    def _category(self, thing: Thing) -> tuple[str, str]:
        """A category that hints at the thing without naming it, and words for it."""
        category = self.pick(thing.categories)
        require(thing.name != category)
        return category, self.pick(self.lexicon.categories[category].called or [category])

    def _sought(self, thing: Thing, candidates: list[Thing]) -> str | None:
        """Words for a category among whose `candidates` only the thing's name occurs; None if none is needed."""
        if all(t.name == thing.name for t in candidates) and (not thing.categories or self.chance(0.5)):
            return None
        category, words = self._category(thing)
        require(all(t.name == thing.name for t in candidates if category in t.categories))
        return words

    def _anchor(self, thing: Thing, sought: Thing) -> Phrase:
        require(thing.name != sought.name)
        return self.refer(thing, [t for t in self.scene.things if t.name == sought.name])

    # Relations

    @template("query", "rel", 19)
    def subject(self) -> Asked:
        a, relation, b = self.scene.pick_edge()
        kind = self._sought(a, self.scene.linked(relation, b.incoming))
        parts = {"a": self.scene.phrase(kind or "", a.name), "r": self.scene.word(relation), "b": self._anchor(b, a)}
        if "person" in a.categories and relation in self.lexicon.verbs and self.chance(0.25):
            return self.say("who {verb} {b}?", verb=self.scene.third_person(relation), **parts), a.name
        if "person" in a.categories:
            text = "who is {r} {b}?"
        elif kind:
            text = (
                "[[what|which] [|[kind|type] of ]{a} {a.be} {r} {b}"
                "|what {a.be} the {a} [|that {a.be} ]{r} {b}[|| called]"
                "|what is the name of the {a} [|that {a.be} ]{r} {b}]?"
            )
        else:
            text = "[what is|what's|what is|what do you think is] {r} {b}?"
        return self.say(text, **parts), a.name

    @template("query", "rel", 12)
    def object(self) -> Asked:
        a, relation, b = self.scene.pick_edge() if self.chance(0.4) else self.pick(self.scene.contentful)
        kind = self._sought(b, self.scene.linked(relation, a.outgoing))
        parts = {"a": self._anchor(a, b), "r": self.scene.word(relation), "kind": kind}
        if "place" in b.categories and relation.split()[-1] in ("on", "in", "at"):
            require(all(t.name == b.name for _, t in a.outgoing if "place" in t.categories))
            text = "where {a.be} {a}?"
        elif "person" in b.categories:
            text = "who {a.be} {a} {r}?"
        elif kind:
            text = (
                "[[what|which] [|[kind|type] of ]{kind} {a.be} {a} {r}"
                "|what is the [|name of the ]{kind} [|that ]{a} {a.be} {r}]?"
            )
        elif relation in self.lexicon.verbs and self.chance(0.3):
            text, parts["r"] = "what {a.do} {a} {r}?", self.lexicon.verbs[relation]
        else:
            text = "[what {a.be} {a} {r}|what {a.be} {a} {r}|{a} {a.be} {r} what]?"
        return self.say(text, **parts), b.name

    @template("query", "rel", 1)
    def relation(self) -> Asked:
        a, relation, b = self.pick(self.scene.contentful)
        require(all(r == relation for x, r, y in self.scene.contentful if x is a and y is b))
        text = "[how {a.be} {a} related to|what is the relation of {a} to] {b}?"
        return self.say(text, a=self.refer(a, [b]), b=self.refer(b, [a])), relation

    def _reversed(self, a: Thing, relation: str, b: Thing, others: list[Thing]) -> str:
        """The opposite relation, if none of `others` could stand in it to `b`."""
        require(relation in self.lexicon.opposite)
        opposite, _ = self.lexicon.opposite[relation]
        require(not set(others) & set(self.scene.linked(opposite, b.incoming)))
        if relation in (LEFT_OF, RIGHT_OF) and b.centre is not None:
            require(all(t.centre is None or (t.centre < b.centre) == (relation == LEFT_OF) for t in others))
        return opposite

    @template("verify", "rel", 6)
    def verify_relation(self) -> Asked:
        a, relation, b = self.scene.pick_edge()
        other: object = self.refer(b, [a]) if self.chance(0.6) else self._indefinite(b.name, b.name)
        if not self.yes and isinstance(other, Phrase):
            relation = self._reversed(a, relation, b, [a])
        elif not self.yes:
            name = self.decoys.name(self.scene, b, ("object", relation, a.name))
            other = self._indefinite(name, name)
        return self._verdict("{a.be} {a} {r} {b}?", a=self.refer(a, [b]), r=self.scene.word(relation), b=other)

    @template("verify", "rel", 7)
    def exists_related(self) -> Asked:
        a, relation, b = self.scene.pick_edge()
        name = a.name
        if not self.yes and relation in self.lexicon.opposite and self.chance(0.5):
            relation = self._reversed(a, relation, b, self.scene.called(name))
        elif not self.yes:
            name = self.decoys.name(self.scene, a, ("subject", relation, b.name))
        return self._verdict(self._there() + " {r} {b}?", r=relation, b=self._anchor(b, a), **self._nouns(name))

    @template("choose", "rel", 7)
    def choose_relation(self) -> Asked:
        a, relation, b = self.scene.pick_edge()
        opposite = self._reversed(a, relation, b, [a])
        options = self._either(relation, opposite)
        if str(options["x"]).endswith(" of") and str(options["y"]).endswith(" of"):
            options["x"] = str(options["x"]).removesuffix(" of")
        text = self.say("{a.be} {a} {x} or {y} {b}?", a=self.refer(a, [b]), b=self.refer(b, [a]), **options)
        return text, self.lexicon.opposite[relation][1]

    @template("choose", "rel", 1.5)
    def choose_object(self) -> Asked:
        a, relation, b = self.pick(self.scene.contentful)
        other = self.decoys.name(self.scene, b, ("object", relation, a.name))
        options = self._either(self._indefinite(b.name, b.name), self._indefinite(other, other))
        return self.say("what {a.be} {a} {r}, {x} or {y}?", a=self._anchor(a, b), r=relation, **options), b.name

    # Attributes and positions

    def _valued(self) -> tuple[Thing, str, str, Phrase]:
        thing = self.pick([t for t in self.scene.things if t.attributes])
        kind, value = self.scene.pick_value(thing)
        return thing, kind, value, self.refer(thing, [value])

    @template("query", "attr", 11)
    def attribute(self) -> Asked:
        _, kind, value, a = self._valued()
        text = {
            "material": (
                "[what {a.be} {a} made of|[what|which] material {a.be} {a}[| made of]"
                "|what [makes up|is used to make] {a}]?"
            ),
            "activity": "what {a.be} {a} doing?",
            "weather": "how is the weather in {a}?",
        }.get(
            kind,
            (
                "[[what|which|what] {kind} {a.be} {a}|what is the {kind} of {a}"
                "|{a} [{a.be} of|has] [what|which] {kind}|what {kind} {a.do} {a} have]?"
            ),
        )
        if (how := self.lexicon.attributes[kind].how) and self.chance(0.7):
            text, kind = "how {kind} {a.be} {a}?", self.pick(how)
        return self.say(text, a=a, kind=kind), value

    @template("verify", "attr", 5)
    def verify_attribute(self) -> Asked:
        thing, kind, value, a = self._valued()
        value = value if self.yes else self.decoys.value(self.scene, thing, kind)
        if kind == "material" and self.chance(0.6):
            return self._verdict("[{a.be} {a} made of {v}|is {v} used to make {a}]?", a=a, v=value)
        text = (
            "[{a.be} {a} {v}|{a.be} {a} {v}|{a.do} {a} [look|seem to be|appear to be] {v}|{a.do} {a} have {v} {kind}]?"
        )
        return self._verdict(text, a=a, v=self.scene.word(value), kind=kind)

    @template("choose", "attr", 5)
    def choose_attribute(self) -> Asked:
        thing, kind, value, a = self._valued()
        text = "[{a.be} {a}|{a.be} {a}|{a.do} {a} look|[what|which] {kind} {a.be} {a},] {x} or {y}?"
        if kind == "material":
            text = (
                "[{a.be} {a} made of|[what|which] material {a.be} {a} made of,"
                "|[what|which] material makes up {a},] {x} or {y}?"
            )
        return self.say(text, a=a, kind=kind, **self._either(value, self.decoys.value(self.scene, thing, kind))), value

    @template("logical", "attr", 7)
    def both_attributes(self) -> Asked:
        thing = self.pick([t for t in self.scene.things if len(t.attributes) > 1])
        kind, first = self.scene.pick_value(thing)
        second = self.pick([value for value in thing.attributes if value != first])
        a = self.refer(thing, [first, second])
        first = first if self.yes else self.decoys.value(self.scene, thing, kind)
        return self._verdict("[{a.be} {a}|{a.do} {a} look] [||both ]{x} and {y}?", a=a, **self._either(first, second))

    def _placed(self) -> tuple[str, Phrase]:
        thing = self.scene.pick_thing()
        side = thing.sides.get("horizontal" if self.chance(0.75) else "vertical", "")
        require(side)
        return side, self.refer(thing, [side])

    @template("query", "attr", 5)
    def side(self) -> Asked:
        side, a = self._placed()
        require(side in ("left", "right"))
        return self.say(
            f"[on which side [|of {PHOTO} ]{{a.be}} {{a}}|which side [|of {PHOTO} ]{{a.be}} {{a}} on]?", a=a
        ), side

    @template("verify", "attr", 3)
    def verify_side(self) -> Asked:
        side, a = self._placed()
        place = "on the {side}[| side]" if side in ("left", "right") else "in the {side}[| part]"
        return self._verdict(f"{{a.be}} {{a}} {place}[| of {PHOTO}]?", a=a, side=side if self.yes else OTHER_SIDE[side])

    @template("choose", "attr", 2.5)
    def choose_side(self) -> Asked:
        side, a = self._placed()
        on, part = ("on", "side") if side in ("left", "right") else ("in", "part")
        text = (
            f"[{{a.be}} {{a}} {on} the {{x}}[| {part}] or {on} the {{y}}[| {part}][| of {PHOTO}]"
            f"|{on} which {part} [|of {PHOTO} ]{{a.be}} {{a}}, the {{x}} or the {{y}}]?"
        )
        return self.say(text, a=a, **self._either(side, OTHER_SIDE[side])), side

    # Existence

    def _nouns(self, name: str, attribute: str = "", negated: bool = False) -> dict[str, str]:
        name = self.scene.word(name)
        before = f"{self.scene.word(attribute)} " if attribute and not negated else ""
        after = f" that is not {attribute}" if negated else ""
        one, many = self._indefinite(before + name, name), before + self.lexicon.plural(name)
        return {"one": one + after, "many": many + after.replace(" is ", " are ")}

    def _there(self) -> str:
        return "[is there {one}|are there [any |]{many}|do you see [{one}|any {many}|{many}]]"

    def _claim(self, true: bool) -> dict[str, str]:
        """Something that is in the scene, or that certainly is not."""
        thing = self.scene.pick_thing()
        if self.chance(0.6) or not thing.attributes:
            return self._nouns(
                thing.name if true else self.decoys.name(self.scene, thing if self.chance(0.5) else None)
            )
        kind, value = self.scene.pick_value(thing)
        other = self.decoys.value(self.scene, thing, kind)
        negated = self.chance(0.25)
        all_named = self.scene.called(thing.name)
        if not true and self.chance(0.3):
            return self._nouns(self.decoys.name(self.scene, thing), other if negated else value, negated)
        if not true:
            require(all(self.scene.has(t, value) if negated else self.scene.lacks(t, other) for t in all_named))
        return self._nouns(thing.name, value if true != negated else other, negated)

    @template("verify", "obj", 3.5)
    def exists(self) -> Asked:
        return self._verdict(self._there() + f"[| in {PHOTO}| in {PHOTO}]?", **self._claim(self.yes))

    @template("logical", "obj", 9.5)
    def exists_two(self) -> Asked:
        both = self.chance(0.35)
        # One claim settles the question; the other is free unless it would change the answer.
        claims = [self._claim(self.yes), self._claim(self.yes if both == self.yes else self.chance(0.3) != self.yes)]
        number = self.pick(["one", "many"])
        require(claims[0] != claims[1])
        joined = "[|both ]{x} and {y}" if both else f"[||either {'|any |any ' * (number == 'many')}]{{x}} or {{y}}"
        text = f"[{'is' if number == 'one' else 'are'} there|do you see] {joined}[| in {PHOTO}]?"
        return self._verdict(text, **self._either(*(claim[number] for claim in claims)))

    # Categories

    @template("query", "cat", 9)
    def member(self) -> Asked:
        thing = self.pick(self.scene.salient)
        category, kind = self._category(thing)
        rivals = [t for t in self.scene.called(category) if t.name != thing.name]
        if not rivals and self.chance(0.4):
            require(category != "person")
            text = f"[what|which] [|[kind|type] of ]{{kind}} is [it|this|shown|pictured|in {PHOTO}]?"
            return self.say(text, kind=kind), thing.name
        if self.chance(0.4):
            value = self.pick(self.pick(rivals).attributes)
            require(all(self.scene.has(t, value) for t in rivals) and not self.scene.has(thing, value))
            text = "[what|which] [|[kind|type] of ]{kind} [is not|isn't] {v}?"
        else:
            value = self.pick(thing.attributes)
            require(not any(self.scene.has(t, value) for t in rivals))
            text = "[[what|which] [|[kind|type] of ]{kind} is {v}|what is the [|name of the ]{v} {kind}[|| called]]?"
        return self.say(
            "who is {v}?" if category == "person" and "not" not in text else text, kind=kind, v=value
        ), thing.name

    @template("choose", "cat", 1)
    def choose_member(self) -> Asked:
        thing = self.pick(self.scene.salient)
        _, kind = self._category(thing)
        other = self.decoys.name(self.scene, thing)
        options = self._either(self._indefinite(thing.name, thing.name), self._indefinite(other, other))
        return self.say(
            "[is [this|that|it]|[what|which] {kind} is [it|this],] {x} or {y}?", kind=kind, **options
        ), thing.name

    # Comparisons

    def _pair(self) -> tuple[str, Phrase, Phrase, bool]:
        """A kind of attribute, two things, and whether they agree in it."""
        a, kind, value, first = self._valued()
        require(kind in ("color", "material", "shape"))
        others = [t for t in self.scene.things if t is not a and len(self.scene.values(t, kind)) == 1]
        same = self.chance(0.5)
        b = self.pick([t for t in others if (value in t.attributes if same else self.scene.lacks(t, value))])
        self._compared = a, b
        return kind, first, self.refer(b, self.scene.values(b, kind)), same

    @template("compare", "attr", 5)
    def same(self) -> Asked:
        kind, a, b, same = self._pair()
        if same == self.yes:
            text = (
                "[do {a} and {b} have the same {kind}|{a.be} {a} the same {kind} as {b}"
                "|{a.do} {a} have the same {kind} as {b}]?"
            )
        else:
            text = (
                "[do {a} and {b} have [a different {kind}|different {kind}s]"
                "|is the {kind} of {a} different [than|from] {b}]?"
            )
        if kind == "material" and same == self.yes and self.chance(0.6):
            text = "[are [|both ]{a} and {b} made of the same material|{a.be} {a} made of the same material as {b}]?"
        return self._verdict(text, a=a, b=b, kind=kind)

    @template("compare", "attr", 6)
    def in_common(self) -> Asked:
        kind, a, b, same = self._pair()
        shared = [
            k
            for k in ("color", "material", "shape")
            if any(self.scene.has(self._compared[1], v) for v in self.scene.values(self._compared[0], k))
        ]
        require(same and shared == [kind])
        return self.say("[what do [|both ]{a} and {b} have in common|what is common to {a} and {b}]?", a=a, b=b), kind

    @template("query", "rel", 3)
    def same_color_as(self) -> Asked:
        thing, kind, value, a = self._valued()
        matches = [t for t in self.scene.things if t is not thing and self.scene.has(t, value)]
        other = self.pick([t for t in matches if t.name != thing.name and value in t.attributes])
        require(kind in ("color", "material"))
        text = "what [|is the name of the ]{c} [|that ][has|is] the same {kind} as {a}?"
        return self.say(text, c=self._sought(other, matches) or "object", kind=kind, a=a), other.name

    def _with_trait(self, trait: str) -> list[Thing]:
        return [t for t in self.scene.things if t.name in self.lexicon.traits.get(trait, ())]

    @template("compare", "attr", 4)
    def younger(self) -> Asked:
        young, old = self.pick(self._with_trait("young")), self.pick(self._with_trait("old"))
        word, thing = self.pick([("younger", young), ("older", old)])
        options = self._either(*(self.refer(t, noun=t.name) for t in (young, old)))
        return self.say("who [is|seems to be] {word}, {x} or {y}?", word=word, **options), thing.name

    @template("compare", "attr", 4)
    def all_alike(self) -> Asked:
        if self.chance(0.5):
            group = self.scene.called("person")
            text = "[are [|all ]the people[| of]|do [|all ]the people have] the same gender?"
            genders = [self._with_trait("male"), self._with_trait("female")]
            require(len(group) > 1 and sum(map(len, genders)) == len(group) and all(genders) != self.yes)
            return self._verdict(text)
        group, asks_same = self.scene.called("animal"), self.chance(0.5)
        require(len(group) > 1 and not any(t.name in t.categories for t in group))
        require(all(t.keys == group[0].keys for t in group) == (self.yes == asks_same))
        words = "the same" if asks_same else "different"
        return self._verdict(
            "[are [|all ]the[|se] animals[| of]|do [|all ]the animals have] {w} [type|species]?", w=words
        )

    # The whole scene

    def _setting(self) -> tuple[str, Thing]:
        category = self.pick(["place", "place", "room"])
        places = self.scene.called(category)
        require(len({t.name for t in places}) == 1 and places[0].name != category)
        return category, places[0]

    @template("query", "global", 6)
    def place(self) -> Asked:
        category, place = self._setting()
        text = f"[[which|what] {{c}} is [it|this|shown|pictured]|what {{c}} [was {PHOTO} taken at|does {PHOTO} show]]?"
        return self.say(text, c=category), place.name

    @template("verify", "global", 1.5)
    def verify_place(self) -> Asked:
        _, place = self._setting()
        name = place.name if self.yes else self.decoys.name(self.scene, place)
        return self._verdict(f"[is [it|this]|was {PHOTO} taken [at|in]] {{p}}?", p=self._indefinite(name, name))

    @template("query", "global", 4)
    def weather(self) -> Asked:
        seen = {value for sky in self.scene.called("sky") for value in self.scene.values(sky, "weather")}
        require(len(seen) == 1)
        return self.say("[how is the weather[| today]|what is the weather like]?"), seen.pop()
