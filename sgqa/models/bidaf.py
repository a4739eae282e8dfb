"""The second paper's second stage: picking the answer out of a passage."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import embedding, nll_loss, pad

from sgqa.answer import Answer
from sgqa.batches.passages import Passages
from sgqa.data.dataset import Batch
from sgqa.data.examples import Encoder, Examples, Questions
from sgqa.data.packed import Graphs
from sgqa.evaluation.validation import Predicted
from sgqa.graph import SceneGraph
from sgqa.models.answering import AnsweringModel, Output, Ranked
from sgqa.models.base import Schedule
from sgqa.nn.bidaf import AttentionFlow, WordEncoder
from sgqa.text import Vocab, normal

NO_ANSWER = "no answer"
_LONGEST_SPAN = 4


class Spans(NamedTuple):
    log_p: Tensor  # [B, P, lengths] of the span that starts at each word, for lengths 1, 2, ...
    attention: Tensor  # [B, P, T]


class BiDAF(AnsweringModel):
    """Reads each graph as a passage, a sentence per object or region, and points at the answer in it.

    Args:
        vocab: The DataModule's `vocab`.
        width: Of each direction of each LSTM, and the number of character filters.
        word_width: Of the word vectors.
        frozen_words: Keep the word vectors as they start. Meant for --warm_start.glove.
        clip: Words of the passage to read.
        spans: Also point at the end, so that answers can have up to four words.
        labels: Which occurrence of the answer to train on: the "first", as in the paper, or the "best", whose
            sentence has the most words of the question.
        dropout: On characters, on each LSTM's input and before the output.
        optimizer: The paper's code uses "adadelta".
        lr: Its rate.
        weight_decay: Decay of the matrices.
        schedule: "linear" and "cosine" warm up, then fall to zero at the last step.
    """

    training_settings = (*AnsweringModel.training_settings, "frozen_words", "dropout", "optimizer")

    def __init__(
        self,
        vocab: Vocab | str,
        width: int = 100,
        word_width: int = 100,
        frozen_words: bool = False,
        clip: int = 100,
        spans: bool = False,
        labels: Literal["first", "best"] = "first",
        dropout: float = 0.2,
        optimizer: Literal["adadelta", "adam"] = "adadelta",
        lr: float = 0.5,
        weight_decay: float = 0.0,
        schedule: Schedule = "constant",
    ) -> None:
        super().__init__(vocab)
        self.words = WordEncoder(len(self.vocab.words), word_width, width, dropout)
        self.words.embedding.requires_grad_(not frozen_words)
        self.flow = AttentionFlow(word_width + width, width, dropout, spans)

    @staticmethod
    def collate(encoder: Encoder, questions: Questions, graphs: Graphs) -> Passages:
        return Passages.of(encoder, questions, graphs)

    def clipped(self, passages: Passages) -> Passages:
        clip = self.hparams["clip"]
        return passages._replace(passage=passages.passage[:, :clip], node=passages.node[:, :clip])

    def spans(self, passages: Passages) -> Spans:
        vectors = self.words(passages.words, passages.characters)  # once for each distinct word
        passage, question = passages.passage, passages.question
        logits, attention = self.flow(
            embedding(passage, vectors), passage > 0, embedding(question, vectors), question > 0
        )
        log_p = logits.log_softmax(1)
        if self.hparams["spans"]:
            log_p = log_p[..., :1] + pad(log_p[..., 1], (0, _LONGEST_SPAN - 1), value=-1e4).unfold(1, _LONGEST_SPAN, 1)
        return Spans(log_p, attention)

    def occurrences(self, passages: Passages, answers: Sequence[str]) -> Tensor:
        """[B, P, lengths] true where a span is the answer."""
        longest = _LONGEST_SPAN if self.hparams["spans"] else 1
        number = {word: i for i, word in enumerate(passages.text)}
        rows = [[number.get(word, -1) for word in self.vocab.tokenize(answer)] for answer in answers]
        wanted = passages.passage.new_tensor([[len(row), *(row + [-1] * longest)[:longest]] for row in rows])
        windows = pad(passages.passage, (0, longest - 1)).unfold(1, longest, 1)
        lengths = torch.arange(1, longest + 1, device=self.device)
        return (windows == wanted[:, None, 1:]).cumprod(2).bool() & (lengths == wanted[:, None, :1])

    def training_step(self, batch: Batch, batch_idx: int) -> Tensor:
        passages = self.clipped(batch.inputs)
        right = self.occurrences(passages, batch.gold)
        present = right.flatten(1).any(1)
        # The rest cannot be labelled. With none at all, one example still gives DDP its gradients, of zero.
        used = present.nonzero()[:, 0] if present.any() else present.new_zeros(1).long()
        if self.hparams["labels"] == "best":
            asked = (passages.passage[..., None] == passages.question[:, None]).any(2) & (passages.passage > 0)
            score = ((passages.node[..., None] == passages.node[:, None]) & asked[:, None]).sum(2, keepdim=True) + 1
            right &= score == (score * right).amax((1, 2), keepdim=True)
        target = right[used].flatten(1).int().argmax(1)  # the first of them
        log_p = self.spans(
            passages._replace(passage=passages.passage[used], question=passages.question[used])
        ).log_p.flatten(1)
        loss = nll_loss(log_p, target) * present.any()
        self.log_training(batch, loss, {"train/answer_absent": 100 - 100 * present.float().mean()})
        return loss

    def forward(self, inputs: Passages) -> Output:
        """The logits are those of spans, [B, P * lengths]."""
        passages = self.clipped(inputs)
        log_p, attention = self.spans(passages)
        start = log_p.exp().sum(2) * (passages.passage > 0)
        nodes = start.new_zeros(passages.nodes + 1).index_add(0, passages.node.flatten(), start.flatten())
        return Output(log_p.flatten(1), (start[:, None] @ attention.float()).transpose(0, 1), nodes[None, :-1])

    def ranked(self, inputs: Passages, output: Output, most: int) -> Ranked:
        """Distinct texts, each scored by its best position."""
        passages, results = self.clipped(inputs), []
        for passage, row in zip(
            passages.passage.tolist(), output.logits.exp().unflatten(1, (passages.passage.shape[1], -1)).tolist()
        ):
            words, scores = [passages.text[word] for word in passage if word], dict[str, float]()
            for start, by_length in enumerate(row[: len(words)]):
                for end, p in enumerate(by_length, start + 1):
                    if end > len(words) or words[end - 1] == ".":
                        break
                    text = " ".join(words[start:end])
                    scores[text] = max(scores.get(text, 0.0), p)
            results.append(sorted(scores.items(), key=lambda item: -item[1])[:most] or [(NO_ANSWER, 1.0)])
        return results

    def evaluated(self, batch: Batch) -> Predicted:
        output = self.checked(batch.inputs)
        predicted = Predicted.of(ranked := self.ranked(batch.inputs, output, 3), output.node_attention)
        present = self.occurrences(self.clipped(batch.inputs), batch.gold).flatten(1).any(1).tolist()
        for details, gold, row, p in zip(predicted.details, map(normal, batch.gold), ranked, present):
            details |= {"top2": gold in dict(row[:2]), "top3": gold in dict(row), "present": p}
        return predicted

    def explain(self, examples: Examples, scenes: Sequence[SceneGraph], inputs: Any, output: Output) -> list[Answer]:
        """Adds each passage as it was read, and the object whose sentence gave the answer."""
        answers, passages = super().explain(examples, scenes, inputs, output), self.clipped(inputs)
        right = self.occurrences(passages, [answer.text for answer in answers]).flatten(1)
        place = output.logits.masked_fill(~right, -torch.inf).argmax(1) // (right.shape[1] // passages.node.shape[1])
        nodes, keys = passages.node.gather(1, place[:, None])[:, 0].tolist(), examples.graphs.object_ids(scenes)
        for answer, words, node, found in zip(answers, passages.passage.tolist(), nodes, right.any(1).tolist()):
            answer.passage = " ".join(passages.text[word] for word in words if word).replace(" .", ".")
            answer.region, answer.objects = (keys[node], [keys[node]]) if found else (None, [])
        return answers
