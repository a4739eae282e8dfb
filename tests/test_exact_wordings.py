"""Wordings that are easily misread: each is read rightly, or not at all."""

import pytest

from sgqa import SceneGraph
from tests.test_exact import SOLVER, scene

DOCK = scene(
    "container#1 > on > barge",
    "container#2 > on > barge",
    "fisherman > holding > net",
    "fisherman > mending > net",
    "fisherman > wearing > cap",
    "fisherman > near > bucket",
    "net > by > water",
    "woman > wearing > visor",
    "woman > scanning > milk carton",
    "bottle > on > bench",
    "bottle > belongs to > woman",
    "cup > on > crate",
    "dog > under > bench",
    "player > next to > girl",
    "fire hydrant > near > crate",
    container_1="blue",
    container_2="orange",
    bucket="yellow",
    bench="wood",
    crate="wood",
    bottle="glass",
    cup="glass, cold",
    player="tennis",
    dog="sleeping, yellow",
)


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What has the fisherman got in hand?", "net"),
        ("What's the fisherman mending there?", "net"),
        ("What is the person holding by the water?", "net"),
        ("Count the containers that aren't blue.", "1"),
        ("How many containers are loaded on the barge?", "2"),
        ("umm is there like a forklift in there", "no"),
        ("Is the bottle on the bench owned by someone wearing a visor?", "yes"),
        ("Are both the bottle on the bench and the cup on the crate made of glass?", "yes"),
        ("Who is scanning the milk?", "woman"),
        ("Is this a tennis or soccer player?", "tennis"),
        ("Is he a soccer or tennis player?", "tennis"),
        ("Is the bench metallic or wooden?", "wooden"),
        ("Is there a red bucket or fire hydrant?", "no"),
        ("Are the woman and the girl the same gender?", "yes"),
        ("Is the girl female?", "yes"),
        ("Is one of the containers on the barge?", "yes"),
        ("How many different people are pictured here?", "4"),
        ("Is a dog sleeping under the bench?", "yes"),
        ("Is the bucket yellow and the cup cold?", "yes"),
        ("Is the bucket blue and the cup cold?", "no"),
        ("What else is the colour of the bucket?", "dog"),
        ("Do you see any buckets near the fisherman who is wearing a cap?", "yes"),
        ("Do both laptops appear to be on?", "unknown"),
    ],
)
def test_answers(question, answer):
    solution = SOLVER.solve(question, DOCK)
    assert solution.text == answer, solution


@pytest.mark.parametrize(
    "question",
    [
        "What is the man cutting the pizza with?",
        "Is he too close to the crowd?",
        "Is this child under five years?",
        "Do they do it this way in the Olympics?",
        "Is this photograph overexposed?",
        "Is it cold?",
        "What is the most vibrant color visible?",
        "What part of the world does this airplane come from?",
        "How high did the skateboarder jump?",
        "How many kites are they carrying?",
        "Is this picture taken in America?",
        "How many giraffes are looking to the left?",
        "What is the man doing with his hands?",
        "What is the number of the man in white?",
        "What is the bear doing near the well?",
        "How is the car transporting the bike?",
        "Are the having a barbecue in the rain?",
    ],
)
def test_a_reading_that_would_change_the_sense_is_refused(question):
    assert SOLVER.solve(question, SceneGraph({})).cause == "not understood"


@pytest.mark.parametrize(
    ("question", "reading"),
    [
        ("Is this bear all alone?", "whether the bear is alone"),
        ("What kind of car is that?", "what the car is"),
        ("How many zebra are in the picture?", "the number of zebras"),
        ("Is that a urinal?", "whether there is a urinal"),
        ("Is this microwave beyond repair?", "whether the microwave is beyond repair"),
        ("What is the man holding in his hands?", "what the man is holding"),
        ("How many are looking at the camera?", "the number of things that are looking at the camera"),
        ("What type of candy is in the red and green bag?", "the candy that is in the red and green bag"),
        ("What is the cow doing?", "what the cow is doing"),
        ("What's between the bed and the chair?", "what is between the bed and the chair"),
        ("How many men are without a shirt?", "the number of men that are without a shirt"),
        ("Are all the vehicles facing the same direction?", "whether the vehicles are facing the same direction"),
    ],
)
def test_readings(question, reading):
    assert SOLVER.solve(question, SceneGraph({})).reading == reading
