import copy
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sgqa import SceneGraph
from sgqa.data.curriculum import Curriculum, match, swap
from sgqa.data.draws import Draws
from sgqa.data.noise import DetectorNoise
from sgqa.data.packed import pack_whole, unpack
from sgqa.data.transforms import Corrupt, LeftRight, RemoveAttributes, RemoveBoxes, RemoveRelations, Threshold, TopK
from sgqa.evaluation.overlap import overlap
from sgqa.graph import Object, Relation
from sgqa.text import Table
from tests.strategies import any_graph, graphs

TRANSFORMS = [
    TopK(3, 1, 2),
    Threshold(0.3, 0.5, 0.5),
    Corrupt(0.6),
    RemoveAttributes(),
    RemoveRelations(),
    RemoveRelations(True),
    RemoveBoxes(0.5),
    LeftRight(),
    DetectorNoise(0.8, lost_relations=0.5),
]


def assert_valid(graph):
    again = SceneGraph.from_gqa(graph.to_gqa())  # checks types and ranges
    assert unpack(pack_whole([again], Table()), [again])[0].triples == graph.triples  # checks boxes and edges


@pytest.mark.parametrize("transform", TRANSFORMS, ids=lambda t: type(t).__name__)
@given(scenes=st.lists(any_graph, min_size=1, max_size=3), seed=st.integers(0, 99))
def test_a_transform_gives_a_valid_graph_whatever_its_neighbours_and_leaves_its_input(transform, scenes, seed):
    transform, labels = copy.copy(transform), Table()
    packed = pack_whole(scenes, labels)
    for array in vars(packed).values():
        if isinstance(array, np.ndarray):
            array.flags.writeable = False
    transform.fit(packed)
    together = unpack(transform.apply(packed, Draws.of(seed, 0, np.arange(len(scenes)))), scenes)
    for i, (scene, result) in enumerate(zip(scenes, together)):
        assert_valid(result)
        alone = transform.apply(pack_whole([scene], labels), Draws.of(seed, 0, np.array([i])))
        assert unpack(alone, [scene]) == [result]


@given(any_graph, graphs(scored=True))
def test_zero_is_the_true_graph(true, generated):
    assert Corrupt(0)(true) == DetectorNoise(0)(true) == RemoveBoxes(0)(true) == true
    assert swap(true, generated, 0) == unpack(pack_whole([true], Table()))[0]


@given(graphs(), graphs(scored=True), st.sampled_from([0.3, 0.5, 1]), st.integers(0, 9))
def test_swapping_gives_a_valid_graph_with_the_right_numbers_of_edges(true, generated, proportion, seed):
    before = copy.deepcopy((true, generated))
    result = swap(true, generated, proportion, seed)
    assert_valid(result)
    assert (true, generated) == before
    scored = Counter(r.score is not None for o in result.objects.values() for r in o.relations)
    wanted = int(proportion * len(true.triples) + 0.5)
    assert (scored[False], scored[True]) == (len(true.triples) - wanted, min(wanted, len(generated.triples)))


def boxed(name, x, relations=(), score=None):
    return Object(name, (), tuple(Relation(*r) for r in relations), x, 0, 10, 10, score)


def named_triples(graph):
    return sorted((graph.objects[a].name, r, graph.objects[b].name) for a, r, b in graph.triples)


def test_matching_goes_by_box_then_name_and_edges_follow_it():
    true = SceneGraph({"a": boxed("cup", 0, [("on", "b")]), "b": boxed("table", 20)}, 100, 10)
    objects = {
        "1": boxed("cup", 80),
        "2": boxed("table", 60),
        "3": boxed("mug", 1, [("near", "4")]),
        "4": boxed("dog", 40),
    }
    generated, labels = SceneGraph(objects, 100, 10), Table()
    assert match(pack_whole([true], labels), pack_whole([generated], labels)).tolist() == [2, 1]
    whole = swap(true, generated, 1)
    assert sorted(o.name for o in whole.objects.values()) == ["dog", "mug", "table"]
    assert named_triples(whole) == [("mug", "near", "dog")]


