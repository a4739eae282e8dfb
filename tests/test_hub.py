"""Loading pretrained models: pinned revisions, the offline cache, and incomplete directories."""

import shutil
from pathlib import Path

import huggingface_hub
import pytest
import torch
from transformers import BertModel

from sgqa import InputError
from sgqa.files import SHIPPED_FUSION, SHIPPED_GENERATOR
from sgqa.models.checkpoints import read_checkpoint
from sgqa.nn.bert import fetch_bert_files
from sgqa.nn.blip import Blip
from sgqa.nn.hub import PINNED_REVISIONS, get_model_directory, load_frozen_model

BLIP = "Salesforce/blip-vqa-base"


@pytest.fixture
def create_snapshot(tmp_path, monkeypatch):
    """A function that adds an empty snapshot, as the main branch, to an offline hub cache."""
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_OFFLINE", True)
    monkeypatch.setattr(huggingface_hub.constants, "HF_HUB_CACHE", str(tmp_path))

    def create_snapshot(name, revision):
        repository = tmp_path / f"models--{name.replace('/', '--')}"
        (repository / "refs").mkdir(parents=True, exist_ok=True)
        (repository / "refs/main").write_text(revision)
        return repository / "snapshots" / revision

    return create_snapshot


@pytest.fixture
def blip_directory(bert, tmp_path):
    return shutil.copytree(Path(bert).with_name("blip"), tmp_path / "blip")


def test_every_model_that_the_shipped_weights_name_is_pinned():
    generator, fusion = (read_checkpoint(path)["hyper_parameters"] for path in (SHIPPED_GENERATOR, SHIPPED_FUSION))
    assert {generator["encoder"], generator["proposer"], fusion["blip"]} == PINNED_REVISIONS.keys()


def test_the_pinned_revision_is_used_when_main_has_moved(create_snapshot, blip_directory):
    pinned = shutil.copytree(blip_directory, create_snapshot(BLIP, PINNED_REVISIONS[BLIP]))
    shutil.copytree(blip_directory, create_snapshot(BLIP, "f" * 40))
    assert get_model_directory(BLIP) == str(pinned)
    shutil.rmtree(pinned)
    with pytest.raises(InputError, match="could not be downloaded"):
        get_model_directory(BLIP)


def test_cached_sharded_weights_open_offline_unless_a_shard_is_missing(create_snapshot, bert):
    expected, snapshot = BertModel.from_pretrained(bert), create_snapshot("someone/bert", "a" * 40)
    expected.save_pretrained(snapshot, max_shard_size="20KB")
    shards = list(snapshot.glob("*.safetensors"))
    assert len(shards) > 1
    torch.testing.assert_close(load_frozen_model(BertModel, "someone/bert").state_dict(), expected.state_dict())
    shards[0].unlink()
    with pytest.raises(InputError, match="could not be downloaded"):
        get_model_directory("someone/bert")


@pytest.mark.parametrize(("model", "load"), [("blip", Blip), ("bert", fetch_bert_files)])
def test_a_directory_without_its_vocabulary_is_refused(bert, tmp_path, model, load):
    ignore = shutil.ignore_patterns("vocab.txt", "tokenizer.json")
    directory = shutil.copytree(Path(bert).with_name(model), tmp_path / model, ignore=ignore)
    with pytest.raises(InputError, match=rf"tokenizer could not be loaded from {directory}.*tokenizer\.json"):
        load(str(directory))


@pytest.mark.parametrize(
    "file_name", ["model.safetensors", "config.json", "tokenizer.json", "preprocessor_config.json"]
)
def test_a_truncated_file_is_one_clear_error(blip_directory, file_name):
    path = blip_directory / file_name
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    with pytest.raises(InputError, match=rf"^the [a-z ]+ could not be loaded from {blip_directory} .*again[^\n]*$"):
        Blip(str(blip_directory))


def test_a_failed_download_gives_the_cause(create_snapshot, monkeypatch):
    def fail_download(*_, **__):
        raise OSError("No space left on device")

    monkeypatch.setattr(huggingface_hub, "snapshot_download", fail_download)
    with pytest.raises(InputError, match="OSError: No space left on device"):
        get_model_directory(BLIP)
