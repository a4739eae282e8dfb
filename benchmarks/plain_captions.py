"""The second paper's models as usually written: oracles and baselines. They borrow parameters."""

import torch
from torch.nn.functional import linear
from torch.nn.utils.rnn import pack_padded_sequence, pad_packed_sequence


def plain_caption_logits(decoder, v, previous):
    """[B, words, vocabulary] by equations 3 and 4, on padded captions [B, words]."""
    zeros = v.new_zeros(len(v), decoder.output.in_features)
    from_top = decoder.from_top.weight if decoder.from_top else torch.zeros_like(decoder.from_own.weight)
    weight = torch.cat([from_top, decoder.from_image.weight, decoder.from_word.weight], 1)
    state, logits = [(zeros, zeros)] * (1 + len(decoder.upper)), []
    for word in previous.T:
        x = torch.cat([state[-1][0], v, decoder.embedding(word)], 1)
        state[0] = torch.lstm_cell(
            x, state[0], weight, decoder.from_own.weight, decoder.from_word.bias, 0 * decoder.from_word.bias
        )
        for i, layer in enumerate(decoder.upper, 1):
            state[i] = layer(state[i - 1][0], state[i])
        logits.append(decoder.output(state[-1][0]))
    return torch.stack(logits, 1)


def _bilstm(layer, x, mask):
    packed = pack_padded_sequence(layer.drop(x), mask.sum(1).cpu(), batch_first=True, enforce_sorted=False)
    weights = [*layer.forwards.all_weights[0], *layer.backwards.all_weights[0]]
    zeros = x.new_zeros(2, len(x), layer.forwards.hidden_size)
    data, _, _ = torch.lstm(
        packed.data, packed.batch_sizes, (zeros, zeros), weights, True, 1, 0.0, layer.training, True
    )
    return pad_packed_sequence(packed._replace(data=data), batch_first=True, total_length=mask.shape[1])[0]


def plain_start_logits(model, passages):
    """[B, P] with every word's characters encoded where it stands, packed LSTMs, and the [B, P, T, 6d] tensor."""
    flow, real_h, real_u = model.flow, passages.passage > 0, passages.question > 0

    def read(ids):
        vectors = model.words(passages.words[ids.flatten()], passages.characters[ids.flatten()])
        return _bilstm(flow.context, vectors.unflatten(0, ids.shape), ids > 0)

    h, u = read(passages.passage), read(passages.question)
    tiled_h, tiled_u = torch.broadcast_tensors(h[:, :, None], u[:, None])
    s = linear(torch.cat([tiled_h, tiled_u, tiled_h * tiled_u], 3), flow.similarity.view(1, -1))[..., 0]
    s = s.masked_fill(~real_u[:, None], -1e30)
    u_seen, h_seen = s.softmax(2) @ u, s.amax(2).masked_fill(~real_h, -1e30).softmax(1)[:, None] @ h
    g = torch.cat([h, u_seen, h * u_seen, h * h_seen], 2)
    m = _bilstm(flow.modelling[1], _bilstm(flow.modelling[0], g, real_h), real_h)
    return (flow.from_g(flow.drop(g)) + flow.from_m(flow.drop(m)))[..., 0].masked_fill(~real_h, -1e30)
