"""A query in plain words. Brackets show what belongs together where English would not."""

import re

from sgqa.exact.grounding.meanings import Meanings
from sgqa.exact.grounding.scales import sides
from sgqa.exact.query import (
    ALL,
    EACH_OTHER,
    NONE,
    SOME,
    Alike,
    Among,
    Attribute,
    Condition,
    Join,
    Not,
    Quantity,
    Query,
    Relation,
    Things,
)
from sgqa.exact.words import ENGLISH, Words
from sgqa.questions.lexicon import with_s

_TESTS = {"=": "exactly", ">": "more than", ">=": "at least", "<": "fewer than", "<=": "at most"}
_COMPARED = {"=": "as many", ">": "more", ">=": "at least as many", "<": "fewer", "<=": "at most as many"}
_QUANTIFIERS = {ALL: "all", NONE: "no", SOME: "any", Quantity("only"): "only"}
_QUANTIFIERS |= {Quantity("most"): "the most", Quantity("fewest"): "the fewest"}
_ASKING = dict.fromkeys(["", "what", "which", "which one", "whatever", "many", "all"], "thing")
_ASKING |= dict.fromkeys(["who", "whom", "whose", "whoever"], "person")
_POSSESSIVES = ("his", "her", "its", "their")
_NOUNS = {"thing", "item", "object", "one", "content", "entity", "element", "stuff", "node"}


