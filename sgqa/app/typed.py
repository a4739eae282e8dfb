"""Splits typed text into triples and attribute lists. `SceneGraph.from_triples` interprets them."""

import re
from collections import defaultdict

from sgqa.errors import InputError
from sgqa.graph import SceneGraph
from sgqa.triples import LIST_MARKER, clean_term

_SEPARATOR = re.compile(r"[,;|\t]")
_QUOTED_LINE = re.compile(r"""\s*(["'])((?:(?!\1).)*)\1[\s,]*""")
_PADDING = " \"'“”‘’()[].\ufeff"  # a term with only these is syntax pasted from Python or JSON


def read_typed(text: str) -> SceneGraph:
    """Lines are "cup, on, table"; "cup: red, small" or "cup, is, red"; or "cup:" for an object alone."""
    triples, attributes = [], defaultdict[str, list[str]](list)
    for number, line in enumerate(text.splitlines(), 1):
        fact = quoted[2] if (quoted := _QUOTED_LINE.fullmatch(line)) else line
        name, colon, labels = fact.partition(":")
        if colon and len(names := _split_terms(name)) == 1:
            attributes[names[0]] += map(clean_term, _split_terms(labels))
        elif len(terms := _split_terms(fact)) == 3:
            triples.append(terms)
        elif terms:
            raise InputError(
                f"line {number}, {line.strip()!r:.60}, is not a fact; write a relation with two commas, as in"
                " 'cup, on, table', or attributes after a colon, as in 'cup: red, small'"
            )
    if not (triples or attributes):
        raise InputError("nothing is typed; write one fact to a line, as in 'cup, on, table'")
    return SceneGraph.from_triples(triples, attributes)


def _split_terms(text: str) -> list[str]:
    first, tab, rest = text.strip().partition("\t")
    if tab and LIST_MARKER.fullmatch(first):  # word processors put a tab after a list marker
        text = rest
    return [term.strip() for term in _SEPARATOR.split(text) if term.strip().strip(_PADDING)]
