"""Answer questions about images through scene graphs."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from sgqa import models, nn
    from sgqa.answer import Answer
    from sgqa.answerer import load
    from sgqa.data.datamodule import GQADataModule
    from sgqa.drawing import draw_graphs
    from sgqa.errors import InputError
    from sgqa.formats.features import open_features
    from sgqa.formats.graphs import read_graphs
    from sgqa.graph import SceneGraph
    from sgqa.models.grounded import Grounded
    from sgqa.models.sgmac import SGMAC
    from sgqa.search import GraphCollection

__version__ = "0.1.0"
_HOMES = {
    "SGMAC": "models",
    "Answer": "answer",
    "GQADataModule": "data.datamodule",
    "GraphCollection": "search",
    "Grounded": "models",
    "InputError": "errors",
    "SceneGraph": "graph",
    "draw_graphs": "drawing",
    "load": "answerer",
    "open_features": "formats.features",
    "read_graphs": "formats.graphs",
}
__all__ = ["SGMAC", "Answer", "GQADataModule", "GraphCollection", "Grounded", "InputError", "SceneGraph",
    "draw_graphs", "load", "models", "nn", "open_features", "read_graphs"]  # fmt: skip


def __getattr__(name: str) -> Any:
    # On first use, so that commands which need no torch do not wait for it.
    if name not in __all__:
        raise AttributeError(f"module 'sgqa' has no attribute {name!r}")
    return getattr(import_module(f"sgqa.{_HOMES[name]}"), name) if name in _HOMES else import_module(f"sgqa.{name}")
