"""One term of dice, such as `4d6r1kh3`, and what can be known of it before rolling."""

import operator
from bisect import bisect_left
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import lgamma, log
from typing import NamedTuple

from bot.dice.errors import MAX_DICE

COMPARISONS: dict[str, Callable[[int, int], bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "=": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}


class Condition(NamedTuple):
    """A condition compares a face or a total with a number."""

    sign: str
    number: int

    def holds(self, value: int) -> bool:
        return COMPARISONS[self.sign](value, self.number)

    def among(self, faces: range) -> range:
        """Return those of the faces that meet the condition."""
        start = {"=": self.number, ">=": self.number, ">": self.number + 1}.get(self.sign, faces.start)
        stop = {"=": self.number + 1, "<=": self.number + 1, "<": self.number}.get(self.sign, faces.stop)
        return range(max(start, faces.start), min(stop, faces.stop))


class KeepOrDrop(NamedTuple):
    """This modifier keeps or drops some of a pool's highest or lowest dice."""

    kind: str  # kh, kl, dh or dl
    amount: int


@dataclass(frozen=True)
class Pool:
    """A pool is one term of dice.

    Each die is rerolled, and then may explode into one more die. The selections then apply, in order, to them all.
    """

    count: int
    sides: int
    fudge: bool = False
    reroll: Condition | None = None
    reroll_once: bool = False
    explode_from: int | None = None
    selections: tuple[KeepOrDrop, ...] = ()
    success: Condition | None = None
    order: str = ""  # `s` or `sd`: its dice are shown from the lowest up, or from the highest down

    @property
    def faces(self) -> range:
        return range(-1, 2) if self.fudge else range(1, self.sides + 1)

    @property
    def is_plain(self) -> bool:
        return not (self.reroll or self.selections or self.success or self.order) and self.explode_from is None

    def selecting(self, kind: str, amount: int) -> "Pool":
        """Return the pool with one more keep or drop."""
        return replace(self, selections=(*self.selections, KeepOrDrop(kind, amount)))

    def window(self, size: int) -> tuple[int, int]:
        """Return the slice that is kept of `size` dice sorted from low to high."""
        start, stop = 0, size
        for kind, amount in self.selections:
            if kind == "kh":
                start = max(start, stop - amount)
            elif kind == "kl":
                stop = min(stop, start + amount)
            elif kind == "dl":
                start += amount
            else:
                stop -= amount
        return start, stop

    def weight(self, faces: range) -> int:
        """Return the integer weight of one die ending on any of these faces, after rerolls."""
        if self.reroll is None:
            return len(faces)
        spared = len(faces) - len(self.reroll.among(faces))
        if not self.reroll_once:
            return spared
        return spared * self.sides + len(faces) * len(self.reroll.among(self.faces))

    @property
    def exploding_faces(self) -> range:
        stop = self.faces.stop
        return range(stop if self.explode_from is None else self.explode_from, stop)

    @property
    def explodes(self) -> bool:
        return self.explode_from is not None and self.weight(self.exploding_faces) > 0

    @property
    def explosion_chance(self) -> float:
        return 0 if self.explode_from is None else self.weight(self.exploding_faces) / self.weight(self.faces)

    def bounds(self) -> tuple[int, int]:
        """Return bounds that no roll falls outside. With explosions or successes, no roll may reach them."""
        if self.is_plain and not self.fudge:
            return self.count, self.count * self.sides
        start, stop = self.window(self.count)
        fewest = most = stop - start
        if self.explodes:
            start, stop = self.window(MAX_DICE)
            most = stop - start
        if self.success:
            return 0, most
        low, high = self.faces[0], self.faces[-1]
        if self.reroll and not self.reroll_once:
            gone = self.reroll.among(self.faces)
            if low in gone:
                low = gone.stop
            if high in gone:
                high = gone.start - 1
        return min(low * fewest, low * most), max(high * fewest, high * most)

    def draws(self) -> tuple[float, float]:
        """Return the mean and the approximate variance of how many dice it draws, with rerolls and explosions."""
        if self.reroll is None and self.explode_from is None:
            return self.count, 0
        again = len(self.reroll.among(self.faces)) / self.sides if self.reroll else 0
        tries, tries_variance = (1 + again, again * (1 - again)) if self.reroll_once else _until_failure(again)
        chain, chain_variance = _until_failure(self.explosion_chance)
        return self.count * chain * tries, self.count * (chain * tries_variance + chain_variance * tries**2)

    def __str__(self) -> str:
        sides = "066" if self.sides == 66 else self.sides  # `d66` is two dice
        text = f"{self.count}d{'F' if self.fudge else sides}"
        if self.reroll:
            text += f"{'ro' if self.reroll_once else 'r'}{self.reroll.sign.lstrip('=')}{self.reroll.number}"
        if self.explode_from is not None:
            text += "!" if self.explode_from == self.faces[-1] else f"e{self.explode_from}"
        text += "".join(f"{kind}{amount}" for kind, amount in self.selections)
        if self.success:
            text += f"cs{self.success.sign}{self.success.number}"
        return text + self.order


def _until_failure(chance: float) -> tuple[float, float]:
    """Return the mean and variance of the number of tries, when each leads to another with this chance."""
    return 1 / (1 - chance), chance / (1 - chance) ** 2


# The shape of an exploding term, which the odds and their cost share. However it falls, `count` of its dice end on
# calm faces, and one more die for each explosion ends on an exploding face. Every exploding face is above every calm
# one, so the kept slice splits cleanly between the two groups.

# The chance cut from each exploding term is below this. A formula has room for 125 of them.
TAIL = 1e-15

Window = tuple[int, int]


def calm_faces(pool: Pool) -> range:
    """Return the faces that do not explode."""
    return range(pool.faces.start, pool.exploding_faces.start)


def most_explosions(pool: Pool) -> int:
    """Return how many explosions the odds follow, over all the dice of the term."""
    count, chance = pool.count, pool.explosion_chance

    def negligible_beyond(most: int) -> bool:
        # The explosions are negative binomial; past its peak, the tail is under a geometric series.
        ratio = chance * (count + most + 1) / (most + 2)
        log_ways = lgamma(count + most + 1) - lgamma(count) - lgamma(most + 2)
        log_next = log_ways + count * log(1 - chance) + (most + 1) * log(chance)
        return ratio < 1 and log_next - log(1 - ratio) < log(TAIL)

    return bisect_left(range(1 << 16), True, key=negligible_beyond)


def split_window(pool: Pool, explosions: int) -> tuple[Window, Window]:
    """Return the slices that are kept of the calm dice and of the exploded ones."""
    start, stop = pool.window(pool.count + explosions)
    count = pool.count
    return (min(start, count), min(stop, count)), (max(start - count, 0), max(stop - count, 0))


def is_open_ended(pool: Pool) -> bool:
    """Say whether more explosions than the odds follow could give a new total. In `4d6!kh3` they cannot."""
    if not pool.explodes:
        return False
    size = pool.count + most_explosions(pool)
    (start, stop), (next_start, next_stop) = pool.window(size), pool.window(size + 1)
    return next_stop - next_start > stop - start or (next_start != start and start < pool.count)
