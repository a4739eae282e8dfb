"""A graph written as nodes and edges, or as triples, rearranged into GQA's form, where objects list their relations."""

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import Any, NamedTuple

from sgqa.attributes import require_one, take_attributes
from sgqa.boxes import take_box
from sgqa.errors import InputError
from sgqa.fields import LeftOut, Loose, convert, field_key, id_text, is_empty, says_nothing
from sgqa.ids import GRAPH_COLUMNS
from sgqa.limits import require_few
from sgqa.text import letters
from sgqa.triples import clean_term, negate_label, parse_attribute, strip_list_marker, take_truth_value

# The usual names of each part, as `field_key` has them. Where a record has several, the first is meant.
NODES = ("objects", "nodes", "entities", "vertices")
EDGES = ("relations", "relationships", "edges", "links", "triples", "triplets", "rels", "scenegraph",
    "spatialrelations", "spatialrelationships")  # fmt: skip
WRAPPERS = ("scenegraph", "graph", "scene", "elements")
NAME = ("name", "label", "semanticlabel", "classname", "class", "objectname", "object", "category", "type")
SUBJECT = ("subject", "source", "from", "head", "src", "subj", "object1")
PREDICATE = ("predicate", "relation", "relationship", "rel", "label", "name", "relationtype", "relationshiptype",
    "edgetype", "type")  # fmt: skip
OBJECT = ("object", "target", "to", "tail", "dst", "obj", "object2")
OF_AN_END = ("", "id", "idx", "index", "name", "label", "class", "attributes")  # as in subject_id
_ID = ("id", "objectid", "nodeid", "instanceid", "key", "idx", "index")
_GRAPH_FIELDS = frozenset(GRAPH_COLUMNS)
_SCORE = ("score", "confidence")
_CODE = re.compile(r"(?i)(o|obj|object|n|node|id)?[ _-]?\d+")
_WORDS = re.compile(
    r"(?i)(?!(obj|object|node|item|entity|instance)(\b|[_\d]))[^\W\d_]{3,}([ _-][^\W\d_]+)*[ _.#-]?\d*([ _-][a-z])?"
)
_INSTANCE = re.compile(r"(.*[^\s#])(?:#([^\W_][^#]*)|\s+#(\d+))")


def name_and_instance(key: object) -> tuple[str, str]:
    match = _INSTANCE.fullmatch(text := str(key).strip())
    return (match[1], match[2] or match[3]) if match else (text, "")


@lru_cache(10_000)
def _spelling(text: str) -> tuple[str, ...]:
    # An unpaired apostrophe is a prime, which distinguishes A' from A.
    return tuple(map(letters, name_and_instance(clean_term(text).replace("'", "′"))))


def is_node_link(record: Any) -> bool:
    """Whether it is arranged otherwise than GQA's graphs are."""
    if not isinstance(record, dict):
        return isinstance(record, list | tuple)
    for name, value in record.items():
        if (key := field_key(name)) == "objects" and isinstance(value, dict):
            if any(isinstance(o, str) for o in value.values()):
                return True
        elif key in NODES + EDGES + WRAPPERS and not str(name).startswith("_") and value is not None:
            return True
    return False


def nested(record: Any, where: str, left_out: LeftOut) -> dict[str, Any]:
    """A record in GQA's form, whose types are still to be checked. A bare list is of triples."""
    graph = Loose(record if isinstance(record, dict) else {"triples": record}, where)
    graph.lift(*WRAPPERS, "imagesize", "image")
    size = {side: graph.take(side, f"image{side}") for side in ("width", "height")}
    builder = _Builder(where, left_out, has_size=None not in size.values())
    builder.add_nodes(graph.take(*NODES))
    edges = _take_edges(graph)
    if graph.take("directed") is False and edges:
        raise InputError(f'{where}: relations have a direction; set "directed" to true if each source is the subject')
    require_few(0, len(edges) + len(builder.own_edges), where)
    builder.add_edges(edges)
    builder.add_attributes(graph.take("attributes") or {})
    if (objects := builder.objects) and all(o["name"].isdigit() for o in objects.values()):
        raise InputError(f"{where}: its objects are numbers with no names; docs/data.md lists what is read")
    setting = {key: graph.pop(key) for key in ("location", "weather") if isinstance(graph.get(key), str)}
    graph.take("multigraph")
    builder.leave(graph)
    return {"objects": objects, **size, **setting}


