"""Large JSON files, read a record or a piece at a time so that memory does not grow with the file."""

import codecs
import json
import mmap
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from functools import cache
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Raw

from sgqa.errors import InputError, some
from sgqa.fields import LeftOut, convert, field_key, respelled
from sgqa.json_values import MAX_DEPTH, build_depth_error, build_surrogate_error, require_shallow, require_valid_unicode

Text = Any  # bytes of JSON, or a view of them

PIECE_BYTES = 1 << 20
MAX_RECORD_BYTES = 64 << 20
MAX_RECORD_VALUES = 1_500_000
# What may stand before JSON: a BOM, and a language model's preamble with the fence that it puts around its code.
OPENING = re.compile(rb"(?:\xef\xbb\xbf)?\s*+([^{\[`]{0,2000}+```[a-zA-Z]*)?\s*")
_FIRST_FIELD = re.compile(rb'\s*\{\s*"[^"]*"\s*:\s*\{\s*("[^"]*")')
_NOT_A_NUMBER = re.compile(rb'("(?:[^"\\]++|\\.)*+"?)|NaN|-?Infinity')
_ESCAPE = re.compile(rb"(?i)\\(?:ud[89ab]\w\w\\ud[c-f]\w\w|(?P<lone_surrogate>ud[89a-f]\w\w)|.)")
_FAULTS = msgspec.DecodeError, UnicodeDecodeError, RecursionError


def decode_text(data: bytes, where: object) -> str:
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError(f"{where}, line {line}: the text is not UTF-8; save the file as UTF-8") from None


