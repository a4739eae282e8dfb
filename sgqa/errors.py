"""The one error that users are meant to see."""

import pkgutil
from collections.abc import Iterable
from itertools import islice
from typing import Any


class InputError(ValueError):
    """Something the user gave is wrong. The message is one line: where, what, and the remedy."""


def some(items: Iterable[object], most: int = 3) -> str:
    """The first few items, for a message."""
    first = [repr(item) for item in islice(items, most + 1)]
    return ", ".join(first[:most]) + (", ..." if len(first) > most else "")


def imported(name: str) -> Any:
    """What a user names as "mymodule.Mine". A checkpoint's text is never imported."""
    try:
        return pkgutil.resolve_name(name)
    except (ImportError, AttributeError, ValueError) as error:
        raise InputError(f"{name} is no file and cannot be imported ({error}); check it and PYTHONPATH") from None
