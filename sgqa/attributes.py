"""An object's attributes, whether they are written as a list, a string or a mapping."""

import re
from collections.abc import Mapping
from typing import Any

from sgqa.errors import InputError
from sgqa.fields import LeftOut, Loose, field_key, is_empty, says_nothing
from sgqa.text import normal

_QUALITIES = re.compile(
    r"(attr|attribute|colou?r|material|shape|size|state|texture|pattern|pose|action|condition)s?|propert(y|ies)"
)
# In a mapping, these too hold what is true of the object itself. Any other key is part of the label.
_OWN = re.compile(
    rf"(?:(?:main|primary|secondary|dominant|object) )?(?:{_QUALITIES.pattern}|age|gender|sex|height|length|width"
    r"|weight|mood|emotion|expression|posture|activity|status|position|orientation|style|finish|type|kind|category"
    r"|species|breed|role|brand|appearance|description|clothing|clothes|features|lexical|symmetry|other)"
)
_NAMING = ("name", "type", "key", "attribute", "property", "category", "value")  # as in {"key": "size", "value": "big"}
_OF_A_PART = re.compile(rf"(.+) (?:{_QUALITIES.pattern})")
_FLAG = re.compile(r"(?:is )?(.*?\S) ?[=:] ?(true|false|yes|no)")
# A boolean in one of these fields is a type error, or metadata, and not a property of the object.
_RESERVED_FIELDS = re.compile(r"name|label|score|confidence|[xywh]|attributescores|rel(ation(ship)?)?s|iscrowd")
_COUNTS = ("count", "quantity", "numinstances")


def take_attributes(node: Loose, left_out: LeftOut) -> list[str]:
    """Remove the fields that hold attributes, such as `color` or a boolean `open`, and return their labels."""
    labels = attribute_labels(node.take("attributes"), node.where, left_out)
    for key in [key for key in node if _QUALITIES.fullmatch(key)]:
        known, more = set(labels), attribute_labels(node.pop(key), node.where, left_out, node.written[key])
        labels += [label for label in more if label not in known]
    for key, value in list(node.items()):
        name = node.written[key]
        if isinstance(value, bool) and not (says_nothing(name, value) or _RESERVED_FIELDS.fullmatch(key)):
            labels.append(_format_flag(str(name), node.pop(key)))
    return labels


def attribute_labels(value: Any, where: str, left_out: LeftOut, name: str = "attributes") -> list[str]:
    """The labels of "red, tall", ["red", "tall"] and {"color": "red", "tall": true} are the same.

    `name` is the field that holds `value`. A number is no label, so it is left out.
    """
    require_one(name, value, where)
    if isinstance(value, Mapping):
        if field_key(next(iter(value), "")) in _NAMING and "value" in value:
            return attribute_labels(value["value"], where, left_out, str(value.get("name", name)))
        return [label for key, item in value.items() for label in _entry(str(key), item, where, left_out)]
    if isinstance(value, list | tuple):
        parts = ([item] if isinstance(item, str) else attribute_labels(item, where, left_out, name) for item in value)
        return [label for part in parts for label in part]
    if isinstance(value, str):
        return [label for part in re.split("[,;]", value) if (label := part.strip())]
    left_out.fields({name: value})
    return []


def _entry(name: str, value: Any, where: str, left_out: LeftOut) -> list[str]:
    flag = str(value).lower() if isinstance(value, bool | str) else None
    if is_empty(value) or flag == "none":
        return []
    if flag in ("false", "no"):
        return [_format_flag(name, False)]
    if flag in ("true", "yes"):
        return [normal(name).removeprefix("is ")]
    labels = attribute_labels(value, where, left_out, name)
    if _OWN.fullmatch(key := normal(name)):
        return labels
    # A man whose hair_color or shirt is brown is not brown, and one who is holding a cup is no cup.
    key = part[1] if (part := _OF_A_PART.fullmatch(key)) else key
    is_verb = not part and key.partition(" ")[0].endswith("ing")
    return [f"{key} {label}" if is_verb else f"{label} {key}" for label in labels]


def _format_flag(name: str, value: bool) -> str:
    return f"{normal(name).removeprefix('is ')}={str(value).lower()}"


def is_flag(label: str) -> bool:
    """Whether an attribute is a boolean property such as "open=false". Only exact answers use these."""
    return label.endswith(("=true", "=false"))


def flag_to_text(label: str) -> str:
    """Return "open" for "open=true" and "not open" for "open: false". Other labels are unchanged."""
    if not (match := _FLAG.fullmatch(label)):
        return label
    return match[1] if match[2] in ("true", "yes") else f"not {match[1]}"


def require_one(name: object, value: Any, where: str) -> None:
    """A node that stands for several objects would be counted as one."""
    if field_key(name) in _COUNTS and value not in (1, "1"):
        raise InputError(f"{where}: {name!r} makes it several objects; list each one, or start that name with _")
