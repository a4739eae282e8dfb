"""Starting weights under which SGMAC already looks words up in its graph.

From random weights, a word can neither find its node nor become the answer until a dozen layers agree on a code, and
each of some 1,500 names must then be learned alone. Here every layer starts by passing one code along, so a question's
word draws attention to the nodes that have it, and what is read favours its own answer.
"""

from typing import Any

import torch
from torch import Tensor, nn
from torch.nn.functional import normalize
from torch.nn.utils.rnn import pack_sequence

from sgqa.nn.graph_network import GraphNetwork
from sgqa.nn.lstm import BiLSTM
from sgqa.nn.mac import MAC
from sgqa.nn.phrases import PhraseEncoder

_WORD_SPREAD = 0.4  # that of GloVe's numbers


@torch.no_grad()
def share_code(phrases: PhraseEncoder, question: BiLSTM) -> None:
    """Both LSTMs write a word alike. A phrase then keeps its words, and a question's state is mostly its latest."""
    phrases.embedding.weight.mul_(_WORD_SPREAD)
    for own, other in zip(phrases.lstm.lstm.all_weights, question.lstm.all_weights):  # by direction
        inputs, recurrent, bias, _ = own
        for rows, gain in zip(inputs.chunk(4), (0.3, 0.3, 2, 0.3)):  # write, forget, value and show
            rows.mul_(gain / _WORD_SPREAD)
        recurrent.mul_(0.3)
        bias.chunk(4)[3].fill_(1)
        for theirs, ours in zip(other, own):
            theirs.copy_(ours)
        other[2].chunk(4)[1].fill_(-1)


@torch.no_grad()
def keep_code(network: GraphNetwork) -> None:
    """Each update starts as the vector that it updates, and a little of the rest."""
    for block in network.blocks:
        for update, own in ((block.edge, "e"), (block.node, "v"), (block.whole, "u")):
            for name, layer in update.mlp.first.items():
                nn.init.eye_(layer.weight) if name == own else layer.weight.mul_(0.5)
            nn.init.eye_(update.mlp.second.weight)


@torch.no_grad()
def read_code(mac: MAC) -> None:
    """A row scores by its likeness to the control, and what is read reaches the output."""
    for layer in (mac.knowledge, mac.content, mac.combine):
        nn.init.eye_(layer.weight)
    mac.interaction.weight.mul_(0.1)
    mac.row_score.weight.fill_(1)
    mac.first_memory.mul_(0.2)
    for layer, passed, others in ((mac.write, 1, 0.2), (mac.output, 0, 0.3)):  # of [memory; read] and [memory; ...]
        nn.init.eye_(layer.weight.mul_(others).split(len(layer.weight), 1)[passed]).mul_(2)


@torch.no_grad()
def answer_codes(phrases: PhraseEncoder, answers: list[list[int]]) -> Tensor:
    """[answers, d] a classifier's weights: each answer's words, read as a node's would be."""
    weight: Any = phrases.embedding.weight
    _, (final, _) = phrases.lstm.lstm(pack_sequence([weight[words] for words in answers], enforce_sorted=False))
    codes = torch.cat(final.unbind(), 1)
    return 2 * normalize(codes - codes.mean(0), dim=1)
