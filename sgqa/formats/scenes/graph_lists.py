"""Files whose graphs are listed under one top-level field, such as `frames` or `scenes`."""

import re
from collections.abc import Iterator

from sgqa.errors import InputError
from sgqa.fields import LeftOut, field_key, says_nothing
from sgqa.formats.outline import Outline
from sgqa.formats.records import Text, content, items, members
from sgqa.node_link import EDGES, NODES

_METADATA_FIELDS = ("info", "meta", "metadata")
_EMPTY = re.compile(rb'null|""|\[\s*\]|\{\s*\}')
_LIST_OF_LABELS = re.compile(rb"\[[^\[{]*+\Z")
_INNER_GRAPH = re.compile(rb'"(?:%b)"\s*:\s*[\[{]' % "|".join(NODES + EDGES).encode(), re.IGNORECASE)


def read_graph_records(file: Outline, list_key: str | None, left_out: LeftOut) -> Iterator[tuple[str, Text]]:
    """Like `file.records(list_key)`, but the other top-level fields are counted in `left_out`.

    Raises:
        InputError: If another top-level field holds objects or relations, which would belong to no graph.
    """
    if f"{list_key}/#" not in file.fields:
        return file.records()
    fields = members(content(file.path), file.path, str)
    list_name = next(name for name in fields if field_key(name) == list_key)
    list_text = fields.pop(list_name)
    for name, text in fields.items():
        if field_key(name) in _METADATA_FIELDS or says_nothing(name, True) or _EMPTY.fullmatch(text):
            continue
        if _has_graph_parts(field_key(name), text):
            raise InputError(
                f"{file.path}: the top-level {name!r:.40} belongs to none of the graphs in {list_name!r:.40}; move it"
                " into that list, or start the name of one of them with _ to have it ignored"
            )
        left_out.fields({name: True})
    return items(list_text, file.path)


def _has_graph_parts(key: str, text: Text) -> bool:
    if key in NODES + EDGES and bytes(memoryview(text)[:1]) in b"[{":
        return key in NODES or not _LIST_OF_LABELS.match(text)  # a flat list of relations is a vocabulary
    return bool(_INNER_GRAPH.search(text))
