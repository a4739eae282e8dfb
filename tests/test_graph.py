import json
import subprocess
import sys

import networkx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sgqa import InputError, SceneGraph, read_graphs
from sgqa.data.packed import pack_whole, unpack
from sgqa.data.transforms import LeftRight
from sgqa.graph import Object, Relation
from sgqa.limits import MAX_OBJECTS
from sgqa.text import Table, Vocab, normal, stem, tokenize, tokenize_questions
from tests.strategies import any_graph


def test_triples_share_objects_by_name_and_tell_them_apart_by_suffix():
    graph = SceneGraph.from_triples([("cup#1", "on", "table"), ("cup#2", "on", "table")], {"cup#2": ["red"]})
    assert [(o.name, o.attributes) for o in graph.objects.values()] == [("cup", ()), ("table", ()), ("cup", ("red",))]
    assert graph.to_pyg().edge_index.tolist() == [[0, 2], [1, 1]]


@given(any_graph)
def test_conversions_lose_nothing(graph):
    graph = SceneGraph.of(graph)
    assert SceneGraph.from_gqa(graph.to_gqa()) == graph
    assert SceneGraph.from_pyg(graph.to_pyg()) == graph
    assert unpack(pack_whole([graph], Table()), [graph]) == [graph]
    back = SceneGraph.from_networkx(graph.to_networkx())  # which groups a node's edges by target
    assert sorted(back.triples) == sorted(graph.triples)
    assert [o.box for o in back.objects.values()] == [o.box for o in graph.objects.values()]


def test_other_spellings_give_the_same_graph():
    typed = {
        "Objects": {
            1: {"Name": "cup", "Attributes": ["red"], "note": 1, "relations": {"7": {"NAME": "on", "object": 1}}}
        }
    }
    clean = {"objects": {"1": {"name": "cup", "attributes": ["red"], "relations": [{"name": "on", "object": "1"}]}}}
    assert SceneGraph.from_gqa(typed).to_gqa() == clean


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        ({"name": "cup", "attributes": ["red"] * 101}, "object 'a'.*attributes"),
        ({"name": "cup", "x": 1}, "object 'a'.*incomplete"),
        ({"name": "cup", "x": 1, "y": 1, "w": 1, "h": 1}, "width and height"),
        ({"name": "cup", "bounding_box": [1, 2, 3, 4]}, "bounding_box.*use name"),
        ({"name": "cup", "label": "mug"}, "'name' and 'label' both mean name"),
        ({"name": "cup", "relations": [{"name": "on", "object": "a", "negated": True}]}, "relation 1: 'negated'"),
        ({"name": "cup", "properties": {"count": 2}}, "object 'a': 'count' makes it several"),
        ({"name": "cup", "score": 90}, "score"),
        ({"name": "cup", "attributes": ["red"], "attribute_scores": [0.1, 0.2]}, "attribute_scores"),
        ({"name": "cup", "relations": [{"name": "on", "object": "b"}]}, "points to 'b'"),
    ],
)
def test_a_bad_object_is_named(record, cause):
    with pytest.raises(InputError, match=cause):
        pack_whole([SceneGraph.from_gqa({"objects": {"a": record}})], Table())


def test_limits_and_undirected_graphs_are_refused():
    with pytest.raises(InputError, match=str(MAX_OBJECTS)):
        SceneGraph.from_gqa({"objects": {str(i): {"name": "cup"} for i in range(MAX_OBJECTS + 1)}})
    with pytest.raises(InputError, match="201 words"):
        tokenize_questions(["a " * 201], ["1"], Table(), "question")
    with pytest.raises(InputError, match="direction"):
        SceneGraph.from_networkx(networkx.Graph([("a", "b")]))


@pytest.fixture(params=["dict", "file"])
def read(request, tmp_path):
    def from_file(record):
        (tmp_path / "g.json").write_text(json.dumps({"1": record}))
        return read_graphs(tmp_path / "g.json")["1"]

    return SceneGraph.of if request.param == "dict" else from_file


def boxed(*boxes, size=(640, 480)):
    objects = {str(i): {"name": "cup", **dict(zip("xywh", box))} for i, box in enumerate(boxes)}
    return {"width": size[0], "height": size[1], "objects": objects}


