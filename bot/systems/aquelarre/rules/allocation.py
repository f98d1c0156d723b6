"""Sharing points of damage or healing among the three Rasgos."""

from collections.abc import Sequence
from itertools import product
from typing import TypeAlias

Split: TypeAlias = tuple[int, ...]  # points for Destreza, Percepción and Ingenio


def splits(points: int, room: Sequence[int]) -> list[Split]:
    return [split for split in product(*(range(most + 1) for most in room)) if sum(split) == points]


def survivable(rasgos: Sequence[int], damage: int) -> list[Split]:
    """Every split of a wound that leaves the character alive. At least one point goes to Destreza."""
    return [split for split in splits(damage, [score - 1 for score in rasgos]) if split[0]]
