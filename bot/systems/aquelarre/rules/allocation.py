"""Sharing points of damage or healing among the three Rasgos."""

from collections.abc import Sequence
from itertools import product
from typing import NamedTuple

from bot.systems.aquelarre.model.sheet import RASGOS, Character, RasgoId


class Split(NamedTuple):
    destreza: int
    percepcion: int
    ingenio: int


def splits(points: int, room: Sequence[int]) -> list[Split]:
    shares = [range(most + 1) for most in room]
    return [Split(*split) for split in product(*shares) if sum(split) == points]


def of_harm(rasgos: Sequence[int], points: int) -> list[Split]:
    """Every split that leaves the character alive."""
    return splits(points, [score - 1 for score in rasgos])


def survivable(rasgos: Sequence[int], damage: int) -> list[Split]:
    """The same for a blow, of which at least one point goes to Destreza."""
    return [split for split in of_harm(rasgos, damage) if split.destreza]


def healable(sheet: Character, only: RasgoId | None) -> list[int]:
    """How far each Rasgo can rise."""
    room = []
    for which in RASGOS:
        rasgo = sheet.rasgo(which)
        if sheet.dead or only not in (None, which):
            room.append(0)
        else:
            room.append(rasgo.permanent - rasgo.now)
    return room


def of_healing(room: Sequence[int], points: int) -> list[Split]:
    """Points that there is no room for are lost."""
    return splits(min(points, sum(room)), room)


def likely(legal: list[Split], rasgos: Sequence[int], sign: int, most: int) -> list[Split]:
    """Destreza first, with the others level or one favoured; then all three level; then another Rasgo first."""
    by_result = {}
    for split in legal:
        result = Split(*(score + sign * points for score, points in zip(rasgos, split, strict=True)))
        by_result[result] = split
    if len(legal) <= most:
        return [by_result[result] for result in sorted(by_result, reverse=True)]
    best = (
        max(by_result, key=lambda left: (left.destreza, min(left.percepcion, left.ingenio))),
        max(by_result, key=lambda left: (left.destreza, left.ingenio)),
        max(by_result, key=lambda left: (left.destreza, left.percepcion)),
        max(by_result, key=sorted),
        max(by_result, key=lambda left: (left.percepcion, left.destreza)),
        max(by_result, key=lambda left: (left.ingenio, left.destreza)),
    )
    return [by_result[result] for result in dict.fromkeys(best)][:most]
