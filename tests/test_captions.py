import itertools
import json
import math

import pandas as pd
import pytest
import torch
from PIL import Image
from torch.nn.utils.rnn import pack_sequence
from torch.testing import assert_close

import sgqa as library
from benchmarks.plain_captions import plain_caption_logits, plain_start_logits
from sgqa import SceneGraph, read_graphs
from sgqa.answerer import Answerer
from sgqa.data.dataset import Batch
from sgqa.data.photos import RegionDataModule
from sgqa.formats.graphs import write_records
from sgqa.formats.images import open_image
from sgqa.formats.visual_genome import split_of
from sgqa.graph import Object
from sgqa.models import RegionCaptioner
from sgqa.models.bidaf import BiDAF
from sgqa.models.captioner import bleu
from sgqa.nn.backbones import Backbones
from sgqa.nn.captioning import BOUNDARY, CaptionDecoder
from sgqa.perception import Perception
from sgqa.text import Vocab
from tests.conftest import refusal, sgqa
from tests.strategies import VOCAB, inputs_of
from tests.test_learning import trainer as trainer_for


def regions(*captions):
    return SceneGraph({str(i): Object(caption) for i, caption in enumerate(captions)})


def batch_of(model, pairs, gold):
    return Batch(inputs_of(model, pairs), None, None, gold, None, None, {})


def write_genome(root, **files):
    for name, records in {"image_data": [{"image_id": 1, "width": 100, "height": 50}], **files}.items():
        (root / f"{name}.json").write_text("\ufeff" + json.dumps(records))


def test_regions_are_clipped_counted_and_split_with_their_questions(tmp_path, capsys):
    boxes = [("The grass is Green. ", -10, 40), ("outside", 120, 5), (" ", 0, 9)]
    qas = [{"question": "What color?", "answer": answer} for answer in ("Green.", "Blue.", "On the grass.")]
    write_genome(
        tmp_path,
        region_descriptions=[
            {"id": 1, "regions": [{"phrase": p, "x": x, "y": 0, "width": w, "height": 80} for p, x, w in boxes]}
        ],
        question_answers=[{"image_id": 1, "qas": qas}, {"id": 2, "qas": qas}],
    )
    sgqa("visual-genome", tmp_path, "--output", tmp_path / "out")
    assert split_of("1") == "train"
    (kept,) = read_graphs(tmp_path / "out/train_sceneGraphs.json")["1"].objects.values()
    assert (kept.name, kept.box) == ("the grass is green", (0, 0, 30, 50))
    assert [q["answer"] for q in json.loads((tmp_path / "out/train_balanced_questions.json").read_text()).values()] == [
        "green"
    ]
    counts = capsys.readouterr().out
    assert "2 dropped: boxes" in counts and "1 boxes clipped" in counts and counts.count("dropped") == 4
    (tmp_path / "region_descriptions.json").write_text('[{"id": 1, "regions": [')
    assert "cut short" in refusal("visual-genome", tmp_path, "--output", tmp_path / "other")


def test_genome_graphs(tmp_path):
    box = {"x": 0, "y": 0, "w": 9, "h": 9}
    cup, table = (
        {"object_id": 1, "names": ["Cup"], "merged_object_ids": [7], **box},
        {"object_id": 2, "name": "table", **box},
    )
    links = [{"predicate": "ON", "subject": {"object_id": 7}, "object": end} for end in (table, {"object_id": 99})]
    write_genome(
        tmp_path,
        objects=[{"image_id": 1, "objects": [cup, table]}],
        attributes=[{"image_id": 1, "attributes": [cup | {"attributes": ["Red "]}, table]}],
        relationships=[{"image_id": 1, "relationships": links}],
    )
    sgqa("visual-genome", tmp_path, "--output", tmp_path / "out", "--content", "graphs")
    graph = read_graphs(tmp_path / "out/train_sceneGraphs.json")["1"]
    assert (graph.triples, graph.objects["1"].name, graph.objects["1"].attributes) == (
        [("1", "on", "2")],
        "cup",
        ("red",),
    )


def test_bleu_of_one_caption():
    assert bleu("a red cup", "A red cup on it") == pytest.approx(math.exp(1 - 5 / 3))
    assert bleu("the red dog", "the red cup") == pytest.approx(math.sqrt(2 / 3 * 1 / 2))
    assert bleu("cup red", "red cup") == 0


@pytest.mark.parametrize("layers", [1, 3])
def test_the_decoder_equals_equation_three_and_greedy_decoding_follows_it(layers):
    torch.manual_seed(0)
    decoder, v = CaptionDecoder(9, 5, 4, 6, layers, feedback=True), 5 * torch.randn(3, 5)
    words = torch.randint(2, 9, (3, 4))
    packed = pack_sequence([words[0, :2], words[1], words[2, :3]], enforce_sorted=False)
    plain = plain_caption_logits(decoder, v, words)
    assert_close(decoder(v, packed), pack_sequence([plain[0, :2], plain[1], plain[2, :3]], enforce_sorted=False).data)
    together = decoder.greedy(v, 5)
    for row, one in zip(together, v):
        alone = decoder.greedy(one[None], 5)[0]
        assert row[row != BOUNDARY].tolist() == alone[alone != BOUNDARY].tolist() != []
        assert plain_caption_logits(decoder, one[None], torch.tensor([[BOUNDARY]]))[0, 0, 2:].argmax() + 2 == row[0]


