"""BLIP-VQA (Li et al. 2022), run so that a photo's keys and values serve every question about it."""

import math
import re
from collections.abc import Callable, Sequence
from functools import cache, lru_cache
from typing import Any, NamedTuple

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import scaled_dot_product_attention

from sgqa.formats.images import ImageLike, Recent, open_image
from sgqa.nn.hub import Pixels, load_frozen_model, load_tokenizer

ANSWERS, MOST_TOKENS, OPENINGS = 5, 10, 200
_NUMBERS = "zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"
_DIGITS = {word: str(number) for number, word in enumerate(_NUMBERS)}
_AT_ONCE = 64  # questions
type Memory = list[tuple[Tensor, Tensor]]  # each layer's keys and values [B, heads, length, width]


class Opinion(NamedTuple):
    """What BLIP makes of one question."""

    answers: dict[str, float]  # the likeliest first tokens, each completed greedily, with log-probabilities
    openings: dict[int, float]  # the log-probabilities of many more first tokens
    opening: Callable[[str], int]  # an answer's first token

    @property
    def greedy(self) -> str:
        """The answer that BLIP's `generate` gives."""
        return next(iter(self.answers))

    def log_p(self, answer: str) -> float:
        """One that it did not write out has what is left of its first token's: "coffee table", after "coffee"."""
        if answer in self.answers:
            return self.answers[answer]
        token = self.opening(answer)
        if token not in self.openings:
            return -math.inf
        written = sum(math.exp(log_p) for text, log_p in self.answers.items() if text and self.opening(text) == token)
        return math.log(max(math.exp(self.openings[token]) - written, 1e-9))


