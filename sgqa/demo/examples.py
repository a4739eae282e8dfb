"""Two typed-in scenes and three photos, each with questions. The photos are among scikit-image's samples."""

from pathlib import Path
from typing import NamedTuple


class Example(NamedTuple):
    title: str
    questions: tuple[str, ...]
    text: str = ""  # as it would be typed into the page
    photo: Path | None = None
    credit: str = ""


KITCHEN = Example(
    "Kitchen",
    (
        "What color is the cup on the table that the animal is under?",
        "How many cups are there?",
        "What color is the dog?",
    ),
    "cup#1, on, table\ncup#2, in, sink\ncat, under, table\ncup#1: red\ncup#2: blue\ntable: wooden",
)
WORKSHOP = Example(
    "Workshop",
    ("Who is not wearing a helmet?", "What is the woman holding?", "Is there a tool on the workbench?"),
    "woman, wearing, helmet\nwoman, holding, drill\nman, next to, workbench\nhammer, on, workbench\nhelmet: yellow",
)
COFFEE = Example(
    "Coffee",
    ("What is in the cup?", "What is the table made of?", "Is there a fork?"),
    photo=Path(__file__).with_name("coffee.jpg"),
    credit="Photo by Rachel Michetti, courtesy of Pikolo Espresso Bar (CC0)",
)
ASTRONAUT = Example(
    "Astronaut",
    ("What is the woman wearing?", "What color is the helmet?", "Is there a flag?"),
    photo=Path(__file__).with_name("astronaut.jpg"),
    credit="Photo of Eileen Collins by NASA (public domain)",
)
CAT = Example(
    "Cat",
    ("What animal is this?", "What color are the eyes?", "Is there a dog?"),
    photo=Path(__file__).with_name("cat.jpg"),
    credit="Photo by Stéfan van der Walt (CC0)",
)
EXAMPLES = KITCHEN, WORKSHOP, COFFEE, ASTRONAUT, CAT