def test_a_prior_reaches_every_word_of_its_own_caption():
    torch.manual_seed(0)
    decoder, v, prior = CaptionDecoder(9, 5, 4, 6, 1, feedback=True), torch.randn(3, 5), torch.randn(3, 9)
    words, lengths = torch.randint(2, 9, (3, 4)), (2, 4, 3)

    def packed(rows):
        return pack_sequence([row[:length] for row, length in zip(rows, lengths)], enforce_sorted=False)

    assert_close(
        decoder(v, packed(words), prior), packed(plain_caption_logits(decoder, v, words) + prior[:, None]).data
    )


def test_a_caption_neither_repeats_itself_nor_stops_short():
    decoder, v = CaptionDecoder(5, 5, 4, 6, 1, feedback=True), torch.randn(1, 5)
    prior, opening = 100 * torch.tensor([0.0, 9, 3, 2, 1]), 1000 * torch.eye(5)[4]
    assert decoder.greedy(v, 5, prior).tolist() == [[2, 3, 4, BOUNDARY]]
    assert decoder.greedy(v, 5, prior, repeatable=[3]).tolist() == [[2, 3, 4, 3, BOUNDARY]]
    assert decoder.greedy(v, 5, prior, opening).tolist() == [[4, 2, 3, BOUNDARY]]
    prior[BOUNDARY] = 500
    assert decoder.greedy(v, 5, prior).tolist() == [[2, BOUNDARY]]
    assert decoder.greedy(v, 5, prior, unfinished=torch.arange(5) == 2).tolist() == [[2, 3, BOUNDARY]]


def halves(left, right):
    image = Image.new("RGB", (32, 32), left)
    image.paste(right, (16, 0, 32, 32))
    cups = {str(x): Object("cup", (colour,), (), x, 0, 16, 32) for x, colour in ((0, left), (16, right))}
    return image, SceneGraph(cups, 32, 32)


def test_the_region_captioner_says_what_is_in_each_box_of_a_new_photo(backbones, tmp_path):
    (tmp_path / "images").mkdir()
    new, *pairs = itertools.permutations(["red", "green", "blue", "yellow", "white", "black"], 2)
    for i, pair in enumerate(pairs):
        halves(*pair)[0].save(tmp_path / f"images/{i}.png")
    write_records(tmp_path / "train_sceneGraphs.json", ((str(i), halves(*pair)[1]) for i, pair in enumerate(pairs)))
    torch.manual_seed(0)
    data = RegionDataModule(root=tmp_path, batch_size=58)
    model = RegionCaptioner(data.vocab, *backbones, width=32, dropout=0.1, lr=0.05)
    trainer = trainer_for(60)
    trainer.fit(model, datamodule=data)
    trainer.save_checkpoint(tmp_path / "model.ckpt")
    graph = Perception(captioner=tmp_path / "model.ckpt").see(*halves(*new)).graph
    assert [o.name for o in graph.objects.values()] == ["red cup", "green cup"]
    cup = model.vocab.word_ids["cup"]
    assert (model.counts[cup], model.continued[cup], model.continued.sum()) == (59, 0, 58)

    photos = list(data.dataset("train"))[3::-1]
    fresh = [model.features_in(open_image(photo.path), photo.boxes) for photo in photos]
    assert_close(model.features(photos), torch.cat(fresh), atol=1e-4, rtol=0)


@pytest.mark.parametrize(("variety", "expected"), [(0, ["cow"] * 3), (2, ["cow", "calf", "cow"])])
def test_a_passage_takes_a_second_choice_only_if_it_is_close(backbones, variety, expected):
    vocab = Vocab().extended(["calf", "cow", "kite"], [])
    model = RegionCaptioner(vocab, *backbones, sizes=[1, 1], width=4, variety=variety).eval()
    model.decoder.output.weight.data.zero_()
    model.decoder.output.bias.data = torch.tensor([50.0, 0, 9, 10, 5])
    assert model.passage(torch.zeros(3, 2)) == expected and model.write(torch.zeros(3, 2)) == ["cow"] * 3


def test_one_pass_of_the_backbones_finds_the_boxes_and_captions_them(checkpoint_of, world, monkeypatch):
    models = {"detector": checkpoint_of("region_detector"), "captioner": checkpoint_of("region_captioner")}
    answerer, passes, forward = library.load(checkpoint_of("bidaf_gqa"), **models), [], Backbones.forward
    monkeypatch.setattr("sgqa.nn.regions.LEAST_SCORE", 0)  # two steps of training leave it sure of nothing
    monkeypatch.setattr(Backbones, "forward", lambda *args: passes.append(1) or forward(*args))
    image = open_image(world / "images/synthetic-val-0.png")
    answer = answerer.answer("What?", image=image)
    assert len(passes) == 1 and answer.text in answer.graph.objects[answer.region].name
    found = Perception(models["detector"]).see(image).graph
    assert answerer.answer("What?", found, image=image).graph == answer.graph


