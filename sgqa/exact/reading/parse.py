"""From a tree of spans to a query."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Literal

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
    Operation,
    Quantity,
    Query,
    Relation,
    Things,
)
from sgqa.exact.reading.spans import CONDITIONS, FILLER, NOUNS, InvalidError, Span, Tag, require, tree
from sgqa.exact.words import ENGLISH, Words
from sgqa.questions.lexicon import Lexicon

NUMBERS: list[str] = ENGLISH["numbers"]
_QUANTIFIERS = {
    **dict.fromkeys(["all", "every", "each", "both", "every single", "each and every", "each one", "every one"], ALL),
    **dict.fromkeys(["no", "none", "neither", "not any", "not one"], NONE),
    **dict.fromkeys(["any", "some", "either", "any one"], SOME),
    **dict.fromkeys(["only", "just", "nothing but"], Quantity("only")),
    **dict.fromkeys(["several", "multiple", "a couple of", "a pair of"], Quantity(">=", 2)),
    **dict.fromkeys(["more", "most", "largest number of"], Quantity("most")),
    **dict.fromkeys(["fewer", "fewest", "less", "least"], Quantity("fewest")),
}
_TESTS: dict[str, Any] = {words: test for test, wordings in ENGLISH["tests"].items() for words in wordings}
_SCENE = {"it", "photo", "photograph", "picture", "image"}
_PRONOUNS = {
    **dict.fromkeys(["everything", "everyone", "everybody"], ALL),
    **dict.fromkeys(["nothing", "nobody", "no one", "noone"], NONE),
}


def parse(operation: Operation, words: Words, tags: Sequence[Tag], heads: Sequence[int], lexicon: Lexicon) -> Query:
    """Raises `InvalidError` unless every span has a part in the query."""
    spans = tree(words, tags, heads, lexicon)
    if operation == "choose" and spans[0].words[-1] in ("anyone", "anybody", "anything"):
        operation = "verify"  # "Is anyone eating soup or pasta?"
    query = _Builder(operation, lexicon).query(spans[0])
    require(not any(span.children for span in spans))
    ignored = {word for word, (role, _) in zip(words, tags) if role == FILLER}
    if operation in ("name", "list") and words[0] == "what" and words[1:2] in (("is",), ("are",), ("'s",)):
        query = _with_its_object(query, words, lexicon)
    if operation == "verify" and not query.subjects[0].words and not ignored.isdisjoint(_SCENE):
        require(all(_is_circumstance(c, lexicon) for c in query.subjects[0].conditions + query.claims))
    if "taken" in ignored and operation in ("verify", "name") and not query.claims:  # a photo is taken in a place
        noun = "".join(query.subjects[0].words[-1:])
        require(not {"", "place", "room", "building", "location"}.isdisjoint([noun, *lexicon.above(noun)]))
    require(operation != "relation" or "doing" not in ignored)
    subject = query.subjects[0]
    if operation == "count":  # the number of "the man" is one that he wears
        is_one = words[2:6] == ("the", "number", "of", "the") and not any(map(lexicon.is_plural, subject.words))
        require(subject.words != ("number",) and not is_one)
        if query.kind in (("different",), ("distinct",), ("unique",)) and subject.words == ("people",):
            return replace(query, kind=())  # two men are different people
    if words[:3] == ("where", "did", "the") or (operation == "attribute" and words[:3:2] == ("how", "did")):
        # With no verb left over, it was taken for part of a name.
        require(operation == "where" and (query.kind or words[-1] in ignored))
    if operation == "attribute" and words[:3] == ("what", "else", "is"):  # "What else is the color of the coat?"
        return Query("list", (Things(("what",)),), (Alike(query.kind, True, subject),))
    if query.kind == ("how",):  # "How is the car carrying the bike?" asks for a manner
        require(not any(isinstance(c, Relation) and c.words[0].endswith("ing") for c in subject.conditions))
    if operation == "verify" and not query.claims:
        things = query.subjects[0]
        require(things.words not in ((), ("one",), ("it",)))
        counts = things.quantity and (things.quantity != ALL or things.conditions or query.subjects[1:])
        require(not things.definite or counts or not set(words).isdisjoint(ENGLISH["presence"]))
        if words[:2] == ("is", "this") and words[2:3] not in (("a",), ("an",)):  # "Is this seat up?" asks more
            require(words[-1] not in ignored & {"up", "down", "on", "off", "out"})
            require(not (things.words[1:] and things.words[0] in _SCENE))
    if operation == "verify" and subject.definite:  # "the man wearing anything" describes no one
        require(not any(isinstance(c, Relation) and c.other.words == ("anything",) for c in subject.conditions))
    require(query.kind != ("part",) or not query.subjects[1:])
    if operation == "count" and words[:2] == ("is", "there"):  # "Is there a number on the train?"
        require("how" in words or "for" in words)
    if operation == "name" and query.subjects == (Things(("what",)),):
        require(query.claims)
    return query


def _is_circumstance(condition: Condition, lexicon: Lexicon) -> bool:
    """Whether this can be asked of the scene. "Is it cold?" is not about a cold drink."""
    if not isinstance(condition, Attribute):
        return True
    word = condition.words[-1]
    return word in ENGLISH["circumstances"] or any(kind == "weather" for kind, _ in lexicon.kinds.get(word, ()))


def _with_its_object(query: Query, words: Words, lexicon: Lexicon) -> Query:
    """ "What is the man holding by the water?" asks for what he holds, and not for the man."""
    subject, *others = query.subjects
    conditions = subject.conditions + query.claims
    action = conditions[-1] if conditions and subject.words and not others else None
    if not isinstance(action, Attribute | Relation) or not (verb := action.words[0]).endswith("ing"):
        return query
    if verb not in words or words[words.index(verb) - 1] in ("is", "are", "'s") or words[2] in ("it", "there"):
        return query
    if isinstance(action, Relation) and action.inward:
        return query
    require(not (isinstance(action, Relation) and words[-1] in ("with", "for", "to", "into")))  # "cutting it with"
    is_person = "person" in lexicon.above(subject.words[-1])
    doer = Relation((verb,), replace(subject, definite=True, conditions=conditions[:-1]), inward=True)
    if isinstance(action, Attribute) and is_person and not action.words[1:]:
        return Query("name", (Things(("what",)),), (doer,))
    if isinstance(action, Relation) and verb in ENGLISH["transitive"] and action.words[1:]:
        return Query("name", (Things(("what",)),), (doer, replace(action, words=action.words[1:])))
    return query


class _Builder:
    def __init__(self, operation: Operation, lexicon: Lexicon) -> None:
        self.operation, self.lexicon = operation, lexicon
        self.mutual = False  # whether the subjects could be related to each other
        self.options: tuple[Things | Condition, ...] = ()

    def query(self, root: Span) -> Query:
        operation = self.operation
        if root.role not in NOUNS:  # "the most common color" is that of anything
            root = Span("a", "plain", (), [root])
        kind = root.take_one(["kind"])
        frequency: Literal["most", "least"] | None = None
        if kind and (how_often := kind.take_one(["is"])):
            frequency = "least" if how_often.words[0] == "least" else "most"
            require(operation == "attribute" and not set(how_often.words).isdisjoint(ENGLISH["frequent"]))
            require({*how_often.words} <= {*ENGLISH["frequent"], *ENGLISH["often"]})  # not the "most vibrant"
        require(operation in ("attribute", "count", "where", "relation") if kind else operation != "attribute")
        if root.words in (("who",), ("what",)):  # "Who is Bob's manager?" asks for no owner
            for child in root.children:
                child.link = "claim" if child.role in NOUNS and child.link == "plain" else child.link
        is_pair = any(child.link == "and" for child in root.children)
        self.mutual = operation == "verify" and (is_pair or "".join(root.words).endswith("s"))
        claims = tuple(map(self.condition, root.take(NOUNS + CONDITIONS, ["claim"])))
        subjects, every = self.several(root)
        if operation == "name" and claims and subjects[0].words in (("place",), ("location",), ("spot",)):
            subjects = (replace(subjects[0], words=()), *subjects[1:])
        if self.is_choice(every, subjects):
            options = tuple(replace(things, quantity=None) for things in subjects)
            subjects = (Things(conditions=(Among(options, choice=True),), quantity=subjects[0].quantity),)
            self.options = options
        if (quantity := subjects[0].quantity) and (than := quantity.than):
            subjects, claims = (_compared(subjects[0], than, claims), *subjects[1:]), ()
        if operation == "attribute" and subjects[0].quantity == Quantity(">", 0.5, share=True):
            subjects, frequency = (replace(subjects[0], quantity=None), *subjects[1:]), "most"
        if operation not in ("verify", "choose") and (quantity := subjects[0].quantity):
            require(quantity in (ALL, SOME) or (quantity.than if operation == "count" else quantity.test == "="))
            require(quantity != NONE)
        require(bool(self.options) == (operation == "choose"))
        require(operation != "relation" or len(subjects) == 2)
        return Query(operation, subjects, claims, every, kind.words if kind else (), frequency, self.options)

    def is_choice(self, every: bool, options: Sequence[Things | Condition]) -> bool:
        if every or self.operation != "choose":
            return False
        require(not self.options)
        self.options = tuple(options)
        return True

    def several(self, span: Span) -> tuple[tuple[Things, ...], bool]:
        spans, every = span.conjuncts()
        found = tuple(map(self.things, spans))
        if not any(things.quantity for things in found[1:]) and found[1:]:
            if found[0].quantity == NONE and (found[0].definite or not every):  # neither one nor the other
                return tuple(replace(things, quantity=NONE) for things in found), True
            every = every and not (found[0].quantity == SOME and found[0].definite)  # at least one of the two
        return found, every

    def things(self, span: Span) -> Things:
        conditions = tuple(map(self.condition, span.take(NOUNS + CONDITIONS, ["plain", "except", "owned"])))
        words = {("one", "another"): EACH_OTHER, ("headcount",): ("people",)}.get(span.words, span.words)
        words = words[:-1] if words[1:] == ("else",) else words
        require(words[:1] != ("same",))
        require(words != ("all",) or not any(isinstance(c, Relation) and c.words == ("of",) for c in conditions))
        things = Things(words, span.role == "the", conditions, bare=span.bare)
        if amount := span.take_one(["quantity"]):
            return replace(things, quantity=self.quantity(amount, things))
        return replace(things, quantity=_PRONOUNS.get(" ".join(span.words))) if self.operation == "verify" else things

    def quantity(self, span: Span, of: Things) -> Quantity:
        text, than = " ".join(span.words), None
        if other := span.take_one(NOUNS):
            than = self.things(other)
        elif other := span.take_one(CONDITIONS):  # "than on the shelf"
            than = Things(of.words, conditions=(self.condition(other),))
        if than:
            times = 2 if text.startswith("twice") else 1
            test = _TESTS.get(text.removeprefix("twice").removesuffix("as many").strip())
            if not test or (than.quantity and than.quantity.test == "="):  # "under five years" counts nothing
                raise InvalidError
            return Quantity(test, times, than=than)
        if text in ("most", "the majority") and of.definite:
            return Quantity(">", 0.5, share=True)
        if text == "one" and of.definite:  # "Is one of the men bald?" allows two
            return SOME
        if text in _QUANTIFIERS:
            return _QUANTIFIERS[text]
        numbers = [word for word in span.words if word.isdecimal() or word in NUMBERS or word == "half"]
        test = _TESTS.get(" ".join(word for word in span.words if word not in numbers))
        if not test or len(numbers) != 1:
            raise InvalidError
        if numbers == ["half"]:
            return Quantity(test, 0.5, share=True)
        return Quantity(test, int(numbers[0]) if numbers[0].isdecimal() else NUMBERS.index(numbers[0]))

    def condition(self, span: Span) -> Condition:
        if span.role in NOUNS:
            return self.noun_condition(span)
        spans, every = span.conjuncts()
        negated = [bool(part.take_one(["not"])) for part in spans]
        parts: list[Condition] = []
        for part in reversed(spans):  # "left or right of the cup" names its object last
            parts.insert(0, self.simple_condition(part, parts[0] if parts else None))
        if len(parts) > 1 and negated[0] and not every:  # "not red or blue" is neither
            return Not(Join(tuple(parts), every))
        parts = [Not(part) if no else part for part, no in zip(parts, negated)]
        return Join(tuple(parts), every, self.is_choice(every, parts)) if len(parts) > 1 else parts[0]

    def noun_condition(self, span: Span) -> Condition:
        link, negated = span.link, span.link == "claim" and span.take_one(["not"])
        options, every = self.several(span)
        if link == "except":
            return Not(Among(tuple(replace(things, definite=False) for things in options)))
        if link == "claim":
            require(len(options) == 1 or not every)
            among = Among(options, self.is_choice(every, options))
            return Not(among) if negated else among
        require(len(options) == 1)
        return Relation(("of",), options[0], inward=link == "owned")

    def simple_condition(self, span: Span, following: Condition | None) -> Condition:
        if span.role == "is":
            return Attribute(span.words)
        other = span.take_one(NOUNS, ["plain"])
        if span.role in ("same", "different"):
            return Alike(span.words, span.role == "same", self.things(other) if other else None)
        negated = span.words in (("without",), ("lack",), ("lacks",), ("lacking",))
        words, inward = ("with",) if negated else span.words, span.role == "inward"
        if not other:
            if isinstance(following, Relation):
                return Relation(words, following.other, inward)
            require(
                self.mutual and span.link == "claim" and not inward and words[-1] not in ("outside", "inside")
            )  # "Are they connected?"
            require(not words[1:] or not self.lexicon.is_plural(words[-1]) or words[-1] == "hands")  # "taking naps"
            require(words[-1] not in ("away", "out", "off", "down", "in"))
            return Relation(words, Things(EACH_OTHER))
        if other.words[0] == "same" and other.words[1:]:
            return self.shared(words, inward, other)
        others, every = self.several(other)
        parts = tuple(Relation(words, things, inward) for things in others)
        condition = Join(parts, every, self.is_choice(every, others)) if len(parts) > 1 else parts[0]
        return Not(condition) if negated else condition

    def shared(self, words: Words, inward: bool, span: Span) -> Condition:
        """To be "on the same shelf" as something, or as each other, is to be on a shelf that that is on."""
        noun = () if span.words[1:] == ("place",) else span.words[1:]
        peer = span.take_one(NOUNS, ["plain"])
        if " ".join(noun) in (*self.lexicon.attributes, "colour", "fabric", "gender", "sex", "species", "type", "kind"):
            return Alike(noun, True, self.things(peer) if peer else None)  # "cut from the same material"
        peers = self.things(peer) if peer else Things(EACH_OTHER, quantity=ALL)
        require(peer or self.operation == "verify")
        relation = Relation(words, Things(noun, conditions=(Relation(words, peers, not inward),)), inward)
        return Join((relation, Not(Among((peers,)))), every=True) if peer else relation


def _compared(things: Things, than: Things, claims: tuple[Condition, ...]) -> Things:
    """In "more cups than plates on the table", both are on the table. Not so in "than on the shelf"."""
    assert things.quantity
    if things.words != than.words:
        things = replace(things, conditions=things.conditions or than.conditions)
        than = replace(than, conditions=than.conditions + claims)
    assert things.quantity
    return replace(things, conditions=things.conditions + claims, quantity=replace(things.quantity, than=than))
