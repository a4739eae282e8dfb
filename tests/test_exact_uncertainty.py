"""Words whose match is uncertain: typos, near-synonymous verbs, and nouns that may mean the whole scene."""

import tracemalloc
from pathlib import Path

import pytest
from msgspec.structs import replace

import sgqa
from sgqa import InputError
from sgqa.exact import Solver
from tests.test_exact import SOLVER, scene
from tests.test_label_semantics import get_answer


@pytest.mark.parametrize(
    ("label", "word"),
    [
        ("hexane", "hexene"),
        ("chlorate", "chlorite"),
        ("ethanol", "ethanal"),
        ("butanol", "butanal"),
        ("octene", "octyne"),
        ("wobblet", "wibblet"),
    ],
)
def test_a_similar_term_is_not_a_typo(label: str, word: str) -> None:
    solution = SOLVER.solve(f"Is there any {word}?", scene(f"{label} > in > flask"))
    assert solution.text in ("no", "unknown")
    assert not solution.corrections


def test_an_unclear_typo_is_unknown_and_names_the_nearest_label() -> None:
    graph = scene("hexane > in > flask")
    solution = SOLVER.solve("Is there any hexene?", graph)
    assert solution.cause == "not understood"
    assert '"hexene"' in solution.reason and '"hexane"' in solution.reason
    assert get_answer("Is there any hexene or hexane?", graph) == "yes"


@pytest.mark.parametrize(
    ("label", "typo"),
    [("notebook", "notebok"), ("hexane", "hexaen"), ("elephant", "elephent"), ("extinguisher", "extinguiser")],
)
def test_a_clear_typo_is_corrected(label: str, typo: str) -> None:
    solution = SOLVER.solve(f"Where is the {typo}?", scene(f"{label} > on > floor"))
    assert (solution.text, solution.corrections) == ("floor", ((typo, label),))


def test_a_typo_with_two_corrections_is_not_corrected() -> None:
    assert get_answer("Where is the stome?", scene("stone > on > floor", "stove > near > wall")) == "unknown"


def test_an_answer_shows_its_corrections() -> None:
    model = sgqa.load()
    graph = scene(notebook="red")
    for answer in (model.answer("What color is the notebok?", graph), *model.search("Any notebok?", [graph])):
        assert answer.to_dict()["corrections"] == {"notebok": "notebook"}
        assert '"notebok" to "notebook"' in answer.headline
        assert '"notebok" to "notebook"' in answer.headline
    assert str(model.answer("What color is the notebook?", graph)) == "red"


@pytest.mark.parametrize(("length", "limit"), [(101, "100"), (60_000, "10,000")])
def test_a_long_word_is_refused(length: int, limit: str) -> None:
    with pytest.raises(InputError, match=f"the limit is {limit}$"):
        SOLVER.solve(f"Is there a {('ab' * length)[:length]}?", scene("cup > on > table"))


def test_long_labels_are_not_indexed_for_spell_correction() -> None:
    graph = scene(*(f"{'abcdefg' * 70}{chr(97 + index)} > on > table" for index in range(26)))
    SOLVER.solve("Is there a tabel or a wozzle?", scene("cup > on > table"))  # loads the shared word lists
    tracemalloc.start()
    try:
        assert get_answer("Is there a tabel?", graph) == "yes"
        assert tracemalloc.get_traced_memory()[1] < 3_000_000
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("label", "verb"),
    [
        ("operating", "driving"),
        ("washing", "cleaning"),
        ("inspects", "looking at"),
        ("hauling", "transporting"),
        ("washing", "sanitizing"),
        ("commandeering", "driving"),
    ],
)
def test_a_possibly_synonymous_verb_is_unknown(label: str, verb: str) -> None:
    graph = scene(f"worker > {label} > forklift", "man > near > forklift")
    for question in (f"Is anyone {verb} the forklift?", f"How many people are {verb} a forklift?"):
        solution = SOLVER.solve(question, graph)
        assert solution.text == "unknown"
        assert f'"{label}"' in solution.reason
    assert get_answer(f"Is nobody {verb} the forklift?", graph) == "unknown"
    assert get_answer(f"Is the man {verb} the forklift?", graph) == "no"


