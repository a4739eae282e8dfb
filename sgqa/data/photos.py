"""The DataModule for models that read images: the detector, Motifs and the captioner."""

import json
import logging
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cached_property, partial
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from PIL import Image
from torch import Tensor, from_numpy
from torch.utils.data import Dataset, get_worker_info
from tqdm import tqdm

from sgqa.data.cache import cached
from sgqa.data.draws import Draws
from sgqa.data.loading import BatchedDataModule, Key, listed
from sgqa.data.packed import Graphs, rank
from sgqa.data.provenance import Marks, Provenance, SeenImages, hashed, unseen
from sgqa.data.stores import GraphStore
from sgqa.errors import InputError, some
from sgqa.formats import gqa
from sgqa.formats.images import image_files, image_key, open_image, open_in_batches
from sgqa.ids import match_ids
from sgqa.text import UNKNOWN, Table, Vocab, tokenize

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class LabelSet:
    """What a generator can say. In tensors names and relations count from 1, and 0 is the background."""

    names: tuple[str, ...]
    attributes: tuple[str, ...]
    relations: tuple[str, ...]

    def to_json(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def from_json(cls, text: str) -> LabelSet:
        return cls(**{kind: tuple(labels) for kind, labels in json.loads(text).items()})


class Photo(NamedTuple):
    """An image with its n true objects, for the models that read pixels. Their batches are lists of these."""

    path: str
    version: str  # changes when the file does
    captions: tuple[str, ...]
    boxes: Tensor  # [n, 4] left, top, right, bottom in 0..1
    names: Tensor  # [n]
    attributes: Tensor  # [n, attributes] 0 or 1
    edges: Tensor  # [edges, 3] source, receiver, relation
    decoded: Image.Image | None = None  # by a loader's worker

    def image(self) -> Image.Image:
        return self.decoded or open_image(self.path)

    def __reduce__(self) -> tuple[Any, ...]:
        # A worker's tensors would each hold a file open, and a batch of regions has a thousand.
        return _with_tensors, tuple(part.numpy(force=True) if isinstance(part, Tensor) else part for part in self)


def _with_tensors(*parts: Any) -> Photo:
    return Photo._make(from_numpy(part) if isinstance(part, np.ndarray) else part for part in parts)


@dataclass
class PhotoDataset(Dataset):
    """Indexed by `Key`; a batch is a list of `Photo`s. An example is an image, or one node of it if `nodes` is set."""

    store: GraphStore
    rows: np.ndarray
    paths: list[Path]  # one per row
    labels: LabelSet
    nodes: np.ndarray | None = None  # [regions, 2] which of the rows, and which of its nodes
    pixel_epochs: float = 0  # the model's

    def __post_init__(self) -> None:
        table = Table()
        self._read, self._text = self.store.reader(table), list(table)
        numbers = ({label: i for i, label in enumerate(kind, 1)} for kind in vars(self.labels).values())
        self._name, self._attribute, self._relation = (
            np.array([n.get(t, 0) for t in table], np.int64) for n in numbers
        )

    def __len__(self) -> int:
        return len(self.rows if self.nodes is None else self.nodes)

    def __iter__(self) -> Iterator[Photo]:
        return (self[0, np.array([i])][0] for i in range(len(self)))

    def __getitem__(self, key: Key) -> list[Photo]:
        photos = [self._photo(i) if self.nodes is None else self._photo(*self.nodes[i]) for i in key[1]]
        if get_worker_info() and key[0] < self.pixel_epochs:
            return [photo._replace(decoded=photo.image()) for photo in photos]
        return photos

    def _photo(self, i: int, node: int | None = None) -> Photo:
        graph = self._read(self.rows[i : i + 1])
        graph = self._named(graph) if node is None else graph.keep_nodes(graph.origin == node)
        captions = tuple(
            " ".join(self._text[label] for label in (*graph.attribute[graph.attribute_node == n], name))
            for n, name in enumerate(graph.name)
        )
        boxes = from_numpy(graph.box.clip(0, 1))
        return Photo(str(self.paths[i]), image_key(self.paths[i]), captions, boxes, *self._labels(graph))

    def _named(self, graph: Graphs) -> Graphs:
        return graph.keep_nodes(_usable(graph) & (self._name[graph.name] > 0))

    def _labels(self, graph: Graphs) -> tuple[Tensor, Tensor, Tensor]:
        attributes = np.zeros((len(graph.name), 1 + len(self.labels.attributes)), np.float32)
        attributes[graph.attribute_node, self._attribute[graph.attribute]] = 1
        edges = np.stack([graph.source, graph.receiver, self._relation[graph.relation]], 1)
        edges = np.unique(edges[(edges[:, 2] > 0) & (edges[:, 0] != edges[:, 1])], axis=0)
        return from_numpy(self._name[graph.name]), from_numpy(attributes[:, 1:]), from_numpy(edges)

    def labelled(self, rows: np.ndarray) -> Iterator[tuple[Tensor, ...]]:
        """The names, attributes and edges of any of the store's graphs, as a `Photo` has them."""
        return (self._labels(self._named(self._read(row))) for row in rows[:, None])


def _usable(graphs: Graphs) -> np.ndarray:
    """[N] whether a node has a box with some area inside the image."""
    box = graphs.box.clip(0, 1)
    return (box[:, 2:] - box[:, :2] > 1e-4).all(1)


def _marks(store: GraphStore, photos: dict[int, Path]) -> Marks:
    images = [store.images[row] for row in photos]
    paths = list(photos.values())
    hashes = cached(store.folder.parent, "photos.npy", list(map(image_key, paths)), partial(_save_hashes, paths))
    pixels = Marks.of_hashes(images, np.arange(len(images)), np.load(hashes))
    return Marks.joined([Marks.of_graphs(images, store), pixels])


def _save_hashes(paths: list[Path], output: Path) -> None:
    """Each photo is also decoded this once, so that a damaged one cannot end a run that is under way."""
    opened = tqdm(chain.from_iterable(open_in_batches(paths, 8)), "Checking photos", len(paths), delay=5, leave=False)
    if errors := {path.name: image for path, image in zip(paths, opened) if isinstance(image, InputError)}:
        raise InputError(
            f"{len(errors):,} of the photos cannot be read ({some(errors)}); replace them, or move them away to"
            f" leave their graphs out. The first: {next(iter(errors.values()))}"
        )
    np.save(output, hashed(map(Path.read_bytes, paths)))


class PhotoDataModule(BatchedDataModule):
    """Images with their true graphs. Boxes are scaled by each graph's size, so the files may be resized.

    Args:
        root: A folder in GQA's layout. `sgqa visual-genome` makes one of Visual Genome.
        images: The folder of images, named by id; under `root` unless the path is absolute.
        train_graphs: Files of graphs to train on. Those whose image is absent only show which labels go together.
        val_graphs: Likewise, for validation.
        test_graphs: Likewise, for `test`.
        most_labels: How many names, attributes and relations to keep, the commonest first.
        most_images: Train on only this many images.
        most_eval_images: Likewise for validation and `test`.
        batch_size: Images per step, in total over all processes.
        num_workers: Loader processes per training process.
        seed: Decides the order of training and any sampling.
        seen_images: What to do where a score would include images that the model or its ancestors trained on.
        fold: [k, n] leaves out of training the kth of n parts of the images, counting from 1.
        cache_dir: For stores and frozen networks' outputs. By default $SGQA_CACHE or the user's cache folder.
    """

    def __init__(
        self,
        root: str | Path = "data/gqa",
        images: str = "images",
        train_graphs: Sequence[str] | str = "train_sceneGraphs.json",
        val_graphs: Sequence[str] | str = "val_sceneGraphs.json",
        test_graphs: Sequence[str] | str = "test_sceneGraphs.json",
        most_labels: tuple[int, int, int] = (1703, 617, 310),
        most_images: int | None = None,
        most_eval_images: int | None = None,
        batch_size: int = 4,
        num_workers: int = 0,
        seed: int = 0,
        seen_images: SeenImages = "error",
        fold: tuple[int, int] | None = None,
        cache_dir: str | Path | None = None,
    ) -> None:
        super().__init__(batch_size, num_workers, seed, cache_dir)
        if fold and not 1 <= fold[0] <= fold[1] > 1:
            raise InputError(f"--data.fold is {list(fold)}; give [k, n] with k from 1 to n, as in [1, 3]")
        self.fold = fold
        self.root = Path(root).expanduser()
        self.images, self.seen_images = images, seen_images
        self.most_labels = most_labels
        self.most_images = most_images
        self.most_eval_images = most_eval_images
        self.graphs = {"train": listed(train_graphs), "val": listed(val_graphs), "test": listed(test_graphs)}

    @cached_property
    def _files(self) -> dict[str, Path]:
        return image_files(gqa.find(self.root, self.images))

    def files(self, stage: str) -> list[Path]:
        return [gqa.find(self.root, name) for name in self.graphs[stage]]

    def _photographed(self, stage: str, in_fold: bool = True) -> tuple[GraphStore, dict[int, Path]]:
        """The graphs, and the photo of each row to use."""
        store = GraphStore.open(self.files(stage), self.cache_dir)
        found = [(row, self._files[key]) for row, key in enumerate(match_ids(store.images, self._files)) if key]
        if not found:
            raise InputError(f"{self.root / self.images} has no image for {some(store.images)}; check --data.images")
        if self.fold and in_fold and stage == "train":
            del found[self.fold[0] - 1 :: self.fold[1]]
        return store, dict(found[: self.most_images if stage == "train" else self.most_eval_images])

    def learned(self, provenance: Provenance) -> np.ndarray:
        store, photos = self._photographed("train")
        others = Marks.of_graphs([store.images[row] for row in self._unphotographed(store)], store)
        return np.concatenate([_marks(store, photos).kept(), others.kept()])

    def _unphotographed(self, store: GraphStore) -> np.ndarray:
        return np.flatnonzero([key is None for key in match_ids(store.images, self._files)])

    def labelled(self) -> Iterator[tuple[Tensor, ...]]:
        """Each training graph's names, attributes and edges. Those with no image also show what goes with what."""
        dataset = self.dataset("train")
        return dataset.labelled(np.concatenate([dataset.rows, self._unphotographed(dataset.store)]))

    @cached_property
    def vocab(self) -> Any:
        """The labels of the training graphs, the same in every fold, to build a model with."""
        store, photos = self._photographed("train", in_fold=False)
        table, counts = Table(), [Counter[int]() for _ in range(3)]
        for _, graphs in store.in_pieces(table, np.array(list(photos))):
            for count, labels in zip(counts, (graphs.name, graphs.attribute, graphs.relation)):
                count.update(labels.tolist())
        text = list(table)
        kept = (
            [text[i] for i, _ in count.most_common(most)] or [UNKNOWN] for count, most in zip(counts, self.most_labels)
        )
        return LabelSet(*map(tuple, kept))

    def dataset(self, stage: str, vocab: Any = None) -> PhotoDataset:
        store, photos = self._photographed(stage)
        rows, marks = np.array(list(photos)), _marks(store, photos)
        if stage != "train" and len(learned := self.provenance().learned):
            images, where = [store.images[row] for row in rows], ", ".join(map(str, self.files(stage)))
            rows = rows[unseen(images, marks, learned, self.seen_images, where)]
        dataset = self._dataset(
            store, rows, [photos[row] for row in rows.tolist()], vocab or (self.model or self).vocab
        )
        epochs = getattr(self.model, "pixel_epochs", 0)
        dataset.pixel_epochs = epochs if stage == "train" or np.isinf(epochs) else 0  # evaluation is always epoch 0
        pieces = [graphs for _, graphs in store.in_pieces(Table(), rows)]
        notes = {
            "graphs have no image": len(self._unphotographed(store)),
            "images were trained on": len(photos) - len(rows),
            "objects have no box inside the image": sum((~_usable(graphs)).sum() for graphs in pieces),
            "objects have a name outside the labels": dataset.nodes is None
            and sum((dataset._name[g.name] == 0).sum() for g in pieces),
        }
        left_out = "".join(f"; {count:,} {what} and are left out" for what, count in notes.items() if count)
        log.log(logging.WARNING if left_out else logging.INFO, f"{stage}: {len(dataset):,} examples{left_out}")
        return dataset

    def _dataset(self, store: GraphStore, rows: np.ndarray, paths: list[Path], vocab: Any) -> PhotoDataset:
        return PhotoDataset(store, rows, paths, vocab)


class RegionDataModule(PhotoDataModule):
    """One example per box. Its caption is the object's attributes and name: in Visual Genome's regions, the phrase.

    Args:
        regions_per_image: Use at most this many of each image, drawn at random.
        shuffled: The control: give each caption another region's pixels. A checkpoint remembers it.
    """

    def __init__(self, regions_per_image: int = 20, shuffled: bool | None = None, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.regions_per_image, self.shuffled = regions_per_image, shuffled

    def settings(self, inherited: Provenance) -> Provenance:
        return (
            inherited if self.shuffled is None else replace(inherited, control="shuffled" if self.shuffled else "none")
        )

    @cached_property
    def vocab(self) -> Vocab:
        """The words of the training captions. One met only once is left out, so that "unknown" is learned."""
        words = Counter(word for photo in self.dataset("train", Vocab()) for word in tokenize(photo.captions[0]))
        return Vocab().extended([word for word, count in words.items() if count > 1], [])

    def _dataset(self, store: GraphStore, rows: np.ndarray, paths: list[Path], vocab: Any) -> PhotoDataset:
        nodes = []
        for own, graphs in store.in_pieces(Table(), rows):
            graphs = graphs.keep_nodes(_usable(graphs))
            order = rank(graphs.node_graph, Draws.of(self.seed, 0, own).uniform("regions", graphs.node_graph))
            pairs = np.stack([np.searchsorted(rows, own)[graphs.node_graph], graphs.origin], 1)
            nodes.append(pairs[order < self.regions_per_image])
        kind = _ShuffledRegions if self.provenance().control == "shuffled" else PhotoDataset
        return kind(store, rows, paths, LabelSet((), (), ()), np.concatenate(nodes))


class _ShuffledRegions(PhotoDataset):
    def __getitem__(self, key: Key) -> list[Photo]:
        others = super().__getitem__((key[0], (key[1] + len(self) // 2) % len(self)))
        return [other._replace(captions=own.captions) for own, other in zip(super().__getitem__(key), others)]
