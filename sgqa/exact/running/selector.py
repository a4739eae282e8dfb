"""Runs a query's noun phrases and conditions on every graph of a collection at once."""

import operator
from dataclasses import replace
from functools import reduce

import numpy as np

from sgqa.exact.grounding import relating, scales
from sgqa.exact.grounding.collection import greatest
from sgqa.exact.grounding.selection import Link, Selection
from sgqa.exact.query import EACH_OTHER, SOME, Alike, Among, Attribute, Condition, Join, Not, Quantity, Relation, Things
from sgqa.exact.running import comparing
from sgqa.exact.running.inquiry import PLAIN, Inquiry, Mode
from sgqa.exact.words import Words

TESTS = {"=": operator.eq, ">": operator.gt, ">=": operator.ge, "<": operator.lt, "<=": operator.le}


class Selector(Inquiry):
    option = 0  # of a choice, the one being tried

    def things(self, things: Things, few: bool = False) -> Selection:
        if things.words == EACH_OTHER:
            return self.group
        match things.conditions:
            case (Relation(words, other, False), *others) if not other.conditions:  # "the head of sales"
                if self.grounding.is_label("name", whole := (*things.words, *words, *other.words)):
                    things = replace(things, words=whole, conditions=tuple(others))
        grounding, collection, anything = self.grounding, self.collection, self.grounding.is_anything(things.words)
        single = things.definite and not things.quantity and not grounding.nouns.is_plural(things.words)
        mode = Mode(few or single or anything, single)
        named = self.everything if anything else Selection(grounding.phrase(things.words))
        found = self.narrow(named, things.conditions, mode)
        plain, extreme = scales.split(things.words)
        if extreme:  # "the left lung" may be a name; if not, it is the lung on the left
            placed = Selection(grounding.phrase(plain) * collection.bare(named.weight))
            found |= self.narrow(placed, (*things.conditions, Attribute(extreme)), mode)
        elif things.definite and not anything and (unnamed := collection.bare(named.weight)).any():
            found |= self._loosely(things, unnamed)
        for conditions in self._as_role(things):
            found |= self.narrow(self.everything, conditions)
        self.ungrounded |= ~collection.any(named.weight + found.weight)
        if single and not anything:  # "the table" is not the coffee table if there is a plain one
            found = found.keep(grounding.preferring(found.weight * grounding.called_exactly(plain), found.weight))
        if single and things.conditions:
            self.vague |= collection.count(found.weight) > 1
        if things.definite and (missing := ~collection.any(found.weight)).any():
            self.doubt(missing, "absent", f"The question assumes {self.say.things(things)}, which is not in the graph.")
        return found

    def _loosely(self, things: Things, unnamed: np.ndarray) -> Selection:
        """What a definite phrase means in the graphs, `unnamed` [N], where no label fits it."""
        grounding, words = self.grounding, things.words
        found = self.narrow(Selection(grounding.called_loosely(words) * unnamed), things.conditions)
        if words[1:] and (scale := scales.superlative(("most", words[0]))) and scale.name in ("area", "height"):
            # "The big cup" is the biggest of several.
            cups = self.narrow(Selection(grounding.phrase(words[1:]) * unnamed), things.conditions)
            cups = cups.keep(self.collection.spread(self.collection.count(cups.weight) > 1))
            found |= cups.keep(scales.foremost(grounding, scales.measure(grounding, scale, cups.weight), cups.weight))
        elif "of" in words[1:-1]:  # no name, after all, but "the head" of "sales"
            at = words.index("of", 1)
            owned = Things(words[:at], conditions=(Relation(("of",), Things(words[at + 1 :])), *things.conditions))
            found |= self.things(owned).keep(unnamed)
        elif words[1:] and grounding.called(words[:-1]).any():
            # "The car door" is the door of the car, and "the kitchen table" the table in the kitchen.
            ways = Join(tuple(Relation((word,), Things(words[:-1])) for word in ("of", "in", "containing")), False)
            found |= self.narrow(Selection(grounding.called(words[-1:]) * unnamed), (ways, *things.conditions))
        return found

    def _as_role(self, things: Things) -> list[tuple[Condition, ...]]:
        """Other conditions for "the driver of the bus", who drives it, or "Bob's manager", who is manager of Bob."""
        senses, relations = self.grounding.senses, [c for c in things.conditions if isinstance(c, Relation)]
        owner = next((r for r in relations if r.words in ((("has",), ("have",)) if r.inward else (("of",),))), None)
        if not owner or not things.words:
            return []
        return [
            tuple(Relation(words, owner.other) if c is owner else c for c in things.conditions)
            for words in self.grounding.meanings.as_relation(things.words)
            if self.collection.having("relation", senses.stated, [senses.asked(words), ~senses.asked(words)])
        ]

    def narrow(self, found: Selection, conditions: tuple[Condition, ...], mode: Mode = PLAIN) -> Selection:
        for condition in sorted(conditions, key=ranks):  # "the largest cup on the table" is the largest of those
            found = self.meeting(found, condition, mode)
        return found

    def meeting(self, found: Selection, condition: Condition, mode: Mode = PLAIN) -> Selection:
        """Those of `found` that meet the condition."""
        match condition:
            case Attribute(words):
                return self._having(found, words, mode)
            case Relation():
                return self._related(found, condition, mode)
            case Alike(kind, same, other):
                others = self.things(other) if other else None
                return comparing.alike(self, found, self.grounding.kind(kind), same, others, mode)
            case Not(inner):
                rest = found.keep(self.meeting(found, inner, mode._replace(few=False)).weight == 0)
                if mode.single and isinstance(inner, Attribute):  # "the one that is not red" has a color, if any has
                    sure = self.meeting(found, inner, mode._replace(hopeful=True)).weight == 0
                    return rest.keep(self.grounding.preferring(rest.weight * sure, rest.weight))
                return rest
            case Among(options, choice):
                options = tuple(replace(option, definite=False) if choice else option for option in options)
                chosen = reduce(operator.or_, map(self.things, options))
                if options[0].quantity == Quantity("only"):
                    chosen = chosen.keep(self.collection.bare(chosen.weight * (found.weight == 0)))
                return found & chosen
            case Join(conditions, every=True):
                return self.narrow(found, conditions, mode)
            case Join(conditions, choice=choice):
                tried = [conditions[self.option]] if choice else conditions
                return reduce(operator.or_, (self.meeting(found, _unassuming(c), mode) for c in tried))
        raise AssertionError(condition)

    def _having(self, found: Selection, words: Words, mode: Mode) -> Selection:
        grounding, labelled = self.grounding, self.grounding.attribute(words)
        scale, sides = scales.superlative(words), scales.sides(words)
        if scale or sides:  # where no label says it
            rest = found.keep(self.collection.bare(found.weight * labelled))
            if scale:
                return found.keep(labelled + comparing.extreme(self, rest, scale, mode, words).weight)
            return found.keep(labelled + comparing.on_sides(self, rest, sides, mode).weight)
        self.ungrounded |= ~self.collection.any(labelled)
        for kind in grounding.nouns.kinds(" ".join(words)).intersection(grounding.meanings.lexicon.inherent):
            blank = ~grounding.recorded(kind)
            self.blanks |= bool(found.weight[blank].any())
            labelled = np.maximum(labelled, blank) if mode.hopeful else labelled
        return found.keep(labelled)

    def _related(self, found: Selection, relation: Relation, mode: Mode) -> Selection:
        grounding, words, quantity = self.grounding, relation.words, relation.other.quantity or SOME
        match relation:  # what is "in the man's hand" is what he holds, in a graph without hands
            case Relation(("in",), Things(("hand",) | ("hands",), _, (Relation(("of",), owner),)), False):
                if not grounding.called(("hand",)).any():
                    return self._related(found, Relation(("holding",), owner, inward=True), mode)
        if words[0] == "outside" and not grounding.is_label("relation", words):
            elsewhere = Not(replace(relation, words=("in",))), Not(Among((relation.other,)))
            return self.narrow(found, elsewhere)
        whole = (*words, *relation.other.words)
        is_presence = relation.other.bare and grounding.nouns.key(whole) in grounding.nouns.presence  # "on board"
        if not relation.inward and relation.other.words and (is_presence or grounding.is_label("attribute", whole)):
            return found.keep(grounding.attribute(whole))  # "under repair"
        other = self.things(relation.other)
        near = comparing.field(self, found, mode) if ranks(relation) else found.weight
        if quantity.than and quantity.than.definite:
            near = np.maximum(near, self.things(quantity.than).weight)
        pairs = relating.related(grounding, words, relation.inward, near, other.weight, mode.few and quantity == SOME)
        compares = words[-1] in ("than", "as") or scales.superlative(words)
        if compares or words[0] in comparing.DISTANCES:
            unstated = found.keep(self.collection.bare(grounding.marked(pairs.near)))
            if compares:
                pairs = pairs.plus(comparing.exceeding(self, unstated, relation, other))
            else:
                pairs = pairs.plus(comparing.nearest(self, unstated, words, other, mode))
        elif not len(pairs.near) and not grounding.is_relation(words):
            self.ungrounded[:] = True
        if quantity != SOME:
            return self._quantified(found, relation, quantity, Link(pairs, other), mode)
        weight, stated = other.weight[pairs.far], pairs.edge >= 0
        weight[stated] = np.minimum(weight[stated], self.collection.edge_weight[pairs.edge[stated]])
        return found.keep(greatest(pairs.near, weight, grounding.size), Link(pairs, other))

    def _quantified(self, found: Selection, relation: Relation, many: Quantity, link: Link, mode: Mode) -> Selection:
        """Those related to so many: "holding two cups", "on every shelf", "with the most boxes"."""
        grounding, collection, degree = self.grounding, self.collection, relating.degree(self.grounding, link.pairs)

        def degree_to(other: Selection) -> np.ndarray:
            pairs = relating.related(grounding, relation.words, relation.inward, found.weight, other.weight, False)
            return relating.degree(grounding, pairs)

        if many.test == "most":
            return comparing.foremost(self, found, degree, mode, ("most",)).keep(degree > 0, link)
        if many.test == "fewest":  # "what holds the fewest" is not just anything that holds none
            holders = found.keep(degree > 0) if found is self.everything else found
            return comparing.foremost(self, holders, -degree, mode, ("fewest",)).keep(holders.weight, link)
        if many.test == "only":
            return found.keep((degree > 0) & (degree == degree_to(self.everything)), link)
        unit: np.ndarray | int = collection.spread(collection.count(link.other.weight)) if many.share else 1
        if many.than and many.than.definite:  # "more cups than the woman"
            rivals = self.things(many.than)
            unit = collection.spread(collection.best(degree * (rivals.weight > 0)))
            rivalry = Link(relating.all_pairs(grounding, found.weight, rivals.weight), rivals.keep(rivals.weight, link))
            found = found.keep(found.weight, rivalry)
        elif many.than:  # "more cups than plates"
            unit = degree_to(self.things(many.than))
        return found.keep(TESTS[many.test](degree, many.number * unit), link)


def ranks(condition: Condition) -> bool:
    """Whether what meets the condition depends on what else is being considered."""
    if isinstance(condition, Relation):
        by_number = condition.other.quantity in (Quantity("most"), Quantity("fewest"))
        return by_number or (condition.words[0] in comparing.DISTANCES and condition.words[-1] != "than")
    words = condition.words if isinstance(condition, Attribute) else ()
    return bool(scales.superlative(words) or scales.sides(words))


def _unassuming(condition: Condition) -> Condition:
    """To ask "on the table or the shelf?" is not to assume that there are both."""
    if isinstance(condition, Relation) and not condition.other.conditions:
        return replace(condition, other=replace(condition.other, definite=False))
    return condition
