"""SGMAC transcribed line by line from the papers: the tests' oracle and the benchmarks' baseline.

It concatenates MLP inputs, runs a packed LSTM over every phrase, and pads MAC's knowledge base. It borrows
an `SGMAC`'s parameters, and none of its code.
"""

from functools import cache
from typing import NamedTuple

import torch
from pytorch_lightning import LightningModule
from torch import Tensor
from torch.nn.functional import cross_entropy, dropout, elu, linear, relu
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence, pad_sequence

from sgqa.text import UNKNOWN_ID, tokenize


class PlainBatch(NamedTuple):
    questions: tuple[Tensor, Tensor]  # padded word ids, and lengths
    nodes: tuple[Tensor, Tensor]
    edges: tuple[Tensor, Tensor]
    source: Tensor
    receiver: Tensor
    node_graph: Tensor
    answers: Tensor


class Collate:
    """From (question, GQA graph dict, answer) to a batch."""

    def __init__(self, vocab):
        self.answers = vocab.answer_ids
        self.ids = cache(lambda text: [vocab.word_ids.get(word, UNKNOWN_ID) for word in tokenize(text)])

    def padded(self, texts):
        rows = [self.ids(text) for text in texts]
        longest = max(map(len, rows), default=1)
        words = torch.tensor([row + [0] * (longest - len(row)) for row in rows], dtype=torch.long)
        return words.view(-1, longest), torch.tensor([len(row) for row in rows], dtype=torch.long)

    def __call__(self, examples):
        nodes, edges, source, receiver, node_graph = [], [], [], [], []
        for g, (_, graph, _) in enumerate(examples):
            number = {key: len(nodes) + i for i, key in enumerate(graph["objects"])}
            for key, o in graph["objects"].items():
                nodes.append(" ".join([o["name"], *o["attributes"]]))
                node_graph.append(g)
                for relation in o["relations"]:
                    edges.append(relation["name"])
                    source.append(number[key])
                    receiver.append(number[relation["object"]])
        answers = [self.answers.get(answer, -1) for _, _, answer in examples]
        texts = [question for question, _, _ in examples], nodes, edges
        numbers = (torch.tensor(v, dtype=torch.long) for v in (source, receiver, node_graph, answers))
        return PlainBatch(*map(self.padded, texts), *numbers)


def mean(rows, group, groups):
    total = rows.new_zeros(groups, rows.shape[1]).index_add(0, group, rows)
    return total / torch.bincount(group, minlength=groups).clamp(min=1)[:, None]


def algorithm_1(mlp_e, mlp_v, mlp_u, e, v, u, source, receiver, node_graph):
    edge_graph = node_graph[source]
    e = mlp_e(torch.cat([e, v[receiver], v[source], u[edge_graph]], 1))
    v = mlp_v(torch.cat([mean(e, receiver, len(v)), v, u[node_graph]], 1))
    u = mlp_u(torch.cat([mean(e, edge_graph, len(u)), mean(v, node_graph, len(u)), u], 1))
    return e, v, u


def bilstm(lstm, vectors, lengths):
    """The state at each word, and the two final states joined."""
    if not len(lengths):
        return None, vectors.new_zeros(0, 2 * lstm.hidden_size)
    packed = pack_padded_sequence(vectors, lengths.cpu(), batch_first=True, enforce_sorted=False)
    states, (final, _) = super(type(lstm), lstm).forward(packed)  # torch's own, which follows autocast
    return states, torch.cat([final[0], final[1]], 1)


def whole_mlp(split, *inputs):
    weight = torch.cat([split.first[name].weight for name in inputs], 1)
    return lambda x: split.second(relu(linear(x, weight, split.first["u"].bias)))


def whole_mlps(block):
    return (
        whole_mlp(block.edge.mlp, "e", "receiver", "source", "u"),
        whole_mlp(block.node.mlp, "incoming", "v", "u"),
        whole_mlp(block.whole.mlp, "edges", "nodes", "u"),
    )


class PlainSGMAC(LightningModule):
    def __init__(self, model):
        super().__init__()
        self.parts = torch.nn.ModuleDict(model.named_children())
        self.settings = model.hparams
        self.joined = None

    def join_weights(self):
        blocks = list(map(whole_mlps, self.parts.graph_network.blocks))
        return blocks, torch.cat([self.parts.mac.interaction.weight, self.parts.mac.content.weight], 1)

    def forward(self, batch):
        parts, settings, mac = self.parts, self.settings, self.parts.mac
        if self.joined is None or torch.is_grad_enabled():  # so that inference does not pay for borrowing
            self.joined = self.join_weights()
        blocks, read_weight = self.joined

        def drop(x, name="dropout"):
            return dropout(x, settings[name], self.training)

        embed = parts.phrases.embedding
        u, v, e = (bilstm(parts.phrases.lstm.lstm, embed(words), lengths)[1] for words, lengths in batch[:3])
        for i in range(settings.rounds):
            e, v, u = algorithm_1(*blocks[i % len(blocks)], e, v, u, batch.source, batch.receiver, batch.node_graph)
        counts = torch.bincount(batch.node_graph, minlength=len(u))
        k = pad_sequence([torch.cat([n, g[None]]) for n, g in zip(v.split(counts.tolist()), u)], batch_first=True)
        real_rows = torch.arange(k.shape[1], device=k.device) <= counts[:, None]

        words, lengths = batch.questions
        states, q = bilstm(parts.question.lstm, drop(embed(words), "word_dropout"), lengths)
        w, q = pad_packed_sequence(states, batch_first=True)[0], drop(q, "question_dropout")
        m, memory_mask = mac.first_memory.expand_as(q), drop(torch.ones_like(q))
        for u_i in mac.step_question(elu(mac.question(q))).chunk(settings.steps, 1):
            alpha = mac.word_score(u_i[:, None] * w).masked_fill((words == 0)[..., None], -1e30).softmax(1)
            c = (alpha * w).sum(1)
            k_, m_ = mac.knowledge(drop(k)), mac.memory(drop(m * memory_mask))
            h = mac.combine(elu(linear(torch.cat([k_ * m_[:, None], k_], 2), read_weight, mac.content.bias)))
            beta = mac.row_score(drop(elu(h * c[:, None]))).masked_fill(~real_rows[..., None], -1e30).softmax(1)
            m = mac.write(torch.cat([m, (beta * k).sum(1)], 1))
        q = mac.output_question(q)
        return parts.classifier(drop(elu(mac.output(drop(torch.cat([m, q, m * q], 1))))))

    def training_step(self, batch, _):
        return cross_entropy(self(batch), batch.answers)

    def predict_step(self, batch, _):
        return self(batch).argmax(1).tolist()

    def configure_optimizers(self):
        return torch.optim.Adam(self.parameters(), self.settings.lr)
