import copy
import pickle

import pytest
import torch
from hypothesis import example, given
from hypothesis import strategies as st
from msgspec.structs import replace
from torch.testing import assert_close

from benchmarks.clock import save
from benchmarks.plain_sgmac import Collate, PlainSGMAC, algorithm_1
from sgqa import SGMAC, Grounded, SceneGraph, load
from sgqa.answerer import Answerer
from sgqa.nn.dropout import Dropout
from sgqa.nn.elu import elu
from sgqa.nn.muon import Muon
from sgqa.text import Vocab
from tests.strategies import VOCAB, examples, inputs_of

EMPTY = SceneGraph({})
NO_EDGES = SceneGraph.from_triples([], {"cup": ["red"], "dog": []})
KITCHEN = SceneGraph.from_triples([("cup", "on", "table"), ("dog", "near", "table")], {"cup": ["red"]})


def randomised(model):
    torch.manual_seed(0)
    for parameter in model.parameters():  # zero biases would hide a mistake in the empty mean
        parameter.data += 0.2 * torch.randn_like(parameter)
    return model.eval()


torch.manual_seed(0)  # or the starting weights differ from run to run
MODELS = [
    randomised(SGMAC(VOCAB, width=8, word_width=6)),
    randomised(Grounded(VOCAB, width=8, word_width=6, hidden_words=0.3)),
]


def test_the_oracle_on_a_worked_graph():
    def total(x):
        return x.sum(1, keepdim=True)

    e, v, u = torch.tensor([[1.0], [2]]), torch.tensor([[10.0], [20], [30]]), torch.tensor([[100.0]])
    source, receiver, graph = torch.tensor([0, 1]), torch.tensor([2, 2]), torch.tensor([0, 0, 0])
    e, v, u = algorithm_1(total, total, total, e, v, u, source, receiver, graph)
    assert e.flatten().tolist() == [141, 152]
    assert v.flatten().tolist() == [110, 120, 276.5]
    assert u.item() == pytest.approx(146.5 + 506.5 / 3 + 100)


@pytest.mark.parametrize(("width", "share_rounds"), [(4, True), (4, False), (64, True)])  # folded and not
@given(pairs=examples)
@example(pairs=[("what is the cup", EMPTY)])
@example(pairs=[("what", NO_EDGES), ("is the cup red", EMPTY)])
@example(pairs=[("what", EMPTY), ("is the cup red", KITCHEN), ("dog", KITCHEN), ("what is", EMPTY)])
def test_sgmac_equals_the_plain_transcription(width, share_rounds, pairs):
    model = randomised(SGMAC(VOCAB, width=width, word_width=6, share_rounds=share_rounds)).double()
    ours = model(inputs_of(model, pairs)).logits
    plain = PlainSGMAC(model).eval()(Collate(VOCAB)([(q, graph.to_gqa(), "no") for q, graph in pairs]))
    assert_close(ours, plain, rtol=1e-8, atol=1e-8)
    gradients = (torch.autograd.grad(x.log_softmax(1)[:, 0].sum(), list(model.parameters())) for x in (ours, plain))
    assert_close(*gradients, rtol=1e-7, atol=1e-7)


@pytest.mark.parametrize("p", [0.08, 0.5])
def test_dropout_drops_its_share_independently_and_keeps_the_mean(p):
    torch.manual_seed(0)
    kept = Dropout(p)(x := torch.ones(333, 1001))
    assert kept.unique().tolist() == pytest.approx([0, 1 / (1 - p)]) and kept.mean() == pytest.approx(1, abs=0.005)
    assert ((kept[:, 1:] == 0) & (kept[:, :-1] == 0)).float().mean() == pytest.approx(p**2, rel=0.05)
    assert torch.equal(Dropout(p).eval()(x), x)


@pytest.mark.parametrize("dtype", [torch.float32, torch.bfloat16])
def test_elu_and_its_gradient_are_torchs(dtype):
    sizes = torch.cat([torch.zeros(1), torch.logspace(-9, 30, 400)])
    x = torch.cat([sizes, -sizes]).to(dtype).requires_grad_()
    ours, theirs = ((y := f(x), *torch.autograd.grad(y.sum(), x)) for f in (elu, torch.nn.functional.elu))
    torch.testing.assert_close(ours, theirs, rtol=0, atol=2e-7)


@pytest.mark.parametrize("from_glove", [False, True])
def test_untrained_sgmac_favours_the_label_that_it_reads(tmp_path, from_glove):
    torch.manual_seed(0)
    names = [f"thing{letter}" for letter in "abcdefghijklmnopqrst"]
    model = SGMAC(Vocab().extended(["what", *names], names), width=128, word_width=64)
    if from_glove:
        lines = (" ".join([name, *map(str, (0.4 * torch.randn(64)).tolist())]) for name in names)
        (tmp_path / "glove.txt").write_text("\n".join(lines))
        model.warm_start(glove=str(tmp_path / "glove.txt"))
    examples = [("what", SceneGraph.from_triples([], {name: []})) for name in model.vocab.answers]
    logits = model.eval()(inputs_of(model, examples)).logits
    assert ((logits - logits.mean(0)).argmax(1) == torch.arange(20)).sum() >= 6  # by chance, 1; and 6 once in 3,000


