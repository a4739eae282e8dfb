"""`sgqa tour`, which answers at once with the shipped model, and `sgqa demo`, which trains one."""

import shutil
import sys
import textwrap
from pathlib import Path
from typing import Any

from sgqa.cli.asking import described
from sgqa.cli.runner import Entry, Runner, demo_world
from sgqa.errors import InputError


def tour(output: Path) -> None:
    """Answer questions about a typed-in graph, then about a real photo, and draw the evidence."""
    from sgqa.answerer import load
    from sgqa.app.typed import read_typed
    from sgqa.demo.examples import COFFEE, KITCHEN

    model = load(fusion=False)

    def show(questions: tuple[str, ...], picture: Path, **scene: Any) -> None:
        answers = model.answer_many(questions, **scene)
        for answer in answers:
            headline, *details = described(answer)
            print(f"\n  {answer.question}  ->  {headline}", *details, sep="\n      ")
        answers[0].draw(picture)
        print(f"\n  The first answer's evidence is drawn in {picture}", flush=True)

    print("1. A typed-in graph\n", textwrap.indent(KITCHEN.text, "  "), sep="\n")
    show(KITCHEN.questions, output / "graph.png", graphs=read_typed(KITCHEN.text))
    print("\n2. A real photo, from its graph alone (the first run downloads 1.7 GB)")
    print(f"\n  {COFFEE.photo}\n  {COFFEE.credit}", flush=True)
    try:
        model.see(COFFEE.photo)
    except InputError as error:
        print(f"\n  The photo is left out: {error}.")
    else:
        show(COFFEE.questions, output / "photo.png", image=COFFEE.photo)
    # `make demo` leaves its environment inactive, so the command is given as this one was.
    command = sys.argv[0] if Path(sys.argv[0]).stem == "sgqa" and not shutil.which("sgqa") else "sgqa"
    print(f"\n3. Try your own photos and graphs in the browser\n\n  {command} app")


def demo(output: Path, scenes: int) -> None:
    """Train on synthetic scenes, compare with the question alone, and answer some questions."""
    from sgqa.answerer import load
    from sgqa.formats.graphs import read_graphs
    from sgqa.formats.records import read_json

    if (output / "last.ckpt").exists():
        raise InputError(f"{output} holds a run whose best.ckpt would be lost; choose another --output")
    world = demo_world(output, scenes)
    runner = Runner(output, world, demo=True)
    recipes = ["grounded_small.yaml"]
    model = Entry("with graphs", recipes)
    control = Entry("question only", recipes, fit={"data.control": "empty"})
    folders = {entry.name: runner.fit(entry, seed=0) for entry in (model, control)}

    shutil.copy(folders[model.name] / "best.ckpt", output)
    answerer, graphs = load(output / "best.ckpt"), read_graphs(world / "val_sceneGraphs.json")
    questions = list(read_json(world / "val_balanced_questions.json").values())
    print("\nQuestions about synthetic scenes that training did not see:")
    for record in questions[:: max(1, len(questions) // 8)]:
        answer = answerer.answer(record["question"], graphs[record["imageId"]])
        print(f"  {record['question']}  {answer} ({answer.probability:.0%}; the true answer is {record['answer']})")
    record = next((q for q in questions if q["types"]["detailed"] == "subject"), questions[0])
    answerer.answer(record["question"], graphs[record["imageId"]]).draw(output / "evidence.png")
    print("\nAccuracy on the synthetic validation questions:")
    for name, folder in folders.items():
        print(f"  {name}: {read_json(folder / 'scores.json')['accuracy']:.1f}%")
    print(f"\nThe model: {output / 'best.ckpt'}\nThe evidence for one answer: {output / 'evidence.png'}")
