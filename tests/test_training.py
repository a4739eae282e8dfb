import json
import shutil
from pathlib import Path

import pandas as pd
import pytest
import torch
from pytorch_lightning import Callback

import sgqa as library
from sgqa import read_graphs
from sgqa.models.checkpoints import read_checkpoint
from sgqa.text import Vocab
from tests.conftest import TINY, refusal, sgqa, sgqa_process

DDP = ["--trainer.accelerator", "cpu", "--trainer.devices", "2", "--trainer.strategy", "ddp"]


def scores(folder):
    return json.loads(max(Path(folder).rglob("scores.json"), key=lambda path: path.stat().st_mtime_ns).read_text())


def vocab_of(checkpoint):
    return Vocab.from_json(checkpoint["hyper_parameters"]["vocab"])


def fit(model, world, run, *more):
    return [
        "fit",
        *TINY[model],
        "--data.root",
        world,
        "--trainer.default_root_dir",
        run,
        "--trainer.max_epochs",
        1,
        *more,
    ]


def test_the_model_learns_and_needs_the_right_graph(trained, tmp_path):
    run, root = trained
    accuracy = {}
    for control in ("none", "empty", "shuffled"):
        where = ["--data.root", root, "--trainer.default_root_dir", tmp_path / control]
        sgqa("validate", "--ckpt_path", run / "best.ckpt", "--data.control", control, *where)
        accuracy[control] = scores(tmp_path / control)["accuracy"]
    assert accuracy["none"] == scores(run)["accuracy"]
    assert accuracy["none"] > max(accuracy["empty"], accuracy["shuffled"]) + 15


@pytest.mark.parametrize("processes", [1, 2])
def test_logged_accuracy_equals_predict_then_score(world, tmp_path, capsys, processes):
    root = shutil.copytree(world, tmp_path / "data")
    records = list(json.loads((root / "val_balanced_questions.json").read_text()).values())[:34]
    records[0]["answer"], records[1]["isBalanced"] = "not in the vocabulary", False
    # 33 are counted, and the last batch has one question for two processes.
    questions = {f"{i:04}": record for i, record in enumerate(records + records[1:2])}
    (root / "val_balanced_questions.json").write_text(json.dumps(questions))
    command, more = (sgqa, []) if processes == 1 else (sgqa_process, DDP)
    more = [*more, "--data.batch_size", 17]
    command(*fit("grounded", root, tmp_path / "run", *more))
    output, attentions = tmp_path / "out.json", tmp_path / "attentions.json"
    command(
        "predict",
        "--ckpt_path",
        tmp_path / "run/best.ckpt",
        "--data.root",
        root,
        "--data.predict_questions",
        "val",
        "--output",
        output,
        "--attentions",
        attentions,
        *more,
    )
    for path in (output, attentions):
        assert sorted(row["questionId"] for row in json.loads(path.read_text())) == list(questions)
    capsys.readouterr()
    sgqa("score", "--questions", root / "val_balanced_questions.json", "--predictions", output, "--json")
    logged = pd.read_csv(tmp_path / "run/logs/version_0/metrics.csv").max()
    assert logged["val/questions"] == 33
    assert 0 < logged["val/accuracy"] == pytest.approx(json.loads(capsys.readouterr().out)["accuracy"])


def test_two_processes_train_sgmac_as_one_does(world, tmp_path):
    same = [
        "--config",
        "probabilistic.yaml",
        "--data.generated_graphs",
        "generated_sceneGraphs.json",
        "--data.batch_size",
        100,
    ]
    same += ["--data.clean_epochs", 0, "--trainer.max_epochs", 2]
    same += [part for name in ("dropout", "word_dropout", "question_dropout") for part in (f"--model.{name}", 0)]
    sgqa(*fit("sgmac", world, tmp_path / "one", *same))
    sgqa_process(*fit("sgmac", world, tmp_path / "two", *same, *DDP))
    weights = (read_checkpoint(tmp_path / name / "last.ckpt")["state_dict"] for name in ("one", "two"))
    torch.testing.assert_close(*weights, atol=2e-5, rtol=0)  # each step moves a weight by 1e-4


