"""What the branches of `BlipFusion` say to one question, set side by side."""

import math
from collections.abc import Callable
from typing import Literal, NamedTuple

from sgqa.exact import Solution, detected
from sgqa.graph import SceneGraph
from sgqa.nn.blip import Opinion
from sgqa.nn.gate import Candidate, Kind


class Case(NamedTuple):
    kind: Kind
    candidates: list[Candidate]  # the graph's, then those that only BLIP offers
    own: int  # how many are the graph's
    solution: Solution
    opinion: Opinion | None

    @classmethod
    def of(
        cls,
        guessed: dict[str, float],  # the guesser's likeliest answers
        chance: Callable[[str], float],  # its probability for any answer
        solution: Solution,
        scene: SceneGraph,
        opinion: Opinion | None,
    ) -> Case:
        kind: Kind = "yes or no" if guessed.get("yes", 0) + guessed.get("no", 0) > 0.5 else "open"
        solved = dict.fromkeys(solution.answers, solution.probability * (solution.text != "no"))  # it may be a miss
        if detected.is_count(solution):
            kind, guessed, solved = "count", detected.counted(solution, scene), {}
        candidates, own = [], guessed | solved
        for text in own | (opinion.answers if opinion else {}):
            graph = guessed.get(text, 0) if kind == "count" else chance(text)
            image = (math.exp(opinion.log_p(text)), text not in opinion.answers) if opinion else (0, False)
            candidates.append(Candidate(text, graph, solved.get(text, 0), *image))
        return cls(kind, candidates, len(own), solution, opinion)

    @property
    def without_image(self) -> list[Candidate]:
        return [candidate._replace(image=0, begun=False) for candidate in self.candidates[: self.own]]

    @property
    def blips(self) -> list[tuple[str, float]]:
        """BLIP's own answers, the likeliest first."""
        answers = self.opinion.answers.items() if self.opinion else ()
        return sorted(((text, math.exp(log_p)) for text, log_p in answers), key=lambda pair: -pair[1])

    def source(self, text: str, graphs: str) -> Literal["graph", "image", "both"]:
        """Whose first choice the answer is, given the graph's. One that is neither's came from both."""
        by_graph = text == graphs and not (self.opinion and self.solution.beyond)
        by_image = text in dict(self.blips[:1])
        return "both" if by_graph == by_image else "graph" if by_graph else "image"
