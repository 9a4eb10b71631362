"""What `review` and `prove` say of a Wumpus game."""

from dataclasses import dataclass
from typing import NamedTuple


class Mistake(NamedTuple):
    """An action that the percepts spoke against."""

    action: int
    """Its place in the game, from 1."""
    kind: str
    """`fatal`, `needless-risk`, `left-early`, `ignored-gold` or `wasted-shot`."""
    message: str
    """What could have been known."""
    cell: tuple[int, int]


class Step(NamedTuple):
    """One clause of a resolution proof."""

    clause: list[str]
    """Literals of which at least one is true."""
    parents: list[int]
    """The two steps that it resolves, from 0. A known clause and the negated literal have none."""
    why: str


@dataclass(frozen=True, repr=False)
class Answer:
    """Whether a literal is entailed. It is true if so, and prints as `masmorra wumpus prove` does."""

    entailed: bool
    proof: list[Step] | None
    """A refutation of the literal's negation, unless it is not entailed or counting decides."""
    counting: str | None
    """The argument, where a known number of pits or Wumpuses above one decides."""
    counterexample: list[str] | None
    """The pits and Wumpuses of a mine that fits the percepts, and in which the literal is false."""
    text: str

    def __bool__(self) -> bool:
        return self.entailed

    def __repr__(self) -> str:
        return self.text