class Killed(Callback):
    def on_train_batch_end(self, trainer, *_):
        if trainer.global_step == 10:  # in the third epoch
            raise InterruptedError("killed")


@pytest.mark.parametrize("model", TINY)
def test_a_resumed_run_with_workers_ends_as_an_unbroken_one_without(world, tmp_path, model):
    settings = ["--config", "probabilistic.yaml", "--data.generated_graphs", "generated_sceneGraphs.json"]
    settings += ["--model.optimizer", "muon"] * (model == "sgmac")
    settings += [
        "--trainer.max_epochs",
        4,
        "--data.clean_epochs",
        1,
        "--data.batch_size",
        128,
        "--data.eval_sources",
        "[gt,generated]",
    ]
    sgqa(*fit(model, world, tmp_path / "whole", *settings))
    broken = fit(model, world, tmp_path / "broken", *settings, "--data.num_workers", 2)
    assert "killed" in refusal(*broken, "--trainer.callbacks", f"{__name__}.Killed")
    assert "already holds a run" in refusal(*broken)
    assert "data.control" in refusal(*broken, "--ckpt_path", tmp_path / "broken/last.ckpt", "--data.control", "empty")
    assert "lr" in refusal(*broken, "--ckpt_path", tmp_path / "broken/last.ckpt", "--model.lr", 0.5)
    sgqa(*broken, "--ckpt_path", tmp_path / "broken/last.ckpt")
    weights = (read_checkpoint(tmp_path / name / "last.ckpt")["state_dict"] for name in ("whole", "broken"))
    torch.testing.assert_close(*weights, atol=0, rtol=0)
    epochs = pd.read_csv(tmp_path / "whole/logs/version_0/metrics.csv").groupby("epoch").last()
    assert epochs["curriculum/probability"].tolist() == pytest.approx([0, 1 / 3, 2 / 3, 1])
    assert epochs["curriculum/swapped"].is_monotonic_increasing and epochs["val/generated/accuracy"].notna().all()


def test_a_moved_run_keeps_its_best_checkpoint(world, tmp_path):
    sgqa(*fit("sgmac", world, tmp_path / "first", "--model.lr", 0))  # so no later epoch is better
    run = (tmp_path / "first").rename(tmp_path / "moved")
    sgqa(*fit("sgmac", world, run, "--model.lr", 0, "--trainer.max_epochs", 2, "--ckpt_path", run / "last.ckpt"))
    assert [read_checkpoint(run / name)["epoch"] for name in ("best.ckpt", "last.ckpt")] == [0, 1]


def test_a_checkpoint_answers_alone_and_applies_its_filter(world, tmp_path):
    root, run = shutil.copytree(world, tmp_path / "data"), tmp_path / "run"
    (tmp_path / "glove.txt").write_text("what " + " ".join(["7"] * 8) + "\n")
    top_two = json.dumps([{"class_path": "TopK", "init_args": {"objects": 2}}])
    sgqa(
        *fit(
            "sgmac",
            root,
            run,
            "--data.filter",
            top_two,
            "--data.cache_dir",
            tmp_path / "cache",
            "--warm_start.glove",
            tmp_path / "glove.txt",
        )
    )
    shutil.rmtree(root), shutil.rmtree(tmp_path / "cache"), (tmp_path / "glove.txt").unlink()
    answerer = library.load(run / "best.ckpt")
    true, generated = (
        read_graphs(world / f"{name}_sceneGraphs.json")["synthetic-val-0"] for name in ("val", "generated")
    )
    answers = answerer.answer_many(["What is red?"] * 2, [true, generated])
    assert [len(answer.steps[0].objects) for answer in answers] == [len(true.objects), 2]
    vector = answerer.model.phrases.embedding.weight[answerer.model.vocab.word_ids["what"]]
    assert vector.tolist() == pytest.approx([7] * 8, abs=0.01)


