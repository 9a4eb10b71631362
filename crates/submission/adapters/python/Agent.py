"""The base class that UC Irvine's shell gives an agent."""

import enum


class Agent:
    class Action(enum.Enum):
        TURN_LEFT = 1
        TURN_RIGHT = 2
        FORWARD = 3
        SHOOT = 4
        GRAB = 5
        CLIMB = 6
