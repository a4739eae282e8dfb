"""Image decoding, directory listing and the cache of decoded photos' graphs."""

import struct

import numpy as np
import pytest
from PIL import ExifTags, Image, ImageDraw

from sgqa import InputError, SceneGraph, read_graphs
from sgqa.formats import images
from sgqa.formats.images import open_image
from sgqa.perception import Perception, Sight
from sgqa.perception.album import Album
from tests.conftest import refusal, sgqa

GRADIENT = np.tile(np.arange(256), (16, 1))
EXIF_ASCII, EXIF_SHORT, EXIF_RATIONAL, EXIF_DOUBLE = 2, 3, 5, 12


def detect_dark_pixels(image):
    left, top, right, bottom = image.convert("L").point(lambda value: 255 * (value < 128)).getbbox()
    cup = {"name": "cup", "x": left, "y": top, "w": right - left, "h": bottom - top}
    return Sight(SceneGraph.of({"width": image.width, "height": image.height, "objects": {"0": cup}}))


def build_graphs_command(directory):
    detector = f"{__name__}.{detect_dark_pixels.__name__}"
    return ["graphs", directory, "--detector", detector, "--output", directory.with_suffix(".json")]


def build_exif(*entries):
    """Serialize (tag, type, count, four bytes) entries. Offset 38 follows a directory of two, and holds eight bytes."""
    directory = b"".join(struct.pack("<HHI4s", *entry) for entry in entries)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, len(entries)) + directory + struct.pack("<III", 0, 72, 1)


def build_tiff(samples, sample_format, photometric=1):
    """Serialize one uncompressed strip. Pillow cannot write most of these sample types."""
    height, width = samples.shape
    tags = {256: width, 257: height, 258: 8 * samples.itemsize, 259: 1, 262: photometric, 273: 8, 278: height}
    tags |= {279: samples.nbytes, 339: sample_format}
    directory = b"".join(struct.pack("<HHII", tag, 4, 1, value) for tag, value in tags.items())
    header = b"II*\0" + struct.pack("<I", 8 + samples.nbytes)
    return header + samples.tobytes() + struct.pack("<H", len(tags)) + directory + bytes(4)


def read_grey_levels(source):
    return np.asarray(open_image(source))[..., 1].astype(int)


@pytest.fixture
def photo():
    image = Image.new("RGB", (96, 64), "white")
    ImageDraw.Draw(image).rectangle((16, 8, 47, 31), "black")
    return image


@pytest.fixture
def directory(tmp_path):
    (tmp_path / "photos").mkdir()
    return tmp_path / "photos"


def assert_upright(directory, expected_ids):
    graphs = read_graphs(directory.with_suffix(".json"))
    assert set(graphs) == set(expected_ids)
    for image_id, graph in graphs.items():
        geometry = graph.width, graph.height, *graph.objects["0"].box
        assert geometry == pytest.approx((96, 64, 16, 8, 48, 32), abs=1), image_id


def test_malformed_exif_does_not_end_a_run_or_lose_the_orientation(photo, directory):
    orientation = ExifTags.Base.Orientation, EXIF_SHORT, 1, b"\6"
    rotated_exif = {
        "text_resolution.jpg": build_exif(orientation, (ExifTags.Base.XResolution, EXIF_ASCII, 3, b"72")),
        "text_unit.jpg": build_exif(orientation, (ExifTags.Base.ResolutionUnit, EXIF_ASCII, 3, b"in")),
        "rational_make.webp": build_exif(orientation, (ExifTags.Base.Make, EXIF_RATIONAL, 1, bytes([38]))),
        "double_unit.png": build_exif(orientation, (ExifTags.Base.ResolutionUnit, EXIF_DOUBLE, 1, bytes([38]))),
        "text_orientation.jpg": build_exif((ExifTags.Base.Orientation, EXIF_ASCII, 2, b"6")),
    }
    upright_exif = {
        "word_orientation.jpg": build_exif((ExifTags.Base.Orientation, EXIF_ASCII, 3, b"up")),
        "wrong_header.png": b"Exif\0\0not a TIFF header",
        "truncated_header.webp": b"Exif\0\0II*\0\10",
    }
    for image, exif_by_name in ((photo.rotate(90, expand=True), rotated_exif), (photo, upright_exif)):
        for name, exif in exif_by_name.items():
            image.save(directory / name, exif=exif, quality=100)
    sgqa(*build_graphs_command(directory))
    assert_upright(directory, [path.stem for path in directory.iterdir()])


@pytest.mark.parametrize("suffix", [".jpg", ".png", ".tif", ".heic", ".avif"])
def test_the_orientation_is_applied_exactly_once(photo, tmp_path, suffix):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation] = 6
    photo.rotate(90, expand=True).save(path := tmp_path / f"rotated{suffix}", exif=exif.tobytes())
    assert detect_dark_pixels(open_image(open_image(path))) == detect_dark_pixels(photo)