def test_the_ramp():
    rates = [Curriculum("probabilistic", 2, 6).rates(epoch) for epoch in range(6)]
    assert rates == [(0, 0), (0, 0), (0.25, 0.25), (0.5, 0.5), (0.75, 0.75), (1, 1)]
    assert [Curriculum("gt_then_noisy").rates(epoch)[0] for epoch in range(4)] == [0, 0, 1, 1]
    assert Curriculum("complete", 2, 6).rates(3) == (0.5, 1)


def test_filters_take_objects_first_and_are_strict():
    edges = (Relation("on", "b", 0.99), Relation("near", "c", 0.8), Relation("by", "c", 0.81))
    a = Object("cup", ("red", "tall"), edges, score=0.9, attribute_scores=(0.9, 0.95))
    graph = SceneGraph({"a": a, "b": Object("dog", score=0.1), "c": Object("table", score=0.5)})
    for transform in (TopK(2, 1, 1), Threshold()):
        kept = transform(graph)
        assert (list(kept.objects), kept.objects["a"].attributes, kept.triples) == (
            ["a", "c"],
            ("tall",),
            [("a", "by", "c")],
        )


def test_left_and_right_come_from_boxes_once():
    graph = SceneGraph({"a": boxed("cup", 0), "b": boxed("dog", 20), "far": boxed("tree", 90)}, 100, 10)
    assert LeftRight()(graph).triples == [("a", "to the left of", "b"), ("b", "to the right of", "a")]
    assert LeftRight()(LeftRight()(graph)) == LeftRight()(graph)


def test_a_stated_edge_leaves_the_other_derived_ones_and_wins_over_the_boxes():
    def row(*relations):
        objects = {"a": boxed("cup", 0, relations), "b": boxed("dog", 30), "c": boxed("cat", 60)}
        return set(LeftRight()(SceneGraph(objects, 100, 10)).triples)

    assert len(row()) == 4 and row(("to the left of", "b")) == row()
    both_ways = {"a": boxed("cup", 0, [("to the left of", "b")]), "b": boxed("dog", 30, [("to the right of", "a")])}
    assert set(LeftRight()(SceneGraph(both_ways | {"c": boxed("cat", 60)}, 100, 10)).triples) == row()
    assert row(("to the right of", "b")) == {t for t in row() if "c" in t} | {("a", "to the right of", "b")}


@given(graphs())
def test_left_and_right_equal_trying_every_pair(graph):
    graph = RemoveRelations(delete_edges=True)(graph)
    boxes = {key: o.box for key, o in graph.objects.items() if o.box}
    expected = {
        (i, j)
        for i, a in boxes.items()
        for j, b in boxes.items()
        if -30.5 <= b[0] - a[2] <= 100.5 and a[1] < b[3] and b[1] < a[3] and a[0] < b[0] and a[2] < b[2]
    }
    triples = LeftRight(-30.5 / 640, 100.5 / 640)(graph).triples
    assert {(i, j) for i, relation, j in triples if "left" in relation} == expected


def test_derived_edges_grow_with_the_objects_and_not_their_square():
    crowd = SceneGraph({str(i): boxed("cup", 11 * i) for i in range(2000)}, 22_000, 10)
    triples = LeftRight()(crowd).triples
    assert len(triples) <= 64 * 2000 and ("1000", "to the left of", "1001") in triples


@pytest.mark.parametrize("level", [0.2, 0.8])
def test_corruption_touches_the_stated_share(level):
    graph = SceneGraph(
        {str(i): Object(f"n{i}", (f"a{i}",), (Relation(f"r{i}", str((i + 1) % 2000)),)) for i in range(2000)}
    )
    pairs = list(zip(graph.objects.values(), Corrupt(level)(graph).objects.values()))
    assert np.mean([(a.name, a.attributes) != (b.name, b.attributes) for a, b in pairs]) == pytest.approx(
        level, abs=0.03
    )
    assert np.mean([a.relations != b.relations for a, b in pairs]) == pytest.approx(level, abs=0.03)


def test_overlap_counts_multisets():
    true = SceneGraph.from_triples([("cup#1", "on", "table"), ("cup#2", "on", "table")], {"cup#1": ["red"]})
    generated = SceneGraph.from_triples([("cup", "on", "table"), ("dog", "near", "cup")], {"cup": ["red", "blue"]})
    table = overlap({"1": true, "2": true}, [("1", generated), ("3", generated)])
    assert table.to_numpy().tolist() == [[2, 1, 1, 1], [1, 0, 1, 1], [1, 1, 1, 1]]
