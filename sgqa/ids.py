"""Image ids, which people also write as file names."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable

# What the column of image ids may be called, as `field_key` has it. Where a row has several, the first is meant.
IMAGE_COLUMNS = ("imageid", "imgid", "image", "imagefilename", "imagefile", "imagename", "imagepath", "filename",
    "img", "photo", "sceneid")  # fmt: skip
# Further columns that say which graph a row, such as a triple or a question, belongs to.
GRAPH_COLUMNS = IMAGE_COLUMNS + tuple(
    column
    for unit in ("graph", "scene", "image", "img", "photo", "picture", "frame", "scan", "video", "episode", "file")
    for suffix in ("id", "", "name", "key", "index", "idx", "number", "num", "no", "path", "url")
    if (column := unit + suffix) not in IMAGE_COLUMNS
)
IMAGE_SUFFIXES = (".jpg", ".jpeg", ".jpe", ".jfif", ".png", ".webp", ".avif", ".heic", ".heif", ".hif", ".bmp", ".tif",
    ".tiff", ".gif", ".pbm", ".pgm", ".ppm", ".pnm")  # fmt: skip
_FILE_NAME = re.compile(rf"(?:.*[/\\])?(.+)(?:{'|'.join(map(re.escape, IMAGE_SUFFIXES))})", re.IGNORECASE)
_COCO_NAME = re.compile(r"(?:COCO_[a-z]+\d{4}_)?(?=0\d{11}$)0*(\d+)", re.IGNORECASE)
_ROUNDED = re.compile(r"\d(?:[.,]\d+)?E\+\d+", re.IGNORECASE)


def image_id(name: str) -> str:
    """The stem of an image's file name; any other text as it is."""
    return match[1] if (match := _FILE_NAME.fullmatch(name)) else name


def _number(name: str) -> str:
    """`image_id`, and then 303 for COCO_val2014_000000000303 or 000000000303."""
    return match[1] if (match := _COCO_NAME.fullmatch(stem := image_id(name))) else stem


def match_ids(wanted: Iterable[str], available: Collection[str]) -> list[str | None]:
    """For each id, the available one that is the same, or else is its stem or COCO number, or else alone has that."""
    found = [n if n in available else next((k for k in (image_id(n), _number(n)) if k in available), n) for n in wanted]
    files = defaultdict(list)
    for name in available if any(key not in available for key in found) else ():
        for short in {image_id(name), _number(name)}:
            files[short].append(name)

    def only_file(name: str) -> str | None:
        # Two paths with one stem can be different photos. Two names with one COCO number cannot.
        same = files.get(name) or files.get(_number(name) if _number(name) != image_id(name) else name) or []
        return same[0] if len(same) == 1 else None

    return [key if key in available else only_file(key) for key in found]


def is_rounded(name: str) -> bool:
    """Whether a spreadsheet wrote it, as 2.35E+06 for 2354786."""
    return bool(_ROUNDED.fullmatch(name))
