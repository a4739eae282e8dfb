"""Questions: GQA's JSON or a folder of its shards; and rows, which are a user's own, CLEVR's, VQA's or LLaVA's."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice
from pathlib import Path
from typing import Any, ClassVar, NamedTuple

from msgspec import Raw, Struct, defstruct, field

from sgqa.errors import InputError
from sgqa.fields import LeftOut, convert, field_key, id_text, known_fields
from sgqa.files import PathLike
from sgqa.formats.outline import Outline
from sgqa.formats.records import content, decode, members, parse_record, read_records, repeated, to_unique_dict
from sgqa.formats.tables import Row, column, read_rows
from sgqa.ids import GRAPH_COLUMNS, IMAGE_COLUMNS, image_id
from sgqa.text import normal_answer

# What a column may be called, as `field_key` has it. Where a row has several, the first is meant.
ID_COLUMNS = ("questionid", "qid", "qaid", "id", "questionindex")
_TEXT_COLUMNS = ("question", "text")
_ANSWER_COLUMNS = ("answer", "multiplechoiceanswer")


class Question(Struct, gc=False, rename="camel"):
    """All that a model may see of a record. Programs and annotations would give the answer away."""

    synonyms: ClassVar = {"image": "imageId"}

    image_id: str
    question: str
    answer: str | None = None


class Types(Struct, gc=False, forbid_unknown_fields=True):
    structural: str | None = None
    semantic: str | None = None
    detailed: str | None = None


class Groups(Struct, gc=False, forbid_unknown_fields=True):
    overall: str | None = field(default=None, name="global")
    local: Any = None


class Step(Struct, gc=False):
    operation: str
    argument: str


class Annotations(Struct, gc=False, rename="camel", forbid_unknown_fields=True):
    answer: Any = None
    question: dict[str, str] = field(default_factory=dict)
    full_answer: dict[str, str] = field(default_factory=dict)


class AnnotatedQuestion(Question):
    """A record with the fields that scoring uses."""

    is_balanced: bool = True
    types: Types | None = None
    groups: Groups | None = None
    entailed: tuple[str, ...] | None = None
    semantic: tuple[Step, ...] | None = None
    annotations: Annotations | None = None


class _VqaAnnotation(Struct, gc=False):
    question_id: int | str
    multiple_choice_answer: str


class Asked(NamedTuple):
    """A row as it was written, and the question in it."""

    where: str
    row: Row
    id: str
    image: str | None
    text: str


_PARTS: dict[str, type[Struct]] = {"types": Types, "groups": Groups, "annotations": Annotations}
_GQA_FIELDS = (*AnnotatedQuestion.__struct_encode_fields__, "equivalent", "fullAnswer", "semanticStr")


def shards(path: PathLike) -> list[Path]:
    """The file itself, or every JSON file in the folder."""
    path = Path(path)
    files = sorted(path.glob("*.[jJ][sS][oO][nN]")) if path.is_dir() else [path]
    if not files or not path.exists():
        raise InputError(f"{path}: there is no such file, nor a folder of JSON files; check the path")
    return files


def is_gqa_json(path: PathLike) -> bool:
    """Whether it maps ids to records. Those answers are kept as written, and other files' are put in normal form."""
    file = Outline(shards(path)[0])
    return file.is_json and not file.is_list and (file.has("[^/]*/(question|imageid)") or not file.fields)


def question_files(path: PathLike) -> list[Path]:
    """All that is read for these questions."""
    return [file for shard in shards(path) for file in (shard, *_annotations(shard))]


def _annotations(path: Path) -> list[Path]:
    """The annotations that hold the answers, if it is one of VQA's files of questions and they are beside it."""
    name = re.sub("(?i)(OpenEnded|MultipleChoice)_", "", path.name)
    name = field_key(re.sub("(?i)questions(?!.*questions)", "annotations", name))
    beside = [other for other in path.parent.glob("*.[jJ][sS][oO][nN]") if field_key(other.name) == name]
    return [other for other in beside if other != path and Outline(other).has("annotations/#/questionid")][:1]


def read_questions[Q: Question](path: PathLike, kind: type[Q], as_written: bool = False) -> Iterator[dict[str, Q]]:
    """Yield id -> question, in pieces."""
    for file in shards(path):
        if is_gqa_json(file):
            yield from _read_gqa(file, kind)
            continue
        rows = each_asked(file)
        while rows_of_piece := list(islice(rows, 10_000)):
            piece: dict[str, Q] = {}
            for asked in rows_of_piece:
                if asked.id in piece:
                    raise repeated(asked.where, [asked.id])
                piece[asked.id] = _question(asked, kind, as_written)
            yield piece


