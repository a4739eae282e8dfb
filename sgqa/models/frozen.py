"""Published weights, and a cache so that each input goes through a frozen network once."""

import hashlib
import logging
import sqlite3
from collections.abc import Callable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor, nn

from sgqa.data.cache import default_cache
from sgqa.data.photos import Photo
from sgqa.errors import InputError
from sgqa.files import atomic
from sgqa.formats.glove import read_glove
from sgqa.nn.backbones import Backbones, Look
from sgqa.nn.bert import UniterEncoder, fetch_bert_files
from sgqa.text import Vocab

log = logging.getLogger(__name__)


def published_weights(source: str) -> dict[str, Tensor]:
    """The state dict in a file, or in a repository of the Hugging Face hub."""
    from huggingface_hub import hf_hub_download

    try:
        path = source if Path(source).is_file() else hf_hub_download(source, "model.safetensors")
        return load_file(path) if path.endswith(".safetensors") else dict(torch.load(path, "cpu", weights_only=True))
    except Exception as error:  # the hub, safetensors and torch each have their own kinds
        raise InputError(f"could not read weights from {source} ({error!s:.200}); check the name or path") from None


def load_exactly(module: nn.Module, weights: dict[str, Tensor], source: str) -> None:
    """Load every weight of `module`. Extra ones are ignored; a missing or misshapen one is an error."""
    wanted = {name: w.shape for name, w in module.state_dict().items() if not name.endswith("num_batches_tracked")}
    if wrong := [name for name, shape in wanted.items() if name not in weights or weights[name].shape != shape]:
        raise InputError(
            f"{source} lacks, or has another shape for, {len(wrong)} of {len(wanted)} weights, such as {wrong[0]};"
            " give the weights of this architecture and size"
        )
    module.load_state_dict({name: weights[name] for name in wanted}, strict=False)


def load_resnet(resnet: nn.Module, depth: int, source: str | None) -> None:
    """`source` is a hub repository or a file; "auto" is timm's for that depth, and None leaves the weights random."""
    if source:
        source = f"timm/resnet{depth}.a1_in1k" if source == "auto" else source
        load_exactly(resnet, published_weights(source), source)


def uniter_encoder(settings: Any) -> UniterEncoder:
    """Pretrained, unless a model's `settings` came from a checkpoint. They gain BERT's files."""
    bert, released, restored = settings["bert"], settings["uniter_weights"], settings["bert_files"]
    settings["bert_files"] = restored or fetch_bert_files(bert)
    encoder = UniterEncoder(settings["bert_files"], settings["feature_width"])
    if released and not restored:
        weights = {
            name.removeprefix("uniter.").replace(".gamma", ".weight").replace(".beta", ".bias"): weight
            for name, weight in published_weights(released).items()
        }
        load_exactly(encoder.model, weights, released)
    elif not restored:
        log.warning(f"Starting from {bert}: this is NOT pretrained UNITER. For that, set --model.uniter_weights FILE")
        encoder.load_pretrained(bert)
    return encoder


@torch.no_grad()
def load_glove(model: nn.Module, vocab: Vocab, path: str) -> None:
    tables = [m.get_parameter("weight") for name, m in model.named_modules() if name.split(".")[-1] == "embedding"]
    if not tables:
        return log.warning(f"{type(model).__name__} has no word vectors, so {path} is not used")
    weight, vectors = tables[0], read_glove(path, vocab.words)
    table = torch.stack([torch.from_numpy(vector) for vector in vectors.values()])
    if table.shape[1] != weight.shape[1]:
        raise InputError(f"{path} has vectors of {table.shape[1]} numbers; set --model.word_width {table.shape[1]}")
    weight[[vocab.word_ids[word] for word in vectors]] = table.to(weight)
    log.info(f"GloVe has {len(vectors):,} of the {len(weight):,} words")


def fingerprint(module: nn.Module) -> str:
    digest = hashlib.sha256()
    for weight in module.state_dict().values():
        digest.update(weight.cpu().flatten().contiguous().view(torch.uint8).numpy().data)
    return digest.hexdigest()[:20]


@dataclass
class FeatureCache:
    """A frozen module's outputs on disk, shared by epochs, processes and runs with the same weights and precision."""

    folder: Path = field(default_factory=default_cache)
    weights: str | None = None  # their fingerprint, taken at first use

    def get(self, module: nn.Module, keys: Sequence[str], compute: Callable[[list[int]], Any]) -> list[Tensor]:
        """A flat float32 tensor per key. `compute` is given the positions of those not met before."""
        self.weights, device = self.weights or fingerprint(module), next(module.parameters()).device.type
        rounding = torch.get_autocast_dtype(device) if torch.is_autocast_enabled(device) else "plain"
        name = f"{self.weights}-{device}-{rounding}-{torch.get_float32_matmul_precision()}-features.sqlite"
        with _database(self.folder / name) as database:
            query = "select key, value from features where key = ?"
            found = dict(row for key in set(keys) for row in database.execute(query, [key]).fetchall())
            if missing := {key: i for i, key in enumerate(keys) if key not in found}:
                with torch.no_grad():
                    values = compute(list(missing.values()))
                fresh = {key: value.float().cpu().numpy().tobytes() for key, value in zip(missing, values)}
                with database:
                    database.executemany("insert or ignore into features values (?, ?)", fresh.items())
                found |= fresh
        return [torch.from_numpy(np.frombuffer(found[key], np.float32).copy()) for key in keys]

    def look(self, backbones: Backbones, photos: Sequence[Photo]) -> Look:
        """On a CPU each photo goes through the backbones once, and takes 2 MB of disk. A GPU goes without."""
        if backbones.detr.device.type != "cpu":
            return backbones([photo.image() for photo in photos])
        looks = []
        for photo in photos:
            path = self.folder / _looks_folder(backbones) / hashlib.sha256(photo.version.encode()).hexdigest()[:32]
            if not path.exists():
                with atomic(path) as scratch, torch.autocast("cpu", enabled=False):
                    parts = backbones([photo.image()])._asdict()
                    save_file({name: part.half().contiguous() for name, part in parts.items()}, scratch)
            looks.append(load_file(path))
        return Look(*(torch.cat([look[part] for look in looks]).float() for part in Look._fields))


@contextmanager
def _database(path: Path) -> Iterator[sqlite3.Connection]:
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=600)) as database:
            database.execute("pragma synchronous = off")
            database.execute("create table if not exists features (key text primary key, value blob)")
            yield database
    except sqlite3.Error as error:
        raise InputError(
            f"{path}: {error}; run `sgqa cache --clear features --dir {path.parent}`, or put --data.cache_dir on a"
            " local disk with room"
        ) from None


@cache
def _looks_folder(backbones: Backbones) -> str:
    return f"{fingerprint(backbones)}-looks"
