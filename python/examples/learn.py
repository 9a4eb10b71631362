"""Trains PPO on the textbook's Wumpus World, and plots its score beside the built-in agents'.

pip install stable-baselines3 matplotlib
python learn.py --steps 6000000 --out learning.png
"""

import argparse
from typing import Any

import gymnasium
import masmorra
import matplotlib.pyplot as plt
import numpy as np
from numpy.typing import NDArray
from stable_baselines3 import PPO
from stable_baselines3.common.vec_env import VecEnv

SIDE = 4
VISITED, BREEZE, STENCH, GLITTER, EXPLORER, GOLD_HELD = 0, 1, 2, 3, 6, 10
TEST_SEED, TEST_MINES = 10**6, 5000
BASELINES = {"optimal": "#2a7f3f", "logic": "#b07c12", "random": "#777777"}


def surroundings() -> NDArray[np.intp]:
    """For each way of facing and cell, the cells around as the explorer sees them. `SIDE**2` is outside."""
    table = np.full((4, SIDE, SIDE, 2 * SIDE - 1, 2 * SIDE - 1), SIDE**2)
    cells = np.pad(np.arange(SIDE**2).reshape(SIDE, SIDE), SIDE - 1, constant_values=SIDE**2)
    for facing, y, x in np.ndindex(4, SIDE, SIDE):
        table[facing, y, x] = np.rot90(cells[y : y + 2 * SIDE - 1, x : x + 2 * SIDE - 1], facing)
    return table.reshape(4 * SIDE**2, -1)


SURROUNDINGS = surroundings()


def features(observations: NDArray[np.uint8]) -> NDArray[np.float32]:
    """The map turned and centred on the explorer, so that a lesson learnt in one cell holds in all."""
    count = len(observations)
    planes = observations.reshape(count, -1, SIDE**2)
    pose = planes[:, EXPLORER : EXPLORER + 4].reshape(count, -1).argmax(1)
    maps = np.zeros((count, 5, SIDE**2 + 1), np.float32)
    maps[:, :3, :-1] = planes[:, [VISITED, BREEZE, STENCH]]
    maps[:, 3, :-1] = 1  # inside the mine
    maps[:, 4, 0] = 1  # the entrance
    around = np.take_along_axis(maps, SURROUNDINGS[pose][:, None], 2).reshape(count, -1)
    glitter = planes[np.arange(count), GLITTER, pose % SIDE**2]
    return np.column_stack([around, glitter, planes[:, GOLD_HELD : GOLD_HELD + 3, 0]]).astype(np.float32)


def potential(observations: NDArray[np.uint8]) -> NDArray[np.float64]:
    """Reward shaping: points for exploring and for taking the gold, which the true score rewards only much later."""
    return np.asarray(20.0 * observations[:, VISITED].sum((1, 2)) + 400.0 * observations[:, GOLD_HELD, 0, 0])


class Mines(VecEnv):  # type: ignore[misc]
    """masmorra's vector environment, as Stable-Baselines3 wants one."""

    def __init__(self, count: int) -> None:
        self.mines = gymnasium.make_vec(
            "masmorra/Wumpus-v0", count, rules="classic", size=SIDE, max_steps=100, autoreset_mode="SameStep"
        )
        self.last = self.mines.reset(seed=0)[0]
        self.risk_bonus = 1.0
        """From 1 down to 0: how much death is forgiven and giving up punished. With none, PPO just climbs out."""
        space = gymnasium.spaces.Box(0, 1, features(self.last).shape[1:], np.float32)
        super().__init__(count, space, self.mines.single_action_space)

    def reset(self) -> NDArray[np.float32]:
        return features(self.last)

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.actions = actions

    def step_wait(self) -> tuple[Any, ...]:
        observations, rewards, terminated, truncated, _ = self.mines.step(self.actions)
        ended = terminated | truncated
        shaping = np.where(ended, 0, potential(observations) - potential(self.last))
        died = rewards < -500
        gave_up = terminated & (rewards == -1)
        shaping += self.risk_bonus * (900 * died - 200 * gave_up)
        self.last = observations
        return features(observations), (rewards + shaping) / 1000, ended, [{} for _ in ended]

    def get_attr(self, name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.mines, name)] * int(self.num_envs)

    def close(self) -> None:
        self.mines.close()

    set_attr = env_method = env_is_wrapped = None


def score(model: PPO) -> float:
    """The true mean score of the policy, on mines that it never trained on."""
    mines = gymnasium.make_vec("masmorra/Wumpus-v0", TEST_MINES, rules="classic", size=SIDE)
    observations, _ = mines.reset(seed=TEST_SEED)
    total = 0.0
    playing = np.ones(TEST_MINES, bool)
    actions = np.zeros(TEST_MINES, np.int64)
    while playing.any():
        actions[playing] = model.predict(features(observations[playing]))[0]
        observations, rewards, terminated, truncated, _ = mines.step(actions)
        total += rewards[playing].sum()
        playing &= ~(terminated | truncated)
    return total / TEST_MINES


def baseline(agent: str) -> float:
    """A built-in agent's mean on the same mines."""
    games = [masmorra.wumpus.Game(rules="classic", size=SIDE, seed=TEST_SEED + index) for index in range(TEST_MINES)]
    for game in games:
        game.explore(agent)
    return float(np.mean([game.score for game in games]))


def main() -> None:
    parser = argparse.ArgumentParser(description="Trains PPO on Wumpus World, and plots its score.")
    parser.add_argument("--steps", type=int, default=6_000_000)
    parser.add_argument("--out", default="learning.png")
    args = parser.parse_args()

    settings = {"n_steps": 64, "batch_size": 2048, "n_epochs": 3, "learning_rate": 1e-3, "ent_coef": 0.02}
    mines = Mines(256)
    model = PPO("MlpPolicy", mines, policy_kwargs={"net_arch": [128, 128]}, seed=0, **settings)
    curve = [(0.0, score(model))]
    while model.num_timesteps < args.steps:
        left = 1 - model.num_timesteps / args.steps
        model.ent_coef = 0.02 * left
        mines.risk_bonus = max(0.0, 2 * left - 0.8) / 1.2
        model.learn(args.steps // 20, reset_num_timesteps=False)
        curve.append((model.num_timesteps / 1e6, score(model)))
        print(f"{curve[-1][0]:5.1f} million steps: {curve[-1][1]:7.1f}", flush=True)

    _, axes = plt.subplots(figsize=(7, 4), layout="constrained")
    for agent, colour in BASELINES.items():
        mean = baseline(agent)
        print(f"{agent}: {mean:.1f}")
        axes.axhline(mean, color=colour, linestyle="--", label=f"{agent}: {mean:.0f}")
    axes.plot(*zip(*curve, strict=True), color="#3056c9", marker=".", label=f"PPO: {curve[-1][1]:.0f}")
    axes.set(xlabel="million steps", ylabel=f"mean score in {TEST_MINES:,} unseen mines", title="classic rules, 4x4")
    axes.legend(loc="center right")
    plt.savefig(args.out, dpi=110)


if __name__ == "__main__":
    main()