@pytest.mark.parametrize(
    ("dtype", "black_level", "white_level"),
    [
        ("<f4", 0, 1),
        ("<f4", 0, 255),
        ("<f4", 0, 65535),
        ("<f4", 0, 1.05),
        ("<f4", 0, 0.001),
        ("<f4", -1, 1),
        ("<f4", 290, 310),
        ("<i4", 0, 65535),
        ("<i4", 0, 2**24),
        ("<i4", 0, 2**31 - 1),
        ("<u4", 0, 2**32 - 1),
        ("<i2", -(2**15), 2**15 - 1),
        ("<u2", 0, 4095),
    ],
)
def test_a_high_depth_tiff_keeps_its_contrast(tmp_path, dtype, black_level, white_level):
    samples = (black_level + GRADIENT / 255 * (white_level - black_level)).astype(dtype)
    (path := tmp_path / "gradient.tif").write_bytes(build_tiff(samples, "uif".index(samples.dtype.kind) + 1))
    np.testing.assert_allclose(read_grey_levels(path), GRADIENT, atol=2)


@pytest.mark.parametrize("max_value", [1023, 65535])
def test_a_16_bit_pgm_keeps_its_grey_levels(tmp_path, max_value):
    expected = 50 + GRADIENT // 2
    samples = (expected / 255 * max_value).round().astype(">u2")
    (path := tmp_path / "gradient.pgm").write_bytes(b"P5 256 16 %d\n" % max_value + samples.tobytes())
    np.testing.assert_array_equal(read_grey_levels(path), expected)


def test_a_white_is_zero_tiff_is_inverted(tmp_path):
    (path := tmp_path / "negative.tif").write_bytes(build_tiff((257 * GRADIENT).astype("<u2"), 1, photometric=0))
    np.testing.assert_array_equal(read_grey_levels(path), 255 - GRADIENT)


def test_outliers_and_non_finite_samples_do_not_change_the_scale():
    samples = (GRADIENT / 255).astype(np.float32)
    expected = GRADIENT.copy()
    samples[0, 100:104] = np.nan, np.inf, -9999, 50
    expected[0, 100:104] = 0, 0, 0, 255
    np.testing.assert_array_equal(read_grey_levels(Image.fromarray(samples)), expected)
    assert (read_grey_levels(Image.new("F", (8, 8), 0.2)) == 51).all()
    with pytest.raises(InputError, match="NaN"):
        open_image(Image.new("F", (8, 8), np.nan))


def test_a_directory_includes_phone_and_web_formats(photo, directory):
    suffixes = ["HEIC", "heif", "avif", "jfif", "ppm"]
    for suffix in suffixes:
        photo.save(directory / f"{suffix}.{suffix}")
    sgqa(*build_graphs_command(directory))
    assert_upright(directory, suffixes)


def test_truncated_files_of_every_format_are_named_and_the_rest_finish(photo, directory):
    photo.save(directory / "complete.png")
    for suffix in ("avif", "heic", "jfif"):
        photo.save(path := directory / f"{suffix}.{suffix}")
        path.write_bytes(path.read_bytes()[:-30])
    assert "(avif.avif, heic.heic, jfif.jfif)" in refusal(*build_graphs_command(directory))
    assert_upright(directory, ["complete"])


def test_skipped_files_are_named(photo, directory, capsys):
    (directory / "album.jpg").mkdir()
    photo.save(directory / "album.jpg/included.png")
    photo.save(directory / ".hidden.png")
    (directory / "album.jpg/raw.CR2").touch()
    (directory / "no_suffix").touch()
    (directory / "dangling.jpg").symlink_to("absent.jpg")
    (directory / "linked_directory").symlink_to("album.jpg")
    sgqa(*build_graphs_command(directory))
    assert_upright(directory, ["included"])
    stderr = capsys.readouterr().err
    for name in (".hidden.png", "album.jpg/raw.CR2", "no_suffix", "dangling.jpg", "linked_directory"):
        assert repr(name) in stderr
    assert "included.png" not in stderr


def test_graphs_cached_by_another_decoder_version_are_not_served(photo, tmp_path, monkeypatch):
    photo.save(tmp_path / "photo.tif")
    photos = {"photo": tmp_path / "photo.tif"}
    cache = Album(Perception(detect_dark_pixels), tmp_path / "cache", [])
    cache.add(photos)
    assert cache.missing(photos) == []
    monkeypatch.setattr(images, "DECODER_VERSION", images.DECODER_VERSION + 1)
    assert cache.missing(photos) == ["photo"]
    assert list(cache.graphs(photos)) == []
