"""A triple has one meaning in every container."""

import csv
import json
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from sgqa import InputError, SceneGraph, load, read_graphs
from sgqa.app.typed import read_typed

COLUMNS = ["subject", "relation", "object"]


@pytest.fixture(autouse=True)
def _change_directory(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def read_csv(rows, columns=COLUMNS):
    with Path("graph.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([columns, *rows])
    return read_graphs("graph.csv")["graph"]


def read_json(content):
    Path("graph.json").write_text(json.dumps(content))
    return read_graphs("graph.json")["graph"]


READERS = {
    "csv": read_csv,
    "csv with name columns": lambda rows: read_csv(rows, ["subject_name", "predicate", "object_name"]),
    "json lists": read_json,
    "json records": lambda rows: read_json({"triples": [dict(zip(COLUMNS, row)) for row in rows]}),
    "python": SceneGraph.from_triples,
    "typed": lambda rows: read_typed("\n".join(map(", ".join, rows))),
}
for_each_reader = pytest.mark.parametrize("read", READERS.values(), ids=READERS)


def get_attributes(graph):
    return {key: list(node.attributes) for key, node in graph.objects.items()}


@for_each_reader
def test_a_copula_gives_an_attribute(read):
    graph = read(
        [
            ("door", "is", "open"),
            ("door", "is not", "locked"),
            ("Rex", "is a", "dog"),
            ("Tom", "IS", "a cat."),
            ("Tom", "hasColor", "gray"),
            ("Rex", "is under", "door"),
            ("room", "area", "large"),
        ]
    )
    attributes = {"door": ["open", "not locked"], "Rex": ["dog"], "Tom": ["cat", "gray"], "room": [], "large": []}
    assert get_attributes(graph) == attributes
    assert graph.triples == [("Rex", "is under", "door"), ("room", "area", "large")]


def test_questions_about_attribute_triples_are_answered():
    graph = read_csv([("door", "is", "open"), ("Rex", "is a", "dog"), ("Fido", "is a", "dog")])
    answers = load().answer_many(["Is the door open?", "Is Rex a dog?", "How many dogs are there?"], graph)
    assert [answer.text for answer in answers] == ["yes", "yes", "2"]


def test_a_copula_between_listed_nodes_is_a_relation():
    graph = read_json({"nodes": ["man", "chef"], "edges": [["man", "is", "chef"], ["man", "is", "tall"]]})
    assert (graph.triples, get_attributes(graph)) == ([("0", "is", "1")], {"0": ["tall"], "1": []})


def test_an_attribute_triple_keeps_its_score_and_needs_an_unambiguous_subject():
    door = read_csv([("door", "is", "open", 0.25), ("door", "is", "red", "")], [*COLUMNS, "score"]).objects["door"]
    assert (door.attributes, door.attribute_scores) == (("open", "red"), (0.25, 1))
    with pytest.raises(InputError, match=r"graph\.csv, relation 1.*as in 'cup#1'"):
        read_csv([("cup", "is", "red"), ("cup#1", "on", "table")])


@for_each_reader
@given(
    marker=st.sampled_from(["1. ", "12) ", "(3) ", "- ", "* ", "•", "– ", "-", "4."]),
    ending=st.sampled_from(["", ".", "!", " .", "..."]),
    template=st.sampled_from(["{}", '"{}"', "'{}'", "“{}”"]),
)
def test_list_markers_and_punctuation_are_not_part_of_a_name(read, marker, ending, template):
    rows = [("cup", "on", "table"), ("plate", "on", "table"), ("cup", "is", "red")]
    decorated = [(marker + subject, relation, template.format(target) + ending) for subject, relation, target in rows]
    expected = SceneGraph.from_triples(rows[:2], {"cup": ["red"]})
    assert read([decorated[0], rows[1], decorated[2]]) == read(decorated) == expected


@for_each_reader
def test_signs_and_meaningful_punctuation_are_kept(read):
    names = ["level 1", "level -1", "1", "-1", "B+", "B-", "B", "C++", "C#", "C", "A'", "A", '12"', "cup (red)"]
    names += ["3.5 inch disk", "U.S.", "1.jpg", "2.jpg"]
    assert list(read([(name, "in", "box") for name in names]).objects) == [names[0], "box", *names[1:]]
    assert list(read([("box", "has", name) for name in names]).objects) == ["box", *names]


@for_each_reader
def test_an_ordinal_that_is_also_in_a_target_is_part_of_the_name(read):
    rows = [("1. Stock", "under", "2. Stock"), ("2. Stock", "above", "1. Stock")]
    assert read(rows).triples == rows


@pytest.mark.parametrize(
    "text",
    [
        "1. cup, on, table.\n2. cup: red.",
        "1.\tcup, on, table\n•\tcup: red",
        '- ("cup", "on", "table").\n- (cup, is, red)',
        '[\n"cup, on, table",\n"cup: red"\n]',
    ],
)
def test_typed_lists(text):
    assert read_typed(text) == SceneGraph.from_triples([("cup", "on", "table")], {"cup": ["red"]})


@pytest.mark.parametrize(
    ("column", "holds", "does_not_hold"),
    [("holds", "TRUE", "FALSE"), ("Is True", 1, 0), ("valid", True, False), ("negated", "no", "yes")],
)
def test_a_false_triple_is_negated(column, holds, does_not_hold):
    rows = [("cup", "on", "table", does_not_hold), ("cup", "in", "sink", holds), ("cup", "is", "red", does_not_hold)]
    columns = [*COLUMNS, column]
    for graph in (read_csv(rows, columns), read_json([dict(zip(columns, row)) for row in rows])):
        assert graph.triples == [("cup", "not on", "table"), ("cup", "in", "sink")]
        assert graph.objects["cup"].attributes == ("not red",)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ({"holds": "FALSCH"}, "'holds' is 'FALSCH'; write true or false"),
        ({"verified": "FALSE"}, "'verified' may say"),
        ({"holds": "TRUE", "negated": "TRUE"}, "both holds and does not"),
    ],
)
def test_an_ambiguous_flag_is_an_error(flags, cause):
    with pytest.raises(InputError, match=rf"graph\.csv, relation 1: .*{cause}"):
        read_csv([("cup", "on", "table", *flags.values())], [*COLUMNS, *flags])


def test_an_id_with_two_names_is_an_error():
    with pytest.raises(InputError, match="relation 2: the id '1' is both 'cup' and 'dog'"):
        read_csv([(1, "cup", "on", "table"), (1, "dog", "under", "table")], ["subject_id", *COLUMNS])
