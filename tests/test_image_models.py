import base64
import json
import shutil

import h5py
import numpy as np
import pytest
import torch
from torch.testing import assert_close
from torch.utils.data import DataLoader

import sgqa as library
from sgqa import GQADataModule, InputError, open_features
from sgqa.batches.regions import Regions
from sgqa.formats.features import Features, write_features
from sgqa.models import ImageOnly, Uniter
from sgqa.models.checkpoints import read_checkpoint
from sgqa.nn.attention import Attention
from sgqa.nn.bert import Bert, UniterEncoder, fetch_bert_files
from sgqa.nn.mac import Knowledge
from tests.conftest import refusal, sgqa, small
from tests.strategies import VOCAB

TEXTS = ["What is the red cup on?", "Is it?"]


def test_without_regions_uniter_is_bert_and_with_them_it_is_bert_over_both(bert):
    from transformers import AutoTokenizer, BertModel

    theirs, inputs = (
        BertModel.from_pretrained(bert).eval(),
        AutoTokenizer.from_pretrained(bert)(TEXTS, padding=True, return_tensors="pt"),
    )
    ours = UniterEncoder(fetch_bert_files(bert), feature_width=5).eval()
    ours.load_pretrained(bert)
    expected, mask = theirs(**inputs), inputs["attention_mask"][..., None]
    assert_close(
        ours(TEXTS, Regions(torch.zeros(0, 5), torch.zeros(0, 4), torch.zeros(0).long())), expected.pooler_output
    )
    assert_close(ours.mean(TEXTS), (expected.last_hidden_state * mask).sum(1) / mask.sum(1))

    regions = Regions(torch.randn(3, 5), torch.rand(3, 4), torch.tensor([0, 1, 1]))
    seen = ours.model.img_embeddings(regions, theirs.embeddings.token_type_embeddings.weight[1])[1:]
    joined = torch.cat([theirs.embeddings(inputs["input_ids"][1:, : mask[1].sum()]), seen[None]], 1)
    assert_close(ours(TEXTS, regions)[1:], theirs.pooler(theirs.encoder(joined).last_hidden_state))


def released_shapes(h, inner, words, layers):
    """The keys of UNITER's released file, with two of its pre-training heads."""
    linear = {"img_embeddings.img_linear": (h, 2048), "img_embeddings.pos_linear": (h, 7), "pooler.dense": (h, h)}
    norms = [
        "embeddings.LayerNorm",
        *(f"img_embeddings.{n}" for n in ("img_layer_norm", "pos_layer_norm", "LayerNorm")),
    ]
    for layer in (f"encoder.layer.{i}" for i in range(layers)):
        linear |= {f"{layer}.attention.{n}": (h, h) for n in ("self.query", "self.key", "self.value", "output.dense")}
        linear |= {f"{layer}.intermediate.dense": (inner, h), f"{layer}.output.dense": (h, inner)}
        norms += [f"{layer}.attention.output.LayerNorm", f"{layer}.output.LayerNorm"]
    tables = {"embeddings.word_embeddings": (words, h), "embeddings.position_embeddings": (512, h)}
    tables |= {"embeddings.token_type_embeddings": (2, h), "img_embeddings.mask_embedding": (2, 2048)}
    shapes = {f"{name}.weight": shape for name, shape in (linear | tables).items()}
    shapes |= {f"{name}.bias": shape[:1] for name, shape in linear.items()}
    shapes |= {f"{name}.{part}": (h,) for name in norms for part in ("weight", "bias")}
    return {f"uniter.{name}": shape for name, shape in shapes.items()} | {
        "itm_output.weight": (2, h),
        "cls.predictions.bias": (words,),
    }


def test_released_uniter_weights_load_whole_or_not_at_all(bert, tmp_path):
    assert (
        sum(np.prod(s) for n, s in released_shapes(768, 3072, 28996, 12).items() if n.startswith("uniter."))
        == 109_898_752
    )
    config = Uniter(VOCAB, bert).uniter.model.config
    weights = {name: torch.randn(shape).half() for name, shape in released_shapes(16, 32, config.vocab_size, 2).items()}
    torch.save(weights, tmp_path / "u.pt")
    model = Uniter(VOCAB, bert, uniter_weights=str(tmp_path / "u.pt"))
    assert all(torch.equal(w, weights[f"uniter.{name}"].float()) for name, w in model.uniter.model.state_dict().items())
    del weights["uniter.pooler.dense.bias"]
    torch.save(weights, tmp_path / "u.pt")
    with pytest.raises(InputError, match=r"pooler\.dense\.bias"):
        Uniter(VOCAB, bert, uniter_weights=str(tmp_path / "u.pt"))


def test_attention_equals_projecting_every_row():
    layer, question, rows = Attention(3, 5, 4), torch.randn(1, 3), torch.randn(6, 5)
    q, k = layer.query(question), layer.key(rows)
    expected = layer.output(torch.cat([(q @ k.T / 2).softmax(1) @ k, q], 1)).relu()
    assert_close(layer(question, Knowledge(rows, torch.zeros(6).long()))[0], expected)


