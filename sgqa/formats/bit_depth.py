"""Conversion of 16-bit, 32-bit and floating-point greyscale images to 8 bits. Pillow's `convert` would clip them."""

import numpy as np
from PIL import Image
from PIL.ExifTags import Base

HIGH_DEPTH_MODES = ("I", "F", "I;16", "I;16B", "I;16L", "I;16N")
_WHITE_LEVELS = (255, 2**16 - 1, 2**31 - 1, 2**32 - 1)
_MIN_PEAK_FRACTION = 1 / 8  # of a white level; a lower peak means that the samples have another scale
_OUTLIER_PERCENT = 0.5  # at each end of the range
_TIFF_UNSIGNED, _TIFF_WHITE_IS_ZERO = (1,), 0


def reduce_bit_depth(image: Image.Image) -> Image.Image:
    """Convert an image in one of `HIGH_DEPTH_MODES` to mode L. Samples that are NaN or infinite become black."""
    samples, tiff_tags = np.asarray(image), getattr(image, "tag_v2", {})
    if image.mode == "I" and tiff_tags and tiff_tags.get(Base.SampleFormat, _TIFF_UNSIGNED) == _TIFF_UNSIGNED:
        samples = samples.view(np.uint32)  # Pillow reads unsigned 32-bit samples as signed
    is_finite = np.isfinite(samples)
    if not is_finite.any():
        raise ValueError("every sample is NaN or infinite")
    black_level, white_level = _find_display_range(samples[is_finite])
    if tiff_tags.get(Base.PhotometricInterpretation) == _TIFF_WHITE_IS_ZERO:
        black_level, white_level = white_level, black_level
    intensities = (samples.astype(np.float64) - black_level) / (white_level - black_level)
    return Image.fromarray((255 * np.where(is_finite, intensities, 0).clip(0, 1)).round().astype(np.uint8))


def _find_display_range(samples: np.ndarray) -> tuple[float, float]:
    """Return the black and white levels: a conventional range that the samples fill, or else their own range."""
    low, high = (float(np.percentile(samples, q, method="nearest")) for q in (_OUTLIER_PERCENT, 100 - _OUTLIER_PERCENT))
    if low == high:  # the outliers are the only content
        low, high = float(samples.min()), float(samples.max())
    white_levels = (1, *_WHITE_LEVELS) if samples.dtype.kind == "f" else _WHITE_LEVELS
    white_level = next((level for level in white_levels if level >= high), high)
    if low == high or (low >= 0 and high >= _MIN_PEAK_FRACTION * white_level):
        return 0, white_level
    return low, high
