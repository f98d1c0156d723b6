"""Where every die comes from."""

import random
from typing import Protocol


class DiceSource(Protocol):
    def roll(self, sides: int) -> int:
        """One die: a face from 1 to `sides`."""
        ...


class RandomDice:
    """Fair dice from the operating system's randomness."""

    def __init__(self) -> None:
        self._random = random.SystemRandom()

    def roll(self, sides: int) -> int:
        return self._random.randrange(sides) + 1
