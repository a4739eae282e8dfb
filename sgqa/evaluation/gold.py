"""The answers and annotations that predictions are scored against, kept as compact columns."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import lru_cache
from sys import intern

from sgqa.errors import InputError
from sgqa.files import PathLike
from sgqa.formats.questions import AnnotatedQuestion, Step, Types, is_gqa_json, read_questions
from sgqa.formats.records import repeated
from sgqa.text import letters, normal_answer

_NO_TYPES = Types()


class Gold:
    """`answers` covers every question, since any may be entailed. The columns cover the balanced ones.

    A column holds None where the record lacks the field. If `official`, no answer or prediction is respelled.
    """

    def __init__(
        self, paths: Sequence[PathLike], keep_text: bool = False, keep_regions: bool = False, official: bool = False
    ) -> None:
        self.paths, self.where, self.official = paths, ", ".join(map(str, paths)), official
        self.answers: dict[str, str] = {}
        self.normalised: set[str] = set()  # the questions whose answers are not in GQA's own form
        self.ids: list[str] = []
        self.answer: list[str] = []
        self.text: list[str] = []
        self.structural: list[str | None] = []
        self.semantic: list[str | None] = []
        self.common: list[bool] = []  # asks what several things have in common
        self.group: list[str | None] = []
        self.words: list[int] = []
        self.steps: list[int | None] = []
        self.entailed: list[str | None] = []  # ids joined by newlines: a tenth of the memory of a tuple
        self.regions: list[tuple[str, tuple[str, ...]] | None] = []  # the image, and the objects named
        for path in paths:
            is_gqa = is_gqa_json(path)
            for piece in read_questions(path, AnnotatedQuestion, as_written=official):
                self._add_answers(piece, path)
                if not official:
                    self.normalised.update(_typed_in(piece) if is_gqa else piece)
                balanced = {key: q for key, q in piece.items() if q.is_balanced}
                self._add_columns(balanced)
                if keep_text:
                    self.text += [q.question for q in balanced.values()]
                if keep_regions:
                    self.regions += map(_regions, balanced.values())
        if not self.ids:
            raise InputError(f"{self.where} has no balanced questions, and GQA scores only those")

    def comparable(self, predictions: Mapping[str, str]) -> Mapping[str, str]:
        """`predictions` in the form that their questions' answers are in."""
        if self.official:
            return predictions
        untidy = {text for text in set(predictions.values()) if text != plain_answer(text)}
        respelled = {key: plain_answer(text) for key, text in predictions.items() if text in untidy} if untidy else {}
        for key in self.normalised:
            if key in predictions and same_answer(predictions[key], self.answers[key]):
                respelled[key] = self.answers[key]
        return {**predictions, **respelled} if respelled else predictions

    def _add_answers(self, piece: dict[str, AnnotatedQuestion], path: PathLike) -> None:
        if bare := [key for key, q in piece.items() if not q.answer]:
            raise InputError(f"{path}: question {bare[0]!r} has no answer; add it, or use `sgqa score --check`")
        expected = len(self.answers) + len(piece)
        self.answers.update(zip(piece, [intern(q.answer or "") for q in piece.values()]))
        if len(self.answers) < expected:
            ids = Counter(key for p in read_questions(path, AnnotatedQuestion) for key in p)
            raise repeated(self.where, [key for key, n in ids.items() if n > 1] or list(piece))

    def _add_columns(self, piece: dict[str, AnnotatedQuestion]) -> None:
        questions = piece.values()
        types = [q.types or _NO_TYPES for q in questions]
        self.ids += piece
        self.answer += [intern(q.answer or "") for q in questions]
        self.structural += [t.structural and intern(t.structural) for t in types]
        self.semantic += [t.semantic and intern(t.semantic) for t in types]
        self.common += ["Common" in (t.detailed or "") for t in types]
        self.group += [q.groups.overall and intern(q.groups.overall) if q.groups else None for q in questions]
        self.words += [len(q.question.split()) for q in questions]
        self.steps += [None if q.semantic is None else _count_steps(q.semantic) for q in questions]
        self.entailed += [None if q.entailed is None else "\n".join(q.entailed) for q in questions]


def _typed_in(piece: dict[str, AnnotatedQuestion]) -> list[str]:
    """The questions in GQA's format whose answer is spelled as "Red" or "TRUE" is."""
    odd = {a for a in {q.answer or "" for q in piece.values()} if a != plain_answer(a)}
    return [key for key, q in piece.items() if q.answer in odd] if odd else []


@lru_cache(100_000)
def plain_answer(text: str) -> str:
    """As GQA writes its answers: a language model's "Yes." is "yes"."""
    return normal_answer(text.lower().rstrip().rstrip("."))


def same_answer(a: str, b: str) -> bool:
    return a == b or letters(plain_answer(a)) == letters(plain_answer(b))


def _count_steps(program: tuple[Step, ...]) -> int:
    count = 0
    for step in program:
        text = f"{step.operation}: {step.argument}"
        count += not ("exist" in text or "query: name" in text or "choose name" in text)
    return count


def _regions(question: AnnotatedQuestion) -> tuple[str, tuple[str, ...]] | None:
    if (notes := question.annotations) is None:
        return None
    return question.image_id, (*notes.question.values(), *notes.full_answer.values())
