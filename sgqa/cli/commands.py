"""The commands that are plain functions, and their options. A docstring is its command's help."""

from argparse import REMAINDER, ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sgqa.cli.app import app
from sgqa.cli.asking import ask, search
from sgqa.cli.cache import KINDS, cache
from sgqa.cli.demo import demo, tour
from sgqa.cli.experiment import experiment
from sgqa.cli.graphs import graphs
from sgqa.cli.recipes import shipped_names
from sgqa.cli.scoring import score
from sgqa.cli.weights import shrink
from sgqa.errors import InputError
from sgqa.files import atomic, require_writable_directory, require_writable_file
from sgqa.formats.download import ARCHIVES, download


def visual_genome(root: Path, output: Path, content: str) -> None:
    """Rewrite Visual Genome as a folder in GQA's layout, split by image, and count what is dropped."""
    from sgqa.formats.visual_genome import Converter

    if output.exists():
        raise InputError(f"{output} exists already; choose a new folder for --output")
    with atomic(output) as scratch:
        converter = Converter(root, scratch)
        converter.regions() if content == "regions" else converter.graphs()
    print("\n".join(f"{count:>10,} {what}" for what, count in sorted(converter.counts.items())))


def report(runs: list[Path], output: Path) -> None:
    """Compare runs: accuracy with intervals and a paired test, by semantic type, and learning curves."""
    from sgqa.evaluation.report import write_report

    if len(summary := write_report(runs, output)):
        table = summary.drop(columns="shared", errors="ignore")
        print(table.to_string(index=False, na_rep="", float_format="{:.4g}".format))
    print(f"Wrote {output / 'report.html'}")


def overlap(true: Path, generated: Path, output: Path | None) -> None:
    """Count the objects, attributes and relations that generated graphs share, miss and invent, per image."""
    from sgqa.evaluation.overlap import overlap
    from sgqa.evaluation.runs import write_csv
    from sgqa.formats.graphs import each_graph, read_graphs

    table = overlap(read_graphs(true), each_graph(generated)).reset_index()
    print(table.to_string(index=False, float_format="{:.2f}".format))
    if output:
        write_csv(table, output)


def questions(graphs: Path, output: Path, per_graph: int, lexicon: Path | None, seed: int) -> None:
    """Generate questions and answers, in GQA's format, from any scene graphs."""
    from sgqa.formats.graphs import each_graph, write_records
    from sgqa.questions.generate import generate_questions
    from sgqa.questions.lexicon import Lexicon

    count = write_records(output, generate_questions(each_graph(graphs), per_graph, Lexicon.load(lexicon), seed))
    print(f"Wrote {count:,} questions to {output}")