@pytest.mark.parametrize(
    ("record", "first"),
    [
        (boxed((0.8, 0.5, 0.1, 0.25), (0, 0, 1, 1)), (512, 240, 576, 360)),
        (boxed((0, 0, 1, 1)), (0, 0, 640, 480)),
        (boxed((0.5, 0.5, 0.25, 0.25), size=(1, 1)), (0.5, 0.5, 0.75, 0.75)),
        (boxed((0, 0, 1, 1), (5, 5, 50, 50)), (0, 0, 1, 1)),
        (boxed((100, 100, -30, -20)), (70, 80, 100, 100)),
        (boxed((600, 400, 200, 0), (5, 5, 50, 50)), (600, 400, 800, 400)),
        (boxed((0, 0, 543, -172), (5, 5, 50, 50)), (0, 0, 543, -172)),
    ],
)
def test_boxes_are_read_in_pixels(read, record, first):
    graph = read(record)
    assert graph.objects["0"].box == first
    assert SceneGraph.of(graph) == graph


@pytest.mark.parametrize(
    ("record", "cause"),
    [
        (boxed((0.8, 0.5, 0.1, 0.2), (5, 5, 50, 50)), "pixels or in shares"),
        (boxed((0.8, 0.5, 0.1, 0.2), size=(4, 3)), "pixels or in shares"),
        (boxed((400, 100, 500, 200), (5, 5, 50, 50)), "bottom right corner"),
        (boxed((0.7, 0.1, 0.9, 0.3)), "bottom right corner"),
        (boxed((900, 100, 50, 50)), "far outside"),
        (boxed((5, 5, 50, 50), (5, 5, 50, 50), (5000, 5, 50, 50)), "far outside"),
        (boxed((-1, -1, -1, -1)), "far outside"),
        (boxed((5, 5, 50, 50), size=(None, None)), "width and height"),
        (boxed((5, 5)), "incomplete"),
        ({"objects": {}, "facts": [["a", "on", "b"]]}, "'facts' is not a field"),
        ({"objects": {}, "links": [{"source": 0}]}, "relation 1 is not a triple"),
    ],
)
def test_what_cannot_be_read_is_refused(read, record, cause):
    with pytest.raises(InputError, match=cause):
        read(record)


def test_a_large_file_like_gqas_may_have_a_few_stray_boxes(tmp_path):
    good, stray = boxed((5, 5, 50, 50)), boxed((900, 5, 50, 50))
    (tmp_path / "g.json").write_text(json.dumps({i: good if i else stray for i in range(8000)}))
    assert len(read_graphs(tmp_path / "g.json")) == 8000
    (tmp_path / "g.json").write_text(json.dumps({i: good if i % 50 else stray for i in range(8000)}))
    with pytest.raises(InputError, match=r"g\.json, image '50', object '0'"):
        read_graphs(tmp_path / "g.json")


def test_a_file_whose_relations_name_their_objects_is_refused(tmp_path):
    objects = {"1": {"name": "cup", "relations": [{"name": "on", "object": "table"}]}, "2": {"name": "table"}}
    (tmp_path / "g.json").write_text(json.dumps({"k": {"objects": objects}}))
    with pytest.raises(InputError, match=r"image 'k', object '1'.*points to 'table'"):
        read_graphs(tmp_path / "g.json")


def test_content_under_other_names_is_read(read):
    cup = {"label": "cup", "Color": "red", "properties": ["tall", "red"], "id": 1, "_mine": 3, "tags": []}
    cup["rels"] = [{"predicate": "on", "object": 1, "confidence": 0.5}]
    expected = Object("cup", ("red", "tall"), (Relation("on", "1", 0.5),))
    assert read({"image_id": 7, "objects": {"1": cup}}) == SceneGraph({"1": expected})


def test_networkx_and_pyg_keep_their_content():
    expected = SceneGraph({"0": Object("cup", ("red",), (Relation("on", "1"),)), "1": Object("table")})
    graph = networkx.DiGraph(name="kitchen")
    graph.add_nodes_from([(0, {"label": "cup", "color": "red"}), (1, {"label": "table"})])
    graph.add_edge(0, 1, label="on")
    assert SceneGraph.of(graph) == expected
    graph.nodes[0]["pos"] = (1, 2)
    with pytest.raises(InputError, match="mine, object '0': 'pos'"):
        SceneGraph.of(graph, "mine")

    data = expected.to_pyg()
    data.attributes, data.color = None, ["red", None]
    assert SceneGraph.of(data) == expected
    for field, value, cause in [("x", np.ones((2, 4)), "data.x"), ("relation", [], "item per edge")]:
        with pytest.raises(InputError, match=cause):
            SceneGraph.of(data.clone().update({field: value}))


