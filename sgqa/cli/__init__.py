"""The `sgqa` command. Each subcommand imports what it needs when it runs, so the light ones start at once."""

import atexit
import gc
import io
import logging
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from pathlib import Path
from typing import Any

from sgqa import __version__
from sgqa.cli.commands import add_commands
from sgqa.cli.recipes import short_help
from sgqa.compat.triton import skip_final_collection
from sgqa.errors import InputError
from sgqa.files import require_apart

LIGHTNING_COMMANDS = {
    "fit": "Train a model, as in `sgqa fit --config grounded_small.yaml --data.root DIR`.",
    "validate": "Score a checkpoint on the validation questions.",
    "test": "Score a checkpoint on the test questions (testdev by default).",
    "predict": "Write a checkpoint's answers as an EvalAI submission.",
}


def main(args: list[str] | None = None) -> None:
    if args is None and sys.argv[1:2] in (["ask"], ["search"]):
        # Such a process mostly imports, and Python would search those objects for garbage again and again.
        gc.set_threshold(100_000)
        atexit.register(skip_final_collection)
    args = sys.argv[1:] if args is None else args
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # an accent must not crash an ASCII terminal
    log = logging.getLogger("sgqa")
    log.handlers, log.propagate = [logging.StreamHandler()], False
    log.setLevel(logging.INFO)
    try:
        if args and args[0] in LIGHTNING_COMMANDS:
            if {"-h", "--help"} & set(args):
                print(short_help(args[0], LIGHTNING_COMMANDS[args[0]]))
                sys.exit(0)
            from sgqa.cli.lightning import run

            run(args[0], ["--help" if arg == "--help-all" else arg for arg in args[1:]])
        else:
            parser, commands = _parsers()
            # Only this way can options stand between the checkpoint, which may be absent, and the question.
            options = vars(
                commands["ask"].parse_intermixed_args(args[1:]) if args[:1] == ["ask"] else parser.parse_args(args)
            )
            _validate_outputs(options.pop("output_checks"), options)
            options.pop("function")(**options)
    except BrokenPipeError:  # as in `sgqa score ... | head`
        sys.exit(1)
    except (InputError, OSError) as error:
        sys.exit("sgqa: " + " ".join(str(error).split()))


def _validate_outputs(output_checks: dict[str, Callable[[Path], None]], options: dict[str, Any]) -> None:
    """Before the command runs, raise `InputError` for an output that is unwritable or is also an input."""
    for name, require_writable in output_checks.items():
        if (output := options[name]) is not None:
            require_apart(output, [value for key, value in options.items() if key != name])
            require_writable(output)


def _parsers() -> tuple[ArgumentParser, dict[str, ArgumentParser]]:
    parser = ArgumentParser("sgqa", description="Answer questions about images through scene graphs.")
    parser.add_argument("--version", action="version", version=f"sgqa {__version__}")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, description in LIGHTNING_COMMANDS.items():
        commands.add_parser(name, help=description)
    add_commands(commands)
    return parser, commands.choices