def test_frozen_bert_runs_once_per_distinct_question(world, bert, tmp_path, monkeypatch):
    monkeypatch.setenv("SGQA_CACHE", str(tmp_path / "cache"))
    seen, mean = [], Bert.mean
    monkeypatch.setattr(Bert, "mean", lambda self, texts: seen.extend(texts) or mean(self, texts))
    sgqa(
        "fit",
        *small("text_only", bert),
        "--data.root",
        world,
        "--trainer.default_root_dir",
        tmp_path,
        "--trainer.max_epochs",
        3,
    )
    files = (json.loads((world / f"{split}_balanced_questions.json").read_text()) for split in ("train", "val"))
    tokenizer = Bert(fetch_bert_files(bert), pooler=False).tokenizer
    distinct = {tuple(tokenizer.encode(q["question"]).ids) for records in files for q in records.values()}
    assert len(seen) == len(distinct) > 400


def test_sgatt_keeps_sgmacs_encoding_and_fusion_tunes_it(checkpoint_of):
    donor, sgatt, fused = (
        read_checkpoint(checkpoint_of(name))["state_dict"] for name in ("sgmac", "sgatt", "late_fusion")
    )
    key = "graph_network.blocks.0.edge.mlp.second.weight"
    assert torch.equal(donor[key], sgatt[key])
    assert 0 < (donor[key] - fused[key]).abs().max() < 0.01


def test_uneven_shards_in_spawned_workers(tmp_path):
    info = {}
    for file, rows in ((2, 3), (10, 1)):
        with h5py.File(tmp_path / f"gqa_objects_{file}.h5", "w") as shard:
            shard["features"] = np.full((rows, 100, 8), file, np.float32) + np.arange(rows)[:, None, None]
            shard["bboxes"] = np.tile(np.float32([10, 10, 100, 40]), (rows, 100, 1))
        info |= {
            f"{file}-{i}": {"file": file, "idx": i, "objectsNum": i + 1, "width": 200, "height": 50}
            for i in range(rows)
        }
    (tmp_path / "gqa_objects_info.json").write_text(json.dumps(info))
    source = open_features(tmp_path)
    assert source["2-0"].boxes.tolist() == [pytest.approx([0.05, 0.2, 0.5, 0.8])]
    loader = DataLoader(
        source, batch_size=None, sampler=["2-2", "10-0"], num_workers=1, multiprocessing_context="spawn"
    )
    assert [f.vectors[:, 0].tolist() for f in loader] == [[4, 4, 4], [10]]


def test_spatial_features_are_averaged(tmp_path):
    with h5py.File(tmp_path / "gqa_spatial_0.h5", "w") as shard:
        shard["features"] = np.arange(98, dtype=np.float32).reshape(1, 2, 7, 7)
    (tmp_path / "gqa_spatial_info.json").write_text('{"a": {"file": 0, "idx": 0}}')
    assert open_features(tmp_path)["a"].vectors.tolist() == [[24, 73]]


def test_both_kinds_of_tsv(tmp_path):
    boxes, vectors = (base64.b64encode(np.float32(v).tobytes()).decode() for v in ([20, 10, 200, 50], range(2048)))
    rows = [
        ["007", "200", "50", "1", boxes, vectors],
        ["b", "50", "200", *"xxxx", "1", boxes, vectors],
        ["c", "200", "50", "1", boxes, vectors[:400]],
    ]
    (tmp_path / "f.tsv").write_bytes(("\ufeff" + "\r\n".join(map("\t".join, rows))).encode())
    source = open_features(tmp_path / "f.tsv")
    for image in ("007", "b"):
        assert (
            source[image].boxes.tolist() == [pytest.approx([0.1, 0.2, 1, 1])] and source[image].vectors[0, -1] == 2047
        )
    with pytest.raises(InputError, match=r"image 'c'.*damaged"):
        source["c"]

    (tmp_path / "val.tsv").write_text("\t".join(["COCO_val2014_000000000303", "400", "100", "1", boxes, vectors]))
    joined = open_features(tmp_path / "f.tsv", tmp_path / "val.tsv")
    assert [joined[image].boxes[0, 2] for image in ("b", "303", "000000000303.jpg")] == [1, 0.5, 0.5]
    with pytest.raises(InputError, match="'007' occurs more"):
        open_features(tmp_path / "f.tsv", tmp_path / "f.tsv")


def test_absent_features_are_reported_and_shuffled_ones_differ(world, tmp_path):
    root = shutil.copytree(world, tmp_path / "data")
    (root / "objects/synthetic-train-0.npy").unlink()
    datasets = []
    for control in ("none", "shuffled"):
        data = GQADataModule(root, control=control, missing_inputs="skip")
        datasets.append(data.for_model(ImageOnly(data.vocab)).dataset("train"))
    assert "10 questions on 1 images ('synthetic-train-0') have no features" in datasets[0].corpus.notes[0]
    own, other = (dataset[0, np.array([0])].inputs[0].vectors.numpy() for dataset in datasets)
    assert np.array_equal(own, open_features(root / "objects")["synthetic-train-1"].vectors) and not np.array_equal(
        own, other
    )


def test_a_checkpoint_refuses_another_extractors_features(checkpoint_of, world, tmp_path):
    features = Features(np.ones((2, 64)), np.zeros((2, 4)), "another")
    write_features(tmp_path, "synthetic-val-0", features)
    data = ["--data.root", world, "--data.features", tmp_path, "--trainer.default_root_dir", tmp_path]
    assert "from synthetic" in refusal("validate", "--ckpt_path", checkpoint_of("attn"), *data)
    with pytest.raises(InputError, match="from synthetic, not another"):
        library.load(checkpoint_of("attn")).answer("What?", features=features)
