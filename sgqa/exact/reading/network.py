"""The reader's network: a BiLSTM that names the operation, tags each word, and points from it to its head."""

import json
import zlib
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from typing import NamedTuple

import torch
from torch import Tensor, nn

from sgqa.exact.query import OPERATIONS
from sgqa.exact.reading.hints import HINTS, OBJECT
from sgqa.exact.reading.spans import TAGS
from sgqa.exact.words import Words, strip_symbols
from sgqa.recurrent import LSTM

CLASSES = (*OPERATIONS, "other")
PIECES = 3  # of a word, the first two and the last
ENDINGS = 1024
REACH = 8  # heads further away than this are all equally far


@dataclass(frozen=True)
class ReaderVocab:
    pieces: tuple[str, ...]  # WordPiece's, which have pretrained vectors
    words: tuple[str, ...]  # the grammar's, which have learned vectors as well
    fillers: dict[str, list[str]]  # by operation, the words that may have no part in the query

    def __repr__(self) -> str:
        return f"ReaderVocab({len(self.pieces)} pieces, {len(self.words)} words)"

    def __hash__(self) -> int:
        return hash(self.words)

    @cached_property
    def piece_ids(self) -> dict[str, int]:
        return {piece: i for i, piece in enumerate(self.pieces, 1)}

    @cached_property
    def word_ids(self) -> dict[str, int]:
        return {word: i for i, word in enumerate(self.words, 1)}

    def features(self, word: str) -> tuple[int, ...]:
        """The ids of its pieces, of itself, and of its last letter and last three. 0 stands for none."""
        word = strip_symbols(word)  # a sign does not change a word's role, and the training data has none
        pieces, start = [], 0
        while start < len(word):
            found = (
                (end, "##" * bool(start) + word[start:end]) for end in range(min(len(word), start + 20), start, -1)
            )
            start, piece = next((option for option in found if option[1] in self.piece_ids), (start + 1, ""))
            pieces.append(self.piece_ids.get(piece, 0))
        pieces = (pieces[: PIECES - 1] + pieces[PIECES - 1 :][-1:] + [0] * PIECES)[:PIECES]
        endings = ["0", "0"] if word.isdigit() else [word[-1:], word[-3:]]
        return (*pieces, self.word_ids.get(word, 0), *(zlib.crc32(end.encode()) % ENDINGS for end in endings))

    @cached_property
    def _features(self) -> Callable[[str], tuple[int, ...]]:
        return lru_cache(100_000)(self.features)

    def encode(self, questions: Sequence[tuple[Words, Sequence[int]]]) -> Tensor:
        """[B, L, PIECES + 4] for the words and hints of B questions, all of L words."""
        return torch.tensor([list(map(self._encode_word, *question)) for question in questions])

    def _encode_word(self, word: str, hint: int) -> tuple[int, ...]:
        """The network discards "on the frame" as filler, so a word with the `OBJECT` bit is encoded as a plain noun."""
        return *self._features("shelf" if hint & OBJECT else word), hint & ~OBJECT

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> ReaderVocab:
        fields = json.loads(text)
        return cls(tuple(fields["pieces"]), tuple(fields["words"]), fields["fillers"])


class Scores(NamedTuple):
    operation: Tensor  # [B, CLASSES]
    tag: Tensor  # [B, L, TAGS]
    head: Tensor  # [B, L, L]


class Network(nn.Module):
    """A batch holds questions of one length, so nothing is padded and nothing needs a mask."""

    piece_vectors: Tensor  # [1 + pieces, piece_width] bytes, with a standard deviation of about 32
    hint_bits: Tensor

    def __init__(self, vocab: ReaderVocab, width: int, layers: int, piece_width: int, dropout: float = 0) -> None:
        super().__init__()
        vectors = (32 * torch.randn(1 + len(vocab.pieces), piece_width)).clamp(-127, 127).to(torch.int8)
        self.register_buffer("piece_vectors", vectors)
        self.register_buffer("hint_bits", (torch.arange(2**HINTS)[:, None] >> torch.arange(HINTS) & 1).float(), False)
        self.word = nn.Embedding(1 + len(vocab.words), 64)
        self.ending = nn.Embedding(ENDINGS, 16)
        self.mix = nn.Linear(piece_width + 64 + 2 * 16 + HINTS + 1, width)
        self.norms = nn.ModuleList(nn.LayerNorm(width) for _ in range(layers + 1))
        self.lstms = nn.ModuleList(LSTM(width, width // 2, batch_first=True, bidirectional=True) for _ in range(layers))
        self.dropout = nn.Dropout(dropout)
        self.operation = nn.Linear(width, len(CLASSES))
        self.hidden = nn.Linear(width, width)
        self.outputs = [len(TAGS), width // 4, width // 4, 2 * REACH + 1]
        self.output = nn.Linear(width, sum(self.outputs))

    def forward(self, features: Tensor) -> Scores:
        """`features` [B, L, PIECES + 4] is from `ReaderVocab.encode`."""
        pieces, word, endings, hints = features.split([PIECES, 1, 2, 1], -1)
        present = (pieces > 0)[..., None]  # [B, L, PIECES, 1]
        count = present.sum(2).clamp(min=1)
        pretrained = (self.piece_vectors[pieces] * present).sum(2) / (32 * count)
        learned = [self.word(word[..., 0]), self.ending(endings).flatten(2)]
        states = self.mix(torch.cat([pretrained, *learned, 3 * self.hint_bits[hints[..., 0]], count - 1], -1))
        for norm, lstm in zip(self.norms, self.lstms):
            states = states + 2 * lstm(self.dropout(norm(states)))[0]  # [B, L, width]
        states = self.norms[-1](states)
        tag, seeks, offers, by_offset = self.output(self.hidden(states).relu()).split(self.outputs, -1)
        places = torch.arange(features.shape[1], device=features.device)
        offset = (places - places[:, None]).clamp(-REACH, REACH) + REACH  # [L, L]
        head = seeks @ offers.mT / seeks.shape[-1] ** 0.5 + by_offset.gather(2, offset.expand(len(states), -1, -1))
        return Scores(self.operation(states.amax(1)), tag, head)
