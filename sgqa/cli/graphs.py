"""`sgqa graphs`."""

import logging
import shutil
import time
from contextlib import ExitStack
from itertools import chain
from pathlib import Path
from typing import Any

from sgqa.errors import InputError
from sgqa.files import SHIPPED_GENERATOR, require_apart
from sgqa.ids import match_ids

log = logging.getLogger(__name__)


def graphs(
    folder: Path,
    output: Path,
    detector: str | None,
    motifs: Path | None,
    captioner: Path | None,
    regions: Path | None,
    features: Path | None,
    folds: list[Path],
    device: str,
    devices: str | None,
    nodes: int,
    batch_size: int | None,
) -> None:
    """Make a scored scene graph of each photo in a folder, in GQA's format and keyed by file stem.

    An interrupted run goes on where it stopped. An unreadable photo is named and the rest are finished.
    """
    from sgqa.cli.hardware import launched, once
    from sgqa.formats.graphs import read_graphs, write_records
    from sgqa.formats.images import image_files
    from sgqa.perception import Perception
    from sgqa.perception.album import Album
    from sgqa.perception.folds import out_of_fold

    if batch_size is not None and batch_size < 1:
        raise InputError(f"--batch-size is {batch_size}; give 1 or more")
    if regions and (not captioner or features):
        raise InputError("--regions gives the boxes to caption: use it with --captioner, and without --features")
    if folds and (captioner or (detector and motifs)):
        raise InputError("--folds stand in for one checkpoint: give them with either --detector or --motifs")
    files, given = image_files(folder), read_graphs(regions) if regions else None
    require_apart(output, files.values())
    if given is not None:
        given = {image: given[key] for image, key in zip(files, match_ids(files, given)) if key}
        log.info(f"{len(given):,} of {len(files):,} photos have regions in {regions}")
        if not given:
            raise InputError(f"{regions} has no regions for any photo in {folder}; key them by the photos' names")
        files = {image: path for image, path in files.items() if image in given}
    fabric = launched(device, devices, nodes)
    journal, start, seen = output.with_name(output.name + ".partial"), time.perf_counter(), 0
    parts, role = {"detector": detector, "motifs": motifs, "captioner": captioner}, "detector" if detector else "motifs"
    checkpoints = [parts[role] or SHIPPED_GENERATOR, *folds]
    shares: Any = once(fabric, out_of_fold, files, checkpoints) if folds else {parts[role]: files}
    perceptions = (Perception(**parts | {role: own}, device=str(fabric.device)) for own in shares)
    # Each node may have its own copy of the models, with other dates.
    albums = [Album(p, journal, once(fabric, p.identity), features, given or {}) for p in perceptions]

    def finish() -> None:
        count = write_records(output, chain(*map(Album.graphs, albums, shares.values())))
        print(f"Wrote {count:,} graphs to {output} ({seen / (time.perf_counter() - start):.2f} photos/s)")
        if failures := [files[key].name for key in chain(*map(Album.missing, albums, shares.values()))]:
            raise InputError(
                f"{len(failures)} photos could not be read ({', '.join(failures[:5])}); replace them and rerun"
            )

    with ExitStack() as held:
        once(fabric, _claim, journal, held)
        for album, share in zip(albums, shares.values()):
            new = once(fabric, album.missing, share)
            own = new[fabric.global_rank :: fabric.world_size]
            album.add({key: share[key] for key in own}, batch_size, progress=fabric.is_global_zero)
            seen += len(new)
        fabric.barrier()
        once(fabric, finish)
    once(fabric, shutil.rmtree, journal)


def _claim(journal: Path, held: ExitStack) -> None:
    from filelock import FileLock, Timeout

    journal.mkdir(0o700, parents=True, exist_ok=True)
    try:
        held.enter_context(FileLock(journal / ".lock", blocking=False))
    except Timeout:
        raise InputError(
            f"another `sgqa graphs` is using {journal}; wait for it, or share one among --devices and --nodes"
        ) from None
