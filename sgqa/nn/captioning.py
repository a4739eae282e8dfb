"""The captioner's decoder (Sriram et al., equations 3 and 4):

h_t = LSTM([h_{t-1}; v; e_t])
y_t = softmax(W h_t + b)
"""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import PackedSequence

from sgqa.nn.lstm import lstm_step
from sgqa.text import PAD_ID, UNKNOWN_ID

BOUNDARY = PAD_ID  # starts and ends a caption
type State = list[tuple[Tensor, Tensor]]  # each layer's output and cell


class CaptionDecoder(nn.Module):
    """The first layer is held as a matrix per input, so that v is projected once per caption and not per word.

    A `prior` [B, words] is added to each caption's logits at every step.
    """

    def __init__(
        self, words: int, feature_width: int, word_width: int, width: int, layers: int, feedback: bool
    ) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, word_width)
        self.from_word = nn.Linear(word_width, 4 * width)
        self.from_image = nn.Linear(feature_width, 4 * width, bias=False)
        self.from_own = nn.Linear(width, 4 * width, bias=False)
        # With one layer, h_{t-1} is the recurrence already.
        self.from_top = nn.Linear(width, 4 * width, bias=False) if feedback and layers > 1 else None
        self.upper = nn.ModuleList(nn.LSTMCell(width, width) for _ in range(layers - 1))
        self.output = nn.Linear(width, words)

    def _step(self, gates: Tensor, state: State | None) -> State:
        """`gates` [running, 4d] holds the word's and the image's terms. Finished captions are the last rows."""
        cell = gates.new_zeros(())
        if state:
            state = [(h[: len(gates)], c[: len(gates)]) for h, c in state]
            gates, cell = gates + self.from_own(state[0][0]), state[0][1]
            gates = gates + self.from_top(state[-1][0]) if self.from_top else gates
        new = [lstm_step(gates, cell)]
        for i, layer in enumerate(self.upper, 1):
            new.append(layer(new[-1][0], state[i] if state else None))
        return new

    def forward(self, v: Tensor, previous: PackedSequence, prior: Tensor | None = None) -> Tensor:
        """Teacher forcing: logits for each of the packed words, from features v [B, feature width]."""
        image = self.from_image(v)[previous.sorted_indices]
        state, outputs = None, []
        for word in self.from_word(self.embedding(previous.data)).split(previous.batch_sizes.tolist()):
            state = self._step(word + image[: len(word)], state)
            outputs.append(state[-1][0])
        logits = self.output(torch.cat(outputs))
        if prior is None:
            return logits
        prior = prior[previous.sorted_indices]
        return logits + torch.cat([prior[: len(h)] for h in outputs])

    def greedy(
        self,
        v: Tensor,
        most_words: int,
        prior: Tensor | float = 0.0,
        opening: Tensor | float = 0.0,
        repeatable: Sequence[int] = (),
        unfinished: Tensor | None = None,
    ) -> Tensor:
        """[B, words], filled with `BOUNDARY` after each caption's end. `opening` is a prior for the first word alone.

        A caption is never empty or "unknown", and does not end on a word that is `unfinished` [words]. It says no
        word twice, except a `repeatable` one after some other.
        """
        image = self.from_image(v)
        state = None
        words = [v.new_full([len(v)], BOUNDARY, dtype=torch.long)]
        barred = v.new_zeros(len(v), self.output.out_features, dtype=torch.bool)
        barred[:, [UNKNOWN_ID, BOUNDARY]] = True
        while (first := state is None) or (len(words) <= most_words and words[-1].any()):
            state = self._step(self.from_word(self.embedding(words[-1])) + image, state)
            logits = self.output(state[-1][0]) + prior + first * opening
            words.append(logits.masked_fill(barred, -torch.inf).argmax(1) * ((words[-1] != BOUNDARY) | first))
            barred[:, list(repeatable)] = False
            barred.scatter_(1, words[-1][:, None], True)
            barred[:, BOUNDARY] = False if unfinished is None else unfinished[words[-1]]
        return torch.stack(words[1:], 1)
