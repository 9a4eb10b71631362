"""Text observations, and their space."""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector.utils import read_from_shared_memory
from numpy.typing import NDArray

_CHARACTERS = "\n" + "".join(map(chr, range(32, 127)))


def decode(observation: NDArray[np.uint8]) -> str:
    return observation.tobytes().partition(b"\0")[0].decode()


class Text(spaces.Text):
    """Gymnasium's space, but one that works in its asynchronous vector environment.

    That reads its shared memory only once, before any reset, and so needs a view of it and not strings.
    """

    def __init__(self, max_length: int) -> None:
        super().__init__(max_length, charset=_CHARACTERS)


class _SharedTexts(Sequence[str]):
    """The texts that shared memory holds now. A deep copy, which a step returns by default, is a tuple."""

    def __init__(self, read: Callable[[], tuple[str, ...]], count: int) -> None:
        self._read = read
        self._count = count

    def __len__(self) -> int:
        return self._count

    def __getitem__(self, index: Any) -> Any:
        return self._read()[index]

    def __iter__(self) -> Any:
        return iter(self._read())

    def __deepcopy__(self, memo: dict[int, Any]) -> tuple[str, ...]:
        return self._read()


@read_from_shared_memory.register(Text)
def _view_shared_memory(space: Text, shared_memory: Any, n: int = 1) -> Any:
    read: Any = read_from_shared_memory.dispatch(spaces.Text)
    return _SharedTexts(lambda: read(space, shared_memory, n), n)
