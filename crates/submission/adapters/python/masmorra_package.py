"""Stands in for the package `masmorra` where that is not installed. It runs on Python 2 and 3."""

import sys
from types import ModuleType

from masmorra_labels import label

if sys.version_info[0] > 2:
    from importlib.util import find_spec

MYPY = False
if MYPY:
    from typing import Any  # noqa: F401


class _NotEvaluated(float):
    """What `masmorra.evaluate` gives a file that tries itself out. Any part of it is itself."""

    def __getattr__(self, _name):
        # type: (str) -> _NotEvaluated
        return self

    def __getitem__(self, _key):
        # type: (object) -> _NotEvaluated
        return self

    def __call__(self, *_args, **_options):
        # type: (*object, **object) -> _NotEvaluated
        return self

    def __iter__(self):
        # type: () -> Any
        return iter(())


def stand_in_for_package(view_class):
    # type: (type | None) -> None
    """Lets a file call `masmorra.label` and `masmorra.evaluate`, and name `masmorra.wumpus.View`."""
    if sys.version_info[0] > 2 and find_spec("masmorra") is not None:
        return
    wumpus = sys.modules["masmorra.wumpus"] = ModuleType("masmorra.wumpus")
    package = sys.modules["masmorra"] = ModuleType("masmorra")
    vars(wumpus).update(View=view_class, __getattr__=_missing)
    vars(package).update(wumpus=wumpus, label=label, evaluate=_NotEvaluated("nan"), __getattr__=_missing, __path__=[])


def _missing(name):
    # type: (str) -> None
    if name.startswith("__"):
        raise AttributeError(name)
    raise ModuleNotFoundError("No module named 'masmorra'")
