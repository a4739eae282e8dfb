"""A generator's graphs of its own training photos are too good to train an answering model on."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np

from sgqa.data.provenance import Marks
from sgqa.errors import InputError, some
from sgqa.files import PathLike
from sgqa.models.checkpoints import provenance_of, read_checkpoint


def out_of_fold(photos: Mapping[str, Path], checkpoints: Sequence[PathLike]) -> dict[PathLike, dict[str, Path]]:
    """For each checkpoint, the photos for which it is the first that did not train on them."""
    keys, left, shares = list(photos), np.arange(len(photos)), {}
    marks = Marks.of(keys, left, map(Path.read_bytes, photos.values()))
    for checkpoint in checkpoints:
        seen = marks.among(provenance_of(read_checkpoint(checkpoint)).learned)
        shares[checkpoint] = {keys[i]: photos[keys[i]] for i in np.setdiff1d(left, seen)}
        left = np.intersect1d(left, seen)
    if len(left):
        raise InputError(
            f"every generator trained on {len(left):,} of the photos ({some(photos[keys[i]].name for i in left)});"
            " give --folds a checkpoint for each --data.fold"
        )
    return shares
