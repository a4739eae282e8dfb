"""The generator on pretrained backbones, with tiny models of their classes."""

import json
import shutil

import pandas as pd
import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st
from torchvision.ops import box_iou

from sgqa import InputError, SceneGraph, open_features, read_graphs
from sgqa.data.photos import LabelSet
from sgqa.formats.images import open_image
from sgqa.graph import Object
from sgqa.models import RegionDetector, RegionMotifs
from sgqa.models.checkpoints import read_checkpoint
from sgqa.models.region_detector import kinship, plausibility
from sgqa.nn.backbones import box_means, shared_backbones
from sgqa.nn.hub import get_model_directory
from sgqa.nn.regions import _duplicates, _first_of_each
from sgqa.perception import Perception
from sgqa.perception.describing import _without_rivals
from sgqa.perception.sight import boxes_of
from tests.conftest import BRIEF, refusal, sgqa, small

spans = st.tuples(st.integers(0, 12), st.integers(0, 12)).map(sorted).filter(lambda span: span[0] < span[1])


@given(spans, spans)
def test_a_boxs_mean_is_that_of_its_pixels_on_a_finer_grid(across, down):
    grid = torch.randn(4, 4, 3, generator=torch.Generator().manual_seed(0))
    fine = grid.repeat_interleave(3, 0).repeat_interleave(3, 1)[slice(*down), slice(*across)]
    box = torch.tensor([[across[0], down[0], across[1], down[1]]]) / 12
    torch.testing.assert_close(box_means(grid, box)[0], fine.mean((0, 1)), atol=1e-5, rtol=0)


def test_the_backbones_give_what_transformers_does(backbones, world):
    from transformers import AutoImageProcessor

    ours, image = shared_backbones(*backbones, torch.device("cpu")), open_image(world / "images/synthetic-val-0.png")
    pixels = AutoImageProcessor.from_pretrained(backbones[0])(
        image, size={"height": 32, "width": 32}, return_tensors="pt"
    )
    patches = ours([image]).patches.flatten(1, 2)
    torch.testing.assert_close(patches, ours.siglip(**pixels).last_hidden_state, atol=0.05, rtol=0)
    head = next(m for m in ours.siglip.modules() if "PoolingHead" in type(m).__name__)
    torch.testing.assert_close(ours.embed(patches[0]), torch.layer_norm(head(patches[0, :, None]), [16]))


@pytest.fixture(scope="module")
def generator(tmp_path_factory, world, bert):
    run = tmp_path_factory.mktemp("generator")
    data = ["--data.root", world, "--data.batch_size", 4, "--model.lr", 0.01, "--trainer.num_sanity_val_steps", 0]
    for name, epochs, start in (("region_detector", 8, []), ("region_motifs", 4, [run / "region_detector/best.ckpt"])):
        options = ["--trainer.max_epochs", epochs, "--trainer.check_val_every_n_epoch", epochs]
        options += ["--warm_start.checkpoint", *start] * len(start)
        sgqa("fit", *small(name, bert), *data, *options, "--trainer.default_root_dir", run / name)
    return run


def test_the_heads_learn_to_find_describe_and_relate(generator, world, tmp_path):
    logged = pd.read_csv(generator / "region_motifs/logs/version_0/metrics.csv").max()
    assert logged["val/predcls/R@50"] > logged["val/frequency/R@50"] + 15
    perception, found, coloured = Perception(motifs=generator / "region_motifs/best.ckpt"), [], []
    for key, true in read_graphs(world / "val_sceneGraphs.json").items():
        graph, features = perception.see(open_image(world / f"images/{key}.png"))
        assert SceneGraph.from_gqa(graph.to_gqa()).whole() == graph and len(features.vectors) == len(graph.objects)
        overlap, match = box_iou(*(torch.from_numpy(boxes_of(g)) for g in (true, graph))).max(1)
        found += (overlap > 0.3).tolist()
        seen = list(graph.objects.values())
        coloured += [bool({*o.attributes} & {*seen[i].attributes[:1]}) for o, i in zip(true.objects.values(), match)]
    assert sum(found) > len(found) / 2 and sum(coloured) > len(coloured) / 2


