"""SGMAC (Damodaran et al. 2021): MAC reading a Graph Network's encoding of the scene graph."""

from typing import Any, Literal, NamedTuple

from torch import nn

from sgqa.batches.phrases import Phrases
from sgqa.batches.structure import Structure
from sgqa.batches.tokens import Tokens
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import Graphs
from sgqa.models.answering import Output
from sgqa.models.base import Schedule
from sgqa.models.graph_model import MACModel
from sgqa.nn import MAC, BiLSTM, GraphNetwork, PhraseEncoder, Reading, lookup
from sgqa.nn.dropout import Dropout
from sgqa.text import UNKNOWN_ID, Vocab


class Inputs(NamedTuple):
    tokens: Tokens
    phrases: Phrases
    structure: Structure

    @staticmethod
    def of(encoder: Encoder, questions: Questions, graphs: Graphs) -> Inputs:
        return Inputs(Tokens.of(encoder, questions), Phrases.of(encoder, questions, graphs), Structure.of(graphs))

    def pad(self) -> Inputs:
        sizes = self.structure.get_padded_sizes(self.tokens.mask)
        return Inputs(self.tokens.pad(sizes), self.phrases.pad(sizes), self.structure.pad(sizes))


class SGMAC(MACModel):
    """The paper's model. The defaults are its settings.

    Args:
        vocab: The DataModule's `vocab`.
        width: Width of every hidden vector.
        word_width: Width of the word vectors.
        rounds: Rounds of the Graph Network.
        share_rounds: Use the same three MLPs in every round.
        steps: Reasoning steps of MAC.
        dropout: Dropout inside MAC.
        word_dropout: Dropout on the word vectors that MAC reads.
        question_dropout: Dropout on MAC's question vector.
        compiled: Pad training batches to a few shapes and replay each step as a CUDA graph. A replay skips hooks, and
            the model must not read tensor values on the host.
        lr: Adam's rate.
        weight_decay: Decoupled decay of the matrices.
        schedule: "cosine" warms up, then falls to zero at the last step.
        optimizer: "muon" moves the hidden matrices by Muon, and learns from about half as many examples.
    """

    collate: Any = staticmethod(Inputs.of)
    training_settings = (*MACModel.training_settings, "optimizer", "compiled")
    training_settings += ("dropout", "word_dropout", "question_dropout")

    def __init__(
        self,
        vocab: Vocab | str,
        width: int = 512,
        word_width: int = 300,
        rounds: int = 3,
        share_rounds: bool = True,
        steps: int = 4,
        dropout: float = 0.15,
        word_dropout: float = 0.2,
        question_dropout: float = 0.08,
        compiled: bool = False,
        lr: float = 1e-4,
        weight_decay: float = 0.0,
        schedule: Schedule = "constant",
        optimizer: Literal["adam", "muon"] = "adam",
    ) -> None:
        super().__init__(vocab)
        self.phrases = PhraseEncoder(len(self.vocab.words), word_width, width, compiled)
        self.graph_network = GraphNetwork(width, rounds, share_rounds)
        self.question = BiLSTM(word_width, width, compiled)
        self.drop_words, self.drop_question = Dropout(word_dropout), Dropout(question_dropout)
        self.mac = MAC(width, steps, dropout)
        self.classifier = nn.Linear(width, len(self.vocab.answers))
        lookup.share_code(self.phrases, self.question)
        lookup.keep_code(self.graph_network)
        lookup.read_code(self.mac)
        self._start_classifier()

    def _start_classifier(self) -> None:
        ids, split = self.vocab.word_ids, self.vocab.tokenize
        answers = [[ids.get(word, UNKNOWN_ID) for word in split(text)] or [UNKNOWN_ID] for text in self.vocab.answers]
        self.classifier.weight.data = lookup.answer_codes(self.phrases, answers)

    def warm_start(self, checkpoint: str | None = None, glove: str | None = None) -> None:
        super().warm_start(checkpoint, glove)
        if glove and not checkpoint and not type(self).donor:  # its answers must be written in the new vectors
            self._start_classifier()

    def read(self, inputs: Inputs) -> Reading:
        tokens, phrases, structure = inputs
        vectors = self.drop_words(self.phrases.embedding(tokens.sequences.words[tokens.sequences.word]))
        words, q = self.question.read_questions(vectors, tokens)
        reading = self.core(self.phrases(phrases), structure, words, tokens.mask, self.drop_question(q))
        return reading.of_first(len(structure.node_graph))

    def forward(self, inputs: Inputs) -> Output:
        reading = self.read(inputs)
        return Output(self.classifier(reading.vector), reading.word_attention, reading.row_attention)
