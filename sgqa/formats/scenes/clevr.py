"""CLEVR's scenes. Coordinates and rotations are not read, as the relationships say where things are."""

from typing import Annotated

from msgspec import Meta, Raw, Struct

from sgqa.errors import InputError
from sgqa.fields import reporting
from sgqa.formats.outline import Outline
from sgqa.formats.records import decode
from sgqa.formats.scenes import DIRECTIONS, Graphs
from sgqa.formats.scenes.graph_lists import read_graph_records
from sgqa.graph import Label, Object, Relation, SceneGraph
from sgqa.ids import image_id


class _Thing(Struct, gc=False, forbid_unknown_fields=True, rename={"coords": "3d_coords"}):
    shape: Label
    size: Label | None = None
    color: Label | None = None
    material: Label | None = None
    rotation: Raw = Raw()
    coords: Raw = Raw()
    pixel_coords: Raw = Raw()


class _Scene(Struct, gc=False, forbid_unknown_fields=True):
    objects: list[_Thing]
    relationships: dict[Label, list[list[Annotated[int, Meta(ge=0)]]]] = {}
    image_filename: str | None = None
    image_index: int | None = None
    split: Raw = Raw()
    directions: Raw = Raw()


def recognises(file: Outline) -> bool:
    return file.has("(scenes/#/|#/)?(objects/#/(pixelcoords|3dcoords)|relationships/(left|right|front|behind)/#)")


def read(file: Outline) -> Graphs:
    with reporting(file.path) as left_out:
        for number, (where, text) in enumerate(read_graph_records(file, "scenes", left_out)):
            scene = decode(text, _Scene, where, left_out)
            key = scene.image_filename or str(number if scene.image_index is None else scene.image_index)
            yield image_id(key), _graph(scene, where)


def _graph(scene: _Scene, where: str) -> SceneGraph:
    ids = list(map(str, range(len(scene.objects))))
    relations: list[list[Relation]] = [[] for _ in ids]
    try:
        for direction, lists in scene.relationships.items():
            name = DIRECTIONS.get(direction.lower(), direction)
            if len(lists) != len(ids):
                raise IndexError
            for target, subjects in zip(ids, lists):
                for subject in subjects:  # each lies in that direction from the target
                    relations[subject].append(Relation(name, target))
    except IndexError:
        raise InputError(f"{where}: its relationships do not number its {len(ids)} objects; correct them") from None
    return SceneGraph(
        {
            key: Object(o.shape, tuple(filter(None, (o.size, o.color, o.material))), tuple(edges))
            for key, o, edges in zip(ids, scene.objects, relations)
        }
    )
