"""Forms of question that GQA lacks: counts, lists, near misses, categories, long chains and superlatives."""

from sgqa.questions.scene import Phrase, Thing, require
from sgqa.questions.templates import PHOTO, Asked, Asker, template

_MOST_COUNTED = 9
_MARGIN = 1.3  # how much greater a size must be to count as greater
_MUTUAL = ("near", "by", "with", "next to", "beside")  # relations that hold both ways round
_SIZES = [("area", "larg", "small"), ("area", "bigg", "small"), ("height", "tall", "short"), ("width", "wid", "narrow")]


class Reasoner(Asker):
    def _countable(self, noun: str) -> list[Thing]:
        """What `noun` means, unless one of them is itself several, as "trees" is."""
        things = self.scene.called(noun)
        require(len(things) <= _MOST_COUNTED and not any(self.lexicon.is_plural(t.name) for t in things))
        require(not self.lexicon.is_plural(noun))
        return things

    def _noun(self, thing: Thing) -> str:
        """Its name, or a category that has a plural."""
        general = [c for c in thing.categories if c in ("person", "animal", "vehicle", "fruit", "device", "vegetable")]
        return self.pick(general) if general and self.chance(0.4) else thing.name

    def _chain(self, thing: Thing, hops: int) -> Phrase:
        """A phrase that reaches `thing`, and nothing else, through `hops` relations."""
        path, relations = [thing], []
        for _ in range(hops):
            relation, other = self.pick([link for link in path[-1].outgoing if "to the " not in link[0]])
            require(other not in path and relation != "of")
            path.append(other)
            relations.append(relation)
        text, fitting = f"the {path[-1].name}", set(self.scene.called(path[-1].name))
        for step, relation in zip(path[-2::-1], reversed(relations)):
            fitting = {
                t for t in self.scene.called(step.name) if fitting & set(self.scene.linked(relation, t.outgoing))
            }
            noun = self.scene.phrase(step.name, step.name)
            text = self.say("the {n} [|that {n.be} ]{r} {rest}", n=noun, r=relation, rest=text)
        require(fitting == {thing})
        return self.scene.phrase(text, thing.name)

    # Counts and lists

    @template("query", "obj", 3.5)
    def count(self) -> Asked:
        thing = self.scene.pick_thing()
        noun = self.decoys.name(self.scene, thing) if self.chance(0.15) else self._noun(thing)
        things, many = self._countable(noun), self.lexicon.plural(noun)
        if self.chance(0.3):
            value = self.pick(thing.attributes)
            alike = [t for t in things if self.scene.has(t, value)]
            require(all(value in t.attributes for t in alike))
            return self.say("how many [{v} {n} are there|{n} are {v}]?", v=value, n=many), str(len(alike))
        text = f"[how many {{n}} [are there|are in {PHOTO}|do you see|can be seen]?|count the {{n}}.]"
        return self.say(text, n=many), str(len(things))

    @template("query", "rel", 2)
    def count_related(self) -> Asked:
        a, relation, b = self.pick(self.scene.contentful)
        noun = self._noun(a)
        things = set(self._countable(noun)) & set(self.scene.linked(relation, b.incoming))
        # Another relation, or the boxes, might imply this one of more of them.
        touching = {t for r, t in b.incoming + b.outgoing if "to the " not in r}
        require(touching.intersection(self.scene.called(noun)) == things and relation not in ("above", "below"))
        parts = {"n": self.lexicon.plural(noun), "r": relation, "b": self._anchor(b, a)}
        return self.say("how many {n} are {r} {b}?", **parts), str(len(things))

    @template("compare", "obj", 1)
    def more(self) -> Asked:
        nouns = [self.scene.pick_thing().name for _ in range(2)]
        first, second = map(self._countable, nouns)
        word = self.pick(["more", "fewer"])
        require(not set(first) & set(second))
        require((len(first) > len(second) if word == "more" else len(first) < len(second)) == self.yes)
        x, y = map(self.lexicon.plural, nouns)
        return self._verdict("are there {w} {x} than {y}?", w=word, x=x, y=y)

    @template("logical", "attr", 1.5)
    def every(self) -> Asked:
        thing, _, value, _ = self._valued()
        things = self._countable(noun := self._noun(thing))
        require(len(things) > 1)
        require(
            all(value in t.attributes for t in things) if self.yes else any(self.scene.lacks(t, value) for t in things)
        )
        return self._verdict(
            "[are all the {many}|is every {one}] {v}?", many=self.lexicon.plural(noun), one=noun, v=value
        )

    @template("query", "cat", 0.7)
    def members(self) -> Asked:
        # Each different list is another answer for a model to learn, so only pairs from small categories are asked for.
        category = self.pick(self.pick(self.scene.salient).categories)
        require(category in ("animal", "vehicle", "fruit", "appliance"))
        names = sorted({t.name for t in self._countable(category)})
        require(len(names) == 2 and category not in names)
        text = f"[[which|what] {{n}} are [there|in {PHOTO}]?|[list|name] [|all ]the {{n}}.]"
        return self.say(text, n=self.lexicon.plural(category)), ", ".join(names)

    # Near misses and categories

    @template("verify", "rel", 6)
    def near_miss(self) -> Asked:
        """For "no", everything named is there, and the relation holds of another: the man holds it, not the woman."""
        a, relation, b = self.pick(self.scene.contentful)
        if not self.yes and self.chance(0.15):
            require(relation.split()[-1] in ("on", "in", "under", "behind", "above", "below"))
            a, b = b, a
        elif not self.yes:
            swap_subject = self.chance(0.6)
            like = a if swap_subject else b
            other = self.pick([t for t in self.scene.things if t.categories[-1:] == like.categories[-1:]])
            require(other is not a and other is not b)
            a, b = (other, b) if swap_subject else (a, other)
        targets = [b] if self.chance(0.6) else self.scene.called(b.name)
        if not self.yes:  # any other relation between the two might imply this one
            linked = [t for r, t in a.outgoing if "to the " not in r] + self.scene.linked("next to", a.incoming)
            linked += [t for r, t in a.incoming if r != relation and "to the " not in r]
            require(not set(linked) & set(targets) and relation not in _MUTUAL)
        target = self.refer(b, [a]) if targets == [b] and self.chance(0.7) else self._indefinite(b.name, b.name)
        require(self.yes or isinstance(target, Phrase) or targets == self.scene.called(b.name))
        return self._verdict("{a.be} {a} {r} {b}?", a=self.refer(a, [b]), r=self.scene.word(relation), b=target)

    @template("verify", "cat", 2.5)
    def exists_category(self) -> Asked:
        name = self.pick(self.scene.salient).name if self.yes else self.decoys.name(self.scene)
        category = self.pick([c for c in [self.lexicon.category(name)] if c])
        require(bool(self.scene.called(category)) == self.yes)
        noun = (self.lexicon.categories[category].called or [category])[0]
        if category == "person" and self.chance(0.3):
            return self._verdict(f"[is there|do you see] [anyone|anybody|someone][| in {PHOTO}]?")
        many = self.lexicon.plural(noun) if noun == category else category
        be = "is" if many == category else "are"
        text = f"[is there {{one}}|do you see [{{one}}|any {{many}}]|{be} there any {{many}}]"
        return self._verdict(f"{text}[| in {PHOTO}]?", one=self._indefinite(noun, noun), many=many)

    # Chains

    @template("query", "attr", 2.5)
    def chained_color(self) -> Asked:
        thing = self.pick([a for a, _, b in self.scene.contentful if a.attributes and b.outgoing])
        colors = self.scene.values(thing, "color")
        require(len(colors) == 1)
        return self.say("what color {a.be} {a}?", a=self._chain(thing, self.pick([2, 2, 3]))), colors[0]

    @template("query", "rel", 2.5)
    def chained_subject(self) -> Asked:
        a, relation, b = self.pick(self.scene.contentful)
        inverse = relation if relation in _MUTUAL else self.lexicon.opposite.get(relation, ("",))[0]
        rivals = self.scene.linked(relation, b.incoming) + self.scene.linked(inverse, b.outgoing)
        require(all(t.name == a.name for t in rivals))
        chain = self._chain(b, self.pick([1, 2, 2]))
        require(a.name not in chain.text)
        return self.say(
            "{wh} is {r} {b}?", wh="who" if "person" in a.categories else "what", r=relation, b=chain
        ), a.name

    # Boxes

    @template("choose", "attr", 1.5)
    def larger(self) -> Asked:
        a, b = self.scene.pick_thing(), self.scene.pick_thing()
        scale, *words = self.pick(_SIZES)
        require(a.name != b.name and scale in a.sizes and a.sizes[scale] > _MARGIN * b.sizes.get(scale, float("inf")))
        word, answer = self.pick(list(zip(words, (a, b))))
        options = self._either(self.refer(a, [b], hops=0, noun=a.name), self.refer(b, [a], hops=0, noun=b.name))
        return self.say("which is {w}er, {x} or {y}?", w=word, **options), answer.name

    @template("query", "attr", 2)
    def extreme(self) -> Asked:
        things = self._countable(noun := self._noun(self.scene.pick_thing()))
        require(len(things) > 1 and all(t.sizes for t in things))
        if self.chance(0.5):
            word = self.pick(["leftmost", "rightmost"])
            first, second, *_ = sorted(things, key=lambda t: t.centre or 0, reverse=word == "rightmost")
            require(abs((first.centre or 0) - (second.centre or 0)) > 0.05)
        else:
            word = self.pick(["largest", "biggest", "smallest"])
            first, second, *_ = sorted(things, key=lambda t: t.sizes["area"], reverse=word != "smallest")
            less, more = sorted(t.sizes["area"] for t in (first, second))
            require(more > _MARGIN * less)
        if len({t.name for t in things}) > 1 and first.name != noun:
            return self.say("[what|which] is the {w} {n}?", w=word, n=noun), first.name
        colors = self.scene.values(first, "color")
        require(len(colors) == 1)
        return self.say("what color is the {w} {n}?", w=word, n=noun), colors[0]
