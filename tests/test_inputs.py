"""Files in other programs' formats. Those in inputs/ have invented content in the shapes of real ones."""

import csv
import io
import json
import random
import shutil
import subprocess
import sys
from pathlib import Path

import networkx
import pytest
from hypothesis import given, settings

from sgqa import InputError, SceneGraph, read_graphs
from sgqa.data.stores import GraphStore, QuestionStore
from sgqa.evaluation.gold import Gold
from sgqa.formats import graphs, records
from sgqa.formats.predictions import read_predictions
from sgqa.formats.questions import AnnotatedQuestion, Question, read_questions
from sgqa.ids import match_ids
from sgqa.text import normal
from tests import strategies
from tests.conftest import sgqa

INPUTS = Path(__file__).with_name("inputs")


def told(graph):
    """Its objects and triples in words, whatever their ids."""
    names = {key: normal(" ".join([*o.attributes, o.name])) for key, o in graph.objects.items()}
    return sorted(names.values()), sorted(f"{names[a]}, {normal(r)}, {names[b]}" for a, r, b in graph.triples)


def asked(path):
    pieces = read_questions(path, Question)
    return [(key, q.image_id, q.question, q.answer) for piece in pieces for key, q in piece.items()]


def recased(value, case):
    if isinstance(value, dict):
        return {case(key): recased(item, case) for key, item in value.items()}
    return [recased(item, case) for item in value] if isinstance(value, list) else value


@pytest.fixture(params=[str, str.upper, str.title], scope="module")
def saved(request, tmp_path_factory):
    """The inputs as they are; and with a BOM, CRLF, other letter case in their fields and a suffix in capitals."""
    if (case := request.param) is str:
        return INPUTS.joinpath
    folder = tmp_path_factory.mktemp("inputs")
    for path in INPUTS.iterdir():
        lines = path.read_text().splitlines()
        if path.suffix != ".csv":
            lines = [
                json.dumps(recased(json.loads(line), case), indent={".json": 1}.get(path.suffix)) for line in lines
            ]
        text = "\ufeff" + "\n".join([*lines, "", ""]).replace("\n", "\r\n")
        (folder / path.name).with_suffix(path.suffix.upper()).write_bytes(text.encode())
    return lambda name: (folder / name).with_suffix(Path(name).suffix.upper())


CUBE, SPHERE = "large red metal cube", "small cyan rubber sphere"
CLEVR = [f"{CUBE}, {r}, {SPHERE}" for r in ("in front of", "to the left of")]
CLEVR += [f"{SPHERE}, {r}, {CUBE}" for r in ("behind", "to the right of")]
SCAN = ["piano, standing on, floor", "stool, standing on, floor", "vase, standing on, piano"]


@pytest.mark.parametrize(
    ("name", "image", "objects", "triples"),
    [
        ("llm_objects_relations", None, ["fire truck", "fountain"], ["fire truck, parked by, fountain"]),
        ("dict_triples", None, ["o1", "o2"], ["o1, parked by, o2"]),
        ("node_link_robot", None, ["desk", "lamp"], ["lamp, above, desk"]),
        ("sg2im", "0", ["duck", "duck", "pond"], ["duck, behind, duck", "duck, in, pond"]),
        ("clevr_scenes", "TOY_val_000000", [CUBE, SPHERE], CLEVR),
        ("3dssg_relationships", "toy-scan-a", ["floor", "piano", "stool", "vase"], SCAN),
        ("coco_instances", "7", ["drum"], []),
        ("coco_results", "7", ["drum"], []),
        ("vg_relationships", "5", ["crow", "fence"], ["crow, on, fence"]),
    ],
)
def test_graphs(saved, name, image, objects, triples):
    ((key, graph),) = read_graphs(saved(f"{name}.json")).items()
    assert (key, *told(graph)) == (image or name, objects, triples)
    boxes = {"coco_instances": [(20, 30, 70, 70)], "coco_results": [(22, 31, 70, 70)]}.get(name, [])
    assert [o.box for o in graph.objects.values() if o.box] == boxes


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("index_triples.json", "numbers with no names"),
        ("hydra_dsg.json", "Hydra.*numbers with no names"),
        ("conceptgraphs_object_relations.json", "ConceptGraphs"),
        ("factual.csv", "FACTUAL"),
        ("llava_questions.jsonl", "questions"),
        ("llava_answers.jsonl", "a model's answers"),
        ("clevr_questions.json", "questions"),
        ("vqa_annotations.json", "VQA"),
    ],
)
def test_other_files_are_named(saved, name, cause):
    with pytest.raises(InputError, match=f"{cause}.*docs/data.md") as refusal:
        read_graphs(saved(name))
    assert len(str(refusal.value).replace(str(saved(name)), "")) < 160 and "damaged" not in str(refusal.value)


