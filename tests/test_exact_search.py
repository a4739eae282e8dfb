"""Searches that are worded as requests about the collection."""

import pytest

from sgqa import InputError
from sgqa.exact import Collection
from tests.test_exact import SOLVER, scene

COLLECTION = Collection(
    {
        "savanna": scene("giraffe > near > tree"),
        "field": scene("zebra#1 > in > field", "zebra#2 > in > field"),
        "kitchen": scene("cup > on > table", "photo > on > wall", "sample > containing > milk", cup="red"),
        "farm": scene("woman > riding > horse", "dog > near > horse", "milk > in > bucket"),
    }
)


@pytest.mark.parametrize(
    ("question", "expected_ids"),
    [
        ("Which photos have a giraffe?", "savanna"),
        ("Show me scenes with a zebra", "field"),
        ("Could you please find all images that contain a dog, thanks", "farm"),
        ("Wich photos have a girafe in them?", "savanna"),
        ("Which videos show a giraffe?", "savanna"),
        ("photos of zebras", "field"),
        ("giraffe pictures", "savanna"),
        ("zebras in a field", "field"),
        ("search for a horse", "farm"),
        ("Are there any photos with two zebras?", "field"),
        ("Which photo has the most zebras?", "field"),
        ("Which photo is the giraffe in?", "savanna"),
        ("In which picture is a woman riding a horse?", "farm"),
        ("images where the cup is red", "kitchen"),
        ("scenes in which a woman rides a horse", "farm"),
        ("Which photos have a dog or a giraffe?", "savanna farm"),
        ("Which photos don't have any animals?", "kitchen"),
        ("graphs without a zebra", "savanna kitchen farm"),
        ("Is there a photo on the wall?", "kitchen"),
        ("Which samples contain milk?", "kitchen"),
        ("Which photos have an elephant?", ""),
        ("Which photos have a giraffe on a table?", ""),
        ("Which elephants are gray?", ""),
    ],
)
def test_search_wordings(question: str, expected_ids: str) -> None:
    assert {hit.id for hit in SOLVER.search(question, COLLECTION)} == set(expected_ids.split())


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ("Is there a wozzle?", '"wozzle" is in no label'),
        ("Which albums have a giraffe?", "not understood"),
        ("What scenes involve a horse?", "not understood"),
        ("Which photos are giraffes visible on?", "not understood"),
        ("Is anyone steering a horse?", '"riding" means "steering"'),
    ],
)
def test_an_inconclusive_search_is_an_error(question: str, message: str) -> None:
    with pytest.raises(InputError, match=message):
        SOLVER.search(question, COLLECTION)
