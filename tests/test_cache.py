"""Where things are cached, and `sgqa cache`."""

import pytest

import sgqa as library
from tests.conftest import BRIEF, DONORS, refusal, sgqa, small


def files(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if path.is_file()}


@pytest.mark.parametrize("name", ["region_motifs", "attn", "grounded_small"])
def test_all_that_a_run_caches_is_in_its_cache_dir(checkpoint_of, world, bert, tmp_path, monkeypatch, name):
    start = ["--warm_start.checkpoint", checkpoint_of(DONORS[name])] if name in DONORS else []
    monkeypatch.setenv("SGQA_CACHE", str(tmp_path / "default"))
    data = ["--data.root", world, "--data.cache_dir", cache := tmp_path / "cache"]
    sgqa("fit", *small(name, bert), *start, *BRIEF, *data, "--trainer.default_root_dir", tmp_path / "run")
    assert not (tmp_path / "default").exists()
    sgqa("cache", "--dir", cache, "--clear", "stores")
    assert bool(files(cache)) == (name != "grounded_small")
    sgqa("cache", "--dir", cache, "--clear")
    assert not list(cache.iterdir())


def test_sizes_are_shown_and_a_users_own_files_are_kept(checkpoint_of, world, tmp_path, monkeypatch, capsys):
    motifs = checkpoint_of("region_motifs")
    monkeypatch.setenv("SGQA_CACHE", str(tmp_path))
    library.load(motifs=motifs).collect(world / "images")
    (tmp_path / f".partial-12-{'a' * 20}-generated.json").write_bytes(bytes(2_500_000))
    for name in (own := {"graphs/mine.json", "my-questions", "generated.json"}):
        (tmp_path / name).touch()
    before = files(tmp_path)
    sgqa("cache")
    assert " 2.5 MB" in capsys.readouterr().out and files(tmp_path) == before and len(before) > 50
    sgqa("cache", "--clear")
    assert files(tmp_path) == own
    assert "not a folder" in refusal("cache", "--dir", tmp_path / "absent")
