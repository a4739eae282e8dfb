"""`sgqa app`."""

import socket
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from sgqa.cli.asking import _load
from sgqa.errors import InputError


def app(checkpoint: Path | None, photos: Path | None, port: int, model: str | None, **settings: Any) -> None:
    """Serve a page for asking about photos and graphs, and an HTTP API, to this machine only."""
    if not find_spec("gradio"):
        raise InputError("the page needs Gradio; install sgqa with its extra, as in `pip install '.[app]'` in a clone")
    if photos and not photos.is_dir():
        raise InputError(f"{photos} is not a folder; give --photos a folder of photos")
    try:  # before the model, which takes a while
        listener = socket.create_server(("127.0.0.1", port))
    except OSError, OverflowError:
        raise InputError(f"port {port} is in use or not allowed; choose another with --port, or 0 for any") from None
    from sgqa.app.desk import Desk
    from sgqa.app.server import serve

    with listener:
        serve(Desk(_load(checkpoint, model, **settings), photos, captions=bool(settings["captioner"])), listener)
