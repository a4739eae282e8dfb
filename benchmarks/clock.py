"""Timing through the Trainer."""

import time

import torch
from pytorch_lightning import Callback, Trainer

QUIET = dict.fromkeys(["logger", "enable_checkpointing", "enable_progress_bar", "enable_model_summary"], False)


def save(model, path):
    """A checkpoint of the model as it is."""
    trainer = Trainer(devices=1, **QUIET)
    trainer.strategy.connect(model)
    trainer.save_checkpoint(path, weights_only=True)
    return path


class Clock(Callback):
    """Notes when each batch ends. Loading counts."""

    def __init__(self):
        self.ends, self.sizes = [], []

    def on_train_start(self, *_):
        self.start = time.perf_counter()

    def on_train_batch_end(self, trainer, module, outputs, batch, *_, **__):
        self.ends.append(time.perf_counter())
        self.sizes.append(len(getattr(batch, "answers", batch)))

    on_predict_batch_end = on_train_batch_end

    def on_train_end(self, trainer, module):
        if module.device.type == "cuda":  # once, so that the steps themselves never wait
            torch.cuda.synchronize()
            self.ends[-1] = time.perf_counter()


def _run(step, model, batches, epochs, precision="32-true", **data):
    clock = Clock()
    limits = {"limit_train_batches": batches, "limit_predict_batches": batches, "limit_val_batches": 0}
    trainer = Trainer(
        devices=1, max_epochs=epochs, precision=precision, callbacks=[clock], gradient_clip_val=8, **limits, **QUIET
    )
    getattr(trainer, step)(model, **data)
    return clock


def rate(step, model, batches, warm_up=2, **data):
    """Examples per second after the first `warm_up` batches."""
    clock = _run(step, model, batches, 1, **data)
    return sum(clock.sizes[warm_up:]) / (clock.ends[-1] - clock.ends[warm_up - 1])


def rate_over_five_epochs(model, **data):
    """Examples per second from the first batch, so that filling a cache counts."""
    clock = _run("fit", model, 1.0, 5, **data)
    return sum(clock.sizes) / (clock.ends[-1] - clock.start)