def test_triples_spelled_differently_are_one_object():
    graph = SceneGraph.from_triples(
        [("Caf\u00e9_Cup #1", "on", "Table"), ("C# book", "near", "cup#left"), ("YouTube", "near", "C#")],
        {"table ": ["blue"], "TABLE": ["round"], "cafe\u0301  cup#1": ["red"], "youtube": ["big"]},
    )
    assert [(key, o.name, o.attributes) for key, o in graph.objects.items()] == [
        ("Café_Cup #1", "Café_Cup", ("red",)),
        ("Table", "Table", ("blue", "round")),
        ("C# book", "C# book", ()),
        ("cup#left", "cup", ()),
        ("YouTube", "YouTube", ("big",)),
        ("C#", "C#", ()),
    ]
    with pytest.raises(InputError, match="as in 'cup#1'"):
        SceneGraph.from_triples([("cup#1", "on", "table")], {"cup": ["red"]})
    for triple in ("abc", ("cup", "on", None), {"subject": "a", "relation": "b"}):
        with pytest.raises(InputError, match="not a triple"):
            SceneGraph.from_triples([triple])


@pytest.mark.parametrize("use", [SceneGraph.of, LeftRight(), SceneGraph.to_pyg, SceneGraph.to_networkx])
def test_a_graph_built_or_changed_by_hand_is_checked(use):
    changed = SceneGraph.from_triples([("cup", "on", "table")])
    changed.objects["cup"].score = float("nan")
    for graph in (SceneGraph({"cup": Object("")}), changed):
        with pytest.raises(InputError, match="the graph, object 'cup'"):
            use(graph)


def test_numpy_values_and_numbered_ids_are_read():
    graph = SceneGraph({np.int64(1): Object(np.str_("cup"), ["red"], score=np.float32(0.5))})
    assert SceneGraph.of(graph) == LeftRight()(graph) == SceneGraph({"1": Object("cup", ("red",), score=0.5)})


def test_checking_a_graph_imports_neither_torch_nor_networkx():
    code = "import sys, sgqa; sgqa.SceneGraph.of({'objects': {}}); assert not {'torch', 'networkx'} & set(sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_joined_labels_act_as_their_spaced_form():
    for label in ("On_Top_Of", "onTopOf", "OnTopOf", "ON_TOP_OF", " on__top of"):
        assert normal(label) == "on top of"
        assert tokenize(f"What is {label} it?") == ["what", "is", "on", "top", "of", "it"]
    for word in ("<unk>", "<pad>", "iPhone", "McDonald", "TVs", "T-Shirt"):
        assert tokenize(word) == [word.lower()]


@given(st.text("aAbM_c é\u0301", max_size=12))
def test_the_normal_form_is_its_own(text):
    assert normal(normal(text)) == normal(text)


def test_tokens():
    assert tokenize("Is the Man's T-shirt red, or (dark) blue?") == [
        "is",
        "the",
        "man",
        "s",
        "t-shirt",
        "red",
        ",",
        "or",
        "dark",
        "blue",
    ]
    assert tokenize("caffe\u0300") == tokenize("CAFFÈ")
    for one, many in [("cup", "cups"), ("box", "boxes"), ("berry", "berries"), ("woman", "women"), ("vase", "vases")]:
        assert stem(one) == stem(many)
    unrelated = ["sky", "ski", "man", "mane", "toe", "toy", "to", "pan", "pane"]
    assert len(set(map(stem, unrelated))) == len(unrelated)


@given(st.lists(st.text(max_size=20).filter(tokenize), min_size=1, max_size=5))
def test_bulk_tokenizing_equals_one_by_one(texts):
    words = Table()
    ids, lengths = tokenize_questions(texts, texts, words, "question")
    assert [list(words)[i] for i in ids] == [word for text in texts for word in tokenize(text)]
    assert lengths.tolist() == [len(tokenize(text)) for text in texts]


def test_extending_a_vocabulary_keeps_its_numbers():
    old = Vocab().extended(["m"], ["no"])
    new = old.extended(["a", "m"], ["dark red", "no"])
    assert (new.words, new.answers) == ((*old.words, "a", "dark", "red"), ("no", "dark red"))
