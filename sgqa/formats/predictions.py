"""The files that are scored besides questions and graphs: predictions, attentions and choices."""

import re
from collections import Counter
from collections.abc import Container, Iterable, Iterator
from pathlib import Path
from typing import Any

import msgspec
from msgspec import Struct

from sgqa.errors import InputError, some
from sgqa.fields import LeftOut, convert, field_key, id_text, known_fields
from sgqa.files import PathLike
from sgqa.formats.outline import Outline
from sgqa.formats.questions import ID_COLUMNS, shards
from sgqa.formats.records import content, decode, members, parse_record, read_records, repeated, to_unique_dict
from sgqa.formats.tables import column, read_rows
from sgqa.text import normal_answer

# Where a row has several, the first is meant: beside a prediction, an `answer` is the true one.
_PREDICTION_COLUMNS = ("prediction", "predictedanswer", "predicted", "pred", "predanswer", "modelanswer", "response",
    "modelresponse", "output", "modeloutput")  # fmt: skip
_EITHER_COLUMNS = ("answer", "text")
_OF_BULK_ANSWERS = {"answer", "probability", "source", "objects", "reason"}
_NO_PREDICTION = re.compile("^gt|gt$|gold|tru(e|th)|label|target|correct|expected|reference|image|id$|type|category")
type Attention = list[list[float]]  # a square grid, or rows of left, top, right, bottom, weight


class _Prediction(Struct, gc=False, rename="camel", forbid_unknown_fields=True):
    question_id: str
    prediction: str


class _Attention(Struct, gc=False, rename="camel", forbid_unknown_fields=True):
    question_id: str | int
    attention: Attention


class Choices(Struct, gc=False, forbid_unknown_fields=True):
    valid: tuple[str, ...]
    plausible: tuple[str, ...]


def _by_id(path: PathLike, ids: list[str], values: Iterable[Any]) -> dict[str, Any]:
    if len(result := dict(zip(ids, values))) < len(ids):
        twice = [key for key, n in Counter(ids).items() if n > 1]
        if twice[0].isdigit() and not any(key.startswith("0") for key in ids):
            raise InputError(f"{repeated(path, twice)}, and keep ids as text if they have lost their leading zeros")
        raise repeated(path, twice)
    return result


def read_submission(path: PathLike) -> dict[str, str] | None:
    """The predictions, if the file is just as EvalAI takes it."""
    try:
        records = msgspec.json.decode(content(Path(path)), type=list[_Prediction])
    except msgspec.DecodeError, UnicodeDecodeError, RecursionError:
        return None
    return _by_id(path, [r.question_id for r in records], [r.prediction for r in records])


def read_predictions(path: PathLike) -> dict[str, str]:
    """Each question's answer as it is written, from rows of any kind or from one JSON object of id -> answer."""
    file = Outline(Path(path))
    if (submission := read_submission(path)) is not None:
        return submission
    ids, answers = [], []
    for where, key, answer in _predictions(file):
        if key in (None, "") or isinstance(key, list | dict) or isinstance(answer, list | dict):
            raise InputError(f"{where}: expected a question's id and one answer, each as text")
        ids.append(id_text(key))
        answers.append(answer if isinstance(answer, str) else "" if answer is None else normal_answer(answer))
    return _by_id(path, ids, answers)


def _is_header(cells: set[str]) -> bool:
    return not cells.isdisjoint(ID_COLUMNS) and not cells.isdisjoint(_PREDICTION_COLUMNS + _EITHER_COLUMNS)


def _predictions(file: Outline) -> Iterator[tuple[str, Any, Any]]:
    if file.is_json and not file.is_list and not file.has(".*/.*"):
        for key, text in members(content(file.path), file.path, str).items():
            yield (where := f"{file.path}, question {key!r:.50}"), key, parse_record(text, where)
        return
    if not (file.is_table or _is_header({name[2:] for name in file.fields if name.startswith("#/")})):
        raise file.refusal("predictions")
    for where, row in read_rows(file, _is_header, "predictions"):
        name = _answer_column(row, where)
        yield where, row.get(column(row, ID_COLUMNS, where)), row[name]


def _answer_column(row: Any, where: str) -> str:
    name = column(row, _PREDICTION_COLUMNS, where)
    keys = {field_key(written): written for written in row}
    if keys.keys() >= _OF_BULK_ANSWERS:  # which come after the user's own columns
        return [keys[key] for key in keys if key.replace("predicted", "") == "answer"][-1]
    if name:
        return name
    names = [name for key in _EITHER_COLUMNS if (name := column(row, (key,), where))]
    if "prompt" in keys:  # LLaVA's text follows its prompt
        names = names[-1:]
    if names == [keys.get("answer")] and (said := _plain(row[names[0]])) and not said.isdigit():
        # Another field that says the same may be the model's, and this one the truth, which would score 100.
        names = [n for key, n in keys.items() if _plain(row[n]) == said and not _NO_PREDICTION.search(key)]
    if len(names) != 1:
        choice = f" ({some(names)})" * bool(names)
        raise InputError(f"{where}: which field is the model's answer is not clear{choice}; name it 'prediction'")
    return names[0]


def _plain(value: Any) -> str:
    return value.lower().strip(" .") if isinstance(value, str) else ""


def read_attentions(path: PathLike) -> dict[str, Attention]:
    if not (file := Outline(Path(path))).is_list:
        raise file.refusal("attentions")
    records = [decode(text, _Attention, where, LeftOut()) for where, text in file.records()]
    return _by_id(path, [str(r.question_id) for r in records], [r.attention for r in records])


def read_choices(path: PathLike, wanted: Container[str]) -> dict[str, Choices]:
    """The valid and plausible answers of the `wanted` questions, from a file or a folder of shards."""

    def tidy(key: str, record: Any) -> Choices:
        where = f"{path}, question {key!r}"
        return convert(known_fields(record, Choices, where), Choices, where)

    def complete(piece: bytes, records: dict[str, Choices]) -> bool:
        return piece.count(b"{") == len(records) + 1

    pieces = (piece for file in shards(path) for piece in read_records(file, Choices, tidy, complete))
    return to_unique_dict((item for piece in pieces for item in piece.items() if item[0] in wanted), path)