def test_muon_steps_as_the_polar_factor_and_as_adamw_do():
    torch.manual_seed(0)
    matrix, vector, twin = (torch.zeros(shape, requires_grad=True) for shape in ((12, 4), 4, 4))
    matrix.grad, vector.grad = (gradient := torch.randn(12, 4)), torch.randn(4)
    twin.grad = vector.grad.clone()
    Muon([{"params": [matrix], "muon": True}, {"params": [vector]}], lr=1).step()
    torch.optim.AdamW([twin], lr=1).step()
    left, _, right = torch.linalg.svd(gradient, full_matrices=False)
    assert_close(left.T @ matrix.data @ right.T / (-0.2 * 12**0.5), torch.eye(4), atol=0.35, rtol=0)
    assert torch.equal(vector, twin)


def test_a_loaded_model_can_be_copied_run_in_half_precision_and_edited(tmp_path):
    def probability(answerer):
        return answerer.answer("is the cup red", KITCHEN).probability

    answerer, expected = load(save(MODELS[0], tmp_path / "a.ckpt")), probability(Answerer(MODELS[0]))
    with torch.autocast("cpu", torch.bfloat16):
        assert probability(answerer) == pytest.approx(expected, abs=0.05)
    for duplicate in (answerer, copy.deepcopy(answerer), pickle.loads(pickle.dumps(answerer))):
        assert probability(duplicate) == pytest.approx(expected, abs=1e-5)
    answerer.model.mac.output.weight.data.zero_()
    assert probability(answerer) != pytest.approx(expected, abs=1e-3)


def test_large_graphs_are_answered_a_few_at_a_time():
    crowd, sizes = SceneGraph.from_triples([(f"cup#{i}", "on", f"cup#{i + 1}") for i in range(499)]), []
    with MODELS[1].register_forward_hook(lambda _, inputs, output: sizes.append(len(output.logits))):
        Answerer(MODELS[1]).answer_many(["what"] * 206, [KITCHEN] * 200 + [crowd] * 6)
    assert sizes == [128, 72 + 3, 3]


@pytest.mark.parametrize("model", MODELS, ids=lambda model: type(model).__name__)
@given(pairs=examples, random=st.randoms(use_true_random=False))
def test_node_order_and_batch_neighbours_change_nothing(model, pairs, random):
    answerer = Answerer(model)
    for together, (question, graph) in zip(answerer.answer_many(*zip(*pairs)), pairs):
        shuffled = replace(graph, objects=dict(random.sample(list(graph.objects.items()), len(graph.objects))))
        alone = answerer.answer(question, shuffled)
        assert (alone.text, alone.unknown_words) == (together.text, together.unknown_words)
        assert alone.probability == pytest.approx(together.probability, abs=1e-4)
        assert alone.steps[-1].objects == pytest.approx(together.steps[-1].objects, abs=1e-4)


@pytest.mark.parametrize("model", MODELS, ids=lambda model: type(model).__name__)
@pytest.mark.parametrize("graph", [EMPTY, NO_EDGES, KITCHEN])
def test_every_parameter_gets_a_gradient_as_ddp_requires(model, graph):
    output = model.train()(inputs_of(model, [("what is on the table", graph)]))
    model.eval()
    gradients = torch.autograd.grad(output.logits[0, 0] + output.extra_loss, list(model.parameters()))
    assert all(gradient.isfinite().all() for gradient in gradients)


@given(pairs=examples)
def test_grounded_probabilities_sum_to_one(pairs):
    logits = MODELS[1](inputs_of(MODELS[1], pairs)).logits
    assert_close(logits.exp().sum(1), torch.ones(len(pairs)))


def test_torch_scatter_changes_nothing(monkeypatch):
    pytest.importorskip("torch_scatter")
    inputs, logits = inputs_of(MODELS[0], [("what", KITCHEN), ("what", EMPTY), ("cup", NO_EDGES), ("is", EMPTY)]), []
    for present in (False, True):
        monkeypatch.setattr("sgqa.nn.graph_network.WITH_TORCH_SCATTER", present)
        logits.append(MODELS[0](inputs).logits)
    assert_close(*logits)


@pytest.mark.parametrize("name", ["cup", "table", "dog"])
def test_a_graph_with_only_names_gives_the_same_scores_alone_and_in_a_batch(name):
    example = "what is on the table", SceneGraph.of({"objects": {"0": {"name": name}}})
    answer_count = len(MODELS[1].vocab.answers)
    alone, batched = (
        MODELS[1](inputs_of(MODELS[1], pairs)).logits[0, :answer_count]
        for pairs in ([example], [example, ("what", KITCHEN)])
    )
    assert_close(alone, batched, atol=1e-4, rtol=0)
