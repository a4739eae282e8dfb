"""A graph as two tables that a person can correct, and the graph that the corrected tables describe."""

from collections import Counter, defaultdict
from collections.abc import Container, Iterator, Mapping, Sequence
from functools import cache
from itertools import count
from typing import Any

from msgspec.structs import replace

from sgqa.errors import InputError
from sgqa.graph import LEFT_OF, RIGHT_OF, Object, Relation, SceneGraph
from sgqa.text import letters

OBJECT_COLUMNS, RELATION_COLUMNS = ["Object", "Name", "Attributes"], ["Subject", "Relation", "Object"]
type Rows = Sequence[Sequence[Any]]


def handles(graph: SceneGraph) -> dict[str, str]:
    """What to call each object: its name, numbered if another has it too. An id such as "cup#2" is kept."""
    names = {key: o.name.strip() for key, o in graph.objects.items()}
    counts, taken = Counter(names.values()), {*names, *names.values()}
    for key, name in names.items():
        if counts[name] > 1:
            names[key] = key if key.startswith(f"{name}#") and key not in counts else make_numbered_id(name, taken)
            taken.add(names[key])
    return names


def make_numbered_id(name: str, taken: Container[str]) -> str:
    return next(f"{name}#{n}" for n in count(1) if f"{name}#{n}" not in taken)


def to_tables(graph: SceneGraph) -> tuple[list[list[str]], list[list[str]]]:
    """Left and right come last, as they can be hundreds."""
    called = handles(graph)
    objects = [[called[key], o.name, ", ".join(o.attributes)] for key, o in graph.objects.items()]
    triples = sorted(graph.triples, key=lambda triple: triple[1] in (LEFT_OF, RIGHT_OF))
    return objects, [[called[a], relation, called[b]] for a, relation, b in triples]


def has_table_edits(graph: SceneGraph, objects: Rows, relations: Rows) -> bool:
    """Whether the rows differ from `to_tables(graph)` in more than order, blank rows and surrounding spaces."""
    table_pairs = zip((objects, relations), to_tables(graph))
    return any(sorted(_clean_rows(new)) != sorted(_clean_rows(old)) for new, old in table_pairs)


def find_object(reference: str, ids_by_handle: Mapping[str, str], objects: Mapping[str, Object]) -> str | None:
    """Return the id in `objects` whose handle is `reference`, or else whose handle or name is a spelling of it."""
    if ids_by_handle.get(reference) in objects:
        return ids_by_handle[reference]
    spelling = normalize_reference(reference)
    references = [*ids_by_handle.items(), *((o.name, key) for key, o in objects.items())]
    matches = {key for text, key in references if key in objects and normalize_reference(text) == spelling}
    if len(matches) > 1:
        raise InputError(f"several objects are called {reference!r:.60}; name one as the table's first column does")
    return next(iter(matches), None)


def parse_tables(graph: SceneGraph, objects: Rows, relations: Rows) -> SceneGraph:
    """Return the graph that the rows describe, with `graph`'s ids and boxes and without scores."""
    ids = {handle: key for key, handle in handles(graph).items()}
    parsed_objects = _parse_objects(graph, objects, ids)

    @cache
    def resolve_reference(reference: str) -> str | None:
        """Return None for an object whose row was removed."""
        key = find_object(reference, ids, parsed_objects)
        if key is None and reference not in ids:
            raise InputError(f"a relation names {reference!r:.60}, which is not among the objects; add it there first")
        return key

    edges = defaultdict(list)
    for subject, name, target in (row for row in _clean_rows(relations) if row[1]):  # clearing its name removes one
        if not (subject and target):
            raise InputError(f"the relation {name!r:.60} needs both a subject and an object")
        if (target_id := resolve_reference(target)) is not None:  # removing an object removes its relations
            edges[resolve_reference(subject)].append(Relation(name, target_id))
    related_objects = {key: replace(o, relations=tuple(edges[key])) for key, o in parsed_objects.items()}
    return SceneGraph.of(replace(graph, objects=related_objects), "the corrected graph")


def normalize_reference(text: str) -> str:
    return letters(text).replace(" ", "")


def _parse_objects(graph: SceneGraph, rows: Rows, ids: dict[str, str]) -> dict[str, Object]:
    parsed_objects, taken = dict[str, Object](), set(graph.objects)
    for handle, name, written in _clean_rows(rows):
        if not (name or handle):
            raise InputError(f"the attributes {written!r:.60} belong to no object; give their row a name")
        if name:
            key = ids[handle] if handle in ids and ids[handle] not in parsed_objects else make_numbered_id(name, taken)
            taken.add(key)
            old = graph.objects.get(key, Object(name))
            is_same = written == ", ".join(old.attributes)  # a label may itself hold a comma
            labels = old.attributes if is_same else tuple(filter(None, map(str.strip, written.split(","))))
            parsed_objects[key] = replace(old, name=name, attributes=labels, score=None, attribute_scores=None)
    return parsed_objects


def _clean_rows(rows: Rows) -> Iterator[list[str]]:
    for row in rows:
        cells = ["" if cell is None else str(cell).strip() for cell in row]
        if any(cells[3:]) or len(cells) < 3:
            raise InputError("each table has three columns; undo the change to its columns")
        if any(cells):
            yield cells[:3]
