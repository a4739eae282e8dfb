"""Label matching: signs, punctuation, synonyms, negation, modality and compound names."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pytorch_lightning import Trainer

import sgqa
from sgqa import SceneGraph
from tests.test_exact import SOLVER, scene


def get_answer(question: str, graph: SceneGraph) -> str:
    return SOLVER.solve(question, graph).text


@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("level 1", "level -1"),
        ("level 2", "level −2"),
        ("level -1.5", "level 1.5"),
        ("rack 12", "rack 1-2"),
        ("tray B+", "tray B-"),
        ("tray AB-", "tray AB"),
        ("tray A*", "tray A"),
        ("tray C++", "tray C#"),
        ("tray C++", "tray C+"),
        ("tray Fe2+", "tray Fe2"),
        ("tray $5", "tray €5"),
        ("tray <5", "tray >5"),
        ("tray ←", "tray →"),
        ("tray +", "tray 1"),
    ],
)
def test_labels_that_differ_by_a_symbol_are_distinct(first: str, second: str) -> None:
    graph = scene(f"van > on > {first}", f"car > on > {second}")
    assert get_answer(f"What is on {first}?", graph) == "van"
    assert get_answer(f"What is on {second}?", graph) == "car"
    assert get_answer(f"Is the van on {second}?", graph) == "no"


def test_a_symbol_distinguishes_whole_names_and_attributes() -> None:
    graph = scene("team#1 > uses > C++", "team#2 > uses > C#", bag_1="B+", bag_2="B-", bag_3="B-")
    assert get_answer("How many teams use C++?", graph) == "1"
    assert get_answer("Does a team use C?", graph) in ("no", "unknown")
    assert get_answer("How many bags are B-?", graph) == "2"


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.lists(st.integers(-12, 12), min_size=2, max_size=5, unique=True))
def test_signed_numbers_select_their_own_object(numbers: list[int]) -> None:
    levels = {*numbers, -numbers[0]}
    graph = scene(*(f"van#v{index} > on > level {number}" for index, number in enumerate(levels)))
    assert get_answer(f"How many vans are on level {numbers[0]}?", graph) == "1"
    assert get_answer("How many levels are there?", graph) == str(len(levels))


@pytest.mark.parametrize("question", ["Where is db 1?", "Where is DB-1?", "hi- where is DB-01", "Where is *DB-01*?"])
def test_hyphens_and_emphasis_are_not_signs(question: str) -> None:
    assert get_answer(question, scene("DB-01 > in > rack", "DB-02 > in > closet")) == "rack"


@pytest.mark.parametrize("spelling", ["table.", "Table!", "table ;", '"table"', "'table'.", "table,", "“table”"])
def test_enclosing_punctuation_does_not_create_an_object(spelling: str) -> None:
    graph = scene(f"cup > on > {spelling}", "plate > on > table")
    assert get_answer("How many tables are there?", graph) == "1"
    assert get_answer("Where is the cup?", graph) == "table"


@pytest.mark.parametrize("name", ["u.s.", "b-", 'pipe 5"', 'sign "stop"'])
def test_meaningful_punctuation_stays_in_answers(name: str) -> None:
    assert get_answer("Where is the cup?", scene(f"cup > in > {name}")) == name


@pytest.mark.parametrize(
    ("label", "word", "expected"),
    [
        ("large", "big", "yes"),
        ("big", "large", "yes"),
        ("huge", "big", "yes"),
        ("gigantic", "big", "yes"),
        ("giant", "huge", "yes"),
        ("miniature", "little", "yes"),
        ("lit", "on", "yes"),
        ("small", "big", "no"),
        ("huge", "tiny", "no"),
    ],
)
def test_attribute_synonyms(label: str, word: str, expected: str) -> None:
    assert get_answer(f"Is the cube {word}?", scene(cube=label)) == expected


@pytest.mark.parametrize(("name", "word"), [("sofa", "settee"), ("telly", "tv"), ("plane", "aeroplane")])
def test_an_alias_applies_to_every_synonym(name: str, word: str) -> None:
    assert get_answer(f"Is there any {word}?", scene(f"cat > near > {name}")) == "yes"


@pytest.mark.parametrize(
    "relation",
    ["not on", "NOT_ON", "isn't on", "notOn", "never on", "no longer on", "should be on", "can sit on", "almost on"],
)
def test_a_negated_or_modal_relation_does_not_hold(relation: str) -> None:
    graph = scene(f"cup > {relation} > table", "plate > on > table")
    assert get_answer("Is the cup on the table?", graph) == "no"
    assert get_answer("What is on the table?", graph) == "plate"
    assert get_answer("Where is the cup?", graph) == "unknown"


def test_a_modal_relation_matches_its_own_wording() -> None:
    graph = scene("forklift > allowed in > aisle")
    assert get_answer("Is the forklift allowed in the aisle?", graph) == "yes"
    assert get_answer("Is the forklift in the aisle?", graph) == "no"


@pytest.mark.parametrize(
    "fact",
    [
        "wearing > no helmet",
        "wearing > NO-Safety Helmet",
        "wearing > nothing",
        "wearing no > helmet#2",
        "has no > helmet#2",
        "without > helmet#2",
    ],
)
def test_a_negated_object_is_absent(fact: str) -> None:
    graph = scene("man > wearing > helmet", f"woman > {fact}")
    assert get_answer("Is the woman wearing a helmet?", graph) == "no"
    assert get_answer("Is the woman wearing anything?", graph) == "no"
    assert get_answer("Are all the people wearing a helmet?", graph) == "no"
    assert SOLVER.solve("How many helmets are there?", graph).objects == ("helmet",)


@pytest.mark.parametrize(
    ("name", "present", "absent"),
    [
        ("no parking sign", "sign", "parking sign"),
        ("no. 5 bus", "bus", "car"),
        ("no-bake cake", "cake", "pie"),
        ("non-alcoholic beer", "beer", "alcoholic beer"),
        ("man without helmet", "man", "helmet"),
        ("man with no hat", "man", "hat"),
        ("can opener", "opener", "can"),
        ("trash can", "trash can", "bottle"),
    ],
)
def test_negators_and_modals_inside_a_name(name: str, present: str, absent: str) -> None:
    graph = scene(f"{name} > near > wall")
    assert get_answer(f"Is there any {present}?", graph) == "yes"
    assert get_answer(f"Is there any {absent}?", graph) == "no"


@settings(max_examples=25, deadline=None, derandomize=True)
@given(
    st.lists(st.permutations(["cup", "box", "shelf"]), max_size=3),
    st.permutations(["cup", "box", "shelf"]),
    st.sampled_from(["not", "never", "is not", "no longer", "must be", "could be"]),
    st.sampled_from(["on", "in", "under", "holding", "attached to"]),
)
def test_an_unasserted_edge_changes_no_answer(
    orders: list[list[str]], names: list[str], prefix: str, relation: str
) -> None:
    facts = [f"{name} > near > wall" for name in names] + [f"{order[0]} > {relation} > {order[1]}" for order in orders]
    extended = scene(*facts, f"{names[0]} > {prefix} {relation} > {names[1]}")
    for question in (f"Is the {names[0]} {relation} the {names[1]}?", f"Where is the {names[0]}?"):
        assert get_answer(question, extended) == get_answer(question, scene(*facts))


@pytest.mark.parametrize(
    "label",
    ["CAN_OPEN", "canOpen", "can_be_open", "able to open", "should be open", "easy to open", "is not open", "was open"],
)
def test_a_capability_is_not_a_state(label: str) -> None:
    graph = scene(fridge=f"{label}, CLOSED", window=f"{label}, OPEN")
    assert get_answer("Is the fridge open?", graph) == "no"
    assert get_answer("What is open?", graph) == "window"


def test_a_capability_is_not_answered_from_a_state() -> None:
    graph = scene(fridge="CAN_OPEN, CLOSED", window="OPEN", plate="can_be_dirty")
    assert get_answer("What can be opened?", graph) in ("fridge", "unknown")
    assert get_answer("Is the fridge openable?", graph) == "yes"
    assert get_answer("Is the plate dirty?", graph) == "no"


@pytest.mark.parametrize("is_nested", [True, False])
@pytest.mark.parametrize(
    ("key", "value", "true_word", "false_word"),
    [
        ("open", False, "closed", "open"),
        ("isOpen", False, "shut", "open"),
        ("closed", False, "open", "closed"),
        ("is_on", False, "off", "on"),
        ("locked", False, "unlocked", "locked"),
        ("dirty", False, "clean", "dirty"),
        ("open", True, "open", "closed"),
    ],
)
def test_boolean_properties(key: str, value: bool, true_word: str, false_word: str, is_nested: bool) -> None:
    fields = {"attributes": {key: value}} if is_nested else {key: value}
    graph = SceneGraph.of({"nodes": [{"id": "oven", **fields}]})
    assert get_answer(f"Is the oven {true_word}?", graph) == "yes"
    assert get_answer(f"Is the oven {false_word}?", graph) == "no"


@pytest.mark.parametrize(("key", "word"), [("can_open", "closed"), ("empty", "full"), ("hot", "cold")])
def test_a_false_property_implies_only_a_complement(key: str, word: str) -> None:
    graph = SceneGraph.of({"nodes": [{"id": "oven", "attributes": {key: False}}]})
    assert get_answer(f"Is the oven {word}?", graph) != "yes"


def test_a_neural_model_does_not_see_false_properties() -> None:
    model = sgqa.load()
    graphs = [{"nodes": [{"id": "door", "attributes": {"color": "red", **flags}}]} for flags in ({}, {"open": False})]
    plain, flagged = (model.answer("Why is the door like that?", graph, guess=True) for graph in graphs)
    assert flagged.source == "guessed"
    assert (flagged.text, flagged.probability) == (plain.text, plain.probability)


@pytest.mark.parametrize(
    ("name", "noun"),
    [
        ("walllamp", "lamp"),
        ("ceilinglamp_2", "lamp"),
        ("cutleryspoon", "spoon"),
        ("coffeetable", "table"),
        ("lightswitch", "switch"),
        ("bathroomcabinet", "cupboard"),
        ("wallpictureframe", "frame"),
        ("crane_north", "crane"),
        ("wheel_front_left", "wheel"),
        ("camera_left_2", "camera"),
        ("cup_red", "red cup"),
        ("box_large", "big box"),
        ("Bowl_9f3c21ab", "bowl"),
    ],
)
def test_a_compound_name_matches_its_head(name: str, noun: str) -> None:
    graph = scene(f"{name} > near > Rug")
    assert get_answer(f"Is there a {noun}?", graph) == "yes"
    assert get_answer(f"What is {name} near?", graph) == "rug"


@pytest.mark.parametrize(
    ("name", "noun"),
    [
        ("notebook", "book"),
        ("carpet", "pet"),
        ("hotdog", "dog"),
        ("cartridge", "ridge"),
        ("membership", "ship"),
        ("timetable", "table"),
        ("pillars", "pill"),
        ("dogbed", "dog"),
        ("Campbell", "bell"),
        ("chair back", "chair"),
        ("egg white", "egg"),
    ],
)
def test_a_name_does_not_match_an_incidental_part(name: str, noun: str) -> None:
    assert get_answer(f"Is there any {noun}?", scene(f"{name} > near > wall")) == "no"


@pytest.mark.parametrize("name", ["mary green", "dr brown", "captain campbell"])
def test_a_surname_is_not_split(name: str) -> None:
    assert get_answer("How many people are there?", scene(f"{name} > near > wall")) == "1"


def test_a_vessel_matches_in_either_word_order() -> None:
    graph = scene("wine glass#1 > on > table", "wine glass#2 > on > table", "bottle of water > on > table")
    assert get_answer("How many glasses of wine are there?", graph) == "2"
    assert get_answer("Is there a water bottle?", graph) == "yes"
    assert get_answer("Is there a glass of water?", graph) == "no"


def test_validation_uses_boolean_properties_as_answer_does():
    graphs = {
        state: {"objects": {"0": {"name": "door", "attributes": {"open": state == "open"}}}}
        for state in ("open", "shut")
    }
    expected_answers = {"open": "no", "shut": "yes"}
    rows = [
        {"image_id": key, "question": "Is the door closed?", "answer": text} for key, text in expected_answers.items()
    ]
    trainer = Trainer(devices=1, logger=False, enable_checkpointing=False, enable_progress_bar=False)
    data = sgqa.GQADataModule.from_records(graphs, val=rows)
    (metrics,) = trainer.validate(sgqa.load().model, datamodule=data, verbose=False)
    assert metrics["val/accuracy"] == 100
    batch = next(iter(data.val_dataloader()[0]))
    assert len(batch.inputs.for_grounded.labels.attribute) == 1  # "open"; the guesser does not see "open=false"


NAMED_INDIVIDUALS = scene(
    *("Rex > is a > dog", "Tom > is a > cat", "Mia > is a > woman", "R2 > is a > forklift", "Bo > is a > poodle"),
    *("Rex > chasing > Tom", "Rex > on > sofa"),
)


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("How many people are there?", "1"),
        ("How many dogs are there?", "2"),
        ("How many animals are there?", "3"),
        ("Is Rex an animal?", "yes"),
        ("Is Rex a person?", "no"),
        ("Is Tom a person?", "no"),
        ("Is Mia a person?", "yes"),
        ("Is there a vehicle?", "yes"),
        ("Is there an animal on the sofa?", "yes"),
        ("Who is chasing Tom?", "rex"),
    ],
)
def test_a_noun_attribute_gives_the_class_of_a_named_object(question: str, expected: str) -> None:
    assert get_answer(question, NAMED_INDIVIDUALS) == expected


@pytest.mark.parametrize("name", ["Spot", "Daisy", "rex", "animal", "object 7"])
def test_a_class_applies_to_proper_names_and_hypernyms(name: str) -> None:
    graph = scene(f"{name} > is a > poodle", f"{name} > on > sofa")
    assert get_answer("How many dogs are there?", graph) == "1"
    assert get_answer("How many people are there?", graph) == "0"


def test_a_noun_attribute_does_not_reclassify_a_common_noun() -> None:
    graph = scene(
        shirt="orange", table="glass", wobblet="orange", bowl="dog", kennel="dog", elephant="baby", Tom="jeans"
    )
    for noun in ("fruit", "dog", "glass"):
        assert get_answer(f"Is there a {noun}?", graph) == "no"
    assert get_answer("How many containers are there?", scene(table="glass", wall="brick")) == "0"
    assert get_answer("How many people are there?", graph) == "1"


@pytest.mark.parametrize("name", ["**mug**", "*mug*", "***mug***", "__mug__", "_mug_", "- **mug**", "**mug**:"])
def test_markdown_emphasis_is_not_part_of_a_name(name: str) -> None:
    graph = scene(f"{name} > **on** > tray", "mug > near > spoon")
    assert set(graph.objects) == {"mug", "tray", "spoon"}
    assert get_answer("What is on the tray?", graph) == "mug"


def test_an_unpaired_asterisk_is_part_of_a_name() -> None:
    assert set(scene("A* > extends > A", "*mug > on > A").objects) == {"A*", "A", "mug"}


@pytest.mark.parametrize("relation", ["lacks", "is missing", "is_lacking", "devoid of"])
def test_the_object_of_an_absence_relation_is_not_present(relation: str) -> None:
    graph = scene(f"cart > {relation} > wheel", "cart > has > handle")
    assert get_answer("How many wheels are there?", graph) == "0"
    assert get_answer("How many objects are there?", graph) == "2"
    assert get_answer("Does the cart have a wheel?", graph) == "no"
    assert get_answer("Does the cart lack a wheel?", graph) == "yes"
    assert get_answer("What is the cart missing?", graph) == "wheel"


def test_an_object_that_one_subject_lacks_can_be_present_elsewhere() -> None:
    graph = scene("cart > lacks > wheel", "bike > has > wheel")
    assert get_answer("How many wheels are there?", graph) == "1"
    assert get_answer("Is there a cart with a wheel?", graph) == "no"


def test_a_named_company_or_city_is_not_a_person() -> None:
    graph = scene("Acme > is a > company", "Florence > is a > city", "Okafor > works for > Acme", "desk > in > office")
    assert get_answer("How many people are there?", graph) == "1"
