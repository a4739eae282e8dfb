"""Whether predictions cover their questions, which needs no answers."""

from collections.abc import Collection, Mapping
from typing import Any

from sgqa.errors import some
from sgqa.evaluation.gold import plain_answer

_FAULTS = {
    "missing": "questions have no prediction ({}); add them",
    "zero_stripped": "ids have lost their leading zeros ({}); keep ids as text",
    "extra": "predictions are of no such question ({}); remove them",
    "untidy": "answers have capitals or full stops, which EvalAI counts as wrong ({}); --output writes them without",
}


def id_faults(ids: Collection[str], predictions: Collection[str]) -> dict[str, list[str]]:
    """The ids that are missing, those that are there only without their zeros, and those that are not wanted."""
    extra = {key: None for key in predictions if key not in ids}
    absent = [key for key in ids if key not in predictions]
    stripped = {key: short for key in absent if (short := key.lstrip("0") or "0") in extra}
    explained = set(stripped.values())
    return {
        "missing": [key for key in absent if key not in stripped],
        "zero_stripped": list(stripped),
        "extra": [key for key in extra if key not in explained],
    }


def check(ids: Collection[str], predictions: Mapping[str, str], is_submission: bool) -> dict[str, Any]:
    """All that would keep an upload from being scored as it deserves."""
    untidy = [text for text in dict.fromkeys(predictions.values()) if plain_answer(text) != text]
    return {"questions": len(ids), "evalai_format": is_submission, **id_faults(ids, predictions), "untidy": untidy}


def described(faults: Mapping[str, Any]) -> list[str]:
    """A sentence for each kind of fault that there is."""
    lines = [
        f"{len(found):,} {text.format(some(found))}" for kind, text in _FAULTS.items() if (found := faults.get(kind))
    ]
    wrong_format = "EvalAI takes only a JSON list of questionId and prediction, both text; --output writes one"
    return lines + [wrong_format] * (faults.get("evalai_format") is False)
