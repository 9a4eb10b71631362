"""Checks that turn a bad argument into the usual exception, with its name and the cause."""

import numbers
import operator
import os
import re
from collections.abc import Iterable, Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

Size: TypeAlias = int | tuple[int, int] | str
"""A side, `(width, height)`, or `"WxH"`."""
Source: TypeAlias = str | bytes | os.PathLike[str]
"""A file's path, or its contents. A string with a line break is contents."""

MAX_SEED = 2**64 - 1
_MAX_FILE_BYTES = 128 << 20


def whole(name: str, value: Any, low: int, high: int) -> int:
    if isinstance(value, bool) or not isinstance(value, numbers.Integral):
        raise TypeError(f"{name} must be a whole number, not {value!r}")
    number = operator.index(value)
    if not low <= number <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {number}")
    return number


def whole_or_none(name: str, value: Any, low: int, high: int) -> int | None:
    return None if value is None else whole(name, value, low, high)


def action_array(actions: Any, count: int) -> NDArray[np.int64]:
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be whole numbers, not {array.dtype}")
    if array.shape != (count,):
        raise ValueError(f"actions must have the shape ({count},), not {array.shape}")
    return np.ascontiguousarray(array, np.int64)


def seconds_or_none(name: str, value: Any) -> float | None:
    if value is None:
        return None
    if not isinstance(value, numbers.Real):
        raise TypeError(f"{name} must be a number of seconds, not {value!r}")
    if not float(value) > 0:
        raise ValueError(f"{name} must be more than 0, not {value!r}")
    return float(value)


def one_of(name: str, value: Any, allowed: Sequence[Any]) -> None:
    if value not in allowed:
        raise ValueError(f"{name} must be one of {', '.join(map(repr, allowed))}, not {value!r}")


def width_and_height(size: Any) -> tuple[int, int]:
    if isinstance(size, str):
        if not re.fullmatch(r"\d{1,9}([xX]\d{1,9})?", size):
            raise ValueError(f"a size is written like '6' or '8x5', not {size!r}")
        written = [int(side) for side in size.lower().split("x")]
        size = (written[0], written[-1])
    sides = list(size) if isinstance(size, Iterable) else [size, size]
    if len(sides) != 2:
        raise ValueError(f"a size is a side or (width, height), not {size!r}")
    width, height = (whole("a size's side", side, 1, 1 << 24) for side in sides)
    return width, height


def is_path(source: Any) -> bool:
    if not isinstance(source, str | bytes | os.PathLike):
        raise TypeError(f"expected a path or a file's contents, not {source!r}")
    if isinstance(source, str):
        return not re.search("[\r\n]", source)
    return isinstance(source, os.PathLike)


def contents(source: Source) -> bytes:
    if not is_path(source):
        return source if isinstance(source, bytes) else str(source).encode()
    with open(source, "rb") as file:
        data = file.read(_MAX_FILE_BYTES + 1)
    if len(data) > _MAX_FILE_BYTES:
        raise ValueError(f"{os.fspath(source)!r} is larger than {_MAX_FILE_BYTES >> 20} MiB")
    return data
