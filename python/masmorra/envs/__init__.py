"""The environments' classes. `gymnasium.make` and `gymnasium.make_vec` are the usual way to them."""

from masmorra.envs._single import GhostsEnv, SoLongEnv, WumpusEnv
from masmorra.envs._vector import GhostsVectorEnv, SoLongVectorEnv, WumpusVectorEnv

__all__ = ["GhostsEnv", "GhostsVectorEnv", "SoLongEnv", "SoLongVectorEnv", "WumpusEnv", "WumpusVectorEnv"]
