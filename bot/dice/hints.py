"""Notices a formula that is valid, and probably not what was meant."""

from dataclasses import replace
from math import comb

from bot.dice.formula import Formula
from bot.dice.pool import Pool

_HARDLY_EVER = 10  # less than once in this many rolls


def counting_instead(formula: Formula) -> str | None:
    """`5d10t7` for `5d10>=7`: the target fits one die, and the sum all but always falls on the same side of it."""
    pool, test = formula.expression, formula.test
    if not isinstance(pool, Pool) or test is None or test.sign == "=":
        return None
    if pool.count < 2 or pool.fudge or pool.selections or pool.success or not 1 <= test.number <= pool.sides:
        return None
    highest_below = test.number if test.sign in ("<=", ">") else test.number - 1
    if comb(highest_below, pool.count) * _HARDLY_EVER >= pool.sides**pool.count:
        return None
    if test.sign == ">=":
        return f"{pool}t{test.number}"
    return str(replace(pool, success=test))
