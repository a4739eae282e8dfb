"""Questions and graphs, prepared once so that a batch is a few array look-ups."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property
from pathlib import Path

import numpy as np

from sgqa.data.cache import Store, cached, write_store
from sgqa.data.columns import GraphReader, to_columns
from sgqa.data.packed import Graphs, pack, starts
from sgqa.errors import InputError
from sgqa.files import stamp
from sgqa.formats.graphs import companions, graph_pieces
from sgqa.formats.questions import Question, question_files, read_questions
from sgqa.formats.records import repeated
from sgqa.ids import match_ids
from sgqa.text import Table, normal, spans, tokenize_questions


class QuestionStore(Store):
    """The questions of some files, in file order."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.files: list[str] = self.meta["files"]
        self.file_sizes: list[int] = self.meta["file_sizes"]
        self.words: list[str] = self.meta["words"]
        self.images: list[str] = self.meta["images"]
        self.answers: list[str] = self.meta["answers"]  # the first is "", for none
        self.image, self.answer = self["image"], self["answer"]
        self._word_start = starts(self["length"])
        self._text_starts: dict[str, np.ndarray] = {}

    def __len__(self) -> int:
        return len(self.image)

    def tokens(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The questions' positions in `words`, end to end, and their lengths."""
        lengths = self["length"][rows].astype(np.int64)
        return self["word"][spans(self._word_start[rows], lengths)], lengths

    def ids(self, rows: np.ndarray) -> list[str]:
        return self._strings("id", rows)

    def texts(self, rows: np.ndarray) -> list[str]:
        return self._strings("text", rows)

    def _strings(self, name: str, rows: np.ndarray) -> list[str]:
        text, lengths = self[name].data, self[f"{name}_length"]
        if name not in self._text_starts:
            self._text_starts[name] = starts(lengths)
        places = zip(self._text_starts[name][rows].tolist(), lengths[rows].tolist())
        return [str(text[start : start + length], "utf-8") for start, length in places]

    def repeated_ids(self, rows: slice = slice(None)) -> list[str]:
        hashes = self["id_hash"][rows]
        ordered = np.sort(hashes)
        suspects = np.flatnonzero(np.isin(hashes, ordered[1:][ordered[1:] == ordered[:-1]][:10]))
        return [key for key, n in Counter(self.ids(suspects + (rows.start or 0))).items() if n > 1]

    @classmethod
    def open(cls, paths: Sequence[Path], cache: Path) -> QuestionStore:
        key = [[_named(path), *map(stamp, question_files(path))] for path in paths]
        return cls(cached(cache, "questions", key, lambda folder: cls._write(paths, folder)))

    @classmethod
    def _write(cls, paths: Sequence[Path], folder: Path) -> None:
        words, images, answers = Table(), Table(), Table([""])
        sizes = [0] * len(paths)

        def pieces() -> Iterator[dict[str, np.ndarray]]:
            for i, path in enumerate(paths):
                for piece in read_questions(path, Question):
                    sizes[i] += len(piece)
                    texts = [q.question for q in piece.values()]
                    word, length = tokenize_questions(texts, list(piece), words, f"{path}: question")
                    yield {
                        "word": word,
                        "length": length,
                        "image": images.ids([q.image_id for q in piece.values()]),
                        "answer": answers.ids([q.answer or "" for q in piece.values()]),
                        **_string_columns("id", piece),
                        **_string_columns("text", texts),
                        "id_hash": np.fromiter(map(hash, piece), np.int64).view(np.uint64),
                    }
                if not sizes[i]:
                    raise InputError(f"{path} holds no questions; give another file")

        def meta() -> dict:
            tables = {"words": list(words), "images": list(images), "answers": list(answers)}
            return {"files": list(map(_named, paths)), "file_sizes": sizes, **tables}

        write_store(folder, pieces(), meta)
        store = cls(folder)
        for path, end, size in zip(paths, np.cumsum(sizes), sizes):
            if twice := store.repeated_ids(slice(end - size, end)):
                raise repeated(path, twice)


def _named(path: Path) -> str:
    """The full path, with a link's own name: that decides the format, and the ids of rows that have none."""
    return str(path.parent.resolve() / path.name)


def _string_columns(name: str, strings: Iterable[str]) -> dict[str, np.ndarray]:
    encoded = list(map(str.encode, strings))
    return {
        name: np.frombuffer(b"".join(encoded), np.uint8),
        f"{name}_length": np.fromiter(map(len, encoded), np.int64),
    }


class GraphStore(Store):
    """The graphs of some files, by image."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.images: list[str] = self.meta["images"]
        self.labels: list[str] = self.meta["labels"]
        self.dangling_edges: int = self.meta["dangling_edges"]

    def __len__(self) -> int:
        return len(self.images)

    @cached_property
    def _row(self) -> dict[str, int]:
        return {image: row for row, image in enumerate(self.images)}

    def rows(self, images: Sequence[str]) -> np.ndarray:
        """The row of each image's graph, or -1."""
        return np.array([-1 if key is None else self._row[key] for key in match_ids(images, self._row)], np.int64)

    def reader(self, labels: Table) -> GraphReader:
        """A function from rows to their graphs, with labels numbered by `labels`."""
        return GraphReader(self, labels, labels.ids(map(normal, self.labels)))

    def in_pieces(self, labels: Table, rows: np.ndarray | None = None) -> Iterator[tuple[np.ndarray, Graphs]]:
        """Rows and their graphs, a few at a time."""
        read, rows = self.reader(labels), np.arange(len(self)) if rows is None else rows
        for start in range(0, max(len(rows), 1), 128):
            yield rows[start : start + 128], read(rows[start : start + 128])

    @classmethod
    def open(cls, paths: Sequence[Path], cache: Path) -> GraphStore:
        def write(folder: Path) -> None:
            labels, images, dangling = Table(), Table(), []

            def pieces() -> Iterator[dict[str, np.ndarray]]:
                for piece in graph_pieces(*paths):
                    images.ids(piece)
                    graphs, lost = pack(list(piece.values()), labels)
                    dangling.append(int(lost.sum()))
                    yield to_columns(graphs)

            write_store(folder, pieces(), lambda: _meta(list(images), labels, sum(dangling)))

        key = [stamp(file) for path in paths for file in [path, *companions(path)] if file.is_file()]
        return cls(cached(cache, "graphs", [key, len(paths)], write))

    def mapped(self, function: Callable[[Graphs], Graphs], key: object) -> GraphStore:
        """A store of `function` of these graphs, built once for each `key`."""

        def write(folder: Path) -> None:
            labels = Table()
            pieces = (to_columns(function(graphs)) for _, graphs in self.in_pieces(labels))
            write_store(folder, pieces, lambda: _meta(self.images, labels, self.dangling_edges))

        return GraphStore(cached(self.folder.parent, "graphs", [self.folder.name, key], write))


def _meta(images: list[str], labels: Table, dangling_edges: int) -> dict:
    return {"images": images, "labels": list(labels), "dangling_edges": dangling_edges}
