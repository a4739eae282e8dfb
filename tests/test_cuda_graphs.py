"""Padded, graph-replayed training steps. The tests marked `gpu` need CUDA; the others run the same code on a CPU."""

import numpy as np
import pytest
import torch
from hypothesis import given, settings
from hypothesis import strategies as st
from pytorch_lightning import Trainer
from torch.nn.functional import cross_entropy
from torch.nn.utils import parameters_to_vector
from torch.testing import assert_close

from benchmarks.clock import QUIET
from sgqa import SGMAC, GQADataModule, Grounded
from sgqa.batches.buffer import TensorBuffer
from sgqa.data.examples import Encoder, Examples, Questions
from sgqa.data.packed import pack_whole
from sgqa.models.checkpoints import read_checkpoint
from sgqa.models.cuda_graphs import GraphedStep
from sgqa.models.graph_model import pack_batch
from tests.conftest import sgqa, sgqa_process
from tests.test_training import fit, scores

pytestmark = pytest.mark.parametrize("model_class", [SGMAC, Grounded])
DEVICES = ["cpu", pytest.param("cuda", marks=pytest.mark.gpu)]
NO_DROPOUT = {
    SGMAC: {"dropout": 0.0, "word_dropout": 0.0, "question_dropout": 0.0},
    Grounded: {"dropout": 0.0, "hidden_words": 0.0},
}


@pytest.fixture
def data(world):
    return GQADataModule(world, batch_size=16)


def build_model(model_class, data, **options):
    torch.manual_seed(0)
    options = {"width": 16, "word_width": 8, "rounds": 2, "steps": 2} | NO_DROPOUT[model_class] | options
    return data.for_model(model_class(data.vocab, **options)).model


def compute_gradient(loss, model):
    return torch.cat([gradient.flatten() for gradient in torch.autograd.grad(loss, list(model.parameters()))]).cpu()


def compute_reference(model, batch):
    """The loss, accuracy and gradient of the unpadded batch."""
    output = model(batch.inputs)
    loss = cross_entropy(output.logits, batch.answers) + output.extra_loss
    accuracy = 100 * (output.logits.argmax(1) == batch.answers).float().mean()
    return loss.item(), accuracy.item(), compute_gradient(loss, model)


@pytest.mark.parametrize("device", DEVICES)
def test_a_padded_step_equals_an_unpadded_cpu_step(model_class, data, device):
    reference = build_model(model_class, data)
    model, batches = build_model(model_class, data, compiled=True).to(device), list(data.train_dataloader())
    step = GraphedStep(model, model.compute_losses)
    for batch in batches[:8] + batches[-1:] + batches[:2]:  # shapes recur out of order
        expected_loss, expected_accuracy, expected_gradient = compute_reference(reference, batch)
        loss, values = step(pack_batch(batch).inputs)
        assert (loss.item(), values[2].item()) == pytest.approx((expected_loss, expected_accuracy), rel=1e-4)
        assert_close(compute_gradient(3 * loss, model), 3 * expected_gradient, atol=1e-4, rtol=1e-3)
    unpadded_shapes = {len(batch.node_graph) for batch in batches}
    assert len({pack_batch(batch).inputs.layout for batch in batches}) < len(unpadded_shapes) / 2
    assert bool(step.graphs) == (device == "cuda")


WORDS = st.sampled_from(["cup", "red", "on", "table", "is", "the", "zyzzyva"])
PHRASES = st.lists(WORDS, min_size=1, max_size=7).map(" ".join)


@st.composite
def draw_example(draw):
    names = draw(st.lists(PHRASES, max_size=4))
    relation = st.fixed_dictionaries({"name": PHRASES, "object": st.integers(0, max(0, len(names) - 1)).map(str)})
    fields = {"attributes": st.lists(PHRASES, max_size=3), "relations": st.lists(relation, max_size=3)}
    objects = {str(index): {"name": name} | draw(st.fixed_dictionaries(fields)) for index, name in enumerate(names)}
    return draw(PHRASES), {"objects": objects}


def collate_examples(model, texts, graphs):
    encoder, words = Encoder(model.vocab), [text.split() for text in texts]
    word_ids = encoder.words.ids(word for question in words for word in question)
    questions = Questions(texts, word_ids, np.array(list(map(len, words))))
    return Examples(encoder, questions, pack_whole(graphs, encoder.labels), (), ()).collated(model.collate)


