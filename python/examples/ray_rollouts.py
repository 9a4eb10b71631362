"""Values each action in the middle of an episode, by random play from copies of it on a Ray cluster.

pip install ray
python ray_rollouts.py      # starts a local cluster; RAY_ADDRESS joins yours, whose nodes need masmorra too
"""

import copy
from typing import Any

import gymnasium
import masmorra
import numpy as np
import ray

MAP = "1111111\n1C0P001\n1011101\n1000X01\n1E11111\n1111111\n"
ROLLOUTS = 2000


def value(env: gymnasium.Env[Any, Any], first: int, seed: int) -> float:
    """The mean return of random play after the first action."""
    rng = np.random.default_rng(seed)
    total = 0.0
    for _ in range(ROLLOUTS):
        future = copy.deepcopy(env)
        action = first
        ended = False
        while not ended:
            _, reward, terminated, truncated, _ = future.step(action)
            total += float(reward)
            action = int(rng.integers(5))
            ended = terminated or truncated
    return total / ROLLOUTS


def main() -> None:
    env = masmorra.envs.SoLongEnv(map=MAP, max_steps=30)
    env.reset(seed=0)
    env.step(env.action_names.index("a"))

    ray.init(include_dashboard=False)
    remote_value = ray.remote(value)
    shared = ray.put(env)
    values = ray.get([remote_value.remote(shared, action, seed=action) for action in range(5)])
    print(env.game)
    for name, mean in zip(env.action_names, values, strict=True):
        print(f"{name}  {mean:+.3f}")
    print("The same as in this process:", values[0] == value(env, 0, seed=0))


if __name__ == "__main__":
    main()