def add_commands(commands: Any) -> None:
    def command(function: Callable) -> Callable:
        text = (function.__doc__ or "").strip()
        parser: ArgumentParser = commands.add_parser(
            function.__name__.replace("_", "-"), help=text.splitlines()[0], description=text, allow_abbrev=False
        )
        output_checks: dict[str, Callable[[Path], None]] = {}
        parser.set_defaults(function=function, output_checks=output_checks)

        def add_argument(name: str, output_check: Callable[[Path], None] | None = None, **settings: Any) -> None:
            action = parser.add_argument(name, **settings)
            if output_check:
                output_checks[action.dest] = output_check

        return add_argument

    file = {"type": Path, "metavar": "FILE"}
    folder = {"type": Path, "metavar": "DIR"}
    output_file = file | {"output_check": require_writable_file}
    output_directory = folder | {"output_check": require_writable_directory}
    as_json = {"dest": "as_json", "action": "store_true", "help": "print JSON"}

    def add_generator(add: Callable) -> None:
        add("--detector", help="a hub name, a checkpoint or MODULE.NAME (default: Motifs' own, or the shipped one)")
        add("--motifs", **file, help="a Motifs checkpoint, for relations")
        add("--captioner", **file, help="a captioner checkpoint, to name each region by its caption")
        add("--device", default="cpu", help="such as cuda (default: cpu)")

    def add_answerer(add: Callable) -> None:
        add("--json", **as_json)
        add("--lexicon", **file, help="more synonyms, categories and relations for exact answers, as YAML")
        add("--model", metavar="MODULE.CLASS", help="the checkpoint's class, if it is your own")

    add = command(ask)
    add("checkpoint", nargs="?", help="a run's best.ckpt (default: the shipped model)")
    add("question", nargs="?", help="in quotes")
    add("--questions", **file, help="instead, a file of questions; --image may then be a folder")
    add("--output", **output_file, help="with --questions: their rows with answers, as .csv, .tsv, .json or .jsonl")
    add("--graph", **file, help="scene graphs: nodes and edges, triples, GQA, CLEVR, COCO, 3DSSG or Visual Genome")
    add("--image", **file, help="a photo: the source of the graph, or with --graph the picture's background")
    add("--features", **folder, help="region features, for a model that reads them")
    add("--image-id", help="which graph or features, if the files hold many")
    add("--guess", action="store_true", help="guess rather than answer unknown")
    add("--no-fusion", dest="fusion", action="store_false", help="answer from the photo's graph alone, without BLIP")
    add("--draw", **output_file, help="save a picture of the evidence (.png, .svg or .pdf)")
    add_answerer(add)
    add_generator(add)

    add = command(search)
    add("question", help="in quotes")
    add("graphs", type=Path, help="a file of scene graphs, or a folder of photos, whose graphs are kept")
    add("--top", type=int, default=10, metavar="N", help="list this many, or with 0 all (default: 10)")
    add("--checkpoint", **file, help="a run's best.ckpt (default: the shipped model)")
    add_answerer(add)
    add_generator(add)

    add = command(graphs)
    add("folder", type=Path, help="of photos; its subfolders are read too")
    add("--output", **output_file, required=True, help="the JSON file to write")
    add("--features", **output_directory, help="also write region features there")
    add("--regions", **file, help="with --captioner: graphs whose boxes to caption, instead of a detector's")
    add("--folds", **file, nargs="+", default=[], help="checkpoints that see the photos which the generator trained on")
    add("--devices", metavar="N", help="share the photos among so many, or -1 for all GPUs, or as in 0,2")
    add("--nodes", type=int, default=1, metavar="N", help="machines that run this command and share a file system")
    add("--batch-size", type=int, metavar="N", help="photos at a time on each device (default: 16; on a CPU, 1)")
    add_generator(add)

    add = command(visual_genome)
    add("root", type=Path, help="the folder with Visual Genome's JSON files")
    add("--output", **output_directory, required=True, help="the folder to write")
    add("--content", choices=["regions", "graphs"], default="regions", help="captions and questions, or scene graphs")

    add = command(score)
    add("--questions", **file, required=True, help="questions with answers; the 'all' file for consistency")
    add("--predictions", **file, required=True, help="question ids and answers, as JSON, JSON Lines or CSV")
    add("--official", action="store_true", help="compare raw strings as GQA's evaluator does, so Yes is not yes")
    add("--check", action="store_true", help="only check the predictions for upload, even if there are answers")
    add("--output", **output_file, help="also write the predictions as EvalAI takes them")
    add("--choices", **file, help="GQA's choices file, for validity and plausibility")
    add("--scenes", **file, help="true scene graphs, for grounding")
    add("--attentions", **file, help="attention as grids or boxes, for grounding")
    add("--json", **as_json)

    add = command(report)
    add("runs", nargs="+", type=Path, metavar="RUN", help="folders of fit, validate or test; the baseline first")
    add(
        "--output",
        **output_directory,
        default=Path("report"),
        help="where report.html and the CSV files go (default: report)",
    )

    add = command(experiment)
    add("name", help=f"your own YAML file, or one of {shipped_names('experiments').replace('.yaml', '')}")
    add(
        "options",
        nargs=REMAINDER,
        help="--demo, --output DIR, --seeds N..., runs' options, --for RECIPES",
    )

    add = command(questions)
    add("graphs", type=Path, help="a file of scene graphs")
    add("--output", **output_file, required=True, help="the JSON file to write")
    add("--per-graph", type=int, default=20, metavar="N", help="at most this many for each graph (default: 20)")
    add("--lexicon", **file, help="more categories and attribute kinds, as YAML")
    add("--seed", type=int, default=0, help="the same seed gives the same questions (default: 0)")

    add = command(overlap)
    add("--true", **file, required=True, help="true scene graphs")
    add("--generated", **file, required=True, help="a detector's graphs of the same images")
    add("--output", **output_file, help="also write the table as CSV")

    add = command(shrink)
    add("checkpoint", type=Path, help="a run's best.ckpt")
    add("--output", **output_file, required=True, help="the checkpoint to write")

    add = command(download)
    add("name", choices=ARCHIVES, help="gqa is the questions and scene graphs (1.5 GB)")
    add("--root", **folder, default=Path("data/gqa"), help="where to unpack (default: data/gqa)")
    add("--mirror", metavar="URL", help="a web folder that has the same archives")

    add = command(cache)
    add("--clear", nargs="*", choices=KINDS, metavar="KIND", help=f"delete everything, or some of {', '.join(KINDS)}")
    add("--dir", **folder, dest="folder", help="a run's --data.cache_dir (default: $SGQA_CACHE, or the user's cache)")

    add = command(app)
    add("checkpoint", type=Path, nargs="?", help="a run's best.ckpt (default: the shipped model)")
    add("--photos", **folder, help="a folder of photos to search; their graphs are kept")
    add("--port", type=int, default=7860, metavar="N", help="on 127.0.0.1; 0 takes a free one (default: 7860)")
    add("--no-fusion", dest="fusion", action="store_false", help="answer from a photo's graph alone, without BLIP")
    add("--lexicon", **file, help="more synonyms, categories and relations for exact answers, as YAML")
    add("--model", metavar="MODULE.CLASS", help="the checkpoint's class, if it is your own")
    add_generator(add)

    add = command(tour)
    add("--output", **output_directory, default=Path("runs/tour"), help="for the pictures (default: runs/tour)")

    add = command(demo)
    add(
        "--output",
        **output_directory,
        default=Path("runs/demo"),
        help="for the world, run and picture (default: runs/demo)",
    )
    add("--scenes", type=int, default=4000, metavar="N", help="training scenes (default: 4000)")
