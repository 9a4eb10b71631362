"""`python -m masmorra`, for where the `masmorra` command is not on the path."""

import sys

from masmorra_commands import masmorra

sys.exit(masmorra())
