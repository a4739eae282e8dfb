"""Run the GPU tests, measure training through `sgqa fit`, and write one report: python -m benchmarks.gpu GQA_DIRECTORY

Without a CUDA device it runs one batch of each variant on the CPU, which checks this script and measures nothing.
"""

import subprocess
import sys
import tempfile
import time
import traceback
from argparse import ArgumentParser
from functools import partial
from pathlib import Path
from uuid import uuid4

import torch
from pytorch_lightning import Callback, Trainer
from torch.utils.data import DataLoader

from benchmarks.clock import QUIET
from benchmarks.plain_sgmac import Collate, PlainSGMAC
from benchmarks.sgmac import real
from sgqa import SGMAC
from sgqa.cli import main

HAS_CUDA = torch.cuda.is_available()
# Batches per epoch, which bound the run time on any data set.
GRAPHED_BATCH_COUNT, EAGER_BATCH_COUNT = (800, 80) if HAS_CUDA else (1, 1)
BFLOAT16 = "bf16-mixed" if HAS_CUDA else "32-true"  # most CPUs emulate bfloat16 slowly
OVERLAY = ["--config", "cuda.yaml", "--trainer.limit_train_batches", GRAPHED_BATCH_COUNT]
OVERLAY += ["--trainer.precision", BFLOAT16, "--trainer.accelerator", "auto"]


class EpochTimer(Callback):
    """Records the questions per second of each epoch, loading included, in the class attribute `rates`."""

    rates: list[float]

    def on_train_start(self, *_):
        EpochTimer.rates = []

    def on_train_epoch_start(self, *_):
        self.start_time, self.question_count = read_clock(), 0

    def on_train_batch_end(self, trainer, module, outputs, batch, batch_idx):
        self.question_count += len(batch.answers)

    def on_train_epoch_end(self, *_):
        self.rates.append(self.question_count / (read_clock() - self.start_time))


def read_clock():
    if HAS_CUDA:
        torch.cuda.synchronize()
    return time.perf_counter()


def time_fit(options, recipe, *args):
    """Questions per second in the first epoch, which captures any graphs, and in the second."""
    command = ["fit", "--config", recipe, "--data.root", options.root, "--data.train_questions", options.questions]
    command += ["--data.generated_questions", 0, "--trainer.default_root_dir", options.scratch / uuid4().hex]
    command += ["--trainer.max_epochs", 2, "--trainer.limit_train_batches", EAGER_BATCH_COUNT]
    command += ["--trainer.limit_val_batches", 0, "--trainer.callbacks", f"{__name__}.EpochTimer"]
    main(list(map(str, [*command, "--trainer.enable_model_summary", "false", *args])))
    return EpochTimer.rates


def time_plain_fit(options):
    data, examples = real(options)
    workers = {"num_workers": 8, "persistent_workers": True, "multiprocessing_context": "fork", "pin_memory": HAS_CUDA}
    loader = DataLoader(examples, 128, shuffle=True, collate_fn=Collate(data.vocab), **workers)
    limits = {"max_epochs": 2, "limit_train_batches": EAGER_BATCH_COUNT}
    trainer = Trainer(devices=1, precision=BFLOAT16, gradient_clip_val=8, callbacks=EpochTimer(), **limits, **QUIET)
    trainer.fit(PlainSGMAC(SGMAC(data.vocab)), loader)
    return EpochTimer.rates


def measure_variants(options):
    """Yield a table row per variant. A failure is reported in its row, so that the others still run."""
    sgmac, grounded = (partial(time_fit, options, recipe) for recipe in ("sgmac.yaml", "grounded.yaml"))
    variants = {
        "Plain SGMAC, bfloat16, 8 workers": partial(time_plain_fit, options),
        "sgmac.yaml": sgmac,
        "grounded.yaml": grounded,
        "sgmac.yaml with cuda.yaml": partial(sgmac, *OVERLAY),
        "sgmac.yaml with cuda.yaml, float32": partial(sgmac, *OVERLAY, "--trainer.precision", "32-true"),
        "grounded.yaml with cuda.yaml": partial(grounded, *OVERLAY),
    }
    for name, measure in variants.items():
        try:
            yield f"| {name} | {' | '.join(f'{rate:,.0f}' for rate in measure())} |"
        except (Exception, SystemExit) as error:
            traceback.print_exc()
            yield f"| {name} | FAILED | {' '.join(str(error).split()):.200} |"


def check_gpu():
    parser = ArgumentParser("python -m benchmarks.gpu", description=__doc__)
    parser.add_argument("root", type=Path, help="a GQA directory")
    parser.add_argument("--questions", default="train_balanced_questions.json", help="training questions, under root")
    parser.add_argument("--output", type=Path, default=Path("runs/gpu-report.md"))
    options = parser.parse_args()
    device = torch.cuda.get_device_name() if HAS_CUDA else "No CUDA device: these are not GPU figures"
    lines = [f"# {device}", "", f"torch {torch.__version__}, {options.questions}. Questions per second:", ""]
    lines += ["| Variant | First epoch | Second epoch |", "|---|---|---|"]
    with tempfile.TemporaryDirectory() as scratch:
        options.scratch = Path(scratch)
        lines += measure_variants(options)
    command = [sys.executable, "-m", "pytest", "-q", "--tb=short", "-n", "4", "-m", "gpu", "tests/test_cuda_graphs.py"]
    tests = subprocess.run(command, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True)
    report = "\n".join([*lines, "", "## Tests", "", "```", tests.stdout.strip(), "```", ""])
    options.output.parent.mkdir(parents=True, exist_ok=True)
    options.output.write_text(report, "utf-8")
    print(report)
    sys.exit(tests.returncode or any("| FAILED |" in line for line in lines))


if __name__ == "__main__":
    check_gpu()