def test_questions(saved):
    assert [row[1::2] for row in asked(saved("clevr_questions.json"))] == [
        ("TOY_val_000000", answer) for answer in ("sphere", "2", "yes")
    ]
    assert asked(saved("vqa_questions.json")) == [("7000", "7", "What instrument is shown?", "drum")]
    assert asked(saved("vg_question_answers.json")) == [("77", "5", "What sits on the fence?", "a crow")]
    assert asked(saved("llava_questions.jsonl"))[0] == ("001", "5", "Is the crow black?", None)


@pytest.mark.parametrize("name", ["llava_answers.jsonl", "capitalised_predictions.json"])
def test_a_language_models_answers(saved, name, capsys):
    for flags, accuracy in (([], 100), (["--official"], 0)):
        sgqa("score", "--questions", saved("llava_gold.json"), "--predictions", saved(name), "--json", *flags)
        assert json.loads(capsys.readouterr().out)["accuracy"] == accuracy


@pytest.mark.parametrize(("encoding", "name"), [("cp1252", "q.csv"), ("utf-16", "q.txt"), ("utf-8", "q.csv")])
def test_excels_exports_and_any_extra_columns(tmp_path, encoding, name):
    header = ["#", "id", "Question ID", "image", "image_id", "question", "answer", "types", "note", "note", "text"]
    cells = ["1", "1", "q7", "a.jpg", "12", "Is the café’s sign £5?", "Sí", "colour", "a", "b", "c"]
    separator = "\t" if name == "q.txt" else ","
    (tmp_path / name).write_text(f"{separator.join(header)}\n{separator.join(cells)}\n", encoding)
    assert asked(tmp_path / name) == [("q7", "12", "Is the café’s sign £5?", "sí")]
    assert Gold([tmp_path / name]).structural == [None]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-8"])
@pytest.mark.parametrize("text", ["¿Qué?", "Où est la créée", "Größe", "não há maçã", "5 m³ à 20°C", "blå øl"])
def test_one_accent_in_a_long_table_is_kept(tmp_path, encoding, text):
    (tmp_path / "q.csv").write_text("image,question\n" + "1,What is it?\n" * 50 + f"1,{text}\n", encoding)
    assert asked(tmp_path / "q.csv")[-1][2] == text


def test_a_question_on_llavas_last_line_is_kept(tmp_path):
    rows = [{"image": "5.jpg", "text": text} for text in ("Look.\nWhat is it?", "Look.\nWhat is it?\nBe brief.")]
    assert [text for _, _, text, _ in asked(written(tmp_path, rows))] == ["Look. What is it?"] * 2


def test_true_answers_beside_a_models_are_not_taken_for_them(tmp_path):
    def read(column):
        return read_predictions(written(tmp_path, f"id,answer,{column}\n1,no,yes\n2,red,Red.\n", "p.csv"))

    assert read("model_output") == read("predicted") == {"1": "yes", "2": "Red."}
    assert read("gt_answer") == {"1": "no", "2": "red"}
    with pytest.raises(InputError, match=r"line 3.*'answer', 'gpt4'.*name it 'prediction'"):
        read("gpt4")


def written(folder, content, name="g.json"):
    (folder / name).write_text(content if isinstance(content, str) else json.dumps(content))
    return folder / name


CUP = {"id": 1, "name": "cup", "attributes": ["red"]}
ON = {"subject": 1, "predicate": "on", "object": 2}
TABLE = {"id": 2, "name": "table"}


