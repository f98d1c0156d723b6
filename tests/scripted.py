"""Dice for tests."""

import random
from collections import deque


class ScriptedDice:
    """Gives the faces it was loaded with. A die too many, or a face the die lacks, fails the test."""

    def __init__(self, *faces):
        self.faces = deque(faces)

    def roll(self, sides):
        assert self.faces, f"a d{sides} was rolled that the script does not have"
        face = self.faces.popleft()
        assert 1 <= face <= sides, f"the script's {face} is not on a d{sides}"
        return face


class SeededDice:
    def __init__(self, seed):
        self._random = random.Random(seed)

    def roll(self, sides):
        return self._random.randint(1, sides)