def _unique(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    if len(result := dict(pairs)) < len(pairs):
        raise KeyError(*(key for key, n in Counter(key for key, _ in pairs).items() if n > 1))
    return result


_PARSER = json.JSONDecoder(object_pairs_hook=_unique)


def parse_json(text: str, where: object) -> Any:
    """Parse JSON, refusing a repeated key, which would silently replace a record; deep nesting; and lone surrogates."""
    try:
        value = _PARSER.decode(text)
    except KeyError as twice:
        raise repeated(where, list(twice.args)) from None
    except json.JSONDecodeError as error:
        raise _malformed(where, f"near {text[max(0, error.pos - 40) : error.pos + 20]!r} ({error.msg})") from None
    except ValueError:
        raise InputError(f"{where}: a number has thousands of digits; put it in quotes") from None
    except RecursionError:
        raise build_depth_error(where) from None
    if text.count("[") + text.count("{") > MAX_DEPTH:
        require_shallow(value, where)
    if "\\ud" in text or "\\uD" in text:
        require_valid_unicode(value, where)
    return value


def read_json(path: Path) -> Any:
    return parse_json(decode_text(path.read_bytes(), path), path)


def repeated(where: object, ids: list[str]) -> InputError:
    return InputError(f"{where}: {some(ids)} occurs more than once; make each id unique")


def to_unique_dict[T](pairs: Iterable[tuple[str, T]], where: object) -> dict[str, T]:
    """Like `dict(pairs)`, but raise `InputError` if an id has two different values."""
    result: dict[str, T] = {}
    for key, value in pairs:
        if result.setdefault(key, value) != value:
            raise repeated(where, [key])
    return result


def _malformed(where: object, place: str) -> InputError:
    return InputError(f"{where}: the JSON is cut short or malformed {place}; correct it, or fetch it again")


def limited(text: Text, where: object) -> Text:
    """`text`, if it is small enough to be one record."""
    if len(text) > MAX_RECORD_VALUES and (
        len(text) > MAX_RECORD_BYTES or sum(map(bytes(text).count, b",{")) > MAX_RECORD_VALUES
    ):
        raise InputError(
            f"{where}: one record has over {MAX_RECORD_BYTES >> 20} MB or {MAX_RECORD_VALUES:,} values; make it smaller"
        )
    return text


def parse_record(text: Text, where: object) -> Any:
    return parse_json(decode_text(bytes(limited(text, where)), where), where)


_decoder: Any = cache(msgspec.json.Decoder)


def decode[T](text: Text, kind: type[T], where: str, left_out: LeftOut) -> T:
    """One record as a struct that forbids unknown fields. Other spellings are read, and other fields accounted for."""
    try:
        return _decoder(kind).decode(limited(text, where))
    except _FAULTS:
        return convert_record(parse_record(text, where), kind, where, left_out)


def convert_record[T](record: Any, kind: type[T], where: str, left_out: LeftOut) -> T:
    """Like `decode`, for a record that is already parsed."""
    return convert(respelled(record, kind, where, left_out), kind, where)


def content(path: Path) -> Text:
    """A file's JSON, which stays on the disk until it is used."""
    with path.open("rb") as file:
        data = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if path.stat().st_size else b""
    opening: Any = OPENING.match(data)
    return memoryview(data)[opening.end() : data.rfind(b"```") if opening[1] else None]


class _Key:
    """A key that is equal to no other, so that a repeated one is kept."""

    def __init__(self, text: str) -> None:
        self.text = text


def _split(text: Text, kind: Any, where: object) -> Any:
    try:
        return msgspec.json.decode(text, type=kind, dec_hook=lambda _, key: _Key(key))
    except RecursionError:
        raise build_depth_error(where) from None
    except (msgspec.ValidationError, UnicodeDecodeError) as error:
        raise InputError(f"{where}: {error}; correct it to match docs/data.md") from None
    except msgspec.DecodeError as error:
        reason = str(error).removeprefix("JSON is malformed: ")
        # Python writes NaN, though JSON has none.
        byte = re.search(r"invalid character \(byte (\d+)", reason)
        if byte and bytes(memoryview(text)[int(byte[1]) :][:8]).startswith((b"NaN", b"Infinity")):
            return _split(_NOT_A_NUMBER.sub(lambda match: match[1] or b"null", text), kind, where)
        if escape := next((match for match in _ESCAPE.finditer(text) if match["lone_surrogate"]), None):
            context = bytes(memoryview(text)[max(0, escape.start() - 40) : escape.end() + 14]).decode(errors="replace")
            raise build_surrogate_error(where, context, 40) from None
        if len(text) < PIECE_BYTES:
            parse_record(text, where)  # whose message shows the place
        raise _malformed(where, f"({reason})") from None


def items(text: Text, where: object) -> Iterator[tuple[str, Raw]]:
    """The place and the unparsed text of each item of a list."""
    return ((f"{where}, record {n}", raw) for n, raw in enumerate(_split(text, list[Raw], where), 1))


def members(text: Text, where: object, spelling: Callable[[str], str] = field_key) -> dict[str, Raw]:
    """The unparsed fields of an object."""
    pairs = [(spelling(key.text), raw) for key, raw in _split(text, dict[_Key, Raw], where).items()]
    try:
        return _unique(pairs)
    except KeyError as twice:
        raise repeated(where, list(twice.args)) from None


def read_records[T](
    path: Path, kind: type[T], tidy: Callable[[str, Any], T], complete: Callable[[bytes, dict[str, T]], bool]
) -> Iterator[dict[str, T]]:
    """Yield the records of one JSON object of id -> record, in pieces.

    Pieces are decoded straight into `kind`. When that fails, or `complete` finds that it lost
    something, each record goes through `tidy`, which accepts other spellings or names the fault.
    """
    decoder = msgspec.json.Decoder(dict[str, kind])  # type: ignore[valid-type]

    def decoded(piece: bytes) -> dict[str, T]:
        try:
            if complete(piece, records := decoder.decode(piece)):
                return records
        except _FAULTS:
            pass
        return {key: tidy(key, parse_record(raw, path)) for key, raw in members(piece, path, str).items()}

    done = 0
    for piece in _cut_quickly(path):
        try:
            records = decoded(piece)
        except InputError:
            if _is_json(piece):
                raise
            break  # the cut fell inside a record, or the file is broken
        done += len(records)
        yield records
    else:
        return
    # A pass over the whole file tells where each record is.
    parts, size = list[bytes](), 0
    rest = list(members(content(path), path, str).items())[done:]
    for number, (key, raw) in enumerate(rest, 1):
        parts.append(msgspec.json.encode({key: limited(raw, f"{path}, record {key!r:.40}")})[1:-1])
        if (size := size + len(raw)) > PIECE_BYTES or number == len(rest):
            yield decoded(b"{%b}" % b",".join(parts))
            parts, size = [], 0


def _cut_quickly(path: Path) -> Iterator[bytes]:
    """Pieces that are probably objects of whole records. The last is empty if no more cuts were found."""
    with path.open("rb") as file:
        rest = file.read(PIECE_BYTES).removeprefix(codecs.BOM_UTF8)
        first = _FIRST_FIELD.match(rest)
        # A record probably starts wherever an id is followed by the first record's first field.
        start = first and re.compile(rb'\}\s*(,)\s*"[^"]*"\s*:\s*\{\s*' + re.escape(first[1]))
        while more := file.read(PIECE_BYTES):
            if start and (cut := start.search(more)):
                yield b"".join([rest, memoryview(more)[: cut.start(1)], b"}"])
                rest = b"{" + memoryview(more)[cut.end(1) :]
            elif len(rest := rest + more) > MAX_RECORD_VALUES + PIECE_BYTES:
                rest = b""
                break
        yield rest


def _is_json(data: bytes) -> bool:
    try:
        return bool(msgspec.json.decode(data, type=Raw))
    except _FAULTS:
        return False