@pytest.mark.parametrize(
    "content",
    [
        "```json\n" + json.dumps({"objects": [CUP, TABLE], "relationships": [ON]}) + "\n```\n",
        "Here it is:\n\n```json\n" + json.dumps({"objects": [CUP, TABLE], "edges": [ON]}) + "\n```\nAnything else?",
        {"objects": [CUP | {"relationships": {"on": "table"}}, TABLE]},
        {
            "nodes": [{"id": "cup", "type": "object", "color": "red"}, {"id": "big_table", "category": "table"}],
            "edges": [["cup", "on", "big_table"]],
        },
        {"objects": [{"id": "item_1", "type": "cup", "color": "red"}, TABLE], "edges": [["item_1", "on", 2]]},
        {"image_id": "g", "scene_graph": {"nodes": [CUP, TABLE], "links": [{"from": "1", "to": "2", "label": "on"}]}},
        {"objects": [CUP | {"attributes": "red"}, TABLE], "triples": [["Cup", "on", "table"]]},
        {"objects": [CUP | {"attributes": {"color": "red", "is_full": None}}, TABLE], "edges": [ON]},
        {"objects": [CUP | {"attributes": [{"type": "color", "value": "red"}]}, TABLE], "edges": [ON]},
        {"objects": {"cup": {"isRed": None, "color": "red"}, "t": "table"}, "relations": [["cup", "on", "t"]]},
        {"objects": ["cup", "table"], "attributes": {"cup": "red"}, "relations": [[0, "on", 1]]},
        {"attributes": [{"object": "cup", "attribute": "red"}], "relations": [["cup", "on", "table"]]},
        {"graphs": [{"id": "g", "objects": [CUP, TABLE], "relations": [ON], "depth": float("nan")}]},
        {"g": {"objects": [CUP, TABLE], "relations": [ON]}},
        {
            "objects": {
                "1": {"name": "cup", "attributes": "red", "relations": [{"name": "on", "object": 2}]},
                "2": TABLE,
            }
        },
        [CUP | {"relations": [{"type": "on", "target": "table"}]}, TABLE],
        [{"subject": CUP, "relation": "on", "object": TABLE}],
        {"elements": {"nodes": [{"data": CUP}, {"data": TABLE}], "edges": [{"data": ON}]}},
    ],
)
def test_one_graph_as_people_write_it(tmp_path, content):
    ((key, graph),) = read_graphs(written(tmp_path, content)).items()
    assert (key, *told(graph)) == ("g", ["red cup", "table"], ["red cup, on, table"])


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"relations": [ON | {"object": "shelf"}]}, "points to 'shelf'"),
        ({"relations": [ON | {"planned": True}]}, "'planned'"),
        ({"relations": [{"source": 1, "target": 2}]}, "not a triple"),
        ({"objects": [CUP, CUP | {"id": 2}], "relations": [["cup", "on", 2]]}, "2 objects are called 'cup'"),
        ({"objects": [CUP, {"id": "o2", "category_id": 4}]}, "'o2' is a number with no name"),
        ({"objects": [CUP, CUP]}, "'1' occurs more"),
        ({"objects": [CUP | {"count": 3}, TABLE]}, "several objects"),
        ({"objects": [CUP, TABLE | {"children": [{"name": "fork"}]}]}, "'children'"),
        ({"man": {"attributes": ["tall"]}}, "'man' is not a field"),
        ({"directed": False}, "direction"),
    ],
)
def test_what_would_be_misread_is_refused(tmp_path, change, cause):
    with pytest.raises(InputError, match=cause):
        read_graphs(written(tmp_path, {"objects": [CUP, TABLE], "relations": [ON]} | change))


@pytest.mark.parametrize("inner", ["image", "graph", "metadata"])
def test_an_id_in_an_inner_record_names_the_graph(tmp_path, inner):
    listed = [{inner: {"id": key}, "nodes": [name]} for key, name in ((1, "cup"), (0, "dog"))]
    assert {k: told(g)[0] for k, g in read_graphs(written(tmp_path, listed)).items()} == {"1": ["cup"], "0": ["dog"]}


def test_visual_genomes_objects_may_follow_many_relationships(tmp_path):
    edges = [
        {"synsets": [], "predicate": "ON", "relationship_id": i, "object_id": 2, "subject_id": 1} for i in range(99)
    ]
    things = [{"object_id": i, "names": [n], "x": 1, "y": 1, "w": 5, "h": 5} for i, n in ((1, "crow"), (2, "fence"))]
    path = written(tmp_path, [{"relationships": edges, "image_id": 5, "objects": things}])
    assert told(read_graphs(path)["5"])[1] == ["crow, on, fence"]


@pytest.mark.parametrize("lists", [[[1]], [[-1], []], [[2], []]])
def test_clevrs_relationships_must_number_its_objects(tmp_path, lists):
    with pytest.raises(InputError, match="relationships"):
        read_graphs(
            written(tmp_path, {"scenes": [{"objects": [{"shape": "cube"}] * 2, "relationships": {"left": lists}}]})
        )


