"""Demo scenes as pictures and as region features. A name is a shape, and a material a pattern on it."""

from pathlib import Path

import numpy as np
from PIL import Image, ImageDraw

from sgqa.demo.scenes import ATTRIBUTES, NAMES
from sgqa.formats.features import Features, write_features
from sgqa.graph import SceneGraph

SCALE = 0.5  # of the pictures, against the size that the graphs state
# Each shape is a grid of three by three blocks, read along its rows.
_SHAPES = ["111101101", "100111101", "111111111", "010111010", "101010101", "101111101",
    "010111111", "111101111", "110010011", "111010010", "100100111", "101101111"]  # fmt: skip


def render(scene: SceneGraph) -> Image.Image:
    image = Image.new("RGB", (int(SCALE * (scene.width or 0)), int(SCALE * (scene.height or 0))), "ivory")
    draw = ImageDraw.Draw(image)
    for o in scene.objects.values():
        left, top, right, bottom = (SCALE * side for side in o.box or ())
        colour, material, _ = o.attributes
        draw.rectangle((left, top, right, bottom), "gainsboro")
        block = (right - left) / 3
        for cell in (i for i, filled in enumerate(_SHAPES[NAMES.index(o.name)]) if filled == "1"):
            x, y = left + block * (cell % 3), top + block * (cell // 3)
            draw.rectangle((x, y, x + block, y + block), colour)
            if material == "wood":
                draw.line((x, y + block / 2, x + block, y + block / 2), "black", 2)
            elif material == "metal":
                draw.circle((x + block / 2, y + block / 2), 2, "white")
    return image


def region_features(scene: SceneGraph, random: np.random.Generator) -> Features:
    """What a good detector might give: a noisy vector per object that tells its labels and its place."""
    labels = [*NAMES, *(value for values in ATTRIBUTES for value in values)]
    boxes = np.array([o.box for o in scene.objects.values()]) / np.array([scene.width, scene.height] * 2)
    facts = np.hstack(
        [[[label in (o.name, *o.attributes) for label in labels] for o in scene.objects.values()], 2 * boxes - 1]
    )
    vectors = facts @ np.random.default_rng(0).normal(0, 0.5, (facts.shape[1], 64))
    return Features(
        (vectors + random.normal(0, 0.2, vectors.shape)).astype(np.float32), boxes.astype(np.float32), "synthetic"
    )


def write_views(root: Path, image: str, scene: SceneGraph, random: np.random.Generator) -> None:
    """Write one scene's picture and features."""
    (root / "images").mkdir(parents=True, exist_ok=True)
    render(scene).save(root / "images" / f"{image}.png", compress_level=1)
    write_features(root / "objects", image, region_features(scene, random))
