"""`sgqa ask` and `sgqa search`."""

import json
from functools import partial
from pathlib import Path
from typing import Any

from sgqa.answer import Answer
from sgqa.errors import InputError, imported
from sgqa.ids import match_ids
from sgqa.json_values import require_valid_unicode


def ask(
    checkpoint: Any,
    question: str | None,
    questions: Path | None,
    output: Path | None,
    graph: Path | None,
    image: Path | None,
    features: Path | None,
    image_id: str | None,
    guess: bool,
    draw: Path | None,
    as_json: bool,
    model: str | None,
    **settings: Any,
) -> None:
    """Answer a question, or a file of them, about scene graphs or photos, with the shipped model or a checkpoint."""
    from sgqa.formats.features import open_features
    from sgqa.formats.graphs import read_graph
    from sgqa.text import tokenize

    if question is None and not questions:  # the only positional argument
        checkpoint, question = None, checkpoint
    checkpoint = Path(checkpoint) if checkpoint else None
    if not (checkpoint or graph or image):
        raise InputError("there is nothing to ask about; add --graph FILE or --image FILE")
    if questions or output:
        from sgqa.cli.bulk import ask_all

        if not (questions and output) or question or draw or as_json:
            raise InputError("give --questions FILE and --output FILE together, without a question, --draw or --json")
        load = partial(_load, checkpoint, model, **settings)
        return ask_all(load, questions, output, graph, image, features, image_id, guess)
    if not question or not tokenize(question) or (question.endswith(".ckpt") and Path(question).is_file()):
        raise InputError("the question is empty or missing; put it in quotes, after the checkpoint if there is one")
    require_valid_unicode(question, "the question")
    if features and not image_id:
        raise InputError("--features holds many images; choose one with --image-id")
    if image_id and image and not (graph or features) and match_ids([image_id], [image.name, image.stem]) == [None]:
        raise InputError(f"--image-id is {image_id!r}, but --image is {image}; remove --image-id, or give that image")
    scene = read_graph(graph, image_id) if graph else None
    regions = open_features(features)[image_id] if features and image_id else None
    answer = _load(checkpoint, model, **settings).answer(question, scene, image, regions, guess)
    if draw:
        answer.draw(draw)
    print(json.dumps(answer.to_dict()) if as_json else "\n".join(described(answer)))


def search(
    question: str, graphs: Path, top: int, as_json: bool, checkpoint: Path | None, model: str | None, **settings: Any
) -> None:
    """Ask one question of many graphs or photos, and list those whose answer is not no, 0 or unknown."""
    if top < 0:
        raise InputError(f"--top is {top}; give the number of graphs to list, or 0 for all")
    require_valid_unicode(question, "the question")
    answerer = _load(checkpoint, model, **settings)
    answers = answerer.search(question, collection := answerer.collect(graphs))
    shown = answers[: top or None]
    if as_json:
        return print(json.dumps({"matches": len(answers), "answers": [answer.to_dict() for answer in shown]}))
    for reading in dict.fromkeys(answer.reading for answer in shown if answer.reading):
        print(f"read as: {reading}")
    for answer in shown:
        print(f"{answer.image_id}: {answer.headline}  {_evidence(answer)}".rstrip())
    more = f"; these are the first {len(shown)}, and --top 0 lists all" * (len(shown) < len(answers))
    print(f"{len(answers):,} of {len(collection):,} {'photos' if collection.photos else 'graphs'}{more}")


def _load(checkpoint: Path | None, model: str | None, **settings: Any) -> Any:
    from sgqa.answerer import load

    if model and "." in model:
        imported(model)  # defines the class that the checkpoint names
    return load(checkpoint, **settings)


def _evidence(answer: Answer) -> str:
    return "; ".join(answer.facts(answer.called, 10))


def described(answer: Answer) -> list[str]:
    lines = {
        "because": answer.reason,
        "read as": answer.reading,
        "evidence": _evidence(answer),
        "or": ", ".join(f"{text} ({p:.0%})" for text, p in answer.runners_up if p >= 0.01),
        "words not seen in training": ", ".join(answer.unknown_words),
        "passage": answer.passage,
    }
    if answer.region is not None:
        region = answer.graph.objects[answer.region]
        lines[f"from region {answer.region}"] = f"{region.name}, at {region.box}"
    return [answer.headline, *(f"{name}: {text}" for name, text in lines.items() if text)]
