"""The reader's grammar, and its training."""

from random import Random

import torch
from pytorch_lightning import Trainer, seed_everything

from sgqa import SceneGraph
from sgqa.exact import Solver
from sgqa.exact.datamodule import ReaderDataModule
from sgqa.exact.reading.network import CLASSES
from sgqa.exact.teaching.lessons import Lessons
from sgqa.models.reader import Reader
from tests.strategies import NAMES
from tests.test_exact import LAB, SOLVER

QUIET = dict.fromkeys(["logger", "enable_checkpointing", "enable_progress_bar", "enable_model_summary"], False)


def test_the_shipped_reader_fits_the_grammar():
    lessons, random = Lessons({}), Random(1)
    assert lessons.vocab(SOLVER.reader.vocab.pieces) == SOLVER.reader.vocab, (
        "the grammar changed; train the reader again"
    )
    drawn = [lessons.draw(random) for _ in range(1000)]  # enough to include the rare operations
    assert {lesson.operation for lesson in drawn} >= set(CLASSES) - {"common"}
    readings = SOLVER.reader.read([(lesson.words, lesson.hints) for lesson in drawn])
    guesses = ["other" if read.beyond > 0.5 else read.found and read.found[0].query.operation for read in readings]
    assert sum(guess == lesson.operation for guess, lesson in zip(guesses, drawn)) > 0.93 * len(drawn)
    # However odd, whatever the grammar says can be executed and put into words.
    assert all(s.text for s in SOLVER.solve_many([" ".join(lesson.words) for lesson in drawn], [LAB] * len(drawn)))


def test_batching_changes_no_reading():
    questions = [f"Is the {a} near the {b}?" for a in NAMES for b in NAMES]
    graph = SceneGraph.from_triples([(NAMES[0], "near", NAMES[1]), (NAMES[2], "near", NAMES[3])])
    together = SOLVER.solve_many(questions, [graph] * len(questions))
    alone = [SOLVER.solve(question, graph) for question in questions]
    assert [(s.text, s.reading) for s in together] == [(s.text, s.reading) for s in alone]
    assert {s.text for s in together} == {"yes", "no", "unknown"}


def test_a_small_reader_learns_and_is_used(world, tmp_path):
    seed_everything(0)
    data = ReaderDataModule(str(world), batch_size=24, val_batches=8)
    model = Reader(data.vocab.to_json(), piece_width=8, width=64, layers=1, dropout=0, lr=1.5e-2)
    trainer = Trainer(max_steps=500, default_root_dir=tmp_path, gradient_clip_val=5, accelerator="cpu", **QUIET)
    assert trainer.validate(model, data, verbose=False)[0]["val/accuracy"] < 0.05
    trainer.fit(model, data)
    assert trainer.validate(model, data, verbose=False)[0]["val/accuracy"] > 0.2
    solver = Solver(tmp_path / "reader.pt")
    assert torch.allclose(solver.reader.network.mix.weight, model.network.mix.weight, atol=2e-3)
    questions = ["What color is the cat?", "How many flasks are there?", "Where is the cat?"]
    assert [solution.text for solution in solver.solve_many(questions, [LAB] * 3)] == ["black", "3", "bench"]
