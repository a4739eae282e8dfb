"""What a model learned from, so that it is not scored on the same images and is given its graphs in the same way."""

import hashlib
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from sgqa.data.cache import cached
from sgqa.data.draws import scramble
from sgqa.data.packed import Graphs
from sgqa.data.stores import GraphStore
from sgqa.errors import InputError, some
from sgqa.ids import image_id
from sgqa.text import Table, normal

Control = Literal["none", "empty", "shuffled"]
SeenImages = Literal["error", "skip", "score"]
_SMALL = 12  # objects, boxes, attributes and relations in a graph that two images could share by chance
_MAX_DUPLICATE_IDS = 2  # a small graph under more image ids is common, and not merely duplicated


@dataclass(frozen=True)
class Provenance:
    """A checkpoint holds this. `learned` covers the model's ancestors too."""

    filter: list[list[Any]] = field(default_factory=list)  # as `transforms.describe` gives them
    transforms: list[list[Any]] = field(default_factory=list)
    control: Control = "none"
    extractor: str | None = None  # of its region features
    learned: np.ndarray = field(default_factory=lambda: np.empty(0, np.uint64), repr=False)  # of `Marks.kept`


class Marks(NamedTuple):
    """Hashes of the graphs, photos or features of some images. An id alone would not do: many sets have 1, 2, 3."""

    image: np.ndarray  # [n] which of the images
    content: np.ndarray  # [n] the same for a copy under another id
    named: np.ndarray  # [n] of the content together with the id
    small: np.ndarray  # [n]

    @classmethod
    def of(cls, images: Sequence[str], image: ArrayLike, contents: Iterable[bytes]) -> Marks:
        """From a content for each item of `image`."""
        return cls.of_hashes(images, np.asarray(image, np.int64), hashed(contents))

    @classmethod
    def of_hashes(cls, images: Sequence[str], image: np.ndarray, content: np.ndarray) -> Marks:
        return cls(image, content, _named(images, image, content), np.zeros(len(image), bool))

    @classmethod
    def of_graphs(cls, images: Sequence[str], store: GraphStore) -> Marks:
        def write(path: Path) -> None:
            labels = Table(map(normal, store.labels))
            codes = hashed(label.encode() for label in labels)
            np.save(path, np.hstack([_summed(graphs, codes) for _, graphs in store.in_pieces(labels)]))

        content, size = np.load(cached(store.folder.parent, "marks.npy", store.folder.name, write))
        rows = store.rows(images)
        image = np.flatnonzero(np.append(size > 0, False)[rows])  # an empty graph teaches nothing
        content, size = content[rows[image]], size[rows[image]]
        return cls(image, content, _named(images, image, content), size < _SMALL)

    @classmethod
    def joined(cls, parts: Iterable[Marks]) -> Marks:
        return cls(*map(np.concatenate, zip(*parts)))

    def only(self, images: np.ndarray) -> Marks:
        return Marks(*(column[np.isin(self.image, images)] for column in self))

    def kept(self) -> np.ndarray:
        """[n] the hashes to store: `named` for small graphs that unrelated images are likely to share, else `content`.

        Those are the common small graphs. If most distinct small graphs are common, the set has so few possible graphs
        that the rare ones recur by chance too.
        """
        _, first_indices = np.unique(self.named[self.small], return_index=True)
        contents, id_counts = np.unique(self.content[self.small][first_indices], return_counts=True)
        common_contents = contents[id_counts > _MAX_DUPLICATE_IDS]
        ambiguous_contents = contents if 2 * len(common_contents) > len(contents) else common_contents
        return np.where(np.isin(self.content, ambiguous_contents), self.named, self.content)

    def among(self, learned: np.ndarray) -> np.ndarray:
        """The images that have a mark in `learned`."""
        return np.unique(self.image[np.isin(self.content, learned) | np.isin(self.named, learned)])


def hashed(items: Iterable[bytes]) -> np.ndarray:
    return np.frombuffer(b"".join(hashlib.blake2b(item, digest_size=8).digest() for item in items), "<u8")


def _named(images: Sequence[str], image: np.ndarray, content: np.ndarray) -> np.ndarray:
    return scramble(content ^ hashed(image_id(name).encode() for name in images)[image])


def _summed(graphs: Graphs, codes: np.ndarray) -> np.ndarray:
    """[2, G] each graph's hash and size. Hashes are summed, so that object ids and order do not matter."""
    graphs = graphs.drop_flags()  # models do not learn from them
    node = codes[graphs.name]
    for side in np.nan_to_num(1000 * graphs.box, nan=-1).round().astype(np.int64).T:
        node = scramble(node ^ side.astype(np.uint64))
    # A few named boxes tell an image well enough, however its attributes and relations were edited.
    boxes = graphs.count(graphs.node_graph[~np.isnan(graphs.box[:, 0])])
    graphs = graphs.keep_attributes(2 * boxes[graphs.attribute_graph] < _SMALL)
    graphs = graphs.keep_edges(2 * boxes[graphs.edge_graph] < _SMALL)
    np.add.at(node, graphs.attribute_node, scramble(codes[graphs.attribute]))
    edge = scramble(scramble(node[graphs.source] ^ codes[graphs.relation]) ^ node[graphs.receiver])
    total, owners = np.zeros(len(graphs), np.uint64), np.concatenate([graphs.node_graph, graphs.edge_graph])
    np.add.at(total, owners, np.concatenate([scramble(node), edge]))
    return np.stack([total, (boxes + graphs.count(np.concatenate([owners, graphs.attribute_graph]))).astype(np.uint64)])


def unseen(images: Sequence[str], marks: Marks, learned: np.ndarray, policy: SeenImages, where: str) -> np.ndarray:
    """[images] false for those to leave out of a score because the model learned from them."""
    seen = marks.among(learned)
    if len(seen) and (policy == "error" or (policy == "skip" and len(seen) == len(images))):
        raise InputError(
            f"{where}: the model is trained on {len(seen):,} of these {len(images):,} images"
            f" ({some(images[i] for i in seen)}), so its score would be too high; evaluate on other images, or set"
            f" --data.seen_images to {'skip or ' * (len(seen) < len(images))}score"
        )
    return np.isin(np.arange(len(images)), seen if policy == "skip" else [], invert=True)
