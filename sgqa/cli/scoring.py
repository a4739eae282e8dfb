"""`sgqa score`."""

import json
from collections.abc import Mapping
from pathlib import Path

from sgqa.errors import InputError


def score(
    questions: Path,
    predictions: Path,
    choices: Path | None,
    scenes: Path | None,
    attentions: Path | None,
    official: bool,
    check: bool,
    output: Path | None,
    as_json: bool,
) -> None:
    """Score predictions with GQA's metrics; or, if the questions have no answers, check them for upload."""
    from sgqa.evaluation import scoring
    from sgqa.evaluation.gold import Gold, plain_answer
    from sgqa.formats.graphs import read_graphs
    from sgqa.formats.predictions import read_attentions, read_choices, read_predictions
    from sgqa.formats.questions import Question, read_questions
    from sgqa.formats.tables import write_rows

    predicted = read_predictions(predictions)
    if output:
        if output.suffix.lower() != ".json":
            raise InputError(f"{output}: EvalAI takes JSON; end the name with .json")
        rows = ({"questionId": k, "prediction": p if official else plain_answer(p)} for k, p in predicted.items())
        write_rows(output, rows, ())
    first = next(read_questions(questions, Question), {})
    if check or (first and not any(question.answer for question in first.values())):
        return _check(questions, output or predictions, read_predictions(output) if output else predicted, as_json)
    gold = Gold([questions], keep_regions=attentions is not None, official=official)
    result = scoring.score(
        gold,
        predicted,
        read_choices(choices, set(gold.ids)) if choices else None,
        read_graphs(scenes) if scenes and attentions else None,
        read_attentions(attentions) if attentions else None,
    )
    print(json.dumps(result, indent=1) if as_json else scoring.describe(result))


def _check(questions: Path, path: Path, predicted: Mapping[str, str], as_json: bool) -> None:
    from sgqa.evaluation import checking
    from sgqa.formats.predictions import read_submission
    from sgqa.formats.questions import Question, read_questions

    ids = {key: None for piece in read_questions(questions, Question) for key in piece}
    result = checking.check(ids, predicted, read_submission(path) is not None)
    if as_json:
        print(json.dumps(result, indent=1))
    if faults := checking.described(result):
        raise InputError(f"{path} was checked for upload against {questions}, and not scored: {'. '.join(faults)}")
    if not as_json:
        print(f"{path} is ready to upload: it answers each of the {len(ids):,} questions once. It was not scored.")
