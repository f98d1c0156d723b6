"""How much of a find there is room for."""

from collections.abc import Sequence

from bot.systems.aquelarre.model.items import Item, overfull


def how_many_fit(carried: Sequence[Item], found: Sequence[Item]) -> int:
    for count in range(len(found), 0, -1):
        if not overfull([*carried, *found[:count]]):
            return count
    return 0
