"""Training, prediction and single answers, against the plain version."""

import json

import numpy as np
import torch
from torch.utils.data import DataLoader
from torch.utils.flop_counter import FlopCounterMode

from benchmarks.clock import rate, save
from benchmarks.measure import Row, median_seconds
from benchmarks.plain_sgmac import Collate, PlainSGMAC
from sgqa import SGMAC, GQADataModule, Grounded, load
from sgqa.data.provenance import Provenance
from sgqa.data.transforms import LeftRight, describe


def real(options):
    """The DataModule, and the same examples as plain records."""
    data = GQADataModule(
        options.root,
        options.questions,
        predict_questions=options.questions,
        eval_graphs="train_sceneGraphs.json",
        cache_dir=options.scratch / "cache",
    )
    graphs = json.loads((options.root / "train_sceneGraphs.json").read_bytes())
    questions = json.loads((options.root / options.questions).read_bytes()).values()
    return data, [(q["question"], graphs[q["imageId"]], q["answer"]) for q in questions]


def training(options):
    data, examples = real(options)
    same_order = [rows.tolist() for _, rows in data.train_dataloader().sampler]
    loader = DataLoader(examples, batch_sampler=same_order, collate_fn=Collate(data.vocab))
    ours = rate("fit", SGMAC(data.vocab), options.batches, datamodule=data)
    plain = rate("fit", PlainSGMAC(SGMAC(data.vocab)), options.batches, train_dataloaders=loader)
    yield Row("SGMAC training, Trainer", "questions/s", ours, plain)
    model = SGMAC(data.vocab)
    batch = next(iter(data.for_model(model).train_dataloader()))
    with FlopCounterMode(display=False) as counter:
        model(batch.inputs).logits.sum().backward()
    if not torch.cuda.is_available():
        a, b = torch.randn(4096, 512), torch.randn(512, 512)
        peak = 2 * 4096 * 512 * 512 / median_seconds(lambda _: a @ b, range(50))
        yield Row(
            f"Its share of this CPU's {peak / 1e9:.0f} GFLOP/s in matrix products",
            "%",
            100 * counter.get_total_flops() * ours / 128 / peak,
        )
    yield Row(
        "Grounded training at grounded.yaml's size",
        "questions/s",
        rate("fit", Grounded(data.vocab), options.batches, datamodule=data),
    )


def scaling(options):
    data, examples = real(options)
    answerer = load(save(Grounded(data.vocab, width=96, word_width=96, steps=2), options.scratch / "grounded.ckpt"))
    answerer.model.provenance = Provenance(transforms=describe([LeftRight()]))
    picked = examples[:: len(examples) // 1024][:1024]
    for size in (1, 100, 1024):
        batches = [picked[i : i + size] for i in range(0, 1024, size)][:20]
        seconds = median_seconds(lambda b: answerer.answer_many([e[0] for e in b], [e[1] for e in b]), batches)
        yield Row(f"Small grounded model, {size:,} questions on real graphs", "ms", 1000 * seconds)
    for size in (3, 32, 100):
        graph = complete_graph(size)
        seconds = median_seconds(lambda e, graph=graph: answerer.answer(e[0], graph), picked[:20])
        yield Row(f"Small grounded model, {size} objects and {size * (size - 1):,} edges", "ms", 1000 * seconds)


def prediction(options):
    data, examples = real(options)
    model = SGMAC(data.vocab).eval()
    plain, collate = PlainSGMAC(model).eval(), Collate(data.vocab)
    ours = rate("predict", model, options.batches, datamodule=data)
    loader = DataLoader(examples, 128, collate_fn=collate)
    yield Row(
        "SGMAC prediction, Trainer", "questions/s", ours, rate("predict", plain, options.batches, dataloaders=loader)
    )

    answerer, random = load(save(model, options.scratch / "sgmac.ckpt")), np.random.default_rng(0)
    picked = [examples[i] for i in random.permutation(len(examples))[:1024]]
    cases = {
        "`answer`, real graphs": [[example] for example in picked[:100]],
        "`answer`, 3 objects": [[(q, complete_graph(3), a)] for q, _, a in picked[:100]],
        "`answer`, 80 objects and 6,320 edges": [[(q, complete_graph(80), a)] for q, _, a in picked[:4]],
        "`answer_many`, 128 real graphs": [picked[i : i + 128] for i in range(0, 384, 128)],
    }
    sides = (
        lambda b: answerer.answer_many([e[0] for e in b], [e[1] for e in b]),
        torch.inference_mode()(lambda b: plain(collate(b)).argmax(1).tolist()),
    )
    for name, batches in cases.items():
        seconds = [[median_seconds(side, batches) for side in sides] for _ in range(3)]  # in turns, against drift
        yield Row(f"SGMAC {name}", "ms", *1000 * np.median(seconds, 0))


def complete_graph(size):
    names = ["man", "table", "tree", "dog", "cup"]
    relations = ["on", "near", "to the left of", "to the right of"]
    objects = {
        str(i): {
            "name": names[i % 5],
            "attributes": ["red"] * (i % 2),
            "relations": [{"name": relations[(i + j) % 4], "object": str(j)} for j in range(size) if j != i],
        }
        for i in range(size)
    }
    return {"objects": objects}
