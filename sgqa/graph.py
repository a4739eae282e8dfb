"""`SceneGraph`: one type for true, generated and typed-in graphs. Its fields are those of GQA's JSON."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, Annotated, Any, ClassVar

import msgspec
from msgspec import Meta, Struct

from sgqa.attributes import take_attributes
from sgqa.boxes import are_plain, fit_boxes
from sgqa.errors import InputError
from sgqa.fields import LeftOut, Loose, convert, is_empty, reporting, says_nothing, split_fields
from sgqa.json_values import require_shallow, require_valid_unicode
from sgqa.limits import MAX_ATTRIBUTES, MAX_LABEL_CHARACTERS, MAX_OBJECTS, require_few
from sgqa.node_link import is_node_link, name_and_instance, nested

if TYPE_CHECKING:
    import networkx
    from torch_geometric.data import Data

LEFT_OF, RIGHT_OF = "to the left of", "to the right of"

type Label = Annotated[str, Meta(min_length=1, max_length=MAX_LABEL_CHARACTERS)]
type Attributes = Annotated[tuple[Label, ...], Meta(max_length=MAX_ATTRIBUTES)]
type Score = Annotated[float, Meta(ge=0, le=1)]
type Pixels = Annotated[float, Meta(ge=-1e9, le=1e9)]
type Size = Annotated[float, Meta(gt=0, le=1e9)]


class _Record(Struct, gc=False, omit_defaults=True, repr_omit_defaults=True, forbid_unknown_fields=True):
    """Unknown fields are refused so that a file with other spellings is read by `from_gqa` instead."""


class Relation(_Record):
    """An edge from the object that lists it to the one whose id is `object`."""

    synonyms: ClassVar = dict.fromkeys(["label", "predicate", "relation"], "name") | {"confidence": "score"}

    name: Label
    object: str
    score: Score | None = None


class Object(_Record):
    """A node. `x`, `y` (top left), `w` and `h` are pixels. Only generated graphs have scores."""

    synonyms: ClassVar = {"label": "name", "confidence": "score", "rels": "relations", "relationships": "relations"}

    name: Label
    attributes: Attributes = ()
    relations: tuple[Relation, ...] = ()
    x: Pixels | None = None
    y: Pixels | None = None
    w: Pixels | None = None
    h: Pixels | None = None
    score: Score | None = None
    attribute_scores: tuple[Score, ...] | None = None

    @property
    def box(self) -> tuple[float, float, float, float] | None:
        """Left, top, right and bottom."""
        if self.x is None or self.y is None or self.w is None or self.h is None:
            return None
        return self.x, self.y, self.x + self.w, self.y + self.h


class SceneGraph(_Record):
    """Objects by id, and the size of the image that their boxes refer to."""

    objects: Annotated[dict[str, Object], Meta(max_length=MAX_OBJECTS)]
    width: Size | None = None
    height: Size | None = None
    location: str | None = None
    weather: str | None = None

    @property
    def triples(self) -> list[tuple[str, str, str]]:
        """Every edge as (subject id, relation, object id)."""
        return [(key, r.name, r.object) for key, o in self.objects.items() for r in o.relations]

    @classmethod
    def of(cls, graph: Any, where: str = "the graph") -> SceneGraph:
        """A checked copy of a SceneGraph, a dict, a PyG `Data` or a NetworkX graph."""
        libraries = _libraries(graph)
        if "networkx" in libraries:
            return cls.from_networkx(graph, where)
        return cls.from_pyg(graph, where) if "torch_geometric" in libraries else cls.from_gqa(graph, where)

    @classmethod
    def from_triples(
        cls, triples: Iterable[Sequence[str]], attributes: Mapping[str, Sequence[str]] | None = None
    ) -> SceneGraph:
        """Build from (subject, relation, object) names, however they are spelled.

        "cup#1" and "cup#2" are two cups. ("cup", "is", "red") and ("Rex", "is a", "dog") give attributes.
        """
        return cls.from_gqa({"triples": list(triples), "attributes": attributes})

    @classmethod
    def from_gqa(cls, record: Any, where: str = "the graph") -> SceneGraph:
        """Read and check one of GQA's graphs, or nodes and edges. Fields may have their other usual names."""
        record = _plain(record, where)
        try:
            graph = msgspec.convert(record, cls)
        except msgspec.ValidationError, UnicodeEncodeError:
            require_shallow(record, where)
            with reporting(where) as left_out:
                graph = tidy_graph(record, where, left_out)
        require_valid_unicode(graph, where)
        if doubt := check(graph, where):
            raise doubt
        return graph

    def whole(self, where: str = "the graph") -> SceneGraph:
        """This graph, if all its edges end at its objects."""
        objects = self.objects
        for key, o in objects.items():
            for r in o.relations:
                if r.object not in objects:
                    raise InputError(
                        f"{where}, object {key!r}: relation {r.name!r} points to {r.object!r}, which is not among the"
                        " objects' ids; add that object or remove the relation"
                    )
        return self

    def to_gqa(self) -> dict[str, Any]:
        graph = msgspec.json.Decoder(float_hook=_plain_number).decode(msgspec.json.encode(self))
        graph["objects"] = {k: {"attributes": [], "relations": []} | o for k, o in graph["objects"].items()}
        return graph

    def to_networkx(self) -> networkx.MultiDiGraph:
        """Nodes are object ids. Nodes, edges and the graph carry GQA's fields as their data."""
        import networkx

        record = self.of(self).whole().to_gqa()
        objects = record.pop("objects")
        edges = [(key, r.pop("object"), r) for key, o in objects.items() for r in o.pop("relations")]
        graph = networkx.MultiDiGraph(**record)
        graph.add_nodes_from(objects.items())
        graph.add_edges_from(edges)
        return graph

    @classmethod
    def from_networkx(cls, graph: networkx.DiGraph, where: str = "the graph") -> SceneGraph:
        """The reverse of `to_networkx`. A node without a `name` or `label` is named by its id."""
        if not graph.is_directed():
            raise InputError(f"{where}: relations have a direction; give a DiGraph or a MultiDiGraph")
        objects = {}
        for key, data in graph.nodes(data=True):
            fields, others = split_fields(_plain(data, where), Object, f"{where}, object {key!r}")
            name = {"name": name_and_instance(key)[0]} if isinstance(key, str) else {}
            edges = [_joined(edge, where, object=str(target)) for _, target, edge in graph.out_edges([key], data=True)]
            objects[key] = _joined(name | fields | others, where, relations=edges)
        scene = {field: value for field, value in graph.graph.items() if field != "name"}
        return cls.from_gqa(_joined(scene, where, objects=_by_id(list(objects), objects.values(), where)), where)

    def to_pyg(self) -> Data:
        """`edge_index` [2, edges] with a `relation` and `relation_score` per edge, and a list per object field."""
        import torch

        import sgqa.compat.pyg  # noqa: F401

        # isort: split
        from torch_geometric.data import Data

        self = self.of(self).whole()
        position = {key: i for i, key in enumerate(self.objects)}
        pairs = [(position[source], position[target]) for source, _, target in self.triples]
        relations = [r for o in self.objects.values() for r in o.relations]
        return Data(
            edge_index=torch.tensor(pairs, dtype=torch.long).view(-1, 2).T.contiguous(),
            num_nodes=len(position),
            object_id=list(position),
            relation=[r.name for r in relations],
            relation_score=[r.score for r in relations],
            **{name: [getattr(o, field) for o in self.objects.values()] for field, name in _PYG_NAMES.items()},
            **{field: getattr(self, field) for field in self.__struct_fields__[1:]},
        )

    @classmethod
    def from_pyg(cls, data: Data, where: str = "the graph") -> SceneGraph:
        """The reverse of `to_pyg`. Only `name` is required, and with `edge_index`, `relation`."""
        columns = _plain({key: value for key, value in data.to_dict().items() if key != "num_nodes"}, where)
        scene = {key: columns.pop(key) for key, value in list(columns.items()) if not isinstance(value, list | tuple)}
        fields = {name: field for field, name in _PYG_NAMES.items()} | {"x": "data.x", "y": "data.y"}
        try:
            ends = list(zip(*columns.pop("edge_index", ()), strict=True))
            ids = columns.pop("object_id", None) or range(len(columns["name" if "name" in columns else "label"]))
            objects: list[dict[str, Any]] = [{"relations": []} for _ in ids]
            edges = [{"object": str(ids[range(len(ids)).index(target)])} for _, target in ends]
            for (source, _), edge in zip(ends, edges):
                objects[range(len(ids)).index(source)]["relations"].append(edge)
            for key, column in columns.items():
                of_edges = key.startswith(("edge_", "relation", "predicate"))
                for record, value in zip(edges if of_edges else objects, column, strict=True):
                    record[key.removeprefix("relation_") if of_edges else fields.get(key, key)] = value
        except KeyError, TypeError, ValueError:
            raise InputError(
                f"{where}: give a list `name` with an item per node, an `edge_index` [2, edges] that numbers those"
                " nodes, and a list `relation` with an item per edge; other lists must be as long as these"
            ) from None
        return cls.from_gqa(_joined(scene, where, objects=_by_id(ids, objects, where)), where)


