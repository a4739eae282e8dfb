"""Records whose fields are spelled as people spell them, and an account of what is not read."""

import logging
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from functools import cache, lru_cache
from typing import Any, get_args, get_origin

import msgspec
from msgspec import Raw, Struct

from sgqa.errors import InputError
from sgqa.json_values import build_surrogate_error

log = logging.getLogger(__name__)

_SIZED = str, list, tuple, dict
_METADATA = re.compile(
    r"(object|node|edge|relation|relationship|graph|scene|image|img|coco|flickr)?(ids?|key|index|idx)"
    r"|(image|img|file)(name|path|file|filename|url)?|url|path|notes?|comments?|remarks?|synsets?|split|version|license|dataset"
)


@lru_cache(1000)
def field_key(name: object) -> str:
    """What "imageId", "image_id" and "Image ID" have in common."""
    return "".join(filter(str.isalnum, str(name).lower()))


@lru_cache(1000)
def _read_as(name: object) -> str | None:
    return None if str(name).startswith("_") else field_key(name)


def is_empty(value: Any) -> bool:
    return value is None or (isinstance(value, _SIZED) and not value)


def says_nothing(name: object, value: Any) -> bool:
    """Whether a field can go unread without the graph being the poorer."""
    return is_empty(value) or (key := _read_as(name)) is None or bool(_METADATA.fullmatch(key))


def id_text(value: object) -> str:
    """pandas writes whole numbers with ".0" in a column that has a gap."""
    text = str(value).strip()
    return text[:-2] if text.endswith(".0") and text[:-2].isdigit() else text


class LeftOut(Counter[str]):
    """What a reader met and a graph has no place for, in words, and how often."""

    def fields(self, others: Mapping[Any, Any]) -> None:
        for name, value in others.items():
            if not says_nothing(name, value):
                self[f"the field {name!r:.40}"] += 1


@contextmanager
def reporting(where: object) -> Iterator[LeftOut]:
    """Name in one warning all that the block leaves out, also if its reader is not run to the end."""
    left_out = LeftOut()
    try:
        yield left_out
    except Exception:
        left_out.clear()
        raise
    finally:
        if parts := [f"{what} ({count:,})" for what, count in (+left_out).items()]:
            more = f"; and {len(parts) - 20:,} more" * (len(parts) > 20)
            log.warning(f"{where}: left out {'; '.join(parts[:20])}{more}")


class Loose(dict[str, Any]):
    """A record's filled fields by `field_key`. A reader takes those that it knows, and accounts for the `rest`."""

    def __init__(self, record: Any, where: str) -> None:
        self.where = where
        self.written: dict[str, Any] = {}
        if not isinstance(record, dict):
            raise InputError(f"{where}: expected a record with named fields, not a {type(record).__name__}")
        self.add(record)

    def add(self, record: Mapping[Any, Any]) -> None:
        for name, value in record.items():
            if (value or not is_empty(value)) and (key := _read_as(name)) is not None:
                if self.setdefault(key, value) is not value and self[key] != value:
                    raise _twice(self.where, self.written[key], name, key)
                self.written[key] = name

    def lift(self, *keys: str) -> None:
        """Make the fields of these inner records its own."""
        for key in keys:
            if isinstance(self.get(key), dict):
                self.add(self.pop(key))

    def take(self, *keys: str) -> Any:
        """Remove and return the first of these that it has."""
        for key in keys:
            if key in self:
                return self.pop(key)
        return None

    @property
    def rest(self) -> dict[Any, Any]:
        return {self.written[key]: value for key, value in self.items()}


def _twice(where: str, first: object, second: object, meaning: str) -> InputError:
    return InputError(f"{where}: {first!r} and {second!r} both mean {meaning}; rename or remove one")


@cache
def _spellings(kind: type[Struct]) -> dict[str, str]:
    return {field_key(name): name for name in kind.__struct_encode_fields__} | getattr(kind, "synonyms", {})


def split_fields(record: Any, kind: type[Struct], where: str) -> tuple[Any, dict[Any, Any]]:
    """The non-null fields of `kind` or its `synonyms`, as `kind` spells them; and the other entries."""
    if not isinstance(record, Mapping):
        return record, {}
    spellings, fields, written, others = _spellings(kind), dict[str, Any](), {}, {}
    for name, value in record.items():
        if (field := spellings.get(field_key(name))) is None:
            others[name] = value
        elif value is not None and is_empty(fields.get(field)):
            fields[field], written[field] = value, name
        elif not is_empty(value) and str(value) != str(fields[field]):
            raise _twice(where, written[field], name, field)
    return fields, others


def known_fields(record: Any, kind: type[Struct], where: str) -> Any:
    return split_fields(record, kind, where)[0]


@cache
def _types(kind: type[Struct]) -> dict[str, Any]:
    return {field.encode_name: field.type for field in msgspec.structs.fields(kind)}


def respelled(value: Any, kind: Any, where: str, left_out: LeftOut) -> Any:
    """`value` with the fields of `kind`, and of the structs in its lists, as they spell them. `Raw` ones are unread."""
    if get_origin(kind) is list and isinstance(value, list):
        return [respelled(item, get_args(kind)[0], where, left_out) for item in value]
    if not (hasattr(kind, "__struct_fields__") and isinstance(value, dict)):
        return value
    (fields, others), types = split_fields(value, kind, where), _types(kind)
    left_out.fields(others)
    return {name: respelled(v, types[name], where, left_out) for name, v in fields.items() if types[name] is not Raw}


def convert(record: Any, kind: Any, where: str) -> Any:
    try:
        return msgspec.convert(record, kind, strict=False)
    except msgspec.ValidationError as error:
        raise InputError(f"{where}: {error!s:.200}; correct it to match docs/data.md") from None
    except UnicodeEncodeError as error:
        raise build_surrogate_error(where, error.object, error.start) from None