def test_verbs_that_are_known_to_be_related_or_distinct() -> None:
    graph = scene("worker > driving > forklift", "girl > holding > hat", boy="running")
    assert get_answer("Is the worker operating the forklift?", graph) == "yes"
    assert get_answer("Is the girl wearing the hat?", graph) == "no"
    assert get_answer("Is the forklift steering the worker?", graph) == "no"
    assert get_answer("Is the forklift steered by the worker?", graph) == "unknown"
    assert get_answer("Is the boy jogging?", graph) == "unknown"
    assert get_answer("Is the boy sleeping?", graph) == "no"


def test_a_users_lexicon_lists_similar_verbs(tmp_path: Path) -> None:
    path = tmp_path / "lexicon.yaml"
    path.write_text("relations: {similar: [[glim, frob], [zark]]}")
    solver = Solver(lexicon=path)
    graph = scene("robot > glims > box")
    assert solver.solve("Is the robot frobbing the box?", graph).text == "unknown"
    assert solver.solve("Is the robot zarking the box?", graph).text == "no"


def test_a_stronger_size_word_is_unknown() -> None:
    assert get_answer("Is the pin tiny?", scene(pin="small")) == "unknown"


@pytest.mark.parametrize(
    "location", ["in the office", "in the break room", "in the workshop", "at the gate", "at the bar"]
)
def test_an_absent_location_is_not_the_whole_scene(location: str) -> None:
    graph = scene("worker > near > desk")
    assert get_answer(f"Is there a worker {location}?", graph) in ("no", "unknown")
    assert get_answer(f"How many workers are {location}?", graph) in ("0", "unknown")


def test_a_location_is_the_whole_scene_if_the_question_or_graph_says_so() -> None:
    graph = scene("worker > near > desk")
    assert get_answer("Is there a worker in this office?", graph) == "yes"
    assert get_answer("Is there a worker in the room?", graph) == "yes"
    assert get_answer("Is there a worker in the office?", replace(graph, location="office")) == "yes"
    assert get_answer("Is there a worker in the office?", replace(graph, location="kitchen")) == "unknown"


@pytest.mark.parametrize("noun", ["frame", "picture", "photo", "graph", "map", "board", "screen"])
def test_a_word_for_the_image_can_be_an_object(noun: str) -> None:
    graph = scene(f"bell > on > {noun}", "cup > on > table")
    assert get_answer(f"What is on the {noun}?", graph) == "bell"
    assert get_answer(f"Is there a cup on the {noun}?", graph) == "no"


@pytest.mark.parametrize("question", ["What is on the frame?", "What is on top of the frame?"])
def test_on_the_frame_needs_a_frame(question: str) -> None:
    assert get_answer(question, scene("bell > OnTop > frame", "frame > NextTo > wall")) == "bell"
    assert get_answer(question, scene("cup > on > table")) == "unknown"


def test_in_the_picture_still_means_the_scene() -> None:
    graph = scene("man > in > picture", "bell > on > frame", "woman > holding > cup")
    assert get_answer("Is there a cup in the picture?", graph) == "yes"
    assert get_answer("Is there a cup in the frame?", graph) == "yes"
    assert get_answer("Who is in the picture?", graph) == "man"


@pytest.mark.parametrize("opening", ["In that case, is", "In this case, is"])
def test_an_idiom_is_not_a_location(opening: str) -> None:
    assert get_answer(f"{opening} the cup on the table?", scene("cup > on > table")) == "yes"


