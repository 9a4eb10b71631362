"""The render modes."""

import importlib.util
import sys
import time
from typing import Any

import numpy as np
from numpy.typing import NDArray

from masmorra._native import State

RENDER_MODES = ["rgb_array", "ansi", "human"]
_CLEAR_SCREEN = "\x1b[H\x1b[2J"


def render(state: State, mode: str | None, frames_per_second: int) -> NDArray[np.uint8] | str | None:
    if mode == "human":
        _show(state, frames_per_second)
    if mode == "rgb_array":
        return state.rgb()
    return state.text() if mode == "ansi" else None


def _show(state: State, frames_per_second: int) -> None:
    """In a window if pygame is installed, as Gymnasium's own environments are shown, and otherwise as text."""
    if importlib.util.find_spec("pygame"):
        _draw(state.rgb())
    elif sys.stdout.isatty():
        print(_CLEAR_SCREEN + state.text(), flush=True)
    else:
        # Nobody watches a log, so it needs no pace.
        print(state.text())
        return
    time.sleep(1 / frames_per_second)


def close(mode: str | None) -> None:
    if mode == "human" and (pygame := sys.modules.get("pygame")):
        pygame.display.quit()


def _draw(picture: NDArray[np.uint8]) -> None:
    pygame: Any = importlib.import_module("pygame")
    frame = pygame.surfarray.make_surface(picture.swapaxes(0, 1))
    if pygame.display.get_surface() is None:
        pygame.display.init()
        pygame.display.set_mode(frame.get_size())
        pygame.display.set_caption("masmorra")
    pygame.display.get_surface().blit(frame, (0, 0))
    pygame.event.pump()
    pygame.display.flip()
