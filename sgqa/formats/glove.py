"""GloVe's text files."""

import codecs
import gzip
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from sgqa.errors import InputError
from sgqa.files import PathLike


def read_glove(path: PathLike, words: Iterable[str]) -> dict[str, np.ndarray]:
    """The vectors of those `words` that the file has. Of repeated words the first counts."""
    # Bytes throughout: some releases hold tokens that are not valid text, or that contain spaces.
    wanted = {word.encode(): word for word in words}
    vectors: dict[str, np.ndarray] = {}
    width = 0
    with (gzip.open if Path(path).suffix.lower() == ".gz" else open)(path, "rb") as file:
        for number, line in enumerate(file, 1):
            line = line.removeprefix(codecs.BOM_UTF8).rstrip(b"\r\n ")
            is_header = not width and line.count(b" ") == 1 and line.replace(b" ", b"").isdigit()
            if not line or is_header:
                continue
            width = width or line.count(b" ")
            if width and line.partition(b" ")[0] not in wanted:
                continue
            word, *numbers = line.rsplit(b" ", width)
            try:
                vector = np.array(numbers, np.float32)
                if not width or len(vector) < width or not np.isfinite(vector).all():
                    raise ValueError
            except ValueError:
                raise InputError(
                    f"{path}, line {number}: expected a word and {width or 'its'} numbers, separated by spaces;"
                    " fetch the file again with `sgqa download glove`"
                ) from None
            if word in wanted:
                vectors[wanted.pop(word)] = vector
    if not vectors:
        raise InputError(f"{path} has none of the vocabulary's words; give a GloVe text file")
    return vectors
