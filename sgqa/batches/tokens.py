"""Word sequences, laid out for `nn.BiLSTM`."""

from typing import NamedTuple

import numpy as np
from torch import Tensor, from_numpy

from sgqa.batches.padding import PaddedSizes, pad_indices, pad_values, round_to_power_of_two
from sgqa.data.examples import Encoder, Questions
from sgqa.data.packed import position, starts


class Sequences(NamedTuple):
    """S word sequences with n words in all, laid out for a BiLSTM that never sees padding.

    A *token* is a position in the sequences written end to end. A *slot* is a position in reading
    order: every sequence's first word, then every second word, and so on, longest sequence first.
    """

    words: Tensor  # [W] vocabulary id of each distinct word
    word: Tensor  # [n] row of `words` for each token
    token: Tensor  # [2, n] token read at each slot, forwards and backwards
    slot: Tensor  # [2, n] the inverse of `token`
    last: Tensor  # [S] slot at which each sequence ends
    steps: tuple[int, ...]  # sequences still running at each step

    @classmethod
    def of(cls, encoder: Encoder, words: np.ndarray, lengths: np.ndarray) -> Sequences:
        distinct, word = unique_below(encoder.word_ids[words], len(encoder.vocab.words))
        place = np.empty_like(lengths)  # among the sequences, longest first
        place[np.argsort(-lengths, kind="stable")] = np.arange(len(lengths))
        owner = np.repeat(np.arange(len(lengths)), lengths)
        step = position(owner)
        steps = np.bincount(step)
        first_slot = starts(steps)
        slot = first_slot[np.stack([step, lengths[owner] - 1 - step])] + place[owner]
        token = np.empty_like(slot)
        token[0, slot[0]] = token[1, slot[1]] = np.arange(len(words))
        arrays = distinct, word, token, slot, first_slot[lengths - 1] + place
        return cls(*map(from_numpy, arrays), tuple(steps.tolist()))  # type: ignore[call-arg, arg-type]

    def pad(self, min_step_size: int, max_step_size: int) -> Sequences:
        """Add slots that no sequence reads, so that each step's size is a bucket. `last` keeps its length.

        Steps with more than `min_step_size` sequences are rounded up to a power of two, and the first two to
        `max_step_size`.
        """
        real_steps = [*self.steps, *[0] * (-len(self.steps) % 4)]
        steps = [min_step_size if n <= min_step_size else round_to_power_of_two(n, 1) for n in real_steps]
        steps = [max_step_size, max_step_size, *(min(size, max_step_size) for size in steps[2:])]
        slot_count, token_count = sum(steps), len(self.word)
        new_slot = np.arange(token_count) + np.repeat(
            starts(np.array(steps)) - starts(np.array(real_steps)), real_steps
        )
        token = np.tile(np.arange(slot_count) % token_count, (2, 1))
        token[:, new_slot] = self.token.numpy()
        word_count = round_to_power_of_two(len(self.words), max(512, max_step_size))
        return Sequences(
            pad_indices(self.words, word_count, range(int(self.words.numpy()[-1]) + 1)),
            pad_indices(self.word, slot_count, range(len(self.words))),
            from_numpy(token),
            pad_indices(from_numpy(new_slot[self.slot.numpy()]), slot_count, range(1)),
            from_numpy(new_slot[self.last.numpy()]),
            tuple(steps),
        )


class Tokens(NamedTuple):
    """The questions."""

    sequences: Sequences
    token: Tensor  # [B, T] token at each place, 0 where padded
    mask: Tensor  # [B, T] true for real words
    place: Tensor  # [n] the inverse of `token`, into B * T
    is_padding: Tensor | None = None  # [B] true for the examples that `pad` added

    @classmethod
    def of(cls, encoder: Encoder, questions: Questions) -> Tokens:
        mask = questions.mask
        arrays = (np.cumsum(mask).reshape(mask.shape) - 1) * mask, mask, np.flatnonzero(mask)
        return cls(Sequences.of(encoder, questions.words, questions.lengths), *map(from_numpy, arrays))

    def pad(self, sizes: PaddedSizes) -> Tokens:
        (example_count, word_count), shape = self.mask.shape, (sizes.example_ids.stop, sizes.word_count)
        sequences, mask = self.sequences.pad(shape[0], shape[0]), pad_values(self.mask, *shape)
        mask.numpy()[example_count:, 0] = True  # a softmax needs one unmasked word
        example, word = np.divmod(self.place.numpy(), word_count)
        padding_positions = range(example_count * shape[1], shape[0] * shape[1])
        return Tokens(
            sequences._replace(last=pad_indices(sequences.last, shape[0], range(shape[0]))),
            pad_values(self.token, *shape),
            mask,
            pad_indices(from_numpy(example * shape[1] + word), len(sequences.word), padding_positions),
            from_numpy(np.arange(shape[0]) >= example_count),
        )


def unique_below(values: np.ndarray, bound: int) -> tuple[np.ndarray, np.ndarray]:
    """`np.unique` with its inverse, without a sort, for integers below `bound`."""
    present = np.zeros(bound, bool)
    present[values] = True
    distinct = np.flatnonzero(present)
    place = np.empty(bound, np.int64)
    place[distinct] = np.arange(len(distinct))
    return distinct, place[values]
