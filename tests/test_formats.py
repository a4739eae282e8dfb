import base64
import json

import numpy as np
import pytest
from PIL import Image

from sgqa import InputError, read_graphs
from sgqa.data.stores import GraphStore, QuestionStore
from sgqa.evaluation.gold import Gold
from sgqa.files import atomic
from sgqa.formats import records
from sgqa.formats.glove import read_glove
from sgqa.formats.questions import Question, read_questions


def questions(path):
    pieces = read_questions(path, Question)
    return {key: Question(q.image_id, q.question, q.answer) for piece in pieces for key, q in piece.items()}


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("q.csv", 'id,image_id,question,answer\n007,12,"Red, or café?",red\n'),
        (
            "q.CSV",
            "\ufeffMy questions;;\r\n\r\nQuestion ID;Image;QUESTION;Answer\r\n;;;\r\n007;12;Red, or café?;Red \r\n",
        ),
        ("q.tsv", "imageId\tquestion\tanswer\tid\tnote\n12\tRed, or café?\tred\t007\tx\n"),
        ("q.jsonl", '\ufeff\n{"id": "007", "image_id": 12, "Question": "Red, or café?", "answer": "red"}\r\n'),
        ("q.json", '{"007": {"imageId": "12", "question": "Red, or café?", "Answer": "red"}}'),
        ("q.jsonl", '{"id": "007", "image_id": 12.0, "question": "Red, or café?", "answer": "red", "image": null}'),
        ("q.jsonl", ' \r{"id": "007", "image_id": 12, "question": "Red, or café?", "answer": "red"}\r \r'),
        ("q.jsonl", '[{"id": "007", "image_id": 12, "question": "Red, or café?", "answer": "red"}]'),
        ("q.csv", '```csv\nid,image_id,question,answer\n007,12,"Red, or café?",red\n```\n'),
        ("q.csv", 'id, image_id, question, answer, notes\n007, 12, "Red, or café?", red, sure?\n'),
        ("q.csv", 'id,image_id,question,answer,notes\n007,12,"Red, or café?",red, padded \n'),
        ("q.json", '\ufeff{"007": {"imageId": 12, "question": "Red, or café?", "answer": "red"}}\r\n'),
    ],
)
def test_questions_as_people_save_them(tmp_path, name, text):
    (tmp_path / name).write_bytes(text.encode())
    assert questions(tmp_path / name) == {"007": Question("12", "Red, or café?", "red")}


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("q.json", b'{"1": {"imageId": "1", "question": "Wh', "cut short"),
        ("q.json", b'{"1": {"imageId": "1", "question": ["a"]}}', "question '1'.*Expected `str`"),
        (
            "q.json",
            b'{"1": {"imageId": "1", "question": "a"}, "1": {"imageId": "1", "question": "b"}}',
            "'1' occurs more",
        ),
        ("q.json", b'{"a": 1}', "seems to be JSON with the fields 'a'"),
        ("q.json", b"[" * 100_000, "nested"),
        ("q.csv", b"image,question,answer\n1,Red, or blue?,red\n", "line 2.*quotes"),
        ("q.csv", b"image,question\n1,caf\x81\n", "save the file as UTF-8"),
        ("q.csv", b"image,question,answer,notes\n1,Is it red, or blue?,red\n", "line 2: the question.*quotes"),
        ("q.csv", b"image,question,answer,notes\n1,Is it red,blue?,red\n", "line 2: the question.*quotes"),
        ("q.csv", b"image,question,answer,notes\n1,What colours?,red, white\n", "line 2: the answer.*quotes"),
        ("q.jsonl", b'{"image_id": "1", "imageId": "2", "question": "a"}', "line 1: 'image_id' and 'imageId'"),
        ("q.csv", b"image,question,answer,answer\n1,a,b,c\n", "line 2: 'answer' and 'answer.1'"),
        ("q.csv", b"question\nWhat?\n", "line 2 names no image"),
        ("q.json", b'{"1": {"imageId": "1", "question": "a", "answer": "b", "Answer": "c"}}', "both mean answer"),
        ("q.csv", b"a,b\n", "no header"),
        ("q.xlsx", b"PK", "saved as CSV"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_bad_questions_name_the_file_and_the_cause(tmp_path, name, content, cause):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        questions(tmp_path / name)


@pytest.mark.parametrize("size", [60, 97, 400])
@pytest.mark.parametrize("indent", [None, 2])
def test_reading_in_pieces_equals_reading_whole(tmp_path, monkeypatch, size, indent):
    # Nested records and text that look like the place where a record starts.
    decoy = {"a": {"imageId": "x"}, "b": {"imageId": "y"}}
    whole = {
        str(i): {"imageId": str(i), "question": '},"9":{"imageId"' * (i % 3), "extra": decoy if i % 7 == 6 else 0}
        for i in range(60)
    }
    (tmp_path / "q.json").write_text(json.dumps(whole, indent=indent))
    monkeypatch.setattr(records, "PIECE_BYTES", size)
    assert len(list(read_questions(tmp_path / "q.json", Question))) > 3
    assert questions(tmp_path / "q.json") == {k: Question(q["imageId"], q["question"]) for k, q in whole.items()}


def test_other_spellings_of_annotations_are_read(tmp_path):
    record = {"imageId": "1", "question": "a", "answer": "b"}
    for extra, ids, kinds in [
        ({"is_balanced": False}, ["1"], [None]),
        ({"types": {"Structural": "query"}}, ["1", "2"], [None, "query"]),
    ]:
        (tmp_path / "q.json").write_text(json.dumps({"1": record, "2": record | extra}))
        gold = Gold([tmp_path / "q.json"])
        assert (gold.ids, gold.structural) == (ids, kinds)


def test_a_linked_file_has_the_same_ids_in_its_store_and_in_scoring(tmp_path):
    (tmp_path / "real.csv").write_text("image,question,answer\n1,What?,cup\n")
    (tmp_path / "link.csv").symlink_to("real.csv")
    for name in ("real", "link"):
        store = QuestionStore.open([tmp_path / f"{name}.csv"], tmp_path / "cache")
        assert store.ids(np.arange(1)) == Gold(store.files).ids == [f"{name}-1"]


def test_a_repeated_object_id_is_not_lost(tmp_path):
    (tmp_path / "g.json").write_text('{"i": {"objects": {"1": {"name": "cup"}, "1": {"name": "dog"}}}}')
    with pytest.raises(InputError, match="'1' occurs more"):
        read_graphs(tmp_path / "g.json")


def test_scene_graph_benchmark_output(tmp_path):
    info = {
        "idx_to_files": ["C:\\in\\b.jpg", "/in/a.jpg"],
        "ind_to_classes": ["__background__", "cup", "table"],
        "ind_to_predicates": ["__background__", "on"],
    }
    one = {
        "bbox": [[0, 0, 9, 9]],
        "bbox_labels": [1],
        "bbox_scores": [0.5],
        "rel_pairs": [[0, 0]],
        "rel_labels": [1],
        "rel_scores": [0.1],
    }
    two = {
        "bbox": [[80, 60, 400, 300], [0, 0, 8, 6]],
        "bbox_labels": [1, 2],
        "bbox_scores": [0.9, 0.8],
        "rel_pairs": [[1, 0]],
        "rel_labels": [1],
        "rel_scores": [0.7],
        "rel_all_scores": [[0.3, 0.7]],
    }
    (tmp_path / "custom_prediction.json").write_text(json.dumps({"0": one, "1": two}))
    with pytest.raises(InputError, match=r"custom_data_info\.json"):
        read_graphs(tmp_path / "custom_prediction.json")
    (tmp_path / "custom_data_info.json").write_text(json.dumps(info))
    (tmp_path / "images").mkdir()
    Image.new("RGB", (400, 300)).save(tmp_path / "images/a.jpg")  # the benchmark saw it at 800 by 600
    with pytest.raises(InputError, match=r"record '0'.*put that at .*b\.jpg"):
        GraphStore.open([tmp_path / "custom_prediction.json"], tmp_path / "cache")
    for size in ([800, 600], [600, 800]):
        Image.new("RGB", size).save(tmp_path / "images/b.jpg")
        assert GraphStore.open([tmp_path / "custom_prediction.json"], tmp_path / "cache")["size"][0].tolist() == size
    graphs = read_graphs(tmp_path / "custom_prediction.json")
    assert graphs["a"].objects["0"].box == (40, 30, 200, 150)
    assert graphs["a"].triples == [("1", "on", "0")]
    assert graphs["b"].triples == []


def test_lxmert_labels(tmp_path):
    def field(values, dtype):
        return base64.b64encode(np.array(values, dtype).tobytes()).decode()

    (tmp_path / "objects_vocab.txt").write_text("yolk\nrefrigerator,fridge\n")
    (tmp_path / "attributes_vocab.txt").write_text("gray,grey\n")
    labels = [field([1], "<i8"), field([0.5], "<f4"), f"b'{field([0], '<i8')}'", field([0.25], "<f4")]
    row = "\t".join(["007", "300", "400", *labels, "1", field([1, 2, 11, 22], "<f4"), field([0] * 8, "<f4")])
    (tmp_path / "f.tsv").write_text(row + "\n")
    o = {
        "name": "refrigerator",
        "attributes": ["gray"],
        "relations": [],
        "x": 1,
        "y": 2,
        "w": 10,
        "h": 20,
        "score": 0.5,
        "attribute_scores": [0.25],
    }
    assert read_graphs(tmp_path / "f.tsv")["007"].to_gqa() == {"objects": {"0": o}, "width": 400, "height": 300}
    (tmp_path / "f.tsv").write_text(row + "\n" + row[:30])
    with pytest.raises(InputError, match="line 2"):
        read_graphs(tmp_path / "f.tsv")


def test_glove_quirks(tmp_path):
    (tmp_path / "g.txt").write_bytes(b"5 2\r\nthe 1 2\r\n\xff\xfe 0 0\nat name@x.org 7 7\nthe 9 9\nnan 3 4\n")
    vectors = read_glove(tmp_path / "g.txt", ["the", "at", "nan", "absent"])
    assert {word: vector.tolist() for word, vector in vectors.items()} == {"the": [1, 2], "nan": [3, 4]}


def test_a_failed_write_leaves_the_old_file(tmp_path):
    (tmp_path / "out").write_text("old")
    with pytest.raises(KeyboardInterrupt), atomic(tmp_path / "out") as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]
