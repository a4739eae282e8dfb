"""Which devices a command runs on."""

import atexit
import os
from collections.abc import Callable
from datetime import timedelta
from typing import Any

import torch
from lightning_fabric import Fabric
from lightning_fabric.plugins.environments import LightningEnvironment
from lightning_fabric.strategies import DDPStrategy, SingleDeviceStrategy
from lightning_fabric.utilities.exceptions import MisconfigurationException

from sgqa.errors import InputError
from sgqa.models.base import usable


def _started() -> int:
    """How many processes torchrun or srun started on this machine; otherwise one."""
    by_srun = os.environ.get("SLURM_NTASKS_PER_NODE") if "SLURM_STEP_ID" in os.environ else None
    return int(os.environ.get("LOCAL_WORLD_SIZE") or by_srun or 1)


def trainer_hardware(trainer: dict[str, Any]) -> dict[str, Any]:
    """What "auto" stands for in a Trainer's settings: CUDA or else the CPU, and one device unless more are implied."""
    accelerator, devices = trainer["accelerator"], trainer["devices"]
    if accelerator == "auto":  # Lightning would take Apple's MPS, on which none of this is tested
        accelerator = "cuda" if torch.cuda.device_count() else "cpu"
    if devices == "auto" and trainer["strategy"] == "auto" and trainer["num_nodes"] == 1:
        devices = _started()
    return {"accelerator": accelerator, "devices": devices}


def graphs_options(trainer: dict[str, Any]) -> list[str]:
    """The options of `sgqa graphs` for the same devices."""
    accelerator, devices = trainer_hardware(trainer).values()
    accelerator = ("cuda" if torch.cuda.device_count() else "mps") if accelerator == "gpu" else accelerator
    devices = "".join(f"{index}," for index in devices) if isinstance(devices, list) else devices
    return ["--device", accelerator, f"--devices={devices}", "--nodes", str(trainer["num_nodes"])]


def launched(device: str, devices: str | None, nodes: int) -> Fabric:
    """Lightning starts a process for each device, or joins those that SLURM or torchrun started."""
    one, devices = usable(device), devices or str(_started())
    if (devices, nodes) == ("1", 1):
        return Fabric(
            accelerator=one.type, strategy=SingleDeviceStrategy(one), devices=1, plugins=LightningEnvironment()
        )
    if ":" in device:
        raise InputError(f"--device {device} is one device; with --devices or --nodes, give --device {one.type}")
    try:  # the processes meet only at the end, where a quick one may wait long for a slow one
        strategy = DDPStrategy(timeout=timedelta(days=7))
        fabric = Fabric(accelerator=one.type, strategy=strategy, devices=devices, num_nodes=nodes)
        fabric.launch()
    except (MisconfigurationException, RuntimeError, TypeError, ValueError) as error:
        raise InputError(f"--devices {devices} and --nodes {nodes} cannot be used here: {error}") from None
    atexit.register(_disconnect)
    return fabric


def _disconnect() -> None:
    """Lightning leaves gloo's threads running, and one that frees a tensor as Python exits aborts the process."""
    if torch.distributed.is_initialized():
        torch.distributed.destroy_process_group()


def once[T](fabric: Fabric, job: Callable[..., T], *args: Any) -> T:
    """The first process does it, and all get its result or its refusal."""
    try:
        outcome: Any = job(*args) if fabric.is_global_zero else None
    except InputError as error:
        outcome = error
    if isinstance(outcome := fabric.broadcast(outcome), InputError):
        raise outcome
    return outcome
