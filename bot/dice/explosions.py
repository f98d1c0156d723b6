"""The shape of an exploding term, shared by the odds and their cost.

However it falls, `count` of its dice end on calm faces, and one more die for each explosion ends on an exploding
face. Every exploding face is above every calm one, so the kept slice splits cleanly between the two groups.
"""

from bisect import bisect_left
from math import lgamma, log

from bot.dice.pool import Pool

# The chance cut from each exploding term is below this. A formula has room for 125 of them.
TAIL = 1e-15

Window = tuple[int, int]


def calm_faces(pool: Pool) -> range:
    return range(pool.faces.start, pool.exploding_faces.start)


def most_explosions(pool: Pool) -> int:
    """How many explosions the odds follow, over all the dice of the term."""
    count, chance = pool.count, pool.explosion_chance

    def negligible_beyond(most: int) -> bool:
        # The explosions are negative binomial; past its peak, the tail is under a geometric series.
        ratio = chance * (count + most + 1) / (most + 2)
        log_ways = lgamma(count + most + 1) - lgamma(count) - lgamma(most + 2)
        log_next = log_ways + count * log(1 - chance) + (most + 1) * log(chance)
        return ratio < 1 and log_next - log(1 - ratio) < log(TAIL)

    return bisect_left(range(1 << 16), True, key=negligible_beyond)


def split_window(pool: Pool, explosions: int) -> tuple[Window, Window]:
    """The slices kept of the calm dice and of the exploded ones."""
    start, stop = pool.window(pool.count + explosions)
    count = pool.count
    return (min(start, count), min(stop, count)), (max(start - count, 0), max(stop - count, 0))


def is_open_ended(pool: Pool) -> bool:
    """Whether explosions past the cut could give a total that those before it cannot. Not so in `4d6!kh3`."""
    if not pool.explodes:
        return False
    size = pool.count + most_explosions(pool)
    (start, stop), (next_start, next_stop) = pool.window(size), pool.window(size + 1)
    return next_stop - next_start > stop - start or (next_start != start and start < pool.count)
