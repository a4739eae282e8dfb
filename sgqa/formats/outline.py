"""What a file seems to be, from the names of the fields at its start."""

import re
from collections.abc import Iterator, KeysView
from functools import cached_property
from itertools import islice
from pathlib import Path

from sgqa.errors import InputError, some
from sgqa.fields import field_key
from sgqa.formats.records import OPENING, Text, content, items, members
from sgqa.json_values import MAX_DEPTH, build_depth_error

_HEAD_BYTES, _HEAD_TOKENS = 1 << 16, 400
_TOKEN = re.compile(rb'"((?:[^"\\]++|\\.)*+)"?\s*(:)?|([{\[])|([}\]])')
_LINE = re.compile(rb"[ \t]*+([^\r\n]+)?(?:\r\n?|\n|\Z)")

# Files that are not scene graphs that sgqa reads, by a field that only they have.
KINDS = {
    "layerids|edges/#/info/weighted": "a Hydra scene graph, whose classes are numbers with no names",
    "#/objectrelation|#/objecttag": "ConceptGraphs' output, whose relations are verdicts on pairs and not triples",
    "data/#/segmentsinfo|thingclasses": "the Panoptic Scene Graph set, whose objects are masks",
    "#/regions/#/phrase": "Visual Genome's regions, which `sgqa visual-genome` converts",
    "idxtofiles|indtoclasses": "Scene-Graph-Benchmark's label lists, which go beside its custom_prediction.json",
    "annotations/#/multiplechoiceanswer": "VQA's annotations, which go beside its file of questions",
    "#/conversations": "conversations for training a language model",
    "#/(prediction|answerid)": "a model's answers",
    "(#|[^/]*|[^/]*/#|#/qas/#)/question|#/questionid": "questions",
}


class Outline:
    """`fields` has the path of each field near the file's start, such as "scenes/#/objects/#/shape".

    Names are in lower case, with only letters and digits, and "#" is any item of a list. The lines of JSON Lines and
    the rows of a table count as a list, so that a column is "#/question".
    """

    def __init__(self, path: Path) -> None:
        if not path.is_file():
            raise InputError(f"{path}: there is no such file; check the path")
        with path.open("rb") as file:
            self.path, self.head = path, file.read(_HEAD_BYTES)
        suffix, text = path.suffix.lower(), OPENING.sub(b"", self.head, count=1)
        self.is_json = text[:1] in (b"{", b"[") and suffix not in (".csv", ".tsv")
        self.is_table = not self.is_json and suffix in (".csv", ".tsv", ".txt")
        is_named_so = suffix in (".jsonl", ".ndjson") and text[:1] == b"{"
        first, _, rest = text.partition(b"\n")
        has_two_lines = first.rstrip().endswith((b"}", b"]")) and rest.lstrip().startswith((b"{", b"["))
        self.is_lines = self.is_json and (is_named_so or has_two_lines)
        self.is_list = self.is_lines or (self.is_json and text[:1] == b"[")

    @cached_property
    def fields(self) -> KeysView[str]:
        # Only ASCII letters matter here, and they look the same in every encoding once the zeros are gone.
        lines = self.head.decode("ascii", "ignore").splitlines()[:100] if self.is_table else []
        cells = [f"#/{field_key(cell)}" for line in lines for cell in re.split("[,;\t|]", line)]
        return dict.fromkeys(self._paths() if self.is_json else cells).keys()

    def _paths(self) -> Iterator[str]:
        path, text = ["#"] * self.is_lines, OPENING.sub(b"", self.head, count=1)
        for name, colon, opening, closing in (token.groups() for token in islice(_TOKEN.finditer(text), _HEAD_TOKENS)):
            if opening:
                path.append("#")
            elif closing:
                del path[-1:]
            elif colon:
                path[-1:] = [field_key(name.decode(errors="replace"))]
            if len(path) > MAX_DEPTH:
                raise build_depth_error(self.path)
            if colon or opening == b"[":
                yield "/".join(path)

    def has(self, pattern: str) -> bool:
        """Whether some field's whole path matches this regular expression."""
        return any(map(re.compile(pattern).fullmatch, self.fields))

    @property
    def kind(self) -> str | None:
        return next((kind for pattern, kind in KINDS.items() if self.has(pattern)), None)

    def records(self, *lists: str) -> Iterator[tuple[str, Text]]:
        """The place and the unparsed text of each line, each item, or each item of the first of these fields.

        A file that has none of those is one record.
        """
        text = content(self.path)
        if self.is_lines:
            lines = enumerate(_LINE.finditer(text), 1)
            return ((f"{self.path}, line {n}", text[slice(*line.span(1))]) for n, line in lines if line.start(1) >= 0)
        if self.is_list:
            return items(text, self.path)
        if name := next((name for name in lists if f"{name}/#" in self.fields), None):
            return items(members(text, self.path)[name], self.path)
        return iter([(str(self.path), text)])

    def refusal(self, wanted: str, kind: str | None = None) -> InputError:
        """The error for a file that is not `wanted`."""
        if (kind := kind or self._described()) == wanted:
            kind += " in a layout of their own"
        return InputError(f"{self.path} seems to be {kind}; docs/data.md lists the files of {wanted} that are read")

    def _described(self) -> str:
        if not self.head.strip():
            return "empty"
        if self.is_table and self.has("#/scenegraph"):
            return "FACTUAL's captions, whose graphs are text in a notation of its own"
        if kind := self.kind:
            return kind
        if self.has(".*/(predicate|categoryid)|(.*/)?(objects|nodes|relationships)"):
            return "scene graphs"
        if self.is_table:
            return "a table with no header that names the columns needed"
        if self.is_json:
            where, text = next(self.records(), (self.path, b""))  # a broken file is called so here
            names = members(text, where, str) if bytes(memoryview(text)[:1]) == b"{" else ()
            return f"JSON with the fields {some(name[:30] for name in names)}" if names else "JSON with no named fields"
        if self.head.startswith((b"\xff\xfe", b"\xfe\xff")):
            return "UTF-16 text, and must be saved as UTF-8"
        if self.path.suffix.lower() in (".xlsx", ".xls", ".ods"):
            return "a workbook, and must be saved as CSV"
        return "neither JSON nor a .csv, .tsv or .txt table"
