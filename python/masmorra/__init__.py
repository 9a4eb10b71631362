"""so_long, 18 Ghosts and Wumpus World: environments, solvers and agents.

Importing this registers `masmorra/Wumpus-v1`, `masmorra/SoLong-v0` and `masmorra/Ghosts-v0` with Gymnasium.
"""

import gymnasium

from masmorra import _native, envs, ghosts, solong, wumpus
from masmorra._evaluation import Match, MatchResult, PolicyResult, Report, Result, evaluate
from masmorra._game import Game, load
from masmorra._labels import label

__all__ = [
    "Game",
    "Match",
    "MatchResult",
    "PolicyResult",
    "Report",
    "Result",
    "envs",
    "evaluate",
    "ghosts",
    "label",
    "load",
    "solong",
    "wumpus",
]
__version__ = _native.VERSION

for _name, _version in ("Wumpus", 0), ("Wumpus", 1), ("SoLong", 0), ("Ghosts", 0):
    gymnasium.register(
        f"masmorra/{_name}-v{_version}",
        entry_point=f"masmorra.envs:{_name}Env",
        vector_entry_point=f"masmorra.envs:{_name}VectorEnv",
        kwargs={"version": _version} if _name == "Wumpus" else {},
        # These two wrappers would hide `action_masks` and take a third of a step's time, for checks that the
        # environment makes itself.
        order_enforce=False,
        disable_env_checker=True,
    )
