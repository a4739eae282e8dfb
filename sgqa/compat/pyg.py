"""Import PyG on torch 2.16. Import this module before any `torch_geometric` import.

PyG 2.8.1 calls `torch.jit.script` at import time, and torch 2.16 removed that function:
https://github.com/pyg-team/pytorch_geometric/issues/10697
"""

from importlib import import_module

import torch


def _import_pyg() -> None:
    """Replace `torch.jit.script` with the identity function for the duration of the import."""
    namespace = vars(torch.jit)
    original = namespace.get("script")
    namespace["script"] = lambda definition: definition
    try:
        import_module("torch_geometric")
    finally:
        del namespace["script"]
        if original:
            namespace["script"] = original


_import_pyg()
