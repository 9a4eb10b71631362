"""The `masmorra` and `so_long` commands.

They are outside the package, and load only its native half, because importing Gymnasium and NumPy would take
longer than most commands do.
"""

import importlib.machinery
import importlib.util
import signal
import sys


def masmorra() -> int:
    return _run("masmorra")


def so_long() -> int:
    return _run("so_long")


def _run(name: str) -> int:
    package = importlib.util.find_spec("masmorra")
    spec = importlib.machinery.PathFinder.find_spec("_native", package.submodule_search_locations if package else [])
    if spec is None or spec.loader is None:
        sys.exit("masmorra is not installed whole; install it again")
    native = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(native)
    # Python's handler would hold Ctrl-C back until the command had finished.
    if signal.getsignal(signal.SIGINT) is signal.default_int_handler:
        signal.signal(signal.SIGINT, signal.SIG_DFL)
    return int(native.run_command(name, sys.argv[1:]))