def test_bidaf_equals_the_plain_version():
    model = BiDAF(VOCAB, width=4, word_width=6).eval()
    model.flow.similarity.data.normal_()
    passages = inputs_of(model, [("what is red", regions("a red cup", "zyzzyva")), ("what", regions("i"))])
    real = passages.passage > 0
    assert_close(model.spans(passages).log_p[..., 0][real], plain_start_logits(model, passages).log_softmax(1)[real])


def test_a_passage_is_clipped_and_its_words_ranked_once():
    answerer = Answerer(BiDAF(VOCAB, width=4, word_width=6, clip=8).eval())
    graph = SceneGraph.from_triples([("cup", "on", "table")], {"cup": ["red"], "dog": []})
    answer = answerer.answer("What?", graph)
    assert answer.passage == "red cup on table. table. dog"
    assert sorted([answer.text, *dict(answer.runners_up)]) == ["cup", "dog", "on", "red", "table"]
    unknown = answerer.answer("What?", regions("zyzzyva"))
    assert (unknown.text, unknown.region) == ("zyzzyva", "0")
    empty = answerer.answer("What?", SceneGraph({}))
    assert (empty.text, empty.region, empty.runners_up) == ("no answer", None, [])


@pytest.mark.parametrize(("labels", "spans"), [("first", False), ("best", True)])
def test_bidaf_learns_to_point(labels, spans):
    torch.manual_seed(0)
    model = BiDAF(VOCAB, width=8, word_width=8, labels=labels, spans=spans, dropout=0)
    model.log_training = lambda *_: None
    pairs = [
        (f"what is the {name}", regions("red cup", "light blue table", "blue dog")) for name in ("cup", "table", "bear")
    ]
    gold = ("red", "light blue" if spans else "blue", "absent")
    optimizer, batch = torch.optim.Adam(model.parameters(), 0.02), batch_of(model, pairs, gold)
    for _ in range(60):
        optimizer.zero_grad()
        model.training_step(batch, 0).backward()
        optimizer.step()
    answers = Answerer(model.eval()).answer_many(*zip(*pairs[:2]))
    assert [(a.text, a.region) for a in answers] == [(gold[0], "0"), (gold[1], "1")]
    assert [check["present"] for check in model.evaluated(batch).details] == [True, True, False]


@pytest.mark.parametrize(("labels", "place"), [("first", 0), ("best", 3)])
def test_which_occurrence_is_the_label(labels, place):
    model = BiDAF(VOCAB, width=4, word_width=4, labels=labels, dropout=0)
    model.log_training = lambda *_: None
    batch = batch_of(model, [("what is the table", regions("red cup", "red table"))], ["red"])
    assert_close(model.training_step(batch, 0), -model(batch.inputs).logits[0, place])


def test_the_chain_from_photos_to_a_report(checkpoint_of, world, tmp_path):
    captioner, reader, true = checkpoint_of("captioner"), checkpoint_of("bidaf_gqa"), world / "val_sceneGraphs.json"
    sgqa(
        "graphs", world / "images", "--captioner", captioner, "--regions", true, "--output", tmp_path / "captions.json"
    )
    written, graph = read_graphs(tmp_path / "captions.json")["synthetic-val-0"], read_graphs(true)["synthetic-val-0"]
    assert [o.box for o in written.objects.values()] == [o.box for o in graph.objects.values()] and not written.triples
    answer = library.load(reader, captioner=captioner).answer(
        "What?", graph, image=world / "images/synthetic-val-0.png"
    )
    assert answer.graph == written and answer.text in written.objects[answer.region].name

    generated = ["--data.eval_sources", "generated", "--data.generated_graphs", tmp_path / "captions.json"]
    sgqa(
        "validate",
        "--ckpt_path",
        reader,
        "--data.root",
        world,
        *generated,
        "--trainer.default_root_dir",
        tmp_path / "r",
    )
    sgqa("validate", "--ckpt_path", captioner, "--data.root", world, "--trainer.default_root_dir", tmp_path / "c")
    sgqa("report", tmp_path / "r/validate/version_0", tmp_path / "c/validate/version_0", "--output", tmp_path)
    scores, overall = (
        json.loads((tmp_path / "r/validate/version_0/scores.json").read_text()),
        pd.read_csv(tmp_path / "stages.csv").iloc[0],
    )
    assert (
        scores["accuracy"]
        <= scores["top2"]
        <= scores["top3"]
        <= scores["present"]
        == pytest.approx(100 - overall["not in the passage"])
    )
    assert len(pd.read_csv(tmp_path / "captions.csv")) == sum(len(g.objects) for g in read_graphs(true).values())
