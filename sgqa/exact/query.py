"""What a question asks, in its own words: things picked out by conditions, and one operation on them."""

from collections.abc import Iterator
from dataclasses import dataclass, field, is_dataclass
from typing import Literal, get_args

from sgqa.exact.words import Words

type Operation = Literal["verify", "choose", "name", "list", "count", "attribute", "where", "relation", "common"]
OPERATIONS: tuple[Operation, ...] = get_args(Operation.__value__)


@dataclass(frozen=True)
class Quantity:
    """How many must fit: `number` of them, that `share` of them all, or that many times as many as `than`."""

    test: Literal["=", ">", ">=", "<", "<=", "only", "most", "fewest"]
    number: float = 1
    share: bool = False
    than: Things | None = None


EACH_OTHER = ("each", "other")
SOME, NONE, ALL = Quantity(">="), Quantity("=", 0), Quantity(">=", share=True)


@dataclass(frozen=True)
class Things:
    """A noun phrase. Where its attributes end and its name begins is left to each object's labels."""

    words: Words = ()
    definite: bool = False  # the question assumes that there is one
    conditions: tuple[Condition, ...] = ()
    quantity: Quantity | None = None
    bare: bool = field(default=False, compare=False)  # it was said with no determiner


@dataclass(frozen=True)
class Attribute:
    """Also a side of the image, or a superlative."""

    words: Words


@dataclass(frozen=True)
class Relation:
    """Also a comparison. `other` is the relation's object or, if it is `inward`, its subject."""

    words: Words
    other: Things
    inward: bool = False


@dataclass(frozen=True)
class Alike:
    """The same in a kind of attribute, or different: as `other`, or with none, as each other."""

    kind: Words
    same: bool
    other: Things | None = None


@dataclass(frozen=True)
class Among:
    """Being one of these. In a `choice`, the question asks which."""

    options: tuple[Things, ...]
    choice: bool = False


@dataclass(frozen=True)
class Not:
    condition: Condition


@dataclass(frozen=True)
class Join:
    """`every` one of the conditions, or else any. In a `choice`, the question asks which."""

    conditions: tuple[Condition, ...]
    every: bool
    choice: bool = False


type Condition = Attribute | Relation | Alike | Among | Not | Join


@dataclass(frozen=True)
class Query:
    operation: Operation
    subjects: tuple[Things, ...]
    claims: tuple[Condition, ...] = ()  # what is asked of the subjects, where their conditions are assumed
    every: bool = True  # the subjects are joined by "and"
    kind: Words = ()  # of attribute; for "where", the verb
    frequency: Literal["most", "least"] | None = None  # of the kind's values, only the most or least common
    options: tuple[Things | Condition, ...] = ()  # of the choice


def walk_query(node: object) -> Iterator[object]:
    """Yield `node` and every noun phrase, condition and quantity below it."""
    if is_dataclass(node):
        yield node
        node = tuple(vars(node).values())
    for child in node if isinstance(node, tuple) else ():
        yield from walk_query(child)


def get_content_words(query: Query) -> list[str]:
    """Return the distinct words that are matched against labels."""
    nodes = (node for node in walk_query(query) if isinstance(node, Things | Attribute | Relation))
    return list(dict.fromkeys(word for node in nodes for word in node.words))


def is_monotonic(query: Query) -> bool:
    """Whether `query` is a yes/no question whose "yes" stays true when more labels match."""
    return query.operation == "verify" and not any(isinstance(node, Not | Quantity) for node in walk_query(query))