class Blip(nn.Module):
    def __init__(self, name: str) -> None:
        from transformers import BlipForQuestionAnswering

        super().__init__()
        self.model = load_frozen_model(BlipForQuestionAnswering, name)
        self.config = self.model.config.text_config
        self.tokenizer = load_tokenizer(name, self.config.vocab_size)
        self.pixels = Pixels(name, self.model.config.vision_config.image_size)
        self.recent, self.opening = Recent(self.see), lru_cache(10_000)(self._opening)

    def forward(self, photo: ImageLike, questions: Sequence[str]) -> Tensor:
        """A row of numbers for each question, which can be cached and which `opinion` reads."""
        memory, distinct = self.recent(photo), {text: i for i, text in enumerate(dict.fromkeys(questions))}
        parts = [self.ask(memory, list(distinct)[i : i + _AT_ONCE]) for i in range(0, len(distinct), _AT_ONCE)]
        return torch.cat(parts)[[distinct[text] for text in questions]]

    def _opening(self, answer: str) -> int:
        return self.tokenizer(answer).input_ids[1]

    def see(self, photo: ImageLike) -> Memory:
        patches = self.model.vision_model(self.pixels([open_image(photo)], self.model.device)).last_hidden_state
        return [self._memory(layer.crossattention, patches) for layer in self.model.text_encoder.encoder.layer]

    def ask(self, photo: Memory, questions: Sequence[str]) -> Tensor:
        states, mask = self._encode(photo, questions)
        decoder, end = self.model.text_decoder, self.config.sep_token_id
        asked = [self._memory(layer.crossattention, states) for layer in decoder.bert.encoder.layer]
        rows = torch.arange(len(questions), device=mask.device)  # the answers that go on; then [B * ANSWERS] of them
        log_p, past = self._step(torch.full_like(rows, self.config.bos_token_id), [], asked, mask, rows)
        openings = log_p.topk(min(OPENINGS, log_p.shape[1]))
        tokens = rows.new_full((len(rows) * ANSWERS, MOST_TOKENS), end)
        tokens[:, 0], total = openings.indices[:, :ANSWERS].flatten(), openings.values[:, :ANSWERS].flatten().clone()
        rows = (tokens[:, 0] != end).nonzero()[:, 0]
        kept = rows // ANSWERS
        for position in range(1, MOST_TOKENS):
            if not len(rows):
                break
            past = [(keys[kept], values[kept]) for keys, values in past]
            log_p, past = self._step(tokens[rows, position - 1], past, asked, mask, rows // ANSWERS)
            best, tokens[rows, position] = log_p.max(1)
            total[rows] += best
            rows = rows[kept := tokens[rows, position] != end]
        written = torch.cat([total[:, None], tokens], 1).view(len(questions), -1)
        return torch.cat([written, openings.indices, openings.values], 1)

    def opinion(self, row: Tensor) -> Opinion:
        written, openings = row.tensor_split([ANSWERS * (1 + MOST_TOKENS)])
        answers: dict[str, float] = {}
        for log_p, *tokens in written.view(ANSWERS, -1).tolist():
            text = self.tokenizer.decode(list(map(int, tokens)), skip_special_tokens=True)
            text = _DIGITS.get(text) or re.sub(r" ?([-:']) ", r"\1", text)  # "t - shirt"
            answers[text] = float(np.logaddexp(answers.get(text, -math.inf), log_p))
        ids, log_p = openings.chunk(2)
        return Opinion(answers, dict(zip(ids.long().tolist(), log_p.tolist())), self.opening)

    def _encode(self, photo: Memory, questions: Sequence[str]) -> tuple[Tensor, Tensor]:
        """The questions' states [B, T, d], and their mask [B, 1, 1, T]."""
        text = self.tokenizer(list(questions), padding=True, truncation=True, return_tensors="pt").to(self.model.device)
        encoder, real = self.model.text_encoder, text.attention_mask.bool()
        x, mask = encoder.embeddings(text.input_ids)[real], real[:, None, None]  # [tokens, d]: padding costs nothing

        def padded(rows: Tensor) -> Tensor:
            return rows.new_zeros(*real.shape, rows.shape[1]).index_put_((real,), rows)

        for layer, memory in zip(encoder.encoder.layer, photo):
            own = layer.attention.self
            query, keys, values = (self._heads(padded(part(x))) for part in (own.query, own.key, own.value))
            attended = scaled_dot_product_attention(query, keys, values, mask).transpose(1, 2).flatten(2)
            x = layer.attention.output(attended[real], x)
            x = self._attend(layer.crossattention, x[None], memory)[0]  # all the questions as one sequence
            x = layer.output(layer.intermediate(x), x)
        return padded(x), mask

    def _step(self, tokens: Tensor, past: Memory, asked: Memory, mask: Tensor, rows: Tensor) -> tuple[Tensor, Memory]:
        """From each answer's latest token [n] to the log-probabilities of its next; `rows` [n] are their questions."""
        decoder, now = self.model.text_decoder, []
        position = tokens.new_full((1, 1), past[0][0].shape[2] if past else 0)
        x = decoder.bert.embeddings(tokens[:, None], position_ids=position)
        for i, layer in enumerate(decoder.bert.encoder.layer):
            keys, values = self._memory(layer.attention, x)
            now.append(
                (torch.cat([past[i][0], keys], 2), torch.cat([past[i][1], values], 2)) if past else (keys, values)
            )
            x = self._attend(layer.attention, x, now[i])
            x = self._attend(layer.crossattention, x, (asked[i][0][rows], asked[i][1][rows]), mask[rows])
            x = layer.output(layer.intermediate(x), x)
        return decoder.cls(x[:, 0]).float().log_softmax(1), now

    def _heads(self, x: Tensor) -> Tensor:
        return x.unflatten(2, (self.config.num_attention_heads, -1)).transpose(1, 2)

    def _memory(self, attention: Any, x: Tensor) -> tuple[Tensor, Tensor]:
        return self._heads(attention.self.key(x)), self._heads(attention.self.value(x))

    def _attend(self, attention: Any, x: Tensor, memory: tuple[Tensor, Tensor], mask: Tensor | None = None) -> Tensor:
        attended = scaled_dot_product_attention(self._heads(attention.self.query(x)), *memory, mask)
        return attention.output(attended.transpose(1, 2).flatten(2), x)


@cache
def shared_blip(name: str, device: torch.device) -> Blip:
    """One copy for every model that names it, outside them all so that no checkpoint holds it."""
    with torch.inference_mode(False):
        return Blip(name).to(device)