def each_asked(path: PathLike) -> Iterator[Asked]:
    """Every row of any file of questions. One without an id is numbered after its file."""
    for file in shards(path):
        for number, (where, row) in enumerate(_rows(file), 1):
            row = {"question": row} if isinstance(row, str) else row
            key, image, name = (column(row, names, where) for names in (ID_COLUMNS, GRAPH_COLUMNS, _TEXT_COLUMNS))
            if not name or not isinstance(text := row[name], str) or not text.strip():
                raise InputError(f"{where} has no question; give it as text, or remove the row")
            key, shown = (_id(row[part], where) if part else None for part in (key, image))
            if is_llava := field_key(name) == "text":  # a last line that is no question says how to answer
                text = " ".join(re.sub(r"\n[^\n?]*\Z", "", text.replace("<image>", "").strip()).split())
            if shown and (is_llava or field_key(image) == "imagefilename"):
                shown = image_id(shown)
            yield Asked(where, row, key or f"{file.stem}-{number}", shown, text)


def _id(value: Any, where: str) -> str | None:
    if isinstance(value, list | dict):
        raise InputError(f"{where}: a question has one id and one image; give each as text or a number")
    return None if value is None or value != value else id_text(value) or None


def _is_header(cells: set[str]) -> bool:
    return "question" in cells or ("text" in cells and not cells.isdisjoint(IMAGE_COLUMNS))


def _rows(path: Path) -> Iterator[tuple[str, Any]]:
    file = Outline(path)
    rows = read_rows(file, _is_header, "questions", "questions", "data")
    columns = {name.removeprefix("#/") for name in file.fields}
    if is_gqa_json(path):
        for key, text in members(content(path), path, str).items():
            record = convert(parse_record(text, where := f"{path}, question {key!r:.50}"), Row, where)
            yield where, {"questionId": key} | record
    elif file.has("#/qas"):  # Visual Genome's, by image; its answers are sentences
        for where, record in rows:
            image, qas = (record.get(column(record, names, where)) for names in (("imageid", "id"), ("qas",)))
            for qa in convert(qas, list[Row], where):
                answer = {name: str(qa[name]).rstrip(". ")} if (name := column(qa, ("answer",), where)) else {}
                yield where, {"image_id": image} | qa | answer
    elif file.has("questions/#|data/#/question"):
        answers = _vqa_answers(path)
        for where, row in rows:
            if answers and (name := column(row, ID_COLUMNS, where)) and str(row[name]) in answers:
                row = row | {"multiple_choice_answer": answers[str(row[name])]}
            yield where, row
    elif file.is_table or (file.is_list and (_is_header(columns) or file.fields <= {"#"})):
        yield from rows
    else:
        raise file.refusal("questions")


def _vqa_answers(path: Path) -> dict[str, str]:
    records = (record for other in _annotations(path) for record in Outline(other).records("annotations"))
    notes = (decode(text, _VqaAnnotation, where, LeftOut()) for where, text in records)
    return to_unique_dict(
        ((str(note.question_id), note.multiple_choice_answer) for note in notes), f"{path}, annotations"
    )


def _question[Q: Question](asked: Asked, kind: type[Q], as_written: bool) -> Q:
    where, row = asked.where, asked.row
    if asked.image is None:
        raise InputError(f"{where} names no image; give it an image_id")
    answer = row[name] if (name := column(row, _ANSWER_COLUMNS, where)) else None
    if isinstance(answer, list | dict):
        raise InputError(f"{where}: the answer is a {type(answer).__name__}; give one answer, as text")
    if answer is None or answer != answer:
        answer = ""
    question = kind(
        asked.image, asked.text, (answer if as_written and type(answer) is str else normal_answer(answer)) or None
    )
    # A column that only shares its name with one of GQA's annotations is the user's own.
    for part in kind.__struct_fields__[3:]:
        if (name := column(row, (field_key(part),), where)) and row[name] not in (None, ""):
            with suppress(InputError):
                annotated = _tidy({"imageId": "", "question": "", name: row[name]}, kind, where)
                setattr(question, part, getattr(annotated, part))
    return question


def _tidy[Q: Question](record: Any, kind: type[Q], where: str) -> Q:
    if isinstance(record := known_fields(record, kind, where), dict):
        record |= {name: known_fields(record[name], part, where) for name, part in _PARTS.items() if name in record}
        if type(record.get("imageId")) in (int, float):
            record["imageId"] = id_text(record["imageId"])
        if isinstance(record.get("answer"), int | float):
            record["answer"] = normal_answer(record["answer"])
    return convert(record, kind, where)


@cache
def _strict[Q: Question](kind: type[Q]) -> Any:
    """`kind`, skipping GQA's other fields and refusing the rest, which may be its own in another spelling."""
    skipped = [(name, Raw, Raw()) for name in _GQA_FIELDS if name not in kind.__struct_encode_fields__]
    return defstruct(kind.__name__, skipped, bases=(kind,), forbid_unknown_fields=True)


def _read_gqa[Q: Question](path: Path, kind: type[Q]) -> Iterator[dict[str, Q]]:
    return read_records(
        path,
        _strict(kind),
        tidy=lambda key, record: _tidy(record, kind, f"{path}, question {key!r}"),
        complete=lambda piece, records: piece.count(b'"imageId"') == len(records),
    )
