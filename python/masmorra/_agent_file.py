"""A file with `act(view)`, loaded and seeded as `masmorra wumpus mark` does it."""

import importlib.util
import inspect
import os
import random
import sys
from pathlib import Path
from typing import Any

import numpy as np


class AgentFile:
    def __init__(self, path: str | os.PathLike[str]) -> None:
        file = Path(path).resolve(strict=True)
        spec = importlib.util.spec_from_file_location(f"masmorra_agent_{file.stem}", file)
        if spec is None or spec.loader is None:
            raise ValueError(f"an agent's file is a .py file, not {os.fspath(path)!r}")
        module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
        sys.path.insert(0, str(file.parent))
        try:
            spec.loader.exec_module(module)
        finally:
            sys.path.remove(str(file.parent))
        classes = [value for value in vars(module).values() if inspect.isclass(value) and value.__module__ == spec.name]
        agents = [value for value in [*classes, module] if hasattr(value, "act")]
        if not agents:
            raise ValueError(f"{os.fspath(path)!r} defines no function act(view), and no class with that method")
        self._agent = agents[-1]

    def seeded_for(self, index: int) -> Any:
        """Seeds `random` and NumPy for the mine with this index, and returns the file's function or class."""
        random.seed(index)
        np.random.seed(index)
        return self._agent
