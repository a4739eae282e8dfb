"""GQA's six metrics and four breakdowns, as its official evaluator defines them."""

import math
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import compress
from typing import Any

import numpy as np

from sgqa.errors import InputError
from sgqa.evaluation.checking import described, id_faults
from sgqa.evaluation.gold import Gold, plain_answer
from sgqa.formats.gqa import all_questions_name
from sgqa.formats.predictions import Attention, Choices
from sgqa.graph import SceneGraph

METRICS = ("accuracy", "binary", "open", "consistency", "validity", "plausibility", "grounding", "distribution")
BREAKDOWNS = {
    "by_structural_type": "structural",
    "by_semantic_type": "semantic",
    "by_steps": "steps",
    "by_words": "words",
}
_COMPARISONS = {
    "official": "Answers were compared as raw strings, as by GQA's official evaluator.",
    "normal": "Capitals and final full stops were ignored; --official gives the official comparison of raw strings.",
}
_COMMON = ("color", "material", "shape")


class _UnavailableError(Exception):
    """A metric's inputs are absent. The message is the reason."""


def score(
    gold: Gold,
    predictions: Mapping[str, str],
    choices: Mapping[str, Choices] | None = None,
    scenes: Mapping[str, SceneGraph] | None = None,
    attentions: Mapping[str, Attention] | None = None,
    partial_run: bool = False,
) -> dict[str, Any]:
    """Every metric over the balanced questions, in percent except for distribution.

    A metric that cannot be computed is None, with its reason under "unavailable". "counts" gives the
    questions behind each. With `partial_run`, questions that have no prediction are left out.
    """
    written, predictions = predictions, gold.comparable(predictions)
    predicted = list(map(predictions.get, gold.ids))
    if None in predicted and not partial_run:
        absent = {key: None for key, p in zip(gold.ids, predicted) if p is None}
        faults = id_faults(absent, predictions.keys() - gold.answers.keys())
        raise InputError(f"{gold.where}: {'. '.join(described(faults | {'extra': []}))}")
    scorer = _Scorer(gold, predictions, predicted)
    metrics: dict[str, Callable[[], tuple[float, int]]] = {
        "accuracy": lambda: _mean(scorer.correct, "no balanced question was answered"),
        "binary": partial(scorer.accuracy_of_kind, is_open=False),
        "open": partial(scorer.accuracy_of_kind, is_open=True),
        "consistency": scorer.consistency,
        "validity": partial(scorer.share_among, choices, "valid"),
        "plausibility": partial(scorer.share_among, choices, "plausible"),
        "grounding": partial(scorer.grounding, scenes, attentions),
        "distribution": scorer.distribution,
    }
    result: dict[str, Any] = dict.fromkeys(METRICS) | {"counts": {}, "unavailable": {}}
    for name, metric in metrics.items():
        try:
            result[name], result["counts"][name] = metric()
        except _UnavailableError as reason:
            result["unavailable"][name] = str(reason)
    result["comparison"] = "normal" if gold.normalised or written is not predictions else "official"
    result["entailed"] = scorer.entailed
    result["questions"] = len(scorer.correct)
    result["interval"] = interval(sum(scorer.correct), len(scorer.correct))
    return result | {name: scorer.breakdown(column) for name, column in BREAKDOWNS.items()}


def describe(result: dict[str, Any]) -> str:
    """`score`'s result for a person."""
    low, high = result["interval"]
    lines = [f"{result['questions']:,} balanced questions; accuracy lies in {low:.2f} to {high:.2f} (95% interval)"]
    lines += [_COMPARISONS[result["comparison"]], ""]
    for name in METRICS:
        if result[name] is None:
            lines.append(f"{name:<13} unavailable: {result['unavailable'][name]}")
        else:
            lines.append(f"{name:<13} {result[name]:7.3f}  ({result['counts'][name]:,} questions)")
        if name == "consistency" and (entailed := result["entailed"])["total"]:
            rest = f"; {entailed['rest']}" if entailed["rest"] else ""
            lines[-1] += f"; it covers {entailed['covered']:,} of {entailed['total']:,} entailed questions{rest}"
    for name in BREAKDOWNS:
        lines += ["", name.replace("_", " ") + ("" if result[name] else ": unavailable, as no question has the field")]
        lines += [
            f"  {key:<11} {row['accuracy']:7.3f}  ({row['questions']:,} questions)" for key, row in result[name].items()
        ]
    return "\n".join(lines)


def interval(correct: int, total: int) -> tuple[float, float]:
    """Wilson's 95% interval for an accuracy, in percent."""
    z = 1.959964
    centre = (correct + z * z / 2) / (total + z * z)
    radius = z * math.sqrt(correct * (total - correct) / max(total, 1) + z * z / 4) / (total + z * z)
    return 100 * max(0, centre - radius), 100 * min(1, centre + radius)


def _mean(values: Sequence[float], reason_if_empty: str) -> tuple[float, int]:
    if not values:
        raise _UnavailableError(reason_if_empty)
    return 100 * sum(values) / len(values), len(values)


