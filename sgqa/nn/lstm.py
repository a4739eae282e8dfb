"""BiLSTMs: one for many short `Sequences`, and one for a few long padded ones."""

import torch
from torch import Tensor, nn
from torch.nn.functional import linear

from sgqa.batches.tokens import Sequences, Tokens
from sgqa.nn.precision import gather_rows, upcast
from sgqa.recurrent import LSTM


def lstm_step(gates: Tensor, cell: Tensor) -> tuple[Tensor, Tensor]:
    """An LSTM's next output and cell [..., d], from the sum of its gates' terms [..., 4d]."""
    write, forget, value, show = gates.chunk(4, -1)
    cell = torch.addcmul(forget.sigmoid() * cell, write.sigmoid(), value.tanh())
    return show.sigmoid() * cell.tanh(), cell


class BiLSTM(nn.Module):
    """The function of a one-layer bidirectional `nn.LSTM`, whose parameters it uses.

    It projects each distinct input once, runs both directions together, and skips the first
    step's product with a zero state. `fused=True` does more arithmetic in fewer kernels, which suits a CUDA graph.
    """

    def __init__(self, input_width: int, width: int, fused: bool = False) -> None:
        super().__init__()
        self.fused = fused
        self.lstm = LSTM(input_width, width // 2, bidirectional=True)
        for name, parameter in self.lstm.named_parameters():
            nn.init.xavier_uniform_(parameter) if "weight" in name else nn.init.zeros_(parameter)
            if "bias_ih" in name:
                nn.init.ones_(parameter.data.chunk(4)[1])  # the forget gate

    def forward(self, inputs: Tensor, row: Tensor, sequences: Sequences) -> tuple[Tensor, Tensor]:
        """Read `inputs` [rows, input width], of which `row` [2, n] gives the one at each slot.

        Returns the states by slot [2, n, d/2] and each sequence's two final states, joined [S, d].
        """
        compute_states = self._compute_fused_states if self.fused else self._states
        by_slot = upcast(compute_states(inputs, row, sequences))
        return by_slot, torch.cat(by_slot.index_select(1, sequences.last).unbind(), 1)

    def _states(self, inputs: Tensor, row: Tensor, sequences: Sequences) -> Tensor:
        w_input, w_state, b_input, b_state = zip(*self.lstm.all_weights)
        projected = torch.cat([linear(inputs, w, a + b) for w, a, b in zip(w_input, b_input, b_state)])
        recurrent = torch.stack(w_state).mT
        own = torch.stack([row[0], len(inputs) + row[1]])
        gates = projected.index_select(0, own.flatten()).unflatten(0, own.shape)  # [2, n, 4 * d/2]
        states: list[Tensor] = []
        cell = gates.new_zeros(2, 1, 1)
        for step in gates.split(sequences.steps, 1):
            running = step.shape[1]
            if states:
                step = torch.baddbmm(step, states[-1][:, :running], recurrent)
            state, cell = lstm_step(step, cell[:, :running])
            states.append(state)
        by_slot = torch.cat(states, 1)
        if len(states) == 1:  # DDP needs a gradient for every weight, even from one-word sequences
            by_slot = by_slot + 0 * recurrent.sum()
        return by_slot

    def _compute_fused_states(self, inputs: Tensor, row: Tensor, sequences: Sequences) -> Tensor:
        """`_states` in two CUDA kernels per step: block-diagonal weights make both directions one product."""
        w_input, w_state, b_input, b_state = zip(*self.lstm.all_weights)
        width, bias = self.lstm.hidden_size, torch.cat(b_input) + torch.cat(b_state)
        gates = linear(gather_rows(inputs, row.T.flatten()).view(row.shape[1], -1), torch.block_diag(*w_input), bias)
        recurrent = torch.block_diag(*w_state).to(gates.dtype)
        state = cell = gates.new_zeros(2 * sequences.steps[0], width)  # rows alternate between the directions
        states = []
        for step in gates.view(-1, 4 * width).split([2 * size for size in sequences.steps]):
            if len(step) < len(state):
                state, cell = state[: len(step)], cell[: len(step)]
            state_gates = linear(state.view(-1, 2 * width), recurrent).view_as(step)
            if step.is_cuda:
                state, cell, _ = torch.ops.aten._thnn_fused_lstm_cell(step, state_gates, cell)
            else:
                state, cell = lstm_step(step + state_gates, cell)
            states.append(state)
        return torch.cat(states).view(-1, 2, width).transpose(0, 1)

    def read_questions(self, tokens: Tensor, questions: Tokens) -> tuple[Tensor, Tensor]:
        """From an input per token [n, input width] to context words [B, T, d] and question vectors [B, d]."""
        sequences = questions.sequences
        by_slot, final = self(tokens, sequences.token, sequences)
        slots = sequences.slot[:, questions.token.flatten()]
        context = torch.cat([states.index_select(0, slot) for states, slot in zip(by_slot, slots)], 1)
        return context.unflatten(0, questions.token.shape), final


class PaddedBiLSTM(nn.Module):
    """A BiLSTM that padding cannot reach, without packing, which would leave torch's fused kernels unused."""

    def __init__(self, inputs: int, width: int, dropout: float = 0.0) -> None:
        super().__init__()
        self.drop = nn.Dropout(dropout)
        self.forwards = LSTM(inputs, width, batch_first=True)
        self.backwards = LSTM(inputs, width, batch_first=True)

    def forward(self, x: Tensor, mask: Tensor) -> Tensor:
        """From [B, L, inputs] to [B, L, 2d]. Each sequence is reversed within its own length for the second pass."""
        places = torch.arange(mask.numel(), device=x.device).view(mask.shape)
        mirror = torch.where(mask, 2 * places[:, :1] + mask.sum(1, keepdim=True) - 1 - places, places).flatten()

        def reverse(y: Tensor) -> Tensor:
            return y.flatten(0, 1).index_select(0, mirror).unflatten(0, mask.shape)

        x = self.drop(x)
        return torch.cat([self.forwards(x)[0], reverse(self.backwards(reverse(x))[0])], 2)
