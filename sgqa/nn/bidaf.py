"""BiDAF (Seo et al. 2017), fully masked. P: passage words; each direction of an LSTM is d wide."""

import torch
from torch import Tensor, nn

from sgqa.nn.lstm import PaddedBiLSTM


class WordEncoder(nn.Module):
    """Word vectors and a character CNN, through two highway layers."""

    def __init__(self, words: int, word_width: int, filters: int, dropout: float) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, word_width)
        self.characters = nn.Embedding(256, 10, padding_idx=0)
        self.drop, self.convolution = nn.Dropout(dropout), nn.Conv1d(10, filters, 5, padding=2)
        width = word_width + filters
        self.highway = nn.ModuleList(nn.Linear(width, 2 * width) for _ in range(2))

    def forward(self, words: Tensor, characters: Tensor) -> Tensor:
        """From ids [W] and characters [W, C] to [W, word width + filters]."""
        shapes = self.convolution(self.drop(self.characters(characters)).mT).relu() * (characters > 0)[:, None]
        x = torch.cat([self.embedding(words), shapes.amax(2)], 1)
        for layer in self.highway:
            value, gate = layer(x).chunk(2, 1)
            x = torch.lerp(x, value.relu().to(x.dtype), gate.sigmoid().to(x.dtype))
        return x


class AttentionFlow(nn.Module):
    def __init__(self, inputs: int, width: int, dropout: float, spans: bool) -> None:
        super().__init__()
        self.context = PaddedBiLSTM(inputs, width, dropout)
        # w of S_tj = w · [h_t; u_j; h_t * u_j]. The last part starts as a dot product, so like words attend at once.
        self.similarity = nn.Parameter(
            torch.stack([torch.zeros(2 * width), torch.zeros(2 * width), torch.ones(2 * width)])
        )
        self.modelling = nn.ModuleList(
            [PaddedBiLSTM(8 * width, width, dropout), PaddedBiLSTM(2 * width, width, dropout)]
        )
        self.ending = PaddedBiLSTM(2 * width, width, dropout) if spans else None
        self.drop = nn.Dropout(dropout)
        self.from_g = nn.Linear(8 * width, 1 + spans, bias=False)
        self.from_m = nn.Linear(2 * width, 1 + spans, bias=False)

    def forward(
        self, passage: Tensor, passage_mask: Tensor, question: Tensor, question_mask: Tensor
    ) -> tuple[Tensor, Tensor]:
        """Logits [B, P, 1 or 2] of the start and the end, and the passage's attention to the question [B, P, T]."""
        h, u = self.context(passage, passage_mask), self.context(question, question_mask)
        w_h, w_u, w_both = self.similarity
        s = (h @ w_h)[:, :, None] + (u @ w_u)[:, None] + h @ (u * w_both).mT  # three terms, and no [B, P, T, 6d]
        s = s.masked_fill(~question_mask[:, None], -torch.inf)
        attention = s.softmax(2)
        u_seen = attention @ u
        h_seen = s.amax(2).masked_fill(~passage_mask, -1e4).softmax(1)[:, None] @ h
        m = g = torch.cat([h, u_seen, h * u_seen, h * h_seen], 2)
        for layer in self.modelling:
            m = layer(m, passage_mask)
        ends = [m, self.ending(m, passage_mask)] if self.ending else [m]
        logits = self.from_g(self.drop(g)) + torch.stack(
            [self.drop(x) @ w for x, w in zip(ends, self.from_m.weight)], 2
        )
        return logits.float().masked_fill(~passage_mask[..., None], -1e4), attention