def test_a_checkpoint_holds_no_backbone_and_says_which_it_lacks(generator, tmp_path, monkeypatch):
    import huggingface_hub

    path = generator / "region_detector/best.ckpt"
    checkpoint = read_checkpoint(path)
    assert not [name for name in checkpoint["state_dict"] if "siglip" in name or "detr" in name]
    folder = checkpoint["hyper_parameters"]["encoder"]
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    with pytest.raises(InputError, match=r"someone/siglip is not on this machine.*SGQA_MODELS"):
        get_model_directory("someone/siglip")
    monkeypatch.setenv("SGQA_MODELS", folder.removesuffix("siglip"))
    assert get_model_directory("someone/siglip") == folder
    with pytest.raises(InputError, match=r"no weights for|could not be loaded"):
        RegionDetector(RegionDetector.load(path).vocab, encoder="someone/detr", proposer="someone/detr")


def test_one_object_is_one_box_under_its_most_exact_name():
    names = ("person", "man", "woman", "shirt", "giraffe")
    fits, kin = kinship(names)
    assert fits[1, 0] and not fits[0, 1] and kin[1, 2] and not kin[1, 3]
    seen = [
        ("man", [0.1, 0.1, 0.5, 0.9], 0.99),
        ("woman", [0.3, 0.3, 0.5, 0.7], 0.9),  # in front of him, and DETR is sure of both
        ("person", [0.1, 0.1, 0.4, 0.5], 0),  # his upper half
        ("shirt", [0.1, 0.2, 0.5, 0.5], 0),
        ("giraffe", [0.6, 0.1, 0.9, 0.9], 0.99),
        ("giraffe", [0.7, 0.1, 0.8, 0.4], 0.3),  # its neck
    ]
    name, boxes, confidence = map(torch.tensor, zip(*((names.index(n), *rest) for n, *rest in seen)))
    assert _first_of_each(_duplicates(boxes, kin[name][:, name], torch.eye(5)[name], confidence)) == [0, 1, 3, 4]


def test_an_attribute_is_implausible_for_a_name_that_never_has_it():
    labels = LabelSet(("airplane", "man", "cup"), ("smiling", "white"), ())
    graphs = [(torch.tensor([1, 2, 2]), torch.tensor([[0.0, 1], [1, 0], [0, 1]]), None)] * 200
    assert (plausibility(labels, graphs) > 0.5).tolist() == [[False, True], [True, False], [True, True]]


def test_riding_wins_over_on_unless_it_is_far_less_likely():
    model = RegionMotifs.load("shipped-generator")
    on, riding, left = (model.vocab.relations.index(name) + 1 for name in ("on", "riding", "to the left of"))
    chances = torch.zeros(2, 1, 1 + len(model.vocab.relations))
    chances[:, 0, [on, riding, left]] = torch.tensor([[0.3, 0.1, 0.5], [0.3, 0.01, 0.5]])
    best = model._telling(chances)[:, 0].max(1)
    assert best.indices.tolist() == [riding, on] and best.values.tolist() == pytest.approx([0.4, 0.3])


def test_a_shirt_has_one_likely_wearer():
    objects = [Object(name) for name in ("man", "boy", "shirt", "shirt", "bench")]
    edges = [(0, "wearing", 2), (1, "wearing", 2), (0, "wearing", 3), (1, "wearing", 3), (0, "on", 4), (1, "on", 4)]
    rated = _without_rivals([(*edge, 0.6) for edge in edges], objects)
    assert [edge[:3] for edge in rated if edge[3] == 0.6] == [edges[0], *edges[3:]]


def test_each_photo_is_seen_by_a_generator_that_did_not_train_on_it(checkpoint_of, world, bert, tmp_path):
    folds = []
    for k in (1, 2):
        options = ["--data.root", world, "--data.fold", f"[{k},2]", "--trainer.default_root_dir", tmp_path / str(k)]
        sgqa("fit", *small("region_detector", bert), *BRIEF, *options, "--seed_everything", k)
        folds.append(tmp_path / f"{k}/best.ckpt")
    (photos := tmp_path / "photos").mkdir()
    for name in ("train-0", "train-1"):
        shutil.copy(world / f"images/synthetic-{name}.png", photos / f"{name}.png")
    whole = checkpoint_of("region_detector")
    sgqa("graphs", photos, "--detector", whole, "--folds", *folds, "--output", tmp_path / "g.json")
    for k, fold in enumerate(folds):
        graph = Perception(fold).see(open_image(photos / f"train-{k}.png")).graph
        assert json.loads((tmp_path / "g.json").read_text())[f"train-{k}"] == graph.to_gqa()
    assert "train-1.png" in refusal(
        "graphs", photos, "--detector", whole, "--folds", folds[0], "--output", tmp_path / "h"
    )
    sgqa("graphs", photos, "--detector", whole, "--features", tmp_path / "f", "--output", tmp_path / "g.json")
    assert open_features(tmp_path / "f")["train-0"].vectors.shape[1] == 16