class Describer:
    def __init__(self, meanings: Meanings) -> None:
        self.lexicon, self.nouns, self.senses = meanings.lexicon, meanings.nouns, meanings.senses

    def query(self, query: Query) -> str:
        """A phrase for what is asked: "the color of the cup that is on the table"."""
        first, kind = query.subjects[0], " ".join(query.kind)
        plural = (
            self._is_plural(first) or (len(query.subjects) > 1 and query.every) or first.quantity == Quantity("most")
        )
        if query.operation in ("verify", "choose"):
            subjects = (" and " if query.every else " or ").join(map(self.things, query.subjects))
            if first == Things() and query.claims:
                subjects = "it"
            elif not query.claims and len(query.subjects) == 1 and not (first.conditions or first.quantity):
                subjects = self.things(Things(first.words, bare=first.bare and not first.definite))
            claims = " and ".join(self.predicate(claim, plural) for claim in query.claims)
            return f"whether {subjects} {claims}" if claims else f"whether there {_be(plural)} {subjects}"
        conditions = first.conditions + query.claims
        if query.operation == "name" and " ".join(first.words) in _ASKING and len(conditions) == 1:
            wh = "what" if _ASKING[" ".join(first.words)] == "thing" else "who"
            clause = self._restriction(conditions[0], False)
            return f"{wh} {clause.removeprefix('that ') if clause.startswith('that ') else f'is {clause}'}"
        several = query.operation in ("list", "count")
        parts = [self._sought(things, query.claims, several, query.operation != "count") for things in query.subjects]
        subjects = " and ".join(parts)
        if query.operation == "attribute" and not first.words and not conditions:
            subjects = "everything" if query.frequency else "the scene"
        match query.operation:
            case "name" if not conditions:
                return f"what {subjects} {_be(plural)}"
            case "count" if kind:
                sorts = "sorts" if kind in ("different", "distinct", "unique") else kind
                return f"the number of different {sorts} of {subjects}"
            case "count":
                return f"the number of {subjects}"
            case "attribute":
                kind = self.nouns.kind_named.get(self.nouns.key(query.kind), kind)
                if kind == "activity" and not query.frequency:
                    return f"what {subjects} {_be(plural)} doing"
                kind = {"describe": "look", "like": "look", "how": "state"}.get(kind, kind)
                subjects = {"he": "him", "she": "her", "they": "them"}.get(subjects, subjects)
                return f"the {f'{query.frequency} common ' * bool(query.frequency)}{kind} of {subjects}"
            case "where" if kind and self.senses.is_participle(query.kind[0]):
                return f"where {subjects} {_be(plural)} {kind}"
            case "where":
                return f"where {subjects} {self._verb(query.kind, plural) if kind else _be(plural)}"
            case "relation":
                return f"the {kind or 'relation'} of {parts[0]} relative to {parts[1]}"
            case "common":
                return f"what {subjects} have in common"
        return subjects

    def _sought(self, things: Things, claims: tuple[Condition, ...], several: bool, definite: bool) -> str:
        noun = _ASKING.get(" ".join(things.words))
        words = ((self.lexicon.plural(noun) if several else noun),) if noun else things.words
        if not definite and words and not things.quantity and words[-1] not in ("fruit", *ENGLISH["uncountable"]):
            at = self.nouns.head_at(words)  # "How many zebra?" counts zebras
            if not self.nouns.is_plural(words) and self.nouns.key(words[at : at + 1]) in self.nouns.broader:
                words = (*words[:at], self.lexicon.plural(words[at]), *words[at + 1 :])
        bare = things.bare if things.definite else not definite
        return self.things(Things(words, definite, things.conditions + claims, things.quantity, bare))

    def _is_plural(self, things: Things) -> bool:
        last = "".join(things.words[-1:])
        if last in self.lexicon.plural_only or (things.bare and last.endswith(("sheep", "fish", "deer"))):
            return True
        return self.nouns.is_plural(things.words) or bool(things.quantity and things.quantity.number > 1)

    def things(self, things: Things, nested: bool = False) -> str:
        words, conditions, quantity = things.words, things.conditions, things.quantity
        if not words and conditions and isinstance(conditions[0], Among):
            options = " or ".join(self.things(option, True) for option in conditions[0].options)
            more = {Quantity("most"): "more ", Quantity("fewest"): "fewer "}.get(quantity or SOME, "")
            return more + options.replace(" or ", f" or {more}")
        text = self._noun(things)
        match conditions:
            case (Relation(("of",), Things((owner,)), False), *others) if owner in _POSSESSIVES:
                text, conditions = f"{owner} {' '.join(words)}", tuple(others)
        for i, condition in enumerate(conditions):
            clause = self._restriction(condition, self._is_plural(things))
            follows_clause = i and not (isinstance(c := conditions[i - 1], Not) and isinstance(c.condition, Among))
            text += f" and {clause}" if follows_clause else f" {clause}"
        if quantity and quantity.than:
            text += f" {'than' if quantity.test in '<>' else 'as'} {self.things(quantity.than, True)}"
        return f"({text})" if nested and conditions else text

    def _noun(self, things: Things) -> str:
        """With its determiner."""
        words, key, quantity = things.words, self.nouns.key(things.words), things.quantity
        text = " ".join(words).replace(" ,", ",")
        if text in _ASKING:
            text = _ASKING[text]
        elif words == EACH_OTHER or key in self.nouns.anyone or key in self.nouns.anything - _NOUNS:
            return text
        if quantity and quantity.than:
            return f"{'twice ' * (quantity.number == 2)}{_COMPARED[quantity.test]} {text}"
        if quantity:
            many = (
                _QUANTIFIERS.get(quantity) or f"{_TESTS[quantity.test]} {'half' if quantity.share else quantity.number}"
            )
            of_the = things.definite and self.nouns.is_plural(words) and many != "only"
            return (
                f"{many.replace('no', 'none')} of the {text}"
                if of_the
                else f"{many if self.lexicon.is_plural(text) else many.replace('all', 'every')} {text}"
            )
        numbered = self.nouns.head_at(words) < len(words) - 1 and "of" not in words
        if words and words[0] in self.nouns.given_names and (things.bare or not self.nouns.knows(key)):
            return text.title()
        is_known = self.nouns.knows(self.nouns.key(words[-1:]))
        if numbered or (things.bare and not (things.definite and is_known) and text not in _ASKING.values()):
            return text
        if things.definite or self.nouns.is_plural(words) or text.split()[-1] in ENGLISH["uncountable"]:
            return "the " * things.definite + text
        return f"{'an' if re.match('[aeio]|u(?!ni|ri|s[ebu]|ten|k)', text) else 'a'} {text}"

    def _restriction(self, condition: Condition, plural: bool) -> str:
        match condition:
            case Relation(("of",) | ("with",) as words, other, False):
                return f"{words[0]} {self.things(other, True)}"
            case Relation(words, other, True) if words != ("of",):
                return f"that {self.things(other, True)} {self._verb(words, self._is_plural(other))}"
            case Not(Relation(words, other, True)) if words != ("of",):
                return f"that {self.things(other, True)} {self._verb(words, self._is_plural(other), negated=True)}"
            case Not(Among(options)):
                return "other than " + " or ".join(self.things(option, True) for option in options)
        return f"that {self.predicate(condition, plural)}"

    def predicate(self, condition: Condition, plural: bool, negated: bool = False) -> str:
        be = _be(plural) + " not" * negated
        match condition:
            case Attribute(words):
                return f"{be} {_at(words)}{' '.join(words)}"
            case Relation(("with",), other, False) if negated:
                return f"{_be(plural)} without {self.things(other, True)}"
            case Relation(words, Things(noun, _, (Relation(_, Things(("each", "other"))),)), False):
                return f"{self._verb(words, plural, negated)} the same {' '.join(noun) or 'place'}"
            case Join((Relation(("between",), one), Relation(("between",), another)), True):
                return f"{be} between {self.things(one, True)} and {self.things(another, True)}"
            case Relation((verb,), other, False) if verb.endswith("ed") and not negated:
                return f"{verb} {self.things(other, True)}"
            case Relation(("of",), other, True):
                return f"{self._verb(('has',), plural, negated)} {self.things(other, True)}"
            case Relation(words, other, True):
                return f"{be} what {self.things(other, True)} {self._verb(words, self._is_plural(other))}"
            case Relation(words, other):
                words = (*words, "of") if words[-2:] in (("the", "left"), ("the", "right")) else words
                return f"{self._verb(words, plural, negated)} {self.things(other, True)}"
            case Alike(kind, same, other):
                against = f" {'as' if same else 'from'} {self.things(other, True)}" if other else ""
                return f"{be} {'the same' if same else 'different'} in {' '.join(kind)}{against}"
            case Among(options):
                return f"{be} " + " or ".join(self.things(option, True) for option in options)
            case Not(inner):
                return self.predicate(inner, plural, not negated)
            case Join(conditions, every):  # "not this or that" is "not this and not that"
                first, *others = (self.predicate(part, plural, negated) for part in conditions)
                shared = f"{_be(plural)} " if first.startswith(f"{_be(plural)} ") and not negated else ""
                return (" and " if every != negated else " or ").join(
                    [first, *(o.removeprefix(shared) for o in others)]
                )
        raise AssertionError(condition)

    def _verb(self, words: Words, plural: bool, negated: bool = False) -> str:
        """A relation as it follows its subject: "is on", "is holding" or "holds"."""
        if not (verb := self.senses.infinitive(words)):
            return " ".join([_be(plural) + " not" * negated, *words])
        third = "has" if verb == "have" else with_s(verb)
        form = f"{'do' if plural else 'does'} not {verb}" if negated else verb if plural else third
        return " ".join([form, *words[1:]])

    def option(self, option: Things | Condition, options: tuple[Things | Condition, ...]) -> str:
        """The answer that picks this option: as few words as tell it from the others."""
        match option:
            case Things(words):
                rivals = [other.words for other in options if isinstance(other, Things) and other is not option]
                if words in rivals:
                    return self.things(option).removeprefix("the ")
                return " ".join(words[:-1] if self.nouns.key(words[-1:]) in _NOUNS and words[:-1] else words)
            case Relation(words, other):
                objects = tuple(relation.other for relation in options if isinstance(relation, Relation))
                if len(set(objects)) == len(objects) > 1:
                    return self.option(other, objects)
                short = [answer for _, answer in self.lexicon.opposite.values() if answer in words]
                return short[0] if short else " ".join(words).removesuffix(" than")
            case Attribute(words):
                return " ".join(words)
        return self.predicate(option, False).removeprefix("is ")


def _at(side: Words) -> str:
    """What goes before an attribute that is a place."""
    return (
        "in the "
        if side[0] in ENGLISH["regions"]
        else "on the " * bool(sides(side[side[0] == "far" :]) or side == ("side",))
    )


def _be(plural: bool) -> str:
    return "are" if plural else "is"
