"""Fetching the public data sets."""

import shutil
import zipfile
import zlib
from http import HTTPStatus
from pathlib import Path
from typing import TYPE_CHECKING

from sgqa.errors import InputError
from sgqa.files import atomic

if TYPE_CHECKING:
    from requests import Response, Session

_TIMEOUT_SECONDS = 60  # for connecting, and for each read
_MAX_RETRIES = 5
_BACKOFF_FACTOR = 1.0  # the retries wait 0, 2, 4, 8 and 16 times this many seconds
_TRANSIENT_STATUSES = (408, 429, 500, 502, 503, 504)
_STANFORD = "https://downloads.cs.stanford.edu/nlp/data/"
_GENOME = "image_data", "region_descriptions", "question_answers", "objects", "attributes", "relationships"
ARCHIVES = {
    "gqa": (_STANFORD + "gqa/", ["sceneGraphs.zip", "questions1.2.zip"]),
    "gqa-choices": (_STANFORD + "gqa/", ["eval.zip"]),
    "gqa-images": (_STANFORD + "gqa/", ["images.zip"]),
    "gqa-features": (_STANFORD + "gqa/", ["objectFeatures.zip"]),
    "gqa-spatial": (_STANFORD + "gqa/", ["spatialFeatures.zip"]),
    "visual-genome": (
        "https://homes.cs.washington.edu/~ranjay/visualgenome/data/dataset/",
        [f"{name}.json.zip" for name in _GENOME],
    ),
    "visual-genome-images": ("https://cs.stanford.edu/people/rak248/VG_100K_2/", ["images.zip", "images2.zip"]),
    "glove": (_STANFORD, ["glove.6B.zip"]),
}


def download(name: str, root: Path, mirror: str | None = None) -> None:
    """Fetch and unpack GQA, Visual Genome or GloVe.

    Files that are already there are kept, and a download that was cut off goes on from where it stopped.
    """
    from filelock import FileLock

    address, archives = ARCHIVES[name]
    root.mkdir(parents=True, exist_ok=True)
    for archive in archives:
        # Two data sets have an images.zip.
        shared = sum(archive in others for _, others in ARCHIVES.values()) > 1
        path = root / (f"{name}-{archive}" if shared else archive)
        done = root / f".{path.name}.unpacked"  # lists what the archive put in the folder
        if _is_unpacked(done):
            continue
        with FileLock(root / f".{path.name}.lock"):  # every node of a cluster may run this command
            if _is_unpacked(done):
                continue
            if not (was_there := path.exists()):
                _fetch(f"{(mirror or address).rstrip('/')}/{archive}", path)
            entries = _unpack(path, root)
            with atomic(done) as scratch:
                scratch.write_text("\n".join(entries), "utf-8")
            if not was_there:
                path.unlink()


def _is_unpacked(done: Path) -> bool:
    return done.exists() and all((done.parent / entry).exists() for entry in done.read_text("utf-8").splitlines())


def _unpack(path: Path, root: Path) -> list[str]:
    """Returns the names of what the archive has at its top."""
    from tqdm import tqdm

    try:
        with zipfile.ZipFile(path) as packed:
            for member in tqdm(packed.infolist(), desc=f"Unpacking {path.name}", unit="file"):
                target = root / (name := Path(member.filename))
                if name.anchor or ".." in name.parts:
                    raise zipfile.BadZipFile(f"{member.filename!r} lies outside the folder")
                if not member.is_dir() and not target.exists():
                    with atomic(target) as scratch, scratch.open("wb") as file:
                        shutil.copyfileobj(packed.open(member), file)
            return sorted({file.partition("/")[0] for file in packed.namelist() if not file.endswith("/")})
    except (zipfile.BadZipFile, zlib.error) as error:
        raise InputError(f"{path} is damaged ({error}); delete it and download again") from None


def _fetch(url: str, path: Path) -> None:
    """Download `url` to `path`, resuming any partial file. Transient failures are retried with exponential backoff."""
    from requests import RequestException, Session
    from requests.adapters import HTTPAdapter
    from urllib3 import Retry
    from urllib3.exceptions import MaxRetryError

    part, version = (path.with_name(f".{path.name}.{end}") for end in ("part", "version"))
    policy = Retry(
        _MAX_RETRIES, backoff_factor=_BACKOFF_FACTOR, status_forcelist=_TRANSIENT_STATUSES, raise_on_status=False
    )
    body_retry = policy  # the adapter retries only until the headers arrive, so body errors are counted here
    max_size = _size(part)
    try:
        with Session() as session:
            for scheme in ("http://", "https://"):
                session.mount(scheme, HTTPAdapter(max_retries=policy))
            while True:
                with _request_remainder(session, url, part, version) as response:
                    response.raise_for_status()
                    try:
                        _append_body(response, part, version)
                        break
                    except RequestException as error:
                        body_retry = (policy if _size(part) > max_size else body_retry).increment("GET", error=error)
                        max_size = max(max_size, _size(part))
                body_retry.sleep()
    except (RequestException, MaxRetryError) as error:
        cause = error.reason if isinstance(error, MaxRetryError) else error
        remedy = f"run this again to go on from {_size(part):,} bytes" if _size(part) else "try again"
        raise InputError(f"could not fetch {url} ({cause}); {remedy}, or give --mirror") from None
    part.replace(path)
    version.unlink()


def _request_remainder(session: Session, url: str, part: Path, version: Path) -> Response:
    """Request the bytes after `part`. A server without range support, or with another `version`, sends them all."""
    headers = {"Accept-Encoding": "identity"}
    if _size(part) and _size(version):  # the last byte is requested again, so that the range is never empty
        headers |= {"Range": f"bytes={_size(part) - 1}-", "If-Range": version.read_text("utf-8")}
    return session.get(url, headers=headers, stream=True, timeout=_TIMEOUT_SECONDS)


def _append_body(response: Response, part: Path, version: Path) -> None:
    from tqdm import tqdm

    start = _size(part) - 1 if response.status_code == HTTPStatus.PARTIAL_CONTENT else 0
    total = start + int(response.headers.get("Content-Length", 0))
    bar = tqdm(desc=part.stem.removeprefix("."), total=total, initial=start, unit="B", unit_scale=True)
    with bar, part.open("ab") as file:
        file.truncate(start)
        if not start:
            version.write_text(response.headers.get("Last-Modified") or response.headers.get("ETag", ""), "utf-8")
        for chunk in response.iter_content(1 << 16):
            bar.update(file.write(chunk))


def _size(path: Path) -> int:
    return path.stat().st_size if path.exists() else 0
