"""What all answering models share: the loop, and turning scores into answers."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import cross_entropy

from sgqa.answer import Answer, Step
from sgqa.data.dataset import Batch
from sgqa.data.examples import Examples, needs
from sgqa.errors import InputError
from sgqa.evaluation.validation import Predicted, Validation
from sgqa.exact import Solver
from sgqa.graph import SceneGraph
from sgqa.models.base import Model
from sgqa.text import normal

PADDING_ANSWER = -100
type Ranked = list[list[tuple[str, float]]]  # each question's likeliest answers, with their probabilities


class Output(NamedTuple):
    logits: Tensor  # [B, answers], followed by `unseen`
    word_attention: Tensor | None = None  # [steps, B, T]
    node_attention: Tensor | None = None  # [steps, N]
    extra_loss: Tensor | float = 0.0
    unseen: Sequence[str] = ()  # in a model that copies, the graphs' labels that are not among its answers


class AnsweringModel(Model):
    """A subclass writes a static `collate`, from some of `Examples`' fields, and `forward`, from what that returns."""

    collate: Callable[..., Any]
    encodes_graphs = False
    learns_words = True  # or else its vocabulary stays as it was given, whatever the training data has
    backs_solver = False  # whether `load` asks the exact solver first, and this model only for guesses

    def __init__(self, vocab: Any) -> None:
        super().__init__(vocab)
        if not hasattr(self, "collate"):
            raise InputError(f"{type(self).__name__} needs a static method `collate`; see docs/architecture.md")
        if hasattr(self, "encode_graph") and not self.encodes_graphs:
            raise InputError(f"{type(self).__name__} would never call `encode_graph`; subclass a `GraphModel`")
        self.needs = needs(self.collate)

    def forward(self, inputs: Any) -> Output:
        raise NotImplementedError

    def serve(self, solver: Solver | None, fusion: bool) -> None:
        """Take whichever of `load`'s settings concern this model."""

    @torch.inference_mode()
    def answer(self, examples: Examples, scenes: Sequence[SceneGraph]) -> list[Answer]:
        """`scenes` are the examples' graphs as they were given."""
        self.require_weights()
        inputs = examples.collated(self.collate)
        inputs = inputs if self.device.type == "cpu" else self.transfer_batch_to_device(inputs, self.device, 0)
        return self.explain(examples, scenes, inputs, self.checked(inputs))

    def checked(self, inputs: Any) -> Output:
        if (output := self(inputs)).logits.isnan().any():
            raise InputError("the model's scores are not numbers: training diverged, or features are damaged")
        return output

    def ranked(self, inputs: Any, output: Output, most: int) -> Ranked:
        candidates = (*self.vocab.answers, *output.unseen)
        top = output.logits.float().softmax(1).topk(min(most, len(candidates)))
        # Labels that only the batch's other graphs offer have no real probability.
        rows = zip(top.indices.tolist(), top.values.tolist())
        return [[(candidates[column], p) for column, p in zip(*row) if p > 1e-9] for row in rows]

    def explain(self, examples: Examples, scenes: Sequence[SceneGraph], inputs: Any, output: Output) -> list[Answer]:
        """Each answer with its runners-up and what it attended to."""
        nodes = [] if output.node_attention is None else output.node_attention.tolist()
        words = None if output.word_attention is None else output.word_attention.tolist()
        graphs, texts, answers = examples.graphs, examples.questions.texts, []
        keys, ends = graphs.object_ids(scenes), [0, *np.cumsum(graphs.count(graphs.node_graph)).tolist()]
        unknown = examples.unknown_words() if "encoder" in self.needs else [[] for _ in texts]
        for i, ((text, probability), *others) in enumerate(self.ranked(inputs, output, 5)):
            own, tokens = slice(ends[i], ends[i + 1]), self.vocab.tokenize(texts[i])
            steps = [
                Step(list(zip(tokens, words[s][i])) if words else [], dict(zip(keys[own], weights[own])))
                for s, weights in enumerate(nodes)
            ]
            guess: Any = {"runners_up": others, "unknown_words": unknown[i], "steps": steps}
            objects = support(text, scenes[i], steps[-1].objects) if steps else []
            answers.append(Answer(text, probability, "guessed", texts[i], scenes[i], objects, **guess))
        return answers

    def training_step(self, batch: Batch, batch_idx: int) -> Tensor:
        values = self.compute_losses(self(batch.inputs), batch.answers)
        self.log_training(batch, values[1], {"train/accuracy": values[2]})
        return values[0]

    @staticmethod
    def compute_losses(output: Output, answers: Tensor) -> Tensor:
        """[3] the loss to minimize, its cross-entropy term, and the accuracy in percent."""
        loss = cross_entropy(output.logits, answers, ignore_index=PADDING_ANSWER)
        accuracy = 100 * (output.logits.argmax(1) == answers).sum() / (answers != PADDING_ANSWER).sum()
        return torch.stack([loss + output.extra_loss, loss, accuracy])

    def log_training(self, batch: Batch, loss: Tensor, per_epoch: dict[str, Any]) -> None:
        self.log_loss(loss)
        per_epoch |= {f"curriculum/{name}": value for name, value in batch.curriculum.items()}
        self.log_dict(per_epoch, on_step=False, on_epoch=True, sync_dist=True, batch_size=len(batch.rows))

    def predict_step(self, batch: Batch, batch_idx: int = 0, dataloader_idx: int = 0) -> Predicted:
        output = self.checked(batch.inputs)
        return Predicted.of(self.ranked(batch.inputs, output, 1), output.node_attention)

    def evaluated(self, batch: Batch) -> Predicted:
        """What is scored. A model may add details that need the true answers."""
        return self.predict_step(batch)

    def setup(self, stage: str) -> None:
        super().setup(stage)
        self._validation: Any = None
        if self.trainer.datamodule is None:  # type: ignore[attr-defined]
            raise InputError("give the Trainer the DataModule itself, which builds each batch for this model")

    def on_validation_start(self) -> None:
        trainer: Any = self.trainer
        loader, *_ = trainer.test_dataloaders if trainer.testing else trainer.val_dataloaders
        self._validation = self._validation or Validation(trainer.datamodule, loader.dataset)

    def validation_step(self, batch: Batch, batch_idx: int, dataloader_idx: int = 0) -> None:
        self._validation.update(dataloader_idx, batch, self.evaluated(batch))

    def on_validation_epoch_end(self) -> None:
        scores, self.results = self._validation.finish()
        self.log_scores(scores)


def support(text: str, scene: SceneGraph, attention: dict[str, float]) -> list[str]:
    """The object most attended to, if the answer is one of its labels."""
    key = max(attention, key=attention.__getitem__, default="")
    o = scene.objects.get(key)
    return [key] if o and normal(text) in map(normal, (o.name, *o.attributes)) else []
