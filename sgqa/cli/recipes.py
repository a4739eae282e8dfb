"""Finding recipes and experiments by name, and the help that lists them."""

import textwrap
from pathlib import Path

from sgqa import configs
from sgqa.errors import InputError

SHIPPED = Path(configs.__file__).parent
_TRAINING = {
    "--config RECIPE": "a recipe or your own YAML file; repeat it for overlays",
    "--trainer.default_root_dir DIR": "the run's folder",
    "--data.train_graphs FILE": "your own scene graphs",
    "--data.train_questions FILE": "your own questions (CSV, JSON Lines or GQA's JSON), or a split",
    "--data.val_questions FILE": "likewise, on other images",
    "--trainer.max_epochs N": "how long to train",
    "--model.lr RATE": "the learning rate",
    "--warm_start.checkpoint FILE": "fine-tune this model",
    "--ckpt_path RUN/last.ckpt": "resume this run",
}
_EVALUATION = {
    "--ckpt_path RUN/best.ckpt": "the trained model, or shipped",
    "--data.STAGE_questions FILE": "your own questions, or a split such as val or testdev",
    "--data.eval_graphs FILE": "your own scene graphs",
    "--data.generated_graphs FILE": "a detector's graphs, with --data.eval_sources generated",
    "--data.control shuffled": "give each question another image's graph",
}
_COMMON = {
    "--data.root DIR": "GQA's folder (default: data/gqa)",
    "--data.batch_size N": "the total over all processes",
    "--model, --data MODULE.NAME": "your own model or DataModule",
}


def shipped_names(folder: str = "") -> str:
    return ", ".join(sorted(path.name for path in (SHIPPED / folder).glob("*.yaml")))


def find_recipe(name: str, folder: str = "") -> Path:
    """The user's file of that name, or else the one that ships in `folder`; by default, a recipe or an overlay."""
    places = [folder] if folder else ["", "overlays"]
    for path in (Path(name), *(SHIPPED / place / file for place in places for file in (name, f"{name}.yaml"))):
        if path.is_file():
            return path
    names = ", ".join(map(shipped_names, places))
    raise InputError(f"{name} is neither a file nor one of the shipped {folder or 'recipes'}: {names}")


def short_help(command: str, description: str) -> str:
    """What most people need, without waiting for torch. A recipe is described by its first sentence."""
    lines, options = [f"usage: sgqa {command} [options]", "", description, ""], _EVALUATION
    if command == "fit":
        about = {path.name: path.read_text("utf-8").partition("\n")[0] for path in sorted(SHIPPED.glob("*.yaml"))}
        lines += ["recipes:", *(f"  {name:<23}{text[2:].split('. ')[0].rstrip('.')}" for name, text in about.items())]
        lines += [textwrap.fill(f"overlays: {shipped_names('overlays')}", 118, subsequent_indent="  "), ""]
        options = _TRAINING
    options = (
        options | {"--output FILE": "predictions.json for EvalAI, or a .csv, .tsv or .jsonl"}
        if command == "predict"
        else options
    )
    stage = "val" if command == "validate" else command
    lines += ["options:", *(f"  {k.replace('STAGE', stage):<32}{v}" for k, v in (options | _COMMON).items()), ""]
    return "\n".join(
        [*lines, "--help-all lists every option, --model.help Grounded a model's, and --print_config their values."]
    )
