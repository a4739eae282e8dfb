import json
import shutil

import numpy as np
import pytest
import torch
from filelock import FileLock
from PIL import Image, ImageDraw

import sgqa as library
from sgqa import InputError, SceneGraph, open_features, read_graphs
from sgqa.data.photos import PhotoDataModule
from sgqa.evaluation.precision import BoxPrecision
from sgqa.evaluation.recall import RelationRecall
from sgqa.formats.images import open_image
from sgqa.graph import Object
from sgqa.models import BoxModel
from sgqa.models.detector import Detector
from sgqa.models.motifs import Motifs, ordered_pairs
from sgqa.nn.motifs import FrequencyBias, MotifsHead
from sgqa.perception import Perception, Sight, detectors
from sgqa.perception.describing import with_spatial_relations
from sgqa.perception.detectors import HubDetector, colours
from tests import tiny
from tests.conftest import BRIEF, refusal, sgqa, small

RED = "--detector", "any/name"


class RedFinder:
    """Stands in for a hub detector: it finds the dark or red pixels, so its boxes are known."""

    budget = 99

    def __init__(self, *_):
        self.calls = 0

    def __call__(self, image):
        if (calls := self.calls) >= self.budget:
            raise KeyboardInterrupt
        self.calls = calls + 1
        box = image.getchannel("G").point(lambda value: 255 * (value < 128)).getbbox()
        boxes = torch.tensor([box] if box else []).view(-1, 4) / torch.tensor(image.size * 2)
        return Sight.of(image, boxes, ["cup"], torch.ones(1), [[]], torch.ones(len(boxes), 3), "red")


@pytest.fixture
def photos(tmp_path, monkeypatch):
    monkeypatch.setattr(detectors, "HubDetector", RedFinder)
    folder = tmp_path / "photos"
    folder.mkdir()
    image = Image.new("RGB", (96, 64), "white")
    image.save(folder / "blank.png")
    ImageDraw.Draw(image).rectangle((16, 8, 47, 31), "red")
    for name, mode in (("grey.png", "L"), ("cmyk.jpg", "CMYK"), ("UPPER.JPG", "RGB"), ("web.webp", "RGB")):
        image.convert(mode).save(folder / name, quality=100)
    Image.fromarray(np.array(image.convert("L")).astype(np.uint16) * 257).save(folder / "deep.png")
    clear = Image.new("RGBA", image.size, (0, 0, 0, 0))
    ImageDraw.Draw(clear).rectangle((16, 8, 47, 31), "red")
    clear.save(folder / "alpha.png")
    exif = Image.Exif()
    exif[0x0112] = 6  # "turn a quarter clockwise to view"
    image.rotate(90, expand=True).save(folder / "turned.jpg", exif=exif, quality=100)
    return folder


def test_every_kind_of_file_gives_the_right_box(photos, tmp_path):
    sgqa("graphs", photos, *RED, "--output", tmp_path / "g.json", "--features", tmp_path / "features")
    graphs = read_graphs(tmp_path / "g.json")
    assert graphs.pop("blank") == SceneGraph({}, 96, 64)
    assert len(graphs) == 7
    for name, graph in graphs.items():
        assert (graph.width, graph.height, *graph.objects["0"].box) == pytest.approx((96, 64, 16, 8, 48, 32), abs=1), (
            name
        )
    assert open_features(tmp_path / "features")["turned"].boxes[0] == pytest.approx(
        [1 / 6, 1 / 8, 1 / 2, 1 / 2], abs=0.02
    )


def test_bad_files_are_named_and_the_rest_finish(photos, tmp_path, capsys):
    (photos / "cut.jpg").write_bytes((photos / "UPPER.JPG").read_bytes()[:700])
    Image.new("1", (10_000, 8_500)).save(photos / "huge.png")
    assert "cut.jpg, huge.png" in refusal("graphs", photos, *RED, "--output", tmp_path / "g.json")
    assert len(read_graphs(tmp_path / "g.json")) == 8
    shutil.copy(photos / "blank.png", photos / "grey.jpg")
    assert "rename one" in refusal("graphs", photos, *RED, "--output", tmp_path / "g.json")


def test_a_killed_run_resumes_to_the_same_output(photos, tmp_path, monkeypatch):
    sgqa("graphs", photos, *RED, "--output", tmp_path / "whole.json")
    monkeypatch.setattr(RedFinder, "budget", 5)  # too few to do all eight again
    with pytest.raises(KeyboardInterrupt):
        sgqa("graphs", photos, *RED, "--output", tmp_path / "g.json")
    sgqa("graphs", photos, *RED, "--output", tmp_path / "g.json")
    assert (tmp_path / "g.json").read_bytes() == (tmp_path / "whole.json").read_bytes()


