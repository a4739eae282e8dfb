"""`sgqa ask --questions`: the user's rows, returned with their answers."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from sgqa.answer import Answer
from sgqa.errors import InputError, some
from sgqa.exact.words import tokenize_question
from sgqa.fields import field_key
from sgqa.files import require_apart
from sgqa.formats.features import open_features
from sgqa.formats.graphs import companions, each_graph
from sgqa.formats.questions import ID_COLUMNS, Asked, each_asked, question_files
from sgqa.formats.tables import SEPARATORS, Row, column, require_format, write_rows
from sgqa.graph import SceneGraph
from sgqa.ids import is_rounded, match_ids
from sgqa.text import Table, tokenize_questions

_BATCH = 256


def ask_all(
    load: Callable[[], Any],
    questions: Path,
    output: Path,
    graph: Path | None,
    image: Path | None,
    features: Path | None,
    image_id: str | None,
    guess: bool,
) -> None:
    """Every row is validated before the model is loaded. If a row fails later, the other answers are still written."""
    is_table = require_format(output) in SEPARATORS
    if not (rows := [row._replace(image=row.image or image_id) for row in each_asked(questions)]):
        raise InputError(f"{questions} holds no questions; give another file")
    texts, nothing = [row.text for row in rows], [None] * len(rows)
    _validate_questions(rows)
    require_apart(output, [*question_files(questions), *(companions(graph) if graph else ())])
    scenes: Sequence[Any] = _graphs(rows, graph) if graph else nothing
    photos: Sequence[Any] = _photos(rows, image) if image else nothing
    source = open_features(features) if features else None
    keys: Sequence[Any] = _matched(rows, source.images, f"features in {features}") if source else nothing

    answerer, answer_columns, source_counts = load(), dict[int, Row](), Counter[str]()
    errors: dict[int, InputError] = {}

    def answer_rows(indices: list[int]) -> None:
        """Fill in `answer_columns`. A batch that fails is bisected to find the rows at fault."""
        try:
            regions = {key: source[key] if source else None for key in {keys[i] for i in indices}}
            inputs = [texts[i] for i in indices], [scenes[i] for i in indices], [regions[keys[i]] for i in indices]
            answers = answerer.answer_many(*inputs, guess=guess, image=photos[indices[0]])
        except InputError as error:
            if middle := len(indices) // 2:
                answer_rows(indices[:middle])
                answer_rows(indices[middle:])
                return
            if not answer_columns:  # there is nothing to save, and the cause may apply to every row
                raise InputError(f"{rows[indices[0]].where}: {error}") from None
            errors[indices[0]] = error
            answers = [Answer("unknown", 0, "error", texts[indices[0]], SceneGraph({}), reason=str(error))]
        for index, answer in zip(indices, answers):
            answer_columns[index] = _columns(answer, is_table)
            source_counts["unknown" if answer.reason else answer.source] += 1

    with tqdm(total=len(rows), unit="question") as progress:
        for batch in _batches(photos):
            answer_rows(batch)
            progress.update(len(batch))
    renamed = _write(output, rows, [answer_columns[i] for i in range(len(rows))])
    summary = ", ".join(f"{count:,} {name}" for name, count in source_counts.items())
    print(f"Wrote {len(rows):,} answers to {output} ({summary})")
    for name, new in renamed.items():
        print(f"Your column {name} is as it was; the model's is {new}")
    if errors:
        index = min(errors)
        raise InputError(
            f"{rows[index].where}: {errors[index]} ({len(errors):,} of {len(rows):,} rows failed; {output} has the"
            " other answers)"
        )


def _validate_questions(rows: list[Asked]) -> None:
    """Raise `InputError` for the first question that a learned model or the solver cannot tokenize."""
    tokenize_questions([row.text for row in rows], [f"{row.where}: the question" for row in rows], Table(), "in")
    for row in rows:
        try:
            tokenize_question(row.text)
        except InputError as error:
            raise InputError(f"{row.where}: {error}; correct or remove the row ({row.text!r:.40})") from None


def _batches(photos: Sequence[Path | None]) -> Iterator[list[int]]:
    """Row numbers, so that a batch has one photo."""
    by_photo = defaultdict(list)
    for i, photo in enumerate(photos):
        by_photo[photo].append(i)
    return (rows[start : start + _BATCH] for rows in by_photo.values() for start in range(0, len(rows), _BATCH))


def _matched(rows: list[Asked], available: Collection[str], what: str) -> list[str]:
    """Each row's id among those available. Rows that name no image are about the only one."""
    only = next(iter(available)) if len(available) == 1 else None
    names = list({row.image: None for row in rows if row.image})
    keys = dict(zip(names, match_ids(names, available)))
    found = [keys[row.image] if row.image else only for row in rows]
    if not (lost := [row for row, key in zip(rows, found) if key is None]):
        return found  # type: ignore[return-value]
    if not (name := lost[0].image):
        raise InputError(f"{lost[0].where} names no image; add an image_id column, or choose one with --image-id")
    remedy = "a spreadsheet has rounded it: format the column as text" if is_rounded(name) else "check the ids"
    raise InputError(
        f"{lost[0].where}: image {name!r:.50} has no {what}, whose ids are {some(available)}; {remedy}"
        + f" ({len(lost):,} rows are so)" * (len(lost) > 1)
    )


def _graphs(rows: list[Asked], path: Path) -> list[SceneGraph]:
    graphs = dict(each_graph(path))
    return [graphs[key] for key in _matched(rows, graphs, f"graph in {path}")]


def _photos(rows: list[Asked], path: Path) -> list[Path]:
    from sgqa.formats.images import image_files, open_image

    files = image_files(path) if path.is_dir() else {path.stem: path}
    photos = [files[key] for key in _matched(rows, files, f"photo in {path}")]
    for photo in dict.fromkeys(photos):
        open_image(photo)  # a bad one is named now, and not after hours
    return photos


def _columns(answer: Answer, is_table: bool) -> Row:
    return {
        "answer": answer.text,
        "probability": round(float(answer.probability), 4),
        "source": answer.source,
        "objects": "; ".join(answer.called.values()) if is_table else answer.objects,
        "reason": answer.reason,
        "corrections": answer.format_corrections() if is_table else answer.corrections,
    }


def _write(output: Path, rows: list[Asked], answers: list[Row]) -> dict[str, str]:
    """Returns the names that had to change because the user has a column of that name."""
    # With its id, the file can be scored.
    own = [r.row if column(r.row, ID_COLUMNS, r.where) else {"question_id": r.id} | r.row for r in rows]
    columns = list({name: None for row in own for name in row})
    taken, names = set(map(field_key, columns)), {name: name for name in answers[0]}
    for name in names:
        while field_key(names[name]) in taken:
            names[name] = f"predicted_{names[name]}"
    joined = [row | dict(zip(names.values(), answer.values())) for row, answer in zip(own, answers)]
    has_accents = not all(str(row).isascii() for row in joined)
    write_rows(output, joined, [*columns, *names.values()], bom=has_accents)
    return {name: new for name, new in names.items() if new != name}
