"""The meaning of one (subject, predicate, object) triple, whether it is typed, a table row or JSON."""

import re
from functools import lru_cache
from typing import Any

from sgqa.errors import InputError
from sgqa.fields import Loose, says_nothing
from sgqa.ids import image_id
from sgqa.limits import MAX_LABEL_CHARACTERS
from sgqa.text import normal

LIST_MARKER = re.compile(r"[-*–—•◦▪‣·]|\(?\d{1,3}\)|\d{1,3}\.")
# A word must follow the marker, so that "-1", "- 1" and "3.5 inch disk" are names.
_LEADING_MARKER = re.compile(rf"(?:{LIST_MARKER.pattern})(?:\s+(?=.*[^\W\d_])|(?=[^\W\d_]{{3}}))")
_SENTENCE_PUNCTUATION = ".,;:!?…。 "
_ABBREVIATION = re.compile(r"(?:.*\s)?(?:[^\W\d_]\.){2,}")  # as in "made in the U.S."
_EMPHASIS = re.compile(r"(\*{1,3}|_{1,3})([^\s*_](?:[^*]*?[^\s*_])?)\1")  # Markdown: "**mug**", "_mug_"
_BRACKETS = ("(", ")"), ("[", "]")
_DELIMITERS = (*_BRACKETS, ('"', '"'), ("'", "'"), ("“", "”"), ("‘", "’"), ("`", "`"))

_COPULA = re.compile(r"(?:is|are)(?P<negation> not|n['’]t)?(?: an?)?|isa|(?:is )?(?:an )?instance ?of|(?:rdf:)?type")
_ATTRIBUTE_PREDICATE = re.compile(
    r"(?:has )?(?:attr|attribute|property|colou?r|material|shape|size|state|texture|pattern)(?: is)?"
)
_ARTICLE = re.compile(r"^(not )?an? (?=\w)")

# Fields that say whether a triple is true, as `field_key` spells them.
_TRUTH_FIELD = re.compile(r"(is)?(holds?|true|truth|truthvalue|valid|correct|exists|present|positive)")
_NEGATION_FIELD = re.compile(r"(is)?(negat.*|not|false|absent)")
_BOOLEAN_WORDS = {"true": True, "yes": True, "false": False, "no": False}
_BOOLEANS = _BOOLEAN_WORDS | dict.fromkeys(["1", "1.0", "t", "y"], True) | dict.fromkeys(["0", "0.0", "f", "n"], False)


def strip_list_marker(text: str) -> str:
    """Remove a bullet or a number, as in "- cup" and "1. cup"."""
    text = text.lstrip()
    match = None if _EMPHASIS.match(text) else _LEADING_MARKER.match(text)
    return text[match.end() :] if match and not image_id(text).isdigit() else text  # "1.jpg" is a file name


@lru_cache(10_000)
def clean_term(text: str) -> str:
    """Remove surrounding quotes, brackets and emphasis, and final punctuation. Signs, as in "B-", are kept."""
    while len(text) <= MAX_LABEL_CHARACTERS and (stripped := _strip_outermost(text)) and stripped != text:
        text = stripped
    return text


def _strip_outermost(text: str) -> str:
    text = text.strip().strip("\ufeff")
    if not _ABBREVIATION.fullmatch(text):
        text = text.rstrip(_SENTENCE_PUNCTUATION)
    if emphasis := _EMPHASIS.fullmatch(text):
        return emphasis[2]
    for opening, closing in _DELIMITERS:
        # A comma makes it a tuple, such as the grid cell "(0, 1)".
        if text.startswith(opening) and text.endswith(closing) and {opening, closing, ","}.isdisjoint(text[1:-1]):
            return text[1:-1]
    for opening, closing in _BRACKETS:  # those around a whole triple are unbalanced in each of its terms
        if text.startswith(opening) and text.count(opening) > text.count(closing):
            return text[1:]
        if text.endswith(closing) and text.count(closing) > text.count(opening):
            return text[:-1]
    return text


def parse_attribute(predicate: str, value: str) -> str | None:
    """Return the label that a triple such as (door, is, open) or (Rex, is a, dog) gives its subject, or None."""
    predicate = normal(predicate).replace("-", " ")
    if copula := _COPULA.fullmatch(predicate):
        label = _ARTICLE.sub(r"\1", clean_term(value))
        return negate_label(label) if copula["negation"] else label
    # A number, as in (shoe, size, 42), means nothing without its predicate.
    return clean_term(value) if _ATTRIBUTE_PREDICATE.fullmatch(predicate) and not value[:1].isdigit() else None


def negate_label(label: str) -> str:
    """Turn a relation or an attribute into its negation: "on" into "not on", and the reverse."""
    label = re.sub(r"(?i)^(is|are)[ _]", "", label)
    return label[4:] if label.lower().startswith(("not ", "not_")) else f"not {label}"


def take_truth_value(edge: Loose) -> bool:
    """Remove fields such as `holds` and `negated`, and return whether the triple is true.

    Raises:
        InputError: If those fields are not boolean or contradict each other, or if another field is boolean.
    """
    truth_values = set()
    for key, value in list(edge.items()):
        if (is_negation := bool(_NEGATION_FIELD.fullmatch(key))) or _TRUTH_FIELD.fullmatch(key):
            if (flag := _BOOLEANS.get(_lower_text(value))) is None:
                raise InputError(f"{edge.where}: {edge.written[key]!r:.40} is {value!r:.40}; write true or false")
            truth_values.add(flag != is_negation)
            del edge[key]
        elif _lower_text(value) in _BOOLEAN_WORDS and not says_nothing(key, value):
            raise InputError(
                f"{edge.where}: the flag {edge.written[key]!r:.40} may say that the relation does not hold; rename it"
                " to 'holds' or 'negated', or start its name with _ to have it ignored"
            )
    if len(truth_values) > 1:
        raise InputError(f"{edge.where}: its flags say that the relation both holds and does not; remove one")
    return False not in truth_values


def _lower_text(value: Any) -> str:
    return str(value).strip().lower() if isinstance(value, str | int | float) else ""
