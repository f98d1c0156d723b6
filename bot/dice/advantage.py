"""Advantage and disadvantage, rewritten as an ordinary keep or drop."""

from dataclasses import replace

from bot.dice.formula import Best, Chain, Formula, Group, Negative, Node, bounds, combine_bounds, pools
from bot.dice.pool import Pool, Selection


def with_extra_die(formula: Formula, advantage: bool) -> Formula:
    """One more die in the first term of dice, and the worst (or, at a disadvantage, the best) dropped."""
    pool = pools(formula.expression)[0]
    high_is_better = _rises(formula.expression)
    for condition in (formula.test, pool.success):
        if condition and condition.sign.startswith("<"):
            high_is_better = not high_is_better
    keep, drop = ("kh", "dl") if high_is_better == advantage else ("kl", "dh")

    selections = pool.selections
    if not selections and not pool.explodes:
        selections = (Selection(keep, pool.count),)
    elif selections and selections[0].kind == drop:
        selections = (Selection(drop, selections[0].amount + 1), *selections[1:])
    elif not selections or selections[0].kind != keep or selections[0].amount > pool.count:
        selections = (Selection(drop, 1), *selections)
    larger = replace(pool, count=pool.count + 1, selections=selections)
    return replace(formula, expression=_with_first_pool(formula.expression, larger))


def _with_first_pool(node: Node, pool: Pool) -> Node:
    """The same expression with `pool` in place of its first term of dice."""
    if isinstance(node, Negative | Group):
        return replace(node, inner=_with_first_pool(node.inner, pool))
    if isinstance(node, Best):
        options = list(node.options)
        at = next(i for i, option in enumerate(options) if pools(option))
        options[at] = _with_first_pool(options[at], pool)
        return replace(node, options=tuple(options))
    if not isinstance(node, Chain):
        return pool
    if pools(node.first):
        return Chain(_with_first_pool(node.first, pool), node.rest)
    at = next(i for i, (_, operand) in enumerate(node.rest) if pools(operand))
    sign, operand = node.rest[at]
    return Chain(node.first, (*node.rest[:at], (sign, _with_first_pool(operand, pool)), *node.rest[at + 1 :]))


def _rises(node: Node) -> bool:
    """Whether the total grows with the first term of dice: it does not in `10 - 1d6`."""
    if isinstance(node, Negative | Group):
        return _rises(node.inner) == isinstance(node, Group)
    if isinstance(node, Best):
        return _rises(next(filter(pools, node.options), 0))
    if not isinstance(node, Chain):
        return True
    found = bool(pools(node.first))
    rises, so_far = _rises(node.first), bounds(node.first)
    for sign, operand in node.rest:
        if found:
            rises ^= sign in "×/" and sum(bounds(operand)) < 0
        elif pools(operand):
            found = True
            rises = _rises(operand) ^ (sign in "-/") ^ (sign in "×/" and so_far[0] < 0)
        else:
            so_far = combine_bounds(sign, so_far, bounds(operand))
    return rises
