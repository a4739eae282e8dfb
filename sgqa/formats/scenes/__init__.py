"""A reader for each format of scene graphs. `sgqa.formats.graphs.FORMATS` picks among them."""

from collections.abc import Iterator

from sgqa.graph import LEFT_OF, RIGHT_OF, SceneGraph

type Graphs = Iterator[tuple[str, SceneGraph]]  # with their images' ids
DIRECTIONS = {"left": LEFT_OF, "right": RIGHT_OF, "front": "in front of"}  # as 3D scenes shorten them
