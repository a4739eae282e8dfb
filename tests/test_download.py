"""`sgqa download`, against a server on this machine."""

import http.server
import io
import random
import threading
import zipfile

import pytest
from urllib3 import Retry

from sgqa.formats import download
from tests.conftest import refusal, sgqa


def archive(member, content):
    with zipfile.ZipFile(packed := io.BytesIO(), "w") as file:
        file.writestr(member, content)
    return packed.getvalue()


class Mirror(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        server = self.server
        server.request_count += 1
        if server.failures:
            status = server.failures.pop(0)
            return self.send_error(status) if status else None  # None closes the connection without a response
        if (content := server.files.get(self.path[1:])) is None:
            return self.send_error(404)
        version, start = f'"{hash(content)}"', 0
        if server.has_ranges and self.headers["Range"] and self.headers["If-Range"] == version:
            start = int(self.headers["Range"].removeprefix("bytes=").rstrip("-"))
        self.send_response(206 if start else 200)
        self.send_header("ETag", version)
        self.send_header("Content-Length", len(content) - start)
        self.end_headers()
        sent = content[start:][: server.cuts.pop(0) if server.cuts else None]
        server.sent += len(sent)
        self.wfile.write(sent)
        if server.stalls and start + len(sent) < len(content):
            self.rfile.read()  # until the client hangs up

    def log_message(self, *_):
        pass


@pytest.fixture
def mirror(tmp_path, monkeypatch):
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(download, "_TIMEOUT_SECONDS", 1)
    delays = []
    monkeypatch.setattr(Retry, "sleep", lambda retry, response=None: delays.append(retry.get_backoff_time()))
    with http.server.ThreadingHTTPServer(("127.0.0.1", 0), Mirror) as server:
        vars(server).update(files={}, cuts=[], sent=0, has_ranges=True, stalls=False)
        vars(server).update(failures=[], request_count=0, delays=delays)
        server.options = ["--root", tmp_path, "--mirror", f"http://127.0.0.1:{server.server_port}"]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()


def test_archives_are_unpacked_and_fetched_once(mirror, tmp_path, tmp_path_factory):
    mirror.files = {"sceneGraphs.zip": archive("val.json", "graphs"), "questions1.2.zip": archive("shards/0.json", "q")}
    sgqa("download", "gqa", *mirror.options)
    assert (tmp_path / "shards/0.json").read_text() == "q" and not list(tmp_path.glob("*.zip"))
    (tmp_path / "val.json").unlink()
    del mirror.files["questions1.2.zip"]
    sgqa("download", "gqa", *mirror.options)
    assert (tmp_path / "val.json").exists()
    for name in ("gqa-images", "visual-genome-images"):
        mirror.files = {file: archive(f"{name}/{file}.jpg", "") for file in ("images.zip", "images2.zip")}
        sgqa("download", name, *mirror.options)
        assert (tmp_path / f"{name}/images.zip.jpg").exists()
    (tmp_path / "objects").symlink_to(tmp_path_factory.mktemp("larger-disk"))
    mirror.files = {"objectFeatures.zip": archive("objects/0.h5", ""), "spatialFeatures.zip": archive("../0.h5", "")}
    sgqa("download", "gqa-features", *mirror.options)
    assert (tmp_path / "objects/0.h5").exists() and "outside" in refusal("download", "gqa-spatial", *mirror.options)
    mirror.files = {"eval.zip": b"not an archive"}
    assert "damaged" in refusal("download", "gqa-choices", *mirror.options)
    assert "404" in refusal("download", "glove", *mirror.options)


OLD, NEW = (random.Random(seed).randbytes(2**21) for seed in range(2))


@pytest.mark.parametrize("stalls", [False, True])
def test_a_download_that_is_cut_off_goes_on_by_itself(mirror, tmp_path, stalls):
    mirror.files, mirror.cuts = {"spatialFeatures.zip": archive("spatial/0.h5", OLD)}, [2**20, 2**19]
    mirror.stalls = stalls
    sgqa("download", "gqa-spatial", *mirror.options)
    assert (tmp_path / "spatial/0.h5").read_bytes() == OLD and mirror.sent < 1.01 * len(OLD)


@pytest.mark.parametrize(("content", "has_ranges"), [(OLD, True), (NEW, True), (OLD, False)], ids=range(3))
def test_the_next_command_goes_on_unless_the_file_has_changed_or_cannot_be_split(mirror, tmp_path, content, has_ranges):
    mirror.files, mirror.cuts = {"images.zip": archive("images/1.jpg", OLD)}, [2**20, *[0] * 5]
    assert "go on from 1,048,571 bytes" in refusal("download", "gqa-images", *mirror.options)
    mirror.files, mirror.sent, mirror.has_ranges = {"images.zip": archive("images/1.jpg", content)}, 0, has_ranges
    sgqa("download", "gqa-images", *mirror.options)
    assert (tmp_path / "images/1.jpg").read_bytes() == content and not list(tmp_path.glob(".*.part"))
    assert mirror.sent / len(OLD) == pytest.approx(0.5 if content is OLD and has_ranges else 1, abs=0.01)


@pytest.mark.parametrize("status", [408, 429, 500, 502, 503, 504, None])
def test_a_transient_failure_is_retried(mirror, tmp_path, status):
    mirror.files = {"eval.zip": archive("choices.json", "choices")}
    mirror.failures = [status]
    sgqa("download", "gqa-choices", *mirror.options)
    assert (tmp_path / "choices.json").read_text() == "choices"


def test_an_interrupted_body_is_retried_and_progress_resets_the_retry_count(mirror, tmp_path):
    mirror.files = {"eval.zip": archive("choices.json", OLD)}
    mirror.cuts = [0, 0, 0, 2**19, 0, 0, 0, 2**19, 0]
    sgqa("download", "gqa-choices", *mirror.options)
    assert (tmp_path / "choices.json").read_bytes() == OLD
    assert mirror.delays == [0, 2, 4, 0, 2, 4, 8, 0, 2]


@pytest.mark.parametrize(("status", "expected_delays"), [(503, [0, 2, 4, 8, 16]), (403, [])])
def test_retries_back_off_are_limited_and_exclude_permanent_failures(mirror, status, expected_delays):
    mirror.failures = [status] * 20
    message = refusal("download", "gqa-choices", *mirror.options)
    assert f"eval.zip ({status} " in message and "--mirror" in message
    assert mirror.delays == expected_delays
    assert mirror.request_count == len(expected_delays) + 1
