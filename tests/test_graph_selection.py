"""An answer comes from the requested graph, and no graph or record hides another."""

import csv
import json
from pathlib import Path

import pytest

from sgqa import InputError, SceneGraph, read_graphs
from sgqa.formats.graphs import read_graph
from sgqa.formats.predictions import read_choices
from sgqa.formats.scenes.genome import sizes
from tests.conftest import refusal, sgqa

CUP = {"triples": [["cup", "on", "table"]]}
BULK_COMMAND = ["ask", "--questions", "questions.csv", "--output", "answers.csv", "--graph"]


@pytest.fixture(autouse=True)
def _change_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def write_file(name, content):
    Path(name).write_text(content if isinstance(content, str) else json.dumps(content))
    return Path(name)


def test_another_image_id_is_not_answered_from_the_only_graph():
    path = write_file("kitchen.json", CUP)
    assert read_graph(path) == read_graph(path, "kitchen") == read_graph(path, "kitchen.jpg")
    message = refusal("ask", "What is on the table?", "--graph", path, "--image-id", "garage")
    assert "kitchen.json has no graph for image 'garage'; its ids are 'kitchen'" in message


@pytest.mark.parametrize(
    ("questions", "options"),
    [
        ("image,question\ngarage,What?", []),
        ("scene,question\ngarage,What?", []),
        ("question\nWhat?", ["--image-id", "garage"]),
    ],
)
def test_rows_about_another_image_are_not_answered_from_the_only_graph(questions, options):
    write_file("questions.csv", questions)
    assert "line 2: image 'garage' has no graph" in refusal(*BULK_COMMAND, write_file("kitchen.json", CUP), *options)


def test_an_image_id_must_match_the_only_photo():
    assert "--image-id is 'garage'" in refusal("ask", "What?", "--image", "kitchen.jpg", "--image-id", "garage")


@pytest.mark.parametrize("column", ["scene", "Scene Name", "graph", "frame", "frame_id", "image_url"])
def test_a_scene_column_separates_graphs_and_selects_them(column):
    rows = "kitchen,cup,on,table\noffice,laptop,on,table\nkitchen,cup,is,red\n"
    path = write_file("graphs.csv", f"{column},subject,relation,object\n{rows}")
    objects = {key: list(graph.objects) for key, graph in read_graphs(path).items()}
    assert objects == {"kitchen": ["cup", "table"], "office": ["laptop", "table"]}
    write_file("questions.csv", f"{column},question\noffice,What is on the table?\n")
    sgqa(*BULK_COMMAND, path)
    assert next(csv.DictReader(Path("answers.csv").read_text().splitlines()))["answer"] == "laptop"


def test_spellings_of_a_scene_name_are_one_graph_but_ids_are_exact():
    rows = "subject,relation,object\nkitchen,cup,on,table\nKitchen,dog,under,table\n"
    assert list(read_graphs(write_file("names.csv", f"scene,{rows}"))) == ["kitchen"]
    assert list(read_graphs(write_file("ids.csv", f"image_id,{rows}"))) == ["kitchen", "Kitchen"]


def test_triples_of_different_scenes_are_never_merged():
    path = write_file("graphs.csv", "scene_id,frame,subject,relation,object\na,1,cup,on,table\na,2,cup,in,sink\n")
    with pytest.raises(InputError, match="image 'a', relation 2: 'frame' is '2' here and '1' earlier"):
        read_graphs(path)
    triples = [{"scene": scene, "subject": "cup", "relation": "on", "object": "table"} for scene in "ab"]
    with pytest.raises(InputError, match="relation 2: 'scene' is 'b'"):
        SceneGraph.of({"triples": triples})


def test_a_repeated_image_id_in_json_lines_is_an_error():
    path = write_file("graphs.jsonl", "\n".join(json.dumps({"image_id": key} | CUP) for key in "aba"))
    message = refusal("ask", "What is on the table?", "--graph", path, "--image-id", "a")
    assert "graphs.jsonl, graph 3 (and graphs.jsonl, graph 1): 'a' occurs more than once" in message


def test_a_repeated_image_id_far_into_a_gqa_file_is_an_error(monkeypatch):
    monkeypatch.setattr("sgqa.formats.records.PIECE_BYTES", 100)
    graph = json.dumps({"objects": {"1": {"name": "cup"}}})
    path = write_file("graphs.json", "{" + ", ".join(f'"{key}": {graph}' for key in [*range(100, 130), 100]) + "}")
    assert read_graph(path, "101").objects["1"].name == "cup"
    with pytest.raises(InputError, match="'100' occurs more than once"):
        read_graph(path, "100")


@pytest.mark.parametrize(
    "objects", ['{"1": "sofa", "1": "wall"}', '[{"id": "1", "label": "sofa"}, {"id": "1", "label": "wall"}]']
)
def test_a_repeated_object_id_in_a_scan_is_an_error(objects):
    with pytest.raises(InputError, match="record 1: '1' occurs more than once"):
        read_graphs(write_file("scans.json", f'{{"scans": [{{"scan": "s", "objects": {objects}}}]}}'))


def test_a_repeated_id_in_a_companion_file_is_an_error():
    with pytest.raises(InputError, match="'7' occurs more than once"):
        sizes(write_file("image_data.json", [{"image_id": 7, "width": width, "height": 5} for width in (5, 9)]))
    Path("choices").mkdir()
    for answer in ("red", "blue"):
        write_file(f"choices/{answer}.json", {"q": {"valid": [answer], "plausible": []}})
    with pytest.raises(InputError, match="'q' occurs more than once"):
        read_choices("choices", {"q"})


GRAPH_LISTS = [
    {"frames": [{"objects": ["pan", "egg"]}]},
    {"scenes": [{"objects": [{"shape": "cube", "pixel_coords": [1, 2, 3]}]}]},
    {"scans": [{"scan": "s", "objects": {"1": "sofa"}}]},
]


@pytest.mark.parametrize("graph_list", GRAPH_LISTS)
@pytest.mark.parametrize(
    "sibling",
    [{"objects": ["cook"]}, {"relations": CUP["triples"]}, {"background": CUP}, {"results": [{"objects": ["cook"]}]}],
)
def test_a_list_of_graphs_hides_no_other_objects_or_relations(graph_list, sibling):
    with pytest.raises(InputError, match=f"graphs.json: the top-level '{next(iter(sibling))}' belongs to none"):
        read_graphs(write_file("graphs.json", graph_list | sibling))


def test_metadata_beside_a_list_of_graphs_is_not_read_as_graphs():
    metadata = {
        "images": [{"id": 1}],
        "relations": ["on"],
        "objects": [],
        "_objects": ["cook"],
        "info": {"objects": []},
    }
    graphs = read_graphs(write_file("graphs.json", metadata | {"frames": [CUP]}))
    assert graphs == {"0": SceneGraph.of(CUP)}
