"""BERT for questions, and UNITER on its layers. transformers is imported only when one is built."""

import json
from collections.abc import Sequence
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from sgqa.batches.regions import Regions
from sgqa.errors import InputError
from sgqa.nn.hub import load_config, load_frozen_model, load_tokenizer


def fetch_bert_files(name: str) -> str:
    """A BERT's configuration and tokenizer as one string, which a checkpoint can hold."""
    config = load_config(name)
    if config.model_type != "bert":
        raise InputError(f"{name} is a {config.model_type} model; set --model.bert to a BERT")
    tokenizer = load_tokenizer(name, config.vocab_size)
    return json.dumps(
        {"config": json.loads(config.to_json_string()), "tokenizer": tokenizer.backend_tokenizer.to_str()}
    )


class Bert(nn.Module):
    """transformers' `BertModel` with its tokenizer."""

    def __init__(self, files: str, pooler: bool) -> None:
        from tokenizers import Tokenizer
        from transformers import BertConfig, BertModel

        super().__init__()
        parts = json.loads(files)
        self.model: Any = BertModel(BertConfig.from_dict(parts["config"]), add_pooling_layer=pooler)
        self.width: int = self.model.config.hidden_size
        self.tokenizer = Tokenizer.from_str(parts["tokenizer"])
        self.tokenizer.no_truncation()
        self.tokenizer.enable_padding()

    def load_pretrained(self, name: str) -> None:
        pretrained = load_frozen_model(type(self.model), name, add_pooling_layer=self.model.pooler is not None)
        self.model.load_state_dict(pretrained.state_dict())

    def tokens(self, texts: Sequence[str]) -> tuple[Tensor, Tensor]:
        """Word pieces [B, T] and their mask."""
        encoded = self.tokenizer.encode_batch(list(texts))
        if len(encoded[0]) > (limit := self.model.config.max_position_embeddings):
            raise InputError(f"the question {max(texts, key=len)!r:.60} has more than {limit} word pieces; shorten it")
        ids, mask = torch.tensor([(e.ids, e.attention_mask) for e in encoded], device=self.model.device).unbind(1)
        return ids, mask.bool()

    def encode(self, rows: Tensor, example: Tensor, first_only: bool = False) -> Tensor:
        """BERT's layers over rows [R, d] without padding, which only the attention itself sees.

        `example` [R] is ascending. With `first_only`, the last layer is computed for each example's first row alone.
        """
        counts = torch.bincount(example)
        mask = torch.arange(int(counts.max()), device=rows.device) < counts[:, None]
        places, heads = mask.flatten().nonzero()[:, 0], self.model.config.num_attention_heads

        def padded(x: Tensor) -> Tensor:
            return (
                x.new_zeros(mask.numel(), self.width)
                .index_copy_(0, places, x)
                .view(*mask.shape, heads, -1)
                .transpose(1, 2)
            )

        for layer in self.model.encoder.layer:
            attention = layer.attention.self
            short = first_only and layer is self.model.encoder.layer[-1]
            keys, values = padded(attention.key(rows)), padded(attention.value(rows))
            rows = rows[counts.cumsum(0) - counts] if short else rows
            queries = attention.query(rows).view(len(rows), heads, 1, -1) if short else padded(attention.query(rows))
            read = scaled_dot_product_attention(
                queries, keys, values, mask[:, None, None], attention.dropout.p * self.training
            )
            read = read.transpose(1, 2).reshape(-1, self.width)
            rows = layer.attention.output(read if short else read.index_select(0, places), rows)
            rows = layer.output(layer.intermediate(rows), rows)
        return rows

    def mean(self, texts: Sequence[str]) -> Tensor:
        """[B, d] the mean of each text's token vectors."""
        ids, mask = self.tokens(texts)
        example = mask.nonzero()[:, 0]
        rows = self.encode(self.model.embeddings(ids)[mask], example)
        return rows.new_zeros(len(ids), self.width).index_add_(0, example, rows) / mask.sum(1, keepdim=True)


class RegionEmbeddings(nn.Module):
    """Named as in UNITER's released weights."""

    def __init__(self, feature_width: int, width: int, dropout: float) -> None:
        super().__init__()
        self.img_linear, self.pos_linear = nn.Linear(feature_width, width), nn.Linear(7, width)
        self.img_layer_norm, self.pos_layer_norm, self.LayerNorm = (nn.LayerNorm(width, eps=1e-12) for _ in range(3))
        self.dropout = nn.Dropout(dropout)

    def forward(self, regions: Regions, kind: Tensor) -> Tensor:
        size = regions.boxes[:, 2:] - regions.boxes[:, :2]
        place = self.pos_layer_norm(self.pos_linear(torch.cat([regions.boxes, size, size.prod(1, keepdim=True)], 1)))
        return self.dropout(self.LayerNorm(self.img_layer_norm(self.img_linear(regions.vectors)) + place + kind))


class UniterEncoder(Bert):
    """UNITER (Chen et al. 2020): BERT over the question's tokens followed by the regions."""

    def __init__(self, files: str, feature_width: int) -> None:
        super().__init__(files, pooler=True)
        self.model.img_embeddings = RegionEmbeddings(feature_width, self.width, self.model.config.hidden_dropout_prob)

    def load_pretrained(self, name: str) -> None:
        regions = self.model.img_embeddings
        del self.model.img_embeddings  # BERT has none
        super().load_pretrained(name)
        self.model.img_embeddings = regions

    def forward(self, texts: Sequence[str], regions: Regions) -> Tensor:
        """[B, d] the pooled [CLS] vector."""
        ids, mask = self.tokens(texts)
        regions = regions.of_width(self.model.img_embeddings.img_linear.in_features)
        seen = self.model.img_embeddings(regions, self.model.embeddings.token_type_embeddings.weight[1])
        example, order = torch.cat([mask.nonzero()[:, 0], regions.example]).sort(stable=True)
        rows = torch.cat([self.model.embeddings(ids)[mask], seen]).index_select(0, order)
        return self.model.pooler(self.encode(rows, example, first_only=True)[:, None])
