"""What a researcher changes: the encoder, the model, the data."""

import json
import re
import sys

import pandas as pd
import pytest
import torch
import yaml
from hypothesis import given
from hypothesis import strategies as st
from pytorch_lightning import Trainer
from torch.testing import assert_close
from torch_geometric.nn import GATConv, MessagePassing

import sgqa as library
from benchmarks.plain_sgmac import algorithm_1, whole_mlps
from sgqa import GQADataModule, InputError, SceneGraph, models
from sgqa.answerer import Answerer
from sgqa.data.packed import unpack
from tests.conftest import sgqa
from tests.strategies import VOCAB
from tests.test_models import KITCHEN, randomised


@given(st.integers(1, 3), st.integers(0, 12), st.integers(0, 30), st.integers(0, 99))
def test_the_graph_network_on_plain_tensors_is_algorithm_1(graphs, nodes, edges, seed):
    network = randomised(library.nn.GraphNetwork(width=8)).double()
    torch.manual_seed(seed)
    batch = torch.randint(graphs, [nodes]).sort().values
    pairs = (batch[:, None] == batch).nonzero().T
    edge_index = pairs[:, torch.randint(pairs.shape[1], [edges])] if nodes else pairs
    x, e, u = (torch.randn(rows, 8).double() for rows in (nodes, edge_index.shape[1], graphs))
    ours = network(x, edge_index, e, u, batch)
    for _ in range(3):
        e, x, u = algorithm_1(*whole_mlps(network.blocks[0]), e, x, u, *edge_index, batch)
    assert_close(ours, (x, e, u))
    assert [layer.aggr for layer in network.modules() if isinstance(layer, MessagePassing)] == ["mean"] * 3


@pytest.mark.parametrize("base", [models.SGMAC, models.Grounded, models.SGATT, models.LateFusion])
def test_an_own_encoder_is_trained_on_every_graph_model(base, world, bert):
    class Own(base):
        donor = None

        def __init__(self, vocab, **kwargs):
            super().__init__(vocab, **kwargs)
            self.graph_network = GATConv(8, 8, edge_dim=8)

        def encode_graph(self, start, structure):
            return start.x + self.graph_network(start.x, structure.edge_index, start.edge_attr), start.u

    settings = {"bert": bert, "feature_width": 64} if base in (models.SGATT, models.LateFusion) else {}
    data = GQADataModule(world)
    model = Own(data.vocab, width=8, word_width=8, **settings)
    model.training_step = lambda batch, _: model(batch.inputs).logits.square().mean()
    model.training_step(next(iter(data.for_model(model).train_dataloader())), 0).backward()
    assert all(parameter.grad is not None for parameter in model.parameters() if parameter.requires_grad)
    assert model.graph_network.lin.weight.grad.any()


def test_a_mismatch_cannot_pass_silently(bert):
    class NoCollate(models.AnsweringModel):
        reads = ("phrases",)

    class Misspelled(models.AnsweringModel):
        collate = staticmethod(lambda graph: graph)

    class NoEncoder(models.BiDAF):
        def encode_graph(self, start, structure):
            raise AssertionError

    for kind, cause in ((NoCollate, "`collate`"), (Misspelled, "'graphs'"), (NoEncoder, "never call")):
        with pytest.raises(InputError, match=cause):
            kind(VOCAB)
    with pytest.raises(InputError, match="starts from a trained SGMAC"):
        Answerer(models.SGATT(VOCAB, bert=bert, width=8)).answer("What?", KITCHEN)


