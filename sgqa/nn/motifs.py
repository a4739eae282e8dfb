"""Neural Motifs (Zellers et al. 2018): context over the objects, then a relation for each ordered pair."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import pad
from torch.nn.utils.rnn import pad_sequence

from sgqa.nn.detection import MAP_SIZE
from sgqa.nn.lstm import PaddedBiLSTM
from sgqa.recurrent import LSTM

_LABEL_WIDTH, _UNION_CHANNELS, _UNION_CELLS = 200, 32, 5


class FrequencyBias(nn.Module):
    """log P(relation | subject, object), from counts of only the triples that occur.

    A dense table at GQA's size would have 900 million entries. Pairs seen seldom or never fall back on what
    their subject and their object do with anything.
    """

    triples: Tensor  # ascending (subject * names + object) * relations + relation; relation 0 is "none"
    counts: Tensor
    by_end: Tensor  # [2, names, relations] counts by subject and by object

    def __init__(self, names: int, relations: int) -> None:
        super().__init__()
        self.names, self.relations = names, relations
        self.register_buffer("triples", torch.zeros(0, dtype=torch.long))
        self.register_buffer("counts", torch.zeros(0))
        self.register_buffer("by_end", torch.zeros(2, names, relations))

    def count(self, images: Iterable[tuple[Tensor, Tensor]]) -> None:
        """Count from each image's names [n] and edges [edges, 3]."""
        counts: Counter[int] = Counter()
        for names, edges in images:
            key = (names[:, None] * self.names + names) * self.relations
            unrelated = ~torch.eye(len(names), dtype=torch.bool)
            unrelated[edges[:, 0], edges[:, 1]] = False
            counts.update(key[unrelated].tolist() + (key[edges[:, 0], edges[:, 1]] + edges[:, 2]).tolist())
        keys = sorted(counts)
        self.triples = self.triples.new_tensor(keys)
        self.counts = self.counts.new_tensor([counts[key] for key in keys])
        pair, relation = self.triples // self.relations, self.triples % self.relations
        for table, end in zip(self.by_end.zero_(), (pair // self.names, pair % self.names)):
            table.index_put_((end, relation), self.counts, accumulate=True)

    def forward(self, subjects: Tensor, objects: Tensor) -> Tensor:
        """[pairs, relations]"""
        distinct, inverse = (subjects * self.names + objects).unique(return_inverse=True)
        first, end = (torch.searchsorted(self.triples, (distinct + i) * self.relations) for i in (0, 1))
        row = torch.repeat_interleave(end - first)
        entry = (end - (end - first).cumsum(0))[row] + torch.arange(len(row), device=row.device)
        ends = self.by_end + 0.01
        ends = ends / ends.sum(2, keepdim=True)
        counts = ends[0, distinct // self.names] + ends[1, distinct % self.names]  # worth two observations
        counts[row, self.triples[entry] % self.relations] += self.counts[entry]
        return (counts / counts.sum(1, keepdim=True) + 1e-3).log()[inverse]

    def _load_from_state_dict(self, *args: Any, **kwargs: Any) -> None:
        state, prefix = args[:2]
        for name in ("triples", "counts"):  # their length depends on the data
            setattr(self, name, getattr(self, name).new_empty(state[prefix + name].shape))
        super()._load_from_state_dict(*args, **kwargs)


def geometry(boxes: Tensor) -> Tensor:
    """[n, 9] size, centre, corners and area."""
    size = boxes[:, 2:] - boxes[:, :2]
    return torch.cat([size, boxes[:, :2] + size / 2, boxes, size.prod(1, keepdim=True)], 1)


def pair_geometry(a: Tensor, b: Tensor) -> Tensor:
    """[pairs, 18] how each side of one box lies to each side of the other, and how much of each is shared."""
    offsets = (a.view(-1, 2, 1, 2) - b.view(-1, 1, 2, 2)).flatten(1)
    shared = (torch.minimum(a[:, 2:], b[:, 2:]) - torch.maximum(a[:, :2], b[:, :2])).clamp(min=0).prod(1, keepdim=True)
    return torch.cat([3 * offsets, (20 * offsets).tanh(), *(shared / (geometry(x)[:, 8:] + 1e-6) for x in (a, b))], 1)


class MotifsHead(nn.Module):
    """`outputs` is the number of relation logits."""

    def __init__(self, names: int, outputs: int, feature_width: int, channels: int, width: int, dropout: float) -> None:
        super().__init__()
        self.features = nn.Sequential(
            nn.LayerNorm(feature_width), nn.Linear(feature_width, width), nn.ReLU(), nn.Dropout(dropout)
        )
        self.guess = nn.Linear(names, _LABEL_WIDTH, bias=False)
        self.chosen = nn.Embedding(names, _LABEL_WIDTH)
        self.previous = nn.Embedding(names, _LABEL_WIDTH)
        self.geometry = nn.Sequential(nn.Linear(9, 128), nn.ReLU())
        described = width + _LABEL_WIDTH + 128
        self.object_lstm = PaddedBiLSTM(described, width)
        self.object_context = nn.Linear(2 * width, width)
        self.decoder = LSTM(described + width + _LABEL_WIDTH, width, batch_first=True)
        self.name_change = nn.Linear(width, names)
        self.edge_lstm = PaddedBiLSTM(_LABEL_WIDTH + 2 * width, width)
        self.subject, self.object = nn.Linear(2 * width, width), nn.Linear(2 * width, width)
        self.narrow = nn.Sequential(nn.GroupNorm(1, channels), nn.Conv2d(channels, _UNION_CHANNELS, 1))
        self.union = nn.Linear(_UNION_CHANNELS * _UNION_CELLS**2, width)
        self.spatial = nn.Sequential(nn.Linear(18, 128), nn.ReLU(), nn.Linear(128, width))
        self.relation = nn.Sequential(nn.Dropout(dropout), nn.Linear(width, outputs))
        for last in (self.name_change, self.relation[1]):  # start from the detector's names and the counts
            nn.init.zeros_(last.weight)  # type: ignore[arg-type]

    def objects(
        self, features: Tensor, logits: Tensor, boxes: Tensor, names: Tensor | None, counts: list[int]
    ) -> tuple[Tensor, Tensor, Tensor]:
        """Name logits [n, names], the names used [n] (`names` if given), and the edge context [n, 2d].

        The n objects are those of B images in turn, `counts` of each, so that the LSTMs read them together.
        """
        centres = pad_sequence(list((boxes[:, 0] + boxes[:, 2]).split(counts)), True, -torch.inf)  # [B, most]
        mask, order = centres.isfinite(), centres.argsort(dim=1, descending=True, stable=True)  # right to left
        order = (order + (mask.sum(1).cumsum(0) - mask.sum(1))[:, None]) * mask
        x = self.features(features)
        z = torch.cat([x, self.guess(logits.softmax(1)), self.geometry(4 * geometry(boxes) - 2)], 1)[order]
        context = self.object_context(self.object_lstm(z, mask))
        inputs, logits = torch.cat([z, context], 2), logits[order]
        if names is not None:
            names = names[order]
            previous = self.previous(pad(names[:, :-1], (1, 0)))
            logits = logits + self.name_change(self.decoder(torch.cat([inputs, previous], 2))[0])
        else:
            steps, state, name = [], None, torch.zeros_like(order[:, :1])
            for row, prior in zip(inputs.split(1, 1), logits.split(1, 1)):
                output, state = self.decoder(torch.cat([row, self.previous(name)], 2), state)
                steps.append(prior + self.name_change(output))
                name = steps[-1][..., 1:].argmax(2) + 1
            logits = torch.cat(steps, 1)
            names = logits[..., 1:].argmax(2) + 1
        edge_context = self.edge_lstm(torch.cat([self.chosen(names), x[order], context], 2), mask)
        back = order[mask].argsort()
        return logits[mask][back], names[mask][back], edge_context[mask][back]

    def union_features(self, feature_map: Tensor, boxes: Tensor, pairs: Tensor) -> Tensor:
        """[pairs, d] from the map [channels, cells, cells]: narrowed once, then pooled once per unordered pair."""
        from torchvision.ops import roi_align

        distinct, inverse = (pairs.amin(0) * len(boxes) + pairs.amax(0)).unique(return_inverse=True)
        a, b = boxes[distinct // len(boxes)], boxes[distinct % len(boxes)]
        union = torch.cat([torch.minimum(a, b)[:, :2], torch.maximum(a, b)[:, 2:]], 1)
        pooled = roi_align(
            self.narrow(feature_map[None]), [union], _UNION_CELLS, MAP_SIZE, sampling_ratio=1, aligned=True
        )
        return self.union(pooled.flatten(1)).index_select(0, inverse)

    def relations(self, context: Tensor, union: Tensor, boxes: Tensor, pairs: Tensor) -> Tensor:
        """[pairs, outputs] for pairs [2, pairs] of subject and object."""
        ends = self.subject(context).index_select(0, pairs[0]) + self.object(context).index_select(0, pairs[1])
        return self.relation((1 + ends) * (union + self.spatial(pair_geometry(*boxes[pairs]))).relu())