def test_only_boxes_that_say_what_they_are_are_read(tmp_path, caplog, monkeypatch):
    monkeypatch.setattr("sgqa.fields.log.handlers", [caplog.handler])
    boxes = [{"bbox_xyxy": [10, 20, 40, 60]}, {"bbox": {"x": 10, "y": 20, "width": 30, "height": 40}}]
    boxes += [{"bbox": [10, 20, 30, 40], "mood": "calm", "attributes": {"hair_color": "brown"}}]
    record = {"width": 100, "height": 100, "objects": [{"name": "man"} | box for box in boxes]}
    objects = read_graphs(written(tmp_path, record))["g"].objects
    assert [o.box for o in objects.values()] == [(10, 20, 40, 60), (10, 20, 40, 60), None]
    assert objects["2"].attributes == ("brown hair",)
    assert "'bbox', which could be corners" in caplog.text and "'mood'" in caplog.text


@pytest.mark.parametrize(
    ("attributes", "labels"),
    [
        ({"clothing": {"shirt": "red"}, "age": "young"}, ("red shirt", "young")),
        ({"holding": "cup", "main_color": "blue"}, ("holding cup", "blue")),
        ([{"attribute": "size", "value": "big"}], ("big",)),
    ],
)
def test_what_is_said_of_something_else_is_not_said_of_the_object(tmp_path, attributes, labels):
    record = {"objects": [{"name": "man", "attributes": attributes}]}
    assert read_graphs(written(tmp_path, record))["g"].objects["0"].attributes == labels


def test_a_coco_set_whose_ids_are_not_its_file_names_is_keyed_by_those(tmp_path):
    text = (INPUTS / "coco_instances.json").read_text().replace("000000000007", "8")
    assert list(read_graphs(written(tmp_path, text))) == ["8.jpg"]


def test_files_that_need_another_beside_them(tmp_path):
    results = shutil.copy(INPUTS / "coco_results.json", tmp_path)
    with pytest.raises(InputError, match="instances file"):
        read_graphs(results)
    for name in ("drum", "gong"):
        written(tmp_path, (INPUTS / "coco_instances.json").read_text().replace("drum", name), "instances.json")
        assert GraphStore.open([Path(results)], tmp_path / "cache").labels == [name]

    scans = written(tmp_path, {"scans": [{"scan": "s", "relationships": [[1, 2, 2, "left"]]}]})
    with pytest.raises(InputError, match=r"objects\.json"):
        read_graphs(scans)
    sofa = {"id": "1", "label": "sofa", "nyu40": "6", "ply_color": "#aec7e8", "attributes": {"color": ["red"]}}
    written(tmp_path, {"scans": [{"scan": "s", "objects": [sofa, {"id": "2", "label": "wall"}]}]}, "objects.json")
    assert told(read_graphs(scans)["s"])[1] == ["red sofa, to the left of, wall"]

    questions = Path(shutil.copy(INPUTS / "vqa_questions.json", tmp_path / "v2_OpenEnded_val2014_questions.json"))
    assert QuestionStore.open([questions], tmp_path / "cache").answers == [""]
    shutil.copy(INPUTS / "vqa_annotations.json", tmp_path / "v2_val2014_annotations.json")
    assert QuestionStore.open([questions], tmp_path / "cache").answers == ["", "drum"]


def test_cocos_file_names_match_its_numbers():
    long, short = "COCO_val2014_000000000303", "000000000303.jpg"
    assert match_ids([long, short, "0303", "3030"], ["303"]) == ["303", "303", None, None]
    assert match_ids(["303", "303.jpg", short, "0303"], [long]) == [long, None, long, None]


def test_a_format_of_ones_own(tmp_path, monkeypatch):
    def read(file):
        return [(7, {"objects": json.loads(file.path.read_text())["Stock"]})]

    monkeypatch.setattr(graphs, "FORMATS", [graphs.Format(lambda file: file.has("stock/#"), read), *graphs.FORMATS])
    assert told(read_graphs(written(tmp_path, {"Stock": ["cup"]}))["7"]) == (["cup"], [])