@pytest.mark.parametrize(
    ("label", "name"), [("Kristen", "Kirsten"), ("kristen", "kirsten"), ("Phillip", "Philip"), ("Carla", "Calra")]
)
def test_a_personal_name_is_never_a_correction(label: str, name: str) -> None:
    solution = SOLVER.solve(f"Is {name} holding the ladder?", scene(f"{label} > holding > ladder"))
    assert solution.text in ("no", "unknown")
    assert not solution.corrections


@pytest.mark.parametrize(("label", "name"), [("wi-fi router", "wifi router"), ("hi-vis vest", "hivis vest")])
def test_a_label_without_its_hyphen_is_not_a_typo(label: str, name: str) -> None:
    solution = SOLVER.solve(f"Is the {name} on the desk?", scene(f"{label} > on > desk"))
    assert (solution.text, solution.corrections) == ("yes", ())


@pytest.mark.parametrize("flag", ["has_helmet", "hasHelmet", "wearing_helmet"])
def test_a_possession_flag_is_not_refuted(flag: str) -> None:
    objects = {"1": {"name": "driver", flag: True}, "2": {"name": "clerk", "attributes": {flag: False}}}
    graph = sgqa.SceneGraph.from_gqa({"objects": objects})
    for question in ("Does the driver have a helmet?", "Is the driver wearing a helmet?", "Is there a helmet?"):
        assert get_answer(question, graph) in ("yes", "unknown")
    assert get_answer("How many people have a helmet?", graph) in ("1", "unknown")
    assert get_answer("Who has a helmet?", graph) in ("driver", "unknown")
    assert get_answer("Does the clerk have a helmet?", graph) == "no"
    assert get_answer("Does the driver have a ladder?", graph) == "no"


@pytest.mark.parametrize(
    "name", ["lamp_kitchen", "lamp_main", "lamp_desk", "lampEntrance", "lamp kitchen", "lamp_living_room_2"]
)
def test_a_suffix_does_not_hide_the_head_noun(name: str) -> None:
    graph = scene(f"{name} > near > wall")
    assert get_answer("Is there a lamp?", graph) in ("yes", "unknown")
    assert get_answer("Is there a camera?", graph) == "no"
    graph = scene(f"{name} > near > wall", "lamp > near > wall")
    assert get_answer("How many lamps are there?", graph) in ("2", "unknown")


@pytest.mark.parametrize(
    ("name", "noun"),
    [
        ("lamp_shade", "lamp"),
        ("table leg", "table"),
        ("table_leg", "table"),
        ("dog_bowl", "dog"),
        ("bus_stop", "bus"),
        ("coffee_table", "coffee"),
    ],
)
def test_a_part_or_a_compound_is_not_its_first_noun(name: str, noun: str) -> None:
    assert get_answer(f"Is there a {noun}?", scene(f"{name} > near > wall")) == "no"


@pytest.mark.parametrize(
    ("label", "adjective", "expected"),
    [
        ("spacious", "roomy", "yes"),
        ("noisy", "loud", "yes"),
        ("tidy", "neat", "yes"),
        ("blunt", "dull", "unknown"),
        ("shattered", "broken", "unknown"),
        ("wobbly", "unsteady", "unknown"),
        ("ajar", "open", "unknown"),
        ("dirty", "grimy", "unknown"),
        ("noisy", "broken", "no"),
        ("red, wooden", "unsteady", "no"),
        ("closed, squeaky", "open", "no"),
        ("not wobbly, squeaky", "wobbly", "no"),
        ("unlatched", "latched", "no"),
    ],
)
def test_an_adjective_is_refuted_only_by_distinct_attributes(label: str, adjective: str, expected: str) -> None:
    assert get_answer(f"Is the cabinet {adjective}?", scene(cabinet=label)) == expected


def test_a_graph_that_uses_both_adjectives_distinguishes_them() -> None:
    assert get_answer("Is the stool wobbly?", scene(stool="squeaky", table="wobbly")) == "no"