def test_two_runs_cannot_share_an_output(photos, tmp_path):
    (tmp_path / "g.json.partial").mkdir()
    with FileLock(tmp_path / "g.json.partial/.lock"):
        assert "another `sgqa graphs`" in refusal("graphs", photos, *RED, "--output", tmp_path / "g.json")


def test_a_resumed_run_writes_features_that_were_removed(photos, tmp_path, monkeypatch):
    command = ["graphs", photos, *RED, "--output", tmp_path / "g.json", "--features", tmp_path / "features"]
    with monkeypatch.context() as patch, pytest.raises(KeyboardInterrupt):
        patch.setattr(RedFinder, "budget", 5)
        sgqa(*command)
    shutil.rmtree(tmp_path / "features")
    sgqa(*command)
    assert len(open_features(tmp_path / "features").images) == 8


def test_asking_about_a_photo(trained, photos, tmp_path, capsys):
    sgqa(
        "ask",
        trained[0] / "best.ckpt",
        "Is there a cup?",
        "--image",
        photos / "web.webp",
        *RED,
        "--json",
        "--draw",
        tmp_path / "e.png",
    )
    assert json.loads(capsys.readouterr().out)["answer"] == "yes" and (tmp_path / "e.png").exists()
    assert (
        not library.load(trained[0] / "best.ckpt", detector=RED[1])
        .answer("Is there a cup?", image=photos / "blank.png")
        .graph.objects
    )


@pytest.mark.parametrize(("label", "dtype"), [("tv", torch.float32), ("tvmonitor", torch.float16)])
def test_a_hub_detector_from_a_folder(photos, tmp_path, label, dtype):
    model = tiny.detr()
    model.config.id2label[1] = label
    model.class_labels_classifier.bias.data = torch.tensor([0.0, 9, 0])
    last = model.bbox_predictor.layers[-1]
    last.weight.data.zero_()
    last.bias.data = torch.tensor([1 / 3, 5 / 16, 1 / 3, 3 / 8]).logit()  # centre and size of the red box
    tiny.save_detr(model.to(dtype), tmp_path / "detr")
    with torch.no_grad():
        graph, features = HubDetector(str(tmp_path / "detr"), "cpu")(open_image(photos / "web.webp"))
    assert (graph.objects["0"].name, graph.objects["0"].attributes) == ("television", ("red",))
    assert features.vectors.shape == (2, 32)
    assert features.boxes[0].tolist() == pytest.approx([1 / 6, 1 / 8, 1 / 2, 1 / 2], abs=1e-3)


@pytest.mark.parametrize("name", ["black", "white", "gray", "red", "orange", "yellow", "green", "blue", "purple"])
def test_colours(name):
    assert colours(Image.new("RGB", (9, 9), name), np.array([0, 0, 1, 1.0])) == [(name, 1)]


def test_relations_from_boxes():
    boxes = {"cup": (20, 40, 10, 15), "table": (0, 50, 60, 40), "lamp": (10, 0, 40, 38), "dog": (70, 60, 20, 20)}
    graph = with_spatial_relations(SceneGraph({k: Object(k, (), (), *box) for k, box in boxes.items()}, 100, 100))
    assert set(graph.triples) >= {
        ("cup", "on", "table"),
        ("lamp", "above", "table"),
        ("dog", "to the right of", "table"),
    }
    assert ("table", "on", "cup") not in graph.triples


def test_boxes_follow_the_annotated_size_and_not_the_files(world):
    photo = next(iter(PhotoDataModule(world).dataset("train")))
    graph, image = read_graphs(world / "train_sceneGraphs.json")["synthetic-train-0"], open_image(photo.path)
    assert image.width != graph.width
    for box in photo.boxes.numpy() * np.tile(image.size, 2):
        assert (
            image.getpixel(tuple(box[:2] + 2))
            != image.getpixel((0, 0))
            == image.getpixel(tuple(np.maximum(box[:2] - 2, 0)))
        )