def _take_edges(record: Loose) -> list[Any]:
    found: list[Any] = []
    for edges in [record.pop(key) for key in EDGES if key in record]:
        if isinstance(edges, dict):  # records by id, or {"on": "table"}
            edges = [edge if isinstance(edge, dict) else (name, edge) for name, edge in edges.items()]
        if not isinstance(edges, list | tuple):
            raise InputError(f"{record.where}: expected its relations as a list of triples")
        found += edges
    return found


@lru_cache(1000)
def _fields_of_end(fields: tuple[str, ...], roles: tuple[str, ...]) -> list[tuple[str, str]]:
    """Those of the first of `roles` that an edge has, each after the part that it gives."""
    found = ([(part, role + part) for part in OF_AN_END if role + part in fields] for role in roles)
    return next(filter(None, found), [])


def _parse_edge(edge: Any, subject: str | None, where: str) -> Loose:
    """Return the fields of a record or a triple. `subject` is the node that lists the edge, if any."""
    if not isinstance(edge, dict):
        parts = [subject, *edge] if isinstance(edge, list | tuple) else []
        edge = dict(zip(("subject", "predicate", "object"), parts[-3:])) if len(parts) in (3, 4) else {}
    fields = Loose(edge, where)
    fields.lift("data")
    return fields


def _get_plain_target(edge: Loose) -> str | None:
    """Return the edge's target if it is given only as a name or an id, and not as a node."""
    fields = _fields_of_end(tuple(edge), OBJECT)
    if len(fields) == 1 and fields[0][0] in ("", "name", "label") and _is_word(value := edge[fields[0][1]]):
        return _to_text(value)
    return None


def _to_text(value: str | float) -> str:
    return id_text(value) if isinstance(value, float) else str(value)


def _is_word(value: Any) -> bool:
    return type(value) in (str, int, float)


class _AttributeTriple(NamedTuple):
    subject: str
    label: str
    score: Any
    where: str


