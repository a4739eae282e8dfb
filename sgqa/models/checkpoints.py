"""The checkpoint format: reading it safely, and bringing older ones up to date."""

import re
import zipfile
from pathlib import Path
from typing import Any

import numpy as np
import torch

from sgqa.data.provenance import Provenance
from sgqa.errors import InputError
from sgqa.files import SHIPPED_NAMES, PathLike

CHECKPOINT_FORMAT = 2
type Checkpoint = dict[str, Any]
# Where format 1's weights are now. Their order, on which the optimiser's state depends, is the same.
_MOVED = {r"^(graph_network\.blocks\.\d+\.\w+\.)": r"\1mlp."}
_MOVED_IN_GROUNDED = {
    r"^(rounds\.\d+\.)update": r"\1change",
    r"^(?:node_(?=norm))?(rounds|norm)\.": r"graph_network.\1.",
    r"^(attribute|geometry)\.": r"nodes.\1.",
    r"^(pointer|pointed|classifier|answer_vector|gates)\.": r"head.\1.",
}


def read_checkpoint(path: PathLike) -> Checkpoint:
    """`path` may be one of `SHIPPED_NAMES`."""
    path = SHIPPED_NAMES.get(str(path), path)
    if not Path(path).is_file():
        raise InputError(f"{path}: there is no such checkpoint; give the best.ckpt or last.ckpt of a run")
    try:
        with zipfile.ZipFile(path) as archive:
            damaged = archive.testzip()  # torch does not compare the checksums that it wrote
        checkpoint = torch.load(path, map_location="cpu", weights_only=True, mmap=True)
        checkpoint["sgqa"]["format"], checkpoint["state_dict"]
    except Exception:  # what torch raises for a foreign file depends on its bytes
        raise InputError(f"{path} is not a whole sgqa checkpoint; give a file written by `sgqa fit`") from None
    if damaged:
        raise InputError(f"{path} is damaged: its checksums do not match; copy or fetch it again")
    return brought_up_to_date(checkpoint, path)


def brought_up_to_date(checkpoint: Checkpoint, where: object) -> Checkpoint:
    """Check a checkpoint and migrate it, in place, as Lightning goes on to read the same one."""
    version = checkpoint["sgqa"]["format"]
    if version not in range(1, CHECKPOINT_FORMAT + 1):
        raise InputError(f"{where} has checkpoint format {version}, from a newer sgqa; upgrade sgqa to open it")
    for name, weight in checkpoint["state_dict"].items():
        if not weight.isfinite().all():
            raise InputError(f"{where} is damaged: {name} holds values that are not finite; use another checkpoint")
    if version == 1:
        _from_format_1(checkpoint)
    return checkpoint


def provenance_of(checkpoint: Checkpoint) -> Provenance:
    fields = checkpoint["sgqa"]["provenance"]
    return Provenance(**fields | {"learned": fields["learned"].cpu().numpy().view(np.uint64).copy()})


def stored(provenance: Provenance) -> dict[str, Any]:
    """In types that load with `weights_only`."""
    return vars(provenance) | {"learned": torch.tensor(provenance.learned.view(np.int64))}


def _from_format_1(checkpoint: Checkpoint) -> None:
    """Format 1 kept its settings and best score with the DataModule and callbacks, and no record of its images."""
    callbacks = checkpoint.get("callbacks", {})
    data = next((state for state in checkpoint.values() if isinstance(state, dict) and "transforms" in state), {})
    options = callbacks.get("SameSettings", {})
    control: Any = "shuffled" if options.get("data.shuffled") else options.get("data.control", "none")
    provenance = Provenance(data.get("filter", []), data.get("transforms", []), control, data.get("extractor"))
    states = [callbacks.pop(name) for name in list(callbacks) if name.startswith(("MovableCheckpoint", "Scores"))]
    score = next((float(s["best_model_score"]) for s in states if s.get("best_model_score") is not None), None)
    callbacks["Run"] = {"best": None if score is None else (score, checkpoint["global_step"])}
    checkpoint["sgqa"] |= {"format": 2, "provenance": stored(provenance)}
    if "pretrained" in checkpoint["hyper_parameters"]:
        checkpoint["hyper_parameters"]["pretrained"] = None
    for key in checkpoint.keys() & {"state_dict", "current_model_state"}:  # the second is weight averaging's
        moves = _MOVED_IN_GROUNDED if "answer_vector.weight" in checkpoint[key] else _MOVED
        for pattern, replacement in moves.items():
            checkpoint[key] = {re.sub(pattern, replacement, name): w for name, w in checkpoint[key].items()}