def in_every_format(graph):
    """(file name, content, what the format holds) for a graph of image 7."""
    objects, number = graph.objects, {key: i for i, key in enumerate(graph.objects)}
    edges = list(dict.fromkeys((number[a], name, number[b]) for a, name, b in graph.triples))
    boxes = [{"x": o.x, "y": o.y, "w": o.w, "h": o.h} for o in objects.values()]
    names, qualities = [o.name for o in objects.values()], [list(o.attributes) for o in objects.values()]
    size, numbers = {"width": 640, "height": 480}, range(len(names))

    nodes = [{"id": i, "label": names[i], "attributes": ", ".join(qualities[i]), **boxes[i]} for i in numbers]
    links = [{"subject": a, "predicate": name, "object": b} for a, name, b in edges]
    yield "people.json", {"image_id": 7, **size, "objects": nodes, "relations": links}, "abr"
    yield "lines.jsonl", {"id": 7, **size, "nodes": nodes, "edges": links}, "abr"
    yield "7.json", networkx.node_link_data(graph.to_networkx()), "abr"
    yield "sg2im.json", [{"objects": names, "relationships": edges}], "r"
    parts = [{"scan": "7", "objects": dict(enumerate(names)), "relationships": [[a, b, 0, r] for a, r, b in edges]}]
    yield "3dssg.json", {"scans": parts}, "r"
    lists = {r: [[a for a, name, b in edges if (name, b) == (r, i)] for i in numbers] for _, r, _ in edges}
    things = [{"shape": name, "pixel_coords": [1, 2, 3]} for name in names]
    if names:
        yield "clevr.json", {"scenes": [{"image_filename": "7.png", "objects": things, "relationships": lists}]}, "r"
    if {end for a, _, b in edges for end in (a, b)} == set(numbers) != set():
        rows = [[7, a, names[a], name, b, names[b]] for a, name, b in edges]
        header = ["image_id", "subject_id", "subject", "relation", "object_id", "object"]
        csv.writer(table := io.StringIO()).writerows([header, *rows])
        yield "triples.csv", table.getvalue(), "r"
        yield "triples.json", [dict(zip(header, row)) for row in rows], "r"
    if names and all(box["w"] and box["h"] for box in boxes):
        notes = [{"id": i, "image_id": 7, "category_id": i, "bbox": list(boxes[i].values())} for i in numbers]
        classes = [{"id": i, "name": name} for i, name in enumerate(names)]
        yield "coco.json", {"images": [{"id": 7, **size}], "annotations": notes, "categories": classes}, "b"
        yield "results.json", notes, "b"
        found = [{"object_id": i, "names": [names[i]], "attributes": qualities[i], **boxes[i]} for i in numbers]
        joins = [{"subject_id": a, "predicate": name.upper(), "object_id": b} for a, name, b in edges]
        yield "genome.json", [{"image_id": 7, "objects": found, "relationships": joins}], "abr"


@settings(max_examples=60, deadline=None, derandomize=True)
@given(strategies.graphs(most=4))
def test_a_graph_reads_back_the_same_from_every_format(tmp_path_factory, graph):
    def held(graph, parts):
        """Of attributes, boxes and relations, those in `parts`."""
        objects = {key.removeprefix("o"): o for key, o in graph.objects.items()}
        return {
            key: (
                o.name,
                "a" in parts and set(o.attributes),
                "b" in parts and o.box,
                "r" in parts and {(r.name, r.object.removeprefix("o")) for r in o.relations},
            )
            for key, o in objects.items()
        }

    folder, graph = tmp_path_factory.mktemp("formats"), SceneGraph.of(graph)
    written(folder, [{"image_id": 7, "width": 640, "height": 480}], "image_data.json")
    for name, content, parts in in_every_format(graph):
        ((key, back),) = read_graphs(written(folder, content, name)).items()
        assert (key, held(back, parts)) == ("0" if name == "sg2im.json" else "7", held(graph, parts)), name


def mutated(value, rng):
    """`value` with one part, at any depth, replaced, removed or repeated."""
    if not (isinstance(value, dict | list) and value) or rng.random() < 0.1:
        return rng.choice(
            [None, True, -1, 0, 3, 1e300, 10**400, float("nan"), "", "7", "x" * 600, [], {}, [value], {"id": value}]
        )
    value, choice = value.copy(), rng.random()
    key = rng.choice(list(value) if isinstance(value, dict) else range(len(value)))
    if choice < 0.1:
        del value[key]
    elif choice < 0.2 and isinstance(value, list):
        value.append(value[key])
    elif choice < 0.2:
        value[rng.choice(["name", "id", "relations", "attributes", "bbox", "x", "score", "image", "types"])] = value[
            key
        ]
    else:
        value[key] = mutated(value[key], rng)
    return value


