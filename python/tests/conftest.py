import json
import subprocess
import sys
from pathlib import Path

import pytest

COMMANDS = Path(sys.executable).parent


@pytest.fixture
def command():
    """Runs the installed `masmorra` command, and returns its JSON."""

    def run(*args):
        done = subprocess.run([COMMANDS / "masmorra", *map(str, args), "--json"], capture_output=True, check=True)
        return json.loads(done.stdout)

    return run
