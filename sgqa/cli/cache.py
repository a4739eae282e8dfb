"""`sgqa cache`."""

import re
import shutil
from pathlib import Path

from sgqa.errors import InputError

# The names of each kind's entries, and what they hold. Anything else in the folder is somebody's own.
_DIGEST = "[0-9a-f]{20}"
KINDS = {
    "stores": (
        rf"{_DIGEST}(-(questions|graphs|records|generated\.json|(marks|match|photos)\.npy)|\.lock)",
        "questions and graphs, prepared for training",
    ),
    "features": (rf"{_DIGEST}-(looks|.+-features\.sqlite(-journal)?)", "the outputs of frozen networks"),
    "photos": ("graphs/[0-9a-f]{64}", "the graphs of photos that were searched"),
}
_UNFINISHED = r"\.partial-[0-9a-f]+-"  # starts the name of what a killed process leaves


def cache(clear: list[str] | None, folder: Path | None) -> None:
    """Show what is cached, or clear it.

    All of it is made again when it is next needed. Do not clear it while a run is using it.
    """
    from sgqa.data.cache import default_cache

    if folder and not folder.is_dir():
        raise InputError(f"{folder} is not a folder; give the --data.cache_dir of a run")
    print(folder := folder or default_cache())
    paths = [*folder.glob("*"), *folder.glob("graphs/*")]
    names = {path: re.sub(_UNFINISHED, "", path.relative_to(folder).as_posix()) for path in paths}
    for kind, (pattern, about) in KINDS.items():
        entries = [path for path in paths if re.fullmatch(pattern, names[path])]
        size = sum(path.lstat().st_size for entry in entries for path in (entry, *entry.rglob("*")) if path.is_file())
        is_cleared = clear is not None and kind in (clear or KINDS)
        for entry in entries if is_cleared else ():
            shutil.rmtree(entry) if entry.is_dir() else entry.unlink()
        print(f"  {kind:<10}{size / 1e6:>10,.1f} MB  {'cleared: ' * is_cleared}{about}")
    print("Pretrained models are apart, in the Hugging Face hub's cache.")