def test_padding_changes_no_output_on_any_graphs(model_class, data):
    model = build_model(model_class, data).eval()

    @settings(max_examples=25)
    @given(st.lists(draw_example(), min_size=1, max_size=9))
    def check_outputs(examples):
        inputs = collate_examples(model, *zip(*examples))
        expected, actual = model(inputs), model(TensorBuffer.pack(inputs.pad()).unpack())
        answer_count = len(model.vocab.answers)
        assert actual.logits.isfinite().all()
        assert_close(
            actual.logits[: len(examples), :answer_count], expected.logits[:, :answer_count], atol=1e-4, rtol=1e-4
        )

    check_outputs()


@pytest.mark.parametrize("device", DEVICES)
def test_training_with_accumulation_clipping_and_a_schedule_is_unchanged(model_class, data, device):
    updates = []
    for compiled in (False, True):
        model = build_model(model_class, data, compiled=compiled, schedule="cosine", lr=1e-3)
        initial = parameters_to_vector(model.parameters()).detach()
        options = {"accumulate_grad_batches": 3, "gradient_clip_val": 0.5, "max_steps": 4, "limit_val_batches": 0}
        Trainer(accelerator=device, devices=1, **options, **QUIET).fit(model, datamodule=data)
        updates.append(parameters_to_vector(model.parameters()).detach().cpu() - initial)
    assert (updates[1] - updates[0]).norm() < 0.02 * updates[0].norm()


def test_a_subclass_with_its_own_forward_gets_unpadded_batches(model_class, data):
    example_counts = []

    class Subclass(model_class):
        def forward(self, inputs):
            example_counts.append(len(inputs.tokens.mask))
            return super().forward(inputs)

    trainer = Trainer(accelerator="cpu", max_steps=2, limit_val_batches=0, **QUIET)
    trainer.fit(Subclass(data.vocab, 16, 8, compiled=True), datamodule=data)
    assert example_counts == [16, 16]


def test_a_step_never_reads_a_value_on_the_host(model_class, data):
    model = build_model(model_class, data, compiled=True).to("meta")  # meta tensors have no values to read
    batch = pack_batch(next(iter(data.train_dataloader())))
    inputs, answers = batch.inputs.to(torch.device("meta")).unpack()
    model.compute_losses(model(inputs), answers)[0].backward()
    assert all(parameter.grad is not None for parameter in model.parameters())


@pytest.mark.parametrize("device", DEVICES)
def test_bfloat16_gradients_stay_close_to_float32(model_class, data, device):
    reference, batch = build_model(model_class, data, width=64), next(iter(data.train_dataloader()))
    expected_loss, _, expected_gradient = compute_reference(reference, batch)
    model = build_model(model_class, data, width=64, compiled=True).to(device)
    with torch.autocast(device, torch.bfloat16):
        loss, _ = GraphedStep(model, model.compute_losses)(pack_batch(batch).inputs)
    assert loss.item() == pytest.approx(expected_loss, rel=0.02)
    assert (compute_gradient(loss, model) - expected_gradient).norm() < 0.15 * expected_gradient.norm()


@pytest.mark.gpu
def test_dropout_differs_between_replays_and_follows_the_seed(model_class, data):
    model = build_model(model_class, data, dropout=0.3, compiled=True).cuda()
    step, batch = GraphedStep(model, model.compute_losses), pack_batch(next(iter(data.train_dataloader())))
    losses = []
    for _ in range(2):  # the first pass includes the capture
        torch.manual_seed(1)
        losses.append([step(batch.inputs)[0].item() for _ in range(3)])
    assert losses[0] == pytest.approx(losses[1], rel=1e-4)
    assert len({round(loss, 3) for loss in losses[0]}) == 3


@pytest.mark.gpu
def test_a_replay_works_under_ddp(model_class, world, tmp_path):
    for strategy in ("auto", "ddp"):
        options = ["--trainer.strategy", strategy, "--trainer.devices", 1, "--model.compiled", "true"]
        sgqa_process(*fit(model_class.__name__.lower(), world, tmp_path / strategy, *options, "--trainer.max_steps", 6))
    weights = [read_checkpoint(tmp_path / strategy / "last.ckpt")["state_dict"] for strategy in ("auto", "ddp")]
    assert_close(*weights, atol=2e-3, rtol=0)


@pytest.mark.gpu
def test_the_overlay_trains_as_eager_float32_does(model_class, trained, tmp_path):
    for name, options in (("eager", []), ("overlay", ["--config", "cuda.yaml"])):
        sgqa(*fit(model_class.__name__.lower(), trained[1], tmp_path / name, *options))
    assert scores(tmp_path / "overlay")["accuracy"] == pytest.approx(scores(tmp_path / "eager")["accuracy"], abs=5)
