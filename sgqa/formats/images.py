"""Photos."""

import hashlib
import logging
import os
import struct
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from itertools import pairwise
from pathlib import Path
from typing import Any

import numpy as np
from PIL import ExifTags, Image, ImageOps
from pillow_heif import register_heif_opener

from sgqa.errors import InputError, some
from sgqa.files import stamp
from sgqa.formats.bit_depth import HIGH_DEPTH_MODES, reduce_bit_depth
from sgqa.ids import IMAGE_SUFFIXES

log = logging.getLogger(__name__)
register_heif_opener()

MAX_PIXELS = 80_000_000
MAX_ASPECT = 50
DECODER_VERSION = 2  # part of every cache key of a file; increment it when `open_image` returns other pixels
_MAX_LOGGED_NAMES = 20  # of skipped files, per suffix
ImageLike = Any  # a path, a PIL image, or an array or tensor of RGB pixels


def open_image(source: ImageLike) -> Image.Image:
    """Decode to 8-bit RGB without metadata, with the EXIF orientation applied and transparency composited on white."""
    is_path = isinstance(source, str | os.PathLike)
    name = source if is_path else "the image"
    try:
        with Image.open(source) if is_path else nullcontext(_in_memory(source)) as file:
            if file.width * file.height > MAX_PIXELS or max(file.size) > MAX_ASPECT * min(file.size):
                raise Image.DecompressionBombError
            return _decode_rgb(file)
    except Image.DecompressionBombError:
        raise InputError(
            f"{name} is over {MAX_PIXELS:,} pixels or {MAX_ASPECT} times as long as wide; resize it"
        ) from None
    except InputError:
        raise
    except FileNotFoundError:
        raise InputError(f"{name}: there is no such file; give the path of a photo on this machine") from None
    except Exception as error:  # Pillow's plugins have no common exception type for malformed files
        raise InputError(
            f"{name} is not a whole image ({error}); fetch it again, or export it as PNG or JPEG"
        ) from None


def _decode_rgb(file: Image.Image) -> Image.Image:
    file.load()  # first, because loading a TIFF applies and removes its orientation tag
    image = reduce_bit_depth(file) if file.mode in HIGH_DEPTH_MODES else file
    if image.has_transparency_data:
        image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
    image = image.convert("RGB")
    # `exif_transpose` serializes the metadata in `info` again, which fails if any tag has the wrong type.
    image.info.clear()
    image.getexif()[ExifTags.Base.Orientation] = read_orientation(file)
    ImageOps.exif_transpose(image, in_place=True)
    return image


def read_orientation(file: Image.Image) -> int:
    """Return the EXIF orientation. As in image viewers, a missing or malformed one is 1: the stored orientation."""
    try:
        return int(file.getexif().get(ExifTags.Base.Orientation, 1))
    except SyntaxError, TypeError, ValueError, ArithmeticError, struct.error:
        return 1


def open_in_batches(paths: Sequence[Path], size: int) -> Iterator[list[Image.Image | InputError]]:
    """Each photo, or why it cannot be read. Threads decode the next batch while the caller works on this one."""

    def opened(path: Path) -> Image.Image | InputError:
        try:
            return open_image(path)
        except InputError as error:
            return error.with_traceback(None)

    with ThreadPoolExecutor() as pool:
        started = (pool.map(opened, paths[start : start + size]) for start in range(0, len(paths) + size, size))
        yield from (list(batch) for batch, _ in pairwise(started))


def _in_memory(source: Any) -> Image.Image:
    if isinstance(source, Image.Image):
        return source
    if not hasattr(source, "shape"):
        raise InputError(f"an image is a path, a PIL image or an array, not a {type(source).__name__}")
    pixels = source.numpy(force=True) if hasattr(source, "detach") else np.asarray(source)
    if pixels.ndim == 3 and pixels.shape[0] in (1, 3, 4) and pixels.shape[2] > 4:
        pixels = pixels.transpose(1, 2, 0)
    pixels = pixels[..., 0] if pixels.shape[2:] == (1,) else pixels
    if pixels.ndim < 2 or pixels.shape[2:] not in ((), (3,), (4,)) or not pixels.size:
        raise InputError(f"the image has the shape {tuple(source.shape)}; give one, as height by width by RGB")
    most = 1 if pixels.dtype.kind in "fb" else 65535 if pixels.dtype == np.uint16 else 255
    if not 0 <= pixels.min() <= pixels.max() <= most:
        raise InputError(
            f"the image's pixels run from {pixels.min():g} to {pixels.max():g}; give whole numbers from 0 to 255, or"
            " floats from 0 to 1"
        )
    return Image.fromarray(pixels if pixels.dtype == np.uint8 else (pixels * (255 / most)).round().astype(np.uint8))


def image_key(source: ImageLike) -> str:
    """What changes when the photo does."""
    if isinstance(source, str | os.PathLike) and Path(source).is_file():
        return str([DECODER_VERSION, *stamp(Path(source))])
    image = open_image(source)
    return f"{image.size} {hashlib.sha256(image.tobytes()).hexdigest()}"


class Recent[T]:
    """A function of a photo, which is not called again for any of the last few."""

    def __init__(self, function: Callable[[ImageLike], T], most: int = 8) -> None:
        self.function, self.most, self.results = function, most, dict[str, T]()

    def __call__(self, source: ImageLike) -> T:
        key = image_key(source)
        result = self.results.pop(key) if key in self.results else self.function(source)
        self.results = dict([*self.results.items(), (key, result)][-self.most :])
        return result


def image_paths(directory: Path) -> list[Path]:
    """List the images in `directory` and its subdirectories, and log a warning that names the skipped files."""
    paths = []
    skipped_names = defaultdict[str, list[str]](list)  # by reason
    for parent, _, names in directory.walk(on_error=lambda error: log.warning(f"Skipped a directory: {error}")):
        for path in map(parent.joinpath, names):
            if reason := _get_skip_reason(path):
                skipped_names[reason].append(path.relative_to(directory).as_posix())
            else:
                paths.append(path)
    for reason, names in sorted(skipped_names.items()):
        log.warning(f"{directory}: skipped {len(names):,} ({reason}): {some(sorted(names), _MAX_LOGGED_NAMES)}")
    if not paths:
        raise InputError(f"{directory} has no images ({', '.join(IMAGE_SUFFIXES)}); check the folder")
    return sorted(paths)


def _get_skip_reason(path: Path) -> str | None:
    if path.name.startswith("."):
        return "hidden"
    if not path.is_file():
        return "not a regular file or a link to one"
    if path.suffix.lower() not in IMAGE_SUFFIXES:
        return f"{path.suffix.lower()!r} is not a supported image suffix"
    return None


def image_files(folder: Path) -> dict[str, Path]:
    """The same, by file stem."""
    files: dict[str, Path] = {}
    for path in image_paths(folder):
        if files.setdefault(path.stem, path) != path:
            raise InputError(f"{files[path.stem]} and {path} would both have the id {path.stem!r}; rename one")
    return files
