"""Loading pretrained models from the Hugging Face hub or a local directory, and preprocessing images for them."""

import fnmatch
import json
import logging
import os
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from typing import Any, Literal

import numpy as np
import torch
from PIL import Image
from torch import Tensor

from sgqa.errors import InputError, some

log = logging.getLogger(__name__)

# The shipped weights were trained on the outputs of these commits.
PINNED_REVISIONS = {
    "google/siglip2-base-patch16-224": "75de2d55ec2d0b4efc50b3e9ad70dba96a7b2fa2",
    "facebook/detr-resnet-50": "1d5f47bd3bdd2c4bbfa585418ffe6da5028b4c0b",
    "Salesforce/blip-vqa-base": "787b3d35d57e49572baabd22884b3d5a05acf072",
}
type Component = Literal["weights", "tokenizer", "image processor"]
# A cached snapshot has a component if it has any of these files.
_COMPONENT_FILES: dict[Component, tuple[str, ...]] = {
    "weights": ("model.safetensors", "pytorch_model.bin"),
    "tokenizer": ("tokenizer.json", "vocab.txt", "spiece.model"),
    "image processor": ("preprocessor_config.json",),
}


def get_model_directory(name: str, component: Component = "weights") -> str:
    """The local directory with that component of model `name`. Only the first use needs the network."""
    from huggingface_hub import try_to_load_from_cache

    models_root, revision = os.environ.get("SGQA_MODELS"), PINNED_REVISIONS.get(name)
    for directory in (Path(name), *([Path(models_root, Path(name).name)] if models_root else [])):
        if directory.is_dir():
            return str(directory)
    try:
        config = try_to_load_from_cache(name, "config.json", revision=revision)
        if isinstance(config, str) and _has_component(Path(config).parent, component):
            return str(Path(config).parent)
        return _download_model(name, revision, with_weights=component == "weights")
    except Exception as error:  # the hub and its HTTP client share no base class
        raise InputError(
            f"{name} is not on this machine and could not be downloaded ({_format_error(error)}); check its name"
            f" and the network, or copy its files to DIR/{Path(name).name} and set SGQA_MODELS to DIR"
        ) from None


def _has_component(directory: Path, component: Component) -> bool:
    for file_name in _COMPONENT_FILES[component]:
        index = directory / f"{file_name}.index.json"
        shards = set(json.loads(index.read_bytes())["weight_map"].values()) if index.is_file() else {file_name}
        if all((directory / shard).is_file() for shard in shards):
            return True
    return False


def _download_model(name: str, revision: str | None, with_weights: bool) -> str:
    from huggingface_hub import get_hf_file_metadata, hf_hub_url, list_repo_files, snapshot_download

    # Small files first, so that a snapshot with weights is never missing a configuration file.
    directory = snapshot_download(name, revision=revision, allow_patterns=["*.json", "*.txt", "*.model"])
    if with_weights:
        files = list_repo_files(name, revision=revision)
        weights = fnmatch.filter(files, "*.safetensors") or fnmatch.filter(files, "pytorch_model*.bin")
        size = sum(get_hf_file_metadata(hf_hub_url(name, file, revision=revision)).size or 0 for file in weights)
        log.warning(f"Downloading {name} ({size / 1e6:,.0f} MB); this happens once")
        directory = snapshot_download(name, revision=revision, allow_patterns=weights)
    return directory


def _format_error(error: Exception) -> str:
    return f"{type(error).__name__}: {' '.join(str(error).split()):.200}"


@contextmanager
def _silence_transformers() -> Iterator[None]:
    """Suppress progress bars and the table of weights that a class does not use."""
    from transformers import logging as transformers_logging

    verbosity, has_bars = transformers_logging.get_verbosity(), transformers_logging.is_progress_bar_enabled()
    transformers_logging.set_verbosity_error()
    transformers_logging.disable_progress_bar()
    try:
        yield
    finally:
        transformers_logging.set_verbosity(verbosity)
        if has_bars:
            transformers_logging.enable_progress_bar()


@contextmanager
def _open_component(name: str, component: Component) -> Iterator[str]:
    """Yield the model's directory, and report any failure to load `component` from it as an InputError."""
    directory = get_model_directory(name, component)
    try:
        with _silence_transformers():
            yield directory
    except Exception as error:  # safetensors, pickle, tokenizers and torch share no base class
        raise InputError(
            f"the {component} could not be loaded from {directory} ({_format_error(error)}); copy the model's files"
            " there again or, if they were downloaded, delete that model from the hub cache"
        ) from None


def load_frozen_model(model_class: Any, name: str, **options: Any) -> Any:
    """A float32 model in evaluation mode, with every weight from `name` and no gradients."""
    with _open_component(name, "weights") as directory:
        model, report = model_class.from_pretrained(directory, output_loading_info=True, **options)
    if report["missing_keys"]:
        raise InputError(f"{name} has no weights for {some(sorted(report['missing_keys']))}; give a trained model")
    return model.float().requires_grad_(False).eval()


def load_config(name: str) -> Any:
    from transformers import AutoConfig

    with _open_component(name, "tokenizer") as directory:
        return AutoConfig.from_pretrained(directory)


def load_tokenizer(name: str, vocab_size: int) -> Any:
    """The tokenizer of a model with `vocab_size` token embeddings."""
    from transformers import AutoTokenizer

    with _open_component(name, "tokenizer") as directory:
        tokenizer = AutoTokenizer.from_pretrained(directory)
        # Without a vocabulary file, transformers 5 builds a tokenizer of only the special tokens.
        if len(tokenizer) < vocab_size // 2:
            raise ValueError(f"its vocabulary has {len(tokenizer)} of {vocab_size} tokens; tokenizer.json is missing")
    return tokenizer


def load_image_processor(name: str) -> Any:
    from transformers import AutoImageProcessor

    with _open_component(name, "image processor") as directory:
        return AutoImageProcessor.from_pretrained(directory)


class Pixels:
    """Squashes photos to a square, and normalises them as a model's preprocessor_config.json says."""

    def __init__(self, name: str, side: int) -> None:
        from transformers import ImageProcessingMixin

        with _open_component(name, "image processor") as directory:
            settings, _ = ImageProcessingMixin.get_image_processor_dict(directory)
        self.side, self.resample = side, settings.get("resample", Image.Resampling.BILINEAR)
        self.mean, self.std = 0.0, 1.0
        if settings.get("do_normalize", True):
            self.mean, self.std = settings["image_mean"], settings["image_std"]

    def __call__(self, images: Sequence[Image.Image], device: torch.device) -> Tensor:
        """[B, 3, side, side]"""
        with ThreadPoolExecutor() as pool:
            squares = np.array(list(pool.map(lambda image: image.resize((self.side,) * 2, self.resample), images)))
        x = torch.from_numpy(squares).to(device) / 255
        return ((x - x.new_tensor(self.mean)) / x.new_tensor(self.std)).permute(0, 3, 1, 2)
