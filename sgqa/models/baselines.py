"""The paper's models on frozen BERT: text-only, image-only, CONCAT, ATTN and SGATT."""

from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch_geometric.utils import scatter

from sgqa.batches.phrases import Phrases
from sgqa.batches.regions import Regions
from sgqa.batches.structure import Structure
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import Graphs
from sgqa.formats.features import Features
from sgqa.models.answering import AnsweringModel, Output
from sgqa.models.base import Schedule
from sgqa.models.graph_model import GraphModel
from sgqa.nn import Attention, GraphNetwork, Knowledge, PhraseEncoder
from sgqa.nn.attention import two_layers
from sgqa.nn.bert import Bert, fetch_bert_files
from sgqa.text import Vocab

type Texts = Sequence[str]


def regions_and_texts(features: Sequence[Features], questions: Questions) -> tuple[Regions, Texts]:
    return Regions.of(features), questions.texts


class Baseline(AnsweringModel):
    """What the baselines share.

    Args:
        vocab: The DataModule's `vocab`.
        bert: A BERT on the Hugging Face hub, or its folder.
        bert_files: Its configuration and tokenizer. A checkpoint supplies them.
        feature_width: Width of the region features.
        hidden_width: Width of the new layers.
        lr: Adam's rate.
        weight_decay: Decoupled decay of the matrices.
        schedule: "linear" and "cosine" warm up, then fall to zero at the last step.
    """

    def __init__(
        self,
        vocab: Vocab | str,
        bert: str = "google-bert/bert-base-uncased",
        bert_files: str | None = None,
        feature_width: int = 2048,
        hidden_width: int = 1024,
        lr: float = 1e-4,
        weight_decay: float = 0.0,
        schedule: Schedule = "constant",
    ) -> None:
        super().__init__(vocab)
        if "questions" in self.needs:
            self.hparams["bert_files"] = bert_files or fetch_bert_files(bert)
            self.bert = Bert(self.hparams["bert_files"], pooler=False).requires_grad_(False).eval()
            if not bert_files:
                self.bert.load_pretrained(bert)
        self.classifier = nn.Linear(hidden_width, len(self.vocab.answers))

    def question(self, texts: Texts) -> Tensor:
        """[B, BERT's width] the paper's B. In training and validation each distinct question is encoded once."""
        if self._trainer is None or self.trainer.predicting or not self.trainer.state.stage:
            return self.bert.mean(texts)
        keys = [str(encoded.ids) for encoded in map(self.bert.tokenizer.encode, texts)]
        vectors = self.cache.get(self.bert, keys, lambda new: self.bert.mean([texts[i] for i in new]))
        return torch.stack(vectors).to(self.device)


class Concat(Baseline):
    """CONCAT: the mean region and the question, each through two layers, joined and classified."""

    collate: Any = staticmethod(regions_and_texts)

    def __init__(self, vocab: Vocab | str, **kwargs: Any) -> None:
        super().__init__(vocab, **kwargs)
        width, self.branches = self.hparams["hidden_width"], nn.ModuleDict()
        if "features" in self.needs:
            self.branches["regions"] = two_layers(self.hparams["feature_width"], width)
        if "questions" in self.needs:
            self.branches["texts"] = two_layers(self.bert.width, width)
        self.joined = nn.Linear(len(self.branches) * width, width)

    def forward(self, inputs: tuple[Regions | Texts, ...]) -> Output:
        """There is an input for each branch."""
        vectors = [self._mean(given) if isinstance(given, Regions) else self.question(given) for given in inputs]
        joined = torch.cat([branch(vector) for branch, vector in zip(self.branches.values(), vectors)], 1)
        return Output(self.classifier(self.joined(joined).relu()))

    def _mean(self, regions: Regions) -> Tensor:
        return scatter(regions.of_width(self.hparams["feature_width"]).vectors, regions.example, reduce="mean")


class TextOnly(Concat):
    """CONCAT without the image."""

    @staticmethod
    def collate(questions: Questions) -> tuple[Texts]:
        return (questions.texts,)


class ImageOnly(Concat):
    """CONCAT without the question."""

    @staticmethod
    def collate(features: Sequence[Features]) -> tuple[Regions]:
        return (Regions.of(features),)


class Attn(Baseline):
    """ATTN: the question attends once to the regions."""

    collate = staticmethod(regions_and_texts)

    def __init__(self, vocab: Vocab | str, **kwargs: Any) -> None:
        super().__init__(vocab, **kwargs)
        self.attention = Attention(self.bert.width, self.hparams["feature_width"], self.hparams["hidden_width"])

    def forward(self, inputs: tuple[Regions, Texts]) -> Output:
        regions = inputs[0].of_width(self.hparams["feature_width"])
        vector, _ = self.attention(self.question(inputs[1]), Knowledge(regions.vectors, regions.example))
        return Output(self.classifier(vector))


class SGATT(Baseline, GraphModel):
    """ATTN over the graph encoding of a trained SGMAC, which `--warm_start.checkpoint` names.

    Args:
        vocab: The DataModule's `vocab`.
        width: As in that SGMAC, like the next three.
        word_width: Width of its word vectors.
        rounds: Its rounds.
        share_rounds: Whether they share weights.
        frozen: Keep the encoding as SGMAC learned it.
    """

    donor = "SGMAC", ("phrases", "graph_network")

    def __init__(
        self,
        vocab: Vocab | str,
        width: int = 512,
        word_width: int = 300,
        rounds: int = 3,
        share_rounds: bool = True,
        frozen: bool = True,
        **kwargs: Any,
    ) -> None:
        super().__init__(vocab, **kwargs)
        self.phrases = PhraseEncoder(len(self.vocab.words), word_width, width).requires_grad_(not frozen)
        self.graph_network = GraphNetwork(width, rounds, share_rounds).requires_grad_(not frozen)
        self.attention = Attention(self.bert.width, width, self.hparams["hidden_width"])

    @staticmethod
    def collate(encoder: Encoder, questions: Questions, graphs: Graphs) -> tuple[Phrases, Structure, Texts]:
        return Phrases.of(encoder, questions, graphs), Structure.of(graphs), questions.texts

    def forward(self, inputs: tuple[Phrases, Structure, Texts]) -> Output:
        phrases, structure, texts = inputs
        nodes, u = self.encode_graph(self.phrases(phrases), structure)
        vector, attention = self.attention(self.question(texts), Knowledge.of_graph(nodes, structure.node_graph, u))
        return Output(self.classifier(vector), node_attention=attention[None, : len(nodes)])
