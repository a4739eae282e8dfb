"""Late fusion of answers: a weighted product of the branches' probabilities, with a share kept for "none of these"."""

import math
from typing import Literal, NamedTuple, get_args

import torch
from torch import Tensor, nn

type Kind = Literal["yes or no", "count", "open"]
KINDS: tuple[Kind, ...] = get_args(Kind.__value__)
_FLOOR = 1e-4  # so that neither branch alone can rule an answer out


class Candidate(NamedTuple):
    """An answer, with each branch's probability for it."""

    text: str
    graph: float
    solved: float  # the solver's, on what the graph makes likely
    image: float = 0.0
    begun: bool = False  # `image` is only that of its first token

    @property
    def clues(self) -> tuple[float, ...]:
        return math.log(self.graph + _FLOOR), self.solved, math.log(self.image + _FLOOR), -self.begun


class Gate(nn.Module):
    """Each kind of question has its own weights. The arguments are what they are before training."""

    def __init__(self, start: tuple[float, ...], neither: tuple[float, ...]) -> None:
        super().__init__()
        self.weight = nn.Parameter(torch.tensor([start] * len(KINDS)))
        self.neither = nn.Parameter(torch.tensor(neither))

    def forward(self, kinds: list[Kind], candidates: list[list[Candidate]]) -> Tensor:
        """[B, 1 + most candidates] log-probabilities, first that of none being right."""
        most, kind = max(map(len, candidates)), [KINDS.index(kind) for kind in kinds]
        rows = [[c.clues for c in own] + [(0, 0, 0, 0)] * (most - len(own)) for own in candidates]
        clues, counts = self.weight.new_tensor(rows), self.weight.new_tensor(list(map(len, candidates)))
        logits = (clues * self.weight[kind][:, None].clamp(min=0)).sum(2)  # support never counts against an answer
        logits = logits.masked_fill(torch.arange(most, device=logits.device) >= counts[:, None], -1e4)
        return torch.cat([self.neither[kind][:, None], logits], 1).log_softmax(1)
