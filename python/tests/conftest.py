import json
import subprocess
import sys
from pathlib import Path

import pytest

COMMANDS = Path(sys.executable).parent


@pytest.fixture
def command():
    """Runs the installed `masmorra` command, and returns its JSON: a list, if that is several lines."""

    def run(*args):
        done = subprocess.run([COMMANDS / "masmorra", *map(str, args), "--json"], capture_output=True, check=True)
        lines = [json.loads(line) for line in done.stdout.splitlines()]
        return lines[0] if len(lines) == 1 else lines

    return run
