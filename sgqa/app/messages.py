"""Errors and warnings, as sentences for someone who cannot see the terminal."""

import logging
import os
from collections.abc import Iterator
from contextlib import contextmanager
from logging.handlers import BufferingHandler
from pathlib import Path
from threading import get_ident

from sgqa.errors import InputError

log = logging.getLogger(__name__)


def sentence(problem: Exception | str, folder: Path | None = None) -> str:
    """`folder` is where the user's upload lies, which would mean nothing to them."""
    if not isinstance(problem, InputError | str):
        log.error("A request failed", exc_info=problem)
        return "Something went wrong in sgqa; the terminal that runs it has the details."
    text = " ".join((str(problem).replace(f"{folder}{os.sep}", "") if folder else str(problem)).split())
    is_word = text.partition(" ")[0].rstrip(":,").isalpha()  # and not a file's name
    return (text[0].upper() if is_word else text[0]) + text[1:].rstrip(".") + "."


@contextmanager
def overheard(folder: Path | None = None) -> Iterator[list[str]]:
    """Once the block ends, the list has what sgqa warned of in this thread, such as fields that a reader left out."""
    warnings, handler, thread = list[str](), BufferingHandler(1000), get_ident()
    handler.addFilter(lambda record: record.thread == thread and record.levelno >= logging.WARNING)
    logging.getLogger("sgqa").addHandler(handler)
    try:
        yield warnings
    finally:
        logging.getLogger("sgqa").removeHandler(handler)
    warnings += [sentence(record.getMessage(), folder) for record in handler.buffer]