class _Scorer:
    def __init__(self, gold: Gold, predictions: Mapping[str, str], predicted: list[str | None]) -> None:
        self.gold, self.predictions, self.entailed = gold, predictions, dict[str, Any]()
        self.answered = [p is not None for p in predicted]
        self.predicted = list(compress(predicted, self.answered))
        self.correct = [p == a for p, a in zip(self.predicted, self.column("answer"))]

    def column(self, name: str) -> Any:
        return compress(getattr(self.gold, name), self.answered)

    def accuracy_of_kind(self, is_open: bool) -> tuple[float, int]:
        pairs = zip(self.correct, self.column("structural"))
        return _mean(
            [c for c, kind in pairs if kind and (kind == "query") == is_open], "no question has such a structural type"
        )

    def consistency(self) -> tuple[float, int]:
        """Over the entailed questions that have an answer and a prediction. `entailed` says how many those are."""
        answers, predictions, scores, absent, total = self.gold.answers, self.predictions, [], list[str](), 0
        for key, entailed in compress(zip(self.column("ids"), self.column("entailed")), self.correct):
            if entailed and (others := [other for other in entailed.split("\n") if other != key]):
                total += len(others)
                try:
                    hits = [answers[other] == predictions[other] for other in others]
                except KeyError:
                    hits = [answers[o] == predictions[o] for o in others if o in answers and o in predictions]
                    absent += [o for o in others if o not in answers or o not in predictions]
                if hits:
                    scores.append(sum(hits) / len(hits))
        self.entailed = {"covered": total - len(absent), "total": total, "rest": self._rest(absent)}
        return _mean(
            scores, "no entailed question is here" if total else "no correctly answered question entails another"
        )

    def _rest(self, absent: list[str]) -> str | None:
        if all(key in self.gold.answers for key in absent):
            return f"the rest are in {self.gold.where} and have no prediction" if absent else None
        return f"the rest are in {all_questions_name(self.gold.paths[0])}: predict and score that"

    def share_among(self, choices: Mapping[str, Choices] | None, kind: str) -> tuple[float, int]:
        if choices is None:
            raise _UnavailableError("it needs the choices file")
        hits = []
        for key, common, predicted in zip(self.column("ids"), self.column("common"), self.predicted):
            if key in choices:
                among = _COMMON if common else getattr(choices[key], kind)
                hits.append(predicted in (map(plain_answer, among) if key in self.gold.normalised else among))
        return _mean(hits, "the choices file has none of these questions")

    def grounding(
        self, scenes: Mapping[str, SceneGraph] | None, attentions: Mapping[str, Attention] | None
    ) -> tuple[float, int]:
        if scenes is None or attentions is None:
            raise _UnavailableError("it needs the true scene graphs and the attentions")
        # Five cells in five rows could be a grid or five boxes; the other records tell which.
        grids = all(len(row) == len(attention) > 0 for attention in attentions.values() for row in attention or [[]])
        if grids and attentions and all(len(attention) == 5 for attention in attentions.values()):
            grids = not all(x0 <= x1 and y0 <= y1 for a in attentions.values() for x0, y0, x1, y1, _ in a)
        scores = []
        for key, named in zip(self.column("ids"), self.column("regions")):
            if named is None:
                continue
            if key not in attentions:
                raise InputError(f"question {key!r} has no attention; give one for every question")
            if not grids and any(len(row) != 5 for row in attentions[key]):
                raise InputError(
                    f"the attention of question {key!r} must be a square grid, or rows of x0, y0, x1, y1, weight"
                )
            cells = _cells(attentions[key], grids)
            if (cells[:, :4] > 10).any():  # beyond any box that merely leaves the frame
                raise InputError(f"the attention of question {key!r} is in pixels; give its boxes in 0..1")
            scores.append(_attended(_gold_boxes(key, scenes, *named), cells))
        return _mean(scores, "no question has annotations")

    def distribution(self) -> tuple[float, int]:
        expected = Counter(zip(self.column("group"), self.column("answer")))
        observed = Counter(zip(self.column("group"), self.predicted))
        size: Counter[str] = Counter()
        chi_square: dict[str, float] = defaultdict(float)
        for (group, answer), count in expected.items():
            if group is not None:
                size[group] += count
                chi_square[group] += (observed[group, answer] - count) ** 2 / count
        if not size:
            raise _UnavailableError("no question has a global group")
        return sum(size[group] * chi_square[group] for group in size) / size.total() / 100, size.total()

    def breakdown(self, column: str) -> dict[str, dict[str, float]]:
        total = Counter(self.column(column))
        right = Counter(compress(self.column(column), self.correct))
        total.pop(None, None)
        return {str(key): {"accuracy": 100 * right[key] / total[key], "questions": total[key]} for key in sorted(total)}


def _gold_boxes(key: str, scenes: Mapping[str, SceneGraph], image: str, objects: tuple[str, ...]) -> np.ndarray:
    boxes = []
    for name in objects:
        scene = scenes.get(image)
        if not scene or name not in scene.objects or not (box := scene.objects[name].box) or not scene.width:
            raise _UnavailableError(
                f"question {key!r} names object {name!r} of image {image!r}, which has no box in the scenes"
            )
        boxes.append(np.divide(box, np.tile(np.array([scene.width, scene.height]), 2)))
    return np.array(boxes).reshape(-1, 4)


def _cells(attention: Attention, is_grid: bool) -> np.ndarray:
    """[cells, 5] left, top, right, bottom and weight."""
    if not is_grid:
        return np.array(attention).reshape(-1, 5)
    x, y = np.indices((len(attention),) * 2).reshape(2, -1)  # the first index is horizontal
    return np.column_stack([np.column_stack([x, y, x + 1, y + 1]) / len(attention), np.ravel(attention)])


def _attended(regions: np.ndarray, cells: np.ndarray) -> float:
    """Each cell's weight times the share of the cell inside each region, summed. A cell with no area adds nothing."""
    sides = np.minimum(regions[:, None, 2:], cells[:, 2:4]) - np.maximum(regions[:, None, :2], cells[:, :2])
    area = (cells[:, 2:4] - cells[:, :2]).prod(1)
    return float((sides.clip(0).prod(2) * cells[:, 4] / np.where(area > 0, area, np.inf)).sum())
