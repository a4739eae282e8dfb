"""Prints a table of timings. Run it on an idle machine: python -m benchmarks GQA_FOLDER"""

import logging
import os
import tempfile
import warnings
from argparse import ArgumentParser
from pathlib import Path

from benchmarks import answers, commands, files, other_models, rehearsal, seeing, sgmac

_MODELS = answers.answering, answers.search, answers.crowd
_MODELS += sgmac.training, sgmac.prediction, sgmac.scaling
_OTHERS = (
    other_models.baselines,
    other_models.uniter,
    other_models.relations,
    other_models.captioner,
    other_models.bidaf,
)
_COMMANDS = seeing.seeing, seeing.seeing_commands, commands.recipes, commands.photos, commands.tools
_FILES = files.start_up, files.batches, files.workers, files.store, files.unfiltered, files.scoring, files.submission
_FILES += files.formats, rehearsal.full_fit, rehearsal.full_detection
PARTS = {part.__name__: part for part in (*_MODELS, *_OTHERS, *_COMMANDS, *_FILES)}

parser = ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("root", type=Path, help="a GQA folder")
parser.add_argument("--questions", default="train_balanced_questions.json", help="training questions, under the root")
parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS))
parser.add_argument("--batches", type=int, default=22, help="batches per Trainer run; the first two are not timed")
parser.add_argument("--checkpoint", type=Path, help="a trained grounded_small.yaml, to set beside the shipped model")
parser.add_argument("--clevr", type=Path, help="a file of CLEVR scenes, for the part named formats")
options = parser.parse_args()
warnings.simplefilter("ignore")
logging.disable(logging.INFO)

print("| Job | Unit | sgqa | Plain | Ratio | Peak MB |\n|---|---|---|---|---|---|")
for name in options.only:
    with tempfile.TemporaryDirectory() as scratch:
        options.scratch = Path(scratch)
        os.environ["SGQA_CACHE"] = scratch  # so that nothing is cached beforehand
        for row in PARTS[name](options):
            print(row, flush=True)
