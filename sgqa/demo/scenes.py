"""The demo world's scenes, and a make-believe detector's view of them."""

from random import Random

from msgspec.structs import replace

from sgqa.graph import LEFT_OF, RIGHT_OF, Object, Relation, SceneGraph

NAMES = ["table", "chair", "bed", "dog", "cat", "horse", "car", "bus", "bike", "apple", "banana", "cup"]
ATTRIBUTES = [["red", "green", "blue", "yellow", "purple", "gray"], ["wood", "metal", "plastic"], ["large", "small"]]
COLUMNS, ROWS, CELL = 5, 4, 96
# Like a real one, the detector was trained on other labels.
_DETECTOR_LABELS = {
    "table": "desk",
    "chair": "seat",
    "dog": "puppy",
    "horse": "pony",
    "car": "sedan",
    "bike": "bicycle",
    "cup": "mug",
    "red": "crimson",
    "blue": "navy",
    "gray": "silver",
    "wood": "wooden",
    "metal": "steel",
    "large": "big",
}


def make_scene(random: Random) -> SceneGraph:
    """6 to 20 objects on a grid, drawn from a few names so that some repeat."""
    cells = random.sample([(x, y) for x in range(COLUMNS) for y in range(ROWS)], round(random.triangular(6, 20, 6)))
    keys, names = {cell: str(i) for i, cell in enumerate(cells)}, random.sample(NAMES, 8)
    objects = {}
    for (x, y), key in keys.items():
        attributes = tuple(random.choice(values) for values in ATTRIBUTES)
        side = 80 if "large" in attributes else 48
        neighbours = [(LEFT_OF, 1, 0), (RIGHT_OF, -1, 0), ("above", 0, 1), ("below", 0, -1)]
        neighbours += [("near", dx, dy) for dx in (-1, 1) for dy in (-1, 1) if random.random() < 0.2]
        relations = tuple(
            Relation(name, keys[x + dx, y + dy]) for name, dx, dy in neighbours if (x + dx, y + dy) in keys
        )
        left, top = (CELL * i + (CELL - side) // 2 + random.randint(-6, 6) for i in (x, y))
        objects[key] = Object(random.choice(names), attributes, relations, left, top, side, side)
    return SceneGraph(objects, COLUMNS * CELL, ROWS * CELL)


def detect(scene: SceneGraph, random: Random) -> SceneGraph:
    """The scene with objects missed and invented, attributes and relations added and lost, and scores."""

    def label(word: str) -> str:
        return _DETECTOR_LABELS.get(word, word) if random.random() < 0.9 else word

    def score(low: float, high: float) -> float:
        return round(random.uniform(low, high), 3)

    found = {key: o for key, o in scene.objects.items() if random.random() > 0.1}
    objects = {}
    for key, o in found.items():
        attributes = [(label(a), score(0.89, 1)) for a in o.attributes if random.random() > 0.1]
        attributes += [(label(random.choice(ATTRIBUTES[0])), score(0.3, 0.92))] * (random.random() < 0.3)
        relations = [
            replace(r, score=score(0.78, 1)) for r in o.relations if r.object in found and random.random() > 0.3
        ]
        relations += [
            Relation("near", other, score(0.1, 0.82)) for other in found if other != key and random.random() < 0.03
        ]
        objects[key] = replace(
            o,
            name=label(o.name if random.random() > 0.05 else random.choice(NAMES)),
            score=score(0.4, 1),
            attributes=tuple(a for a, _ in attributes),
            attribute_scores=tuple(s for _, s in attributes),
            relations=tuple(relations),
        )
    for i in range(random.randint(0, 2)):
        x, y = random.randrange((COLUMNS - 1) * CELL), random.randrange((ROWS - 1) * CELL)
        objects[f"extra{i}"] = Object(label(random.choice(NAMES)), x=x, y=y, w=60, h=60, score=score(0.02, 0.15))
    return replace(scene, objects=objects)