# PyG gives `x` and `y` other meanings.
_PYG_NAMES = {f: f"box_{f}" if len(f) == 1 else f for f in Object.__struct_fields__ if f != "relations"}


def check(graph: SceneGraph, where: str) -> InputError | None:
    """Refuse what types cannot, and put boxes in pixels. Returns the error for boxes that do not fit the image."""
    width, height, edges = graph.width, graph.height, 0
    for o in graph.objects.values():
        edges += len(o.relations)
        if o.attribute_scores is not None and len(o.attribute_scores) != len(o.attributes):
            key = next(key for key, other in graph.objects.items() if other is o)
            raise InputError(f"{where}, object {key!r}: give one of attribute_scores for each attribute")
    require_few(len(graph.objects), edges, where)
    if are_plain(graph.objects.values(), width, height):
        return None
    boxed = {}
    for key, o in graph.objects.items():
        if o.x is not None and o.y is not None and o.w is not None and o.h is not None:
            boxed[key] = o
        elif not (o.x is o.y is o.w is o.h is None):
            raise InputError(f"{where}, object {key!r}: its box is incomplete; give x, y, w and h, or none of them")
    if not boxed:
        return None
    if not (width and height):
        raise InputError(f"{where}, object {next(iter(boxed))!r}: it has a box; give the graph's width and height too")
    if problem := fit_boxes(boxed, width, height):
        return InputError(
            f"{where}, object {problem}; give its top left corner (x, y) and its size (w, h) in the pixels of the"
            f" graph's width and height ({width:g} by {height:g})"
        )
    return None