def test_fine_tuning_adds_words_and_answers_and_keeps_the_rest(trained, tmp_path):
    run, root = trained
    (tmp_path / "own.csv").write_text("image,question,answer\n" + "synthetic-train-0,Whodunit?,The Butler\n" * 8)
    own = [
        "--data.root",
        root,
        "--data.train_questions",
        tmp_path / "own.csv",
        "--warm_start.checkpoint",
        run / "best.ckpt",
    ]
    sgqa("fit", *own, "--model.lr", 1e-7, "--trainer.max_epochs", 1, "--trainer.default_root_dir", tmp_path / "gentle")
    assert scores(tmp_path / "gentle")["accuracy"] == pytest.approx(scores(run)["accuracy"], abs=1.5)
    assert vocab_of(read_checkpoint(tmp_path / "gentle/best.ckpt")).answers[-1] == "the butler"
    sgqa(
        "fit",
        *own,
        "--trainer.max_epochs",
        25,
        "--trainer.check_val_every_n_epoch",
        25,
        "--trainer.default_root_dir",
        tmp_path / "full",
    )
    answer = library.load(tmp_path / "full/last.ckpt").answer(
        "Whodunit?", read_graphs(root / "train_sceneGraphs.json")["synthetic-train-0"]
    )
    assert (answer.text, answer.unknown_words) == ("the butler", [])


def test_a_checkpoint_refuses_a_model_with_another_vocabulary(trained):
    checkpoint = read_checkpoint(trained[0] / "best.ckpt")
    vocab = vocab_of(checkpoint)
    model = library.Grounded(**checkpoint["hyper_parameters"] | {"vocab": Vocab(vocab.words, vocab.answers[::-1])})
    with pytest.raises(library.InputError, match="another vocabulary"):
        model.on_load_checkpoint(checkpoint)


def test_choices_and_grounding_are_logged(trained, tmp_path):
    run, root = trained
    record = {
        "imageId": "synthetic-val-0",
        "question": "Is there a dog?",
        "answer": "no",
        "annotations": {"question": {str(i): str(i) for i in range(6)}},
    }
    (tmp_path / "q.json").write_text(json.dumps({"1": record}))
    (tmp_path / "c.json").write_text(json.dumps({"1": {"valid": ["yes", "no"], "plausible": []}}))
    files = [
        "--data.val_questions",
        tmp_path / "q.json",
        "--data.choices",
        tmp_path / "c.json",
        "--data.grounding",
        "true",
    ]
    sgqa(
        "validate",
        "--ckpt_path",
        run / "best.ckpt",
        "--data.root",
        root,
        *files,
        "--trainer.default_root_dir",
        tmp_path,
    )
    logged = pd.read_csv(tmp_path / "validate/version_0/metrics.csv").iloc[0]
    assert (logged["val/validity"], logged["val/plausibility"]) == (100, 0)
    assert 0 < logged["val/grounding"] <= 100.01


def test_a_users_own_class_trains_and_answers_from_the_command_line(world, tmp_path):
    lines = ["import sgqa", "class Mine(sgqa.SGMAC):", "  def __init__(self, vocab, **kwargs):"]
    (tmp_path / "mine.py").write_text("\n".join([*lines, "    super().__init__(vocab, **kwargs)"]))
    own = ["--model", "mine.Mine"]
    sgqa_process(*fit("sgmac", world, tmp_path, *own, "--trainer.max_steps", 2), cwd=tmp_path)
    assert read_checkpoint(tmp_path / "best.ckpt")["hyper_parameters"]["width"] == 16
    ask = ["ask", tmp_path / "best.ckpt", "What?", "--graph", world / "val_sceneGraphs.json"]
    ask += ["--image-id", "synthetic-val-0"]
    assert "--model" in refusal(*ask)
    assert "%" in sgqa_process(*ask, *own, cwd=tmp_path).stdout