def fuzz(folder, seed, rounds):
    rng = random.Random(seed)
    samples = {path.name: path.read_text() for path in sorted(INPUTS.iterdir())}
    graph = SceneGraph.from_triples([("o0", "on", "o1")], {"o0": ["red"]})
    graph.width, graph.height = 640, 480
    for o in graph.objects.values():
        o.x, o.y, o.w, o.h = 5, 5, 20, 20
    samples |= {n: c if isinstance(c, str) else json.dumps(c) for n, c, _ in in_every_format(graph) if n != "coco.json"}
    samples |= {"gqa.json": json.dumps({"1": graph.to_gqa()}), "q.csv": "id,image,question,answer\n1,2,What?,a\n"}
    for name, text in samples.items():
        written(folder, text, name)
    for name, text in list(samples.items()) * rounds:
        if name.endswith(".csv") or rng.random() < 0.25:
            cut = rng.randrange(len(text))
            data = text[:cut].encode() + rng.choice([b"", b'"', b"\xff", b"\0", b"\n", b",", b"]", b"NaN"])
            data += text[cut + rng.choice([0, 1, 9, 10**6]) :].encode()
        else:
            data = "\n".join(json.dumps(mutated(json.loads(line), rng)) for line in text.splitlines()).encode()
        (path := folder / name).write_bytes(data)
        for read in (read_graphs, read_predictions, lambda path: list(read_questions(path, AnnotatedQuestion))):
            try:
                result = read(path)
            except InputError as error:
                assert len(str(error).replace(str(folder), "")) < 350 and "\n" not in str(error), data
                continue
            for found in result.values() if read is read_graphs else ():
                assert SceneGraph.of(found).whole() == found, data
        written(folder, text, name)


def test_any_change_to_a_file_gives_a_reading_or_an_input_error(tmp_path):
    fuzz(tmp_path, seed=0, rounds=30)


def test_records_of_any_size_and_order_are_all_read(tmp_path, monkeypatch):
    monkeypatch.setattr(records, "PIECE_BYTES", 100)
    monkeypatch.setattr(records, "MAX_RECORD_VALUES", 300)
    whole = {str(i): {"objects": {"1": {"name": f"cup {i}"}}} for i in range(60)}
    whole |= {str(i): {"location": "here"} | whole[str(i)] for i in range(10)}  # later records start otherwise
    assert {key: g.objects["1"].name for key, g in read_graphs(written(tmp_path, whole)).items()} == {
        str(i): f"cup {i}" for i in range(60)
    }


@pytest.mark.skipif(sys.platform != "linux", reason="the cap on memory is Linux's")
def test_deep_and_oversized_records_are_refused_under_a_memory_cap(tmp_path):
    deep, many = "[" * 500_000 + "]" * 500_000, "[" + "[]," * 5_000_000 + "[]]"  # Python would need 300 MB for it
    padding = '"note":[' + "[]," * 1000 + "[]],"  # so that the file's start looks sound
    frames = ['{"objects":[],%s}', '{"1":{"objects":{},%s}}', '[{"objects":[],%s}]', '[{"question":"a",%s}]']
    frames += ['{"scenes":[{"objects":[{"pixel_coords":[]}],%s}]}', '{"scans":[{"scan":"s",%s}]}']
    code = """import pathlib, resource, sys
from sgqa import InputError, read_graphs
from sgqa.formats.questions import each_asked
used = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (used + 150 * 2**20,) * 2)
for path in pathlib.Path(sys.argv[1]).iterdir():
    try:
        list(each_asked(path)) if "q" in path.name else read_graphs(path)
    except InputError as error:
        print(path.name, error)
"""
    for n, frame in enumerate(frames):
        for kind, value in (("nested", deep), ("values", many)):
            written(tmp_path, frame % f'{padding}"x":{value}', f"{kind}-{n}{'q' * ('question' in frame)}.json")
    written(tmp_path, "subject,predicate,object\n" + "a" * 3_000_000, "long-.csv")
    lines = subprocess.run([sys.executable, "-c", code, tmp_path], check=True, capture_output=True, text=True).stdout
    assert [line.partition("-")[0] in line.rpartition(": ")[2] for line in lines.splitlines()] == [True] * 13, lines
