"""`sgqa shrink`."""

from pathlib import Path

from sgqa.files import atomic


def shrink(checkpoint: Path, output: Path) -> None:
    """Copy a checkpoint at a sixth of its size, with half-precision weights and without what only resuming needs."""
    import torch

    from sgqa.models.checkpoints import read_checkpoint

    whole = read_checkpoint(checkpoint)
    kept = {key: whole[key] for key in ("sgqa", "hyper_parameters", "pytorch-lightning_version")}
    fits = {name: w.is_floating_point() and w.half().isfinite().all() for name, w in whole["state_dict"].items()}
    weights = {name: w.half() if fits[name] else w for name, w in whole["state_dict"].items()}
    with atomic(output) as scratch, scratch.open("wb") as file:
        torch.save(kept | {"state_dict": weights}, file)
    print(f"Wrote {output} ({output.stat().st_size / 1e6:.1f} MB)")