def test_recall_on_a_worked_example():
    metric, same = RelationRecall(relations=3), torch.eye(3, dtype=torch.bool)
    true = torch.tensor([[0, 1, 1], [1, 2, 1], [2, 0, 2]])
    metric.update(true, torch.tensor([[0, 1, 1], *[[1, 0, 3]] * 30, [2, 0, 2]]), same)
    metric.update(true[:1], true[:0], same)  # nothing predicted
    metric.update(true[:0], true, same)  # nothing to find
    result = {name: value.item() for name, value in metric.compute().items()}
    assert (result["R@20"], result["R@50"]) == pytest.approx((100 / 6, 100 / 3))
    assert (result["mR@20"], result["mR@50"]) == pytest.approx((25 / 3, 125 / 3))


@pytest.mark.parametrize("seed", range(4))
def test_mean_average_precision_is_cocos(seed):
    from torchmetrics.detection import MeanAveragePrecision
    from torchvision.ops import box_iou

    torch.manual_seed(seed)
    ours, cocos = BoxPrecision(), MeanAveragePrecision(rec_thresholds=np.linspace(0, 1, 101).tolist())
    for count in torch.randint(8, [12]).tolist():
        true, names = torch.rand(count, 4) * 20 + torch.tensor([0, 0, 40, 40]), torch.randint(1, 5, [count])
        near = torch.randint(max(count, 1), [2 * count])  # some are found twice, and some not at all
        boxes, scores = true[near] + 2 * torch.randn(len(near), 4), torch.rand(len(near))
        given = names[near] + (torch.rand(len(near)) < 0.2)
        ours.update(given, scores, names, box_iou(boxes, true))
        cocos.update([{"boxes": boxes, "labels": given, "scores": scores}], [{"boxes": true, "labels": names}])
    expected = cocos.compute()
    assert ours.compute() == pytest.approx({name: 100 * expected[name].item() for name in ("map", "map_50")}, abs=1e-3)


def test_damaged_photos_are_named_before_training_starts(world, bert, tmp_path):
    images = shutil.copytree(world / "images", tmp_path / "images")
    for number in (7, 31):
        (photo := images / f"synthetic-train-{number}.png").write_bytes(photo.read_bytes()[:200])
    fit = ["fit", *small("detector", bert), *BRIEF, "--data.root", world, "--data.images", images]
    message = refusal(*fit, "--trainer.default_root_dir", tmp_path / "run")
    assert "train-7.png" in message and "train-31.png" in message and not list(tmp_path.glob("run/*.ckpt"))


@pytest.mark.parametrize(("name", "epochs"), [("detector", [True, True]), ("motifs", [True, False])])
def test_workers_decode_the_photos_that_a_model_will_look_at(checkpoint_of, world, name, epochs):
    data = PhotoDataModule(world, most_images=2, num_workers=1).for_model(BoxModel.load(checkpoint_of(name)))
    loader = data.train_dataloader()
    for epoch, is_needed in enumerate(epochs):
        loader.sampler.set_epoch(epoch)
        ((photo, _),) = loader
        assert (photo.decoded is not None) == is_needed and not photo.names.is_shared()
        assert photo.image().tobytes() == open_image(photo.path).tobytes()


@pytest.mark.parametrize("name", ["motifs", "region_motifs", "detector"])
def test_a_photo_is_seen_alike_alone_and_in_a_batch(checkpoint_of, world, name):
    perception = Perception(**{name.removeprefix("region_"): checkpoint_of(name)})
    images = [open_image(world / f"images/synthetic-val-{i}.png") for i in range(4)]
    images[1] = images[1].resize((50, 90))
    for image, (graph, features) in zip(images, perception.see_many(images), strict=True):
        alone = perception.see(image)
        assert [o.name for o in graph.objects.values()] == [o.name for o in alone.graph.objects.values()] != []
        np.testing.assert_allclose(np.hstack(features[:2]), np.hstack(alone.features[:2]), atol=0.01)


def test_the_coarse_map_is_adaptive_pooling(checkpoint_of):
    model = Detector.load(checkpoint_of("detector"))
    seen = model.look([Image.effect_noise((100, 64), 50).convert("RGB")])
    expected = torch.nn.functional.adaptive_avg_pool2d(seen.pyramid["1"][0, :, :8, :13], 16)
    torch.testing.assert_close(model.detector.coarse_map(seen), expected, atol=1e-4, rtol=1e-4)


def test_the_frequency_bias_at_gqas_size():
    bias = FrequencyBias(1704, 311)
    bias.count([(torch.tensor([1703, 5]), torch.tensor([[0, 1, 310 if i % 4 else 7]])) for i in range(400)])
    assert sum(buffer.nbytes for buffer in bias.buffers()) < 5e6
    again = FrequencyBias(1704, 311)
    again.load_state_dict(bias.state_dict())
    p = again(torch.tensor([1703, 5, 1703]), torch.tensor([5, 1703, 9])).exp()
    assert (p[0, 310], p[0, 7], p[1, 0]) == pytest.approx((0.75, 0.25, 1), abs=0.01)
    assert p[2].argmax() == 310  # an unseen pair falls back on its subject


