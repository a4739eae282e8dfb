"""Rows with named columns, in CSV, tab-separated text, JSON Lines or a JSON list."""

import csv
import math
import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import chain, count, islice
from pathlib import Path
from typing import Any

import msgspec

from sgqa.errors import InputError
from sgqa.fields import field_key
from sgqa.files import PathLike, atomic
from sgqa.formats.outline import Outline
from sgqa.formats.records import parse_record

type Row = dict[str, Any]
MAX_LINE_BYTES = 1 << 20
SEPARATORS = {".csv": ",", ".tsv": "\t"}
# Where the separator is a semicolon or a tab, a cell also starts after one of those or a line break.
_FORMULA = re.compile(r"""(^|[;\t\r\n])(?=[\s"]*[=+\-@])|^(?=[\t\r])""")
# A signed number with a currency or unit, such as "-5%" or "+1,200 kg", or only signs. Neither computes anything.
_SIGNED_LITERAL = re.compile(
    r"[+-][$€£¥]?[.,]?\d[\d., ]*+(?:[eE][+-]?\d+)?(?:[%‰°$€£¥ ]|[^\W\d_]++(?:/(?=[^\W\d_]))?)*+|[+-]+|\+/-"
)
_ESCAPE = re.compile(r"(^|[;\t\r\n])'")


def read_rows(
    file: Outline, is_header: Callable[[set[str]], object], wanted: str, *lists: str
) -> Iterator[tuple[str, Any]]:
    """Yield each row's place and the row. `is_header` is given a line's cells as `field_key` has them.

    In JSON, the rows are `file.records(*lists)`.
    """
    if not file.is_table:
        yield from ((where, parse_record(text, where)) for where, text in file.records(*lists))
        return
    with file.path.open(encoding=_encoding(file.path)) as text:
        start = [line.removeprefix("\ufeff") for line in islice(text, 50)]
        # The header is the first line that names the columns needed, and it shows the separator.
        for skipped, separator in ((n, separator) for n in range(len(start)) for separator in ",;\t|"):
            if is_header(set(map(field_key, start[skipped].split(separator)))):
                yield from _table(file.path, chain(start[skipped:], text), separator, skipped)
                return
    raise file.refusal(wanted)


def _encoding(path: Path) -> str:
    from charset_normalizer import from_bytes

    with path.open("rb") as file:
        while block := file.read(MAX_LINE_BYTES):
            if len(block) == MAX_LINE_BYTES and b"\n" not in block and b"\r" not in block:
                raise InputError(f"{path}: a row is over {MAX_LINE_BYTES >> 20} MB long; make it shorter")
    # Excel's three exports. How natural the text looks must not count, or some UTF-8 would be taken for cp1252.
    encodings = ["utf_8", "utf_16", "cp1252"]
    fitting = from_bytes(path.read_bytes(), cp_isolation=encodings, threshold=math.inf, preemptive_behaviour=False)
    best = max(fitting, key=lambda match: match.encoding, default=None)
    if best is None:
        raise InputError(f"{path}: the text is not UTF-8, UTF-16 or Western European; save the file as UTF-8")
    return best.encoding


def _table(path: Path, lines: Iterable[str], separator: str, skipped: int) -> Iterator[tuple[str, Row]]:
    line = ""
    reader = csv.reader((line := text for text in lines), delimiter=separator, strict=True, skipinitialspace=True)
    try:
        written = [_unescape_formula(name.strip()) for name in next(reader)]
        keys = list(map(field_key, written))
        seen = defaultdict[str, Iterator[int]](count)  # a name that recurs is numbered, as by pandas
        header = [f"{name}.{n}" if (n := next(seen[name])) else name for name in written]
        for cells in reader:
            cells = [_unescape_formula(cell.strip()) for cell in cells]
            if any(cells[len(header) :]):
                raise csv.Error("more cells than the header has")
            if cut := _cut_cell(keys, cells, line, separator):
                raise csv.Error(f"the {cut} seems to run on into the next column")
            if (
                any(cells)
                and cells != ["```"]
                and (field_key(cells[0]) != keys[0] or list(map(field_key, cells)) != keys)
            ):
                cells += [""] * (len(header) - len(cells))
                row = {name: cell for name, named, cell in zip(header, written, cells) if named or cell}
                yield f"{path}, line {skipped + reader.line_num}", row
    except csv.Error as error:
        remedy = "make the cell shorter" if "limit" in str(error) else f"put text with {separator!r} in double quotes"
        raise InputError(f"{path}, line {skipped + reader.line_num}: {error}; {remedy}") from None


