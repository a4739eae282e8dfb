"""Exit quickly without triton's "nanobind: leaked" report.

nanobind lists every bound object that is alive at exit, which includes all those that `gc.freeze` kept:
https://nanobind.readthedocs.io/en/latest/refleaks.html
"""

import gc
import os
import sys


def skip_final_collection() -> None:
    """Exclude all objects from the interpreter's last garbage collection, which takes over a second with torch loaded.

    Register this with `atexit` first, so that it runs last: it may discard all later output to standard error.
    """
    gc.freeze()
    if "triton" in sys.modules:
        sys.stderr.flush()
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stderr.fileno())