def test_the_detector_fits_a_photo(world):
    data = PhotoDataModule(world, most_images=1)
    torch.manual_seed(0)
    model, photos = Detector(data.vocab, 18, None, 16, 64, image_size=64, proposals=32), list(data.dataset("train"))
    model.log_losses = lambda losses, _: sum(losses.values())
    optimizer, losses = torch.optim.Adam(model.parameters(), 1e-3), []
    for _ in range(25):
        optimizer.zero_grad()
        losses.append(model.training_step(photos, 0))
        losses[-1].backward()
        optimizer.step()
    assert losses[-1] < 0.7 * losses[0]


@pytest.mark.parametrize("loss", ["smoothed", "two_way"])
def test_motifs_learns_relations_and_serves_either_detector(checkpoint_of, world, photos, tmp_path, loss):
    import pandas as pd

    start = [
        "--warm_start.checkpoint",
        checkpoint_of("detector"),
        "--data.root",
        world,
        "--trainer.default_root_dir",
        tmp_path,
    ]
    sgqa(
        "fit",
        "--config",
        "motifs.yaml",
        "--config",
        "demo/motifs.yaml",
        *start,
        "--model.loss",
        loss,
        "--model.width",
        24,
        "--model.lr",
        0.01,
        "--trainer.max_steps",
        52,
        "--trainer.check_val_every_n_epoch",
        4,
    )
    logged = pd.read_csv(tmp_path / "logs/version_0/metrics.csv").max()
    assert logged["val/predcls/R@50"] > logged["val/frequency/R@50"] + 15
    image = open_image(world / "images/synthetic-val-0.png")
    own, _ = Perception(motifs=tmp_path / "best.ckpt").see(image)
    assert SceneGraph.from_gqa(own.to_gqa()) == own and 0 < len(own.triples) <= 100
    other, _ = Perception("any/name", tmp_path / "best.ckpt").see(open_image(photos / "web.webp"))
    assert [o.name for o in other.objects.values()] == ["cup"]


def test_union_features_equal_pooling_every_pair_at_full_width(checkpoint_of):
    from torchvision.ops import roi_align

    head, feature_map = Motifs.load(checkpoint_of("motifs")).head, torch.randn(16, 16, 16)
    boxes, pairs = (
        torch.tensor([[0.1, 0.1, 0.3, 0.4], [0.5, 0.2, 0.9, 0.8], [0.2, 0.6, 0.4, 0.9]]),
        ordered_pairs(3, "cpu"),
    )
    unions = torch.stack([torch.cat([torch.minimum(a, b)[:2], torch.maximum(a, b)[2:]]) for a, b in zip(*boxes[pairs])])
    full = roi_align(head.narrow[0](feature_map[None]), [unions], 5, 16, 1, aligned=True)
    torch.testing.assert_close(
        head.union_features(feature_map, boxes, pairs), head.union(head.narrow[1](full).flatten(1))
    )


def test_the_wrong_checkpoint_is_named(checkpoint_of, world, tmp_path):
    with pytest.raises(InputError, match="holds a Detector"):
        library.load(checkpoint_of("detector"))
    bare = [
        "--config",
        "motifs.yaml",
        "--model.depth",
        18,
        "--data.root",
        world,
        "--trainer.default_root_dir",
        tmp_path,
    ]
    assert "--warm_start.checkpoint" in refusal("fit", *bare)


@pytest.mark.parametrize("given", [True, False])
def test_an_images_context_is_the_same_alone_and_in_a_batch(given):
    torch.manual_seed(0)
    head, counts = MotifsHead(7, 4, 8, 4, 16, dropout=0), [3, 6, 1]
    torch.nn.init.normal_(head.name_change.weight)
    inputs = torch.randn(10, 8), torch.randn(10, 7), torch.rand(10, 4), torch.randint(1, 7, [10])

    def run(features, logits, boxes, names, counts):
        return head.objects(features, logits, boxes, names if given else None, counts)

    alone = [run(*own, [len(own[0])]) for own in zip(*(x.split(counts) for x in inputs))]
    torch.testing.assert_close(run(*inputs, counts), tuple(map(torch.cat, zip(*alone))))
    assert not given or torch.equal(run(*inputs, counts)[1], inputs[3])
