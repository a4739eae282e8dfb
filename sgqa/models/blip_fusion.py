"""The shipped model for photos: late fusion of the graph's answers with a pretrained vision-language model's."""

import math
from collections import defaultdict
from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from torch import Tensor
from torch.nn.functional import nll_loss
from tqdm import tqdm

from sgqa.answer import Answer
from sgqa.data.dataset import Batch
from sgqa.data.examples import Encoder, Examples, Questions
from sgqa.data.packed import Graphs
from sgqa.evaluation.gold import same_answer
from sgqa.evaluation.validation import Predicted
from sgqa.exact import Solver, detected
from sgqa.formats.images import ImageLike, image_key
from sgqa.graph import SceneGraph
from sgqa.models import hybrid
from sgqa.models.answering import Output, Ranked, support
from sgqa.models.cases import Case
from sgqa.nn.blip import Blip, Opinion, shared_blip
from sgqa.nn.gate import Gate
from sgqa.text import Vocab

GUESSES = 6  # of the graph's, that compete with BLIP's
LEAST_PRESENCE = 0.2  # BLIP's belief in an object that the graph lacks, under which it is taken to be absent


class Inputs(NamedTuple):
    for_hybrid: hybrid.Inputs
    photos: Sequence[ImageLike | None]


class BlipFusion(hybrid.Hybrid):
    """Learns how far to trust each branch; both stay frozen. `--warm_start.checkpoint` names the graph's, a Hybrid.

    Args:
        vocab: The DataModule's `vocab`.
        blip: A BLIP-VQA on the hub, or its folder. A checkpoint holds this name, and not BLIP's weights.
        fusion: False answers from the graph alone.
    """

    monitor, learns_words = "val/accuracy", False
    training_settings = (*hybrid.Hybrid.training_settings, "fusion")
    donor = "Hybrid", tuple("embedding found question context_norm mentions nodes graph_network mac head".split())  # noqa: SIM905

    def __init__(
        self, vocab: Vocab | str, blip: str = "Salesforce/blip-vqa-base", fusion: bool = True, **kwargs: Any
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.requires_grad_(False)
        self.alone = Gate((0.8, 0.5, 0, 0), neither=(-6.0, -2.0, -1.0))
        self.fused = Gate((0.35, 0.3, 0.7, 1), neither=(-6.0, -3.0, -3.0)).requires_grad_(fusion)

    @staticmethod
    def collate(  # type: ignore[override]
        encoder: Encoder, questions: Questions, graphs: Graphs, photos: Sequence[ImageLike]
    ) -> Any:
        return Inputs(hybrid.Hybrid.collate(encoder, questions, graphs), photos)

    def forward(self, inputs: Any) -> Output:
        """The guesser's scores. `cases` and `decide` do the rest."""
        return super().forward(inputs.for_hybrid)

    def train(self, mode: bool = True) -> Any:
        return super().train(False)  # the guesser would hide words, and the gates have no mode

    def serve(self, solver: Solver | None, fusion: bool) -> None:
        self.solver = solver or self.solver
        self.hparams["fusion"] &= fusion

    @property
    def blip(self) -> Blip:
        return shared_blip(self.hparams["blip"], self.device)

    def opinions(self, photos: Sequence[ImageLike | None], texts: Sequence[str]) -> list[Opinion | None]:
        """Under a Trainer, BLIP answers each question once and its answers are kept on disk."""
        if not self.hparams["fusion"]:
            return [None] * len(texts)
        by_photo, found = defaultdict(list), dict[int, Opinion]()
        for i, photo in enumerate(photos):
            by_photo[id(photo)].append(i)
        by_photo.pop(id(None), None)
        for own in by_photo.values():
            photo, asked = photos[own[0]], [texts[i] for i in own]
            if self._trainer is None or not self.trainer.state.stage:
                rows: Any = self.blip(photo, asked)
            else:
                keys = [f"{image_key(photo)} {text}" for text in asked]
                rows = self.cache.get(self.blip, keys, lambda new: self.blip(photo, [asked[i] for i in new]))  # noqa: B023
            found |= zip(own, map(self.blip.opinion, rows))
        return list(map(found.get, range(len(texts))))

    def cases(self, inputs: Inputs, output: Output, scenes: Sequence[SceneGraph]) -> list[Case]:
        texts, distinct = inputs.for_hybrid.texts, {id(scene): scene for scene in scenes}
        likely = {key: detected.believed(scene) for key, scene in distinct.items()}
        solutions = self.solver.solve_many(texts, [likely[id(scene)] for scene in scenes])
        unseen = {label: len(self.vocab.answers) + i for i, label in enumerate(output.unseen)}
        chances = output.logits.float().softmax(1).cpu().numpy()

        def chance(i: int, text: str) -> float:
            column = self.vocab.answer_ids.get(text, unseen.get(text))
            return 0 if column is None else float(chances[i, column])

        guesses, opinions = self.ranked(inputs, output, GUESSES), self.opinions(inputs.photos, texts)
        return [
            Case.of(dict(guessed), partial(chance, i), solutions[i], scenes[i], opinions[i])
            for i, guessed in enumerate(guesses)
        ]

    def scores(self, cases: list[Case]) -> tuple[Tensor, Tensor]:
        """The log-probabilities of `Gate` from the graph alone, and with BLIP."""
        kinds = [case.kind for case in cases]
        alone = self.alone(kinds, [case.without_image for case in cases])
        return alone, self.fused(kinds, [case.candidates for case in cases]) if self.hparams["fusion"] else alone

    def decide(self, cases: list[Case]) -> tuple[Ranked, Ranked]:
        """The answers from the graph alone, and the final ones."""
        alone, fused = (list(map(_ranked, cases, log_p[:, 1:].exp().tolist())) for log_p in self.scores(cases))
        # "What does the sign say?" is not for a graph to vote on.
        return alone, [
            own if not case.opinion else case.blips if case.solution.beyond else both
            for case, own, both in zip(cases, alone, fused)
        ]

    def doubts(self, cases: list[Case], scenes: Sequence[SceneGraph], photos: Sequence[Any]) -> list[str | None]:
        """Why each question has no answer, if it has none. BLIP is asked about what the graph lacks."""
        meanings = self.solver.meanings
        lacking = [
            (i, " ".join(noun))
            for i, case in enumerate(cases)
            for noun in detected.assumed(case.solution.query, meanings)
            if not detected.may_have(scenes[i], noun, meanings)
        ]
        asked = [f"Are there any {n}?" if meanings.lexicon.is_plural(n) else f"Is there a {n}?" for _, n in lacking]
        reasons = [case.solution.reason if case.solution.beyond and not case.opinion else None for case in cases]
        for (i, name), opinion in zip(lacking, self.opinions([photos[i] for i, _ in lacking], asked)):
            if not opinion or math.exp(opinion.log_p("yes")) < LEAST_PRESENCE:
                reasons[i] = reasons[i] or f"The question assumes the {name}, which was not found in the photo."
        return reasons

    def explain(self, examples: Examples, scenes: Sequence[SceneGraph], inputs: Any, output: Output) -> list[Answer]:
        """A `reason` marks an answer that is no more than a guess."""
        answers, cases = super().explain(examples, scenes, inputs, output), self.cases(inputs, output, scenes)
        doubts = self.doubts(cases, scenes, inputs.photos)
        for answer, case, alone, ranked, doubt in zip(answers, cases, *self.decide(cases), doubts):
            (answer.text, answer.probability), answer.runners_up = ranked[0], ranked[1:5]
            answer.source, answer.reason = case.source(answer.text, alone[0][0]), doubt
            answer.objects, answer.relations = detected.evidence(answer.text, case.solution)
            answer.reading = case.solution.reading
            answer.corrections = dict(case.solution.corrections)
            if not answer.objects and case.kind == "open":
                likely = detected.believed(answer.graph)
                for key in support(answer.text, likely, answer.steps[-1].objects):
                    o = likely.objects[key]
                    if o.name == answer.text or detected.is_about(case.solution, o, self.solver.meanings):
                        answer.objects = [key]
            if answer.source == "image":
                answer.steps = []
        return answers

    def training_step(self, batch: Batch, batch_idx: int) -> Tensor:
        cases = self.cases(batch.inputs, self(batch.inputs), batch.inputs.for_hybrid.scenes())
        texts = [[c.text for c in case.candidates] for case in cases]
        right = batch.answers.new_tensor([own.index(g) + 1 if g in own else 0 for own, g in zip(texts, batch.gold)])
        is_own = right <= right.new_tensor([case.own for case in cases])
        alone, fused = self.scores(cases)
        loss = nll_loss(alone, right * is_own) + (nll_loss(fused, right) if self.hparams["fusion"] else 0)
        self.log_training(batch, loss, {"train/loss_epoch": loss})
        return loss

    def predict_step(self, batch: Batch, batch_idx: int = 0, dataloader_idx: int = 0) -> Predicted:
        output, scenes = self.checked(batch.inputs), batch.inputs.for_hybrid.scenes()
        alone, fused = self.decide(cases := self.cases(batch.inputs, output, scenes))
        predicted = Predicted.of(fused, output.node_attention)
        for details, case, own, text, gold in zip(predicted.details, cases, alone, predicted.answers, batch.gold):
            details |= {"source": case.source(text, own[0][0]), "graph_accuracy": same_answer(own[0][0], gold)}
            if self.hparams["fusion"]:
                details["blip_accuracy"] = same_answer(case.opinion.greedy if case.opinion else "", gold)
        return predicted

    def on_train_start(self) -> None:
        super().on_train_start()
        self._look_ahead(self.trainer.train_dataloader)

    def on_validation_start(self) -> None:
        super().on_validation_start()
        self._look_ahead(self.trainer.test_dataloaders if self.trainer.testing else self.trainer.val_dataloaders)

    def on_predict_start(self) -> None:
        self._look_ahead(self.trainer.predict_dataloaders)

    def _look_ahead(self, loaders: Any) -> None:
        """Batches mix photos, and BLIP's look at one costs as much as twenty questions. So each gets all its own."""
        if not self.hparams["fusion"] or self.trainer.sanity_checking:
            return
        dataset = (loaders[0] if isinstance(loaders, list) else loaders).dataset
        rows = dataset.corpus.rows
        images = dataset.pictured[dataset.questions.image[rows]]
        groups = np.split(order := np.argsort(images, kind="stable"), np.flatnonzero(np.diff(images[order])) + 1)
        for own in tqdm(
            groups[self.global_rank :: self.trainer.world_size], "BLIP", unit="photo", delay=5, leave=False
        ):
            if (image := images[own[0]]) >= 0:
                self.opinions([dataset.corpus.photos[image]] * len(own), dataset.questions.texts(rows[own]))
        self.trainer.strategy.barrier()


def _ranked(case: Case, chances: list[float]) -> list[tuple[str, float]]:
    return sorted(zip((candidate.text for candidate in case.candidates), chances), key=lambda pair: -pair[1])