def test_records_may_be_any_kind_of_graph_and_rows():
    kinds = dict(enumerate([KITCHEN, KITCHEN.to_gqa(), KITCHEN.to_pyg(), KITCHEN.to_networkx()]))
    rows = [{"image_id": key, "question": "What is red?", "answer": "Cup"} for key in kinds]
    data = GQADataModule.from_records(kinds, train=rows, val=pd.DataFrame(rows).assign(answer=[2, 2.0, True, "x"]))
    (questions, graphs), gold = (batch := next(iter(data.val_dataloader()[0]))).inputs, batch.gold
    assert unpack(graphs, [KITCHEN] * 4) == [KITCHEN] * 4 and list(questions.texts) == ["What is red?"] * 4
    assert (data.vocab.answers, gold) == (("cup",), ["2", "2", "yes", "x"])
    answerer = Answerer(randomised(models.Grounded(VOCAB, width=8, word_width=6)))
    alone = [answerer.answer_many(["What is red?"] * 2, graph)[1].probability for graph in kinds.values()]
    together = [answer.probability for answer in answerer.answer_many(["What is red?"] * 4, kinds.values())]
    assert alone + together == pytest.approx(alone[:1] * 8, abs=1e-5)
    with pytest.raises(InputError, match="graph 'a'"):
        GQADataModule.from_records({"a": SceneGraph.from_triples([]).to_gqa() | {"objects": 3}})
    with pytest.raises(InputError, match="DataModule itself"):
        Trainer(max_steps=1, logger=False).fit(answerer.model, data.train_dataloader())


OWN_DATA = """
import sgqa

GRAPHS = {i: sgqa.SceneGraph.from_triples([], {"cup": ["red"]}) for i in range(9)}
ROWS = [{"image_id": i, "question": "What color?", "answer": "red"} for i in GRAPHS]

class Cups(sgqa.GQADataModule):
    def __init__(self, held: int = 2, **kwargs):
        super().__init__(**kwargs)
        self.use_records(GRAPHS, ROWS[held:], ROWS[:held])

    def setup(self, stage):
        assert self.sources

def cups(batch_size: int = 4) -> sgqa.GQADataModule:
    return sgqa.GQADataModule.from_records(GRAPHS, ROWS[1:], ROWS[:1], batch_size=batch_size)
"""


def test_the_command_line_takes_a_users_datamodule(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    (tmp_path / "own_data.py").write_text(OWN_DATA)
    fit = ["fit", "--config", "sgmac_small.yaml", "--model.width", 8, "--trainer.max_epochs", 1]
    sgqa(*fit, "--data", "own_data.Cups", "--data.held", 3, "--trainer.default_root_dir", "class")
    sgqa("fit", "--config", "class/logs/version_0/config.yaml", "--trainer.default_root_dir", "again")
    sgqa(*fit, "--data=own_data.cups", "--trainer.default_root_dir", "function")
    del sys.modules["own_data"]
    counts = [
        json.loads((tmp_path / run / "scores.json").read_text())["questions"] for run in ("class", "again", "function")
    ]
    assert counts == [3, 3, 1]


@pytest.mark.parametrize("path", ["uniter.LateFusion", "sgmac.SGMAC", "baselines.Attn", "grounded.Grounded"])
def test_class_paths_in_saved_configs_still_resolve(path, capsys):
    with pytest.raises(SystemExit):
        sgqa("fit", "--model", f"sgqa.models.{path}", "--print_config")
    assert yaml.safe_load(capsys.readouterr().out)["model"]["class_path"].endswith(path.partition(".")[2])


@pytest.mark.parametrize("command", ["fit", "validate", "test", "predict"])
def test_help_is_short_and_its_options_exist(command, capsys):
    texts = []
    for flag in ("--help", "--help-all"):
        with pytest.raises(SystemExit):
            sgqa(command, flag)
        texts.append(capsys.readouterr().out)
    short, whole = texts
    options = [line.split()[0].rstrip(",") for line in short.splitlines() if line.startswith("  --")]
    assert (
        len(short.splitlines()) < 50
        and len(options) >= 8
        and set(options) - set(re.findall(r"--[\w.]+", whole)) <= {"--model.lr"}
    )
    assert ("grounded_small.yaml" in short and "noisy.yaml" in short) == (command == "fit")