def is_graph(value: Any) -> bool:
    """Whether it is of a kind that `SceneGraph.of` reads."""
    return isinstance(value, SceneGraph | Mapping) or bool(_libraries(value) & {"networkx", "torch_geometric"})


def _libraries(value: Any) -> set[str]:
    return {kind.__module__.partition(".")[0] for kind in type(value).__mro__}


def _plain(value: Any, where: str) -> Any:
    """A copy made of Python's own types, also of structs, arrays and tensors."""

    def unwrap(item: Any) -> Any:
        if isinstance(item, Mapping):
            return dict(item)
        if not hasattr(item, "tolist"):
            raise TypeError(f"a {type(item).__name__} is no part of a graph")
        return item.tolist()

    try:
        return msgspec.to_builtins(value, enc_hook=unwrap)
    except (TypeError, RecursionError) as error:
        raise InputError(f"{where}: {error}; use dicts, lists, text and numbers, as in GQA's format") from None


def _joined(record: Mapping[str, Any], where: str, **structure: Any) -> dict[str, Any]:
    """`record` with the fields that another library keeps as the graph's structure."""
    for field in structure:
        if not is_empty(record.get(field)):
            raise InputError(f"{where}: {field!r} comes from the nodes and edges; rename or remove that field")
    return {**record, **structure}


def _by_id(ids: Sequence[Any], objects: Iterable[Any], where: str) -> dict[str, Any]:
    result: dict[str, Any] = {}
    for key, o in zip(map(str, ids), objects):
        if result.setdefault(key, o) is not o:
            raise InputError(f"{where}: the id {key!r} occurs more than once; make each id unique")
    return result


def tidy_graph(record: Any, where: str, left_out: LeftOut) -> SceneGraph:
    """Read a graph that has other spellings, or is written as nodes and edges. It is still to be checked."""
    if is_node_link(record):
        record = nested(record, where, left_out)
        with suppress(msgspec.ValidationError, UnicodeEncodeError):  # below, the faulty object is named
            return msgspec.convert(record, SceneGraph, strict=False)
    graph = _fields(record, SceneGraph, where)
    if isinstance(graph, dict) and isinstance(objects := graph.get("objects"), dict):
        require_few(len(objects), 0, where)
        tidied = (_tidy_object(o, f"{where}, object {key!r:.40}", left_out) for key, o in objects.items())
        graph["objects"] = _by_id(list(objects), tidied, where)
    return convert(graph, SceneGraph, where)


def _fields(record: Any, kind: type[Struct], where: str) -> Any:
    """Any field that is not read and says something is refused, as the graph would be the poorer."""
    fields, others = split_fields(record, kind, where)
    for name, value in others.items():
        if not says_nothing(name, value):
            raise InputError(
                f"{where}: {name!r:.40} is not a field here; use {', '.join(kind.__struct_fields__)},"
                " or start its name with _ to have it ignored"
            )
    return fields


def _tidy_object(record: Any, where: str, left_out: LeftOut) -> Object:
    if isinstance(record, dict):
        labels = take_attributes(fields := Loose(record, where), left_out)
        record = _fields(fields.rest, Object, where) | {"attributes": labels}
        if isinstance(relations := record.get("relations"), dict):  # as GQA's web page draws them
            relations = list(relations.values())
        if isinstance(relations, list | tuple):
            record["relations"] = [_fields(r, Relation, f"{where}, relation {i}") for i, r in enumerate(relations, 1)]
            for r in record["relations"]:
                if isinstance(r, dict) and type(r.get("object")) is int:
                    r["object"] = str(r["object"])
    return convert(record, Object, where)


def _plain_number(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number
