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
        # randrange would ask the system twice for many dice. With 32 bits to spare, hardly any draw is thrown back.
        bits = sides.bit_length() + 32
        fair = (1 << bits) // sides * sides
        while (number := self._random.getrandbits(bits)) >= fair:
            pass
        return number % sides + 1