class _Builder:
    """If the graph lists its nodes, edges must end at those. Otherwise each new name is a new object."""

    def __init__(self, where: str, left_out: LeftOut, has_size: bool) -> None:
        self.where, self.left_out, self.has_size, self.is_closed = where, left_out, has_size, False
        self.objects: dict[str, dict[str, Any]] = {}
        self.own_edges: list[tuple[str, Any]] = []  # those that a node lists itself
        self.spelled: dict[tuple[str, ...], list[str]] = defaultdict(list)  # the ids that a word could mean
        self.edges: list[tuple[str | None, Any]] = []  # each after the node that lists it, if any
        self.graph_ids: dict[str, str] = {}  # the edges' value of each field such as `scene`
        self.names_by_id: dict[str, str] = {}  # as edges give them
        self.attribute_triples: list[_AttributeTriple] = []

    def add_nodes(self, nodes: Any) -> None:
        if not isinstance(nodes, dict | list | tuple | None):
            raise InputError(f"{self.where}: expected its objects in a list, or by id")
        for place, node in nodes.items() if isinstance(nodes, dict) else enumerate(nodes or ()):
            where, self.is_closed = f"{self.where}, object {place!r:.40}", True
            fields = Loose({"name": node} if _is_word(node) else node, where)
            fields.lift("data")
            key = place if isinstance(nodes, dict) or (given := fields.take(*_ID)) is None else given
            if (key := self._word(key, where)) in self.objects:
                raise InputError(f"{self.where}: the id {key!r:.40} occurs more than once; make each id unique")
            if _CODE.fullmatch(key) and fields.keys().isdisjoint(NAME):
                raise InputError(f"{self.where}: object {key!r:.40} is a number with no name; give it a name or label")
            self.own_edges += [(key, edge) for edge in _take_edges(fields)]
            self._describe(key, fields)

    def _describe(self, key: str, node: Loose) -> None:
        """Add the object if it is new, and what `node` says of it."""
        field = next(filter(node.__contains__, NAME), None)
        # {"id": "cup", "type": "container"} is a cup; but {"id": "red_cup", "type": "cup"} is one too.
        if field in ("category", "type") and _WORDS.fullmatch(key) and letters(str(node[field])) not in letters(key):
            field = None
        written = self._word(node.pop(field), node.where) if field else key
        if key not in self.objects:
            require_few(len(self.objects) + 1, 0, self.where)
            self.objects[key] = {"name": name_and_instance(written)[0], "attributes": [], "relations": []}
            for spelling in {_spelling(key), _spelling(written)}:
                self.spelled[spelling].append(key)
        o = self.objects[key]
        extras = {"score": node.take(*_SCORE), "attribute_scores": node.take("attributescores")}
        o |= {field: value for field, value in extras.items() if value is not None}
        o |= take_box(node, self.has_size, self.left_out) if node else {}
        known = set(o["attributes"])
        o["attributes"] += [label for label in take_attributes(node, self.left_out) if label not in known]
        self.leave(node)

    def add_edges(self, edges: list[Any]) -> None:
        """Add the edges that the nodes list, then `edges`."""
        self.edges = [*self.own_edges, *((None, edge) for edge in edges)]
        for subject, edge in self._parse_edges():
            self._require_one_graph(edge)
            self._add_edge(edge, subject)

    def _parse_edges(self) -> Iterator[tuple[str | None, Loose]]:
        for number, (subject, edge) in enumerate(self.edges, 1):
            yield subject, _parse_edge(edge, subject, f"{self.where}, relation {number}")

    @cached_property
    def _target_spellings(self) -> set[tuple[str, ...]]:
        return {_spelling(target) for _, edge in self._parse_edges() if (target := _get_plain_target(edge))}

    def _require_one_graph(self, edge: Loose) -> None:
        """Raise `InputError` if a field such as `scene` or `frame` assigns the edge to another graph."""
        for key in filter(_GRAPH_FIELDS.__contains__, edge):
            if _is_word(edge[key]) and self.graph_ids.setdefault(key, value := id_text(edge[key])) != value:
                raise InputError(
                    f"{edge.where}: {edge.written[key]!r} is {value!r:.40} here and {self.graph_ids[key]!r:.40} earlier"
                    " in the same graph; give each graph its own image_id in a table or list of triples, or start that"
                    " field's name with _ to merge them"
                )

    def _add_edge(self, edge: Loose, subject: str | None) -> None:
        predicate, score = edge.take(*PREDICATE), edge.take(*_SCORE)
        has_subject = subject is not None or _fields_of_end(tuple(edge), SUBJECT)
        if not (has_subject and isinstance(predicate, str) and _fields_of_end(tuple(edge), OBJECT)):
            raise InputError(f"{edge.where} is not a triple; give a subject, a relation in words and an object")
        predicate, value = clean_term(predicate), _get_plain_target(edge)
        is_listed_node = self.is_closed and value is not None and (_spelling(value) in self.spelled or value.isdigit())
        label = None if value is None or is_listed_node else parse_attribute(predicate, value)
        source = self._end(edge, SUBJECT, resolve=label is None) or subject or ""
        target = self._end(edge, OBJECT, resolve=label is None)
        edge.take("directed")
        holds = take_truth_value(edge)
        if label is None:
            name = predicate if holds else negate_label(predicate)
            self.objects[source]["relations"].append({"name": name, "object": target, "score": score})
        else:
            label = label if holds else negate_label(label)
            self.attribute_triples.append(_AttributeTriple(source, label, score, edge.where))
        self.leave(edge)

    def _end(self, edge: Loose, roles: tuple[str, ...], resolve: bool) -> str | None:
        """The id of the object that is named by a word, a whole node, or fields such as subject_id and subject_name.

        Without `resolve`, a word is returned as it is, and adds no object.
        """
        if not (parts := {part: edge.pop(field) for part, field in _fields_of_end(tuple(edge), roles)}):
            return None
        plain = parts.pop("", None)
        if plain is None and len(parts) == 1 and parts.keys() <= {"name", "label"}:
            plain = parts.popitem()[1]
        if not parts and not isinstance(plain, dict):
            word = self._word(plain, edge.where)
            return self._find(word, edge.where) if resolve else word
        node = Loose(plain if isinstance(plain, dict) else {}, edge.where)
        node.add(parts)
        if plain is not None and not isinstance(plain, dict):
            node.add({"id" if node.keys() & NAME else "name": plain})
        key, name = node.take(*_ID), next((node[field] for field in NAME if field in node), None)
        is_whole, key = key is not None and name is not None, self._word(name if key is None else key, edge.where)
        key = key if is_whole else self._find(key, edge.where)
        self._describe(key, node)
        if is_whole and not self.is_closed:
            self._require_one_name(key, self._word(name, edge.where), edge.where)
        return key

    def _require_one_name(self, key: str, name: str, where: str) -> None:
        """Raise `InputError` if an earlier edge gave the id `key` another name."""
        if _spelling(previous := self.names_by_id.setdefault(key, name))[0] != _spelling(name)[0]:
            raise InputError(
                f"{where}: the id {key!r:.40} is both {previous!r:.40} and {name!r:.40}; give each object its own id"
            )

    def _clean_name(self, word: str) -> str:
        """A list marker starts a row, so one that is also in a target, as in "1. Stock", belongs to the name."""
        unmarked, spelling = strip_list_marker(word), _spelling(word)
        is_name = unmarked == word or spelling in self.spelled or spelling in self._target_spellings
        return clean_term(word if is_name else unmarked)

    def _find(self, word: str, where: str) -> str:
        if word in self.objects or (word := self._clean_name(word)) in self.objects:
            return word
        if len(keys := self.spelled.get(_spelling(word), [])) == 1:
            return keys[0]
        if keys:
            raise InputError(f"{where}: {len(keys)} objects are called {word!r:.40}; say which one by its id")
        if self.is_closed:
            raise InputError(
                f"{where} points to {word!r:.40}, which is not among the objects; add that object or remove this"
            )
        self._describe(word, Loose({}, where))
        return word

    def add_attributes(self, described: Any) -> None:
        """From attribute triples, then a mapping of objects to their attributes, or a list of such pairs or records."""
        where = f"{self.where}, 'attributes'"
        if not isinstance(described, dict | list | tuple):
            raise InputError(f"{where}: expected a mapping from objects to their attributes")
        numbered = {s[0]: keys[0] for s, keys in self.spelled.items() if s[1] and (s[0], "") not in self.spelled}

        def add_fields(word: str, fields: Loose) -> str:
            name, instance = _spelling(self._clean_name(word))
            if word not in self.objects and not instance and (other := numbered.get(name)):
                raise InputError(
                    f"{fields.where}: attributes of {word!r:.40} match no object; say which one, as in {other!r}"
                )
            self._describe(key := self._find(word, fields.where), fields)
            return key

        scores = defaultdict[str, dict[str, Any]](dict)
        for triple in self.attribute_triples:
            key = add_fields(triple.subject, Loose({"attributes": [triple.label]}, triple.where))
            if triple.score is not None:
                scores[key][triple.label] = triple.score
        for entry in described.items() if isinstance(described, dict) else described:
            is_pair = isinstance(entry, list | tuple) and len(entry) == 2
            fields = Loose(dict(zip(("object", "attributes"), entry)) if is_pair else entry, where)
            word = self._word(fields.take(*_ID, "object", "subject", "entity", "name"), where)
            add_fields(word, Loose({"attributes": fields["value"]}, where) if "value" in fields else fields)
        for key, scores_by_label in scores.items():
            node = self.objects[key]
            listed_scores = convert(node.get("attribute_scores", []), list, self.where)
            scores_by_label = dict(zip(node["attributes"], listed_scores)) | scores_by_label
            node["attribute_scores"] = [scores_by_label.get(label, 1.0) for label in node["attributes"]]

    def _word(self, value: Any, where: str) -> str:
        if not _is_word(value):
            raise InputError(f"{where} is not a triple or an object that has a name; give each name and id as text")
        return _to_text(value)

    def leave(self, fields: Loose) -> None:
        """Note what a graph has no place for; but refuse it if it holds more objects or relations."""
        if not fields:
            return
        for name, value in (rest := fields.rest).items():
            require_one(name, value, fields.where)
            inner = value.values() if isinstance(value, dict) else [value]
            is_object = isinstance(value, dict) and "attributes" in value
            if (is_object or any(map(_has_records, inner))) and not says_nothing(name, value):
                raise InputError(
                    f"{fields.where}: {name!r} is not a field here; move what it holds to the objects and relations,"
                    " or start its name with _ to have it ignored"
                )
        self.left_out.fields(rest)


def _has_records(value: Any) -> bool:
    """Whether it is a list of records or triples, and not of words or coordinates."""
    first = value[0] if isinstance(value, list | tuple) and not is_empty(value) else None
    parts = first.values() if isinstance(first, dict) else first if isinstance(first, list | tuple) else ()
    return any(isinstance(part, str | dict) for part in parts)
