"""Checks that every parsed JSON value must pass: bounded nesting and valid Unicode."""

from typing import Any

import msgspec

from sgqa.errors import InputError

MAX_DEPTH = 100
_CONTAINERS = dict, list, tuple


def build_depth_error(where: object) -> InputError:
    return InputError(f"{where}: the JSON is nested over {MAX_DEPTH} levels deep; flatten it, or check what wrote it")


def require_shallow(value: Any, where: object) -> None:
    """Raise `InputError` if `value` is nested over `MAX_DEPTH` levels deep, which could overflow a recursive reader."""
    containers = [value] if type(value) in _CONTAINERS else []
    for _ in range(MAX_DEPTH):
        children = (parent.values() if type(parent) is dict else parent for parent in containers)
        if not (containers := [child for siblings in children for child in siblings if type(child) in _CONTAINERS]):
            return
    raise build_depth_error(where)


def build_surrogate_error(where: object, text: str, index: int) -> InputError:
    return InputError(
        f"{where}: {text[max(0, index - 40) : index + 20]!r} has a lone surrogate, which is not valid Unicode;"
        " remove it, or write the whole character"
    )


def require_valid_unicode(value: Any, where: object) -> None:
    """Raise `InputError` if a string in `value` has a lone surrogate, which no output can encode."""
    try:
        msgspec.json.encode(value)
    except UnicodeEncodeError as error:
        raise build_surrogate_error(where, error.object, error.start) from None