def _cut_cell(header: list[str], cells: list[str], line: str, separator: str) -> str | None:
    """The column, if any, whose unquoted text holds the separator and spills into columns that were left empty."""
    for i, (name, cell) in enumerate(zip(header, cells[:-1])):
        if name in ("question", "answer") and cell and cell[-1] not in "?.!" and separator in ",;":
            # People put a space after a comma in a sentence, and either never or always between cells.
            spill = f"{cell}{separator} {cells[i + 1]}"
            follows = cells[i + 1] and spill in line and re.search(re.escape(spill) + "(?! )", line)
            spaced = follows and re.search(rf"{separator}\w", line)
            ends_later = name == "question" and "?" not in cell and any(c.endswith("?") for c in cells[i + 1 :])
            if spaced or (ends_later and f"{cell}{separator}" in line):
                return name
    return None


def column(row: Any, names: Sequence[str], where: str) -> str | None:
    """The row's own spelling of the first of `names` that it has, preferring one that is filled in."""
    if not isinstance(row, dict):
        raise InputError(f"{where}: expected a record with named fields, such as {names[0]!r}")
    found = _spellings(tuple(row), tuple(names))
    if len(found) < 2:
        return found[0] if found else None
    first, *others = [name for name in found if row[name] not in (None, "")] or found[:1]
    for other in others:
        if _bare(other) == _bare(first) and str(row[other]) != str(row[first]):
            raise InputError(f"{where}: {first!r} and {other!r} both mean {_bare(first)}; rename or remove one")
    return first


def _bare(name: str) -> str:
    return field_key(re.sub(r"\.\d+$", "", name))


@lru_cache(1000)
def _spellings(columns: tuple[str, ...], names: tuple[str, ...]) -> list[str]:
    return [written for name in names for written in columns if _bare(written) == name]


def require_format(path: PathLike) -> str:
    """The suffix of a file that `write_rows` can write."""
    if (suffix := Path(path).suffix.lower()) not in (*SEPARATORS, ".json", ".jsonl"):
        raise InputError(f"{path}: its suffix names the format; end it with .csv, .tsv, .json or .jsonl")
    return suffix


def as_text(cell: Any) -> Any:
    """A spreadsheet would run text that starts like a formula; an apostrophe keeps it text."""
    return _FORMULA.sub(r"\1'", cell) if isinstance(cell, str) and not _SIGNED_LITERAL.fullmatch(cell) else cell


def _unescape_formula(cell: str) -> str:
    """The inverse of `as_text`, so that an id such as "-x7" in an output table matches its question."""
    if "'" not in cell:
        return cell
    unescaped = _ESCAPE.sub(r"\1", cell)
    return unescaped if as_text(unescaped) == cell else cell


def write_rows(path: PathLike, rows: Iterable[Row], columns: Sequence[str], bom: bool = False) -> None:
    """Write them in the format that the suffix names. Excel reads accents in a table only after a `bom`."""
    suffix = require_format(path)
    with atomic(path) as scratch:
        if suffix in SEPARATORS:
            with scratch.open("w", encoding="utf-8-sig" if bom else "utf-8", newline="") as table:
                lines = chain([columns], ([row.get(name) for name in columns] for row in rows))
                csv.writer(table, delimiter=SEPARATORS[suffix]).writerows(map(_cell, line) for line in lines)
            return
        opening, between, closing = (b"[", b",\n", b"]\n") if suffix == ".json" else (b"", b"\n", b"\n")
        with scratch.open("wb") as file:
            file.write(opening)
            file.writelines(between * (n > 0) + msgspec.json.encode(row) for n, row in enumerate(rows))
            file.write(closing)


def _cell(value: Any) -> Any:
    return as_text(msgspec.json.encode(value).decode() if isinstance(value, list | dict) else value)
