"""The grounded model: SGMAC's layers, tied to the words and boxes of the graph."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.functional import embedding, layer_norm, normalize

from sgqa.batches.labels import Labels
from sgqa.batches.structure import Structure
from sgqa.batches.tokens import Tokens
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import Graphs
from sgqa.models.answering import Output
from sgqa.models.base import Schedule
from sgqa.models.graph_model import MACModel
from sgqa.nn import MAC, BiLSTM, Start, TwoWayNetwork
from sgqa.nn.answer_head import AnswerHead
from sgqa.nn.matching import Matches, MentionEncoder, NodeEncoder, alignment_loss
from sgqa.text import PAD_ID, UNKNOWN_ID, Vocab

Ingredient = Literal["matching", "copying", "two_way", "confidences"]


class Inputs(NamedTuple):
    tokens: Tokens
    labels: Labels
    structure: Structure

    def pad(self) -> Inputs:
        sizes = self.structure.get_padded_sizes(self.tokens.mask)
        return Inputs(self.tokens.pad(sizes), self.labels.pad(sizes), self.structure.pad(sizes))


class Grounded(MACModel):
    """Matches question words to graph labels, reasons with MAC, and chooses an answer or copies one from the graph.

    Args:
        vocab: The DataModule's `vocab`.
        width: Width of every hidden vector.
        word_width: Width of the word vectors.
        rounds: Rounds of messages.
        steps: Reasoning steps of MAC.
        dropout: Dropout inside MAC.
        hidden_words: Share of the label words treated as unknown in each training step.
        alignment: Weight of the loss that draws question words towards their graph's labels.
        without: Ingredients to switch off, for ablations.
        compiled: Pad training batches to a few shapes and replay each step as a CUDA graph. A replay skips hooks, and
            the model must not read tensor values on the host.
        lr: Adam's rate.
        weight_decay: Decoupled decay of the matrices.
        schedule: "cosine" warms up, then falls to zero at the last step.
    """

    training_settings = (*MACModel.training_settings, "dropout", "hidden_words", "alignment", "compiled")
    answer_words: Tensor

    def __init__(
        self,
        vocab: Vocab | str,
        width: int = 256,
        word_width: int = 300,
        rounds: int = 3,
        steps: int = 3,
        dropout: float = 0.1,
        hidden_words: float = 0.05,
        alignment: float = 1.0,
        without: Sequence[Ingredient] = (),
        compiled: bool = False,
        lr: float = 1e-3,
        weight_decay: float = 0.05,
        schedule: Schedule = "cosine",
    ) -> None:
        super().__init__(vocab)
        self.hparams["without"] = self.without = sorted(without)
        self.embedding = nn.Embedding(len(self.vocab.words), word_width, padding_idx=PAD_ID)
        self.embedding.weight.data *= 0.2  # vectors are normalised on use; short ones turn quickly
        self.found = nn.Linear(6, word_width, bias=False)
        self.question = BiLSTM(word_width, width, compiled)
        self.context_norm = nn.LayerNorm(width)
        self.mentions = MentionEncoder(word_width, width)
        self.nodes = NodeEncoder(width)
        self.graph_network = TwoWayNetwork(width, rounds, both="two_way" not in without)
        self.mac = MAC(width, steps, dropout)
        self.head = AnswerHead(width, word_width, len(self.vocab.answers), copies="copying" not in without)
        ids, split = self.vocab.word_ids, self.vocab.tokenize
        words = [torch.tensor([ids.get(w, UNKNOWN_ID) for w in split(a)] or [UNKNOWN_ID]) for a in self.vocab.answers]
        padded = nn.utils.rnn.pad_sequence(words, batch_first=True)
        self.register_buffer("answer_words", padded, persistent=False)  # [answers, K]

    @staticmethod
    def collate(encoder: Encoder, questions: Questions, graphs: Graphs) -> Inputs:
        return Inputs(Tokens.of(encoder, questions), Labels.of(encoder, questions, graphs), Structure.of(graphs))

    def forward(self, inputs: Inputs) -> Output:
        tokens, labels, structure = inputs
        if "confidences" in self.without:
            scores = ("node_score", "attribute_score", "edge_score", "strength")
            labels = labels._replace(**{name: getattr(labels, name).ceil() for name in scores})
        known = self._known_ids(labels)
        mentions, vectors, context, q, alignment = self._match(tokens, labels, known)
        start = self.nodes(mentions.flatten(0, 1), q, labels, structure)
        reading = self.core(start, structure, context, tokens.mask, q).of_first(len(start.node))
        answers = known[self.answer_words]
        hidden = ((answers == UNKNOWN_ID) & (self.answer_words != UNKNOWN_ID)).any(1)
        probability, pointed = self.head(
            reading, mentions, labels, structure, vectors, self._vectors(answers), self._offered(tokens), hidden
        )
        # The evidence ends with one more step: the object pointed at.
        words = torch.cat([reading.word_attention, reading.word_attention[-1:]])
        nodes = torch.cat([reading.row_attention, pointed[None]])
        return Output((probability + 1e-12).log(), words, nodes, alignment, labels.unseen)

    def encode_graph(self, start: Start, structure: Structure) -> tuple[Tensor, Tensor]:
        return self.graph_network(start, structure), start.u

    def _match(self, tokens: Tokens, labels: Labels, known: Tensor) -> tuple[Tensor, Tensor, Tensor, Tensor, Tensor]:
        """Mentions [B, M, d], label vectors [L, w], words [B, T, d], questions [B, d] and the alignment loss."""
        word_ids, label_ids = known[tokens.sequences.words], known[labels.words]
        words, vectors = self._vectors(word_ids[:, None]), self._vectors(label_ids)  # [W, w] and [L, w]
        # An unknown word resembles nothing; it is matched by its spelling alone.
        unit_words = normalize(words, dim=1) * (word_ids != UNKNOWN_ID)[:, None]
        unit_labels = normalize(vectors, dim=1) * (label_ids > UNKNOWN_ID).any(1, keepdim=True)
        asked = embedding(tokens.sequences.word[tokens.token], unit_words)
        matches = Matches.of(embedding(labels.mention, unit_labels), asked, labels)
        if "matching" in self.without:
            matches = Matches(*(0 * part for part in matches))
        read = words.index_select(0, tokens.sequences.word) + 3 * self.found(matches.by_word(labels, tokens))
        context, q = map(self.context_norm, self.question.read_questions(read, tokens))
        weight = self.hparams["alignment"] * self.training
        loss = weight * alignment_loss(unit_words, unit_labels, labels, tokens) if weight else q.new_zeros(())
        return self.mentions(vectors, context, tokens.mask, matches, labels), vectors, context, q, loss

    def _known_ids(self, labels: Labels) -> Tensor:
        """[words] each word's id. In training some label words become unknown, so that copying is learned."""
        ids = torch.arange(len(self.vocab.words), device=self.device)
        if not self.training:
            return ids
        # Relations stay known: "left" and "on" are grammar, and will not be new at test time.
        hide = torch.zeros_like(ids, dtype=torch.bool).index_fill_(0, labels.words.flatten(), True)
        hide.index_fill_(0, labels.words[labels.mention.flatten()[labels.relations]].flatten(), False)
        hide &= torch.rand(len(ids), device=self.device) < self.hparams["hidden_words"]
        return ids.masked_fill(hide & (ids != PAD_ID), UNKNOWN_ID)

    def _vectors(self, ids: Tensor) -> Tensor:
        """From word ids [count, K] to the normalised sums of their vectors [count, w]."""
        sums = (self.embedding(ids) * (ids != PAD_ID)[..., None]).sum(1)  # Apple's GPUs long lacked `embedding_bag`
        return layer_norm(sums, sums.shape[1:])

    def _offered(self, tokens: Tokens) -> Tensor:
        """[B, answers] whether the question has all of an answer's words, as when it offers a choice."""
        ids = tokens.sequences.words[tokens.sequences.word[tokens.token]] * tokens.mask
        has = torch.zeros(len(self.vocab.words), len(ids), dtype=torch.bool, device=self.device).scatter_(
            0, ids.T, True
        )
        has[PAD_ID].fill_(True)
        has[UNKNOWN_ID].fill_(False)
        return has[self.answer_words.T].all(0).T
