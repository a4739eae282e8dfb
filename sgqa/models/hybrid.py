"""The shipped model: exact answers, with the grounded model to guess where there is none."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import Any, NamedTuple

from sgqa.data.dataset import Batch
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import Graphs, unpack
from sgqa.data.transforms import LeftRight, apply_all
from sgqa.evaluation.gold import same_answer
from sgqa.evaluation.validation import Predicted
from sgqa.exact import Solver
from sgqa.exact.settling import settled
from sgqa.graph import SceneGraph
from sgqa.models import grounded
from sgqa.models.answering import Output


class Inputs(NamedTuple):
    for_grounded: grounded.Inputs
    texts: Sequence[str]
    scenes: Callable[[], list[SceneGraph]]  # training never needs them

    def pad(self) -> Inputs:
        return Inputs(self.for_grounded.pad(), (), list)


class Hybrid(grounded.Grounded):
    """Training trains the guesser. It is scored as `answer(guess=True)` answers: exactly wherever that is possible."""

    backs_solver = True
    monitor = "val/guess_accuracy"  # of the guesser alone, since training changes no exact answer

    @staticmethod
    def collate(encoder: Encoder, questions: Questions, graphs: Graphs) -> Any:
        # The solver reads the boxes themselves, so only the guesser gets edges derived from them.
        derived = apply_all([LeftRight()], graphs.drop_flags())
        encoder.catch_up()
        return Inputs(grounded.Grounded.collate(encoder, questions, derived), questions.texts, partial(unpack, graphs))

    def forward(self, inputs: Any) -> Output:
        return super().forward(inputs.for_grounded)

    @cached_property
    def solver(self) -> Solver:
        """A Trainer's run and `load` put here the one with their lexicon."""
        return Solver()

    def setup(self, stage: str) -> None:
        super().setup(stage)
        self.solver = Solver(lexicon=self.trainer.datamodule.sources.lexicon)  # type: ignore[attr-defined]

    def predict_step(self, batch: Batch, batch_idx: int = 0, dataloader_idx: int = 0) -> Predicted:
        predicted = super().predict_step(batch)
        exact = settled(self.solver, batch.inputs.texts, batch.inputs.scenes(), guess=True)
        for i, (details, solution, gold) in enumerate(zip(predicted.details, exact, batch.gold)):
            details |= {"source": "guessed", "guess_accuracy": same_answer(predicted.answers[i], gold)}
            if solution:
                predicted.answers[i] = solution.text
                details |= {"source": "exact", "probability": round(solution.probability, 6)}
        return predicted
