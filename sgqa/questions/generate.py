"""Questions in GQA's format, generated from any scene graphs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from itertools import accumulate
from pathlib import Path
from random import Random
from typing import Any

from sgqa.graph import SceneGraph
from sgqa.questions.decoys import Decoys
from sgqa.questions.lexicon import DEFAULT, Lexicon
from sgqa.questions.reasoning import Reasoner
from sgqa.questions.scene import Scene, UnaskableError
from sgqa.questions.templates import TEMPLATES, Asker, Template

_TRIES = 6  # at one template before another is drawn
_TOP_SHARE = 0.08  # an answer commoner than this among a template's is held back


def generator_files(lexicon: str | None) -> list[Path]:
    """The files that decide which questions are generated."""
    return [DEFAULT, *([Path(lexicon)] if lexicon else []), *sorted(Path(__file__).parent.glob("*.py"))]


def generate_questions(
    graphs: Iterable[tuple[str, SceneGraph]], per_graph: int, lexicon: Lexicon | None = None, seed: int = 0
) -> Iterator[tuple[str, dict[str, Any]]]:
    """Yield (id, record) for up to `per_graph` distinct questions on each (image id, graph).

    A graph gets fewer when it leaves too little certain.
    """
    lexicon, random, decoys = lexicon or Lexicon.load(), Random(seed), Decoys()
    weights = list(accumulate(template.weight for template in TEMPLATES))
    answers: dict[Template, Counter[str]] = defaultdict(Counter)
    for image, graph in graphs:
        asker = Reasoner(Scene(graph, lexicon, random), decoys)
        decoys.remember(asker.scene)
        asked: set[str] = set()
        for template in random.choices(TEMPLATES, cum_weights=weights, k=3 * per_graph):
            if len(asked) < per_graph and (found := _attempt(template, asker, answers[template], asked)):
                yield (
                    f"g{image}-{len(asked)}",
                    {
                        "imageId": image,
                        "question": found[0][0].upper() + found[0][1:],
                        "answer": found[1],
                        "types": {
                            "structural": template.structural,
                            "semantic": template.semantic,
                            "detailed": template.ask.__name__,
                        },
                    },
                )


def _attempt(template: Template, asker: Asker, answers: Counter[str], asked: set[str]) -> tuple[str, str] | None:
    lead = answers["yes"] - answers["no"]
    asker.yes = asker.chance(min(max(0.5 - lead / 20, 0), 1))
    for _ in range(_TRIES):
        try:
            question, answer = template.ask(asker)
        except UnaskableError:
            continue
        fair = max(_TOP_SHARE, 1 / max(len(answers), 1)) * answers.total()
        if question not in asked and asker.chance(((fair + 1) / (answers[answer] + 1)) ** 3):
            answers[answer] += 1
            asked.add(question)
            return question, answer
    return None
